# A test's names, from its node id. They equal those of `pytest --junitxml`.
import re

NOT_IN_XML = re.compile("[^\t\n\r -~\x80-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
# Under `--dist loadgroup`, xdist puts `@` and a test's group, which may be any text, after its id.
GROUPED = re.compile(r"([^\[@]*(?:\[.*\])?)@(?:[^\]]|\[[^\]]*\])*")


def escape(match):
    code = ord(match.group())
    return ("#x%02X" if code <= 0xFF else "#x%04X") % code


def name_of(nodeid, config):
    """The suite and the title."""
    address, bracket, parameters = nodeid.partition("[")
    file, *groups = address.split("::")
    module = (file[:-3] if file.endswith(".py") else file).replace("/", ".")
    *suite, title = [module] + groups
    prefix = getattr(config.option, "junitprefix", None)
    suite = [prefix] + suite if prefix else suite
    return ".".join(suite), NOT_IN_XML.sub(escape, title + bracket + parameters)


def selector_of(nodeid):
    """What follows the file's path on a command line."""
    selector = nodeid.partition("::")[2]
    grouped = GROUPED.fullmatch(selector)
    return (grouped.group(1) if grouped else selector) or None


def group_in(suite, title, plain):
    """What to put after the id of the test named `plain`, for it to have this suite and title."""
    if len(suite) < len(plain):
        return (suite + "." + title)[len(plain) :]
    return suite[len(plain) :] + "::" + title  # The group holds a `::`.
