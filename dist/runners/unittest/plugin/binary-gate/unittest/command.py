# How the runner was started, and how a test is selected on that command line. See `RunnerCommand`.
# A selector is a label, or `*` and a whole name where only `-k` can select: see index.ts.
import os
import re
import sys

# Flags without a value may stand in front, as in `-vk`.
PATTERN = re.compile(r"(-[vqfcbrd]*)k(.*)", re.S)
DISCOVERY = re.compile(r"(-[vqfcb]*)[spt](.*)|--(?:st|p|to)[\w-]*(=.*)?", re.S)


def typed(path):
    """From the working directory, if it is below that."""
    here = os.path.join(os.getcwd(), "")
    return path[len(here) :] if path.startswith(here) else path


def python():
    folder, name = os.path.split(sys.executable)
    places = (one for one in os.get_exec_path() if os.path.isfile(os.path.join(one, name)))
    is_on_path = os.path.abspath(next(places, os.sep)) == folder
    options = ["-W" + option for option in sys.warnoptions] + ["-O"] * sys.flags.optimize
    options += ["-b"] * sys.flags.bytes_warning
    options += ["-X" + (key if value is True else key + "=" + value) for key, value in sys._xoptions.items()]
    return [name if is_on_path else typed(sys.executable)] + options


def program():
    """None if the code came from `-c` or from standard input."""
    main = sys.modules["__main__"]
    module = getattr(getattr(main, "__spec__", None), "name", "__main__")
    if module != "__main__":
        return python() + ["-m", re.sub(r"\.__main__$", "", module)]
    file = getattr(main, "__file__", "")
    return python() + [os.path.relpath(file)] if os.path.isfile(file) else None


def without_option(args, option):
    kept, rest = [], iter(args)
    for arg in rest:
        match = option.fullmatch(arg)
        if not match:
            kept.append(arg)
            continue
        flags, *values = match.groups()
        kept += [flags] if flags not in (None, "-") else []
        if not any(values):
            next(rest, None)
    return kept


def without_labels(args, labels):
    kept = args[::-1]
    for label in [*labels, "--"]:
        if label in kept:
            kept.remove(label)
    return kept[::-1]


def by_label(kind, method):
    is_found = getattr(sys.modules.get(kind.__module__), kind.__qualname__, None) is kind and "." not in method
    return "%s.%s.%s" % (kind.__module__, kind.__qualname__, method) if is_found else None


def by_pattern(kind, method):
    return "*%s.%s.%s" % (kind.__module__, kind.__qualname__, method)


def of_program(extends_path, runner):
    """With `extends_path`, a label is not found without the folder that discovery adds."""
    start, args = program(), without_option(sys.argv[1:], PATTERN)
    if not start:
        return None
    if runner.module is not None:

        def in_script(kind, method):
            is_found = getattr(runner.module, kind.__name__, None) is kind
            return kind.__name__ + "." + method if is_found else None

        return start, without_labels(args, runner.tests), in_script
    if extends_path:
        return start, args, by_pattern
    args = without_option(args, DISCOVERY)
    # Only `--durations` still has a value.
    pairs = zip([""] + args, args)
    flags = [arg for last, arg in pairs if arg.startswith("-") or re.fullmatch(r"--d\w*", last)]
    return start, without_labels(flags, []), by_label


def of_django(extends_path, runner, labels):
    start = program()
    # A script that calls the runner by itself may take no labels.
    if not start or sys.argv[1:2] != ["test"]:
        return None
    args = without_option(sys.argv[2:], PATTERN)
    if extends_path:
        return start + ["test"], args, by_pattern
    args = without_labels(args, labels)
    # At the end, either would take a label for its value.
    if args[-1:] == ["--parallel"]:
        args.append(str(max(runner.parallel, 1)))
    elif args[-1:] == ["--shuffle"]:
        args.append(str(runner.shuffle_seed))
    return start + ["test"], args, by_label
