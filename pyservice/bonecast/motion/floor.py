"""Finds gravity and the floor from how people stand and where they tread, and so the camera."""

import math

import numpy as np

from bonecast.geometry.arrays import Floats
from bonecast.geometry.scalar import (
    Vec,
    Y,
    Z,
    add,
    aim,
    clamp,
    cross,
    dot,
    length,
    mix,
    multiply,
    put,
    quat,
    ramp,
    rotate,
    scale,
    square_to,
    sub,
    unit,
    vec,
)
from bonecast.jit import compiled, subroutine
from bonecast.motion.filters import ease, mean_state
from bonecast.motion.records import Table, record
from bonecast.skeleton import markers as m
from bonecast.skeleton.humanoid import REST_OFFSETS_M

# Seconds of evidence after which older evidence counts half, so that a camera may be nudged.
_HALF_LIFE_S = 8.0
_LONGEST_STEP_S = 0.25
# Footsteps that are spread this widely tell the floor's slope as well as the body's posture does.
_TELLING_SPREAD_M = 0.6
# A known up has this weight, and footsteps must spread this widely to match it.
_KNOWN_UP_WEIGHT, _KNOWN_SPREAD_M = 30.0, 1.5
_USUAL_UP_ERROR, _LEVEL_UP = 0.06, (0.0, -1.0, 0.0)
# With no legs in view, the floor is taken to be where a standing body's would be, with this weight.
_GUESS_WEIGHT = 0.01
_STANDING_HIPS_M = float(REST_OFFSETS_M[0, 1] + REST_OFFSETS_M[m.MARKER_BONES[m.HIP], 1])
# The floor is the lowest ground. Beyond the noise, which grows with the distance from earlier
# footsteps, each `_LEVEL_M` higher divides a support's weight by e, and each lower multiplies it.
_NOISE_M, _NOISE_PER_M, _LEVEL_M, _WEIGHTS = 0.05, 0.05, 0.03, (1e-4, 12.0)
_PASSES = 6
# Someone's size is 1, with this many seconds of evidence, until their footsteps say otherwise.
_SIZE_PRIOR_S, _SIZES = 0.02, (0.45, 1.3)

FLOOR = record(
    up=mean_state(3),
    # The mean support, and the means of the nine products of its axes.
    support=mean_state(12),
    # The normal, and the camera's height above the floor. Zeros before the first frame.
    plane=(1, 4),
)
"""What one camera knows of the floor, in the space of its first frame."""


@compiled
def find_supports(observed: Table, lifted: Table, ground: Table) -> None:
    """Fill a `GROUND` row for each frame."""
    for frame in range(len(ground)):
        row, pose = ground[frame], lifted[frame]
        at, seen = pose["markers"], pose["seen"]
        row["time_s"], row["dt_s"] = observed[frame]["time_s"], observed[frame]["dt_s"]
        turn = quat(observed["first_from_camera"], frame)
        hips_m = rotate(turn, mix(vec(at, m.HIP), vec(at, m.HIP + 1), 0.5))
        put(ground["first_from_camera"], frame, turn)
        put(ground["hips_m"], frame, hips_m)
        # A face alone does not show which way is up, and cameras mostly stand level.
        trunk_seen = max(seen[m.SHOULDER], seen[m.SHOULDER + 1], seen[m.HIP])
        up = unit(mix(_LEVEL_UP, rotate(turn, vec(lifted["up"], frame)), trunk_seen))
        row["up_weight"] = min((_USUAL_UP_ERROR / pose["up_error"]) ** 2, 2.0)
        known = vec(observed["known_up"], frame)
        row["is_up_known"] = dot(known, known) > 0
        if row["is_up_known"]:
            up, row["up_weight"] = rotate(turn, known), _KNOWN_UP_WEIGHT
        put(ground["up"], frame, up)
        total, treading = _GUESS_WEIGHT, 0.0
        support_m = scale(add(hips_m, up, -_STANDING_HIPS_M), total)
        for contact in range(m.CONTACTS):
            marker = m.CONTACT_MARKERS[contact]
            share = ramp(pose["grounded"][contact], 0.2, 0.9) * ramp(seen[marker], 0.4, 0.9)
            sole_m = add(rotate(turn, vec(at, marker)), up, -m.FLESH_M[marker])
            support_m = add(support_m, sole_m, share)
            total, treading = total + share, max(treading, share)
        put(ground["support_m"], frame, scale(support_m, 1 / total))
        grounded = pose["grounded"]
        feet = max(grounded[0], grounded[1], grounded[2], grounded[3])
        hands = max(grounded[m.FOOT_CONTACTS], grounded[m.FOOT_CONTACTS + 1])
        row["treading"], row["crawling"] = treading, ramp(min(feet, hands), 0.3, 0.6)


