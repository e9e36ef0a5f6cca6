"""Files in numba's cache folder, whose faults cost only the work of making them again.

With numba's own, a file that a power cut emptied stops every later start, a full disk stops the
first, and two first runs can file one signature's code under another's entry in the index.
"""

import hashlib
import inspect
import io
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import Any

import numba
import numpy as np
from numba.core.caching import CompileResultCacheImpl
from numba.core.serialize import NumbaPickler

from bonecast.jit.stamp import function_stamp

_DIGEST_BYTES = hashlib.sha256().digest_size
_LINE_BYTES = 64

Key = tuple[object, ...]
"""The first two items name a file. The rest only decide whether it is up to date."""

_folders: dict[tuple[Path, str], Path] = {}


class CheckedFiles:
    """What one function has made: a file for each key, which starts with a digest.

    A file that is damaged, half written or from other source fails that, and counts as missing.
    Arrays follow the pickle, each on a cache line of its own, so that loading copies none.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function, self._origin = function, (numba.__version__, function_stamp(function))

    def read(self, key: Key) -> memoryview | None:
        with suppress(OSError), self.path(key).open("rb", 0) as file:
            digest, size = file.read(_DIGEST_BYTES), file.seek(0, io.SEEK_END)
            spare = np.empty(size + _LINE_BYTES, np.uint8)
            stored = spare[-spare.ctypes.data % _LINE_BYTES :].data
            file.seek(len(digest))
            if digest == self._digest(key, stored := stored[: file.readinto(stored[:size])]):
                return stored
        return None

    def load(self, key: Key) -> Any:
        return unpacked(stored) if (stored := self.read(key)) else None

    def save(self, key: Key, data: object) -> None:
        stored = _packed(data)
        with suppress(OSError):
            (path := self.path(key)).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(self._digest(key, stored) + stored)

    def path(self, key: Key) -> Path:
        name = hashlib.sha256(repr(key[:2]).encode()).hexdigest()[:12]
        return Path(f"{self._stem}.{name}.nbc")

    @cached_property
    def _stem(self) -> Path:
        source = Path(inspect.getfile(self._function))
        # numba tries its folders by writing to them, which need not be repeated for each function.
        if (place := (source.parent, numba.config.CACHE_DIR)) not in _folders:  # type: ignore[attr-defined]
            _folders[place] = Path(CompileResultCacheImpl(self._function).locator.get_cache_path())
        name = self._function.__qualname__.replace("<", "").replace(">", "")
        return _folders[place] / f"{source.stem}.{name}.{sys.implementation.cache_tag}"

    def _digest(self, key: Key, stored: bytes | memoryview) -> bytes:
        digest = hashlib.sha256(repr((self._origin, key)).encode())
        digest.update(stored)
        return digest.digest()


def _packed(data: object) -> bytes:
    """The count and sizes of the pieces, then the pickle, then each array."""
    text, arrays = io.BytesIO(), list[pickle.PickleBuffer]()
    NumbaPickler(text, 5, arrays.append).dump(data)
    pieces = [text.getbuffer(), *(array.raw() for array in arrays)]
    sizes = np.array([len(pieces), *map(len, pieces)], np.int64).tobytes()
    return b"".join(bytes(piece).ljust(_padded(len(piece)), b"\0") for piece in (sizes, *pieces))


def unpacked(stored: memoryview) -> Any:
    numbers = stored.cast("q")
    sizes = numbers[1 : 1 + numbers[0]].tolist()
    starts = accumulate(map(_padded, [8 * (1 + len(sizes)), *sizes]))
    text, *arrays = (stored[start:][:size] for size, start in zip(sizes, starts, strict=False))
    return pickle.loads(text, buffers=arrays)


def _padded(size: int) -> int:
    return size + -size % _LINE_BYTES
