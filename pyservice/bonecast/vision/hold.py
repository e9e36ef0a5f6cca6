"""Lets a reading of a hand or a face stand while the part moves without changing its shape."""

import math
from typing import NamedTuple

import numpy as np

from bonecast.geometry.arrays import Floats
from bonecast.geometry.picture import Picture
from bonecast.jit import compiled
from bonecast.vision.flow import FlowPatch
from bonecast.vision.region import Region

# A part that has not moved by this share of its crop's radius is still.
_STILL = 0.02
_CORNERS, _BOTH = np.array([[-1.0, -1.0], [1.0, 1.0]]), np.ones(2, bool)


class Tolerance(NamedTuple):
    limits: Floats
    """(landmarks, 2): how far each may move against the others, in radii of the part's crop, and
    how much the picture around it may change, as `Flow` measures it."""
    is_turn_free: bool = False
    """Whether the part may turn and grow in the picture, and still count as unchanged."""


class Carried(NamedTuple):
    shifts_px: Floats
    """How far each landmark has moved since it was read."""
    change: float
    """How far the part has changed its shape or its look, where 1 is the tolerance."""
    is_still: bool


class Hold:
    """Made from the picture that a network is to read, and pinned once its landmarks are known."""

    def __init__(self, picture: Picture, region: Region, sample: float, reach: float) -> None:
        """`sample` is the size of the pixels in which flow is found, and `reach` how far from the
        middle a landmark can be. Both are in radii of the region."""
        self._radius_px = radius_px = region.radius_px
        corners_px = region.centre_px + reach * radius_px * _CORNERS
        self._patch = FlowPatch(picture, corners_px, _BOTH, max(sample * radius_px, 1.0))

    def pin(self, points_px: Floats, tolerance: Tolerance) -> None:
        self._points_px, self._tolerance = np.ascontiguousarray(points_px, float), tolerance
        self._patch.aim(points_px)

    def carry(self, picture: Picture, guess_px: Floats | None) -> Carried | None:
        """The flow into this picture, however old the reading is; None if it cannot be found."""
        if not (flow := self._patch.follow(self._patch.cut(picture), guess_px)):
            return None
        shifts_px, radius_px = flow.shifts_px, self._radius_px
        change = _change(self._points_px, shifts_px, flow.mismatches, radius_px, *self._tolerance)
        return Carried(shifts_px, change, flow.farthest_px <= _STILL * radius_px)


@compiled
def _change(
    points_px: Floats,
    shifts_px: Floats,
    mismatches: Floats,
    radius_px: float,
    limits: Floats,
    is_turn_free: bool,
) -> float:
    """The largest strain or mismatch over its limit. Strain is what a rigid motion leaves over."""
    count, middle, mean_shift = len(points_px), 0j, 0j
    for point in range(count):
        middle += complex(points_px[point, 0], points_px[point, 1]) / count
        mean_shift += complex(shifts_px[point, 0], shifts_px[point, 1]) / count
    # As complex numbers, a turn and a growth shift each point by one multiple of its place.
    moment, spread, change = 0j, 1e-9, 0.0
    for point in range(count if is_turn_free else 0):
        place = complex(points_px[point, 0], points_px[point, 1]) - middle
        moment += complex(shifts_px[point, 0], shifts_px[point, 1]) * place.conjugate()
        spread += place.real * place.real + place.imag * place.imag
    for point in range(count):
        place = complex(points_px[point, 0], points_px[point, 1]) - middle
        left = complex(shifts_px[point, 0], shifts_px[point, 1]) - mean_shift
        left -= place * moment / spread
        strain = math.hypot(left.real, left.imag) / radius_px
        change = max(change, strain / limits[point, 0], mismatches[point] / limits[point, 1])
    return change


def warm_hold() -> None:
    """Compile all that a hold calls."""
    picture = Picture(np.random.default_rng(0).integers(256, size=(64, 64), dtype=np.uint8), "grey")
    hold = Hold(picture, Region(np.full(2, 32.0), np.array([32.0, 16.0])), 0.0, 1.0)
    hold.pin(32 + 8 * _CORNERS, Tolerance(np.ones((2, 2))))
    hold.carry(picture, None)
