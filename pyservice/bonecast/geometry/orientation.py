"""A head's rotation as the direction and the angles that files hold.

Axes are the camera's: x right, y down and z away. Identity is upright and faces the camera.
"""

import math

import numpy as np

from bonecast.geometry.arrays import Floats

FACING, UP = (0.0, 0.0, -1.0), (0.0, -1.0, 0.0)
HEAD_FROM_BONE = np.array([1.0, 0.0, 0.0, 0.0])
"""Takes the Head bone's axes, Y up and Z forward, to these."""


def face_direction(rotation: Floats) -> Floats:
    x, y, z, w = rotation.tolist()
    return np.array([-2 * (x * z + w * y), 2 * (w * x - y * z), 2 * (x * x + y * y) - 1])


def angles_deg(rotation: Floats) -> Floats:
    """Yaw, pitch and roll, where the rotation is Rx(-pitch) Ry(yaw) Rz(roll)."""
    x, y, z, w = rotation.tolist()
    yaw = math.asin(min(max(2 * (x * z + w * y), -1), 1))
    pitch = math.atan2(2 * (y * z - w * x), 1 - 2 * (x * x + y * y))
    roll = math.atan2(2 * (w * z - x * y), 1 - 2 * (y * y + z * z))
    # Two triples give each rotation. Past a profile, the other one keeps pitch and roll small.
    if abs(pitch) + abs(roll) > math.pi:
        yaw = math.copysign(math.pi, yaw) - yaw
        pitch, roll = pitch - math.copysign(math.pi, pitch), roll - math.copysign(math.pi, roll)
    return np.degrees([yaw, pitch, roll])
