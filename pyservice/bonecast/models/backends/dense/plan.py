"""Turns a graph into steps over one memory of floats.

A tensor is held as the offsets (`places`) of its elements in that memory. A reshape, slice or
gather is applied to the offsets while planning. The elements are copied only for a step whose
operand does not already lie in rows.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from bonecast.geometry.arrays import Floats, Ints
from bonecast.models.backends.dense import kernels
from bonecast.models.backends.unsupported import Unsupported

_ELEMENTWISE = {
    "Add": kernels.ADD,
    "Multiply": kernels.MULTIPLY,
    "Divide": kernels.DIVIDE,
    "Exp": kernels.EXP,
    "Sigmoid": kernels.SIGMOID,
    "Swish": kernels.SWISH,
}
# Concat rearranges all its inputs. The others rearrange their first, and the rest are arguments.
_REARRANGING = ("Concat", "Gather", "Reshape", "Slice", "Split", "VariadicSplit")
_MOST_WEIGHT = np.iinfo(np.int16).max


class DensePlan:
    def __init__(self, graph: ov.Model) -> None:
        inputs = [(port.element_type, len(port.partial_shape)) for port in graph.inputs]
        if graph.is_dynamic() or inputs != [(ov.Type.f32, 2)] or graph.input().shape[0] > 2:
            raise Unsupported("an input other than a picture, or one or two rows of floats")
        self._steps: list[tuple[Any, ...]] = []
        self._places: list[Ints] = []
        self._weights: list[Ints] = []
        self._memory: list[Floats] = []
        self._known: dict[ov.Output, NDArray[Any]] = {}
        self.input = self._stored(np.zeros(tuple(graph.input().shape)))
        self._zero = self._stored(np.zeros(1)).item()
        self._placed = {graph.input(): self.input}
        for node in graph.get_ordered_ops():
            if node.get_type_name() not in ("Parameter", "Result"):
                self._read(node)
        if not self._weights:
            raise Unsupported("a graph without a matrix product")
        results = (self._place(result.input_value(0)) for result in graph.get_results())
        self.outputs = [self._gathered(places) for places in results]
        self.memory = np.concatenate(self._memory, dtype=np.float32)
        self.constants = (
            np.array(self._steps, np.int64),
            np.concatenate(self._places).astype(np.uint32),
            np.concatenate(self._weights),
        )

    def _read(self, node: ov.Node) -> None:
        kind, sources = node.get_type_name(), node.input_values()
        if kind == "Constant":
            self._known[node.output(0)] = node.get_data().reshape(tuple(node.shape))
        elif kind == "ShapeOf":
            dtype = node.get_element_type().to_dtype()
            self._known[node.output(0)] = np.array(list(sources[0].shape), dtype)
        elif all(source in self._known for source in sources):
            results = _evaluated(node, [self._known[source] for source in sources])
            self._known.update(zip(node.outputs(), results, strict=True))
        elif kind in _REARRANGING:
            moved = len(sources) if kind == "Concat" else 1
            inputs = [self._place(source).astype(np.float32) for source in sources[:moved]]
            results = _evaluated(node, inputs + [self._constant(s) for s in sources[moved:]])
            for output, places in zip(node.outputs(), results, strict=True):
                self._placed[output] = places.astype(np.int64)
        else:
            self._placed[node.output(0)] = self._computed(node)

    def _computed(self, node: ov.Node) -> Ints:
        kind, sources, attributes = node.get_type_name(), node.input_values(), node.get_attributes()
        rank = len(node.output(0).shape)
        if kind in _ELEMENTWISE and (kind != "Swish" or len(sources) == 1):
            return self._step(_ELEMENTWISE[kind], [self._place(source) for source in sources])
        if kind == "MatMul" and not attributes["transpose_a"]:
            matrix = self._constant(sources[1])
            matrix = matrix if attributes["transpose_b"] else matrix.T
            return self._product(self._place(sources[0]), matrix)
        if (
            kind == "MVN"
            and (attributes["normalize_variance"], attributes.get("eps_mode")) == (1, "INSIDE_SQRT")
            and self._constant(sources[1]).ravel().tolist() in ([-1], [rank - 1])
        ):
            rows = self._place(sources[0])
            epsilon = self._stored(np.full(rows.shape[-1], attributes["eps"]))
            return self._step(kernels.NORMALISE, [rows, epsilon])
        raise Unsupported.operation(node)

    def _product(self, rows: Ints, matrix: Floats) -> Ints:
        if rows.ndim != 2 or matrix.ndim != 2 or len(rows) > 2:
            raise Unsupported("a matrix product of more than two rows")
        count, spare = len(matrix), -matrix.shape[1] % kernels.LANES
        matrix = np.pad(matrix, ((0, -count % kernels.STREAMS), (0, spare)))
        scales = np.maximum(np.abs(matrix).max(1), 1e-30) / _MOST_WEIGHT
        both = np.pad(rows[[0, -1]], ((0, 0), (0, spare)), constant_values=self._zero)
        first = self._operand(both.reshape(1, -1))[0], matrix.shape[1]
        sums, second = self._stored(np.zeros((2, len(matrix)))), sum(map(len, self._weights))
        self._weights.append(np.rint(matrix / scales[:, None]).astype(np.int16).ravel())
        self._steps.append((kernels.PRODUCT, sums.flat[0], *sums.shape, *first, second, 0))
        return self._step(
            kernels.MULTIPLY, [sums[: len(rows), :count], self._stored(scales[:count])]
        )

    def _step(self, kind: int, operands: Sequence[Ints]) -> Ints:
        operands = np.broadcast_arrays(*operands)
        shape = operands[0].shape
        width = shape[-1] if shape else 1
        if width < kernels.LANES and kind != kernels.NORMALISE:
            width = operands[0].size  # One long row is quicker than many short ones.
        read = [self._operand(places.reshape(-1, width)) for places in operands]
        result = self._stored(np.zeros(shape))
        self._steps.append((kind, result.flat[0], result.size // width, width, *read[0], *read[-1]))
        return result

    def _operand(self, rows: Ints) -> tuple[int, int]:
        """The start of these rows, and the step from one to the next."""
        if (np.diff(rows, axis=1) != 1).any() or np.diff(rows[:, 0], 2).any():
            rows = self._gathered(rows)
        return rows[0, 0], rows[min(len(rows) - 1, 1), 0] - rows[0, 0]

    def _gathered(self, places: Ints) -> Ints:
        result, first = self._stored(np.zeros(places.shape)), sum(map(len, self._places))
        self._places.append(places.ravel())
        self._steps.append((kernels.GATHER, result.flat[0], 1, result.size, first, 0, 0, 0))
        return result

    def _stored(self, values: Floats) -> Ints:
        start = sum(map(len, self._memory))
        self._memory.append(values.ravel())
        return np.arange(start, start + values.size).reshape(values.shape)

    def _place(self, source: ov.Output) -> Ints:
        if source.element_type != ov.Type.f32:
            raise Unsupported(f"arithmetic in {source.element_type.get_type_name()}")
        return self._placed[source] if source in self._placed else self._stored(self._known[source])

    def _constant(self, source: ov.Output) -> NDArray[Any]:
        if source not in self._known:
            raise Unsupported(f"the computed argument {source.get_node().get_friendly_name()!r}")
        return self._known[source]


def _evaluated(node: ov.Node, inputs: Sequence[NDArray[Any]]) -> list[NDArray[Any]]:
    given = [ov.Tensor(np.array(values, order="C")) for values in inputs]
    results = [ov.Tensor(output.element_type, output.shape) for output in node.outputs()]
    fits = [tensor.element_type for tensor in given] == [
        i.get_element_type() for i in node.inputs()
    ]
    if not fits or not node.evaluate(results, given):
        raise Unsupported.operation(node)
    return [result.data.copy() for result in results]
