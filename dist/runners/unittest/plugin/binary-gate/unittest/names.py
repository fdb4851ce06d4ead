# A test's names: unittest's own id, cut between the class and the method.
import os
import sys

# Their tests are not methods, and their classes say nothing of where a test comes from.
STANDARD = ("doctest", "unittest.case", "unittest.loader")


def module_name(name):
    """Every script is `__main__`, so it goes by the name that discovery would give it."""
    file = name == "__main__" and getattr(sys.modules[name], "__file__", None)
    if not file:
        return name
    return os.path.splitext(os.path.relpath(file))[0].replace(os.sep, ".").lstrip(".")


def is_method(test):
    return type(test).__module__ not in STANDARD and hasattr(test, "_testMethodName")


def defining_file(test):
    file = is_method(test) and getattr(sys.modules.get(type(test).__module__), "__file__", None)
    return os.path.abspath(file) if file else None


def record_of(test, origin, select):
    """The fields of a `test` event that are known before the test runs."""
    kind, whole = type(test), test.id()
    record = {"file": origin.file if origin else defining_file(test)}
    if kind.__module__ == "unittest.loader":
        suite = module_name(origin.module) if origin else test._testMethodName
        if kind.__name__ == "_FailedTest":
            return dict(record, suite=suite, title="did not load", kind="outside")
        return dict(record, suite=suite, title="")
    start = "%s.%s." % (kind.__module__, kind.__qualname__)
    if not is_method(test) or not whole.startswith(start):
        return dict(record, suite=module_name(origin.module) if origin else "", title=whole)
    suite, title = module_name(kind.__module__) + "." + kind.__qualname__, whole[len(start) :]
    selector = select(kind, title) if select and title == test._testMethodName else None
    return dict(record, suite=suite, title=title, selector=selector)


def of_hook(holder, records):
    """unittest describes one as `setUpClass (module.Class)` or `setUpModule (module)`."""
    title, _, owner = holder.id().rstrip(")").partition(" (")
    module, dot, rest = owner.partition(".")
    suite = module_name(module) + dot + rest
    files = (one["file"] for one in records if (one["suite"] + ".").startswith(suite + "."))
    return {"suite": suite, "title": title, "file": next(files, None)}
