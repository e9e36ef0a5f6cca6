"""Draws short performances from motion capture, each on another body and in another style."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from bonecast.geometry import quaternion
from bonecast.geometry.arrays import Floats, Ints
from bonecast.skeleton.humanoid import BODY_BONES, BONE, PARENTS, REST_OFFSETS_M, pair
from bonecast.skeleton.kinematics import forward_kinematics, mirror_rotations
from bonecast.skeleton.markers import CONTACT_MARKERS, CONTACTS, WRIST, flesh_heights_m
from bonecast.training.motion.exercises import exercises
from bonecast.training.motion.floor_work import floor_work
from bonecast.training.motion.grounding import ground
from bonecast.training.motion.library import LEG_M, RATE_HZ, MocapClip
from bonecast.training.motion.style import restyle, slack_of

# Spread of adults' proportions at one height, as a share of each length.
_SPREADS = (
    (0.055, [BONE["Spine"], BONE["Chest"], BONE["UpperChest"], BONE["Neck"]]),
    (0.1, [BONE["Head"]]),
    (0.08, pair("UpperLeg")),
    (0.035, pair("LowerLeg")),
    (0.035, pair("Foot")),
    (0.06, pair("Toes")),
    (0.08, pair("UpperArm")),
    (0.04, pair("LowerArm")),
    (0.035, pair("Hand")),
    (0.03, pair("LowerArm") + pair("Hand")),
)
# People in photos are a little broader, and longer in the upper arm, than the rest skeleton.
_BROADER = 1.03
_ARMS = slice(BONE["LeftShoulder"], BODY_BONES)
_HANDS = np.isin(CONTACT_MARKERS, (WRIST, WRIST + 1))
# Shares of shots that show a child, an exercise, another clip's arms, and both arms doing the same.
_CHILDREN, _EXERCISES, _BORROWED_ARMS, _SYMMETRIC_ARMS = 0.08, 0.33, 0.22, 0.3
# The share of exercises that are floor work with changing supports.
_FLOOR_WORK = 0.25


@dataclass(frozen=True, slots=True)
class Performances:
    """Arrays begin with (performances, frames). The fields are those of `Grounded`."""

    rotations: Floats
    hips_m: Floats
    clearance_m: Floats
    raised_m: Floats
    planted: Floats
    velocity_m_s: Floats
    """Of the hips."""
    valid: NDArray[np.bool_]
    """False past the end of a short clip."""

    def posed(self, offsets_m: Floats) -> tuple[Floats, Floats]:
        return posed(offsets_m, self.rotations, self.hips_m, self.clearance_m + self.raised_m)


def posed(
    offsets_m: Floats, rotations: Floats, hips_m: Floats, lowest_m: Floats
) -> tuple[Floats, Floats]:
    """World rotations and joints of (performances, bones, 3) bodies with given lowest points."""
    hips_m = hips_m * leg_gains(offsets_m)
    world, joints_m = forward_kinematics(PARENTS, offsets_m[:, None], rotations, hips_m)
    joints_m[..., 1] += (lowest_m - flesh_heights_m(joints_m).min(-1))[..., None]
    return world, joints_m


def leg_gains(offsets_m: Floats) -> Floats:
    """(performances, 1, 1): how much farther these bodies go than the library's, step for step."""
    legs_m: Floats = -offsets_m[:, [BONE["LeftLowerLeg"], BONE["LeftFoot"]], 1].sum(1)
    return (legs_m / LEG_M)[:, None, None]


def random_bodies(rng: np.random.Generator, count: int) -> Floats:
    """(count, bones, 3) offsets of adults and children, all as tall as the rest skeleton."""
    scales = np.ones((count, len(REST_OFFSETS_M), 1))
    scales[:, pair("UpperArm") + pair("LowerArm")] = _BROADER
    for spread, bones in _SPREADS:
        scales[:, bones] *= np.exp(rng.normal(0, spread, (count, 1, 1)))
    youth = (rng.random((count, 1, 1)) < _CHILDREN) * rng.random((count, 1, 1))
    scales[:, pair("LowerLeg") + pair("Foot")] *= 1 - 0.18 * youth
    scales[:, [BONE["Head"], *pair("Eye")]] *= 1 + 0.45 * youth
    offsets_m = REST_OFFSETS_M * scales
    column = [BONE["LeftUpperLeg"], BONE["LeftLowerLeg"], BONE["LeftFoot"], *range(1, BONE["Jaw"])]
    tall = np.abs(offsets_m[:, column, 1]).sum(1) / np.abs(REST_OFFSETS_M[column, 1]).sum()
    return offsets_m / tall[:, None, None]


