# Puts a run of unittest under the gate's conditions.
from copy import copy
from inspect import signature

place_of = load("seeds")["place_of"]
is_method = load("unittest/names")["is_method"]


def fresh(test):
    """A test's own `self` is new each time, with whatever its `__init__` makes of a method's name."""
    others = list(signature(type(test)).parameters.values())[1:]
    takes_more = any(one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD) for one in others)
    repeat = copy(test) if takes_more else type(test)(test._testMethodName)
    # A loader may have given it attributes of its own.
    for name, value in vars(test).items():
        vars(repeat).setdefault(name, value)
    return repeat


class Conditions:
    def __init__(self, channel, asked):
        self.channel, self.asked = channel, asked
        self.shuffles = "shuffle" in asked
        self.provocation = load("provoke")["Provocation"](asked)
        self.seeds = self.provocation.seeds
        self.start, self.stop = self.provocation.start, self.provocation.stop
        self.sample = 0

    def lapse(self, kind, why, record):
        self.channel.send("lapse", kind=kind, why=why, file=record["file"], title=record["title"])

    def repeats_of(self, test, record):
        times = self.asked.get("repeat", 1)
        if times > 1 and not is_method(test):
            for kind in ("repeat", "twice"):
                self.lapse(kind, "unittest can repeat only test methods", record)
            return []
        return [fresh(test) for _ in range(times - 1)]

    def place_of(self, record):
        """Its module's, its class's and its own, so that what they share is set up only once."""
        suite, title = record["suite"], record["title"]
        keys = [(suite.rpartition(".")[0],), (suite,), (suite, title)]
        return place_of(self.asked["shuffle"], keys)

    def before_loading(self, module):
        self.seeds.reseed(module)

    def before_test(self, record):
        self.sample = self.sample + 1 if record.get("isRepeat") else 0
        self.provocation.begin((record["suite"], record["title"]), self.sample)

    def after_test(self, record):
        for kind, why in self.provocation.lapses() if self.sample == 0 else ():
            self.lapse(kind, why, record)
        self.before_hooks()

    def before_hooks(self):
        """`setUpClass` is to draw the same numbers whichever test ran before it."""
        self.seeds.reseed()
