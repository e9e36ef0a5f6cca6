"""Stands a solved skeleton on the floor, and remembers where planted feet landed."""

import numpy as np

from bonecast.geometry.arrays import Floats
from bonecast.motion.feet import bend_legs, place_feet
from bonecast.motion.filters import RunningMean, rise
from bonecast.motion.solver import FOOT, TOES
from bonecast.skeleton.humanoid import PARENTS
from bonecast.skeleton.kinematics import forward_kinematics
from bonecast.skeleton.markers import ANKLE, TOE, flesh_heights_m

_FEET = slice(FOOT, TOES + 2)
# The chances of contact between which a foot takes hold, and the half-life of letting go.
_LOOSE, _FIRM, _GRIP_S = 0.08, 0.25, 0.02
# The body settles onto the floor this fast; more slowly when its legs are only assumed.
_SETTLE_S, _SETTLE_UNSEEN_S = 0.1, 1.5
# A print creeps toward where the foot is seen, so a wrong landing does not last for ever.
_CREEP_S, _RELEASE_S = 3.0, 0.018
# A file's print is the mean of the whole stance. A stream's must be chosen on landing, so the
# moment before counts this many times as much as any after.
_FILE_LANDING, _LIVE_LANDING = 1e-3, 100.0
# A planted foot that is seen this far from its print has really moved.
_HELD_M, _SLIPPED_M = 0.13, 0.22
# When a planted foot seems to drift, it is the whole body that was misplaced.
_SWAY_S, _RISE_S = 0.06, 0.02
# Shoes and flesh give this much.
_GIVE_M = 0.01


class Footing:
    def __init__(self, look_ahead: bool) -> None:
        self._landing = _FILE_LANDING if look_ahead else _LIVE_LANDING
        self._lift = RunningMean(np.zeros(1), 0.0, look_ahead)
        self._prints = RunningMean(np.zeros((4, 3)), 0.0, look_ahead)
        self._grip = RunningMean(np.zeros(4), 0.0, look_ahead)
        self._sway = RunningMean(np.zeros(3), 0.0, look_ahead)
        self._rise = RunningMean(np.zeros(1), 0.0, look_ahead)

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
        joints_m[..., 1] += self._settle(dts_s, joints_m, airborne, legs_seen)[:, None]
        prints_m, grip, sway_m = self._tread(dts_s, joints_m[:, _FEET], contacts, legs_seen)
        joints_m += sway_m[:, None]
        ankles_m, feet, rises_m = place_feet(offsets_m, world, joints_m, prints_m, grip)
        joints_m[..., 1] += self._rise.update(rises_m * legs_seen, dts_s, dts_s / _RISE_S)[:, None]
        bend_legs(offsets_m, world, joints_m, ankles_m, feet, rotations)
        hips_m[:] = joints_m[:, 0]
        # What the smoothing leaves under the floor comes out at once.
        joints_m = forward_kinematics(PARENTS, offsets_m, rotations, hips_m)[1]
        hips_m[:, 1] += np.maximum(-flesh_heights_m(joints_m).min(1) - _GIVE_M, 0)
        return np.maximum(grip[:, :2], grip[:, 2:])

    def _settle(
        self, dts_s: Floats, joints_m: Floats, airborne: Floats, legs_seen: Floats
    ) -> Floats:
        """The lift that rests the body on the floor. In flight it stays as it was."""
        heights_m = flesh_heights_m(joints_m)
        lowest_m = heights_m.min(1)
        landed_s = dts_s * (1.001 - rise(airborne, 0.2, 0.6) * legs_seen)
        settle_s = _SETTLE_UNSEEN_S + (_SETTLE_S - _SETTLE_UNSEEN_S) * legs_seen
        lift_m = self._lift.update(-lowest_m, landed_s, landed_s / settle_s)
        # Assumed legs may bend, but never leave the floor. Other parts never enter it.
        lift_m -= np.maximum(lowest_m + lift_m, 0) * (1 - legs_seen)
        heights_m[:, ANKLE : TOE + 2] = np.inf
        return np.maximum(lift_m, -heights_m.min(1))

    def _tread(
        self, dts_s: Floats, feet_m: Floats, contacts: Floats, legs_seen: Floats
    ) -> tuple[Floats, Floats, Floats]:
        """The prints, how firmly each holds, and how far they pull the body sideways."""
        grip, dts = rise(contacts, _LOOSE, _FIRM), dts_s[:, None]
        loose = (1 - grip) ** 2
        weights = dts * (grip**2 + self._landing * loose)
        prints_m = self._prints.update(feet_m, weights, dts * (1 / _CREEP_S + loose / _RELEASE_S))
        pulls_m = (prints_m - feet_m) * (1, 0, 1)
        grip *= rise(np.sqrt(np.square(pulls_m).sum(2)), _SLIPPED_M, _HELD_M)
        # Easing in would let the foot overshoot its print and slide back.
        grip = np.maximum(grip, self._grip.update(grip, dts_s, dts_s / _GRIP_S))
        shares = (grip * legs_seen[:, None])[..., None]
        sway_m = (pulls_m * shares).sum(1) / (shares.sum(1) + 0.2)
        return prints_m, grip, self._sway.update(sway_m, dts_s, dts_s / _SWAY_S)
