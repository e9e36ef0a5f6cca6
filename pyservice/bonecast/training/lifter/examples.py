"""Makes the lifter's examples: performances, filmed by random cameras, with the refiner's noise."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from bonecast.geometry import quaternion
from bonecast.geometry.arrays import Bools, Floats
from bonecast.geometry.camera import DEFAULT_FOV_DEG
from bonecast.jit import compiled
from bonecast.motion.lifting import outputs as out
from bonecast.motion.lifting.features import (
    LEAST_CONFIDENCE,
    SPREAD,
    describe,
    describe_gravity,
    feature_count,
    find_moments,
    turn_vectors,
)
from bonecast.skeleton import markers as m
from bonecast.skeleton.anatomy import anchors
from bonecast.skeleton.humanoid import BONE, REST_OFFSETS_M
from bonecast.skeleton.keypoints import COCO, KEYPOINT, KEYPOINTS, MIRRORED_KEYPOINTS
from bonecast.training.lifter.conditions import random_conditions
from bonecast.training.lifter.noise import ARMS, LEGS, NoiseModel, lasting_randoms, rays_of
from bonecast.training.motion.cameras import Cameras, random_cameras
from bonecast.training.motion.repertoire import Performances, Repertoire, leg_gains, random_bodies
from bonecast.training.optimizer import in_16_bits

FRAMES = 14
_RATES_HZ = (15, 20, 24, 25, 30, 30, 30, 30, 50, 60, 60, 120, 240)
_SHOULDER, _HIP = KEYPOINT["left_shoulder"], KEYPOINT["left_hip"]
# Real people are not avatars. These are the mean and spread of a person's own outward shift of a
# keypoint, and the spread of its upward shift, in metres. The means and the hips' spread come from
# comparing the refiner's proportions for upright people in COCO's training photos and in renders.
# Loose trousers hide where the knees and ankles are.
_PERSONAL_M = {
    "shoulder": (0.006, 0.009, 0.012),
    "hip": (0.007, 0.01, 0.02),
    "knee": (0, 0.008, 0.018),
    "ankle": (0, 0.004, 0.012),
}
_FEWEST_KEYPOINTS = 5
_AIRBORNE_M, _GROUNDED_M = (0.01, 0.04), (0.03, 0.09)
_LIVE_ODDS, _STILL_ODDS, _KNOWN_LENS_ODDS, _KNOWN_UP_ODDS = 0.42, 0.02, 0.65, 0.55
# The widest spreads of an estimated lens's log, and of an estimated up. Roll is surer than pitch.
_LENS_ERROR, _UP_ERRORS_RAD = 0.22, np.radians((1.5, 0, 4))
# The odds that a shot has frames with swapped sides, by the keypoints that are swapped.
_SWAPS = ((LEGS, 0.2), (ARMS, 0.12), (list(range(len(KEYPOINTS))), 0.06))

# Depths are distorted limb by limb: each keypoint's parent, and the spread of its bias in metres.
_CHAINS = {
    "shoulder": ("hip", 0.015),
    "elbow": ("shoulder", 0.04),
    "wrist": ("elbow", 0.04),
    "index": ("wrist", 0.015),
    "pinky": ("wrist", 0.015),
    "knee": ("hip", 0.04),
    "ankle": ("knee", 0.045),
    "heel": ("ankle", 0.015),
    "toe": ("ankle", 0.025),
}
_PARENTS, _DEPTH_BIASES_M = torch.full((len(KEYPOINTS),), -1), torch.full((len(KEYPOINTS),), 0.012)
_ANCESTRY = torch.eye(len(KEYPOINTS))
for _part, (_parent, _bias_m) in _CHAINS.items():
    for _side in ("left", "right"):
        _own, _above = KEYPOINT[f"{_side}_{_part}"], KEYPOINT[f"{_side}_{_parent}"]
        _PARENTS[_own], _DEPTH_BIASES_M[_own] = _above, _bias_m
        _ANCESTRY[:, _own] += _ANCESTRY[:, _above]


class Examples(NamedTuple):
    """Arrays begin with (shots, frames). Vectors are in the space of each frame's turned view."""

    times_s: Tensor
    features: Tensor
    sees: Tensor
    """(shots, 2): whether the lifter is shown the past and the future."""
    vectors: Tensor
    cues: Tensor
    """Chances, bends and proportions: the cues before the expected errors."""
    usable: Tensor


