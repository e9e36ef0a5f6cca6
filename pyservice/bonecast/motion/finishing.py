"""Adds fingers and a face to a solved body, and makes a finished `Person` of it."""

import math
from collections.abc import Iterable, Iterator

import numpy as np

from bonecast.config import Options
from bonecast.geometry.arrays import Floats, Ints
from bonecast.geometry.scalar import X, Y, Z, about, add, clamp, put, quat, ramp, rotate, vec
from bonecast.jit import compiled, subroutine
from bonecast.motion.body_model import PLACED, place
from bonecast.motion.face.smoothing import FACE, set_eyes_and_jaw, smooth_face
from bonecast.motion.hands.finger_joints import FINGER_BONES, set_fingers
from bonecast.motion.hands.smoothing import HAND, smooth_fingers
from bonecast.motion.parts import rest_body, resting_bones, stay_in_place
from bonecast.motion.records import (
    ARM,
    HIPS,
    LEG,
    POSE,
    SHOULDERS,
    Record,
    Table,
    copied,
    new_table,
    record,
)
from bonecast.motion.stillness import HELD, hold_still
from bonecast.motion.terms.contact import hold
from bonecast.motion.tuning import Tuning
from bonecast.records import CameraView, Head, Person
from bonecast.skeleton.blendshapes import BLENDSHAPES, MIRRORED_BLENDSHAPES
from bonecast.skeleton.humanoid import BODY_BONES, BONE, BONES, MIRRORED_BONES, pair
from bonecast.skeleton.keypoints import KEYPOINTS
from bonecast.skeleton.kinematics import place_humanoid
from bonecast.skeleton.markers import FLESH_M, JOINT_MARKERS, TOE

_BONES, _KEYPOINTS, _BLENDSHAPES = len(BONES), len(KEYPOINTS), len(BLENDSHAPES)
_NECK, _HEAD = BONE["Neck"], BONE["Head"]
_FOOT, _TOES = BONE["LeftFoot"], BONE["LeftToes"]
# Toes bend up to 60 degrees, and are straight again this far above the floor.
_MOST_TOE_SINE, _TOE_M = math.sin(math.radians(60)), 0.1
_MOST_SUNK_M = 0.01
_PART_OF_BONE = np.full(BODY_BONES, SHOULDERS)
_PART_OF_BONE[[BONE["Hips"], BONE["Spine"]]] = HIPS
for _first, _limb in (
    (LEG, ("UpperLeg", "LowerLeg", "Foot", "Toes")),
    (ARM, ("UpperArm", "LowerArm", "Hand")),
):
    for _part in _limb:
        _PART_OF_BONE[pair(_part)] = _first, _first + 1

DETAIL_FILTERS = record(left_hand=HAND, right_hand=HAND, face=FACE)
_STATE = record(resting=(_BONES,), mirror=(), place_m=(2,), last_rotations=(_BONES, 4))


@compiled
def smooth_details(observed: Table, bandwidth: float, filters: Table, details: Table) -> None:
    """Fill a `DETAILS` row for each frame. `filters` is one row of `DETAIL_FILTERS`."""
    smooth_fingers(observed, 0, bandwidth, filters[0]["left_hand"], details)
    smooth_fingers(observed, 1, bandwidth, filters[0]["right_hand"], details)
    smooth_face(observed, bandwidth, filters[0]["face"], details)


class Finisher:
    """Takes one performer's frames in order."""

    def __init__(self, person: int, options: Options, tuning: Tuning) -> None:
        parts = options.parts or ("body",)
        self._person, self._tuning, self._has_face = person, tuning, "face" in parts
        self._state, self._placed = np.zeros(1, _STATE), np.empty(1, PLACED)
        self._state["resting"], self._state["mirror"] = resting_bones(parts), options.mirror
        self._state["place_m"] = np.nan
        self._smoothing, self._held = float(options.smoothing), np.zeros(1, HELD)

    def people(
        self,
        observed: Table,
        targets: Table,
        bodies: Table,
        details: Table,
        offsets_m: Floats,
        views: Iterable[CameraView],
    ) -> Iterator[Person]:
        poses, bodies = new_table(len(bodies), POSE), copied(bodies)
        hold_still(observed, targets, self._smoothing, self._held, bodies)
        _finish(
            observed,
            targets,
            bodies,
            details,
            offsets_m,
            self._tuning,
            self._state,
            self._placed,
            poses,
        )
        for index, view in enumerate(views):
            row, pose = observed[index], poses[index]
            head, confidence = None, float(row["head_confidence"])
            if confidence:
                head = Head(row["head_box_px"].copy(), row["head_rotation"].copy(), confidence)
            yield Person(
                self._person,
                float(row["score"]),
                pose["keypoints_px"],
                pose["keypoint_confidences"],
                pose["rotations"],
                pose["hips_m"],
                pose["offsets_m"],
                pose["joints_m"],
                pose["bone_confidences"],
                pose["foot_contacts"],
                head,
                pose["blendshapes"] if self._has_face else None,
                view,
            )


