# Makes a run of pytest obey the gate's selection. Under xdist this is in the workers too.
import os
from pathlib import Path

import pytest

names = load("names")
shards = load("shards")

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
    # pytest-split would cut the next shards by the times of these few tests.
    "store_durations": False,
}
ONE_PROCESS = {"numprocesses": 0, "dist": "no", "distload": False, "tx": []}


def override(options, values):
    for name, value in values.items():
        if hasattr(options, name):
            setattr(options, name, value)


def without_group(nodeid, collected_as):
    """Other hooks may give a test a wholly new id, which stays."""
    return collected_as if collected_as and nodeid.startswith(collected_as + "@") else nodeid


class Narrowing:
    def __init__(self, config, selection, directory, shard=None):
        self.config, self.selection, self.directory = config, selection, directory
        # The shard that the run would have been.
        self.shard = shard
        tests = [test for test in selection["tests"] if test.get("runner", "pytest") == "pytest"]
        self.whole_files = {os.path.realpath(file) for file in selection["files"]}
        self.places = {}
        for place, test in enumerate(tests):
            file = test.get("file") and os.path.realpath(test["file"])
            self.places.setdefault((file, test["suite"] + "." + test["title"]), (place, test))
        # A test from a report of the user's own comes without its file, and may be in any.
        self.files_known = all(test.get("file") for test in tests)
        files = selection["files"] + [test["file"] for test in tests if test.get("file")]
        files = [Path(spelling) for file in files for spelling in (file, os.path.realpath(file))]
        self.paths = {str(path) for file in files for path in (file, *file.parents)}

    def is_needed(self, path):
        return not self.files_known or not self.paths.isdisjoint((str(path), os.path.realpath(path)))

    def may_be_sharded(self):
        """A shard is cut from the list of all tests, so that list must stay whole."""
        if self.selection.get("keepsList") or shards["shard_of"](self.config):
            return True
        hooks = self.config.hook.pytest_collection_modifyitems.get_hookimpls()
        return any(hook.plugin_name.endswith("conftest.py") for hook in hooks)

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
        # Among another commit's tests, one that is selected by name may fall into any shard.
        shard = self.places and shards["shard_of"](config)
        if shard:
            self.shard, unsplit = shard
            override(config.option, unsplit)
        if self.selection["ordered"] or not (self.places or self.whole_files):
            override(config.option, ONE_PROCESS)
        yield

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_newgateway(self, gateway):
        brief = {"selection": self.selection, "directory": self.directory, "shard": self.shard}
        load("workers")["attach_in"](gateway, "narrowing", brief)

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

    def places_among(self, collected):
        """The places by the names that tests have before xdist adds their groups."""
        places = dict(self.places)
        for (file, name), found in self.places.items():
            # Any `@` may be the one that starts the group.
            starts = [name[:at] for at, sign in enumerate(name) if sign == "@"]
            plain = [start for start in starts + [name] if start in collected]
            if plain:
                places.setdefault((file, plain[-1]), found)
        return places

    def is_here(self, file, name):
        return not self.shard or shards["claim"](self.directory, (file, name), self.shard)

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(self, items):
        ids = {id(item): item.nodeid for item in items}
        # Last of all, after `-k`, `-m`, shards and shuffling.
        yield
        kept, dropped = [], []
        real = {path: os.path.realpath(path) for path in {item.path for item in items}}
        plain_ids = [without_group(item.nodeid, ids.get(id(item))) for item in items]
        plain_names = [".".join(names["name_of"](nodeid, self.config)) for nodeid in plain_ids]
        places = self.places_among(set(plain_names))
        for item, nodeid, name in zip(items, plain_ids, plain_names):
            file = real[item.path]
            place, test = places.get((file, name)) or places.get((None, name)) or (None, None)
            if not (test or file in self.whole_files) or not self.is_here(file, name):
                dropped.append(item)
            elif test:
                # Outside a worker, xdist does not add the group that the name had.
                item._nodeid = nodeid + names["group_in"](test["suite"], test["title"], name)
                kept.append((place, item))
            else:
                kept.append((len(self.selection["tests"]), item))
        if self.selection["ordered"]:
            kept.sort(key=lambda pair: pair[0])
        items[:] = [item for _, item in kept]
        if dropped:
            self.config.hook.pytest_deselected(items=dropped)

    def pytest_sessionfinish(self, session):
        if session.exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED:
            session.exitstatus = pytest.ExitCode.OK


def attach(config, brief):
    config.pluginmanager.register(Narrowing(config, **brief), "binary-gate-selection")
