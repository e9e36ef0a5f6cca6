"""Learns the angles at which one performer usually faces their screen."""

import math

import numpy as np

from bonecast.config import Options
from bonecast.geometry.arrays import Floats
from bonecast.geometry.scalar import clamp
from bonecast.jit import compiled
from bonecast.motion.screen_angles import ANGLES, BODY, GAZE, HEAD, is_facing_screen, screen_angles
from bonecast.records import Person
from bonecast.skeleton.blendshapes import BLENDSHAPE
from bonecast.skeleton.humanoid import BONE, pair

QUICK_HALF_LIFE_S = 0.1
"""Of a change in a shot's first seconds, and of one that was asked for."""
_QUICK_S, _SLOW_HALF_LIFE_S = 2.0, 1.0

# Each of these lists follows `ANGLES`. A learned angle is at most this large.
_MOST_RAD = np.radians([70, 35, 30, 12, 20, 20])
# It is taken out only to within this, so that a still performer's avatar is still.
_SLACK_RAD = np.radians([4, 2, 2, 2, 0, 0])
# The gaze has slack too once it is well known, or it would creep for as long as its mean does.
_LATE_SLACK_RAD, _WELL_KNOWN_S = np.radians([4, 2, 2, 2, 2.5, 2.5]), 90.0
_HEAD_YAW, _GAZE_YAW = HEAD.start, GAZE.start
# The usual angle is a running mean. Once it has settled, a frame counts as no further from it than
# this, so it finds where the performer looks most, and a glance hardly moves it.
_MOST_MISS_RAD, _SETTLING_S, _MEMORY_S = math.radians(6), 1.0, 300.0
# Until then it forgets quickly, since the body's first poses are its worst.
_FIRST_MEMORY_S = 0.25
# A body that is this far from its recent yaw is turning, and shows no habit.
_TURNING_RAD, _RECENT_HALF_LIFE_S = math.radians(4), 0.3
# Someone who walked or showed their legs is at a desk after staying in one place for this long.
_SITTING_DOWN_S, _LEGS_SEEN, _PLACE_M = 2.0, 0.5, 0.25
# At a desk, legs that show for less than this are an arm that was mistaken for them.
_STANDING_UP_S = 1.0
_LEGS, _EYE = [*pair("LowerLeg"), *pair("Foot")], BONE["LeftEye"]
_BLINK = BLENDSHAPE["eyeBlinkLeft"]


