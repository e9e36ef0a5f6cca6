"""Reads a skinned .glb with named bones, and stands it in the Humanoid T-pose."""

import json
import struct
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from bonecast.errors import BonecastError
from bonecast.geometry import quaternion
from bonecast.geometry.arrays import Bytes, Floats, Ints
from bonecast.skeleton.humanoid import BONE, BONES, PARENTS
from bonecast.skeleton.naming import LIMB_BONES, match_bones
from bonecast.skeleton.tpose import turns_from_tpose

_TYPES = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
_TEXTURE_PX = 1024


@dataclass(frozen=True, slots=True)
class Avatar:
    vertices: Floats
    """(vertices, 16) at rest: position, normal, uv, four Humanoid bones and their weights."""
    triangles: Ints
    texture_rgb: Bytes
    tpose_from_rest: Floats
    """(bones, 4, 4): takes a rest vertex to where it is in the T-pose, from the bone's start."""
    offsets_m: Floats
    """(bones, 3) in the T-pose."""


def read_avatar(path: Path) -> Avatar:
    """For avatars with plain geometry and one colour texture, such as the VALID library's."""
    file = _Glb(path)
    nodes = file.json["nodes"]
    parents = np.full(len(nodes), -1)
    for index, node in enumerate(nodes):
        parents[node.get("children", [])] = index
    node_of = match_bones([node.get("name", "") for node in nodes], parents)
    if missing := [bone for bone in LIMB_BONES if BONE[bone] not in node_of]:
        raise BonecastError(f"{path} has no bones that look like {', '.join(missing)}.")
    bone_of = {node: bone for bone, node in node_of.items()}

    def world(node: int) -> Floats:
        return np.eye(4) if node < 0 else world(parents[node]) @ _local_matrix(nodes[node])

    def owner(node: int) -> int:
        return 0 if node < 0 else bone_of[node] if node in bone_of else owner(parents[node])

    vertices: list[Floats] = []
    triangles = []
    for node in (node for node in nodes if "skin" in node):
        skin = file.json["skins"][node["skin"]]
        binds = file.array(skin["inverseBindMatrices"]).reshape(-1, 4, 4).transpose(0, 2, 1)
        matrices = np.array([world(joint) for joint in skin["joints"]]) @ binds
        owners = np.array([owner(joint) for joint in skin["joints"]])
        for primitive in file.json["meshes"][node["mesh"]]["primitives"]:
            of = {name: file.array(index) for name, index in primitive["attributes"].items()}
            weights = of["WEIGHTS_0"] / of["WEIGHTS_0"].sum(1, keepdims=True)
            blend = np.einsum("vk,vkij->vij", weights, matrices[of["JOINTS_0"], :3])
            positions = np.einsum("vij,vj->vi", blend[..., :3], of["POSITION"]) + blend[..., 3]
            normals = np.einsum("vij,vj->vi", blend[..., :3], of["NORMAL"])
            triangles.append(file.array(primitive["indices"]).astype(int) + sum(map(len, vertices)))
            columns = [positions, normals, of["TEXCOORD_0"], owners[of["JOINTS_0"]], weights]
            vertices.append(np.hstack(columns))

    rest = {bone: world(node)[:3, 3] for bone, node in node_of.items()}
    unturn = quaternion.to_matrix(quaternion.inverse(turns_from_tpose(rest)))
    tpose_from_rest = np.tile(np.eye(4), (len(BONES), 1, 1))
    offsets_m = np.empty((len(BONES), 3))
    for bone, parent in enumerate(PARENTS):
        start = rest.setdefault(bone, rest[max(parent, 0)])
        tpose_from_rest[bone, :3] = np.c_[unturn[bone], -unturn[bone] @ start]
        offsets_m[bone] = unturn[parent] @ (start - rest[parent]) if bone else (0, start[1], 0)
    return Avatar(
        np.vstack(vertices), np.vstack(triangles), file.texture(), tpose_from_rest, offsets_m
    )


def _local_matrix(node: dict[str, Any]) -> Floats:
    if "matrix" in node:
        return np.reshape(node["matrix"], (4, 4)).T
    matrix = np.eye(4)
    rotation = quaternion.to_matrix(np.array(node.get("rotation", quaternion.IDENTITY), float))
    matrix[:3] = np.c_[rotation * node.get("scale", 1), node.get("translation", (0, 0, 0))]
    return matrix


class _Glb:
    def __init__(self, path: Path) -> None:
        data = path.read_bytes()
        if data[:4] != b"glTF":
            raise BonecastError(f"{path} is not a .glb file.")
        (length,) = struct.unpack_from("<I", data, 12)
        self.json, self._binary = json.loads(data[20 : 20 + length]), data[28 + length :]
        if unread := set(self.json.get("extensionsRequired", ())) - {"EXT_texture_webp"}:
            raise BonecastError(f"{path} needs {', '.join(sorted(unread))}; save it as plain glTF.")

    def _view(self, index: int) -> bytes:
        view = self.json["bufferViews"][index]
        start = view.get("byteOffset", 0)
        return self._binary[start : start + view["byteLength"]]

    def array(self, index: int) -> NDArray[Any]:
        accessor = self.json["accessors"][index]
        kind, width = np.dtype(_TYPES[accessor["componentType"]]), _WIDTHS[accessor["type"]]
        stride = self.json["bufferViews"][accessor["bufferView"]].get("byteStride")
        values: NDArray[Any] = np.ndarray(
            (accessor["count"], width),
            kind,
            self._view(accessor["bufferView"]),
            accessor.get("byteOffset", 0),
            (stride or kind.itemsize * width, kind.itemsize),
        )
        return values / np.iinfo(kind).max if accessor.get("normalized") else values

    def texture(self) -> Bytes:
        colour = self.json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]
        texture = self.json["textures"][colour["index"]]
        source = texture.get("extensions", {}).get("EXT_texture_webp", texture)["source"]
        encoded = np.frombuffer(self._view(self.json["images"][source]["bufferView"]), np.uint8)
        rgb = np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR_RGB))
        size_px = (_TEXTURE_PX, _TEXTURE_PX)
        return np.asarray(cv2.resize(rgb, size_px, interpolation=cv2.INTER_AREA), np.uint8)
