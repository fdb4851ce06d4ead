# Follows Django's DiscoverRunner, which `manage.py test` starts.
import os

# What a shard with no files goes without. The shards that have some run the checks.
SET_UP = ("setup_databases", "run_checks", "teardown_databases")


def enter(module, outermost):
    def watched(directory, run_tests, runner, *args, **kwargs):
        labels = args[0] if args else kwargs.get("test_labels")
        return follow(directory, module, runner, labels, lambda: run_tests(runner, *args, **kwargs))

    module.DiscoverRunner.run_tests = outermost(module.DiscoverRunner.run_tests, watched)


class TimedRunner:
    """Stands for the runner class that Django sends to a worker with each task.

    A spawned worker has no plug-in, so this unpickles as that class by way of worker.py.
    """

    def __init__(self, result_class, runner_class):
        self.classes = (result_class, runner_class)
        with open(os.path.join(FOLDER, "binary-gate", "unittest", "worker.py"), "rb") as source:
            self.source = source.read()

    def __call__(self, *args, **kwargs):
        return self.classes[1](*args, **kwargs)

    def __reduce__(self):
        call = "exec(compile(source, '<binary-gate worker>', 'exec'), globals()) or enter(*classes)"
        return eval, (call, dict(vars(self), __name__="binary_gate_worker"))


def time_in_workers(module, suite):
    # For a forked worker, to which a suite of the project's own may send no runner class.
    load("unittest/worker")["time_tests"](module.RemoteTestResult)
    suite.runner_class = TimedRunner(module.RemoteTestResult, suite.runner_class)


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
        suite = arranged(run, runner, suite)
        if run.choice.split and run.choice.split.is_empty() and not suite.countTestCases():
            vars(runner).update(dict.fromkeys(SET_UP, lambda *args, **kwargs: None))
        return suite

    def listen_and_run(suite, *args, **kwargs):
        if hasattr(suite, "subsuites"):
            run.imports = None  # What the workers load cannot be seen from here.
            run.guard(lambda: time_in_workers(module, suite))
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
        for name in SET_UP:
            vars(runner).pop(name, None)
    code = int(bool(failures))
    # A project's own `suite_result` may count more than tests.
    answer = run.finish(code, can_excuse=failures == run.listener.failures)
    return failures if answer == code else answer
