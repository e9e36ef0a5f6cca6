"""A graph, ready to run on the int16 kernels."""

from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from bonecast.geometry.arrays import Floats
from bonecast.geometry.products import aligned_zeros
from bonecast.models.backends.int16 import kernels
from bonecast.models.backends.int16.layers import read_layers
from bonecast.models.backends.int16.output_ops import Outputs
from bonecast.models.backends.int16.plan import ONE, Int16Plan
from bonecast.models.backends.int16.pruning import drop_unread_channels
from bonecast.models.backends.per_thread import PerThread

if TYPE_CHECKING:
    import openvino as ov


class Int16Network:
    """Raises `Unsupported` for a graph that it cannot run. Threads run it side by side."""

    def __init__(self, graph: "ov.Model") -> None:
        layers, self._output_ops = read_layers(graph)
        drop_unread_channels(layers)
        plan = Int16Plan(layers)
        self._constants, self._length = plan.constants, plan.memory_length
        self._output_tensors = plan.outputs
        self._shape = tuple(graph.input().shape)
        for layer in self._output_tensors:  # Unlink the other layers, which frees their weights.
            layer.source = layer.residual = None
        self._local = PerThread()

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        steps, *pools = self._constants
        self._constants = steps, *map(_aligned, pools)

    def __call__(self, rgb: NDArray[Any]) -> list[Floats]:
        if rgb.shape != self._shape:
            raise ValueError(f"Expected a picture of {self._shape}, not {rgb.shape}.")
        local = self._local
        if not hasattr(local, "memories"):
            local.memories, views = self._new_memory()
            local.outputs = Outputs(self._output_ops, views, local.memories[0])
        rows = np.ascontiguousarray(rgb).reshape(self._shape[1], -1)
        steps, tables, floats, int16s = self._constants
        kernels.run(steps, tables, floats, int16s, rows, *local.memories)
        outputs: list[Floats] = local.outputs()
        return outputs

    def _new_memory(self) -> tuple[tuple[Floats, NDArray[Any]], dict[Any, Floats]]:
        memory, views = aligned_zeros(self._length, np.float32), {}
        memory[ONE] = 1
        for layer, tensor in self._output_tensors.items():
            (top, left), (channels, rows, columns) = tensor.layout.before, layer.shape
            shape = (1, *tensor.layout.padded, tensor.layout.pixel_step)
            padded = memory[tensor.start :][: np.prod(shape)].reshape(shape)
            inside = padded[:, top : top + rows, left : left + columns, :channels]
            views[layer] = inside.transpose(0, 3, 1, 2)
        return (memory, memory.view(np.int16)), views


def _aligned(pool: NDArray[Any]) -> NDArray[Any]:
    """The cache gives arrays that are aligned already, but another pickle may not."""
    if pool.ctypes.data % 64:
        pool, values = aligned_zeros(len(pool), pool.dtype.type), pool
        pool[:] = values
    return pool


def example_arguments() -> list[NDArray[Any]]:
    """Empty arrays of the types that `kernels.run` is given."""
    constants = [np.zeros(0, kind) for kind in (kernels.STEP, np.int32, np.float32, np.int16)]
    return [*constants, np.zeros((0, 0), np.uint8), np.zeros(0, np.float32), np.zeros(0, np.int16)]
