"""A graph as the steps that make it, so that a warm start neither reads it nor loads OpenVINO."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import numpy as np

from bonecast.jit.files import CheckedFiles
from bonecast.jit.stamp import module_stamp

if TYPE_CHECKING:
    import openvino as ov

_Result = TypeVar("_Result")
Shape = tuple[int, ...]


class Origin(NamedTuple):
    """All that decides a graph."""

    steps: str
    """How it is made, in words. What is stored for it replaces what the same steps gave before."""
    digest: bytes
    """Of the weights, and of the code of those steps."""


class Graph:
    """It is made only when `model` is first needed. Without an `origin`, nothing is stored."""

    def __init__(self, make: Callable[[], "ov.Model"], origin: Origin | None = None) -> None:
        self._make, self._origin = make, origin

    @cached_property
    def model(self) -> "ov.Model":
        return self._make()

    def edited(self, edit: Callable[..., object], *arguments: object) -> "Graph":
        """A copy, after `edit(model, *arguments)`. Each argument's `repr` must say all of it."""

        def make() -> "ov.Model":
            edit(model := self.model.clone(), *arguments)
            return model

        origin = self._origin and Origin(
            f"{self._origin.steps}, {edit.__name__}{arguments}",
            self._origin.digest + module_stamp(edit.__module__),
        )
        return Graph(make, origin)

    def stored(self, derive: Callable[["ov.Model"], _Result], variant: object = None) -> _Result:
        """`derive(model)`, from beside the compiled code if this code has worked it out before.

        `variant` is whatever else the result depends on.
        """
        if not self._origin:
            return derive(self.model)
        key = self._origin.steps, variant, np.__version__, self._origin.digest
        files = CheckedFiles(derive)
        result: _Result | None = files.load(key)
        if result is None:
            files.save(key, result := derive(self.model))
        return result

    @property
    def name(self) -> str:
        return self._outline[0]

    @property
    def input_shapes(self) -> list[Shape]:
        """A side that is not fixed is -1."""
        return self._outline[1]

    @property
    def output_shapes(self) -> list[Shape]:
        return self._outline[2]

    @cached_property
    def _outline(self) -> tuple[str, list[Shape], list[Shape]]:
        return self.stored(_outline)


def shape_of(port: Any) -> Shape:
    sides = port.partial_shape if port.partial_shape.rank.is_static else ()
    return tuple(side.get_length() if side.is_static else -1 for side in sides)


def _outline(model: "ov.Model") -> tuple[str, list[Shape], list[Shape]]:
    return (
        model.get_friendly_name(),
        [*map(shape_of, model.inputs)],
        [*map(shape_of, model.outputs)],
    )
