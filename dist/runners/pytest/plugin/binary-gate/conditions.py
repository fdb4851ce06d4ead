# Puts a run of pytest under the gate's conditions. Under xdist this is in the workers too.
import os

import pytest

line = load("channel")
guarded = line["guarded"]
names = load("names")
narrowing = load("narrowing")
seeds = load("seeds")

# pytest parses the test's whole file for each traceback, and more failures would tell nothing new.
ENOUGH_FAILURES = 50


class Conditions:
    def __init__(self, config, channel, asked):
        self.config, self.channel, self.asked = config, channel, asked
        # How many runs of the present test have ended.
        self.sample, self.failures, self.is_repeating = 0, 0, False
        self.provocation = load("provoke")["Provocation"](asked)

    def lapse(self, kind, why, item):
        title = names["name_of"](item.nodeid, self.config)[1]
        self.channel.send("lapse", kind=kind, why=why, file=str(item.path), title=title)

    def key_of(self, node):
        """The same in any checkout, and from any root directory of pytest's."""
        file, root = os.path.realpath(node.path), self.asked["root"] + os.sep
        name = file[len(root) :] if file.startswith(root) else node.path.name
        return name.replace(os.sep, "/"), names["selector_of"](node.nodeid)

    def reseed(self, *key):
        self.provocation.seeds.reseed(*key, sample=self.sample)

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_cmdline_main(self, config):
        # One failure must not end the samples.
        if "repeat" in self.asked:
            config.option.maxfail = 0
        if "shuffle" in self.asked:
            narrowing["override"](config.option, narrowing["ONE_PROCESS"])
        # pytest-randomly picks a seed by chance, unless it is given one. Ours takes that one's place.
        if "seed" in self.asked and getattr(config.option, "randomly_seed", None) == "default":
            config.option.randomly_reset_seed = False
        yield

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_newgateway(self, gateway):
        brief = {"file": self.channel.file, "asked": self.asked}
        load("workers")["attach_in"](gateway, "conditions", brief)

    @guarded
    def pytest_collectstart(self, collector):
        if isinstance(collector, pytest.File):
            self.reseed(*self.key_of(collector))

    def place_of(self, item):
        """Its file's, its class's and its own, so that what they share is set up only once."""
        chain = [node for node in item.listchain() if not node.path.is_dir()]
        return seeds["place_of"](self.asked["shuffle"], map(self.key_of, chain))

    @pytest.hookimpl(tryfirst=True)
    @guarded
    def pytest_collection_finish(self, session):
        if "shuffle" in self.asked:
            session.items.sort(key=self.place_of)

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_protocol(self, item):
        """Outside the other plug-ins' wrappers, such as a time limit, which are each to hold one run."""
        if not self.is_repeating:
            self.repeat(item)
        yield

    def repeat(self, item):
        """Of a test's repeats this makes all but the last, which it leaves to pytest."""
        self.sample, self.failures, times = 0, 0, self.asked.get("repeat", 1)
        if times > 1 and not isinstance(item, pytest.Function):
            for kind in ("repeat", "twice"):
                self.lapse(kind, "pytest can repeat only test functions", item)
            return
        self.is_repeating = True
        # pytest-lazy-fixture puts a fixture's value in the place of its name.
        params = getattr(getattr(item, "callspec", None), "params", {})
        given, properties = dict(params), list(item.user_properties)
        try:
            while self.sample < times - 1 and self.failures < ENOUGH_FAILURES:
                # By the hook again, so that other plug-ins, such as those that retry, have their part in it.
                item.ihook.pytest_runtest_protocol(item=item, nextitem=item.parent)
                self.sample += 1
                # A test's own `self` is new each time, and so is what it has printed.
                if vars(item).pop("_instance", None) is not None:
                    item._obj = None
                del item._report_sections[:]
                params.update(given)
                item.user_properties[:] = properties
        finally:
            self.is_repeating = False

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_setup(self, item):
        self.provocation.begin(self.key_of(item), self.sample)
        yield

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_call(self, item):
        # Its fixtures draw more numbers if it is the first to need them.
        self.reseed(*self.key_of(item), "call")
        yield
        for kind, why in self.provocation.lapses() if self.sample == 0 else ():
            self.lapse(kind, why, item)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_makereport(self):
        outcome = yield
        if self.sample > 0 and not outcome.excinfo:
            outcome.get_result().binary_gate_repeat = True
            self.failures += outcome.get_result().failed

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_teststatus(self, report):
        """No dot for a repeat. They would all go on one line, which pytest measures after each."""
        if report.passed and getattr(report, "binary_gate_repeat", None):
            return "", "", ""


def register(config, channel, asked):
    conditions = Conditions(config, channel, asked)
    conditions.provocation.start()
    config.add_cleanup(conditions.provocation.stop)
    config.pluginmanager.register(conditions, "binary-gate-conditions")


def attach(config, brief):
    """In a worker, which appends to the file of its controller's run."""
    channel = line["Channel"]("", None)
    channel.file = brief["file"]
    register(config, channel, brief["asked"])
