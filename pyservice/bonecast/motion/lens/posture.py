"""Which way is up by a performer's postures, through each of several lenses."""

import math

import numpy as np

from bonecast.geometry.arrays import Floats
from bonecast.geometry.scalar import (
    Quat,
    Vec,
    Z,
    add,
    between,
    inverse,
    multiply,
    put,
    rotate,
    unit,
)
from bonecast.jit import compiled
from bonecast.motion.odometry.strides import Glance

# The lifter's errors are mean absolute ones, and a performer's own lean does not average out.
_ERROR_GAIN, _LEAST_ERROR_RAD = 1.25, math.radians(4.5)


class Posture:
    """The mean of some glances, in the space of the camera that had `first_from_camera`."""

    def __init__(self, first_from_camera: Quat) -> None:
        self._camera_from_first = inverse(first_from_camera)
        self._up = self._hips_m = 0.0, 0.0, 0.0
        self._weight, self.count = 0.0, 0

    def add(self, glance: Glance) -> None:
        turn = multiply(self._camera_from_first, glance.frame.first_from_camera)
        weight = glance.up_error_rad**-2
        self._up = add(self._up, rotate(turn, glance.up.tolist()), weight)
        self._hips_m = add(self._hips_m, glance.hips_m.tolist(), weight)
        self._weight, self.count = self._weight + weight, self.count + 1

    @property
    def error_rad(self) -> float:
        return max(_ERROR_GAIN * math.sqrt(self.count / self._weight), _LEAST_ERROR_RAD)

    def ups(self, scales: Floats) -> Floats:
        return ups_through(self._up, self._hips_m, scales)


@compiled
def ups_through(up: Vec, hips_m: Vec, scales: Floats) -> Floats:
    """The lifter judges a posture against its ray, and a lens so much longer bends that ray."""
    ups, in_view = np.empty((len(scales), 3)), rotate(inverse(between(Z, hips_m)), unit(up))
    for index, scale in enumerate(scales):
        put(ups, index, rotate(between(Z, (hips_m[0], hips_m[1], hips_m[2] * scale)), in_view))
    return ups