def shot_times_s(rng: np.random.Generator, shots: int) -> Floats:
    """Neighbouring frames teach the same, so only a burst within a shot has a camera's rate."""
    gaps_s = np.exp(rng.uniform(np.log(0.08), np.log(0.34), (shots, 1))).repeat(FRAMES, 1)
    start, length = rng.integers(0, FRAMES - 3, (shots, 1)), rng.integers(0, 9, (shots, 1))
    in_burst = (np.arange(FRAMES) > start) & (np.arange(FRAMES) <= start + length)
    gaps_s = np.where(in_burst, 1 / rng.choice(_RATES_HZ, (shots, 1)), gaps_s)
    return np.cumsum(gaps_s, 1) - gaps_s[:, :1]


class Shots:
    """Performances that can be filmed several times, which is cheaper than drawing new ones."""

    def __init__(self, rng: np.random.Generator, repertoire: Repertoire, times_s: Floats) -> None:
        """`times_s` is (shots, FRAMES)."""
        shots = len(times_s)
        self.times_s, bodies_m = times_s, random_bodies(rng, shots)
        performances = repertoire.draw(rng, self.times_s)
        world, self._joints_m = performances.posed(bodies_m)
        markers, self._valid = m.markers_of(world, self._joints_m), performances.valid
        velocity = (performances.velocity_m_s * leg_gains(bodies_m))[:, :, None]
        up = np.broadcast_to(np.array([0, 1, 0], np.float32), velocity.shape)
        self._vectors: Floats = np.concatenate([markers, up, velocity], 2, dtype=np.float32)
        eye = BONE["LeftEye"]
        head_size = bodies_m[:, eye, 1] / REST_OFFSETS_M[eye, 1] * rng.normal(1, 0.05, shots)
        self._points_m = anchors(markers, head_size[:, None, None].astype(np.float32))
        self._points_m += _personal_shifts_m(rng, self._points_m)
        self._cues = _true_cues(performances, markers)

    @torch.no_grad()
    def keypoints(
        self, rng: np.random.Generator, noise: NoiseModel, true_lens: bool = False
    ) -> tuple[Floats, Floats, Bools]:
        """What new cameras see, the true vectors in their space, and which markers are in view."""
        cameras = random_cameras(rng, self._joints_m)
        vectors, origin_m = self._vectors.copy(), cameras.position_m[:, None, None]
        vectors[:, :, : m.JOINT_MARKERS] -= origin_m
        vectors, points_m = _turned(vectors, cameras), _turned(self._points_m - origin_m, cameras)
        keypoints = _observe(rng, noise, self.times_s, points_m, cameras)
        keypoints[..., 2] *= self._valid[..., None]
        rays = rays_of(torch.from_numpy(vectors[:, :, : m.JOINT_MARKERS])).numpy()
        seen = (np.abs(rays) < cameras.edges[:, None, None]).all(-1)
        seen &= rays[..., 1] < cameras.desk[:, None, None]
        if true_lens:
            return keypoints, vectors, seen
        # A lens is estimated or only assumed. Through a wrong one, a body looks nearer or farther.
        zoom = np.tan(np.radians(DEFAULT_FOV_DEG) / 2) / cameras.edges.max(1)
        estimated = np.exp(rng.normal(0, _LENS_ERROR * rng.random(len(zoom))))
        zoom = np.where(rng.random(len(zoom)) < _KNOWN_LENS_ODDS, estimated, zoom)
        keypoints[..., :2] *= zoom[:, None, None, None]
        _move_along_rays(vectors, zoom[:, None, None].astype(np.float32))
        return keypoints, vectors, seen

    def film(self, rng: np.random.Generator, noise: NoiseModel, moments_s: Floats) -> Examples:
        keypoints, vectors, seen = self.keypoints(rng, noise)
        # One network serves files, streams, which have no future, and single pictures.
        sees = rng.random((len(seen), 1)) > (_STILL_ODDS, _STILL_ODDS + _LIVE_ODDS)
        shown = np.where(moments_s < 0, sees[:, :1], sees[:, 1:]) | (moments_s == 0)
        features = np.empty((*seen.shape[:2], feature_count(len(moments_s), True)), np.float32)
        turns = np.empty((*seen.shape[:2], 4))
        _describe_shots(self.times_s, keypoints, moments_s, shown, features, turns)
        ups = _known_ups(rng, vectors[:, :, out.UP]).reshape(-1, 3)
        describe_gravity(
            ups, turns.reshape(-1, 4), features.reshape(len(ups), -1), features.shape[2]
        )
        usable = (keypoints[..., 2] > 4 * LEAST_CONFIDENCE).sum(2) >= _FEWEST_KEYPOINTS
        usable &= vectors[:, :, : m.JOINT_MARKERS, 2].min(2) > 0.15
        features[~usable] = 0
        features[~usable, SPREAD] = 1
        turn_vectors(quaternion.inverse(turns).reshape(-1, 4), vectors.reshape(-1, out.VECTORS, 3))
        cues = self._cues.copy()
        cues[..., out.SEEN : out.BENDS] = seen
        arrays = self.times_s.astype(np.float32), features, sees, vectors, cues, usable
        return Examples(*map(torch.from_numpy, arrays))


