# Keeps a run of pytest to the files of the gate's shard. Under xdist this is in the workers too.
import os
from os.path import realpath
from time import perf_counter

import pytest

line = load("channel")
guarded = line["guarded"]


def shard_of(unit, split):
    """As in shards/split.ts."""
    value = 0x811C9DC5
    for byte in (unit + "////").encode("utf-8", "surrogateescape"):
        value = (value ^ byte) * 0x01000193 & 0xFFFFFFFF
    return split["placed"].get(str(value)) or (value * split["count"] >> 32) + 1


class Share:
    def __init__(self, config, channel, split):
        self.config, self.channel, self.split = config, channel, split
        self.names_tests = False
        self.found = {}
        self.seconds = {}
        self.units = {}

    def unit_of(self, path):
        if path not in self.units:
            real, root = realpath(path), os.path.join(self.split["root"], "")
            unit = real[len(root) :] if real.startswith(root) else real
            self.units[path] = unit.replace(os.sep, "/")
        return self.units[path]

    def has(self, path):
        # A run that only lists the tests is not reported, and lists them all.
        if not self.channel.file:
            return True
        unit = self.unit_of(path)
        if unit not in self.found:
            self.found[unit] = shard_of(unit, self.split) == self.split["index"]
            self.channel.send("found", unit=unit, isOwn=self.found[unit])
        return self.found[unit]

    def is_foreign(self, collector):
        """Whether a file need not even be loaded."""
        if not isinstance(collector, pytest.File) or isinstance(collector, pytest.Package):
            return False
        # A test that an argument names must be found. syrupy fails for snapshots that none owns.
        loads_all = hasattr(self.config.option, "warn_unused_snapshots") or self.names_tests
        return not self.has(collector.path) and not loads_all

    def spend(self, path, since):
        self.seconds[path] = self.seconds.get(path, 0) + perf_counter() - since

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
        for path, seconds in self.seconds.items():
            if self.found.get(self.units.get(path)):
                self.channel.send("timed", unit=self.units[path], ms=seconds * 1000)
        if self.channel.file and session.exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED:
            session.exitstatus = pytest.ExitCode.OK


def register(config, channel, split):
    config.pluginmanager.register(Share(config, channel, split), "binary-gate-share")


def attach(config, brief):
    """In a worker, which appends to the file of its controller's run."""
    channel = line["Channel"]("", None)
    channel.file, split = brief
    register(config, channel, split)
