"""Shows the lifter a moving camera's keypoints as a still camera would have seen them.

The lifter reads speed and foot contact from how keypoints move between frames, so a pan would look
like sliding feet. The steady camera is an imaginary one in the same place. It keeps its aim while
the real one turns, and is dragged along only when the two are far apart.
"""

import math
from collections.abc import Callable

import numpy as np

from bonecast.geometry.scalar import (
    Quat,
    axis_angle,
    inverse,
    multiply,
    part_of,
    put,
    quat,
    rotate,
    vec,
)
from bonecast.jit import compiled
from bonecast.motion.records import Table, copied

# Further apart than this, rays would leave the range of lenses that the lifter was trained on.
_MOST_APART_RAD = math.radians(25)
# It also creeps toward the real camera, too slowly to look like motion: 2 cm/s at 4 m.
_CREEP_RAD_S = math.radians(0.3)


class SteadyCamera:
    def __init__(self) -> None:
        self._first_from_steady: Quat | None = None

    def follow(self, first_from_camera: Quat, dt_s: float) -> Quat:
        """`steady_from_camera` for the next frame."""
        if not self._first_from_steady or self._first_from_steady == first_from_camera:
            self._first_from_steady = first_from_camera
            return 0.0, 0.0, 0.0, 1.0
        apart = multiply(inverse(self._first_from_steady), first_from_camera)
        apart_rad = min(max(axis_angle(apart)[1] - _CREEP_RAD_S * dt_s, 0.0), _MOST_APART_RAD)
        apart = part_of(apart, 1.0, apart_rad)
        self._first_from_steady = multiply(first_from_camera, inverse(apart))
        return apart


def lift_stabilised(lift: Callable[[Table], Table], observed: Table) -> Table:
    """Call `lift` on the steady camera's rays, and give its answer in the real camera's space."""
    if not np.count_nonzero(observed["steady_from_camera"][:, :3]):
        return lift(observed)
    _to_steady(steady := copied(observed))
    _from_steady(observed, lifted := lift(steady))
    return lifted


@compiled
def _to_steady(observed: Table) -> None:
    for frame in range(len(observed)):
        turn, keypoints = quat(observed["steady_from_camera"], frame), observed[frame]["keypoints"]
        for point in range(len(keypoints)):
            x, y, z = rotate(turn, (keypoints[point, 0], keypoints[point, 1], 1.0))
            put(keypoints, point, (x / max(z, 0.1), y / max(z, 0.1)))
        for vectors in observed["known_up"], observed["camera_speed"]:
            put(vectors, frame, rotate(turn, vec(vectors, frame)))


@compiled
def _from_steady(observed: Table, lifted: Table) -> None:
    for frame in range(len(lifted)):
        back, markers = (
            inverse(quat(observed["steady_from_camera"], frame)),
            lifted[frame]["markers"],
        )
        for marker in range(len(markers)):
            put(markers, marker, rotate(back, vec(markers, marker)))
        put(lifted["up"], frame, rotate(back, vec(lifted["up"], frame)))
