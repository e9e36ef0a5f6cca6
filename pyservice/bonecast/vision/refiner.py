"""The crop network, which follows one person closely and says whether anybody is there."""

import math
from typing import ClassVar

import numpy as np
from numba import njit

from bonecast.config import Config, Settings
from bonecast.errors import BonecastError
from bonecast.geometry.arrays import Floats, Ints
from bonecast.geometry.picture import Picture, crop_transform, transform_points
from bonecast.models.graph import read_graph, taking_rgb_bytes
from bonecast.models.manifest import Manifest, PictureInput
from bonecast.models.narrow import narrow
from bonecast.models.runtime import compile_network, native_half_precision
from bonecast.records import Sighting
from bonecast.skeleton.keypoints import LAYOUTS, channels
from bonecast.vision.heatmaps import dark
from bonecast.vision.region import Region, half_width

# A peak is sought this near the regressed point, which is coarse but belongs to the right limb.
_SEARCH_CELLS = 7
# Between these heights a peak takes over from the regressed point.
_FAINT_PEAK, _CLEAR_PEAK = 0.08, 0.3
# DARK's blur, and the cells around a peak that it reads.
_BLUR_CELLS = 1.2
_PATCH_CELLS = 4
# Room between the farthest limb and the crop's side, for its flesh and its next move.
_SIDE_ROOM = 1.15
# Hidden limbs still get useful guesses, so visibility lowers confidence only to this share.
_HIDDEN_SHARE = 0.25
# A peak this high is typical of a joint in plain view.
_SURE_PEAK = 0.7


class RefinerOutputs(Settings):
    heatmaps: str
    """Logits, (1, rows, columns, keypoints)."""
    landmarks: str
    """x, y and z in pixels, then logits of visibility and presence, for each keypoint."""
    presence: str
    """The chance that the crop holds a person."""
    body: str
    """x, y and z in metres from the hips, for each keypoint."""


class RefinerManifest(Manifest):
    ROLE: ClassVar[str] = "refiner"

    input: PictureInput
    outputs: RefinerOutputs
    keypoints: str
    crop_in_radii: float
    """The crop's height, in radii of the circle around the body."""
    first_cell_px: float
    """Where the centre of the first heatmap cell lies in the crop."""


class Refiner:
    def __init__(self, model: str, config: Config) -> None:
        self.manifest = manifest = RefinerManifest.load(model)
        layout = LAYOUTS.get(manifest.keypoints, ())
        if "crop_centre" not in layout:
            raise BonecastError(f'{manifest.path}: a refiner needs keypoints = "blazepose".')
        self._channels = np.append(
            channels(layout), [layout.index("crop_centre"), layout.index("crop_top")]
        )
        graph = read_graph(manifest, list(manifest.outputs.model_dump().values()))
        self._size_px = width_px, _ = manifest.input.size_px
        self._cut_px = (graph.input().get_shape()[2] - width_px) / 2
        if self._cut_px:
            narrow(graph, width_px)
        precision = config.precision
        self._network = compile_network(
            taking_rgb_bytes(graph, manifest.input, self._size_px),
            config,
            (native_half_precision() or "f32") if precision == "auto" else precision,
        )

    def refine(self, picture: Picture, region: Region) -> tuple[Sighting, Region]:
        """Who is in `region`, and the region that fits them as they are now."""
        width_px, height_px = self._size_px
        scale = max(
            self.manifest.crop_in_radii * region.radius_px / height_px,
            2 * _SIDE_ROOM * region.half_width_px / width_px,
        )
        picture_from_crop = crop_transform(region.centre_px, scale, region.angle_rad, self._size_px)
        heatmaps, landmarks, presence, body = self._network(
            picture.crop_rgb(picture_from_crop, self._size_px)[None]
        )
        decoded = _decode(
            heatmaps[0],
            landmarks.reshape(-1, 5),
            self._channels,
            height_px / heatmaps.shape[1],
            self.manifest.first_cell_px,
            self._cut_px,
        )
        points_px = transform_points(picture_from_crop, decoded[:, :2])
        points_px, (centre_px, top_px) = points_px[:-2], points_px[-2:]
        inside = ((points_px > -0.5) & (points_px < np.subtract(picture.size_px, 0.5))).all(1)
        confidences = decoded[:-2, 2] * inside
        # The network's own verdict is generous to furniture; a few sharp peaks must back it up.
        best = np.sort(decoded[:-2, 3] * inside)[-7:].mean()
        sighting = Sighting(
            points_px,
            confidences,
            presence.item() * min(1.0, float(best) / _SURE_PEAK),
            body.reshape(-1, 3)[self._channels[:-2], 2].astype(np.float64),
        )
        reach_px = half_width(centre_px, top_px, points_px[confidences > _HIDDEN_SHARE / 2])
        return sighting, Region(centre_px, top_px, reach_px)


@njit(cache=True, nogil=True)
def _decode(
    logits: Floats, landmarks: Floats, wanted: Ints, stride: float, first_px: float, cut_px: float
) -> Floats:
    """x and y in the crop, confidence and peak height, for each wanted channel."""
    rows, columns = logits.shape[:2]
    decoded = np.empty((len(wanted), 4))
    side = 2 * _PATCH_CELLS + 1
    patch = np.empty((side, side), np.float32)
    for index in range(len(wanted)):
        channel = wanted[index]
        rough_x, rough_y = landmarks[channel, 0] - cut_px - 0.5, landmarks[channel, 1] - 0.5
        near_x, near_y = round((rough_x - first_px) / stride), round((rough_y - first_px) / stride)
        top, peak_x, peak_y = -30.0, 0, 0
        for y in range(max(near_y - _SEARCH_CELLS, 0), min(near_y + _SEARCH_CELLS + 1, rows)):
            for x in range(
                max(near_x - _SEARCH_CELLS, 0), min(near_x + _SEARCH_CELLS + 1, columns)
            ):
                if logits[y, x, channel] > top:
                    top, peak_x, peak_y = logits[y, x, channel], x, y
        left = min(max(peak_x - _PATCH_CELLS, 0), columns - side)
        above = min(max(peak_y - _PATCH_CELLS, 0), rows - side)
        for y in range(side):
            for x in range(side):
                patch[y, x] = _sigmoid(logits[above + y, left + x, channel])
        fine_x, fine_y = dark(patch, peak_x - left, peak_y - above, _BLUR_CELLS)
        peak = _sigmoid(top)
        trust = min(max((peak - _FAINT_PEAK) / (_CLEAR_PEAK - _FAINT_PEAK), 0.0), 1.0)
        decoded[index, 0] = rough_x + trust * ((left + fine_x) * stride + first_px - rough_x)
        decoded[index, 1] = rough_y + trust * ((above + fine_y) * stride + first_px - rough_y)
        visible = _HIDDEN_SHARE + (1 - _HIDDEN_SHARE) * _sigmoid(landmarks[channel, 3])
        decoded[index, 2] = visible * peak
        decoded[index, 3] = peak
    return decoded


@njit(cache=True, nogil=True)
def _sigmoid(logit: float) -> float:
    return 1 / (1 + math.exp(-logit))
