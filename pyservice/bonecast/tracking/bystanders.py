"""Watches the people who have no slot, in case one of them is the real performer."""

import math
from dataclasses import dataclass, field

import numpy as np

from bonecast.geometry.arrays import Floats
from bonecast.geometry.picture import Picture
from bonecast.geometry.thumbnail import thumbnail_of
from bonecast.records import Pose2D
from bonecast.tracking.changes import ChangeDetector
from bonecast.tracking.movement import Movement
from bonecast.tracking.performers import prominence, weakest
from bonecast.tracking.track import Track, seen_poses
from bonecast.vision.pose_distance import is_among, separation
from bonecast.vision.tasks import SLACK_S

WATCH_INTERVAL_S = 0.3
"""Seconds between searches while bystanders are watched."""
# A bystander who moves replaces a performer who never has. One who is more prominent need only stay
# for a moment, within this separation of one place, which a passer-by does not.
SHORT_WAIT_S, IN_PLACE_SEPARATION = 0.8, 0.3
# Any other must be in view for longer than people hold a first pose, and be nearly as prominent.
_LONG_WAIT_S, _LEAST_PROMINENCE = 8.0, 0.7
# Detections in two searches are of one bystander if their separation is less than this.
_SAME_SEPARATION = 0.5
# Something is moving if this many of a thumbnail's colour values change by this much, out of 255.
_MOVING_VALUES, _MOVING_LEVELS = 9, 10
# Someone who comes into view changes at least this share of their size squared, between two looks
# that are this far apart.
_ARRIVAL_AREA_SHARE, _ARRIVAL_INTERVAL_S = 0.02, 1.0


@dataclass(slots=True)
class _Bystander:
    first: Pose2D
    latest: Pose2D
    first_s: float
    movement: Movement = field(default_factory=Movement)


class Bystanders:
    def __init__(self) -> None:
        self._bystanders: list[_Bystander] = []
        self._thumbnail: Floats | None = None
        self._compared_s, self._is_moving = -math.inf, False
        self._changes, self._looked_s, self._arrival_s = ChangeDetector(), -math.inf, -math.inf

    def is_anything_moving(self, picture: Picture, time_s: float, interval_s: float) -> bool:
        """Whether the picture has changed lately. If not, a search would find nobody new."""
        if time_s - self._compared_s + SLACK_S >= interval_s:
            last, self._thumbnail, self._compared_s = self._thumbnail, thumbnail_of(picture), time_s
            changed = 0 if last is None else np.sum(abs(self._thumbnail - last) > _MOVING_LEVELS)
            self._is_moving = bool(changed >= _MOVING_VALUES)
        return self._is_moving

    def last_arrival_s(self, picture: Picture, performers: list[Track], time_s: float) -> float:
        """When enough last changed, beside the performers, for someone who could preempt one."""
        if time_s - self._looked_s + SLACK_S >= _ARRIVAL_INTERVAL_S:
            self._looked_s = time_s
            self._changes.step(picture, seen_poses(performers))
            changed_px2 = self._changes.changed_share * math.prod(picture.size_px)
            is_large = changed_px2 > _ARRIVAL_AREA_SHARE * weakest(performers)[1] ** 2
            self._arrival_s = time_s if is_large else self._arrival_s
        return self._arrival_s

    def challenge(
        self,
        detections: list[Pose2D],
        performers: list[Track],
        size_px: tuple[int, int],
        time_s: float,
    ) -> tuple[Track | None, list[Pose2D]]:
        """Given a search's detections: a performer to replace, and those who may replace them."""
        known = seen_poses(performers)
        still = {
            track: prominence(track.body.pose2d, size_px)
            for track in performers
            if track.body and not track.movement.has_moved
        }
        if not still:
            self._bystanders = []
            return None, []
        self._follow([each for each in detections if not is_among(each, known)], time_s)
        least = min(still, key=still.__getitem__)
        return least, [
            each.latest
            for each in self._bystanders
            if _has_waited(each, prominence(each.latest, size_px) / still[least], time_s)
        ]

    def _follow(self, detections: list[Pose2D], time_s: float) -> None:
        earlier, self._bystanders = self._bystanders, []
        for detection in detections:
            gaps = [separation(each.latest, detection) for each in earlier]
            if gaps and min(gaps) < _SAME_SEPARATION:
                bystander = earlier.pop(gaps.index(min(gaps)))
            else:
                bystander = _Bystander(detection, detection, time_s)
            bystander.latest = detection
            bystander.movement.update(detection, time_s)
            self._bystanders.append(bystander)


def _has_waited(bystander: _Bystander, relative_prominence: float, time_s: float) -> bool:
    if not bystander.movement.has_moved or relative_prominence < _LEAST_PROMINENCE:
        return False
    is_in_place = separation(bystander.first, bystander.latest) < IN_PLACE_SEPARATION
    wait_s = SHORT_WAIT_S if is_in_place and relative_prominence > 1 else _LONG_WAIT_S
    return time_s - bystander.first_s >= wait_s
