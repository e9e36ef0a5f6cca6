"""A perceptron that was distilled from Google's blendshape network, for a 150th of its work."""

import hashlib
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from bonecast.config import Config
from bonecast.geometry.arrays import Floats, Ints
from bonecast.jit import compiled
from bonecast.jit.stamp import module_stamp
from bonecast.models.manifest import BUILTIN
from bonecast.models.recipe import Graph, Origin
from bonecast.models.runtime import compile_network

if TYPE_CHECKING:
    import openvino as ov

WEIGHTS = BUILTIN / "bonecast-blendshapes.npz"
RIGHT_EYE_CORNER, LEFT_EYE_CORNER = 33, 263


@compiled
def levelled(meshes_px: Floats, taken: Ints) -> Floats:
    """x and y of each mesh's `taken` landmarks, centred, scaled and turned to level the eyes."""
    features = np.empty((len(meshes_px), 2 * len(taken)), np.float32)
    for mesh in range(len(meshes_px)):
        at, middle, size = meshes_px[mesh], 0j, 1e-12
        for point in taken:
            middle += complex(at[point, 0], at[point, 1]) * (1 / len(taken))
        left, right = at[LEFT_EYE_CORNER], at[RIGHT_EYE_CORNER]
        turn = complex(left[0] - right[0], right[1] - left[1])
        for point in taken:
            size += abs((complex(at[point, 0], at[point, 1]) - middle) * turn) / len(taken)
        for index, point in enumerate(taken):
            place = (complex(at[point, 0], at[point, 1]) - middle) * turn * (1 / size)
            features[mesh, 2 * index], features[mesh, 2 * index + 1] = place.real, place.imag
    return features


class BlendshapeStudent:
    def __init__(self, config: Config, path: Path = WEIGHTS) -> None:
        with np.load(path) as stored:
            self._taken = stored["landmarks"]
        digest = hashlib.sha256(path.read_bytes()).digest() + module_stamp(__name__)
        graph = Graph(partial(_perceptron, path), Origin(path.stem, digest))
        self._network = compile_network(graph, config)

    def __call__(self, points_px: Floats) -> Floats:
        """The teacher's scores, without its first, for the whole mesh."""
        return self._network(levelled(points_px[None], self._taken))[0][0].copy()


def _perceptron(path: Path) -> "ov.Model":
    import openvino.opset13 as ops
    from openvino import Model

    with np.load(path) as stored:
        mean = stored["mean"]
        arrays = [stored[name].astype(np.float32) for name in stored.files if "arr" in name]
    features = ops.parameter([1, len(mean)], np.float32)
    values = ops.add(features, -mean)
    for index, (weights, biases) in enumerate(zip(arrays[::2], arrays[1::2], strict=True)):
        values = ops.multiply(values, ops.sigmoid(values)) if index else values
        values = ops.add(ops.matmul(values, weights, False, True), biases)
    return Model([ops.sigmoid(values)], [features], path.stem)
