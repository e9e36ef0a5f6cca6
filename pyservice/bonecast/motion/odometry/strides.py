"""Glances at one performer a few times a second, through the nominal lens.

It compares how far their limbs say that they moved with how far the picture says.
"""

import math
from collections import deque
from dataclasses import dataclass, replace

import numpy as np

from bonecast.geometry.arrays import Floats
from bonecast.geometry.scalar import (
    NO_TURN,
    Vec,
    Z,
    between,
    inverse,
    put,
    quat,
    rotate,
    sub,
    unit,
    vec,
)
from bonecast.jit import compiled
from bonecast.motion.lifting.features import LONGEST_GAP_S
from bonecast.motion.lifting.lifter import Lifter
from bonecast.motion.observed import Observer
from bonecast.motion.odometry import odometer
from bonecast.motion.odometry.odometer import FEWEST_POSES, POSE_FEATURES, POSES, TICK_S
from bonecast.motion.stabilising import lift_stabilised
from bonecast.motion.stages import ground_of
from bonecast.motion.turns import refocused_turns
from bonecast.records import Observations
from bonecast.skeleton import markers as m
from bonecast.skeleton.keypoints import KEYPOINT
from bonecast.vision.pose_distance import extent_px

_ANKLES, _SURE = slice(KEYPOINT["left_ankle"], KEYPOINT["right_ankle"] + 1), 0.25
# Slow motion shows the odometer less than a step. So a stride that is slower than this is also
# read at twice the speed, and that reading is taken if its error is a smaller share of it.
_SLOW_M_S, _SLOW_ERROR_SHARE = 0.7, 0.3
# Someone roams for this long after both feet have moved by this share of the body's size.
_ROAMING_S, _ROAMED_SHARE = 2.5, 0.05


@dataclass(frozen=True, slots=True)
class Glance:
    """Vectors are in camera space, for a body 1.73 m tall."""

    frame: Observations
    """Without its people."""
    hips_m: Floats
    up: Floats
    up_error_rad: float
    has_legs: bool
    support_m: Floats
    treading: float
    """As in `GROUND`."""
    centre_m: Floats
    """Of mass."""
    airborne: float
    features: Floats


@dataclass(frozen=True, slots=True)
class Stride:
    """About a second of one performer's motion, or two of slow motion."""

    start: Glance
    end: Glance
    count: int
    """Of its ticks."""
    velocity_m_s: Floats
    """By the odometer, along the axes of a view that is aimed at the hips."""
    error_m_s: Floats
    parallax: float
    """The share of it in which the background showed travel."""

    @property
    def span_s(self) -> float:
        return self.end.frame.time_s - self.start.frame.time_s

    @property
    def speed_m_s(self) -> float:
        return math.hypot(*self.velocity_m_s.tolist())

    @property
    def error_share(self) -> float:
        return math.hypot(*self.error_m_s.tolist()) / max(self.speed_m_s, 1e-6)

    def seen_m_s(self, scales: Floats) -> Floats:
        """(scales, 3): the velocity that a camera in one place saw, with a lens so much longer."""
        turns = refocused_turns(self.start.frame, self.end.frame, scales)
        before_m, after_m = (vec(each.hips_m[None], 0) for each in (self.start, self.end))
        return seen_moves_m(before_m, after_m, turns, scales) / self.span_s


@compiled
def seen_moves_m(before_m: Vec, after_m: Vec, start_from_end: Floats, scales: Floats) -> Floats:
    """(scales, 3), along the axes of a view that is aimed at the later point."""
    moves_m = np.empty((len(scales), 3))
    for index, scale in enumerate(scales):
        start_m = (before_m[0], before_m[1], before_m[2] * scale)
        end_m = (after_m[0], after_m[1], after_m[2] * scale)
        move_m = sub(end_m, rotate(inverse(quat(start_from_end, index)), start_m))
        put(moves_m, index, rotate(inverse(between(Z, unit(end_m))), move_m))
    return moves_m


def has_legs(frame: Observations) -> bool:
    return any(max(pose.confidences[_ANKLES].tolist()) > _SURE for pose in frame.poses2d.values())


