# Watches unittest's loader, to learn which file gave each test, and to leave files unloaded.
import os
import sys
import unittest
from collections import namedtuple
from os.path import abspath, basename, isfile, realpath
from time import perf_counter

tests_in = load("unittest/suites")["tests_in"]
names = load("unittest/names")

Origin = namedtuple("Origin", "file module")
PACKAGE = "__init__.py"


def find_module(name):
    """The file of the longest module that a dotted name begins with, and whether that is all."""
    parts = name.split(".")
    for end in range(len(parts), 0, -1):
        for folder in sys.path:
            stem = abspath(os.path.join(folder, *parts[:end]))
            for file in (os.path.join(stem, PACKAGE), stem + ".py"):
                if isfile(file):
                    return file, end == len(parts)
    return None, False


def stands_alone(file):
    """A package, or a module with `load_tests`, may give the tests of other files."""
    try:
        with open(file, "rb") as source:
            return basename(file) != PACKAGE and b"load_tests" not in source.read()
    except OSError:
        return False


class Origins:
    def __init__(self, run):
        self.run = run
        # By `id`, since tests of one name are equal. The test is kept so that none takes its `id`.
        self.known = {}
        self.depth = 0
        self.names_tests = self.extends_path = False
        self.path = [realpath(folder) for folder in sys.path]

    def of(self, test):
        return self.known.get(id(test), (None, None))[1]

    def copy(self, test, repeat):
        self.known[id(repeat)] = (repeat, self.of(test))

    def forget(self):
        """unittest frees each test once it has run."""
        self.known = {}

    def claim(self, suite, origin, is_final=False):
        for test in tests_in(suite) if suite is not None else []:
            own = origin
            # A package mostly passes on what other files define.
            if not origin or basename(origin.file) == PACKAGE:
                file = names["defining_file"](test)
                own = Origin(file, type(test).__module__) if file else origin
            if own and (is_final or id(test) not in self.known):
                self.known[id(test)] = (test, own)

    def load(self, origin, work, may_skip):
        """Gives None for a file that need not be loaded.

        What `load_tests` asks for is always loaded, since it may make other tests out of that.
        A file that may be skipped owns all that it gives, or no shard might run those tests.
        """
        run, since = self.run, perf_counter()
        may_skip = may_skip and self.depth == 0 and stands_alone(origin.file)
        if may_skip and run.guard(lambda: run.choice.skips(origin.file)):
            return None
        if origin and run.conditions:
            run.conditions.before_loading(origin.module)
        self.depth += 1
        try:
            suite = work()
        finally:
            self.depth -= 1
        run.guard(lambda: self.claim(suite, origin, is_final=may_skip))
        if may_skip:
            run.choice.spend(origin.file, perf_counter() - since)
        return suite

    def watch(self):
        """Returns the way to stop."""
        loader_class = unittest.TestLoader
        find, from_module = loader_class._find_test_path, loader_class.loadTestsFromModule
        from_name = loader_class.loadTestsFromName

        def find_in_path(loader, path, pattern, *args, **kwargs):
            file = os.path.join(path, PACKAGE) if os.path.isdir(path) else path
            is_test_file = (
                file == path
                and unittest.loader.VALID_MODULE_NAME.match(basename(path))
                and loader._match_path(basename(path), path, pattern)
            )
            if not isfile(file) or (file == path and not is_test_file):
                return find(loader, path, pattern, *args, **kwargs)
            if self.depth == 0 and realpath(loader._top_level_dir) not in self.path:
                self.extends_path = True
            found = [None, False]

            def work():
                found[:] = find(loader, path, pattern, *args, **kwargs)
                return found[0]

            self.load(Origin(abspath(file), loader._get_name_from_path(path)), work, is_test_file)
            return tuple(found)

        def load_module(loader, module, *args, **kwargs):
            file = getattr(module, "__file__", None)
            origin = Origin(abspath(file), module.__name__) if file else None
            return self.load(origin, lambda: from_module(loader, module, *args, **kwargs), False)

        def load_name(loader, name, module=None):
            file, is_module = find_module(name) if module is None else (None, False)
            self.names_tests = self.names_tests or (self.depth == 0 and not is_module)
            origin = Origin(file, name) if file else None
            suite = self.load(origin, lambda: from_name(loader, name, module), is_module)
            return loader.suiteClass([]) if suite is None else suite

        def use(*methods):
            hooks = ("_find_test_path", "loadTestsFromModule", "loadTestsFromName")
            for name, method in zip(hooks, methods):
                setattr(loader_class, name, method)

        use(find_in_path, load_module, load_name)
        return lambda: use(find, from_module, from_name)
