# Walks and changes a tree of suites. A suite of the project's own class stays around its tests.
from unittest import BaseTestSuite, TestSuite


def tests_in(suite):
    if not isinstance(suite, BaseTestSuite):
        return [suite]
    return [test for child in suite for test in tests_in(child)]


def children_of(suite):
    if list(map(id, suite)) != list(map(id, suite._tests)):
        raise TypeError("the tests of a %s cannot be changed" % type(suite).__name__)
    return suite._tests


def replace_tests(suite, replace):
    """Puts the list that `replace` gives in the place of each test."""
    kept = []
    for child in children_of(suite):
        if isinstance(child, BaseTestSuite):
            replace_tests(child, replace)
            kept += [child] if child._tests else []
        else:
            kept += replace(child)
    suite._tests = kept


def flattened(suite):
    groups = [flattened(one) if type(one) is TestSuite else [one] for one in children_of(suite)]
    return [one for group in groups for one in group]


def sort_tests(suite, place_of):
    children = [child for child in flattened(suite) if tests_in(child)]
    for child in children:
        if isinstance(child, BaseTestSuite):
            sort_tests(child, place_of)
    suite._tests = sorted(children, key=lambda child: place_of(tests_in(child)[0]))
