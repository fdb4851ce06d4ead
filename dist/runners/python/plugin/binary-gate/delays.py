# The condition `delays`. A thread may begin or wake late, a child begin or heed a signal late, and asyncio fall behind.
import os
import signal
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
DELAYS_IN_BUDGET = 8
# Each kind has a share of that, so that what comes first in a test leaves some for the rest.
SHARES = {"thread": 5, "sleep": 3, "start": 5, "signal": 3}
# No share has more seconds than this, unless one delay does. Long ones would add up past any time limit.
LARGEST_SHARE = 2.5
# By so much a delay outlasts a sleep that is under way.
PAST_SLEEP = 0.002
# For about so long, a busy system puts a running thread aside.
TIME_SLICE = 0.008


class Budget:
    def __init__(self):
        self.longest = self.chances = self.timers = self.sleep_end = 0
        self.renew(-1)

    def renew(self, pattern):
        """A busy test would spend it at once. So every other pattern spreads it, by the calls of the last run."""
        longest = 0 if pattern < 0 else self.longest
        self.left = {kind: min(share * longest, max(longest, LARGEST_SHARE)) for kind, share in SHARES.items()}
        self.left_in_all = DELAYS_IN_BUDGET * longest
        fitting = DELAYS_IN_BUDGET * self.left["thread"] / (SHARES["thread"] * longest) if longest else 1
        self.spread = pattern % 2 * (self.chances // fitting)
        self.timers_before = pattern % 2 * self.timers
        self.random, self.pattern, self.chances, self.timers = Random(pattern), pattern, 0, 0

    def left_for(self, kind):
        return max(0, min(self.left[kind], self.left_in_all))

    def spend(self, kind, delay):
        delay = min(delay, self.left_for(kind))
        self.left[kind] -= delay
        self.left_in_all -= delay
        return delay

    def is_short(self, seconds):
        return isinstance(seconds, (int, float)) and seconds < self.longest

    def note_sleep(self, seconds):
        """Whoever sleeps may count on others to be done by then."""
        if self.is_short(seconds):
            self.sleep_end = monotonic() + seconds

    def outlast(self, seconds):
        delay = seconds + PAST_SLEEP
        return self.spend("sleep", delay) if 0 < seconds and delay <= self.left_for("sleep") else 0

    def next_delay(self, most=None):
        """0 for a quarter of all calls, or for more where the delays are spread."""
        self.chances += 1
        if self.random.random() < 0.25:
            return 0
        delay = not most and self.outlast(self.sleep_end - monotonic())
        if delay or self.random.random() * (self.spread + 1) > 1:
            return delay
        return self.spend("thread", self.random.uniform(0, min(self.longest, most or self.longest)))

    def past_timer(self, seconds):
        """For some timers, a delay after which they are due."""
        if not self.is_short(seconds):
            return 0
        self.timers += 1
        return self.outlast(seconds) if self.random.random() * max(2, self.timers_before / SHARES["sleep"]) < 1 else 0


budget = Budget()
next_delay = budget.next_delay
# The ids of the processes that tests have started, and of the threads that have just woken another.
children, wakers = set(), set()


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


def notify(plain, condition, *args, **kwargs):
    if condition._waiters and threading.get_ident() != threading.main_thread().ident:
        wakers.add(threading.get_ident())
    return plain(condition, *args, **kwargs)


def hand_over(plain, *args):
    """A thread that has woken another may be slow to do the rest of its work, once it has let go of the lock."""
    plain(*args)
    if threading.get_ident() in wakers:
        wakers.discard(threading.get_ident())
        hold_up()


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


def hold_child(pid, kind):
    """Another process continues it. A thread of ours would show to the test, and upset a later fork."""
    delay = budget.random.random() >= 0.5 and budget.spend(kind, budget.longest)
    if not delay:
        return
    script = "kill -s STOP {0} || exit; (/bin/sleep {1:.3f}; kill -s CONT {0}) &".format(pid, delay)
    with suppress(OSError):
        waitpid(posix_spawn("/bin/sh", ["sh", "-c", "exec >/dev/null 2>&1; " + script], {}), 0)


def start_process(plain, process, *args, **kwargs):
    plain(process, *args, **kwargs)
    children.add(process.pid)
    hold_child(process.pid, "start")


def send_signal(plain, pid, number):
    """Only for the signals that ask something of a child. The others act at once, or stop and continue it."""
    if pid in children and number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP, signal.SIGUSR1, signal.SIGUSR2):
        hold_child(pid, "signal")
    plain(pid, number)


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
    """Timers keep the order of their deadlines, but the thread may be held up between setting two.

    If that lasts until one is due, it fires ahead of all work that needs more turns of the loop.
    """
    hold_up(TIME_SLICE)
    budget.note_sleep(delay)
    timer = plain(loop, delay, *args, **kwargs)
    behind = budget.past_timer(delay)
    if behind:
        sleep(behind)
    return timer


def start(patches, longest_ms):
    budget.longest = longest_ms / 1000
    patches.wrap(threading.Thread, "start", start_thread)
    # Events, queues, semaphores and futures all wait through it, and so does the start of a thread.
    patches.wrap(threading.Condition, "wait", wake_late)
    patches.wrap(threading.Condition, "notify", notify)
    patches.wrap(threading.Condition, "__exit__", hand_over)
    if posix_spawn:
        patches.wrap(subprocess.Popen, "_execute_child", start_process)
        patches.wrap(BaseProcess, "start", start_process)
        patches.wrap(os, "kill", send_signal)
    patches.put(time, "sleep", Sleep())
    patches.wrap(ThreadPoolExecutor, "submit", submit)
    for name in ("recv", "recv_into", "accept"):
        patches.wrap(socket.socket, name, receive)
    patches.wrap(BaseSelectorEventLoop, "_process_events", process_events)
    patches.wrap(BaseSelectorEventLoop, "call_later", set_timer)
    return budget.renew
