# Tells the gate how much of the suite a run holds. Under xdist each worker does that for itself.
import sys

import pytest

line = load("channel")
guarded = line["guarded"]
part_of = load("shards")["part_of"]


def is_called_by_pytest(frame):
    """Whether the nearest caller outside pluggy and the gate is one of pytest's own modules."""
    while frame and frame.f_globals.get("__name__", "").startswith(("pluggy", "binary_gate_")):
        frame = frame.f_back
    return bool(frame) and frame.f_globals.get("__name__", "").startswith("_pytest.")


def runs_affected_only(options):
    """pytest-testmon and pytest-picked. Both can also just sort the tests."""
    testmon = options.get("testmon") or options.get("testmon_forceselect")
    selects = not options.get("testmon_noselect") and not options.get("no-testmon")
    return bool(testmon and selects) or options.get("picked") == "only"


class Scope:
    def __init__(self, config, channel):
        self.config, self.channel = config, channel
        self.collected = self.deselected_by_pytest = 0

    @pytest.hookimpl(optionalhook=True)
    @guarded
    def pytest_xdist_newgateway(self, gateway):
        load("workers")["attach_in"](gateway, "scope", self.channel.file)

    def pytest_itemcollected(self):
        self.collected += 1

    @guarded
    def pytest_deselected(self, items):
        if is_called_by_pytest(sys._getframe()):
            self.deselected_by_pytest += len(items)

    @guarded
    def pytest_collection_finish(self, session):
        config, dropped = self.config, self.collected - len(session.items)
        part = part_of(config)
        self.channel.send(
            "scope",
            shard="by-test" if part else None,
            part=part,
            affectedOnly=runs_affected_only(vars(config.option)),
            wholeFiles=dropped <= 0 and not any("::" in str(arg) for arg in config.args),
            cutFromList=not part and dropped > self.deselected_by_pytest,
        )


def register(config, channel):
    config.pluginmanager.register(Scope(config, channel), "binary-gate-scope")


def attach(config, file):
    """In a worker, which appends to the file of its controller's run."""
    channel = line["Channel"]("", None)
    channel.file = file
    register(config, channel)
