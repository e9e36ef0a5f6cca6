"""The angles by which a pose is turned from straight ahead, and the pose with them taken out."""

import math
from dataclasses import replace

import numpy as np

from bonecast.geometry.arrays import Floats
from bonecast.geometry.scalar import (
    Quat,
    X,
    Y,
    Z,
    about,
    add,
    clamp,
    inverse,
    multiply,
    part_of,
    put,
    quat,
    rotate,
    vec,
)
from bonecast.jit import compiled, subroutine
from bonecast.motion.body_model import NECK_SHARE
from bonecast.motion.face.gaze import gaze_of, set_gaze
from bonecast.profile import Screen
from bonecast.records import Person
from bonecast.skeleton.blendshapes import BLENDSHAPES
from bonecast.skeleton.humanoid import BONE
from bonecast.skeleton.kinematics import place_humanoid

ANGLES = tuple(Screen.model_fields)
"""The chest's yaw; the head's yaw from the chest, its pitch and its roll; the gaze's two."""
BODY, HEAD, GAZE = 0, slice(1, 4), slice(4, 6)
MIRRORED = np.array([-1, -1, 1, -1, -1, 1])
"""What a mirror multiplies each angle by."""

_NECK, _HEAD, _EYE = BONE["Neck"], BONE["Head"], BONE["LeftEye"]
# A head that is turned further than these yaws and this pitch looks at no screen by the camera.
_MOST_YAW_RAD, _MOST_PITCH_RAD = math.radians(75), math.radians(45)
_NO_FACE, _NO_CAMERA = np.zeros(len(BLENDSHAPES)), (np.zeros(3), np.zeros(4))


def screen_angles(person: Person) -> Floats:
    """The `ANGLES`, in radians."""
    shapes = _NO_FACE if person.blendshapes is None else person.blendshapes
    return _angles(person.rotations, shapes)


def is_facing_screen(angles_rad: Floats) -> bool:
    body, yaw, pitch, roll = angles_rad.tolist()[:4]
    return max(abs(body), abs(body + yaw)) < _MOST_YAW_RAD and (
        max(abs(pitch), abs(roll)) < _MOST_PITCH_RAD
    )


def yawed(point_m: Floats, yaw_rad: float) -> Floats:
    (x, y, z), cos, sin = point_m.tolist(), math.cos(yaw_rad), math.sin(yaw_rad)
    return np.array([cos * x + sin * z, y, cos * z - sin * x])


def turned(person: Person, yaw_rad: float, shift_m: Floats, angles_rad: Floats) -> Person:
    """In a scene that is turned and then shifted, with the head's and the gaze's angles out."""
    camera, has_face = person.camera, person.blendshapes is not None
    position_m, rotation = (camera.position_m, camera.rotation) if camera else _NO_CAMERA
    rotations, places_m = person.rotations.copy(), np.array([person.hips_m, position_m])
    shapes = (_NO_FACE if person.blendshapes is None else person.blendshapes).copy()
    seen, view = float(person.bone_confidences[_EYE]), np.array([rotation])
    _turn(rotations, shapes, seen, angles_rad)
    joints_m = _move(rotations, view, places_m, yaw_rad, shift_m, person.offsets_m)
    return replace(
        person,
        rotations=rotations,
        hips_m=places_m[0],
        joints_m=joints_m,
        blendshapes=shapes if has_face else None,
        camera=camera and replace(camera, position_m=places_m[1], rotation=view[0]),
    )


@subroutine
def _chest_and_head(rotations: Floats) -> tuple[Quat, Quat]:
    """In world space."""
    chest = quat(rotations, 0)
    for bone in range(1, _NECK):
        chest = multiply(chest, quat(rotations, bone))
    return chest, multiply(chest, multiply(quat(rotations, _NECK), quat(rotations, _HEAD)))


@compiled
def _angles(rotations: Floats, shapes: Floats) -> Floats:
    chest, head = _chest_and_head(rotations)
    left, ahead = rotate(chest, X), rotate(head, Z)
    body = math.atan2(-left[2], left[0])
    yaw = (math.atan2(ahead[0], ahead[2]) - body + math.pi) % math.tau - math.pi
    pitch = math.asin(clamp(ahead[1], -1.0, 1.0))
    roll = math.atan2(rotate(head, X)[1], rotate(head, Y)[1])
    gaze_yaw, gaze_pitch = gaze_of(shapes)
    return np.array([body, yaw, pitch, roll, gaze_yaw, gaze_pitch])


@compiled
def _turn(rotations: Floats, shapes: Floats, face_seen: float, angles_rad: Floats) -> None:
    chest, head = _chest_and_head(rotations)
    # The yaw is about the room's vertical and the others about the head's own axes, so the head
    # still turns and nods about the axes that the performer's does.
    level = multiply(about(Z, -angles_rad[3]), about(X, angles_rad[2]))
    centred = multiply(about(Y, -angles_rad[1]), multiply(head, level))
    share = part_of(multiply(centred, inverse(head)), NECK_SHARE, math.pi)
    neck = multiply(share, multiply(chest, quat(rotations, _NECK)))
    put(rotations, _NECK, multiply(inverse(chest), neck))
    put(rotations, _HEAD, multiply(inverse(neck), centred))
    yaw, pitch = gaze_of(shapes)
    set_gaze(shapes, rotations, yaw - face_seen * angles_rad[4], pitch - face_seen * angles_rad[5])


@compiled
def _move(
    rotations: Floats,
    camera: Floats,
    places_m: Floats,
    yaw_rad: float,
    shift_m: Floats,
    offsets_m: Floats,
) -> Floats:
    """Returns the joints. The camera's rotation is one row; the places are the hips' and its."""
    yaw = about(Y, yaw_rad)
    put(rotations, 0, multiply(yaw, quat(rotations, 0)))
    put(camera, 0, multiply(yaw, quat(camera, 0)))
    for place in range(2):
        put(places_m, place, add(rotate(yaw, vec(places_m, place)), (shift_m[0], 0.0, shift_m[2])))
    return place_humanoid(offsets_m, rotations.reshape(1, -1, 4), places_m)[1][0]
