# Keeps a run of pytest to the files of the gate's shard. Under xdist this is in the workers too.
from time import perf_counter

import pytest

line = load("channel")
guarded = line["guarded"]


class Share:
    def __init__(self, config, channel, split):
        self.config, self.channel, self.split = config, channel, split
        self.files = load("split")["Split"](channel, split)
        self.names_tests = False
        self.first_of = {}

    def has(self, path):
        # A run that only lists the tests is not reported, and lists them all.
        return not self.channel.file or self.files.has(path)

    def is_foreign(self, collector):
        """Whether a file need not even be loaded."""
        if not isinstance(collector, pytest.File) or isinstance(collector, pytest.Package):
            return False
        # A test that an argument names must be found. syrupy fails for snapshots that none owns.
        loads_all = hasattr(self.config.option, "warn_unused_snapshots") or self.names_tests
        clashes = self.clashes(collector)
        return not self.has(collector.path) and not loads_all and not clashes

    def clashes(self, collector):
        """Two modules or packages of one name fail on one machine, and so must in a shard."""
        if not isinstance(collector, pytest.Module) or self.config.option.importmode == "importlib":
            return False
        top = collector.path
        while (top.parent / "__init__.py").is_file() and top.parent != top:
            top = top.parent
        first, first_top = self.first_of.setdefault(top.name, (collector, top))
        if first_top != top:
            try:
                first.obj
            except BaseException:
                pass  # Its own shard says why it does not load.
        return first_top != top

    def spend(self, path, since):
        self.files.spend(path, perf_counter() - since)

    @pytest.hookimpl(optionalhook=True)
    @guarded
    def pytest_xdist_newgateway(self, gateway):
        load("workers")["attach_in"](gateway, "share", (self.channel.file, self.split))

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self):
        self.names_tests = any("::" in str(argument) for argument in self.config.args)
        self.channel.send("split", needsTests=True)

    @pytest.hookimpl(tryfirst=True, specname="pytest_make_collect_report")
    def pytest_leave_out(self, collector):
        if self.is_foreign(collector):
            return pytest.CollectReport(collector.nodeid, "passed", None, [])
        return None

    @pytest.hookimpl(hookwrapper=True)
    def pytest_make_collect_report(self, collector):
        since = perf_counter()
        yield
        if isinstance(collector, pytest.File):
            self.spend(collector.path, since)

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(self, items):
        yield
        dropped = [item for item in items if not self.has(item.path)]
        if dropped:
            items[:] = [item for item in items if self.has(item.path)]
            self.config.hook.pytest_deselected(items=dropped)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_protocol(self, item):
        since = perf_counter()
        yield
        self.spend(item.path, since)

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self, session):
        self.files.tell_times()
        if self.channel.file and session.exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED:
            session.exitstatus = pytest.ExitCode.OK


def register(config, channel, split):
    config.pluginmanager.register(Share(config, channel, split), "binary-gate-share")


def attach(config, brief):
    """In a worker, which appends to the file of its controller's run."""
    channel = line["Channel"]("", None)
    channel.file, split = brief
    register(config, channel, split)