class Roaming:
    """Whether anybody goes anywhere, by keypoints alone, which costs far less than a glance."""

    def __init__(self) -> None:
        self._places_px: dict[int, list[list[float]]] = {}
        self._until_s = -math.inf

    def is_seen_in(self, frame: Observations) -> bool:
        places_px = {}
        for person, pose2d in frame.poses2d.items():
            feet_px, place_px = pose2d.points_px[_ANKLES].tolist(), self._places_px.get(person)
            least_px = _ROAMED_SHARE * extent_px(pose2d)
            if place_px is None or min(map(math.dist, feet_px, place_px)) > least_px:
                place_px, self._until_s = feet_px, frame.time_s + _ROAMING_S
            places_px[person] = place_px
        self._places_px = places_px
        return frame.time_s < self._until_s


class Strider:
    """It stays with one performer for as long as they are in view."""

    def __init__(self, lifter: Lifter) -> None:
        self._lifter, self._person = lifter, 0
        self._glances: deque[Glance] = deque(maxlen=2 * POSES - 1)
        self._tick_s = self._last_s = self._rested_s = -math.inf

    def is_due(self, frame: Observations) -> bool:
        """Whether this is the nearest frame to the next tick. Ask with every frame."""
        half_step_s, self._last_s = (frame.time_s - self._last_s) / 2, frame.time_s
        due_s = max(self._tick_s, self._rested_s)
        return bool(frame.poses2d) and frame.time_s + min(half_step_s, TICK_S / 2) >= due_s

    def rest(self, frame: Observations, ticks: int) -> None:
        """No glance is due for this long."""
        self._rested_s = frame.time_s + ticks * TICK_S

    def glance(self, frame: Observations) -> Glance:
        if self._person not in frame.poses2d or frame.time_s - self._tick_s > LONGEST_GAP_S:
            self._person, self._tick_s = min(frame.poses2d), frame.time_s
            self._observer, self._history = Observer(self._person, ()), self._lifter.new_history()
            self._glances.clear()
        observed = self._observer.rows([frame])
        lifted = lift_stabilised(
            lambda rows: self._lifter.lift_newest(rows, self._history), observed
        )
        observed["first_from_camera"] = NO_TURN
        pose, ground = lifted[0], ground_of(observed, lifted)[0]
        seen = pose["seen"].tolist()
        trunk_seen = max(seen[m.SHOULDER], seen[m.SHOULDER + 1], seen[m.HIP])
        glance = Glance(
            replace(frame, poses2d={}),
            ground["hips_m"],
            pose["up"],
            float(pose["up_error"] / max(trunk_seen, 0.2)),
            max(seen[m.ANKLE], seen[m.ANKLE + 1]) > 0.5,
            ground["support_m"],
            float(ground["treading"]),
            m.MASS_SHARES @ pose["markers"][: m.JOINT_MARKERS],
            float(pose["airborne"]),
            odometer.describe_poses(observed["keypoints"])[0][0],
        )
        # A slow camera's frame stands for several ticks.
        for _ in range(max(round((frame.time_s - self._tick_s) / TICK_S), 0) + 1):
            self._glances.append(glance)
            self._tick_s += TICK_S
        return glance

    def stride(self) -> Stride | None:
        """The one that ends at the last glance, if legs were in view for most of it."""
        stride = self._stride(every=1)
        # Beside a still camera, the picture itself shows how far a slow walk goes.
        if stride and stride.end.frame.background and stride.speed_m_s < _SLOW_M_S:
            slow = self._stride(every=2)
            if slow and slow.error_share < min(stride.error_share, _SLOW_ERROR_SHARE):
                return slow
        return stride

    def _stride(self, every: int) -> Stride | None:
        glances = [*self._glances][::-every][:POSES][::-1]
        if sum(each.has_legs for each in glances) < max(FEWEST_POSES, 0.7 * len(glances)):
            return None
        if glances[0] is glances[-1]:
            return None
        window = np.zeros((1, POSES, POSE_FEATURES), np.float32)
        for row, glance in enumerate(glances, POSES - len(glances)):
            window[0, row] = glance.features
        velocity_m_s, error_m_s = (each[0] / every for each in odometer.velocities(window))
        motions = [each.frame.background for each in glances]
        parallax = sum(each.has_parallax for each in motions if each) / len(motions)
        return Stride(glances[0], glances[-1], len(glances), velocity_m_s, error_m_s, parallax)
