# Puts a run of unittest under the gate's conditions.
import os
from copy import copy

seeds = load("seeds")
is_method = load("unittest/names")["is_method"]


class Conditions:
    def __init__(self, channel, asked):
        self.channel, self.asked = channel, asked
        self.shuffles = "shuffle" in asked
        self.seeds = seeds["Seeds"](asked)
        self.stop = lambda: None

    def start(self):
        if "seed" in self.asked:
            self.stop = self.seeds.take_over()
            self.seeds.reseed()

    def lapse(self, kind, why, record):
        self.channel.send("lapse", kind=kind, why=why, file=record["file"], title=record["title"])

    def repeat_of(self, test, record):
        """A copy from before the first run, so that a test's own `self` is new each time."""
        if not self.asked.get("twice"):
            return None
        if not is_method(test):
            self.lapse("twice", "unittest can repeat only test methods", record)
            return None
        return copy(test)

    def place_of(self, record):
        """Its module's, its class's and its own, so that what they share is set up only once."""
        suite, title = record["suite"], record["title"]
        keys = [(suite.rpartition(".")[0],), (suite,), (suite, title)]
        return seeds["place_of"](self.asked["shuffle"], keys)

    def before_loading(self, module):
        self.seeds.reseed(module)

    def before_test(self, record):
        self.seeds.reseed(record.get("isRepeat"), record["suite"], record["title"])

    def after_test(self, record):
        if self.seeds.is_projects:
            self.lapse("seed", "the project calls `random.seed` itself", record)
        if "tz" in self.asked and os.environ.get("TZ") != self.asked["tz"]:
            self.lapse("tz", "the project sets `TZ` itself", record)
        self.before_hooks()

    def before_hooks(self):
        """`setUpClass` is to draw the same numbers whichever test ran before it."""
        self.seeds.reseed()
