"""Forward kinematics over any batch of poses."""

import numpy as np

from bonecast.geometry import quaternion
from bonecast.geometry.arrays import Floats, Ints


def forward_kinematics(
    parents: Ints, offsets_m: Floats, rotations: Floats, root_m: Floats
) -> tuple[Floats, Floats]:
    """World rotations (..., bones, 4) and positions (..., bones, 3). Parents come first."""
    world = rotations.copy()
    joints_m = np.empty((*rotations.shape[:-1], 3), rotations.dtype)
    joints_m[..., 0, :] = root_m
    for bone in range(1, rotations.shape[-2]):
        parent = world[..., parents[bone], :]
        world[..., bone, :] = quaternion.multiply(parent, rotations[..., bone, :])
        reach_m = quaternion.rotate(parent, offsets_m[..., bone, :])
        joints_m[..., bone, :] = joints_m[..., parents[bone], :] + reach_m
    return world, joints_m
