"""Google's full hand network, as layers to start from and as a source of labels."""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import torch
from torch import Tensor

from bonecast.config import Config
from bonecast.geometry.arrays import Bytes, Floats
from bonecast.models.backends.int16.layers import read_layers
from bonecast.models.backends.torch_runtime import with_constants_folded
from bonecast.models.graph import read_graph, taking_rgb_bytes
from bonecast.models.runtime import compile_network
from bonecast.training.hands.layers import Convolution
from bonecast.vision.hands.landmarks import HandManifest

if TYPE_CHECKING:
    import openvino as ov

TEACHER, SIDE_PX = "mediapipe-hand-full", 224
STAGES = (40, 28), (112, 14), (192, 7)
"""The channels and the side of the last features at each of three sizes."""


class Labels(NamedTuple):
    outputs: Floats
    """The 128 numbers of the network's outputs, in their order, with logits for probabilities."""
    stages: list[Floats]
    """The features at `STAGES`, with their channels last."""


class Teacher:
    def __init__(self) -> None:
        manifest = HandManifest.load(TEACHER)
        graph = read_graph(manifest, manifest.outputs.names)
        self._graph = taking_rgb_bytes(graph, manifest.input, manifest.input.size_px)
        self._network = compile_network(self._graph.edited(_show_more), Config())

    def label(self, rgb: Bytes) -> Labels:
        results = self._network(rgb[None])
        outputs, stages = results[: -len(STAGES)], results[-len(STAGES) :]
        features = [stage[0].transpose(1, 2, 0).copy() for stage in stages]
        return Labels(np.concatenate(outputs, 1)[0], features)

    def convolutions(self) -> list[Convolution]:
        """In order. The first takes RGB from 0 to 1."""
        return [
            Convolution(
                torch.tensor(layer.weights, dtype=torch.float32),
                torch.tensor(layer.bias, dtype=torch.float32),
                layer.strides[0],
                layer.before[0],
                layer.slope is not None,
            )
            for layer in read_layers(self._graph.model)[0][1:]
        ]

    def head(self) -> tuple[Tensor, Tensor]:
        """The weights and the bias that give `Labels.outputs` from the last layer's mean."""
        sums = [_sum_before(result) for result in with_constants_folded(self._graph.model).results]
        weights = [_constant(each.input_value(0).get_node()) for each in sums]
        return torch.cat(weights), torch.cat([_constant(each).flatten() for each in sums])


def _sum_before(result: "ov.Node") -> "ov.Node":
    node = result.input_value(0).get_node()
    return node if node.get_type_name() == "Add" else _sum_before(node)


def _constant(node: "ov.Node") -> Tensor:
    return torch.tensor(node.input_value(1).get_node().get_data(), dtype=torch.float32)


def _show_more(model: "ov.Model") -> None:
    """Give logits, and the features at `STAGES`."""
    for result in model.results:
        result.input(0).replace_source_output(_sum_before(result).output(0))
    sums = [node.output(0) for node in model.get_ordered_ops() if node.get_type_name() == "Add"]
    by_shape = {tuple(each.shape): each for each in sums}
    model.add_outputs([by_shape[1, channels, side, side] for channels, side in STAGES])
    model.validate_nodes_and_infer_types()
