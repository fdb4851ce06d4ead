# `pauses=MS`. A thread is held up just after it has read a clock, or dealt with another thread.
import sys
import threading
from random import Random
from time import sleep

# The names of built-in functions. A profiler sees their calls, however they were imported.
CLOCKS = set("time time_ns monotonic monotonic_ns perf_counter perf_counter_ns now utcnow today sleep".split())
SHARED = set("acquire release __exit__ put get_nowait send sendall sendto recv recv_into close shutdown".split())
NOT_THE_TESTS = ("_pytest", "pluggy", "unittest", "logging", "importlib", "linecache")


class Pauses:
    """See `pauses` in protocol.ts."""

    def __init__(self, asked):
        self.seconds, self.count = asked["ms"] / 1000, asked["count"]
        self.random, self.is_on = Random(), False
        self.left = self.points = self.points_before = 0

    def begin_test(self, pattern):
        self.left = 0 if pattern < 0 else max(1, self.count >> pattern % 4)
        self.random, self.points_before, self.points = Random(pattern), self.points, 0
        if sys.getprofile() is None:
            sys.setprofile(self.watch)

    def watch(self, frame, event, called):
        if event != "c_return":
            return
        name = getattr(called, "__name__", None)
        if name in CLOCKS or (name in SHARED and len(threading._active) > 1):
            if self.is_on and not str(frame.f_globals.get("__name__")).startswith(NOT_THE_TESTS):
                self.may_pause()

    def may_pause(self):
        passed, self.points = self.points, self.points + 1
        ahead = self.points_before - passed if self.points_before > passed else passed + 2 * self.left
        if self.random.random() * max(ahead, 2 * self.left) < self.left:
            self.left -= 1
            sleep(self.seconds * self.random.uniform(0.75, 1))


def start(patches, asked):
    pauses = Pauses(asked)
    patches.put(pauses, "is_on", True)
    patches.put(threading, "_profile_hook", pauses.watch)
    return pauses.begin_test
