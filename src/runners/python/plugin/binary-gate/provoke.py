# The conditions that are the same in pytest and unittest.
import os
import subprocess
import time
from functools import wraps

# Bound now, since a test may replace them.
now, environment = time.time, os.environ


class Patches:
    """What the conditions have replaced, to be put back when the run ends."""

    def __init__(self):
        self.replaced = []

    def put(self, owner, name, value):
        self.replaced.append((owner, name, getattr(owner, name)))
        setattr(owner, name, value)

    def wrap(self, owner, name, around):
        """`around` gets the plain function first."""
        plain = getattr(owner, name)
        self.put(owner, name, wraps(plain)(lambda *args, **kwargs: around(plain, *args, **kwargs)))

    def undo(self):
        while self.replaced:
            setattr(*self.replaced.pop())


def start_with_clock(plain, *args, **kwargs):
    """A child that is given a PYTHONPATH of its own keeps libfaketime, and needs what mends that."""
    env = kwargs.get("env")
    if env and "FAKETIME" in env:
        entries = [os.path.join(FOLDER, "clock"), env.get("PYTHONPATH")]
        kwargs["env"] = dict(env, PYTHONPATH=os.pathsep.join(os.fspath(one) for one in entries if one))
    return plain(*args, **kwargs)


class Provocation:
    def __init__(self, asked):
        self.asked, self.patches = asked, Patches()
        self.seeds = load("seeds")["Seeds"](asked, self.patches)
        self.for_each_test, self.moved_to = [], now()
        self.stop = self.patches.undo

    def start(self):
        if "seed" in self.asked:
            self.seeds.take_over()
            self.seeds.reseed()
        if "offsetMs" in self.asked:
            load(os.path.join("..", "clock", "sitecustomize"))
            self.patches.wrap(subprocess.Popen, "__init__", start_with_clock)
        names = [name for name in ("pauses", "delays", "listing", "ports") if self.asked.get(name)]
        self.for_each_test = [load(name)["start"](self.patches, self.asked[name]) for name in names]

    def pattern_of(self, sample):
        """See `patterns` in protocol.ts."""
        patterns = self.asked.get("patterns", [0])
        rounds, at = divmod(sample, len(patterns))
        return patterns[at] if patterns[at] < 0 else patterns[at] + rounds

    def begin(self, key, sample):
        """Call before a test's set-up, with the number of its earlier runs."""
        self.seeds.begin()
        self.seeds.reseed(*key, sample=sample)
        pattern = self.pattern_of(sample)
        for begin in filter(None, self.for_each_test):
            begin(pattern)
        if self.asked.get("endsMinute") and "FAKETIME" in environment:
            end = pattern * 0.618034 % 1 * (now() - self.moved_to) if pattern % 8 else 0.01
            lead = 30.5 if pattern < 0 else end
            step = (-lead - now()) % 60
            environment["FAKETIME"] = "%+.6f" % (float(environment["FAKETIME"]) + step)
            self.moved_to = now()

    def lapses(self):
        """The conditions that a test which has just ended did not have, each with the reason."""
        if self.seeds.is_projects:
            yield "seed", "the project calls `random.seed` itself"
        if "tz" in self.asked and environment.get("TZ") != self.asked["tz"]:
            yield "tz", "the project sets `TZ` itself"
