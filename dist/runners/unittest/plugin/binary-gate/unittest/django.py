# Follows Django's DiscoverRunner, which `manage.py test` starts.
from time import perf_counter


def enter(module, outermost):
    def watched(directory, run_tests, runner, *args, **kwargs):
        labels = args[0] if args else kwargs.get("test_labels")
        return follow(directory, module, runner, labels, lambda: run_tests(runner, *args, **kwargs))

    module.DiscoverRunner.run_tests = outermost(module.DiscoverRunner.run_tests, watched)


def time_in_workers(result_class):
    """A worker's events are replayed when its class is done, too late to time them.

    Django calls the result's method of an event's name, if there is one.
    """
    create, start, stop = result_class.__init__, result_class.startTest, result_class.stopTest
    # A result that a running test makes for itself is left alone.
    timed = {"result": None, "is_running": False}

    def create_and_time(self, *args, **kwargs):
        create(self, *args, **kwargs)
        if not timed["is_running"]:
            timed.update(result=self, began=perf_counter(), lap=perf_counter())

    def start_and_time(self, test):
        if self is timed["result"]:
            timed.update(is_running=True, began=perf_counter())
        start(self, test)

    def time_and_stop(self, test):
        if self is timed["result"]:
            now = perf_counter()
            times = (now - timed["began"], now - timed["lap"])
            self.events.append(("addWorkerTimes", self.test_index, *times))
            timed.update(is_running=False, lap=now)
        stop(self, test)

    result_class.__init__, result_class.startTest = create_and_time, start_and_time
    result_class.stopTest = time_and_stop


def arranged(run, runner, suite):
    def rank_of(test):
        """Tests that flush the database must stay behind those that roll it back."""
        return [not isinstance(test, kind) for kind in runner.reorder_by]

    if not hasattr(suite, "subsuites"):
        run.arrange(suite, rank_of)
        return suite
    whole = runner.test_suite(suite.subsuites)
    run.arrange(whole, rank_of, keeps_groups=True)
    if not run.choice.is_partial:
        return suite
    suite.subsuites = list(whole)
    runner.parallel = suite.processes = min(suite.processes, len(suite.subsuites))
    return suite if suite.processes > 1 else whole


def follow(directory, module, runner, labels, start):
    try:
        from django import get_version

        run = load("unittest/run")["Run"](directory, "Django " + get_version())
        build_suite, run_suite = runner.build_suite, runner.run_suite
        is_filtered = bool(runner.test_name_patterns or runner.tags or runner.exclude_tags)
        command = load("unittest/command")["of_django"]
    except Exception:
        return start()  # The gate sees no runner, and says so.

    def build_and_arrange(*args, **kwargs):
        suite = run.collect(lambda: build_suite(*args, **kwargs))
        run.describe(command, runner, labels or [], is_filtered=is_filtered)
        return arranged(run, runner, suite)

    def listen_and_run(suite, *args, **kwargs):
        if hasattr(suite, "subsuites"):
            run.imports = None  # What the workers load cannot be seen from here.
            run.guard(lambda: time_in_workers(module.RemoteTestResult))
        run.listen(suite)
        return run_suite(suite, *args, **kwargs)

    run.start(needs_tests=False)
    if run.choice.selection:
        runner.failfast = False
    if run.conditions or run.choice.is_ordered:
        runner.parallel = 1
    runner.build_suite, runner.run_suite = build_and_arrange, listen_and_run
    try:
        failures = start()
    except BaseException as error:
        run.break_off(error)
        raise
    finally:
        runner.build_suite, runner.run_suite = build_suite, run_suite
    code = int(bool(failures))
    # A project's own `suite_result` may count more than tests.
    answer = run.finish(code, can_excuse=failures == run.listener.failures)
    return failures if answer == code else answer
