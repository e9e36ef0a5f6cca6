"""Keeps machine code on disk, and loads it without numba's compiler."""

import hashlib
from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path
from pickle import PickleBuffer
from typing import Any

from llvmlite import binding as llvm
from numba.core.caching import NullCache
from numba.core.codegen import CodeLibrary, JITCodeLibrary
from numba.core.compiler import compile_result
from numba.core.registry import cpu_target
from numba.core.runtime import _nrt_python  # type: ignore[attr-defined]
from numba.core.serialize import dumps

from bonecast.jit.files import CheckedFiles, Key, unpacked

_STORED_FIELDS = "fndesc", "environment", "signature", "objectmode", "lifted", "reload_init"

_used: set[Path] = set()
"""The entries that this process has loaded or written."""


class Cache(NullCache):
    """One function's code, with a file for each signature and processor."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function, self._files = function, CheckedFiles(function)
        self._checked: dict[object, memoryview] = {}

    def holds(self, signature: object) -> bool:
        if signature not in self._checked and (stored := self._files.read(self._key(signature))):
            self._checked[signature] = stored
        return signature in self._checked

    def load_overload(self, signature: object, context: Any) -> Any:
        if not self.holds(signature):
            return None
        machine_code, bitcode, fields = unpacked(self._checked.pop(signature))
        _used.add(self._files.path(self._key(signature)))
        library = _LoadedCode(context.codegen(), bytes(machine_code), bitcode)
        entry = context.get_executable(library, fields["fndesc"], fields["environment"])
        for environment in fields["referenced_envs"]:
            library.codegen.set_env(environment.env_name, environment)
        contexts = {"target_context": context, "typing_context": context.typing_context}
        return compile_result(library=library, entry_point=entry, **contexts, **fields)

    def save_overload(self, signature: object, result: Any) -> None:
        if result.library.has_dynamic_globals:  # They are addresses in this process.
            return
        result.fndesc.typemap = result.fndesc.calltypes = None  # Only lowering needs them.
        fields = {name: getattr(result, name) for name in _STORED_FIELDS}
        fields["referenced_envs"] = result._find_referenced_environments()
        *_, code = result.library.serialize_using_object_code()
        self._files.save(key := self._key(signature), (*map(PickleBuffer, code), fields))
        _used.add(self._files.path(key))

    def _key(self, signature: object) -> Key:
        return signature, _processor(), self._code_digest

    @cached_property
    def _code_digest(self) -> bytes:
        cells = [cell.cell_contents for cell in self._function.__closure__ or ()]
        code = self._function.__code__.co_code
        return hashlib.sha256(code + dumps(cells) if cells else code).digest()


class WarmUpRecord:
    """Remembers that the cache has all the code of one warm-up, so that a later start may skip it.

    `variant` is whatever decides what `load` calls, apart from the source.
    """

    def __init__(self, load: Callable[..., object], variant: object) -> None:
        self._files, self._key = CheckedFiles(load), (variant, _processor())

    def is_current(self) -> bool:
        sizes = self._files.load(self._key)
        return sizes is not None and all(_size(path) == size for path, size in sizes.items())

    def save(self) -> None:
        self._files.save(self._key, {str(path): _size(path) or -1 for path in _used.copy()})


def _size(path: Path | str) -> int | None:
    try:
        return Path(path).stat().st_size
    except OSError:
        return None


@cache
def _processor() -> object:
    return cpu_target.target_context.codegen().magic_tuple()


class _LoadedCode(JITCodeLibrary):
    """Machine code, handed straight to the linker. Its IR is parsed only to compile a caller."""

    def __init__(self, codegen: Any, machine_code: bytes, bitcode: memoryview) -> None:
        CodeLibrary.__init__(self, codegen, "cached")
        self._bitcode, self._finalized, self._engine = bitcode, True, codegen._engine._ee
        _export_runtime()
        self._engine.add_object_file(llvm.ObjectFileRef.from_data(machine_code))
        self._engine.finalize_object()

    def get_pointer_to_function(self, name: str) -> int:
        return int(self._engine.get_function_address(name))

    def _get_module_for_linking(self) -> Any:
        return llvm.parse_bitcode(bytes(self._bitcode))


@cache
def _export_runtime() -> None:
    """Cached code needs only the C half of numba's runtime. numba would compile the other too."""
    for name, address in _nrt_python.c_helpers.items():
        llvm.add_symbol(name if name.startswith("_") else f"NRT_{name}", address)
