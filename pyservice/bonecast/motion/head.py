"""Lets the head network overrule the body's guess at the head, as far as it can be trusted."""

import math
from collections.abc import Sequence

import numpy as np

from bonecast.compiling import compiled
from bonecast.geometry.arrays import Floats
from bonecast.geometry.camera import Lens
from bonecast.geometry.orientation import FACING, UP, face_direction
from bonecast.geometry.scalar import (
    Z,
    between,
    dot,
    multiply,
    put,
    quat,
    ramp,
    rotate,
    sub,
    unit,
    vec,
)
from bonecast.motion.filters import RunningMean
from bonecast.records import Head
from bonecast.skeleton.markers import HEAD_UP, HEAD_Z

_AXES = slice(HEAD_UP, HEAD_Z + 1)
# The network is steadier than the body, so a nod need not be smoothed as much.
_TRUST = 6.0
_HAND_OVER_HALF_LIFE_S, _HOLD_HALF_LIFE_S = 0.1, 0.012
_SURE, _SQUARE_COSINE, _MOST_STEP_RAD = 0.9, 0.7, math.radians(50)
_CONFIDENCES, _FACE_PX = (0.3, 0.8), (16.0, 30.0)
# Hair says less than a face does, so from behind the body has an equal say. There, and wherever
# the face is unclear, a reading that a neck could hardly reach is a mistake.
_SHARE_FROM_BEHIND = 0.5
_AGREEMENT = (math.cos(math.radians(100)), math.cos(math.radians(55)))


def head_row(head: Head | None, lens: Lens) -> Sequence[float]:
    """The rotation, the ray to the face, the confidence and the face's size in pixels."""
    if head is None:
        return 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0
    left, top, right, bottom = head.box_px.tolist()
    ray = lens.rays(np.array([left + right, top + bottom]) / 2)
    return *head.rotation.tolist(), *ray.tolist(), head.confidence, right - left


class Facing:
    """Whether the head surely faces the camera, or surely has its back to it.

    A covered face looks like a back, so a back counts only if a face was seen to turn into it.
    """

    def __init__(self) -> None:
        self._followed = [0.0] * 4

    def update(self, heads: Floats) -> Floats:
        """1, -1 or 0 for each row."""
        facings = np.zeros(len(heads))
        for frame, (*rotation, _, _, confidence, _) in enumerate(heads.tolist()):
            toward = -face_direction(heads[frame, :4])[2]
            nearness = abs(sum(a * b for a, b in zip(rotation, self._followed, strict=True)))
            is_followed = confidence > 0 and nearness > math.cos(_MOST_STEP_RAD / 2)
            if confidence > _SURE and toward > _SQUARE_COSINE:
                facings[frame], is_followed = 1, True
            elif confidence > _SURE and toward < -_SQUARE_COSINE and is_followed:
                facings[frame] = -1
            self._followed = rotation if is_followed else [0.0] * 4
        return facings


class HeadFusion:
    def __init__(self, look_ahead: bool) -> None:
        self._corrections = RunningMean(np.zeros((2, 3)), 0.0, look_ahead)
        self._share = RunningMean(np.zeros(1), 0.0, look_ahead)

    def update(self, dts_s: Floats, heads: Floats, vectors: Floats, trust: Floats) -> None:
        """Correct the head's axes among the lifter's `vectors`, and the smoother's `trust` in them.

        The last correction is held while the share fades, so a hand-over never jumps.
        """
        corrections, weights = _corrections(heads, vectors)
        held = self._corrections.update(corrections, weights, dts_s / _HOLD_HALF_LIFE_S)
        shares = self._share.update(weights, dts_s, dts_s / _HAND_OVER_HALF_LIFE_S)
        vectors[:, _AXES] += held * shares[:, None, None]
        trust[:, _AXES] += _TRUST * shares[:, None]


@compiled
def _corrections(heads: Floats, vectors: Floats) -> tuple[Floats, Floats]:
    corrections, trust = np.empty((len(heads), 2, 3)), np.empty(len(heads))
    for frame in range(len(heads)):
        ray_x, ray_y, confidence, face_px = heads[frame, 4:]
        seen = multiply(between(Z, (ray_x, ray_y, 1.0)), quat(heads, frame))
        facing, body = rotate(seen, FACING), vec(vectors[frame], HEAD_Z)
        put(corrections[frame], 1, sub(facing, body))
        put(corrections[frame], 0, sub(rotate(seen, UP), vec(vectors[frame], HEAD_UP)))
        behind = ramp(rotate(quat(heads, frame), FACING)[2], 0.1, 0.6)
        agrees = ramp(dot(facing, unit(body)), _AGREEMENT[0], _AGREEMENT[1])
        is_clear = ramp(confidence, _CONFIDENCES[1], _SURE) * (1 - behind)
        trust[frame] = (
            ramp(confidence, _CONFIDENCES[0], _CONFIDENCES[1])
            * ramp(face_px, _FACE_PX[0], _FACE_PX[1])
            * (1 - behind * (1 - _SHARE_FROM_BEHIND))
            * max(agrees, is_clear)
        )
    return corrections, trust
