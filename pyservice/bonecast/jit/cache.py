"""Keeps machine code on disk, in a cache whose faults cost only a recompilation.

With numba's own cache, a file that a power cut emptied stops every later start, a full disk stops
the first, and two first runs can file one signature's code under another's entry in the index.
"""

import hashlib
import pickle
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import numba
from llvmlite import binding as llvm
from numba.core.caching import FunctionCache
from numba.core.runtime import rtsys
from numba.core.serialize import dumps

from bonecast.jit.stamp import module_stamp

_DIGEST_BYTES = hashlib.sha256().digest_size


class Cache(FunctionCache):
    """One function's code."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        stem = Path(self.cache_path, self._impl.filename_base)
        stamp = module_stamp(function.__module__), self._impl.locator.get_source_stamp()
        self.files = self._cache_file = CheckedFiles(stem, stamp)

    def load_overload(self, signature: object, context: Any) -> Any:
        """Skips numba's import of its whole compiler, which cached code does not need."""
        rtsys.initialize(context)
        if not (stored := self.files.load(self._index_key(signature, context.codegen()))):
            return None
        # The function's IR is needed only to compile a caller, and would take most of the time to
        # load. numba reads it for the names that the code defines, so it is given just the entry's.
        (name, kind, (machine_code, bitcode)), description, *rest = stored
        entry = llvm.parse_assembly(f'@"{description.llvm_cpython_wrapper_name}" = global i8 0')
        library = name, kind, (machine_code, entry.as_bitcode())
        loaded = self._impl.rebuild(context, (library, description, *rest))
        loaded.library._get_module_for_linking = partial(llvm.parse_bitcode, bitcode)
        return loaded

    def holds(self, signature: object, context: Any) -> bool:
        return bool(self.files.read(self._index_key(signature, context.codegen())))


class CheckedFiles:
    """A file for each signature, which starts with a digest of its code and of its source's stamp.

    A file that is damaged, half written or out of date fails that check, and counts as missing.
    """

    def __init__(self, stem: Path, source_stamp: object) -> None:
        self._stem, self._origin = stem, (numba.__version__, source_stamp)

    def read(self, key: tuple[object, ...]) -> memoryview | None:
        with suppress(OSError):
            stored = memoryview(self._path(key).read_bytes())  # A plan is too large to copy.
            if stored[:_DIGEST_BYTES] == self._digest(key, code := stored[_DIGEST_BYTES:]):
                return code
        return None

    def load(self, key: tuple[object, ...]) -> Any:
        return pickle.loads(code) if (code := self.read(key)) else None

    def save(self, key: tuple[object, ...], data: object) -> None:
        code = dumps(data)
        with suppress(OSError):
            self._path(key).write_bytes(self._digest(key, code) + code)

    def flush(self) -> None:
        for path in self._stem.parent.glob(f"{self._stem.name}.*.nbc"):
            path.unlink(missing_ok=True)

    def _path(self, key: tuple[object, ...]) -> Path:
        signature_and_processor = hashlib.sha256(repr(key[:2]).encode()).hexdigest()[:12]
        return Path(f"{self._stem}.{signature_and_processor}.nbc")

    def _digest(self, key: tuple[object, ...], code: bytes | memoryview) -> bytes:
        digest = hashlib.sha256(repr((self._origin, key)).encode())
        digest.update(code)
        return digest.digest()
