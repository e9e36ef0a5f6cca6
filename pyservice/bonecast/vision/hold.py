"""Lets a reading of a hand or a face stand while the part moves without changing its shape.

Its landmarks are followed into later pictures by Lucas-Kanade optical flow, on a small grey patch.
"""

from typing import Any, NamedTuple

import cv2
import numpy as np

from bonecast.geometry.arrays import Bytes, Floats
from bonecast.geometry.picture import Picture
from bonecast.jit import compiled
from bonecast.vision.region import Region

# These lengths are in the patch's own pixels.
_WINDOW_PX, _LEVELS, _MARGIN_PX = 11, 2, 20
_STOP = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 6, 0.03)
# In a flatter patch, sensor noise would pass for change.
_LEAST_CONTRAST = 16.0
# A part that has not moved by this share of its crop's radius is still.
_STILL = 0.02


class Tolerance(NamedTuple):
    limits: Floats
    """(landmarks, 2): the most strain and mismatch of each.

    Strain is how far it has moved against the others, in radii of the part's crop. Mismatch is the
    mean difference of the picture around it after its shift, over the patch's contrast.
    """
    is_turn_free: bool = False
    """Whether the part may turn and grow in the picture without strain."""


class Carried(NamedTuple):
    shifts_px: Floats
    """How far each landmark has moved since it was read. One that was lost moves as the others."""
    change: float
    """How far the part has changed its shape or its look, where 1 is the tolerance."""
    is_still: bool


class Hold:
    """Made from the picture that a network is to read, and pinned once its landmarks are known."""

    def __init__(self, picture: Picture, region: Region, sample: float, reach: float) -> None:
        """`sample` is the size of the patch's pixels, and `reach` how far from the middle a
        landmark can be. Both are in radii of the region."""
        self._radius_px = radius_px = region.radius_px
        self._scale = scale = max(sample * radius_px, 1.0)
        half_side_px = reach * radius_px + _MARGIN_PX * scale
        self._corner_px, self._side_px = region.centre_px - half_side_px, 2 * half_side_px / scale
        x, y = self._corner_px.tolist()
        self._picture_from_patch = np.array([[scale, 0, x], [0, scale, y], [0, 0, 1]])
        self._grey = self._cut(picture)

    def pin(self, points_px: Floats, tolerance: Tolerance) -> None:
        self._points = ((points_px - self._corner_px) / self._scale).astype(np.float32, order="C")
        contrast = max(float(cv2.meanStdDev(self._grey)[1][0, 0]), _LEAST_CONTRAST)
        self._limits = tolerance.limits * (self._radius_px / self._scale, contrast)
        self._is_turn_free = tolerance.is_turn_free

    def carry(self, picture: Picture, guess_px: Floats | None) -> Carried | None:
        """The flow into this picture, or None if most landmarks are too plain to follow."""
        start = self._points.copy()
        if guess_px is not None:
            start += guess_px / self._scale
        flow: tuple[Any, Any, Any] = cv2.calcOpticalFlowPyrLK(
            self._grey,
            self._cut(picture),
            self._points,
            start,
            winSize=(_WINDOW_PX, _WINDOW_PX),
            maxLevel=_LEVELS,
            criteria=_STOP,
            flags=cv2.OPTFLOW_USE_INITIAL_FLOW,
        )
        if 2 * np.count_nonzero(flow[1]) <= len(start):
            return None
        shifts = np.empty(start.shape)
        change, farthest = _judge(self._points, *flow, self._limits, self._is_turn_free, shifts)
        is_still = farthest * self._scale <= _STILL * self._radius_px
        return Carried(shifts * self._scale, change, is_still)

    def _cut(self, picture: Picture) -> Bytes:
        rgb = picture.crop_rgb(self._picture_from_patch, (round(self._side_px),) * 2)
        return np.asarray(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY), np.uint8)


@compiled
def _judge(
    points: Floats,
    found: Floats,
    is_found: Bytes,
    differences: Floats,
    limits: Floats,
    is_turn_free: bool,
    shifts: Floats,
) -> tuple[float, float]:
    """Fill `shifts`. Returns the largest strain or mismatch over its limit, and the longest shift.

    Everything is in the patch's own pixels and levels.
    """
    count, middle, mean_shift = 0, 0j, 0j
    for point in range(len(points)):
        if is_found[point, 0]:
            place = complex(points[point, 0], points[point, 1])
            count, middle = count + 1, middle + place
            mean_shift += complex(found[point, 0], found[point, 1]) - place
    middle, mean_shift = middle / count, mean_shift / count
    # As complex numbers, a turn and a growth shift each point by one multiple of its place.
    moment, spread, change, farthest = 0j, 1e-9, 0.0, 0.0
    for point in range(len(points)):
        place, shift = complex(points[point, 0], points[point, 1]), mean_shift
        if is_found[point, 0]:
            shift = complex(found[point, 0], found[point, 1]) - place
            moment += shift * (place - middle).conjugate() * is_turn_free
            spread += abs(place - middle) ** 2
        shifts[point, 0], shifts[point, 1] = shift.real, shift.imag
    for point in range(len(points)):
        if is_found[point, 0]:
            place = complex(points[point, 0], points[point, 1]) - middle
            shift = complex(shifts[point, 0], shifts[point, 1])
            strain = abs(shift - mean_shift - place * moment / spread) / limits[point, 0]
            change = max(change, strain, differences[point, 0] / limits[point, 1])
            farthest = max(farthest, abs(shift))
    return change, farthest


def warm_hold() -> None:
    """Compile all that a hold calls."""
    picture = Picture(np.random.default_rng(0).integers(256, size=(64, 64), dtype=np.uint8), "grey")
    hold = Hold(picture, Region(np.full(2, 32.0), np.array([32.0, 16.0])), 0.0, 1.0)
    hold.pin(np.array([[24.0, 24.0], [40.0, 40.0]]), Tolerance(np.ones((2, 2))))
    hold.carry(picture, None)
