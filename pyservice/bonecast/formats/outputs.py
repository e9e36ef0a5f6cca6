"""Keeps outputs safe: refused before any work, and whole or absent afterwards."""

import errno
import os
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from bonecast.errors import BonecastError


def check_outputs(paths: Sequence[Path], suffixes: Collection[str], inputs: Sequence[Path]) -> None:
    for index, path in enumerate(paths):
        if path.suffix.lower() not in suffixes:
            raise BonecastError(f"{path} is not a kind of output; use {', '.join(suffixes)}.")
        if path.is_dir():
            raise BonecastError(f"{path} is a folder; name a file.")
        if not path.parent.is_dir():
            raise BonecastError(f"{path} cannot be written: there is no folder {path.parent}.")
        if path.exists() and any(map(path.samefile, inputs)):
            raise BonecastError(f"{path} is the input; give the output another name.")
        if path.resolve() in map(Path.resolve, paths[:index]):
            raise BonecastError(f"{path} is named twice as an output.")
        if path.exists() and not os.access(path, os.W_OK):
            raise BonecastError(f"{path} is read-only; give the output another name.")
        with writing(path):
            TemporaryFile(dir=path.parent).close()


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Name `path` in the errors of writing it, which otherwise name a draft or nothing."""
    try:
        yield
    except OSError as error:
        cause = "the disk is full" if error.errno == errno.ENOSPC else error.strerror or error
        raise BonecastError(f"{path} cannot be written: {cause}.") from None


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """A path to write to, in a folder of its own.

    If the block ends without an error, the files in that folder move to the folder of `path`.
    """
    with TemporaryDirectory(prefix=".bonecast-", dir=path.parent) as scratch:
        yield Path(scratch, path.name)
        with writing(path):
            for draft in sorted(Path(scratch).iterdir()):
                with draft.open("r+b") as file:
                    os.fsync(file.fileno())
                draft.replace(path.with_name(draft.name))
