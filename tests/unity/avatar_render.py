"""Draws skinned FBX models in the poses that the C# retargeter gives them, for people to look at.

uv run --with ufbx python -m tests.unity.avatar_render TAKE OUT.png MODEL.fbx...
"""

import argparse
import os
import tempfile
from pathlib import Path

import cv2
import numpy as np
import ufbx

from bonecast.geometry import quaternion
from bonecast.geometry.arrays import Floats, Ints
from scripts.csharp import Compiler
from tests.unity.avatar_motion import avatar_program, retarget
from tests.unity.avatar_rigs import ACROSS_X, Rig, read_meta

WIDTH_PX, HEIGHT_PX, FLOOR_PX = 260, 380, 360
FLIP = np.diag([*ACROSS_X, 1])


def matrix(m: "ufbx.Matrix") -> Floats:
    return np.vstack([np.array([[c.x, c.y, c.z] for c in (m.c0, m.c1, m.c2, m.c3)]).T, FLIP[3]])


def skinned(
    nodes: list["ufbx.Node"],
    mesh: "ufbx.Mesh",
    clusters: list["ufbx.SkinCluster"],
    rig: Rig,
    poses: Floats,
) -> tuple[Floats, Ints]:
    """Vertices (frames, vertices, 3) in the service's axes, and triangles."""
    posed = FLIP @ rig.matrices(poses) @ FLIP
    points = np.array([[v.x, v.y, v.z, 1] for v in mesh.vertices])
    knee = rig.bones.index("LeftLowerLeg")
    in_file = next(node for node in nodes if node.name == rig.names[knee]).node_to_parent
    unit = np.linalg.norm(rig.rest[knee, :3]) / np.linalg.norm(matrix(in_file)[:3, 3])

    vertices = np.zeros((len(poses), len(points), 4))
    for cluster in clusters:
        if not (moved := list(cluster.vertices)):
            continue
        node, from_mesh = cluster.bone_node, matrix(cluster.geometry_to_bone)
        while node.name not in rig.names:
            node, from_mesh = node.parent, matrix(node.node_to_parent) @ from_mesh
        skin = posed[:, rig.names.index(node.name)] @ np.diag([unit, unit, unit, 1]) @ from_mesh
        weights = np.array(list(cluster.weights))[:, None]
        vertices[:, moved] += weights * (points[moved] @ skin.swapaxes(1, 2))
    corners = np.array(list(mesh.vertex_indices))
    fans = [
        (f.index_begin, f.index_begin + i, f.index_begin + i + 1)
        for f in mesh.faces
        for i in range(1, f.num_indices - 1)
    ]
    return vertices[..., :3] / vertices[..., 3:], corners[fans]


def draw(vertices: Floats, triangles: Ints, px_per_unit: float, yaw_rad: float) -> Ints:
    seen = quaternion.rotate(quaternion.from_rotvec(np.array([0, yaw_rad, 0])), vertices)[triangles]
    normals = np.cross(seen[:, 1] - seen[:, 0], seen[:, 2] - seen[:, 0])
    lit = normals @ [0.4, 0.5, 0.76] / (np.linalg.norm(normals, axis=-1) + 1e-30)
    centre = [seen[..., 0].mean(), 0]
    pixels = (seen[..., :2] - centre) * [px_per_unit, -px_per_unit] + [WIDTH_PX / 2, FLOOR_PX]
    picture = np.full((HEIGHT_PX, WIDTH_PX), 255, np.uint8)
    picture[FLOOR_PX] = 0
    for i in np.argsort(seen[..., 2].mean(-1)):
        corners = (pixels[i] * 16).astype(np.int32)
        cv2.fillConvexPoly(picture, corners, int(110 + 110 * lit[i]), shift=4)
    return picture


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("take", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("models", type=Path, nargs="+", help="each with its .meta file beside it")
    arguments = parser.parse_args()
    rigs = [read_meta(Path(f"{model}.meta")) for model in arguments.models]
    with tempfile.TemporaryDirectory() as folder:
        results = retarget(avatar_program(Compiler(Path(folder))), arguments.take, rigs)
    # ufbx 0.0.5 crashes once it has freed an object, so all are kept and the exit frees nothing.
    scenes = [ufbx.load_file(str(model)) for model in arguments.models]
    kept = [(list(s.nodes), list(s.meshes), list(s.skin_clusters)) for s in scenes]
    rows = []
    for (nodes, meshes, clusters), rig, poses in zip(kept, rigs, results, strict=True):
        chosen = poses[np.linspace(0, len(poses) - 1, 6).astype(int)[1:-1]]
        frames, triangles = skinned(nodes, meshes[0], clusters, rig, chosen)
        scale = 0.95 * FLOOR_PX / frames[..., 1].max()
        rows.append([draw(v, triangles, scale, yaw) for v in frames for yaw in (0, np.pi / 2)])
    cv2.imwrite(str(arguments.out), np.block(rows))
    os._exit(0)


if __name__ == "__main__":
    main()
