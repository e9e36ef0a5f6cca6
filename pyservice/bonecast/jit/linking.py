"""Optimises a function together with all its subroutines, once.

numba optimises each subroutine and makes machine code of it, then does both again inside each of
its callers, up to the function that Python calls. Only that last copy ever runs.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from typing import Any

from llvmlite import binding as llvm
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.core.environment import lookup_environment

# numba gives each function a global with this prefix, through which it reaches Python's objects.
_ENVIRONMENT = "_ZN08NumbaEnv"


class LinkingCompiler(Compiler):
    """A `pipeline_class` for `numba.njit`."""

    def compile_extra(self, function: Any) -> Any:
        kind = _Subroutine if self.state.flags.no_cpython_wrapper else _Whole
        self.state.library = kind(self.state.targetctx.codegen(), function.__qualname__)
        self.state.library.enable_object_caching()
        with _not_collecting():
            return super().compile_extra(function)


@contextmanager
def _not_collecting() -> Iterator[None]:
    """The compiler keeps nearly all that it makes, so looking for garbage only slows it."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_collecting:
            gc.enable()


class _Library(JITCodeLibrary):
    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def _link_callees(self, module: Any) -> None:
        """Each once, however many call it. numba would copy it into every caller on the way up."""
        finished: dict[Any, None] = {}

        def visit(library: Any) -> None:
            for callee in library._linking_libraries if isinstance(library, _Subroutine) else ():
                if callee not in finished:
                    visit(callee)
            finished[library] = None

        for callee in self._linking_libraries:
            visit(callee)
        for callee in reversed(finished):  # LLVM takes only what is already called.
            is_ours = isinstance(callee, _Subroutine)
            module.link_in(
                callee._final_module if is_ours else callee._get_module_for_linking(), True
            )


class _Subroutine(_Library):
    """Stays LLVM's IR, which its callers link in."""

    codegen: Any = SimpleNamespace(set_env=lambda *_: None)  # `_Whole` does that.

    def finalize(self) -> None:
        for function in self._final_module.functions:
            if not function.is_declaration and function.linkage == llvm.Linkage.external:
                function.linkage = llvm.Linkage.linkonce_odr
        self._finalized = True

    def _get_module_for_linking(self) -> Any:
        """For a caller that numba links itself."""
        self._link_callees(module := self._final_module.clone())
        return module


class _Whole(_Library):
    """A function that Python calls, with all that it calls."""

    def finalize(self) -> None:
        self._link_callees(self._final_module)
        self._linking_libraries = []
        super().finalize()

    def _optimize_final_module(self) -> None:
        module = self._final_module
        for variable in self._environments():  # Most are unused, and this lets LLVM drop them.
            variable.linkage = llvm.Linkage.linkonce_any
        self._simplify()
        passes, builder = self._codegen._module_pass_manager()
        passes.run(module, builder)
        for variable in self._environments():
            variable.linkage = llvm.Linkage.common
        # A subroutine's name has a serial number, which another process may give to other code.
        for function in module.functions:
            if not function.is_declaration and function.linkage == llvm.Linkage.linkonce_odr:
                function.linkage = llvm.Linkage.internal

    def _simplify(self) -> None:
        """Inlines, and then removes the reference counts that would keep loops from vectorising."""
        tuning = llvm.create_pipeline_tuning_options(speed_level=1)
        tuning.loop_unrolling = tuning.loop_vectorization = False  # Each hinders the full round.
        builder = llvm.create_pass_builder(self._codegen._tm, tuning)
        passes = builder.getModulePassManager()
        passes.add_refprune_pass()
        passes.run(self._final_module, builder)

    def _finalize_specific(self) -> None:
        super()._finalize_specific()
        for variable in self._environments():
            if environment := lookup_environment(variable.name):
                self._codegen.set_env(variable.name, environment)  # type: ignore[attr-defined]

    def _environments(self) -> list[Any]:
        variables = self._final_module.global_variables
        return [variable for variable in variables if variable.name.startswith(_ENVIRONMENT)]