class Habits:
    """Takes one performer's frames in order."""

    def __init__(self, options: Options, given_rad: Floats) -> None:
        """`given_rad` has NaN for each of the `ANGLES` that is to be learned."""
        self._options = options
        self._usual_rad: Floats = np.zeros(len(ANGLES))
        self._goal_rad: Floats = np.zeros(len(ANGLES))
        self.applied_rad = np.zeros(len(ANGLES))
        """What to take out of the latest frame."""
        self.start_shot(given_rad)

    def start_shot(self, given_rad: Floats) -> None:
        """Another camera sees other angles."""
        self._evidence_s, self._first_yaw_rad = np.zeros(len(ANGLES)), self.applied_rad[BODY]
        self.use(given_rad)
        self.rewind()

    def use(self, given_rad: Floats) -> None:
        self._given_rad, self._is_recentred, self._quick_s = given_rad, False, _QUICK_S

    def rewind(self) -> None:
        """Go back to the first frame, and keep what was learned."""
        self._place_m: list[float] = []
        self._wait_s = self._legs_s = 0.0
        self._recent_yaw_rad: float | None = None
        self._quick_s = _QUICK_S

    @property
    def has_sat(self) -> bool:
        return bool(self._evidence_s[BODY] > _SITTING_DOWN_S)

    def follow(self, person: Person, dt_s: float, recentre: bool) -> bool:
        """Update `applied_rad`. Returns whether the performer is at a desk."""
        is_at_desk = self._is_at_desk(person, dt_s)
        self._quick_s = _QUICK_S if recentre else self._quick_s - dt_s
        sees_gaze = (
            person.blendshapes is not None
            and person.bone_confidences.item(_EYE) > 0.9
            and max(person.blendshapes.item(_BLINK), person.blendshapes.item(_BLINK + 1)) < 0.1
        )
        if is_at_desk or sees_gaze or recentre:
            angles_rad, pose_s = screen_angles(person), 0.0
            # Two people at a table face each other, and not a screen.
            if is_at_desk and self._options.people == 1 and is_facing_screen(angles_rad):
                pose_s = dt_s * self._is_steady(angles_rad.item(BODY), dt_s)
            gaze_s = dt_s if sees_gaze else 0.0
            _learn(angles_rad, pose_s, gaze_s, self._evidence_s, self._usual_rad, self._goal_rad)
            if recentre:
                if not sees_gaze:
                    angles_rad[GAZE] = self._given_rad[GAZE]
                self._given_rad, self._is_recentred = angles_rad, True
        elif not (np.count_nonzero(self.applied_rad) or self._evidence_s[BODY]):
            return False
        half_life_s = QUICK_HALF_LIFE_S if self._quick_s > 0 else _SLOW_HALF_LIFE_S
        share, applied = 1 - 0.5 ** (dt_s / half_life_s), self.applied_rad.tolist()
        wanted = self._wanted_rad(is_at_desk)
        wanted[BODY] = applied[BODY] + math.remainder(wanted[BODY] - applied[BODY], math.tau)
        self.applied_rad = np.array(
            [a + (b - a) * share for a, b in zip(applied, wanted, strict=True)]
        )
        return is_at_desk

    def _is_at_desk(self, person: Person, dt_s: float) -> bool:
        if self._options.stance != "auto":
            return self._options.stance == "seated"
        hips_m = person.hips_m.tolist()
        self._place_m, self._wait_s = self._place_m or hips_m, self._wait_s - dt_s
        shows_legs = max(map(person.bone_confidences.item, _LEGS)) > _LEGS_SEEN
        self._legs_s = self._legs_s + dt_s if shows_legs else 0.0
        if self.has_sat and self._wait_s <= 0:
            shows_legs = self._legs_s > _STANDING_UP_S
        if shows_legs or math.dist(self._place_m, hips_m) > _PLACE_M:
            self._place_m, self._wait_s = hips_m, _SITTING_DOWN_S
        return self._wait_s <= 0

    def _is_steady(self, yaw_rad: float, dt_s: float) -> bool:
        gap_rad = 0.0 if self._recent_yaw_rad is None else yaw_rad - self._recent_yaw_rad
        self._recent_yaw_rad = yaw_rad - gap_rad * 0.5 ** (dt_s / _RECENT_HALF_LIFE_S)
        return bool(abs(gap_rad) < _TURNING_RAD)

    def _wanted_rad(self, is_at_desk: bool) -> list[float]:
        both_rad = zip(self._given_rad.tolist(), self._goal_rad.tolist(), strict=True)
        wanted_rad = [goal if math.isnan(given) else given for given, goal in both_rad]
        if not (is_at_desk or self._is_recentred):
            # The head is the performer's own again. The room stays as it was turned.
            wanted_rad[BODY], wanted_rad[HEAD] = self.applied_rad.item(BODY), [0.0] * 3
            if not self.has_sat:  # They were only on their way in.
                wanted_rad[BODY] = self._goal_rad[BODY] = self._first_yaw_rad
                self._goal_rad[HEAD] = self._evidence_s[BODY] = self._evidence_s[HEAD] = 0.0
        return wanted_rad


@compiled
def _learn(
    angles_rad: Floats,
    pose_s: float,
    gaze_s: float,
    evidence_s: Floats,
    usual_rad: Floats,
    goal_rad: Floats,
) -> None:
    """Update the last three with one frame's angles, whose pose and gaze count for so long."""
    left_rad = 0.0
    for angle in range(len(angles_rad)):
        weight_s = pose_s if angle < _GAZE_YAW else gaze_s
        is_settled = evidence_s[angle] > _SETTLING_S
        most_rad = _MOST_MISS_RAD if is_settled else math.tau
        miss_rad = clamp(angles_rad[angle] - usual_rad[angle], -most_rad, most_rad)
        evidence_s[angle] = min(evidence_s[angle] + weight_s, _MEMORY_S)
        memory_s = min(evidence_s[angle], _MEMORY_S if is_settled else _FIRST_MEMORY_S)
        usual_rad[angle] += miss_rad * weight_s / (memory_s + 1e-9)
    slacks_rad = _LATE_SLACK_RAD if evidence_s[-1] > _WELL_KNOWN_S else _SLACK_RAD
    for angle in range(len(angles_rad)):
        usual, slack = (
            clamp(usual_rad[angle], -_MOST_RAD[angle], _MOST_RAD[angle]),
            slacks_rad[angle],
        )
        if angle == BODY:
            left_rad = clamp(usual - goal_rad[BODY], -slack, slack)
        elif angle == _HEAD_YAW:  # The head makes up for the slack that is left in the body.
            usual += left_rad
        goal_rad[angle] = clamp(goal_rad[angle], usual - slack, usual + slack)
