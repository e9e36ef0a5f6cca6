"""Corrects the lifter in close-ups, where a face says more than the few keypoints around it.

The face's size gives the distance. And since people mostly hold their heads upright, the head shows
how far the camera looks up or down.
"""

import math

import numpy as np

from bonecast.geometry.arrays import Floats
from bonecast.geometry.orientation import FACING, UP
from bonecast.geometry.scalar import (
    Z,
    add,
    between,
    clamp,
    length,
    mix,
    multiply,
    put,
    ramp,
    rotate,
    scale,
    unit,
    vec,
)
from bonecast.jit import compiled, subroutine
from bonecast.motion.filters import ease, mean_state, running_mean
from bonecast.motion.records import Record, Table, copied, record
from bonecast.skeleton import markers as m
from bonecast.skeleton.humanoid import BONE, REST_OFFSETS_M

# A face box is as large as this would be at the head's joint, on someone 1.73 m tall.
_FACE_M, _LOG_RATIOS = 0.183, (-0.7, 0.4)
# The middle of the face from the head's joint, and that from the neck's.
_FACE_AHEAD_M, _FACE_UP_M, _NECK_M = 0.07, 0.02, float(REST_OFFSETS_M[BONE["Head"], 1])
# The corrections fade out between these distances, and between these chances that a knee is seen.
_CLOSE_M, _KNEE_CHANCES, _CLOSE_HALF_LIFE_S = (1.3, 1.7), (0.3, 0.7), 0.3
CLEAR_HEAD = (0.92, 0.99)
"""Below these confidences something may cover the face, and its box is then too small."""
_FACE_HALF_LIFE_S = 0.03
# The face's share of the distance while both shoulders are seen, and its share of the pitch.
_DISTANCE_SHARE, _PITCH_SHARE = 0.6, 0.8
# Someone may look down for a long time, so a close-up's gravity is averaged over longer than a
# whole body's. It is given this error.
_UP_ERROR = 0.25

# The columns of what a face says: the logarithm of its distance over the lifter's, how far its up
# is pitched from the lifter's, and where the joints of the head and neck are.
_LOG_RATIO, _PITCH, _HEAD, _NECK, _COLUMNS = 0, 1, 2, 5, 8
CLOSE_UP = record(faces=mean_state(_COLUMNS), shares=mean_state(3))


def corrected_by_face(observed: Table, lifted: Table, state: Table | None = None) -> Table:
    """New `LIFTED` rows. A stream passes its one row of `CLOSE_UP`."""
    corrected = copied(lifted)
    _correct(observed, np.zeros(1, CLOSE_UP) if state is None else state, corrected)
    return corrected


@compiled
def _correct(observed: Table, state: Table, lifted: Table) -> None:
    count, dts_s = len(lifted), observed["dt_s"].copy()
    faces, shares, weights = np.zeros((count, _COLUMNS)), np.empty((count, 3)), np.empty(count)
    for frame in range(count):
        seen, distance_m = lifted[frame]["seen"], length(vec(lifted[frame]["markers"], m.HEAD))
        close = ramp(distance_m, _CLOSE_M[1], _CLOSE_M[0])
        close *= ramp(max(seen[m.KNEE], seen[m.KNEE + 1]), _KNEE_CHANCES[1], _KNEE_CHANCES[0])
        no_shoulders = ramp(min(seen[m.SHOULDER], seen[m.SHOULDER + 1]), 0.9, 0.4)
        weights[frame] = ramp(observed[frame]["head_confidence"], CLEAR_HEAD[0], CLEAR_HEAD[1])
        put(shares, frame, (close, close * no_shoulders, weights[frame]))
        if weights[frame] and distance_m:
            _read_face(observed[frame], lifted[frame], faces[frame])
    # What the face last said is held while it is unclear.
    running_mean(faces, weights, weights * dts_s / _FACE_HALF_LIFE_S, state[0]["faces"][:])
    ease(shares, dts_s, _CLOSE_HALF_LIFE_S, state[0]["shares"][:])
    for frame in range(count):
        pose, at, (close, face_only, clear) = (
            lifted[frame],
            lifted[frame]["markers"],
            vec(shares, frame),
        )
        if close < 1e-3:
            continue
        head_m, face = vec(at, m.HEAD), faces[frame]
        gain = math.expm1(face[_LOG_RATIO] * (face_only + (close - face_only) * _DISTANCE_SHARE))
        for marker in range(m.JOINT_MARKERS):
            put(at, marker, add(vec(at, marker), head_m, gain))
        for marker, first in ((m.HEAD, _HEAD), (m.NECK, _NECK)):
            place_m = face[first], face[first + 1], face[first + 2]
            put(at, marker, mix(vec(at, marker), place_m, face_only * clear))
        if not length(vec(observed["known_up"], frame)):
            pitch = face[_PITCH] * _PITCH_SHARE * close
            put(lifted["up"], frame, unit(add(vec(lifted["up"], frame), Z, pitch)))
            pose["up_error"] += max(_UP_ERROR - pose["up_error"], 0.0) * close


@subroutine
def _read_face(observed: Record, pose: Record, face: Floats) -> None:
    ray, q = (observed["head_ray"][0], observed["head_ray"][1], 1.0), observed["head_rotation"]
    head = multiply(between(Z, ray), (q[0], q[1], q[2], q[3]))
    up, ahead = rotate(head, UP), rotate(head, FACING)
    lifted_m, seen_m = (
        length(vec(pose["markers"], m.HEAD)),
        length(ray) * _FACE_M / max(observed["head_size"], 1e-3),
    )
    face[_LOG_RATIO] = clamp(math.log(seen_m / lifted_m), _LOG_RATIOS[0], _LOG_RATIOS[1])
    face[_PITCH] = up[2] - pose["up"][2]
    face_m = scale(unit(ray), lifted_m * math.exp(face[_LOG_RATIO]) - _FACE_AHEAD_M)
    head_m = add(add(face_m, ahead, -_FACE_AHEAD_M), up, -_FACE_UP_M)
    neck_m = add(head_m, unit(add(up, UP)), -_NECK_M)
    for axis in range(3):
        face[_HEAD + axis], face[_NECK + axis] = head_m[axis], neck_m[axis]