@compiled
def fit_floor(ground: Table, sizes: Floats, state: Table, planes: Floats) -> None:
    """Fill (rows, 4) `planes` for anybody's `GROUND` rows, in order of time, and their sizes."""
    floor, count = state[0], len(ground)
    ups, moments = np.empty((count, 3)), np.empty((count, 12))
    weights_s, boosts = np.empty(count), np.ones(count)
    for row in range(count):
        put(ups, row, vec(ground["up"], row))
        weights_s[row] = min(ground[row]["dt_s"], _LONGEST_STEP_S) * ground[row]["up_weight"]
    ease(ups, weights_s, _HALF_LIFE_S, floor["up"][:])
    remembered, has_past = floor["support"][:].copy(), floor["support"][0, 1] > 0
    for attempt in range(_PASSES):
        for row in range(count):
            support_m = scale(vec(ground["support_m"], row), sizes[row])
            if attempt:
                boosts[row] = _boost(
                    support_m, planes[row], vec(moments, row), int(attempt > 1 or has_past)
                )
            elif has_past:
                boosts[row] = _boost(support_m, floor["plane"][:][0], vec(remembered.T, 0), 1)
            treading, crawling = ground[row]["treading"], ground[row]["crawling"]
            # Someone on all fours who seems to be above the floor shows that the camera has moved.
            boosts[row] = max(boosts[row], min(boosts[row] ** (1 - 2 * crawling), _WEIGHTS[1]))
            evidence = treading * boosts[row] + (1 - treading) * _GUESS_WEIGHT / 10
            weights_s[row] = min(ground[row]["dt_s"], _LONGEST_STEP_S) * evidence
            for axis in range(3):
                moments[row, axis] = support_m[axis]
                for other in range(3):
                    moments[row, 3 + 3 * axis + other] = support_m[axis] * support_m[other]
        for column in range(12):
            put(floor["support"], column, (remembered[column, 0], remembered[column, 1]))
        ease(moments, weights_s, _HALF_LIFE_S, floor["support"][:])
        for row in range(count):
            # The floor may slope only once raised supports have been left out.
            normal = unit(vec(ups, row))
            if attempt >= _PASSES - 3:
                spread_m = _KNOWN_SPREAD_M if ground[row]["is_up_known"] else _TELLING_SPREAD_M
                normal = _normal(normal, moments[row], spread_m)
            put(planes, row, normal)
            planes[row, 3] = -dot(normal, vec(moments, row))
    for column in range(4):
        floor["plane"][0, column] = planes[count - 1, column]


@subroutine
def _boost(support_m: Vec, plane: Floats, usual_m: Vec, tolerance: int) -> float:
    """With no tolerance, it draws the first guess of a whole take down to the lowest level."""
    height_m = dot((plane[0], plane[1], plane[2]), support_m) + plane[3]
    noise_m = _NOISE_M + _NOISE_PER_M * length(sub(support_m, usual_m))
    beyond_m = max(abs(height_m) - tolerance * noise_m, 0.0)
    weight = math.exp(-math.copysign(min(beyond_m / _LEVEL_M, 9.0), height_m))
    return clamp(weight, _WEIGHTS[0], _WEIGHTS[1])


@subroutine
def _normal(up: Vec, moments: Floats, telling_m: float) -> Vec:
    """It stays near `up`, but gives way along directions in which the supports have spread."""
    rows, gain = moments.reshape(4, 3), telling_m**-2
    mean_m = vec(rows, 0)
    a = add((1.0, 0.0, 0.0), add(vec(rows, 1), mean_m, -mean_m[0]), gain)
    b = add((0.0, 1.0, 0.0), add(vec(rows, 2), mean_m, -mean_m[1]), gain)
    c = add((0.0, 0.0, 1.0), add(vec(rows, 3), mean_m, -mean_m[2]), gain)
    return unit((dot(cross(b, c), up), dot(cross(c, a), up), dot(cross(a, b), up)))


def refocus_floor(state: Table, stretch: Floats) -> None:
    """A change of lens has moved every support by the (3, 3) `stretch`."""
    means, plane = state[0]["support"][:, 0], state[0]["plane"][0]
    means[:3], means[3:] = stretch @ means[:3], (stretch @ means[3:].reshape(3, 3) @ stretch.T).flat
    plane[3] = -plane[:3] @ means[:3]


@compiled
def size_from_floor(ground: Table, planes: Floats, state: Floats) -> float:
    """The size at which someone treads on a floor that others have shown. `state` is (2,) zeros."""
    for row in range(len(ground)):
        support_m = vec(ground["support_m"], row)
        drop_m = -dot(vec(planes, row), support_m)
        # A camera near the floor sees feet at any distance on the same line.
        weight_s = min(ground[row]["dt_s"], _LONGEST_STEP_S) * ground[row]["treading"]
        weight_s *= ramp(drop_m / length(support_m), 0.05, 0.25)
        state[0] += weight_s * clamp(planes[row, 3] / max(drop_m, 1e-3), _SIZES[0], _SIZES[1])
        state[1] += weight_s
    return (state[0] + _SIZE_PRIOR_S) / (state[1] + _SIZE_PRIOR_S)


@compiled
def place_cameras(
    ground: Table, planes: Floats, size: float, origin_m: Floats, cameras: Table
) -> None:
    """Fill a `CAMERA` row for each frame. The world's origin is on the floor under `origin_m`."""
    for row in range(len(ground)):
        up = vec(planes, row)
        # A camera that looks straight down has no level heading, so the picture's top stands in.
        toward = square_to(add((0.0, 0.0, -1.0), Y, -0.01 * up[2]), up)
        turn = aim(up, Y, toward, Z)
        x_m, _, z_m = rotate(turn, (origin_m[0], origin_m[1], origin_m[2]))
        turn = multiply(turn, quat(ground["first_from_camera"], row))
        put(cameras["world_from_camera"], row, turn)
        put(cameras["position_m"], row, (-x_m, planes[row, 3], -z_m))
        height_m = dot(up, vec(ground["support_m"], row)) * size + planes[row, 3]
        cameras[row]["size"] = size
        cameras[row]["support_height_m"] = height_m