@compiled
def _finish(
    observed: Table,
    targets: Table,
    bodies: Table,
    details: Table,
    offsets_m: Floats,
    tuning: Tuning,
    states: Table,
    placed: Table,
    poses: Table,
) -> None:
    state = states[0]
    set_fingers(poses["rotations"], details["fingers_rad"])
    for frame in range(len(poses)):
        pose = poses[frame]
        place(bodies[frame], offsets_m, placed[0])
        # In a tumble, a few steps of the estimator may leave a part under the floor.
        sunk_m = 0.0
        for marker in range(JOINT_MARKERS):
            sunk_m = max(sunk_m, FLESH_M[marker] - _MOST_SUNK_M - placed[0]["points"][marker, 1])
        put(poses["hips_m"], frame, add(vec(placed[0]["joints_m"], 0), Y, sunk_m))
        for point in range(_KEYPOINTS):
            for axis in range(2):
                pose["keypoints_px"][point, axis] = observed[frame]["keypoints_px"][point, axis]
            pose["keypoint_confidences"][point] = observed[frame]["keypoints"][point, 2]
        _set_body(targets[frame], placed[0], tuning, pose)
        _set_details(details[frame], pose)
    if state["resting"][0]:
        rest_body(state["resting"][:], poses["rotations"], poses["bone_confidences"])
        stay_in_place(poses, offsets_m, state["place_m"][:])
    if state["mirror"]:
        _mirror(poses)
    _set_skeleton(poses, offsets_m, state["last_rotations"][:])


@subroutine
def _set_body(target: Record, placed: Record, tuning: Tuning, pose: Record) -> None:
    for bone in range(BODY_BONES):
        put(pose["rotations"], bone, quat(placed["rotations"], bone))
        pose["bone_confidences"][bone] = target["seen"][_PART_OF_BONE[bone]]
    pose["bone_confidences"][_NECK] = pose["bone_confidences"][_HEAD] = 1.0
    for side in range(2):
        # Toes on the floor stay flat while the heel rises.
        slope = rotate(quat(placed["world_rotations"], _FOOT + side), Z)[1]
        height_m = placed["points"][TOE + side, 1] - FLESH_M[TOE]
        bend_rad = math.asin(clamp(-slope, 0.0, _MOST_TOE_SINE)) * ramp(height_m, _TOE_M, 0.0)
        put(pose["rotations"], _TOES + side, about(X, -bend_rad))
        planted = max(hold(target, side, tuning), hold(target, 2 + side, tuning))
        pose["foot_contacts"][side] = max(planted, tuning.foot_lock * target["standing"][side])


@subroutine
def _set_details(details: Record, pose: Record) -> None:
    confidences, blendshapes = pose["bone_confidences"], pose["blendshapes"]
    for side in range(2):
        for joint in range(FINGER_BONES.shape[1]):
            confidences[FINGER_BONES[side, joint]] = details["hands_seen"][side]
    for shape in range(_BLENDSHAPES):
        blendshapes[shape] = details["blendshapes"][shape, 0]
    set_eyes_and_jaw(pose["rotations"], confidences, blendshapes, details["face_seen"])


@subroutine
def _mirror(poses: Table) -> None:
    """Change them to what a mirror in x shows."""
    rotations, hips_m, contacts = poses["rotations"], poses["hips_m"], poses["foot_contacts"]
    for index in range(len(poses)):
        hips_m[index, 0] *= -1
        contacts[index, 0], contacts[index, 1] = contacts[index, 1], contacts[index, 0]
        _exchange(poses["bone_confidences"][index], MIRRORED_BONES)
        _exchange(poses["blendshapes"][index], MIRRORED_BLENDSHAPES)
        for part in range(4):
            _exchange(rotations[index, :, part], MIRRORED_BONES)
        for bone in range(_BONES):
            rotations[index, bone, 1] *= -1
            rotations[index, bone, 2] *= -1


@subroutine
def _exchange(values: Floats, others: Ints) -> None:
    for index in range(len(values)):
        other = others[index]
        if other > index:
            values[index], values[other] = values[other], values[index]


@subroutine
def _set_skeleton(poses: Table, offsets_m: Floats, last_rotations: Floats) -> None:
    """Keep each quaternion on the side of the one before it, and fill in the skeleton."""
    rotations, offsets, joints = poses["rotations"], poses["offsets_m"], poses["joints_m"]
    for index in range(len(poses)):
        for bone in range(_BONES):
            nearness = 0.0
            for part in range(4):
                nearness += rotations[index, bone, part] * last_rotations[bone, part]
            for part in range(4):
                rotations[index, bone, part] *= -1.0 if nearness < 0 else 1.0
                last_rotations[bone, part] = rotations[index, bone, part]
    joints_m = place_humanoid(offsets_m, rotations, poses["hips_m"])[1]
    for index in range(len(poses)):
        for bone in range(_BONES):
            put(offsets[index], bone, vec(offsets_m, bone))
            put(joints[index], bone, vec(joints_m[index], bone))
