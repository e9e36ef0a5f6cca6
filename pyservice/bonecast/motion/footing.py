"""Stands a solved skeleton on the floor, and keeps planted feet where they landed."""

import math

import numpy as np
from numba import njit

from bonecast.geometry.arrays import Floats
from bonecast.geometry.scalar import (
    X,
    Y,
    about,
    add,
    aim,
    length,
    mix,
    put,
    quat,
    ramp,
    rotate,
    sub,
    unit,
    vec,
)
from bonecast.motion.filters import RunningMean, rise
from bonecast.motion.limbs import reach_with_limb
from bonecast.motion.solver import FOOT, SHIN, THIGH, TOES, set_leg
from bonecast.skeleton.humanoid import PARENTS
from bonecast.skeleton.kinematics import forward_kinematics
from bonecast.skeleton.markers import ANKLE, FLESH_M, MARKER_BONES, TOE

_FEET = slice(FOOT, TOES + 2)
_ANKLE_M, _TOE_M = float(FLESH_M[ANKLE]), float(FLESH_M[TOE])
# The body settles onto the floor this fast; more slowly when its legs are only assumed.
_SETTLE_S, _SETTLE_UNSEEN_S = 0.06, 1.5
# A footprint creeps toward where the foot is seen, so a wrong landing does not last for ever.
_CREEP_S, _RELEASE_S = 2.0, 0.01
# A planted foot that is seen this far from its print has really moved.
_HELD_M, _SLIPPED_M = 0.08, 0.2
# A foot that stays put while the body seems to drift shows that the body did not.
_SWAY_S = 0.06
# A planted heel that seems lifted by less than this is flat.
_FLAT_M, _LIFTED_M = 0.02, 0.06
_EASE_S = 0.025


class Footing:
    def __init__(self, look_ahead: bool) -> None:
        self._lift = RunningMean(np.zeros(1), 0.0, look_ahead)
        self._prints = RunningMean(np.zeros((4, 3)), 0.0, look_ahead)
        self._sway = RunningMean(np.zeros(3), 0.0, look_ahead)
        self._grip = RunningMean(np.zeros(4), 0.0, look_ahead)

    def update(
        self,
        dts_s: Floats,
        offsets_m: Floats,
        rotations: Floats,
        hips_m: Floats,
        contacts: Floats,
        airborne: Floats,
        legs_seen: Floats,
    ) -> Floats:
        """Change `rotations` and `hips_m` in place, and return how planted each foot is.

        `contacts` is (frames, 4): the chances that each ankle, then each toe, is planted.
        """
        world, joints_m = forward_kinematics(PARENTS, offsets_m, rotations, hips_m)
        heights_m = joints_m[:, MARKER_BONES, 1] - FLESH_M
        lowest_m, dts = heights_m.min(1), dts_s[:, None]
        landed_s = dts_s * (1.001 - rise(airborne, 0.2, 0.6) * legs_seen)
        settle_s = _SETTLE_UNSEEN_S + (_SETTLE_S - _SETTLE_UNSEEN_S) * legs_seen
        lift_m = self._lift.update(-lowest_m, landed_s, landed_s / settle_s)
        # Legs that are only assumed may bend, but never leave the floor. Other parts never enter it.
        lift_m -= np.maximum(lowest_m + lift_m, 0) * (1 - legs_seen)
        heights_m[:, ANKLE : TOE + 2] = np.inf
        lift_m = np.maximum(lift_m, -heights_m.min(1))

        feet_m = joints_m[:, _FEET].copy()
        feet_m[..., 1] += lift_m[:, None]
        grip = rise(contacts, 0.35, 0.65)
        fading = dts * (1 / _CREEP_S + (1 - grip) ** 2 / _RELEASE_S)
        prints_m = self._prints.update(feet_m, dts * (grip**2 + 1e-3), fading)
        pulls_m = prints_m - feet_m
        pulls_m[..., 1] = 0
        grip *= rise(np.sqrt(np.square(pulls_m).sum(2)), _SLIPPED_M, _HELD_M)
        grip = self._grip.update(grip, dts_s, dts_s / _EASE_S)
        weights = (grip * legs_seen[:, None])[..., None]
        sway_m = (pulls_m * weights).sum(1) / (weights.sum(1) + 0.2)
        sway_m = self._sway.update(sway_m, dts_s, dts_s / _SWAY_S)

        shift_m = sway_m.copy()
        shift_m[:, 1] = lift_m
        hips_m += shift_m
        _plant(offsets_m, world, joints_m + shift_m[:, None], prints_m, grip, rotations)
        return np.maximum(grip[:, :2], grip[:, 2:])


@njit(cache=True, nogil=True)
def _plant(
    offsets_m: Floats,
    world: Floats,
    joints_m: Floats,
    prints_m: Floats,
    grip: Floats,
    rotations: Floats,
) -> None:
    for frame in range(len(rotations)):
        at, offsets, out = joints_m[frame], offsets_m[frame], rotations[frame]
        for side in range(2):
            heel_grip, toe_grip = grip[frame, side], grip[frame, 2 + side]
            ankle, toe = vec(at, FOOT + side), vec(at, TOES + side)
            foot, reach = quat(world[frame], FOOT + side), sub(toe, ankle)
            rest = vec(offsets, TOES + side)

            # A foot that is planted at both ends lies along its print, flat unless clearly tipped.
            both = heel_grip * toe_grip
            reach = mix(
                reach, sub(vec(prints_m[frame], 2 + side), vec(prints_m[frame], side)), both
            )
            flat = both * ramp(abs(reach[1] - rest[1]), _LIFTED_M, _FLAT_M)
            level = add((0.0, rest[1], 0.0), unit((reach[0], 0.0, reach[2])), rest[2])
            foot = aim(rest, mix(reach, level, flat), Y, mix(rotate(foot, Y), Y, both))
            reach = rotate(foot, rest)

            ankle = mix(ankle, sub(vec(prints_m[frame], 2 + side), reach), toe_grip)
            ankle = mix(ankle, vec(prints_m[frame], side), heel_grip)
            standing_m = max(_ANKLE_M, _TOE_M - reach[1])
            above_m = max(at[FOOT + side, 1] - standing_m, 0.0)
            # Well above the floor, a planted foot is on a step or a chair's rung.
            pressed = max(heel_grip, toe_grip) * ramp(above_m, _SLIPPED_M, _HELD_M)
            ankle = (ankle[0], standing_m + above_m * (1 - pressed), ankle[2])

            knee = quat(out, SHIN + side)
            thigh, bend_rad = reach_with_limb(
                quat(world[frame], THIGH + side),
                2 * math.atan2(knee[0], knee[3]),
                vec(offsets, SHIN + side),
                vec(offsets, FOOT + side),
                X,
                sub(ankle, vec(at, THIGH + side)),
            )
            set_leg(out, side, thigh, bend_rad, foot)
            # Toes stay level while the heel rises over them.
            tip_rad = math.asin(max(min(-rotate(foot, (0.0, 0.0, 1.0))[1], 0.85), 0.0))
            near = ramp(ankle[1] + reach[1], _TOE_M + 0.3 * length(rest), _TOE_M)
            put(out, TOES + side, about(X, -tip_rad * near))
