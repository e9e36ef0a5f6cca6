"""When and where to look for one performer's missing hands with the palm detector."""

import math

import cv2
import numpy as np

from bonecast.geometry.arrays import Bytes
from bonecast.geometry.picture import Picture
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
_THUMBNAIL_PX, _THUMBNAIL_CELLS = 32, 16
_CELL_CENTRES = (np.indices((_THUMBNAIL_CELLS,) * 2).T + 0.5) * 2 / _THUMBNAIL_CELLS - 1
# Changes within this many hand lengths of the nose do not count. A head is seldom still, and a hand
# cannot get there without crossing other cells.
_NOSE, _FACE_IN_HANDS = KEYPOINT["nose"], 0.9
# The wait after a search starts at the first time, and grows by it up to the second.
_FIRST_WAIT_S, _LONGEST_WAIT_S = 1 / 30, 0.25


class PalmSearch:
    def __init__(self) -> None:
        self.searched_s, self._wait_s = -math.inf, 0.0
        self._last: tuple[Region, Bytes] | None = None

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
        self.searched_s, self._last = time_s, (square, _thumbnail(picture, square))
        self._wait_s = min(self._wait_s + _FIRST_WAIT_S, _LONGEST_WAIT_S)
        return square

    def _has_changed(self, picture: Picture, body: Pose2D, length_px: float) -> bool:
        if not self._last:
            return True
        square, before = self._last
        is_changed = cv2.absdiff(_thumbnail(picture, square), before) > _CHANGED_LEVELS
        if np.count_nonzero(is_changed) < _CHANGED_CELLS:
            return False
        cells_px = square.centre_px + square.radius_px * _CELL_CENTRES[is_changed.any(-1)]
        from_nose_px = np.hypot(*(cells_px - body.points_px[_NOSE]).T)
        return bool(np.count_nonzero(from_nose_px > _FACE_IN_HANDS * length_px) >= _CHANGED_CELLS)


def _thumbnail(picture: Picture, region: Region) -> Bytes:
    crop = LandmarkCrop(region, (_THUMBNAIL_PX, _THUMBNAIL_PX)).cut(picture)[0]
    cells = cv2.resize(crop, (_THUMBNAIL_CELLS, _THUMBNAIL_CELLS), interpolation=cv2.INTER_AREA)
    return np.asarray(cells, np.uint8)
