"""The few small operations between a network's last layers and its outputs."""

import math
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from bonecast.geometry.arrays import Floats
from bonecast.jit import compiled

if TYPE_CHECKING:
    import openvino as ov


@dataclass(frozen=True, eq=False)
class OutputOp:
    operation: Callable[..., Floats]
    operands: list[Any]
    """Each is a constant, a layer or another output operation."""


class Outputs:
    """Computes a network's outputs from one thread's `memory`. `views` are the layers' results.

    An operation that several outputs share runs once in each call. One that only gives another view
    of the memory, such as a reshape, runs just here.
    """

    def __init__(self, outputs: list[Any], views: Mapping[Any, Floats], memory: Floats) -> None:
        self._values = list(views.values())
        self._places: dict[Hashable, int] = {layer: place for place, layer in enumerate(views)}
        self._steps: list[tuple[int, Callable[..., Floats], list[int]]] = []
        self._outputs = [self._place(output, memory) for output in outputs]

    def __call__(self) -> list[Floats]:
        values = self._values
        for place, operation, operands in self._steps:
            values[place] = operation(*map(values.__getitem__, operands))
        return [values[place] for place in self._outputs]

    def _place(self, source: Any, memory: Floats) -> int:
        if isinstance(source, np.ndarray):
            self._values.append(source)
            return len(self._values) - 1
        if source not in self._places:
            operands = [self._place(operand, memory) for operand in source.operands]
            value = source.operation(*(self._values[operand] for operand in operands))
            self._places[source] = self._place(np.asarray(value), memory)
            if not np.may_share_memory(value, memory):
                self._steps.append((self._places[source], source.operation, operands))
        return self._places[source]


def operation_of(node: "ov.Node") -> Callable[..., Floats] | None:
    """The NumPy function for this node, or None if there is none."""
    settings, shape = node.get_attributes(), tuple(node.get_output_shape(0))
    operations: dict[str, Callable[..., Floats]] = {
        "Add": np.add,
        "Multiply": np.multiply,
        "Transpose": np.transpose,
        "Reshape": lambda x, _: x.reshape(shape),
        "Unsqueeze": lambda x, _: x.reshape(shape),
        "Sigmoid": _sigmoid,
        "ReduceSum": lambda x, axes: x.sum(tuple(axes.flat)).reshape(shape),
        "ReduceMean": lambda x, axes: x.mean(tuple(axes.flat)).reshape(shape),
    }
    if settings.get("axis") in (-1, len(shape) - 1):
        operations["Softmax"] = _softmax_of_rows
    if "axis" in settings:
        axis = settings["axis"]
        operations["Concat"] = lambda *parts: np.concatenate(parts, axis)
    if settings.get("batch_dims") == 0:
        operations["Gather"] = lambda x, places, axis: x.take(places, axis.item())
    if settings.get("destination_type") == "f32":
        operations["Convert"] = lambda x: x.astype(np.float32)
    if settings.get("transpose_b") and not settings["transpose_a"] and len(shape) == 2:
        # `@` would wake BLAS's threads, and round differently on each processor.
        operations["MatMul"] = lambda a, b: (a[:, None] * b).sum(2)
    return operations.get(node.get_type_name())


def _sigmoid(logits: Floats) -> Floats:
    if logits.size == 1:  # NumPy's overhead is large for one number.
        return np.array(0.5 + 0.5 * math.tanh(0.5 * logits.item()), np.float32, ndmin=logits.ndim)
    return 0.5 + 0.5 * np.tanh(0.5 * logits)


def _softmax_of_rows(logits: Floats) -> Floats:
    """A stored plan refers to this by name. With a lambda, it would hold a copy of `_softmax`."""
    return _softmax(logits.ravel(), logits.shape[-1]).reshape(logits.shape)


@compiled
def _softmax(logits: Floats, width: int) -> Floats:
    """The softmax of each run of `width` numbers."""
    chances = np.empty_like(logits)
    for first in range(0, len(logits), width):
        top, total = logits[first], 0.0
        for at in range(first, first + width):
            top = max(top, logits[at])
        for at in range(first, first + width):
            chances[at] = math.exp(logits[at] - top)
            total += chances[at]
        for at in range(first, first + width):
            chances[at] /= total
    return chances
