"""Runs a graph on the runtime that the config chooses."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from numpy.typing import NDArray

from bonecast.config import Config
from bonecast.errors import BonecastError
from bonecast.geometry.arrays import Floats
from bonecast.jit.parallel import compile_ahead
from bonecast.models.backends.dense.network import DenseNetwork
from bonecast.models.backends.int16 import kernels
from bonecast.models.backends.int16.network import Int16Network, example_arguments
from bonecast.models.backends.int16.simd import instruction_set
from bonecast.models.backends.unsupported import Unsupported
from bonecast.models.graph import core
from bonecast.models.recipe import Graph

if TYPE_CHECKING:
    import openvino as ov

Network = Callable[..., list[Floats]]
"""Takes an array for each input. Any thread may call it; the outputs last until its next call."""


@dataclass(frozen=True, slots=True)
class BackendChoice:
    """What runs one network."""

    network: str
    backend: str
    reason: str | None = None
    """Why Bonecast's own kernels do not run it; None if they do."""

    def __str__(self) -> str:
        because = f", not on the fast kernels, because {self.reason}" if self.reason else ""
        return f"{self.network} runs on {self.backend}{because}."


_choices: ContextVar[list[BackendChoice]] = ContextVar("choices")
# Two threads deadlock if they are the first to ask OpenVINO for a NumPy array at the same moment.
_first_arrays = threading.Lock()


@contextmanager
def recording_backends() -> Iterator[list[BackendChoice]]:
    """Collects the distinct choices for the networks that this thread compiles meanwhile."""
    token = _choices.set([])
    try:
        yield _choices.get()
    finally:
        _choices.reset(token)


def compile_network(
    graph: "Graph | ov.Model", config: Config, *, may_halve: bool = False, may_split: bool = False
) -> Network:
    """Where OpenVINO runs it, `may_halve` allows 16-bit floats, and `may_split` a second thread."""
    graph = graph if isinstance(graph, Graph) else Graph(graph.clone)
    if config.runtime == "torch":
        _record(graph, f"torch ({config.device})", 'the config has runtime = "torch"')
        return _on_torch(graph.model, config.device)
    if config.device != "cpu":
        raise BonecastError(f'device = "{config.device}" needs runtime = "torch".')
    if not (reason := _why_no_kernels(config)):
        if not isinstance(planned := graph.stored(_planned, instruction_set()), Unsupported):
            kind = "int16" if isinstance(planned, Int16Network) else "dense"
            _record(graph, f"the fast {kind} kernels")
            return planned
        reason = f"they do not support {planned}"
    precision = _openvino_precision(graph, config) if may_halve else "f32"
    # In 32 bits a second thread saves a third of the wait; in 16 it gains little and spins.
    threads = (config.threads or (2 if precision == "f32" else 1)) if may_split else 1
    _record(graph, f"OpenVINO in {precision}", reason)
    return _OpenVinoNetwork(graph.model, precision, threads)


def compile_kernels_ahead(config: Config) -> None:
    """Nothing can stand in for the int16 kernels, so a first run begins with them."""
    if config.runtime != "torch" and not _why_no_kernels(config):
        compile_ahead(kernels.run, *example_arguments())


def _why_no_kernels(config: Config) -> str | None:
    if config.precision != "auto":
        return f'the config has precision = "{config.precision}"'
    return None if instruction_set() else "this processor has neither AVX2 nor NEON"


def _record(graph: Graph, backend: str, reason: str | None = None) -> None:
    choice = BackendChoice(graph.name, backend, reason)
    if choice not in (choices := _choices.get([])):
        choices.append(choice)


def _planned(graph: "ov.Model") -> Int16Network | DenseNetwork | Unsupported:
    takes_picture = any(port.element_type.get_type_name() == "u8" for port in graph.inputs)
    try:
        return Int16Network(graph) if takes_picture else DenseNetwork(graph)
    except Unsupported as part:
        return part


def _on_torch(graph: "ov.Model", device: str) -> Network:
    try:
        from bonecast.models.backends.torch_runtime import TorchNetwork
    except ModuleNotFoundError:
        raise BonecastError('runtime = "torch" needs PyTorch; run: pip install torch') from None
    return TorchNetwork(graph, device)


def _openvino_precision(graph: Graph, config: Config) -> str:
    """For "auto", the 16-bit type that this CPU computes in directly, if every output is a map.

    f16 keeps a heatmap's peaks in place, but it moved BlazePose's regressed points by 0.7 pixels
    and its 3D points by 60 mm.
    """
    if config.precision != "auto":
        return config.precision
    if any(len(shape) != 4 for shape in graph.output_shapes):
        return "f32"
    able = core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")
    return "bf16" if "BF16" in able else "f16" if "FP16" in able else "f32"


class _OpenVinoNetwork:
    def __init__(self, graph: "ov.Model", precision: str, threads: int) -> None:
        settings: dict[str, object] = {
            "INFERENCE_NUM_THREADS": threads,
            "NUM_STREAMS": 1,
            "ENABLE_HYPER_THREADING": True,
            "INFERENCE_PRECISION_HINT": precision,
            "ENABLE_CPU_PINNING": False,
        }
        if instruction_set() == "NEON":
            # OpenVINO's int8 kernels for Arm can halve the peaks of a quantised network's heatmaps.
            settings["LP_TRANSFORMS_MODE"] = False
        self._compiled = core().compile_model(graph, "CPU", settings)
        self._local = threading.local()

    def __call__(self, *inputs: NDArray[Any]) -> list[Floats]:
        local = self._local
        if not hasattr(local, "request"):
            local.request = self._compiled.create_infer_request()
            with _first_arrays:
                local.inputs = [tensor.data for tensor in local.request.input_tensors]
        for buffer, values in zip(local.inputs, inputs, strict=True):
            buffer[...] = values
        return list(local.request.infer(share_outputs=True).to_tuple())
