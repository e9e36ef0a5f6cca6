"""Lets a reading of a hand or a face stand while the part moves without changing its shape.

Its landmarks are followed into later pictures by Lucas-Kanade optical flow, on a small grey patch.
"""

from typing import NamedTuple

import cv2
import numpy as np

from bonecast.geometry.arrays import Floats
from bonecast.geometry.picture import Picture
from bonecast.jit import compiled_unchecked
from bonecast.vision.flow import COARSEST_PX, Pyramid, Templates, followed, pyramid_of, templates_at
from bonecast.vision.region import Region

# This is in the patch's own pixels.
_MARGIN_PX = 20
LEAST_CONTRAST = 16.0
"""In grey levels. In a flatter patch, sensor noise would pass for change."""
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
        self._pyramid = self._cut(picture, 0, 0)

    def pin(self, points_px: Floats, tolerance: Tolerance) -> None:
        self._points = np.ascontiguousarray((points_px - self._corner_px) / self._scale)
        self._templates = templates_at(self._pyramid, self._points)
        contrast = max(float(cv2.meanStdDev(self._pyramid[0])[1][0, 0]), LEAST_CONTRAST)
        self._limits = tolerance.limits * (self._radius_px / self._scale, contrast)
        self._is_turn_free = tolerance.is_turn_free

    def carry(self, picture: Picture, guess_px: Floats | None) -> Carried | None:
        """The flow into this picture, or None if most landmarks are too plain to follow."""
        shifts_px = np.zeros(self._points.shape) if guess_px is None else guess_px.copy()
        # The patch goes along, in steps that leave every level's pixels where they were.
        x, y = shifts_px[0].tolist()
        x, y = (COARSEST_PX * round(each / (COARSEST_PX * self._scale)) for each in (x, y))
        later = self._cut(picture, x, y), complex(x, y), self._scale
        change, farthest_px = _carry(
            self._templates, self._points, *later, self._limits, self._is_turn_free, shifts_px
        )
        if change < 0:
            return None
        return Carried(shifts_px, change, farthest_px <= _STILL * self._radius_px)

    def _cut(self, picture: Picture, right: int, down: int) -> Pyramid:
        (x, y), scale = self._corner_px.tolist(), self._scale
        rows = (scale, 0, x + right * scale), (0, scale, y + down * scale), (0, 0, 1)
        return pyramid_of(picture.crop_rgb(np.array(rows), (round(self._side_px),) * 2))


@compiled_unchecked
def _carry(
    templates: Templates,
    points: Floats,
    later: Pyramid,
    moved: complex,
    scale: float,
    limits: Floats,
    is_turn_free: bool,
    shifts_px: Floats,
) -> tuple[float, float]:
    """Correct `shifts_px`, given a later patch that has `moved` from the first.

    Returns the largest strain or mismatch over its limit, or -1 if most points were lost, and the
    longest shift. Only what is named so is in the picture's pixels, and the rest in the patch's.
    """
    shifts, mismatches = np.empty(len(points), np.complex128), np.empty(len(points))
    count, middle, mean_shift, seen = 0, 0j, 0j, np.empty(templates.shape[3], np.int16)
    for point in range(len(points)):
        place = complex(points[point, 0], points[point, 1])
        guess = place + complex(shifts_px[point, 0] / scale, shifts_px[point, 1] / scale) - moved
        x, y, mismatches[point] = followed(templates[point], later, guess.real, guess.imag, seen)
        shifts[point] = complex(x, y) + moved - place
        if mismatches[point] >= 0:
            count, middle, mean_shift = count + 1, middle + place, mean_shift + shifts[point]
    if 2 * count <= len(points):
        return -1.0, 0.0
    middle, mean_shift = middle * (1 / count), mean_shift * (1 / count)
    # As complex numbers, a turn and a growth shift each point by one multiple of its place.
    moment, spread, change, farthest = 0j, 1e-9, 0.0, 0.0
    for point in range(len(points)):
        if mismatches[point] >= 0:
            place = complex(points[point, 0], points[point, 1]) - middle
            moment += shifts[point] * place.conjugate() * is_turn_free
            spread += abs(place) ** 2
    for point in range(len(points)):
        shift = shifts[point] if mismatches[point] >= 0 else mean_shift
        shifts_px[point, 0], shifts_px[point, 1] = shift.real * scale, shift.imag * scale
        if mismatches[point] >= 0:
            place = complex(points[point, 0], points[point, 1]) - middle
            strain = abs(shift - mean_shift - place * moment * (1 / spread)) / limits[point, 0]
            change = max(change, strain, mismatches[point] / limits[point, 1])
            farthest = max(farthest, abs(shift))
    return change, farthest * scale


def warm_hold() -> None:
    """Compile all that a hold calls."""
    picture = Picture(np.random.default_rng(0).integers(256, size=(64, 64), dtype=np.uint8), "grey")
    hold = Hold(picture, Region(np.full(2, 32.0), np.array([32.0, 16.0])), 0.0, 1.0)
    hold.pin(np.array([[24.0, 24.0], [40.0, 40.0]]), Tolerance(np.ones((2, 2))))
    hold.carry(picture, None)
