# The condition `delays`. A thread may begin or wake late, and asyncio may hear late of a socket.
import socket
import threading
from asyncio.selector_events import BaseSelectorEventLoop
from concurrent.futures import ThreadPoolExecutor
from random import Random
from time import monotonic, sleep

# All delays of one test come to no more, so that it stays within its time limits.
BUDGET, SHORTEST, LONGEST = 0.6, 0.005, 0.12
chance = Random()
left = [0.0]


def next_delay():
    """0 for a quarter of all calls."""
    delay = chance.random() > 0.25 and min(left[0], chance.uniform(SHORTEST, LONGEST))
    left[0] -= delay
    return max(0, delay)


def late(work):
    def run(*args, **kwargs):
        sleep(next_delay())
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


def submit(plain, pool, work, *args, **kwargs):
    return plain(pool, late(work), *args, **kwargs)


def receive(plain, *args, **kwargs):
    result = plain(*args, **kwargs)
    if threading.current_thread() is not threading.main_thread() and args[0].gettimeout() != 0:
        sleep(next_delay())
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


def start(patches):
    patches.wrap(threading.Thread, "start", start_thread)
    patches.wrap(ThreadPoolExecutor, "submit", submit)
    for name in ("recv", "recv_into", "accept"):
        patches.wrap(socket.socket, name, receive)
    patches.wrap(BaseSelectorEventLoop, "_process_events", process_events)

    def begin_test():
        left[0] = BUDGET

    return begin_test
