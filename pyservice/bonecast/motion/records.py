"""The tables that pass between the motion stages. Each has a row for one performer in one frame.

They are NumPy structured arrays, so compiled code takes any number of frames in one call, and a
long take goes to disk as it is. Each table has one space, and no stage changes its input.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from bonecast.geometry.limits import MAX_CAMERAS
from bonecast.motion.hands.finger_joints import RELAXED_RAD
from bonecast.skeleton import markers as m
from bonecast.skeleton.blendshapes import BLENDSHAPES
from bonecast.skeleton.humanoid import BONES
from bonecast.skeleton.keypoints import KEYPOINTS

Table = NDArray[Any]
Record = Any
"""One row of a table."""


def record(**fields: tuple[int, ...] | np.dtype[Any]) -> np.dtype[Any]:
    """Each field is another record, or 64-bit floats of the given shape."""
    return np.dtype(
        [
            (name, kind) if isinstance(kind, np.dtype) else (name, np.float64, kind)
            for name, kind in fields.items()
        ],
        align=True,
    )


def new_table(rows: int, kind: np.dtype[Any]) -> Table:
    """Of zeros. `np.zeros` fills a table field by field, which takes several times as long."""
    return np.ndarray(rows, kind, bytearray(rows * kind.itemsize))


def copied(table: Table) -> Table:
    """Likewise quicker than `table.copy()`."""
    return np.ndarray(table.shape, table.dtype, bytearray(table.tobytes()))


OBSERVED = record(
    time_s=(),
    # Since this performer's last frame.
    dt_s=(),
    # From this frame's camera space to the shot's first, and to that of `stabilising`.
    first_from_camera=(4,),
    steady_from_camera=(4,),
    # Against gravity, where more than the poses tells. Otherwise zeros.
    known_up=(3,),
    # The camera's velocity, in this performer's distances each second.
    camera_speed=(3,),
    # The focal length's standard error, as a share of it.
    lens_error=(),
    score=(),
    keypoints_px=(len(KEYPOINTS), 2),
    # The x and y of each keypoint's ray at z = 1, its confidence, and the refiner's depth.
    keypoints=(len(KEYPOINTS), 4),
    # The fields of a `Head`, with a confidence of 0 where none was read, and the ray to the face.
    head_box_px=(4,),
    head_rotation=(4,),
    head_confidence=(),
    head_ray=(2,),
    # The side of a square of the face box's area, in focal lengths.
    head_size=(),
    # For each hand: the Hand bone's X and Z axes, the finger angles, and its length, 0 if not read.
    palms=(2, 2, 3),
    fingers_rad=(2, *RELAXED_RAD.shape),
    hands_px=(2,),
    # Each wrist, if its hand is of a typical size. Zeros where it was not read.
    wrists_m=(2, 3),
    blendshapes=(len(BLENDSHAPES), 1),
    has_face=(),
)
"""What the 2D networks saw, in camera space. The lens has been taken out of all but the pixels."""

LIFTED = record(
    markers=(m.MARKERS, 3),
    # Against gravity, judging by the pose.
    up=(3,),
    bends_rad=(4,),
    proportions_m=(len(m.PROPORTIONS),),
    # Chances, which `lifting.outputs` describes.
    planted=(m.CONTACTS,),
    grounded=(m.CONTACTS,),
    airborne=(),
    raised=(),
    seen=(m.JOINT_MARKERS,),
    # Expected errors.
    across_errors_m=(m.JOINT_MARKERS,),
    depth_errors_m=(m.JOINT_MARKERS,),
    axis_errors=(m.MARKERS - m.JOINT_MARKERS,),
    bend_errors_rad=(4,),
    up_error=(),
    distance_error=(),
)
"""The lifter's answer, in camera space, for a body 1.73 m tall."""

GROUND = record(
    time_s=(),
    dt_s=(),
    first_from_camera=(4,),
    hips_m=(3,),
    up=(3,),
    up_weight=(),
    # 1 where the up is known from more than the poses.
    is_up_known=(),
    # Where the body touches the ground, and the chance that it is seen to do so.
    support_m=(3,),
    treading=(),
    # The chance that hands and feet are on the ground together, which is then the floor and no box.
    crawling=(),
)
"""What a lifted pose says about gravity and the floor, in the first camera's space."""

CAMERA = record(
    world_from_camera=(4,),
    position_m=(3,),
    # The performer's height over 1.73 m, by which lifted lengths are multiplied.
    size=(),
    # How far above the floor the performer's support appears to be.
    support_height_m=(),
    # From `seat`: how far the hips are pinned, the neck from them, and the way to their left.
    seated=(),
    seated_spine_m=(3,),
    seated_left=(3,),
)
"""Where the camera is in world space, and how the performer fits into its view."""

LEG, ARM, SHOULDERS, HIPS = 0, 2, 4, 5
"""The parts that a target's `seen` lists. The right leg and arm follow the left."""

TARGET = record(
    dt_s=(),
    # How long this frame's evidence counts for.
    weight_s=(),
    camera_m=(3,),
    markers=(m.MARKERS, 3),
    # Across the view and in depth for joints. For axes, both are the same.
    errors=(m.MARKERS, 2),
    distance_error_m=(),
    bends_rad=(4,),
    bend_errors_rad=(4,),
    # The unit ray of the keypoint of each limb's marker, and its confidence.
    rays=(m.NECK, 3),
    confidences=(m.NECK,),
    # With several views, their number, and in place of those two the same for each, with its place.
    views=(),
    view_origins_m=(MAX_CAMERAS, 3),
    view_rays=(MAX_CAMERAS, m.NECK, 3),
    view_confidences=(MAX_CAMERAS, m.NECK),
    # From the head and hand networks, in the places of the markers, with a trust from 0 to 1.
    read_axes=(m.MARKERS, 3),
    read_trust=(m.MARKERS,),
    planted=(m.CONTACTS,),
    on_floor=(m.CONTACTS,),
    airborne=(),
    seen=(6,),
    # How far each leg has been replaced by one that stands in one place.
    standing=(2,),
    seated=(),
)
"""What the estimator fits, in world space and at the performer's own size."""

DETAILS = record(
    fingers_rad=(2, *RELAXED_RAD.shape),
    hands_seen=(2,),
    blendshapes=(len(BLENDSHAPES), 1),
    face_seen=(),
)
"""Smooth fingers and face. Each `seen` eases between 0 and 1."""

POSE = record(
    keypoints_px=(len(KEYPOINTS), 2),
    keypoint_confidences=(len(KEYPOINTS),),
    rotations=(len(BONES), 4),
    hips_m=(3,),
    offsets_m=(len(BONES), 3),
    joints_m=(len(BONES), 3),
    bone_confidences=(len(BONES),),
    foot_contacts=(2,),
    blendshapes=(len(BLENDSHAPES),),
)
"""The arrays of a finished `Person`, in world space."""
