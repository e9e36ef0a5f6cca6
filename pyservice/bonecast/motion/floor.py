"""Finds gravity and the floor from how people stand and where they tread."""

from dataclasses import dataclass

import numpy as np

from bonecast.compiling import compiled
from bonecast.geometry.arrays import Floats
from bonecast.geometry.scalar import add, cross, dot, put, scale, square_to, sub, unit, vec
from bonecast.motion.filters import RunningMean

# Seconds of evidence after which older evidence counts half, so a camera may be nudged.
_HALF_LIFE_S = 8.0
# Footsteps spread this widely tell the floor's slope as well as the body's balance does.
_TELLING_SPREAD_M = 0.45


@dataclass(frozen=True, slots=True)
class Footfalls:
    """Evidence about the floor in camera space, a row for each performer and frame."""

    ups: Floats
    """(rows, 3): against gravity, judging by the pose."""
    supports_m: Floats
    """(rows, 3): where the body touches the floor."""
    strides_m: Floats
    """(rows, 3): the same, from this performer's usual place."""
    weights_s: Floats


class Floor:
    """One for each stream: all its performers share it."""

    def __init__(self, look_ahead: bool) -> None:
        self._evidence = RunningMean(np.zeros(15), 0.0, look_ahead)

    def update(self, footfalls: Footfalls) -> Floats:
        """For each row, (4,): the floor's normal, and the camera's height above it in metres."""
        strides_m = footfalls.strides_m
        spread = (strides_m[:, :, None] * strides_m[:, None]).reshape(-1, 9)
        evidence = np.concatenate([footfalls.ups, footfalls.supports_m, spread], 1)
        weights_s = footfalls.weights_s
        return _planes(self._evidence.update(evidence, weights_s, weights_s / _HALF_LIFE_S))


@compiled
def _planes(evidence: Floats) -> Floats:
    """The normal stays near `up` but gives way along directions in which the feet have spread."""
    planes = np.empty((len(evidence), 4))
    for row in range(len(evidence)):
        rows = evidence[row].reshape(5, 3)
        a = add((1.0, 0.0, 0.0), vec(rows, 2), _TELLING_SPREAD_M**-2)
        b = add((0.0, 1.0, 0.0), vec(rows, 3), _TELLING_SPREAD_M**-2)
        c = add((0.0, 0.0, 1.0), vec(rows, 4), _TELLING_SPREAD_M**-2)
        up = vec(rows, 0)
        normal = unit((dot(cross(b, c), up), dot(cross(c, a), up), dot(cross(a, b), up)))
        put(planes, row, normal)
        planes[row, 3] = -dot(normal, vec(rows, 1))
    return planes


@compiled
def to_world(planes: Floats, origin_m: Floats, vectors: Floats, points: int) -> None:
    """Change (frames, vectors, 3) from camera space in place; the first `points` are positions.

    The world's origin is on the floor under `origin_m`, which is (1, 3) in camera space.
    """
    for frame in range(len(vectors)):
        y = vec(planes, frame)
        # A camera that looks straight down has no level heading, so the picture's top stands in.
        z = square_to(add((0.0, 0.0, -1.0), (0.0, 1.0, 0.0), -0.01 * y[2]), y)
        x = cross(y, z)
        origin = sub(vec(origin_m, 0), scale(y, dot(y, vec(origin_m, 0)) + planes[frame, 3]))
        for index in range(vectors.shape[1]):
            v = sub(vec(vectors[frame], index), scale(origin, 1.0 if index < points else 0.0))
            put(vectors[frame], index, (dot(v, x), dot(v, y), dot(v, z)))
