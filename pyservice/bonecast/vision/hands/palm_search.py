"""When and where to look for one performer's missing hands with the palm detector."""

import math

import numpy as np

from bonecast.geometry.arrays import Bytes, Floats
from bonecast.geometry.picture import Picture
from bonecast.jit import compiled
from bonecast.records import Pose2D
from bonecast.skeleton.keypoints import KEYPOINT
from bonecast.vision.hands.landmarks import SHOULDER
from bonecast.vision.landmark_crop import LandmarkCrop
from bonecast.vision.region import Region
from bonecast.vision.tasks import SLACK_S

# The side of the square that is searched, about the shoulders, in lengths of a hand.
_SIDE_IN_HANDS = 7.0
# A hand that comes into view changes at least this many cells of the square's thumbnail by this
# many levels. Without such a change there is a search only after the idle wait.
_CHANGED_CELLS, _CHANGED_LEVELS, _IDLE_WAIT_S = 3, 32, 2.0
_THUMBNAIL_PX, _CELL_PX = 32, 2
# Changes within this many hand lengths of the nose do not count. A head is seldom still, and a hand
# cannot get there without crossing other cells.
_NOSE, _FACE_IN_HANDS = KEYPOINT["nose"], 0.9
# The wait after a search starts at the first time, and grows by it up to the second.
_FIRST_WAIT_S, _LONGEST_WAIT_S = 1 / 30, 0.25


class PalmSearch:
    def __init__(self) -> None:
        self.searched_s, self._wait_s = -math.inf, 0.0
        self._last: tuple[LandmarkCrop, Bytes] | None = None

    def hurry(self) -> None:
        """Call this when a hand was lost or found, since the next search is then likely to pay."""
        self._wait_s, self._last = 0.0, None

    def next_square(
        self, picture: Picture, time_s: float, body: Pose2D, length_px: float
    ) -> Region | None:
        """The square to search in this frame, as its inner circle, if a search is due."""
        waited_s = time_s - self.searched_s + SLACK_S
        if waited_s < self._wait_s:
            return None
        if waited_s < _IDLE_WAIT_S and not self._has_changed(picture, body, length_px):
            return None
        size_px = np.array(picture.size_px)
        radius_px = min(_SIDE_IN_HANDS * length_px, size_px.max()) / 2
        margin_px = np.minimum(radius_px, size_px / 2)
        centre_px = body.points_px[SHOULDER : SHOULDER + 2].mean(0)
        centre_px = centre_px.clip(margin_px, size_px - margin_px)
        square = Region(centre_px, centre_px - (0, radius_px))
        crop = LandmarkCrop(square, (_THUMBNAIL_PX, _THUMBNAIL_PX))
        self.searched_s, self._last = time_s, (crop, crop.cut(picture)[0])
        self._wait_s = min(self._wait_s + _FIRST_WAIT_S, _LONGEST_WAIT_S)
        return square

    def _has_changed(self, picture: Picture, body: Pose2D, length_px: float) -> bool:
        if not self._last:
            return True
        crop, before = self._last
        now, nose_px = crop.cut(picture)[0], complex(*body.points_px[_NOSE].tolist())
        face = nose_px, _FACE_IN_HANDS * length_px
        return _changed_cells(before, now, crop.picture_from_crop, *face) >= _CHANGED_CELLS


@compiled
def _changed_cells(
    before: Bytes, now: Bytes, picture_from_crop: Floats, nose_px: complex, face_px: float
) -> int:
    """How many cells of an upright thumbnail have changed, away from the face."""
    count, scale = 0, picture_from_crop[0, 0]
    from_nose_px = complex(picture_from_crop[0, 2], picture_from_crop[1, 2]) - nose_px
    for top in range(0, len(now), _CELL_PX):
        for left in range(0, len(now), _CELL_PX):
            most = 0
            for color in range(3):
                change = 0
                for pixel in range(_CELL_PX**2):
                    at = top + pixel // _CELL_PX, left + pixel % _CELL_PX, color
                    change += int(np.intp(now[at]) - np.intp(before[at]))
                most = max(most, abs(change))
            if most > _CHANGED_LEVELS * _CELL_PX**2:
                middle = complex(left, top) + (_CELL_PX - 1) * (0.5 + 0.5j)
                count += abs(from_nose_px + middle * scale) > face_px
    return count


def warm_palm_search() -> None:
    thumbnail = np.zeros((_CELL_PX, _CELL_PX, 3), np.uint8)
    _changed_cells(thumbnail, thumbnail, np.eye(3), 0j, 0.0)
