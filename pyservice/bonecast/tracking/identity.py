"""What a track remembers of its person, and the cost of taking a body to be that person."""

import cmath
import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from bonecast.geometry.arrays import Floats
from bonecast.geometry.picture import Picture
from bonecast.jit import compiled
from bonecast.records import Pose2D
from bonecast.skeleton.keypoints import KEYPOINT
from bonecast.tracking.appearance import appearance_of, blend, color_distance
from bonecast.vision.pose_distance import mean_shift_px, separation
from bonecast.vision.resize import Resize

MEMORY_S = 3.0
"""A lost track keeps its id and its slot this long."""
MOST_DEPARTED = 4
"""With one slot, the last so many performers to leave get their ids back whenever they return."""
STRANGER_COST = 6.0
"""A body that costs more than this is someone else."""
# A new track may be a false detection, so it is kept for only this long when it is lost, plus this
# many seconds for each second that it was followed.
_LEAST_MEMORY_S, _MEMORY_PER_S = 0.25, 6.0

# Each of these differences costs 1: in colours, in facing, in log size, and in position (in body
# sizes). The last two units grow with the time for which the person has not been seen.
_COLOR_UNIT, _FACING_UNIT, _SIZE_UNIT, _POSITION_UNIT = 0.06, 1.5, 0.15, 0.25
_POSITION_UNIT_PER_S, _SIZE_UNIT_PER_S = 0.5, 0.05
# After the picture changes size, position and size are as uncertain as after this long unseen.
_RESIZE_UNCERTAINTY_S = 2.0
# A larger colour distance means that the crop may have moved to someone else.
_MOST_COLOR_DISTANCE = 0.15
# A body is surely someone else's, who stands in front, if it is suddenly this much larger and its
# colours are this different. A change of light alters only the colours.
_OTHER_SIZE_FACTOR, _OTHER_COLOR_DISTANCE = 1.15, 0.25
_COLOR_HALF_LIFE_S, _MOTION_HALF_LIFE_S = 1.0, 0.25
# However long ago the last one was, a single frame counts for no more than this in an average.
_LONGEST_STEP_S = 0.2
# A hidden person is expected to keep their velocity for this long, and then to stand.
_LONGEST_COAST_S = 0.7
_FRONTS = tuple(KEYPOINT[name] for name in ("nose", "nose", "left_toe", "right_toe"))
_BACKS = tuple(KEYPOINT[name] for name in ("left_ear", "right_ear", "left_heel", "right_heel"))
_SHOULDER, _HIP = KEYPOINT["left_shoulder"], KEYPOINT["left_hip"]


class Features(NamedTuple):
    """What one body in one frame is recognised by."""

    pose2d: Pose2D
    colors: Floats
    torso_px: float
    facing: float
    """From -1, toward the picture's left, to 1."""


def features_of(picture: Picture, pose2d: Pose2D) -> Features:
    torso_px, facing = _torso_and_facing(pose2d.points_px, pose2d.confidences)
    return Features(pose2d, appearance_of(picture, pose2d), torso_px, facing)


