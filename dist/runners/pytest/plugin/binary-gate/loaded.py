# Tells the gate which files the tests loaded. Under xdist each worker does that for itself.
import pytest

line = load("channel")
guarded = line["guarded"]


class Loaded:
    def __init__(self, channel):
        self.channel = channel
        self.imports = load("imports")["Imports"]()
        self.has_tests = False

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_newgateway(self, gateway):
        load("workers")["attach_in"](gateway, "loaded", self.channel.file)

    def pytest_collection_finish(self):
        self.has_tests = True

    @pytest.hookimpl(tryfirst=True)
    @guarded
    def pytest_sessionfinish(self):
        if self.has_tests:
            self.channel.send("loaded", files=self.imports.files())


def attach(config, file):
    """In a worker, which appends to the file of its controller's run."""
    channel = line["Channel"]("", None)
    channel.file = file
    config.pluginmanager.register(Loaded(channel), "binary-gate-loaded")
