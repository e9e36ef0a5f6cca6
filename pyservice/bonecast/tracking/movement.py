"""Tells someone who moves from a figure that never has, such as a poster."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from bonecast.records import Pose2D
from bonecast.vision.pose_distance import shared_keypoints

# A poster's keypoints jitter by a `shape_change` of about 0.02, and a step or a gesture gives 0.2.
_MOVED_CHANGE = 0.08
# A change must last this long, which a few wrong keypoints do not.
_MOVED_S = 0.195
_CHECK_INTERVAL_S = 0.095
_FEWEST_KEYPOINTS = 4


class Movement:
    """Whether a figure has ever left its first pose. It costs nothing once it has."""

    def __init__(self) -> None:
        self.has_moved = False
        self._first: Pose2D | None = None
        self._changed_s, self._checked_s = math.inf, -math.inf

    def update(self, pose2d: Pose2D, time_s: float) -> None:
        if self.has_moved or time_s - self._checked_s < _CHECK_INTERVAL_S:
            return
        self._first, self._checked_s = self._first or pose2d, time_s
        is_changed = shape_change(self._first, pose2d) > _MOVED_CHANGE
        self._changed_s = min(self._changed_s, time_s) if is_changed else math.inf
        self.has_moved = time_s - self._changed_s >= _MOVED_S


def replaced_figures(casts: Sequence[tuple[int, ...]], moved: set[int]) -> set[int]:
    """The ids that never moved, and whose slot went straight to one of those that `moved`.

    `casts` are the ids in each frame of a shot.
    """
    last_frames = {person: frame for frame, cast in enumerate(casts) for person in cast}
    replaced: set[int] = set()
    seen: set[int] = set()
    for frame, (before, after) in enumerate(pairwise(casts)):
        seen.update(before)
        if moved.intersection(after) - seen:
            replaced |= {person for person in before if last_frames[person] == frame}
    return replaced - moved


def shape_change(a: Pose2D, b: Pose2D) -> float:
    """The Procrustes distance, from 0 to 1. A camera's pan, zoom or roll does not add to it."""
    a_px, b_px = (points_px @ np.array([1, 1j]) for points_px in shared_keypoints(a, b))
    if len(a_px) < _FEWEST_KEYPOINTS:
        return 0.0
    a_px, b_px = a_px - a_px.sum() / len(a_px), b_px - b_px.sum() / len(b_px)
    spreads = (np.vdot(a_px, a_px) * np.vdot(b_px, b_px)).real
    return math.sqrt(max(1 - abs(np.vdot(a_px, b_px)) ** 2 / spreads, 0)) if spreads else 0.0
