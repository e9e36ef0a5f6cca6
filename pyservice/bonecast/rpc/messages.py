"""Options, poses and the description, to and from their messages."""

from collections.abc import Iterable, Sequence
from importlib.metadata import version

import numpy as np

from bonecast.config import Options
from bonecast.models.manifest import Manifest
from bonecast.records import Person, Poses
from bonecast.rpc import mocap_pb2 as pb
from bonecast.skeleton.humanoid import BONES, JOINTS, PARENTS, REST_OFFSETS_M
from bonecast.skeleton.keypoints import KEYPOINTS, LINKS

# These fields have the same names in the record and the message.
_PERSON_ARRAYS = {
    "keypoints_px": (len(KEYPOINTS), 2),
    "keypoint_confidences": (len(KEYPOINTS),),
    "rotations": (len(BONES), 4),
    "hips_m": (3,),
    "offsets_m": (len(BONES), 3),
    "joints_m": (len(BONES), 3),
    "bone_confidences": (len(BONES),),
    "foot_contacts": (2,),
}


def encode_options(options: Options | None, *, lossless: bool = False) -> pb.Options:
    return pb.Options(**(options.model_dump() if options else {}), lossless=lossless)


def decode_options(message: pb.Options) -> Options:
    values = {name: value for name in Options.model_fields if (value := getattr(message, name))}
    return Options.checked({name: _as_typed(value) for name, value in values.items()}, "Options")


def _as_typed(value: object) -> object:
    """Rounded, so that 1.8 as a 32-bit float gives the same poses as `--height 1.8`."""
    if isinstance(value, Sequence):
        return tuple(map(_as_typed, value))
    return float(f"{value:.7g}") if isinstance(value, float) else value


def encode_poses(poses: Poses, frame_id: int) -> pb.Poses:
    """Someone whose numbers are not all finite counts as not seen: one NaN can wreck a scene."""
    message = pb.Poses(frame_id=frame_id, time_s=poses.time_s)
    for person in poses.people:
        arrays = {name: getattr(person, name).ravel() for name in _PERSON_ARRAYS}
        numbers = np.concatenate([[person.confidence], *arrays.values()], dtype=np.float32)
        if np.isfinite(numbers).all():
            lists = {name: array.tolist() for name, array in arrays.items()}
            message.people.add(id=person.id, confidence=person.confidence, **lists)
    return message


def decode_poses(message: pb.Poses) -> Poses:
    """Raises ValueError if a list has the wrong length."""
    return Poses(message.time_s, tuple(map(_decode_person, message.people)))


def _decode_person(message: pb.Person) -> Person:
    arrays = {
        name: np.array(getattr(message, name), np.float32).reshape(shape)
        for name, shape in _PERSON_ARRAYS.items()
    }
    return Person(message.id, message.confidence, **arrays)


def describe(manifests: Iterable[Manifest]) -> pb.Description:
    bones = zip(BONES, PARENTS.tolist(), REST_OFFSETS_M.tolist(), JOINTS, strict=True)
    return pb.Description(
        protocol=pb.PROTOCOL_CURRENT,
        version=version("bonecast"),
        bones=[
            pb.Bone(name=name, parent=parent, offset_m=offset_m, joint=joint)
            for name, parent, offset_m, joint in bones
        ],
        keypoints=KEYPOINTS,
        keypoint_links=[keypoint for link in LINKS for keypoint in link],
        models=[pb.Model(role=m.role, name=m.name, licence=m.licence) for m in manifests],
    )
