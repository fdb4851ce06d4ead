# Gives the gate the last word on pytest's exit code. See `Question` in protocol.ts.
import pytest

guarded = load("channel")["guarded"]

USAGE_ERROR = 4


class Exit:
    def __init__(self, reporter):
        self.reporter, self.config, self.channel = reporter, reporter.config, reporter.channel
        self.session = None
        # How much of `session.testsfailed` stands for tests. pytest-cov adds to it too.
        self.failed_tests = 0
        # How often a hook has set `session.exitstatus`.
        self.overrulings = 0

    @guarded
    def pytest_sessionstart(self, session):
        self.session = session
        coverage = getattr(self.config.pluginmanager.get_plugin("_cov"), "options", None)
        # The threshold must be checked beside a failure that the gate may excuse.
        if getattr(coverage, "cov_fail_under", None):
            coverage.no_cov_on_fail = False

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_logreport(self):
        before = getattr(self.session, "testsfailed", 0)
        yield
        self.failed_tests += getattr(self.session, "testsfailed", 0) - before

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_sessionfinish(self, session):
        self.watch_status(session)
        self.watch_syrupy()
        yield

    @guarded
    def watch_status(self, session):
        """A hook that sets the status to 1 would not show beside a failed test."""
        plain = type(session)

        def set_attribute(target, name, value):
            self.overrulings += name == "exitstatus"
            plain.__setattr__(target, name, value)

        members = {"__slots__": (), "__setattr__": set_attribute}
        session.__class__ = type(plain)(plain.__name__, (plain,), members)

    @guarded
    def watch_syrupy(self):
        """syrupy sets the status in every run, also when it has nothing to add to it."""
        snapshots = getattr(self.config, "_syrupy", None)
        finish = getattr(snapshots, "finish", None)

        def finish_and_discount():
            code = finish()
            self.overrulings -= code == 0
            return code

        if finish:
            snapshots.finish = finish_and_discount

    def has_too_many_warnings(self):
        """pytest checks `--max-warnings` only if every test has passed."""
        terminal = self.config.pluginmanager.get_plugin("terminalreporter")
        limit = getattr(terminal, "_get_max_warnings", lambda: None)()
        return limit is not None and len(terminal.stats.get("warnings", [])) > limit

    @guarded
    def fails_only_for_tests(self):
        reporter, session = self.reporter, self.session
        if not reporter.is_complete():
            return False
        return 0 < self.failed_tests == session.testsfailed and not (
            self.overrulings
            or self.channel.has_faulted
            or reporter.failed_outside
            or (session.shouldfail and not self.config.option.maxfail)
            or self.has_too_many_warnings()
        )

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_cmdline_parse(self):
        if (yield).excinfo:
            self.channel.ask(USAGE_ERROR, False)

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_cmdline_main(self):
        outcome = yield
        code = 1 if outcome.excinfo else outcome.get_result()
        if not isinstance(code, int):
            return
        only_tests = code == 1 and not outcome.excinfo and bool(self.fails_only_for_tests())
        answer = self.channel.ask(int(code), only_tests)
        if answer != code and not outcome.excinfo:
            outcome.force_result(answer)
