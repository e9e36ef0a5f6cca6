"""Reads a network that gives a heatmap, two rows of scores or two coordinates for each keypoint."""

import numpy as np

from bonecast.errors import BonecastError
from bonecast.geometry.arrays import Floats, Ints
from bonecast.models.graph import taking_rgb_bytes
from bonecast.models.recipe import Graph
from bonecast.skeleton.keypoints import channels
from bonecast.vision.decoders import DECODERS, locate_each
from bonecast.vision.logits import sigmoid
from bonecast.vision.pose2d.manifest import RefinerManifest
from bonecast.vision.pose2d.reading import Reading, RunNetwork

# After a softmax, confidence is the chance of lying within this share of the map's height.
_NEAR_SHARE = 1 / 16
# How far, as a share of its sides, a crop is moved to see whether the keypoints stay on the body.
_PROBE_SHARE = 0.08


class HeatmapReader:
    def __init__(self, manifest: RefinerManifest, graph: Graph) -> None:
        self.graph = taking_rgb_bytes(graph, manifest.input, manifest.input.size_px)
        self._manifest, self._channels = manifest, channels(manifest.keypoints)
        shape, count = self.graph.output_shapes[0], len(manifest.keypoints)
        if len(shape) != 4 or shape[0] != 1 or count not in (shape[1], shape[3]):
            raise BonecastError(
                f"{manifest.path}: expected heatmaps (1, {count}, rows, columns) or "
                f"(1, rows, columns, {count}), one for each keypoint, but got {shape}."
            )
        self._channels_last = shape[3] == count and (
            shape[1] != count or manifest.input.layout == "NHWC"
        )
        cells = np.array(shape[2:0:-1] if self._channels_last else shape[:1:-1])
        size_px = np.array(manifest.input.size_px)
        if manifest.align_corners:
            self._stride_px, self._first_px = (size_px - 1) / (cells - 1), np.zeros(2)
        else:
            self._stride_px, first_px = size_px / cells, manifest.first_cell_px
            self._first_px = (self._stride_px - 1) / 2 if first_px is None else np.full(2, first_px)

    def read(self, run: RunNetwork) -> Reading:
        manifest, (maps,) = self._manifest, run(None)[0]
        maps = np.moveaxis(maps, 2, 0) if self._channels_last else maps
        maps = np.ascontiguousarray(_activated(maps, manifest.activation), np.float32)
        peaks = locate_each(maps, DECODERS.index(manifest.decoder), manifest.blur_cells)
        heights = _mass_near(maps, peaks) if manifest.activation == "softmax" else peaks[:, 2]
        return _reading(peaks[:, :2] * self._stride_px + self._first_px, heights, self._channels)


class SimccReader:
    """For RTMPose and RTMW, which score each place along x and along y apart."""

    def __init__(self, manifest: RefinerManifest, graph: Graph) -> None:
        self.graph = taking_rgb_bytes(graph, manifest.input, manifest.input.size_px)
        self._manifest, self._channels = manifest, channels(manifest.keypoints)
        shapes, count = self.graph.output_shapes, len(manifest.keypoints)
        width_px, height_px = manifest.input.size_px
        # Both axes have the same number of places to a pixel, which tells x from y.
        if any(len(shape) != 3 or shape[:2] != (1, count) for shape in shapes) or (
            shapes[0][2] * height_px != shapes[1][2] * width_px
        ):
            raise BonecastError(
                f"{manifest.path}: expected x (1, {count}, n * {width_px}) and "
                f"y (1, {count}, n * {height_px}), but got {shapes[0]} and {shapes[1]}."
            )
        self._place_px = width_px / shapes[0][2]

    def read(self, run: RunNetwork) -> Reading:
        scores = [_activated(axis[0], self._manifest.activation) for axis in run(None)]
        points_px = np.stack([axis.argmax(1) for axis in scores], 1) * self._place_px
        return _reading(points_px, (scores[0].max(1) + scores[1].max(1)) / 2, self._channels)


class CoordinateReader:
    def __init__(self, manifest: RefinerManifest, graph: Graph) -> None:
        self.graph = taking_rgb_bytes(graph, manifest.input, manifest.input.size_px)
        self._manifest, self._channels = manifest, channels(manifest.keypoints)
        self._size_px = np.array(manifest.input.size_px)
        shape, count = self.graph.output_shapes[0], len(manifest.keypoints)
        if shape not in [(1, count, 2), (1, count, 3), (1, 2 * count), (1, 3 * count)]:
            raise BonecastError(
                f"{manifest.path}: expected coordinates (1, {count}, 2) or (1, {count}, 3), flat "
                f"or not, but got {shape}."
            )

    def read(self, run: RunNetwork) -> Reading:
        points_px, rest = self._points(run(None))
        if rest.size:
            confidences = _activated(rest[:, 0], self._manifest.activation)
            return _reading(points_px, confidences, self._channels)
        # This network gives no confidences, and finds a body in any crop. But when the crop moves,
        # a real keypoint stays where it is in the picture, and an invented one moves along.
        move_px = _PROBE_SHARE * self._size_px
        again_px = self._points(run(move_px))[0] + move_px
        drift = np.linalg.norm(again_px - points_px, axis=1) / np.linalg.norm(move_px)
        return _reading((points_px + again_px) / 2, 1 - drift, self._channels)

    def _points(self, outputs: list[Floats]) -> tuple[Floats, Floats]:
        table = outputs[0].reshape(len(self._manifest.keypoints), -1).astype(np.float64)
        if not (edges := self._manifest.coordinate_range):
            return table[:, :2], table[:, 2:]
        return (table[:, :2] - edges[0]) / (edges[1] - edges[0]) * self._size_px - 0.5, table[:, 2:]


def _activated(values: Floats, activation: str) -> Floats:
    if activation == "sigmoid":
        return sigmoid(values)
    if activation == "softmax":
        powers = np.exp(values - values.max((1, 2), keepdims=True))
        return powers / powers.sum((1, 2), keepdims=True)
    return values


def _mass_near(maps: Floats, peaks: Floats) -> Floats:
    _, rows, columns = maps.shape
    reach = max(_NEAR_SHARE * rows, 1)
    down = np.abs(np.arange(rows) - peaks[:, 1:2]) <= reach
    across = np.abs(np.arange(columns) - peaks[:, :1]) <= reach
    return (maps * (down[:, :, None] & across[:, None])).sum((1, 2))


def _reading(points_px: Floats, heights: Floats, wanted: Ints) -> Reading:
    """A keypoint that the network lacks, or gives NaN for, is unseen and at the others' mean."""
    known = (wanted >= 0) & np.isfinite(points_px.sum(1) + heights)[wanted]
    confidences = np.where(known, heights[wanted].clip(0, 1), 0).astype(np.float64)
    middle_px = points_px[wanted[known]].sum(0) / max(known.sum(), 1)
    return Reading(np.where(known[:, None], points_px[wanted], middle_px), confidences, confidences)
