"""Reads the mesh of a skinned .glb, and stands it in the Humanoid T-pose."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from bonecast.errors import BonecastError
from bonecast.formats.gltf import avatar
from bonecast.formats.gltf.document import Gltf, reading
from bonecast.geometry import quaternion
from bonecast.geometry.arrays import Bytes, Floats, Ints
from bonecast.retarget.hierarchy import line_to
from bonecast.retarget.tpose import turns_from_tpose
from bonecast.skeleton.humanoid import BONES, PARENTS

_TEXTURE_PX = 1024


@dataclass(frozen=True, slots=True)
class SkinnedAvatar:
    vertices: Floats
    """(vertices, 16) at rest: position, normal, uv, four Humanoid bones and their weights."""
    triangles: Ints
    texture_rgb: Bytes
    """The materials' colour textures, side by side."""
    tpose_from_rest: Floats
    """(bones, 4, 4): takes a rest vertex to where it is in the T-pose, from the bone's start."""
    offsets_m: Floats
    """(bones, 3) in the T-pose."""


def read_avatar(path: Path, morphs: Collection[str] = ()) -> SkinnedAvatar:
    """For avatars with plain geometry and colour textures, such as the VALID library's.

    The morph targets whose names end in one of `morphs` are applied in full.
    """
    read = avatar.read_avatar(path)
    tree, node_of = read.saved, read.rig.node_of
    bone_of = {node: bone for bone, node in node_of.items()}
    owners = [
        next((bone_of[above] for above in line_to(node, tree.parents)[::-1] if above in bone_of), 0)
        for node in range(len(tree.names))
    ]
    with reading(path):
        vertices, triangles, texture_rgb = _mesh(read.file, tree.world, np.array(owners), morphs)

    rest = {bone: tree.points[node] for bone, node in node_of.items()}
    unturn = quaternion.to_matrix(quaternion.inverse(turns_from_tpose(rest)))
    tpose_from_rest = np.tile(np.eye(4), (len(BONES), 1, 1))
    offsets_m = np.empty((len(BONES), 3))
    for bone, parent in enumerate(PARENTS):
        start = rest.setdefault(bone, rest[max(parent, 0)])
        tpose_from_rest[bone, :3] = np.c_[unturn[bone], -unturn[bone] @ start]
        offsets_m[bone] = unturn[parent] @ (start - rest[parent]) if bone else (0, start[1], 0)
    return SkinnedAvatar(vertices, triangles, texture_rgb, tpose_from_rest, offsets_m)


def avatars_in(folder: Path) -> list[Path]:
    if not (paths := sorted(folder.glob("*.glb"))):
        raise BonecastError(f"{folder} holds no .glb avatars.")
    return paths


def read_cast(folder: Path) -> list[SkinnedAvatar]:
    return [read_avatar(path) for path in avatars_in(folder)]


def _mesh(
    file: Gltf, world: Floats, owners: Ints, morphs: Collection[str]
) -> tuple[Floats, Ints, Bytes]:
    parts = [
        (file.json["skins"][node["skin"]], file.json["meshes"][node["mesh"]], primitive)
        for node in file.json["nodes"]
        if "skin" in node
        for primitive in file.json["meshes"][node["mesh"]]["primitives"]
    ]
    images = list(dict.fromkeys(_image(file, primitive) for *_, primitive in parts))
    vertices: list[Floats] = []
    triangles = []
    for skin, mesh, primitive in parts:
        if not all(map(file.is_plain, primitive["attributes"].values())):
            raise BonecastError("its meshes are compressed; save it as plain glTF")
        binds = file.array(skin["inverseBindMatrices"]).reshape(-1, 4, 4).transpose(0, 2, 1)
        of = {name: file.array(index) for name, index in primitive["attributes"].items()}
        for target, name in enumerate(mesh.get("extras", {}).get("targetNames", ())):
            if name.endswith(tuple(morphs)):
                moves = file.array(primitive["targets"][target]["POSITION"])
                of["POSITION"] = of["POSITION"] + moves
        weights = of["WEIGHTS_0"] / of["WEIGHTS_0"].sum(1, keepdims=True)
        matrices = (world[skin["joints"]] @ binds)[of["JOINTS_0"], :3]
        blend = np.einsum("vk,vkij->vij", weights, matrices)
        positions = np.einsum("vij,vj->vi", blend[..., :3], of["POSITION"]) + blend[..., 3]
        normals = np.einsum("vij,vj->vi", blend[..., :3], of["NORMAL"])
        u, v = of["TEXCOORD_0"].T
        if len(images) > 1:
            u = (np.where(u == 1, u, u % 1) + images.index(_image(file, primitive))) / len(images)
        triangles.append(file.array(primitive["indices"]).astype(int) + sum(map(len, vertices)))
        bones = owners[skin["joints"]][of["JOINTS_0"]]
        vertices.append(np.c_[positions, normals, u, v, bones, weights])
    textures = [_decoded(file, image) for image in images]
    return np.vstack(vertices), np.vstack(triangles), np.hstack(textures)


def _image(file: Gltf, primitive: dict[str, Any]) -> int:
    material = file.json["materials"][primitive.get("material", 0)]
    texture = file.json["textures"][material["pbrMetallicRoughness"]["baseColorTexture"]["index"]]
    return int(texture.get("extensions", {}).get("EXT_texture_webp", texture)["source"])


def _decoded(file: Gltf, image: int) -> Bytes:
    encoded = np.frombuffer(file.view(file.json["images"][image]["bufferView"]), np.uint8)
    rgb = np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR_RGB))
    size_px = (_TEXTURE_PX, _TEXTURE_PX)
    return np.asarray(cv2.resize(rgb, size_px, interpolation=cv2.INTER_AREA), np.uint8)
