# Makes a run of pytest obey the gate's selection. Under xdist this is in the workers too.
import os
import re
from pathlib import Path

import pytest

names = load("names")

# No fail-fast, no cache that picks tests, no coverage threshold, no verdict on others' snapshots.
NARROWED = {
    "maxfail": 0,
    "continue_on_collection_errors": True,
    "stepwise": False,
    "stepwise_skip": False,
    "stepwise_reset": False,
    "lf": False,
    "testmon": False,
    "no_cov": True,
    "warn_unused_snapshots": True,
    "update_snapshots": False,
}
ONE_PROCESS = {"numprocesses": 0, "dist": "no", "distload": False, "tx": []}
SHARD_OPTION = re.compile("shard|split|group|chunk|partition|slice")


def override(options, values):
    for name, value in values.items():
        if hasattr(options, name):
            setattr(options, name, value)


class Narrowing:
    def __init__(self, config, selection):
        self.config, self.selection = config, selection
        tests = [test for test in selection["tests"] if test.get("runner", "pytest") == "pytest"]
        self.whole_files = {os.path.realpath(file) for file in selection["files"]}
        self.places = {}
        for place, test in enumerate(tests):
            file = test.get("file") and os.path.realpath(test["file"])
            key = (file, test["suite"], names["without_group"](test["title"]))
            self.places.setdefault(key, (place, test["title"]))
        # A test from a report of the user's own comes without its file, and may be in any.
        self.files_known = all(test.get("file") for test in tests)
        files = selection["files"] + [test["file"] for test in tests if test.get("file")]
        files = [Path(spelling) for file in files for spelling in (file, os.path.realpath(file))]
        self.paths = {str(path) for file in files for path in (file, *file.parents)}

    def is_needed(self, path):
        return not self.files_known or not self.paths.isdisjoint((str(path), os.path.realpath(path)))

    def may_be_sharded(self):
        """A shard is cut from the list of all tests, so that list must stay whole."""
        options = vars(self.config.option).items()
        hooks = self.config.hook.pytest_collection_modifyitems.get_hookimpls()
        return any(value and SHARD_OPTION.search(name) for name, value in options) or any(
            hook.plugin_name.endswith("conftest.py") for hook in hooks
        )

    def can_leave_out(self, path):
        return not self.is_needed(path) and not (self.paths and self.may_be_sharded())

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_load_initial_conftests(self, early_config):
        # pytest-cov starts here.
        override(early_config.known_args_namespace, NARROWED)
        yield

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_cmdline_main(self, config):
        override(config.option, NARROWED)
        if self.selection["ordered"] or not (self.places or self.whole_files):
            override(config.option, ONE_PROCESS)
        yield

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_newgateway(self, gateway):
        load("workers")["attach_in"](gateway, "narrowing", self.selection)

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self):
        """A path on the command line is always loaded, and is an error if this commit lacks it."""
        if not self.config.option.pyargs:
            self.config.args = [arg for arg in self.config.args if self.keeps_argument(arg)]

    def keeps_argument(self, argument):
        path = os.path.join(self.config.invocation_params.dir, str(argument).partition("::")[0])
        return os.path.exists(path) and not self.can_leave_out(os.path.normpath(path))

    @pytest.hookimpl(tryfirst=True)
    def pytest_ignore_collect(self, collection_path):
        return self.can_leave_out(collection_path) or None

    @pytest.hookimpl(hookwrapper=True)
    def pytest_make_collect_report(self, collector):
        report = (yield).get_result()
        if not report.passed and not self.is_needed(collector.path):
            report.outcome, report.longrepr = "passed", None

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(self, items):
        # Last of all, after `-k`, `-m`, shards and shuffling.
        yield
        kept, dropped = [], []
        real = {path: os.path.realpath(path) for path in {item.path for item in items}}
        for item in items:
            suite, title = names["name_of"](item.nodeid, self.config)
            name = (suite, names["without_group"](title))
            found = self.places.get((real[item.path], *name)) or self.places.get((None, *name))
            if found:
                # Outside a worker, xdist does not add the group that the name had.
                item._nodeid += found[1][len(title) :]
                kept.append((found[0], item))
            elif real[item.path] in self.whole_files:
                kept.append((len(self.selection["tests"]), item))
            else:
                dropped.append(item)
        if self.selection["ordered"]:
            kept.sort(key=lambda pair: pair[0])
        items[:] = [item for _, item in kept]
        if dropped:
            self.config.hook.pytest_deselected(items=dropped)

    def pytest_sessionfinish(self, session):
        if session.exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED:
            session.exitstatus = pytest.ExitCode.OK


def attach(config, selection):
    config.pluginmanager.register(Narrowing(config, selection), "binary-gate-selection")
