"""Reads BlazePose, whose regressed points say where in its heatmaps to look."""

import numpy as np

from bonecast.errors import BonecastError
from bonecast.geometry.arrays import Floats
from bonecast.jit import compiled
from bonecast.models.graph import expect_shapes, taking_rgb_bytes
from bonecast.models.narrow import keep_channels, narrow
from bonecast.models.recipe import Graph
from bonecast.skeleton.keypoints import LAYOUTS, channels
from bonecast.vision.decoders import DECODERS, locate
from bonecast.vision.logits import sigmoid
from bonecast.vision.pose2d.manifest import RefinerManifest
from bonecast.vision.pose2d.reading import Reading, RunNetwork

_LAYOUT = LAYOUTS["blazepose"]
_CHANNELS = np.append(channels(_LAYOUT), [_LAYOUT.index("crop_centre"), _LAYOUT.index("crop_top")])
_SIDE_PX, _STRIDE_PX, _FIRST_CELL_PX = 256, 4.0, -0.5
# A peak is sought this near the regressed point, which is coarse but belongs to the right limb.
_SEARCH_CELLS = 7
# A keypoint is the regressed point below the first peak height, and the peak above the second.
_FAINT_PEAK, _CLEAR_PEAK = 0.08, 0.3
# The cells around a peak that a decoder reads.
_PATCH_CELLS = 4
# Hidden limbs still get useful guesses, so visibility lowers confidence only to this share.
_HIDDEN_SHARE = 0.25


class BlazePoseReader:
    def __init__(self, manifest: RefinerManifest, graph: Graph) -> None:
        count, cells = len(_LAYOUT), int(_SIDE_PX / _STRIDE_PX)
        shapes: list[tuple[int, ...]] = [(1, _SIDE_PX, _SIDE_PX, 3), (1, cells, cells, count)]
        shapes += [(1, 5 * count), (1, 1), (1, 3 * count)]
        expect_shapes(manifest, graph, shapes)
        width_px, height_px = manifest.input.size_px
        if height_px != _SIDE_PX or width_px not in (192, _SIDE_PX):
            raise BonecastError(f"{manifest.path}: BlazePose is 192 or 256 wide and 256 high.")
        self._cut_px = (_SIDE_PX - width_px) / 2
        if self._cut_px:
            graph = graph.edited(narrow, width_px)
            shapes[:2] = (1, _SIDE_PX, width_px, 3), (1, cells, int(width_px / _STRIDE_PX), count)
            try:
                expect_shapes(manifest, graph, shapes)
            except RuntimeError:
                raise BonecastError(f"{manifest.path}: this network must be 256 wide.") from None
        graph = graph.edited(keep_channels, 0, _CHANNELS.tolist())
        self.graph = taking_rgb_bytes(graph, manifest.input, manifest.input.size_px)
        self._decoding = DECODERS.index(manifest.decoder), manifest.blur_cells

    def read(self, run: RunNetwork) -> Reading:
        heatmaps, landmarks, presence, body = run(None)
        points_px, confidences, peaks, depths_m = _decode(
            heatmaps[0],
            landmarks.reshape(-1, 5),
            body.reshape(-1, 3),
            self._cut_px,
            *self._decoding,
        )
        return Reading(points_px, confidences, peaks, presence.item(), depths_m)


@compiled
def _decode(
    logits: Floats,
    landmarks: Floats,
    body_m: Floats,
    cut_px: float,
    decoder: int,
    blur_cells: float,
) -> tuple[Floats, Floats, Floats, Floats]:
    """A Reading's points, confidences, peaks and depths. `logits` has only the `_CHANNELS`."""
    rows, columns = logits.shape[:2]
    points_px, stride, count = np.empty((len(_CHANNELS), 2)), _STRIDE_PX, len(_CHANNELS) - 2
    confidences, peaks, depths_m = np.empty(count), np.empty(count), np.empty(count)
    side = 2 * _PATCH_CELLS + 1
    patch = np.empty((side, side), np.float32)
    for index in range(len(_CHANNELS)):
        channel = _CHANNELS[index]
        rough_x, rough_y = landmarks[channel, 0] - cut_px - 0.5, landmarks[channel, 1] - 0.5
        near_x, near_y = (
            round((rough_x - _FIRST_CELL_PX) / stride),
            round((rough_y - _FIRST_CELL_PX) / stride),
        )
        top, peak_x, peak_y = -30.0, 0, 0
        for y in range(max(near_y - _SEARCH_CELLS, 0), min(near_y + _SEARCH_CELLS + 1, rows)):
            for x in range(
                max(near_x - _SEARCH_CELLS, 0), min(near_x + _SEARCH_CELLS + 1, columns)
            ):
                logit = logits[np.uintp(y), np.uintp(x), index]
                if logit > top:
                    top, peak_x, peak_y = logit, x, y
        left = min(max(peak_x - _PATCH_CELLS, 0), columns - side)
        above = min(max(peak_y - _PATCH_CELLS, 0), rows - side)
        for y in range(side):
            for x in range(side):
                patch[y, x] = sigmoid(logits[above + y, left + x, index])
        fine_x, fine_y = locate(patch, peak_x - left, peak_y - above, decoder, blur_cells)
        peak = sigmoid(top)
        trust = min(max((peak - _FAINT_PEAK) / (_CLEAR_PEAK - _FAINT_PEAK), 0.0), 1.0)
        points_px[index, 0] = rough_x + trust * (
            (left + fine_x) * stride + _FIRST_CELL_PX - rough_x
        )
        points_px[index, 1] = rough_y + trust * (
            (above + fine_y) * stride + _FIRST_CELL_PX - rough_y
        )
        visible = _HIDDEN_SHARE + (1 - _HIDDEN_SHARE) * sigmoid(landmarks[channel, 3])
        if index < count:
            confidences[index], peaks[index] = visible * peak, peak
            depths_m[index] = body_m[channel, 2]
    return points_px, confidences, peaks, depths_m
