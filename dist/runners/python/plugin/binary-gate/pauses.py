# `pauses=MS`. A thread is held up just after it has read a clock, or dealt with another thread or process.
import os
import sys
import threading
from collections import Counter
from random import Random
from time import monotonic, sleep

# The names of built-in functions. A profiler sees their calls, however they were imported.
CLOCKS = set("time time_ns monotonic monotonic_ns perf_counter perf_counter_ns now utcnow today sleep".split())
FORKS = set("fork fork_exec posix_spawn".split())
SHARED = FORKS | set(
    """acquire release __exit__ put get_nowait connect send sendall sendto recv recv_into
    read write flush close shutdown kill waitpid""".split()
)
NOT_THE_TESTS = ("_pytest", "pluggy", "unittest", "logging", "importlib", "linecache")
LIBRARY = os.path.dirname(threading.__file__)


def place_of(frame):
    """The nearest line that is not of Python's own library."""
    while frame.f_back and frame.f_code.co_filename.startswith(LIBRARY) and "-packages" not in frame.f_code.co_filename:
        frame = frame.f_back
    return frame.f_code.co_filename, frame.f_lineno


def is_the_tests(frame):
    return not str(frame.f_globals.get("__name__")).startswith(NOT_THE_TESTS)


class Pauses:
    """See `pauses` in protocol.ts."""

    def __init__(self, asked):
        self.seconds, self.count = asked["ms"] / 1000, asked["count"]
        self.random, self.is_on, self.is_spared, self.has_forked = Random(), False, False, False
        self.left = self.points = self.points_before = 0
        self.visits, self.for_sleeps, self.asleep_since = Counter(), None, 0

    def begin_test(self, pattern):
        """A control is not watched, since that alone slows a test severalfold."""
        watch = None if pattern < 0 else self.watch
        if sys.getprofile() in (None, self.watch):
            sys.setprofile(watch)
        threading.setprofile(watch)
        self.is_spared = pattern < 0
        if self.is_spared:
            return
        self.left = max(1, self.count >> pattern % 4)
        self.random, self.points_before, self.points = Random(pattern), pattern % 8 and self.points, 0
        self.visits, self.for_sleeps = Counter(), None if self.points_before else Random(pattern)

    def watch(self, frame, event, called):
        # Before 3.11 a profiler refills what `locals()` gave, which breaks a loop over that.
        if called is locals and sys.version_info < (3, 11) and is_the_tests(frame):
            sys.setprofile(None)
        if called is sleep and self.for_sleeps and self.is_on and not self.is_spared:
            self.may_oversleep(event)
        if event != "c_return" or self.is_spared:
            return
        name = getattr(called, "__name__", None)
        self.has_forked = self.has_forked or name in FORKS
        if name in CLOCKS or (name in SHARED and (self.has_forked or len(threading._active) > 1)):
            if self.is_on and is_the_tests(frame):
                self.may_pause((name, place_of(frame)))

    def may_oversleep(self, event):
        """A test counts on the length of a long sleep. With no earlier run to go by, pauses seldom get so far."""
        if threading.get_ident() != threading.main_thread().ident:
            return
        if event == "c_call":
            self.asleep_since = monotonic()
        elif event == "c_return" and monotonic() - self.asleep_since > self.seconds / 2:
            if self.for_sleeps.random() > 0.5:
                self.for_sleeps, self.left = None, max(0, self.left - 1)
                sleep(self.seconds)

    def may_pause(self, place):
        visits = self.visits[place] = self.visits[place] + 1
        weight, passed = visits**-0.5, self.points
        self.points += weight
        ahead = self.points_before - passed if self.points_before > passed else passed + 2 * self.left
        if self.random.random() * max(ahead / weight, 2 * self.left) < self.left:
            self.left -= 1
            sleep(self.seconds * self.random.uniform(0.75, 1))


def start(patches, asked):
    pauses = Pauses(asked)
    patches.put(pauses, "is_on", True)
    patches.put(threading, "_profile_hook", pauses.watch)
    return pauses.begin_test
