"""The error that users see."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager


class BonecastError(Exception):
    """Something that the user can put right. The message is one line: thing, cause, next step."""


@contextmanager
def writing(path: object) -> Iterator[None]:
    """Name `path` in the errors of writing it, which otherwise name a draft or nothing."""
    try:
        yield
    except OSError as error:
        cause = "the disk is full" if error.errno == errno.ENOSPC else error.strerror or error
        raise BonecastError(f"{path} cannot be written: {cause}.") from None


def in_one_line(error: BonecastError | OSError) -> str:
    text = str(error)
    if isinstance(error, OSError) and error.filename:
        text = f"{error.filename}: {error.strerror}."
    return " ".join(text.splitlines())
