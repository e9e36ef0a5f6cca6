"""Relates another rig's rest pose to the T-pose."""

from collections.abc import Mapping

import numpy as np

from bonecast.geometry import quaternion
from bonecast.geometry.arrays import Floats
from bonecast.skeleton.humanoid import BONE, BONES, LIMB_ENDS, PARENTS, REST_OFFSETS_M, pair


def turns_from_tpose(rest: Mapping[int, Floats]) -> Floats:
    """For each bone, the world rotation that takes it from the T-pose to the rig's rest pose.

    `rest` holds the rest position of each bone that the rig has; Y is up, and it may face any way.
    """
    left, right = (rest[bone] for bone in pair("UpperLeg"))
    across = left - right
    facing = quaternion.from_rotvec(np.array([0, np.arctan2(-across[2], across[0]), 0]))

    def turn(tpose: Floats, reach: Floats, kept: tuple[int, int, int] = (1, 1, 1)) -> Floats:
        reach = quaternion.rotate(quaternion.inverse(facing), reach) * kept
        return quaternion.multiply(facing, quaternion.between(tpose, reach))

    turns = np.tile(facing, (len(BONES), 1))
    shoulders = np.mean([rest[bone] for bone in pair("UpperArm")], 0)
    turns[: BONE["Neck"]] = turn(np.array([0.0, 1, 0]), shoulders - (left + right) / 2)
    for bone in range(BONE["LeftUpperLeg"], len(BONES)):
        parent = PARENTS[bone]
        if bone in LIMB_ENDS:
            end = LIMB_ENDS[bone]
            turns[bone] = turn(REST_OFFSETS_M[end], rest[end] - rest[bone])
        elif bone in pair("Foot"):
            # At rest a sole is level from heel to toe, however the shin leans.
            turns[bone] = turn(REST_OFFSETS_M[bone], rest[bone] - rest[parent], (1, 1, 0))
        else:
            turns[bone] = turns[parent]
    return turns
