"""Tells whether cached machine code was compiled from the present source."""

import hashlib
import inspect
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

_SOURCES = Path(__file__).parents[2]
# The package imports itself only in this form, which a test checks. Parsing would slow each start.
_IMPORT = re.compile(rb"from (bonecast[\w.]*) import (\([^)]*|.*)")


def function_stamp(function: Callable[..., object]) -> bytes:
    if function.__module__.startswith("bonecast."):
        return module_stamp(function.__module__)
    return hashlib.sha256(Path(inspect.getfile(function)).read_bytes()).digest()


@cache
def module_stamp(module: str) -> bytes:
    """A digest of a module and of all the package's modules that it imports, however indirectly.

    numba stamps a function with only its own file, but compiles in the subroutines and constants
    that it imports. Contents are used, since installers and copies change or fake files' times.
    """
    digests, waiting = {}, [module]
    while waiting:
        if (name := waiting.pop()) not in digests:
            digests[name], imported = _read(name)
            waiting += imported
    return hashlib.sha256(b"".join(digests[name] for name in sorted(digests))).digest()


@cache
def _read(module: str) -> tuple[bytes, list[str]]:
    """A module's digest, and the names that it imports, which may be modules too."""
    file = module.replace(".", "/") + ("/__init__.py" if _is_package(module) else ".py")
    try:
        source = (_SOURCES / file).read_bytes()
    except FileNotFoundError:
        source = b""
    imported = []
    for parent, names in _IMPORT.findall(source):
        imported.append(parent := parent.decode())
        if _is_package(parent):
            imported += [f"{parent}.{name.decode()}" for name in re.findall(rb"\w+", names)]
    return hashlib.sha256(source).digest(), imported


@cache
def _is_package(module: str) -> bool:
    return (_SOURCES / module.replace(".", "/")).is_dir()
