# Which files and tests are to run, by the gate's selection and its shard.
import os
from functools import lru_cache

real = lru_cache(maxsize=None)(os.path.realpath)


def shard_of(unit, split):
    """As in shards/split.ts."""
    value = 0x811C9DC5
    for byte in (unit + "////").encode("utf-8", "surrogateescape"):
        value = (value ^ byte) * 0x01000193 & 0xFFFFFFFF
    return split["placed"].get(str(value)) or (value * split["count"] >> 32) + 1


def key_of(test, file):
    return file and real(file), test["suite"] + "." + test["title"]


class Choice:
    def __init__(self, channel, selection, split):
        self.channel, self.selection, self.split = channel, selection, split
        self.is_partial = bool(selection or split)
        selection = selection or {"tests": [], "files": [], "ordered": False}
        self.is_ordered = selection["ordered"]
        tests = [one for one in selection["tests"] if one.get("runner", "unittest") == "unittest"]
        self.places = {}
        for test in tests:
            self.places.setdefault(key_of(test, test.get("file")), len(self.places))
        self.whole_files = {real(file) for file in selection["files"]}
        self.files = self.whole_files | {file for file, _ in self.places}
        self.found = {}
        self.seconds = {}

    def unit_of(self, file):
        path, root = real(file), os.path.join(self.split["root"], "")
        return (path[len(root) :] if path.startswith(root) else path).replace(os.sep, "/")

    def is_own(self, file):
        if not self.split:
            return True
        unit = self.unit_of(file)
        if unit not in self.found:
            self.found[unit] = shard_of(unit, self.split) == self.split["index"]
            self.channel.send("found", unit=unit, isOwn=self.found[unit])
        return self.found[unit]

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
        self.seconds[file] = self.seconds.get(file, 0) + seconds

    def tell_times(self):
        for file, seconds in self.seconds.items():
            if self.split and file and self.found.get(self.unit_of(file)):
                self.channel.send("timed", unit=self.unit_of(file), ms=seconds * 1000)
