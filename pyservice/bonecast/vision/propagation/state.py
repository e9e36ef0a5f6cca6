"""The crop that the propagator reads, and the table of keypoints that it carries."""

import math

import numpy as np

from bonecast.geometry.arrays import Floats
from bonecast.jit import compiled, subroutine
from bonecast.skeleton.keypoints import COCO, KEYPOINT

CROP_PX = WIDTH_PX, HEIGHT_PX = 96, 128
X, Y, SPEED_X, SPEED_Y, CONFIDENCE, DEPTH, ERROR, TRAVEL, COLUMNS = range(9)
"""A row for each keypoint, in the crop's pixels. DEPTH is in metres. ERROR is the expected distance
from the true place, and TRAVEL the length of the path, both since the keyframe."""

SURE = 0.3
"""Hidden keypoints have a lower confidence than this."""
LIMB_JOINTS = np.array(
    [index in range(KEYPOINT["left_shoulder"], len(COCO)) for index in range(len(KEYPOINT))], float
)
"""1 for the keypoints whose errors decide whether the refiner is needed, and 0 for the rest."""

# In radii of the body's region, which is about a metre: the room around the keypoints, and the
# smallest pixel.
_MARGIN, _FINEST = 0.22, 1 / 110


@compiled
def framed(points_px: Floats, confidences: Floats, radius_px: float, angle_rad: float) -> Floats:
    """`picture_from_crop` for a crop, turned by this angle, of the keypoints in the picture."""
    cos, sin = math.cos(angle_rad), math.sin(angle_rad)
    left = top = math.inf
    right = bottom = -math.inf
    for point in range(len(points_px)):
        if confidences[point] > 0:
            x = cos * points_px[point, 0] + sin * points_px[point, 1]
            y = cos * points_px[point, 1] - sin * points_px[point, 0]
            left, right, top, bottom = min(left, x), max(right, x), min(top, y), max(bottom, y)
    room_px = 2 * _MARGIN * radius_px
    scale = max((right - left + room_px) / WIDTH_PX, (bottom - top + room_px) / HEIGHT_PX)
    scale = max(scale, _FINEST * radius_px)
    x, y = (left + right - scale * WIDTH_PX) / 2, (top + bottom - scale * HEIGHT_PX) / 2
    transform = np.zeros((3, 3))
    transform[0, 0], transform[0, 1], transform[0, 2] = scale * cos, -scale * sin, cos * x - sin * y
    transform[1, 0], transform[1, 1], transform[1, 2] = scale * sin, scale * cos, sin * x + cos * y
    transform[2, 2] = 1
    return transform


@subroutine
def coasted(state: Floats, point: int, dt_s: float) -> tuple[float, float]:
    """The step that a keypoint takes if it keeps its speed."""
    return state[point, SPEED_X] * dt_s, state[point, SPEED_Y] * dt_s


@subroutine
def within(place: float, low: float, high: float) -> float:
    """Even NaN comes out between the two, so that it can index an array."""
    return min(place, high) if place > low else low


@subroutine
def pixel_size(picture_from_crop: Floats) -> float:
    return math.sqrt(picture_from_crop[0, 0] ** 2 + picture_from_crop[1, 0] ** 2)


@subroutine
def to_picture(picture_from_crop: Floats, x: float, y: float) -> tuple[float, float]:
    cos, sin = picture_from_crop[0, 0], picture_from_crop[1, 0]
    return cos * x - sin * y + picture_from_crop[0, 2], sin * x + cos * y + picture_from_crop[1, 2]


@subroutine
def to_crop(picture_from_crop: Floats, x: float, y: float) -> tuple[float, float]:
    cos, sin = picture_from_crop[0, 0], picture_from_crop[1, 0]
    x, y, area = x - picture_from_crop[0, 2], y - picture_from_crop[1, 2], cos * cos + sin * sin
    return (cos * x + sin * y) / area, (cos * y - sin * x) / area
