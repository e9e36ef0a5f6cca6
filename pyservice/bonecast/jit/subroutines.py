"""Registers subroutines so that each is compiled as few times as can be.

With numba's `register_jitable`, one is compiled again for each set of its callers' options, and for
each shape of a record's field that it is given.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

from numba.core import types
from numba.core.imputils import lower_cast
from numba.core.registry import CPUDispatcher
from numba.core.targetconfig import ConfigStack
from numba.core.typing.templates import infer_global, make_overload_template
from numba.core.typing.typeof import typeof_impl

from bonecast.jit.linking import LinkingCompiler

_OPTIONS = {
    "nopython": True,
    "no_cpython_wrapper": True,
    "no_cfunc_wrapper": True,
    "pipeline_class": LinkingCompiler,
}
# All that a subroutine takes from its caller's options.
_INHERITED = ("nrt", "fastmath", "error_model", "forceinline")


def register(function: Callable[..., Any]) -> None:
    infer_global(function, _subroutine_type(function))


def link_into_callers(dispatcher: Any) -> None:
    """Compiled callers then take it as a subroutine, without making its own machine code first."""
    dispatcher.is_subroutine_too = True


@typeof_impl.register(CPUDispatcher)
def _dispatcher_type(dispatcher: Any, _: Any) -> Any:
    is_ours = hasattr(dispatcher, "is_subroutine_too")
    return _subroutine_type(dispatcher.py_func) if is_ours else dispatcher._numba_type_


@cache
def _subroutine_type(function: Callable[..., Any]) -> Any:
    template = make_overload_template(function, lambda *_, **__: function, _OPTIONS, False, "never")
    template._get_impl = _implementation
    return types.Function(template)


def _implementation(template: Any, arguments: Any, keywords: Any) -> Any:
    flags, arguments = ConfigStack.top_or_none(), tuple(map(_without_shape, arguments))
    inherited = flags and tuple(str(getattr(flags, name)) for name in _INHERITED)
    key = arguments, tuple(keywords.items()), inherited
    return template._impl_cache.get(key) or template._build_impl(key, arguments, keywords)


def _without_shape(kind: Any) -> Any:
    if not isinstance(kind, types.NestedArray):
        return kind
    return types.Array(kind.dtype, kind.ndim, kind.layout)


@lower_cast(types.NestedArray, types.Array)
def _field_as_array(context: Any, builder: Any, field: Any, array: Any, value: Any) -> Any:
    return value  # They are the same structure.