class Identity:
    """Running averages of one person's features, and their velocity."""

    def __init__(self, features: Features, time_s: float, watched_s: float = 0.0) -> None:
        """Having been watched before counts as having been followed for that long."""
        self.pose2d, self._colors, self._torso_px, self._facing = features
        self._latest = features
        """The last body that it was given, whether or not its colours matched."""
        self._velocity_px_s = 0j
        self._first_s, self._seen_s = time_s - watched_s, time_s
        self._matched_s = time_s
        """When the colours last matched."""
        self._pose_s = time_s
        """The time of `pose2d`, which is the last pose that was surely this person's."""
        self.is_displaced = False
        """Whether the picture has changed size since then."""

    @property
    def doubt_s(self) -> float:
        """For how long its bodies have had other colours."""
        return self._seen_s - self._matched_s

    def may_fit_better(self, picture: Picture, detection: Pose2D) -> bool:
        """Whether a detection's colours are nearer than those of the body it was last given."""
        own, other = self._latest.colors, appearance_of(picture, detection)
        return color_distance(self._colors, other) < color_distance(self._colors, own)

    def is_remembered(self, time_s: float) -> bool:
        memory_s = _LEAST_MEMORY_S + _MEMORY_PER_S * (self._seen_s - self._first_s)
        return time_s - self._seen_s <= min(memory_s, MEMORY_S)

    def predicted(self, time_s: float) -> Pose2D:
        shift_px = self._velocity_px_s * min(time_s - self._pose_s, _LONGEST_COAST_S)
        points_px = self.pose2d.points_px + np.array([shift_px.real, shift_px.imag])
        return replace(self.pose2d, points_px=points_px)

    def costs(self, bodies: list[Features], time_s: float) -> list[float]:
        """How unlikely each body is to be this person."""
        unseen_s = time_s - self._pose_s + _RESIZE_UNCERTAINTY_S * self.is_displaced
        position_unit = _POSITION_UNIT + _POSITION_UNIT_PER_S * unseen_s
        size_unit, predicted = _SIZE_UNIT + _SIZE_UNIT_PER_S * unseen_s, self.predicted(time_s)
        return [
            min(separation(predicted, body.pose2d) / position_unit, STRANGER_COST)
            + min(abs(math.log(body.torso_px / self._torso_px)) / size_unit, 1.0)
            + abs(body.facing - self._facing) / _FACING_UNIT
            + color_distance(self._colors, body.colors) / _COLOR_UNIT
            for body in bodies
        ]

    def color_distance(self, body: Features) -> float:
        """To the average or to the latest body, whichever is nearer. A pose can change colours."""
        return min(color_distance(own, body.colors) for own in (self._colors, self._latest.colors))

    def is_other(self, picture: Picture, pose2d: Pose2D) -> bool:
        """Whether this person's crop has jumped to someone else, such as a passer-by in front."""
        growth = _torso_and_facing(pose2d.points_px, pose2d.confidences)[0] / self._latest.torso_px
        if self.is_displaced or growth < _OTHER_SIZE_FACTOR:
            return False
        return self.color_distance(features_of(picture, pose2d)) > _OTHER_COLOR_DISTANCE

    def update(self, body: Features, time_s: float, *, overlaps: bool, occludes: bool) -> None:
        """Learn from the body that was matched to this person.

        One that `overlaps` another body has mixed colours. One that `occludes` stands where
        another person vanished, and may be either of the two.
        """
        if time_s - self._matched_s > MEMORY_S:
            # No better match has turned up, so it was the light or the clothes that changed.
            self._colors = body.colors
        self._latest, self._seen_s = body, time_s
        if color_distance(self._colors, body.colors) >= _MOST_COLOR_DISTANCE:
            return
        self._matched_s = time_s
        if occludes:
            return
        if self.is_displaced:
            self._torso_px, self.is_displaced = body.torso_px, False
        elif time_s > self._pose_s and not overlaps:
            self._average(body, time_s - self._pose_s)
        self.pose2d, self._pose_s = body.pose2d, time_s

    def resize(self, resize: Resize) -> None:
        self.pose2d, self.is_displaced = resize.pose2d(self.pose2d), True
        self._torso_px *= resize.scale
        self._velocity_px_s *= cmath.rect(resize.scale, resize.turn_rad)

    def _average(self, body: Features, dt_s: float) -> None:
        if (shift_px := mean_shift_px(self.pose2d, body.pose2d)) is None:
            return
        step_s = min(dt_s, _LONGEST_STEP_S)
        blend(self._colors, body.colors, 1 - 0.5 ** (step_s / _COLOR_HALF_LIFE_S))
        share = 1 - 0.5 ** (step_s / _MOTION_HALF_LIFE_S)
        self._torso_px += (body.torso_px - self._torso_px) * share
        self._velocity_px_s += (shift_px / dt_s - self._velocity_px_s) * share
        self._facing += (body.facing - self._facing) * share


@compiled
def _torso_and_facing(points_px: Floats, confidences: Floats) -> tuple[float, float]:
    x_px = y_px = ahead_px = 0.0
    for side in range(2):
        x_px += points_px[_SHOULDER + side, 0] - points_px[_HIP + side, 0]
        y_px += points_px[_SHOULDER + side, 1] - points_px[_HIP + side, 1]
    torso_px = math.hypot(x_px, y_px) / 2 + 1
    for pair in range(len(_FRONTS)):
        if min(confidences[_FRONTS[pair]], confidences[_BACKS[pair]]) <= 0:
            return torso_px, 0.0
        ahead_px += points_px[_FRONTS[pair], 0] - points_px[_BACKS[pair], 0]
    return torso_px, math.tanh(ahead_px / torso_px)
