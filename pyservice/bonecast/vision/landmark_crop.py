"""The rotated crop for a hand or face network, and the transform of its landmarks back."""

import cmath
import math

import numpy as np

from bonecast.geometry.arrays import Bytes, Floats
from bonecast.geometry.picture import Picture, crop_transform
from bonecast.jit import compiled
from bonecast.vision.region import Region


class LandmarkCrop:
    """A crop whose height is the diameter of the region's circle."""

    def __init__(self, region: Region, size_px: tuple[int, int]) -> None:
        self._size_px, self._scale = size_px, 2 * region.radius_px / size_px[1]
        self.picture_from_crop = crop_transform(
            region.centre_px, self._scale, region.angle_rad, size_px
        )

    def cut(self, picture: Picture) -> Bytes:
        return picture.crop_rgb(self.picture_from_crop, self._size_px)[None]

    def turned(self, points: Floats) -> Floats:
        """Rotate x, y and z from the crop's axes to the picture's. Returns (points, 3)."""
        return _turned(points.reshape(-1, 3), self.picture_from_crop, self._scale, False)

    def placed(self, points_px: Floats) -> Floats:
        """Transform x, y and z from pixels counted from the crop's corner to the picture's."""
        return _turned(points_px.reshape(-1, 3), self.picture_from_crop, self._scale, True)


@compiled
def _turned(points: Floats, picture_from_crop: Floats, scale: float, is_placed: bool) -> Floats:
    turn = complex(picture_from_crop[0, 0], picture_from_crop[1, 0])
    corner = complex(picture_from_crop[0, 2], picture_from_crop[1, 2]) - turn * (0.5 + 0.5j)
    if not is_placed:
        turn, corner, scale = turn / scale, 0j, 1.0
    moved = np.empty((len(points), 3))
    for index in range(len(points)):
        at = corner + turn * complex(points[index, 0], points[index, 1])
        moved[index, 0], moved[index, 1] = at.real, at.imag
        moved[index, 2] = scale * points[index, 2]
    return moved


def region_about(
    points_px: Floats, up: Floats | tuple[float, float], margin: float, shift: float = 0.0
) -> Region:
    """The region around the points' bounding box, whose sides lie along and across `up`.

    The box is enlarged by `margin`, and moved along `up` by `shift` times its height. Only x and y
    of the points are used.
    """
    ahead = cmath.rect(1, math.atan2(up[1], up[0]))
    middle, sides = _box(np.ascontiguousarray(points_px, np.float64), ahead)
    centre = (middle + shift * sides.real) * ahead
    top = centre + max(margin * max(sides.real, sides.imag) / 2, 1.0) * ahead
    return Region(np.array([centre.real, centre.imag]), np.array([top.real, top.imag]))


@compiled
def _box(points_px: Floats, ahead: complex) -> tuple[complex, complex]:
    """The bounding box's centre and side lengths, along (real) and across `ahead` (imaginary)."""
    back, front, left, right = math.inf, -math.inf, math.inf, -math.inf
    for index in range(len(points_px)):
        at = complex(points_px[index, 0], points_px[index, 1]) * ahead.conjugate()
        back, front = min(back, at.real), max(front, at.real)
        left, right = min(left, at.imag), max(right, at.imag)
    return complex(back + front, left + right) / 2, complex(front - back, right - left)
