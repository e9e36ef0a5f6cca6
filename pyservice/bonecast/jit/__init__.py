"""Compiles hot loops with numba, into a cache.

This package uses private parts of numba. tests/jit exercises them, and docs/figures.md says what
they save.
"""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, TypeVar, cast

import numba.extending
import numpy as np

from bonecast.jit.cache import Cache
from bonecast.jit.linking import LinkingCompiler
from bonecast.jit.subroutines import link_into_callers, register

_Function = TypeVar("_Function", bound=Callable[..., Any])

intrinsic: Callable[[Callable[..., Any]], Any] = numba.extending.intrinsic
"""numba's `intrinsic`, typed so that mypy does not ask callers for the typing context."""

FirstCallHandler = Callable[[Any, tuple[Any, ...]], Any]
"""Is given a compiled function and arguments of types that are new to it. It may return something
to call in its place, and otherwise the function is loaded or compiled."""
first_call: ContextVar[FirstCallHandler] = ContextVar("first_call")
first_call_anywhere: list[FirstCallHandler] = []
"""The first of these serves the threads that have set no `first_call`."""
_array_types: dict[object, Any] = {}


def compiled(function: _Function) -> _Function:
    """`numba.njit(cache=True, nogil=True)`. To its compiled callers it is a `subroutine`."""
    link_into_callers(dispatcher := _cached(function))
    return dispatcher


def compiled_unchecked(function: _Function) -> _Function:
    """`compiled` without the check for division by zero. Unlike fastmath, it rounds exactly."""
    return _cached(function, error_model="numpy")


def compiled_fast(function: _Function) -> _Function:
    """`compiled` with fastmath: sums may be reordered, and no value may be NaN or infinite.

    Division by zero is not checked either, since the check would keep loops from vectorising.
    """
    return _cached(function, fastmath=True, error_model="numpy")


def compiled_in_place(function: _Function) -> _Function:
    """`compiled` for a function that allocates no array, so slices need no reference counting."""
    return _cached(function, _nrt=False)


def subroutine(function: _Function) -> _Function:
    """Plain Python, which is compiled into its compiled callers."""
    register(function)
    return function


def _cached(function: _Function, **options: Any) -> _Function:
    options |= {"nogil": True, "no_cfunc_wrapper": True, "pipeline_class": LinkingCompiler}
    dispatcher: Any = numba.njit(**options)(function)
    dispatcher._cache, load_or_compile = Cache(function), dispatcher._compile_for_args

    def for_new_types(*arguments: Any) -> Any:
        handler = first_call.get(None) or next(iter(first_call_anywhere), None)
        return (handler and handler(dispatcher, arguments)) or load_or_compile(*arguments)

    def type_of(value: Any) -> Any:
        if type(value) is not np.ndarray:
            return usual_type_of(value)
        # numba would describe a table's fields anew for each function that takes it.
        flags, aligned = value.flags, value.dtype.isalignedstruct
        key = (
            value.dtype,
            aligned,
            value.ndim,
            flags.c_contiguous,
            flags.f_contiguous,
            flags.writeable,
        )
        if key not in _array_types:
            _array_types[key] = usual_type_of(value)
        return _array_types[key]

    dispatcher._compile_for_args = for_new_types
    dispatcher.typeof_pyval, usual_type_of = type_of, dispatcher.typeof_pyval
    return cast(_Function, dispatcher)
