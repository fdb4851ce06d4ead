# The plug-ins that split a suite, and how a narrowed run gets past them.
import hashlib
import os
import sys

# By module: the options for the number of shards and for this one, and their values for no split.
SPLITTERS = {
    "pytest_split": {"splits": None, "group": None},
    "pytest_shard": {"num_shards": 1, "shard_id": 0},
}


def shard_of(config):
    """The run's shard as a name, and the options that would undo it. None if it is no shard."""
    for module, unsplit in SPLITTERS.items():
        count, index = [getattr(config.option, name, None) for name in unsplit]
        if module in sys.modules and isinstance(count, int) and count > 1 and index is not None:
            return "%s/%s" % (index, count), unsplit
    return None


def part_of(config):
    """Which shard the run is, counted from 1. None if it is no shard."""
    shard = shard_of(config)
    if not shard:
        return None
    index, count = map(int, shard[0].split("/"))
    return {"index": index + ("shard_id" in shard[1]), "count": count}


def claim(directory, test, shard):
    """Where one command runs several shards, gives each test to the first that asks for it."""
    digest = hashlib.sha256(ascii(test).encode()).hexdigest()
    file = os.path.join(directory, "claim-" + digest)
    draft = "%s-%d" % (file, os.getpid())
    try:
        # The workers of xdist ask at the same time, and must never read half a claim.
        with open(draft, "w", encoding="utf-8") as text:
            text.write(shard)
        os.link(draft, file)
    except FileExistsError:
        with open(file, encoding="utf-8") as text:
            return text.read() == shard
    except OSError:
        pass  # A test that runs twice is better than one that does not run.
    return True
