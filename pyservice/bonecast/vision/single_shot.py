"""A single-shot detector with anchors and keypoints, as Google's for faces and palms are."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import cv2
import numpy as np
from pydantic import Field, PositiveInt

from bonecast.config import Config
from bonecast.geometry.arrays import Bytes, Floats
from bonecast.geometry.picture import Picture, crop_transform, transform_points
from bonecast.models.graph import expect_shapes, read_graph, taking_rgb_bytes
from bonecast.models.manifest import Manifest, PictureInput
from bonecast.models.runtime import compile_network
from bonecast.vision.logits import sigmoid

_SAME_BOX_OVERLAP = 0.3


class SingleShotManifest(Manifest):
    input: PictureInput
    boxes: str
    """The output (1, anchors, numbers): the centre from its anchor, the size, then keypoints."""
    scores: str
    """The output (1, anchors, 1), as logits."""
    anchors: list[tuple[PositiveInt, PositiveInt]]
    """The stride of each grid, and its anchors in a cell."""
    least_score: float = Field(0.25, gt=0, lt=1)


class Box(NamedTuple):
    centre_px: Floats
    side_px: float
    keypoints_px: Floats
    score: float


class SingleShotDetector:
    def __init__(self, manifest: SingleShotManifest, keypoints: int, config: Config) -> None:
        self._least_score, self._pairs = manifest.least_score, 2 + keypoints
        self.size_px = width, height = manifest.input.size_px
        self._anchors_px = np.vstack(
            [
                np.repeat((np.mgrid[: width // s, : height // s].T.reshape(-1, 2) + 0.5) * s, n, 0)
                for s, n in manifest.anchors
            ]
        )
        graph = read_graph(manifest, [manifest.boxes, manifest.scores])
        graph = taking_rgb_bytes(graph, manifest.input, self.size_px)
        count = len(self._anchors_px)
        shapes = [(1, height, width, 3), (1, count, 2 * self._pairs), (1, count, 1)]
        expect_shapes(manifest, graph, shapes)
        self._network = compile_network(graph, config)

    def find(self, picture: Picture, centre_px: Floats, scale: float) -> list[Box]:
        """The surest come first. `scale` is the picture's pixels for each of the network's."""
        return self.prepare(picture, centre_px, scale)()

    def prepare(self, picture: Picture, centre_px: Floats, scale: float) -> Callable[[], list[Box]]:
        """Cut the input now. The function that it returns does the rest of `find`."""
        picture_from_input = crop_transform(centre_px, scale, 0, self.size_px)
        rgb = picture.crop_rgb(picture_from_input, self.size_px)
        return partial(self._find, rgb, picture_from_input, scale)

    def _find(self, rgb: Bytes, picture_from_input: Floats, scale: float) -> list[Box]:
        boxes, logits = self._network(rgb[None])
        scores = sigmoid(logits[0, :, 0])
        (likely,) = np.nonzero(scores >= self._least_score)
        pairs = boxes[0, likely].reshape(-1, self._pairs, 2)
        points_px = transform_points(
            picture_from_input, pairs + self._anchors_px[likely, None] - 0.5
        )
        sizes_px = pairs[:, 1] * scale
        corners_px = np.c_[points_px[:, 0] - sizes_px / 2, sizes_px]
        kept = cv2.dnn.NMSBoxes(corners_px.tolist(), scores[likely].tolist(), 0, _SAME_BOX_OVERLAP)
        return [
            Box(points_px[i, 0], sizes_px[i].mean(), points_px[i, 2:], scores[likely[i]].item())
            for i in kept
        ]
