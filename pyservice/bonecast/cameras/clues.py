"""Decides which pictures are searched for straight lines, and searches them on another thread."""

import math
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import partial

import cv2
import numpy as np

from bonecast.cameras import background
from bonecast.cameras.bars import size_inside_bars
from bonecast.cameras.vanishing import PICTURE_PX, find_segments, vanishing_points
from bonecast.cameras.view import ViewChange
from bonecast.geometry.arrays import Bytes, Floats
from bonecast.geometry.picture import Picture, crop_transform, transform_points
from bonecast.geometry.quaternion import to_matrix
from bonecast.records import LensClues, Pose2D
from bonecast.skeleton.keypoints import KEYPOINT
from bonecast.vision.pose_distance import extent_px
from bonecast.vision.tasks import SLACK_S, Deferred, TaskGroup

# A search takes several frames' time, so its answer is collected at least this much later. A
# shot's first is needed soon, and the others are not.
_SEARCH_S, _LATER_SEARCH_S = 0.1, 0.4
# The least time from one search to the next, once the camera has moved. It is longer after one that
# found no point of this support.
_MOVED_S, _MOVED_WITHOUT_LINES_S, _USEFUL_SUPPORT = 4.0, 12.0, 12.0
# A picture without lines may still be fading in. It is searched again after ever longer waits.
_FIRST_WAIT_S, _WAIT_GAIN = 2.0, 4
# So is one with fewer than two points of this support, once the performer has uncovered more of it:
# when they have moved by this share of their size.
_GOOD_SUPPORT, _UNCOVERED_SHARE = 30.0, 0.25
_HIP = KEYPOINT["left_hip"]


@dataclass(frozen=True, slots=True)
class _Search:
    task: Deferred[tuple[Floats, Floats]]
    size_px: tuple[int, int]
    from_first: ViewChange
    focal_px: float
    ready_s: float


class ClueFinder:
    """For one shot."""

    def __init__(self, tasks: TaskGroup) -> None:
        self._tasks, self._wait_s = tasks, _FIRST_WAIT_S
        self._search: _Search | None = None
        self._searched_s, self._due_s = -math.inf, math.inf
        self._has_begun, self._moved_s = False, _MOVED_S
        self._covered_px: Floats = np.zeros(2)
        """Where the first performer stood in the last picture that was searched."""
        self._waits_for_move = False

    def camera_moved(self) -> None:
        self._due_s = min(self._due_s, self._searched_s + self._moved_s)
        self._waits_for_move = False

    def step(
        self,
        picture: Picture,
        time_s: float,
        poses2d: Collection[Pose2D],
        from_first: ViewChange,
        focal_px: float,
        stated_px: float,
    ) -> LensClues | None:
        """`focal_px` is the best guess for this picture, and `stated_px` its metadata's or 0."""
        search = self._search
        if search and time_s + SLACK_S >= search.ready_s and search.task.is_ready(time_s):
            self._search = None
            points, supports = search.task.result()
            if supports.max(initial=0) > _USEFUL_SUPPORT:
                self._moved_s = _MOVED_S
            elif self._due_s < math.inf:
                self._moved_s = _MOVED_WITHOUT_LINES_S
                self._due_s = self._searched_s + self._moved_s
            is_usable = len(points) > 0 and search.size_px == picture.size_px
            # A camera that has moved is searched again anyway.
            is_poor = np.count_nonzero(supports > _GOOD_SUPPORT) < 2 and self._due_s == math.inf
            if (not is_usable or is_poor) and self._moved_s == _MOVED_S:
                self._waits_for_move = is_usable
                self._due_s = min(self._due_s, time_s + self._wait_s)
                self._wait_s *= _WAIT_GAIN
            if not is_usable:
                return None
            turn = search.from_first.inverse().then(from_first).after_from_before
            rays = points * (1, 1, search.focal_px) @ to_matrix(np.array(turn)).T
            return LensClues(0.0, rays / (1, 1, focal_px), supports)
        if poses2d and not self._has_begun:
            # The search waits for the second frame, so that a lone picture does not pay for it.
            self._has_begun, self._due_s = True, time_s
            return LensClues(stated_px) if stated_px else None
        if poses2d and time_s + SLACK_S >= self._due_s:
            first = next(iter(poses2d))
            place_px = first.points_px[_HIP]
            if self._waits_for_move and (
                math.dist(place_px, self._covered_px) < _UNCOVERED_SHARE * extent_px(first)
            ):
                self._due_s = time_s + _SEARCH_S
                return None
            self._covered_px, self._waits_for_move = place_px, False
            task = self._tasks.defer(_search_of(picture, poses2d), time_s)
            ready_s = time_s + (_LATER_SEARCH_S if self._searched_s > -math.inf else _SEARCH_S)
            self._search = _Search(task, picture.size_px, from_first, focal_px, ready_s)
            self._searched_s, self._due_s = time_s, math.inf
        return None


def _search_of(
    picture: Picture, poses2d: Collection[Pose2D]
) -> Callable[[], tuple[Floats, Floats]]:
    """It holds its own copy of the picture, whose buffer may soon be reused."""
    filmed_px = size_inside_bars(picture)
    shrink = max(max(filmed_px) / PICTURE_PX, 1)
    width, height = (max(round(side / shrink), 1) for side in filmed_px)
    centre_px = np.subtract(picture.size_px, 1) / 2
    picture_from_crop = crop_transform(centre_px, shrink, 0, (width, height))
    grey = cv2.cvtColor(picture.crop_rgb(picture_from_crop, (width, height)), cv2.COLOR_RGB2GRAY)
    into_crop = partial(transform_points, np.linalg.inv(picture_from_crop))
    people = [replace(pose2d, points_px=into_crop(pose2d.points_px)) for pose2d in poses2d]
    return partial(_found, np.asarray(grey, np.uint8), shrink, people)


def _found(grey: Bytes, shrink: float, poses2d: Collection[Pose2D]) -> tuple[Floats, Floats]:
    ends_px = find_segments(grey)
    ends_px = ends_px[
        background.is_within(background.background_mask(grey, 1, poses2d), ends_px.mean(1))
    ]
    points, supports = vanishing_points(ends_px - np.subtract(grey.shape[::-1], 1) / 2)
    return points * (shrink, shrink, 1), supports
