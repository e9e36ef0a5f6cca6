"""Corrects the rotation of a head that faces the camera, by a rigid fit of a face mesh."""

import math
from collections.abc import Callable
from functools import partial
from typing import ClassVar

import numpy as np
from pydantic import Field, NonNegativeInt

from bonecast.config import Config
from bonecast.errors import BonecastError
from bonecast.geometry import scalar
from bonecast.geometry.arrays import Bytes, Floats
from bonecast.geometry.orientation import FACING, UP
from bonecast.geometry.picture import Picture, crop_transform
from bonecast.geometry.scalar import Quat
from bonecast.models.graph import read_graph, taking_rgb_bytes
from bonecast.models.manifest import Manifest, PictureInput
from bonecast.models.runtime import compile_network
from bonecast.vision.head.framing import CROP_IN_FACES, face_box_px
from bonecast.vision.head.network import HeadReading, from_vectors
from bonecast.vision.logits import sigmoid

_MESH_CROP_IN_FACES = 1.45
# The mesh's share fades as the face turns away or shrinks, and where it contradicts the network,
# which a hand over the face makes it do.
_MOST_SHARE = 0.5
_AWAY_RAD = (math.radians(55), math.radians(30))
_FACE_PX = (30, 60)
_CONTRADICTION_RAD = (math.radians(25), math.radians(12))


class MeshManifest(Manifest):
    ROLE: ClassVar[str] = "face_mesh"

    input: PictureInput
    landmarks: str
    """The output with x, y and z of each point, in the input's pixels."""
    presence: str
    """The output with one logit."""
    rigid: list[tuple[NonNegativeInt, float, float, float]] = Field(min_length=4)
    """Points that expressions hardly move: the index of each, and its place on a level face."""


class MeshFit:
    def __init__(self, model: str, config: Config) -> None:
        self.manifest = manifest = MeshManifest.load(model)
        graph = read_graph(manifest, [manifest.landmarks, manifest.presence])
        graph = taking_rgb_bytes(graph, manifest.input, manifest.input.size_px)
        rigid = np.array(manifest.rigid)
        self._points, self._level = rigid[:, 0].astype(int), rigid[:, 1:] - rigid[:, 1:].mean(0)
        if (count := math.prod(graph.output_shapes[0])) % 3 or self._points.max() >= count // 3:
            raise BonecastError(
                f"{manifest.path}: expected x, y and z of at least {self._points.max() + 1} "
                f"points, but got {count} numbers."
            )
        self._network = compile_network(graph, config)

    def prepare(self, picture: Picture, reading: HeadReading) -> Callable[[], Quat] | None:
        """Cut the crop now, unless the mesh has no say. The function that it returns gives the
        turn, in the head's own axes, from the network's rotation toward the mesh's."""
        away_rad = math.acos(scalar.clamp(-scalar.rotate(reading.rotation, FACING)[2], -1, 1))
        face_px = reading.framing[2] / CROP_IN_FACES
        share = scalar.ramp(away_rad, *_AWAY_RAD) * scalar.ramp(face_px, *_FACE_PX)
        if share == 0:
            return None
        return partial(self._correction, self.cut(picture, reading), reading, share)

    def _correction(self, crop: Bytes, reading: HeadReading, share: float) -> Quat:
        points_px, presence = self.points(crop)
        rotation = scalar.multiply(
            scalar.about(scalar.Z, reading.framing[3]),
            rigid_fit(self._level, points_px[self._points]),
        )
        axis, gap_rad = scalar.axis_angle(
            scalar.multiply(scalar.inverse(reading.rotation), rotation)
        )
        share *= _MOST_SHARE * presence * scalar.ramp(gap_rad, *_CONTRADICTION_RAD)
        return scalar.about(axis, gap_rad * share)

    def cut(self, picture: Picture, reading: HeadReading) -> Bytes:
        """An upright crop of the face."""
        box_px, size_px = (
            face_box_px(reading.framing, reading.rotation),
            self.manifest.input.size_px,
        )
        scale = (box_px[2] - box_px[0]) * _MESH_CROP_IN_FACES / size_px[1]
        centre_px = (box_px[:2] + box_px[2:]) / 2
        return picture.crop_rgb(
            crop_transform(centre_px, scale, reading.framing[3], size_px), size_px
        )

    def points(self, crop: Bytes) -> tuple[Floats, float]:
        """The mesh in the crop's pixels, and how sure it is of a face."""
        points_px, logit = self._network(crop[None])
        return points_px.reshape(-1, 3), float(sigmoid(logit.item()))


def rigid_fit(level: Floats, seen: Floats) -> Quat:
    """The rotation that best takes centred points to where they are seen, by Kabsch's method."""
    left, _, right = np.linalg.svd(seen.T @ level)
    left[:, 2] *= np.linalg.det(left @ right)
    return from_vectors(left @ right @ FACING, left @ right @ UP)
