# One run of unittest's tests, from loading them to the exit code. See protocol.ts.
import os
from os import getpid

line = load("channel")
names = load("unittest/names")
suites = load("unittest/suites")
failures = load("unittest/failures")

NO_TESTS = 5


class Run:
    def __init__(self, directory, version):
        self.channel = line["Channel"](directory, version, "unittest")
        self.pid = getpid()
        read = line["read_json"]
        selection, split = read(directory, "selection.json"), read(directory, "shard.json")
        self.choice = load("unittest/choice")["Choice"](self.channel, selection, split)
        self.conditions = self.imports = self.select = None
        asked = read(directory, "conditions.json")
        if asked is not None:
            self.conditions = load("unittest/conditions")["Conditions"](self.channel, asked)
        if os.path.exists(os.path.join(directory, "list-loaded")):
            self.imports = load("imports")["Imports"]()
        self.origins = load("unittest/origins")["Origins"](self)
        self.listener = load("unittest/listener")["Listener"](self)

    def guard(self, work):
        """Tells the gate, not the runner, if our own work throws. A test's fork says nothing."""
        if self.channel.has_faulted or getpid() != self.pid:
            return None
        try:
            return work()
        except Exception as error:
            self.channel.fault(error)
            return None

    def start(self, needs_tests):
        self.channel.start()
        if self.choice.split:
            self.channel.send("split", needsTests=needs_tests)
        if self.conditions:
            self.conditions.start()

    def collect(self, load_tests):
        stop_watching = self.guard(self.origins.watch)
        try:
            return load_tests()
        finally:
            if stop_watching:
                stop_watching()

    def describe(self, command, *runner, is_filtered):
        def tell():
            told = command and command(self.origins.extends_path, *runner)
            if told:
                program, args, self.select = told
                self.channel.tell_command(args, program)
            if not self.choice.selection:
                self.channel.send("scope", wholeFiles=not (is_filtered or self.origins.names_tests))

        self.guard(tell)

    def record_of(self, test):
        return names["record_of"](test, self.origins.of(test), self.select)

    def arrange(self, suite, rank_of=lambda test: 0, keeps_groups=False):
        """Leaves in the suite the tests that are to run, in their order."""
        choice, conditions = self.choice, self.conditions

        def replace(test):
            record = self.record_of(test)
            if not choice.keeps(record, self.origins.of(test)):
                return []
            repeats = conditions.repeats_of(test, record) if conditions else []
            for repeat in repeats:
                self.origins.copy(test, repeat)
                self.listener.repeats.add(id(repeat))
            return [test, *repeats]

        def place_of(test):
            if conditions and conditions.shuffles:
                return rank_of(test), conditions.place_of(self.record_of(test))
            return choice.place_of(self.record_of(test))

        def change():
            if choice.is_partial or conditions:
                suites["replace_tests"](suite, replace)
            if not keeps_groups and (choice.is_ordered or conditions and conditions.shuffles):
                suites["sort_tests"](suite, place_of)

        self.guard(change)

    def listen(self, suite):
        self.guard(lambda: self.listener.attach(suite))
        if self.conditions:
            self.conditions.before_hooks()
        self.origins.forget()

    def end(self, is_complete):
        if self.conditions:
            self.conditions.stop()
        self.choice.tell_times()
        if self.imports:
            self.channel.send("loaded", files=self.imports.files())
        self.channel.end(is_complete)

    def ask(self, code, only_tests):
        is_asked = getpid() == self.pid and os.path.isdir(self.channel.questions)
        return self.channel.ask(code, only_tests) if is_asked else code

    def break_off(self, error):
        """For an error that ends the runner, such as a failed system check of Django's."""

        def tell():
            failure = failures["of_crash"](error)
            self.listener.fail_outside({"suite": "unittest", "title": "the run broke off"}, failure)
            self.end(False)

        if self.channel.file:
            self.guard(tell)
            self.ask(1, False)

    def finish(self, code, can_excuse=True):
        """Gives the code to exit with."""
        if not self.channel.file:
            return code
        if code == NO_TESTS and self.choice.is_partial and self.listener.has_returned:
            code = 0

        def tell():
            listener = self.listener
            is_complete = listener.close() and (code in (0, NO_TESTS) or listener.failures > 0)
            self.end(is_complete)
            return is_complete and code == 1 and listener.fails_only_for_tests()

        return self.ask(code, bool(self.guard(tell)) and can_excuse)