def _known_ups(rng: np.random.Generator, ups: Floats) -> Floats:
    """(shots, frames, 3) as the background's lines would give them: a little off, or not at all."""
    shape = len(ups), 1, 1
    errors = rng.normal(size=(len(ups), 1, 3)) * rng.uniform(0.2, 1, shape) * _UP_ERRORS_RAD
    return quaternion.normalize(ups + errors) * (rng.random(shape) < _KNOWN_UP_ODDS)


def _turned(vectors: Floats, cameras: Cameras) -> Floats:
    rows = vectors.reshape(len(vectors), -1, 3)
    return np.reshape(rows @ cameras.camera_from_world.swapaxes(1, 2), vectors.shape)


def _true_cues(performances: Performances, markers: Floats) -> Floats:
    cues = np.zeros((*markers.shape[:2], out.ACROSS_ERRORS), np.float32)
    heights_m = markers[:, :, m.CONTACT_MARKERS, 1] - m.FLESH_M[m.CONTACT_MARKERS]
    cues[..., out.PLANTED : out.GROUNDED] = performances.planted
    cues[..., out.GROUNDED : out.AIRBORNE] = np.interp(heights_m, _GROUNDED_M, (1, 0))
    cues[..., out.AIRBORNE] = np.interp(performances.clearance_m, _AIRBORNE_M, (0, 1))
    cues[..., out.AIRBORNE] *= 1 - performances.planted.max(-1)
    cues[..., out.RAISED] = np.interp(performances.raised_m, (0.02, 0.15), (0, 1))
    cues[..., out.BENDS : out.PROPORTIONS] = m.bends_rad(markers)
    proportions_m = m.proportions_m(markers)
    # A bent back is shorter from end to end than the spine is long.
    proportions_m[..., -1] = proportions_m[..., -1].max(1, keepdims=True)
    cues[..., out.PROPORTIONS :] = np.log(proportions_m.mean(1, keepdims=True))
    return cues


@compiled
def _describe_shots(
    times_s: Floats,
    keypoints: Floats,
    moments_s: Floats,
    shown: Bools,
    features: Floats,
    turns: Floats,
) -> None:
    moments = np.empty((times_s.shape[1], len(moments_s)))
    for shot in range(len(times_s)):
        find_moments(times_s[shot], 0, moments_s, moments)
        for column in range(len(moments_s)):
            if not shown[shot, column]:
                moments[:, column] = -1
        describe(keypoints[shot], moments, features[shot], turns[shot])


def _move_along_rays(vectors: Floats, zoom: Floats) -> None:
    """Put the same pose where a lens that is wider by `zoom` would have seen it."""
    hips_m = vectors[:, :, m.HIP : m.HIP + 2].mean(2)
    stretch = np.concatenate([np.ones_like(zoom), np.ones_like(zoom), 1 / zoom], -1)
    moved_m = hips_m * stretch
    before, after = quaternion.normalize(hips_m), quaternion.normalize(moved_m)
    turns = quaternion.from_rotvec(np.cross(before, after)).reshape(-1, 4).astype(np.float64)
    velocity_m_s = vectors[:, :, out.HIPS_VELOCITY] * stretch
    vectors[:, :, : m.JOINT_MARKERS] -= hips_m[:, :, None]
    turn_vectors(turns, vectors.reshape(-1, out.VECTORS, 3))
    vectors[:, :, : m.JOINT_MARKERS] += moved_m[:, :, None]
    vectors[:, :, out.HIPS_VELOCITY] = velocity_m_s


