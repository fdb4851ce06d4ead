# The condition `delays`. A thread or a process may begin late, a thread wake late, and asyncio may hear late of a socket.
import os
import socket
import subprocess
import threading
import time
from asyncio.selector_events import BaseSelectorEventLoop
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.process import BaseProcess
from random import Random
from time import monotonic, sleep

# Bound now, since a test may replace them.
posix_spawn, waitpid = getattr(os, "posix_spawn", None), os.waitpid

# All delays of one test come to so many of the longest, so that it stays within its time limits.
BUDGET, DELAYS_IN_BUDGET = 5, 8
# And so many more are for those that outlast a sleep.
BUDGET_IN_SLEEPS = 3
# By so much a delay outlasts a sleep that is under way.
PAST_SLEEP = 0.002
# For about so long, a busy system puts a running thread aside.
TIME_SLICE = 0.008


class Budget:
    def __init__(self):
        self.random = Random()
        self.longest = self.left = self.pattern = self.chances = self.spread = 0
        self.left_in_sleeps = self.sleep_end = 0

    def renew(self, pattern):
        """A busy test would spend it at once. So every other pattern spreads it, by the calls of the last run."""
        longest = 0 if pattern < 0 else self.longest
        self.spread = pattern % 2 * (self.chances // DELAYS_IN_BUDGET)
        self.random, self.pattern, self.chances = Random(pattern), pattern, 0
        self.left, self.left_in_sleeps = BUDGET * longest, BUDGET_IN_SLEEPS * longest

    def note_sleep(self, seconds):
        """Whoever sleeps may count on others to be done by then."""
        if isinstance(seconds, (int, float)) and seconds < self.longest:
            self.sleep_end = monotonic() + seconds

    def next_delay(self, most=None):
        """0 for a quarter of all calls, or for more where the delays are spread."""
        self.chances += 1
        if self.random.random() < 0.25:
            return 0
        delay = self.sleep_end - monotonic() + PAST_SLEEP
        if not most and PAST_SLEEP < delay <= self.left_in_sleeps:
            self.left_in_sleeps -= delay
            return delay
        if self.random.random() * (self.spread + 1) > 1:
            return 0
        delay = max(0, min(self.left, self.random.uniform(0, min(self.longest, most or self.longest))))
        self.left -= delay
        return delay


budget = Budget()
next_delay = budget.next_delay


def hold_up(most=None):
    """Even a sleep of no length would let another thread in, which a control must not."""
    delay = next_delay(most)
    if delay:
        sleep(delay)


def wake_late(plain, *args, **kwargs):
    result = plain(*args, **kwargs)
    if threading.active_count() > 1:
        hold_up()
    return result


class Sleep:
    """Like the built-in one, it does not become a method when a class keeps it, and can be pickled."""

    __module__, __name__ = "time", "sleep"

    def __reduce__(self):
        return self.__name__

    def __call__(self, seconds):
        budget.note_sleep(seconds)
        sleep(seconds)
        # A late wake gives the others the time that was taken from them, so every other pattern has none.
        if budget.pattern % 2 == 1 and threading.active_count() > 1:
            hold_up(budget.longest)


def late(work):
    def run(*args, **kwargs):
        hold_up()
        return work(*args, **kwargs)

    return run


def start_thread(plain, thread):
    def run():
        # The thread must not keep itself alive.
        thread.run = own
        if not had_own:
            del thread.run
        late(own)()

    own, had_own = thread.run, "run" in vars(thread)
    thread.run = run
    return plain(thread)


def start_process(plain, process, *args, **kwargs):
    """Another process continues it. A thread of ours would show to the test, and upset a later fork."""
    plain(process, *args, **kwargs)
    delay = min(budget.left, budget.longest)
    if delay <= 0 or budget.random.random() < 0.5:
        return
    budget.left -= delay
    script = "kill -s STOP {0} || exit; (/bin/sleep {1:.3f}; kill -s CONT {0}) &".format(process.pid, delay)
    with suppress(OSError):
        waitpid(posix_spawn("/bin/sh", ["sh", "-c", "exec >/dev/null 2>&1; " + script], {}), 0)


def submit(plain, pool, work, *args, **kwargs):
    return plain(pool, late(work), *args, **kwargs)


def receive(plain, *args, **kwargs):
    result = plain(*args, **kwargs)
    if threading.current_thread() is not threading.main_thread() and args[0].gettimeout() != 0:
        hold_up()
    return result


def process_events(plain, loop, events):
    """An event that is held back comes again, so each socket's own order stays."""
    due = vars(loop).setdefault("_binary_gate_due", {})
    for key, _ in events:
        if key.fd not in due:
            due[key.fd] = monotonic() + (key.fileobj != loop._ssock.fileno() and next_delay())
    ready = [(key, mask) for key, mask in events if due[key.fd] <= monotonic()]
    for key, _ in ready:
        del due[key.fd]
    plain(loop, ready)


def set_timer(plain, loop, delay, *args, **kwargs):
    """Timers keep the order of their deadlines, but the thread may be held up between setting two."""
    hold_up(TIME_SLICE)
    budget.note_sleep(delay)
    return plain(loop, delay, *args, **kwargs)


def start(patches, longest_ms):
    budget.longest = longest_ms / 1000
    patches.wrap(threading.Thread, "start", start_thread)
    # Events, queues, semaphores and futures all wait through it, and so does the start of a thread.
    patches.wrap(threading.Condition, "wait", wake_late)
    if posix_spawn:
        patches.wrap(subprocess.Popen, "_execute_child", start_process)
        patches.wrap(BaseProcess, "start", start_process)
    patches.put(time, "sleep", Sleep())
    patches.wrap(ThreadPoolExecutor, "submit", submit)
    for name in ("recv", "recv_into", "accept"):
        patches.wrap(socket.socket, name, receive)
    patches.wrap(BaseSelectorEventLoop, "_process_events", process_events)
    patches.wrap(BaseSelectorEventLoop, "call_later", set_timer)
    return budget.renew
