"""A graph, ready to run on the kernels."""

from typing import TYPE_CHECKING, Any

from numpy.typing import NDArray

from bonecast.geometry.arrays import Floats
from bonecast.models.backends.dense import kernels
from bonecast.models.backends.per_thread import PerThread

if TYPE_CHECKING:
    import openvino as ov


class DenseNetwork:
    """Raises `Unsupported` for a graph that it cannot run. Threads run it side by side."""

    def __init__(self, graph: "ov.Model") -> None:
        from bonecast.models.backends.dense.plan import DensePlan  # It imports OpenVINO.

        plan = DensePlan(graph)
        self._constants, self._memory = plan.constants, plan.memory
        self._ends = plan.input, *plan.outputs
        self._local = PerThread()

    def __call__(self, row: NDArray[Any]) -> list[Floats]:
        local = self._local
        if not hasattr(local, "memory"):
            local.memory = self._memory.copy()
            local.input, *local.outputs = (
                local.memory[places.flat[0] :][: places.size].reshape(places.shape)
                for places in self._ends
            )
        local.input[...] = row
        kernels.run(*self._constants, local.memory)
        return list(local.outputs)