def _observe(
    rng: np.random.Generator, noise: NoiseModel, times_s: Floats, points_m: Floats, cameras: Cameras
) -> Floats:
    """(shots, frames, keypoints, 4), as the refiner or a plain COCO detector would give them."""
    shots, count = len(points_m), len(KEYPOINTS)

    def chance(odds: float, *shape: int) -> Tensor:
        return torch.rand(shots, *shape) < odds

    def each_shot(low: float, high: float) -> Tensor:
        return torch.empty(shots, 1, 1).uniform_(low, high)

    conditions, points = random_conditions(rng, shots), torch.from_numpy(points_m)
    times = torch.from_numpy(times_s).float()
    speeds = points[..., :2].diff(dim=1).norm(dim=-1) / times.diff(dim=1)[..., None]
    blur_m = (
        torch.cat([speeds[:, :1], speeds], 1)
        * torch.tensor(conditions.exposure_s).float()[:, None, None]
    )
    constants = {
        "edges": cameras.edges,
        "desk": cameras.desk,
        "px_per_m": conditions.px_per_m,
        "clutter": conditions.clutter,
        "gloom": conditions.gloom,
    }
    filmed = {
        name: torch.tensor(values).float()[:, None].expand(-1, FRAMES, *values.shape[1:])
        for name, values in constants.items()
    }
    plain = chance(0.08)
    randoms = lasting_randoms(times) * each_shot(0.35, 1.05)
    randoms[plain] += 0.5 * torch.randn_like(randoms[plain])
    with in_16_bits("cpu"):
        found = noise(filmed | {"points_m": points, "blur_m": blur_m}, randoms)
    rays, confidences, depths_m = found[..., :2], found[..., 2], found[..., 3]

    # The noise model knows only avatars. On real people the refiner's depths and confidences are
    # biased in other ways, so each shot distorts them, or the lifter would read too much into them.
    pairs = (torch.arange(count) + 1) // 2

    def by_keypoint(spread: float) -> Tensor:
        """Left and right mostly agree."""
        return spread * (
            torch.randn(shots, 1, count)[..., pairs] + torch.randn(shots, 1, count) / 2
        )

    steps_m = depths_m - depths_m[..., _PARENTS] * (_PARENTS >= 0)
    steps_m = (
        steps_m * by_keypoint(0.25).exp() * each_shot(0.75, 1.25) + by_keypoint(1) * _DEPTH_BIASES_M
    )
    depths_m = steps_m @ _ANCESTRY
    depths_m += 0.14 * torch.randn(shots, 1, 1) * (points - points[:, :, _HIP, None])[..., 1]
    depths_m[plain | chance(0.08)] = 0
    confidences = confidences.clamp(0.005, 0.95) ** (each_shot(0.6, 1.35) * by_keypoint(0.25).exp())
    confidences[plain, :, len(COCO) :] = 0
    confidences[plain] *= (confidences > 0.2)[plain] * ~chance(0.04, FRAMES, count)[plain]
    confidences *= (rays.abs() < filmed["edges"][:, :, None]).all(-1)
    keypoints = torch.cat([rays, confidences[..., None], depths_m[..., None]], -1).numpy()
    # The refiner swaps sides for a few frames, when it is unsure. Depths stay with their sides.
    for group, odds in _SWAPS:
        from_middle = (torch.arange(FRAMES) - each_shot(0, FRAMES)[:, 0]).abs()
        is_unsure = confidences[..., group].mean(-1) < each_shot(0.3, 1)[:, 0]
        swapped = chance(odds, 1) & (from_middle < each_shot(0.5, 2)[:, 0]) & is_unsure
        rows = tuple(index[:, None] for index in swapped.numpy().nonzero())
        keypoints[*rows, group, :3] = keypoints[*rows, MIRRORED_KEYPOINTS[group], :3]
    return keypoints


def _personal_shifts_m(rng: np.random.Generator, points_m: Floats) -> Floats:
    shifts_m = np.zeros_like(points_m)
    upward = quaternion.normalize(points_m[:, :, _SHOULDER] - points_m[:, :, _HIP])
    for part, (mean_out_m, out_m, up_m) in _PERSONAL_M.items():
        left, draws = KEYPOINT[f"left_{part}"], rng.normal(size=(2, len(points_m), 1, 1))
        across = quaternion.normalize(points_m[:, :, left] - points_m[:, :, left + 1])
        outward, rise = across * (mean_out_m + out_m * draws[0]), upward * up_m * draws[1]
        shifts_m[:, :, left], shifts_m[:, :, left + 1] = rise + outward, rise - outward
    return shifts_m
