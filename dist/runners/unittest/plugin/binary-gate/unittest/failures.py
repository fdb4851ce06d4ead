# The message, trace and line of a failure.
from traceback import format_exception, format_exception_only, walk_tb

MAX_TEXT = 16 * 1024


def clipped(text):
    half = MAX_TEXT // 2
    return text if len(text) <= MAX_TEXT else text[:half] + "\n...\n" + text[-half:]


def message_of(kind, error):
    message = "".join(format_exception_only(kind, error)).strip()
    # The loader puts the whole traceback into the message of a failed import.
    is_import = message.startswith("ImportError: Failed to import test module")
    return message.splitlines()[-1] if is_import else message


def of_error(info, trace, file, subtest=None):
    """`trace` is what the runner will print, with the output that `-b` has held back."""
    kind, error, frames = info
    lines = [number for frame, number in walk_tb(frames) if frame.f_code.co_filename == file]
    message = message_of(kind, error)
    if subtest is not None:
        message += "\nIn the subtest " + subtest._subDescription()
    return {
        "message": clipped(message),
        "trace": clipped(trace if isinstance(trace, str) else message),
        "line": lines[-1] if lines else None,
    }


def of_crash(error):
    info = (type(error), error, error.__traceback__)
    return of_error(info, "".join(format_exception(*info)), None)
