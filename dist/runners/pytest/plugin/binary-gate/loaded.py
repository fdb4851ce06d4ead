# Tells the gate which files the tests loaded. Under xdist each worker does that for itself.
import os
import sys

import pytest

line = load("channel")
guarded = line["guarded"]

STANDARD = os.path.dirname(os.path.realpath(os.__file__)) + os.sep
INSTALLED = tuple(STANDARD + name + os.sep for name in ("site-packages", "dist-packages"))
OWN = os.path.realpath(FOLDER) + os.sep


def file_of(module):
    """Any other way to ask would wake a lazy module."""
    try:
        return object.__getattribute__(module, "__dict__").get("__file__")
    except AttributeError:
        return None


class Loaded:
    def __init__(self, channel):
        self.channel = channel
        self.executed = set()
        self.has_tests = False
        # sys.modules lacks a module that failed to import, and one that a test has taken out.
        if hasattr(sys, "addaudithook"):
            sys.addaudithook(self.audit)

    def audit(self, event, args):
        if event == "exec":
            self.executed.add(getattr(args[0], "co_filename", None))

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_newgateway(self, gateway):
        load("workers")["attach_in"](gateway, "loaded", self.channel.file)

    def pytest_collection_finish(self):
        self.has_tests = True

    @pytest.hookimpl(tryfirst=True)
    @guarded
    def pytest_sessionfinish(self):
        if not self.has_tests:
            return
        names = list(self.executed) + [file_of(module) for module in list(sys.modules.values())]
        files = {os.path.realpath(n) for n in names if isinstance(n, str) and os.path.isfile(n)}
        kept = [f for f in files if f.startswith(INSTALLED) or not f.startswith((STANDARD, OWN))]
        self.channel.send("loaded", files=sorted(kept))


def attach(config, file):
    """In a worker, which appends to the file of its controller's run."""
    channel = line["Channel"]("", None)
    channel.file = file
    config.pluginmanager.register(Loaded(channel), "binary-gate-loaded")
