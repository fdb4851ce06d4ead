# Follows `python -m unittest` and `unittest.main()`, which are both a TestProgram.
import sys


def enter(unittest, outermost):
    program = unittest.TestProgram

    def watched(directory, start, self, *args, **kwargs):
        # nose and others keep the class, and find their tests in ways of their own.
        for name in ("parseArgs", "createTests"):
            if getattr(type(self), name) is not getattr(program, name):
                return start(self, *args, **kwargs)
        argv = args[2] if len(args) > 2 else kwargs.get("argv")
        reads_argv = argv in (None, sys.argv)
        return follow(directory, self, reads_argv, lambda: start(self, *args, **kwargs))

    program.__init__ = outermost(program.__init__, watched)
    # A script that calls a runner by itself is not followed, so its tests' runners must not be.
    unittest.TextTestRunner.run = outermost(unittest.TextTestRunner.run)


def follow(directory, program, reads_argv, start):
    try:
        run = load("unittest/run")["Run"](directory, "%d.%d.%d" % sys.version_info[:3])
    except Exception:
        return start()  # The gate sees no runner, and says so.
    create_tests = program.createTests

    # Not before this, since `--help` is no run.
    def create_and_prepare(*args, **kwargs):
        run.start(needs_tests=sys.version_info >= (3, 12))
        run.collect(lambda: create_tests(*args, **kwargs))
        command = load("unittest/command")["of_program"] if reads_argv else None
        run.describe(command, program, is_filtered=bool(program.testNamePatterns))
        run.arrange(program.test)
        run.listen(program.test)

    program.createTests = create_and_prepare
    try:
        start()
    except SystemExit as ending:
        code = ending.code or 0
        if not isinstance(code, int):
            run.break_off(ending)
            raise
        answer = run.finish(int(code))
        if answer == code:
            raise
        raise SystemExit(answer) from None
    except BaseException as error:
        run.break_off(error)
        raise
    # With `exit=False` the script decides, and can only be kept from going on after a pass.
    result = getattr(program, "result", None)
    code = int(result is not None and not result.wasSuccessful())
    if run.finish(code, can_excuse=False) > code:
        raise SystemExit(1)
    return None
