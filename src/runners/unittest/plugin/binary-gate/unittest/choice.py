# Which files and tests are to run, by the gate's selection and its shard.
import os
from functools import lru_cache

real = lru_cache(maxsize=None)(os.path.realpath)


def key_of(test, file):
    return file and real(file), test["suite"] + "." + test["title"]


class Choice:
    def __init__(self, channel, selection, split):
        self.selection = selection
        self.split = split and load("split")["Split"](channel, split)
        self.is_partial = bool(selection or split)
        selection = selection or {"tests": [], "files": [], "ordered": False}
        self.is_ordered = selection["ordered"]
        tests = [one for one in selection["tests"] if one.get("runner", "unittest") == "unittest"]
        self.places = {}
        for test in tests:
            self.places.setdefault(key_of(test, test.get("file")), len(self.places))
        self.whole_files = {real(file) for file in selection["files"]}
        self.files = self.whole_files | {file for file, _ in self.places}

    def is_own(self, file):
        return not self.split or self.split.has(file)

    def is_needed(self, file):
        # A test from a report of the user's own comes without its file, and may be in any.
        if not self.selection or None in self.files or real(file) in self.files:
            return True
        folder, name = os.path.split(real(file))
        return name == "__init__.py" and any(one.startswith(folder + os.sep) for one in self.files)

    def skips(self, file):
        return not self.is_own(file) or not self.is_needed(file)

    def place_of(self, record):
        """A test of a whole file comes after those that are named."""
        anywhere = self.places.get(key_of(record, None), len(self.places))
        return self.places.get(key_of(record, record["file"]), anywhere)

    def keeps(self, record, origin):
        file = record["file"]
        # A test that the loader did not give may be in no other shard's suite, so it stays.
        if origin and not self.is_own(file):
            return False
        if not self.selection or self.place_of(record) < len(self.places):
            return True
        if not file:
            return False
        stands_for_file = "kind" in record or not record["title"]
        return self.is_needed(file) if stands_for_file else real(file) in self.whole_files

    def spend(self, file, seconds):
        if self.split:
            self.split.spend(file, seconds)

    def tell_times(self):
        if self.split:
            self.split.tell_times()
