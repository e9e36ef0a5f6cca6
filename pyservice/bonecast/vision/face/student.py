"""A perceptron that was distilled from Google's blendshape network, for a 150th of its work."""

from pathlib import Path

import numpy as np

from bonecast.geometry.arrays import Floats, Ints
from bonecast.models.manifest import BUILTIN
from bonecast.vision.logits import sigmoid

WEIGHTS = BUILTIN / "bonecast-blendshapes.npz"
RIGHT_EYE_CORNER, LEFT_EYE_CORNER = 33, 263


def levelled(points_px: Floats, taken: Ints) -> Floats:
    """x and y of the `taken` landmarks, centred, scaled and turned so that the eyes are level."""
    places = points_px[..., 0] + 1j * points_px[..., 1]
    across = places[..., LEFT_EYE_CORNER, None] - places[..., RIGHT_EYE_CORNER, None]
    places = places[..., taken] * across.conj()
    places -= places.mean(-1, keepdims=True)
    places /= np.abs(places).mean(-1, keepdims=True) + 1e-12
    return places.astype(np.complex64, order="C").view(np.float32)


class BlendshapeStudent:
    def __init__(self, path: Path = WEIGHTS) -> None:
        with np.load(path) as stored:
            self._taken, self._mean = stored["landmarks"], stored["mean"]
            arrays = [stored[name].astype(np.float32) for name in stored.files if "arr" in name]
        self._layers = list(zip(arrays[::2], arrays[1::2], strict=True))

    def __call__(self, points_px: Floats) -> Floats:
        """The teacher's scores, without its first, for the whole mesh."""
        values = levelled(points_px, self._taken) - self._mean
        for index, (weights, biases) in enumerate(self._layers):
            inputs = values * sigmoid(values) if index else values
            # `@` would wake BLAS's threads.
            values = np.einsum("ij,j->i", weights, inputs) + biases
        return np.asarray(sigmoid(values))