class Repertoire:
    def __init__(
        self,
        clips: Sequence[MocapClip],
        exercise_count: int = 0,
        seed: int = 0,
        *,
        odds: Floats | None = None,
    ) -> None:
        """Draws from the clips, and from that many made-up exercises.

        Unusual poses are favoured, unless `odds` gives those of each of the clips' frames. The pace
        then stays nearer the clip's own too.
        """
        self._pace_spread = 0.2 if odds is None else 0.08
        rng, on_floor = np.random.default_rng(seed), round(_FLOOR_WORK * exercise_count)
        made_up = [*exercises(rng, exercise_count - on_floor), *floor_work(rng, on_floor)]
        grounded = [*map(ground, clips), *made_up]
        self._rotations = np.concatenate([quaternion.continuous(g.rotations) for g in grounded])
        self._hips_m, self._clearance_m, self._raised_m, self._planted = (
            np.concatenate([getattr(g, field) for g in grounded], dtype=np.float32)
            for field in ("hips_m", "clearance_m", "raised_m", "planted")
        )
        self._velocity_m_s = np.concatenate([np.gradient(g.hips_m, axis=0) for g in grounded])
        self._velocity_m_s *= RATE_HZ
        self._ends = np.cumsum([len(g.rotations) for g in grounded])
        self._captured = self._ends[len(clips) - 1]
        self._slack_rad = np.zeros((len(grounded), 4))
        self._slack_rad[: len(clips)] = [slack_of(clip.rotations) for clip in clips]
        # Most capture is walking with hanging arms. Unusual poses are drawn more often.
        captured = self._rotations[: self._captured]
        joints_m = forward_kinematics(PARENTS, REST_OFFSETS_M, captured, np.zeros(3))[1]
        oddness = np.abs(joints_m[..., 1] - np.median(joints_m[::16, :, 1], 0))
        legs, hands = oddness[:, pair("LowerLeg") + pair("Foot")], oddness[:, pair("Hand")]
        body = 0.07 + np.minimum(legs.mean(1) + oddness[:, BONE["Head"]] + hands.mean(1) / 3, 0.6)
        if odds is not None:
            body = odds
        rest = np.ones(self._ends[-1] - self._captured)
        rest *= body.sum() * _EXERCISES / (1 - _EXERCISES) / max(len(rest), 1)
        self._body_odds = np.cumsum(np.append(body, rest), dtype=np.float64)
        self._arm_odds = np.cumsum(np.minimum(hands.max(1), 0.6) ** 2, dtype=np.float64)

    def draw(self, rng: np.random.Generator, times_s: Floats) -> Performances:
        """A performance for each row of (count, frames) rising times, which start at zero."""
        count = len(times_s)
        before, share, inside, pace = self._frames(rng, self._body_odds, times_s)
        rotations, planted = _between(self._rotations, before, share), self._planted[before]
        is_captured = before[:, 0] < self._captured
        has_free_arms = planted[..., _HANDS].max((1, 2)) < 0.5
        # Gestures are rare in the data and are what people do at a camera, so arms are borrowed.
        borrows = has_free_arms & (rng.random(count) < _BORROWED_ARMS)
        arms = self._frames(rng, self._arm_odds, times_s[borrows])
        rotations[borrows, :, _ARMS] = _between(self._rotations[:, _ARMS], *arms[:2])
        same = has_free_arms & (borrows | ~is_captured) & (rng.random(count) < _SYMMETRIC_ARMS)
        right_arm = slice(BONE["RightShoulder"], BODY_BONES, 2)
        rotations[same, :, right_arm] = mirror_rotations(rotations[same])[:, :, right_arm]
        slack_rad = self._slack_rad[np.searchsorted(self._ends, before[:, 0], "right")]
        freedom = rng.uniform(0.1, 1.2, count) * np.where(has_free_arms, 1, 0.15)
        freedom[same | ~is_captured] *= 0.4
        rotations = restyle(rng, quaternion.normalize(rotations), slack_rad, times_s, freedom)
        hips_m = _between(self._hips_m, before, share)
        velocity_m_s = _between(self._velocity_m_s, before, share) * pace[..., None].astype("f4")
        mirrored = rng.random(count) < 0.5
        rotations[mirrored] = mirror_rotations(rotations[mirrored])
        hips_m[mirrored, :, 0] *= -1
        velocity_m_s[mirrored, :, 0] *= -1
        planted[mirrored] = planted[mirrored][..., np.arange(CONTACTS) ^ 1]
        clearance_m, raised_m = (
            _between(h, before, share) for h in (self._clearance_m, self._raised_m)
        )
        return Performances(rotations, hips_m, clearance_m, raised_m, planted, velocity_m_s, inside)

    def _frames(
        self, rng: np.random.Generator, odds: Floats, times_s: Floats
    ) -> tuple[Ints, Floats, NDArray[np.bool_], Floats]:
        """Each time's stored frame, its share of the next and whether it exists; then the pace."""
        middle = np.searchsorted(odds, rng.random(len(times_s)) * odds[-1])
        clip = np.searchsorted(self._ends, middle, "right")
        first, last = np.append(0, self._ends)[clip, None], self._ends[clip, None] - 1
        pace = np.exp(rng.normal(0, self._pace_spread, (len(times_s), 1)))
        steps = times_s * pace * RATE_HZ
        start = middle[:, None] - steps[:, steps.shape[1] // 2, None]
        at = np.maximum(np.minimum(start, last - steps[:, -1:]), first) + steps
        before = np.minimum(at.astype(int), last - 1)
        return before, np.minimum(at - before, 1).astype(np.float32), at <= last + 1e-6, pace


def _between(values: Floats, before: Ints, share: Floats) -> Floats:
    earlier = values[before]
    return earlier + (values[before + 1] - earlier) * share.reshape(
        share.shape + (1,) * (values.ndim - 1)
    )
