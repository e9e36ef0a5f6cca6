"""Renders avatars' heads from every direction, with exact labels."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
from tqdm import tqdm

from bonecast.errors import BonecastError
from bonecast.formats.heads import HeadWriter
from bonecast.geometry import quaternion
from bonecast.geometry.arrays import Bytes, Floats
from bonecast.geometry.camera import Camera, Lens, looking_along
from bonecast.geometry.orientation import HEAD_FROM_BONE
from bonecast.records import Head
from bonecast.skeleton.humanoid import BONE, BONES, PARENTS, pair
from bonecast.skeleton.kinematics import forward_kinematics
from bonecast.storage.consent import Consent
from bonecast.storage.outputs import draft_of
from bonecast.training.render import scenes
from bonecast.training.render.avatar import SkinnedAvatar, avatars_in, read_avatar
from bonecast.training.render.studio import PosedAvatar, Studio

_SIDE_PX, _VIEW_M = 176, 0.5
# The middle of the face from between the eyes, and the side of its box.
_FACE_FROM_EYES_M, _FACE_M = np.array([0.0, -0.04, 0.0]), 0.175
_ANY_WAY_SHARE = 0.15
_HEAD = BONE["Head"]


def render_heads(
    avatars: Path,
    photos: Path,
    out: Path,
    count: int,
    seed: int = 0,
    overwrite: bool | Consent = False,
) -> Path:
    """Write `count` pictures and their table into the folder `out`, and return the table's path."""
    paths = avatars_in(avatars)
    table, consent = out / "heads.csv", Consent.of(overwrite)
    consent.require([table, *(out / f"{index}.jpg" for index in range(count))])
    backdrops, studio, rng = scenes.read_backdrops(photos), Studio(), np.random.default_rng(seed)
    busts = [_bust(path) for path in tqdm(paths, "Reading avatars", disable=None)]
    out.mkdir(parents=True, exist_ok=True)
    with draft_of(table, consent) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        writer = HeadWriter(file, draft.parent)
        for index in tqdm(range(count), "Rendering", disable=None):
            rgb, head = _render(studio, busts[index % len(busts)], backdrops, rng)
            path = draft.with_name(f"{index}.jpg")
            path.write_bytes(cv2.imencode(".jpg", rgb[..., ::-1])[1].tobytes())
            writer.write(path, head)
    return table


def true_head(figure: PosedAvatar, camera: Camera) -> Head:
    """The label of a figure's head."""
    bone = figure.world_rotations[_HEAD]
    middle_m = camera.to_camera(_face_m(figure))
    aimed = quaternion.between(middle_m, np.array([0.0, 0.0, 1.0]))
    rotation = quaternion.multiply(quaternion.from_matrix(camera.camera_from_world), bone)
    rotation = quaternion.multiply(rotation, quaternion.inverse(HEAD_FROM_BONE))
    half_px = _FACE_M / 2 * camera.lens.focal_px / middle_m[2]
    centre_px = camera.lens.project(middle_m)
    return Head(
        np.r_[centre_px - half_px, centre_px + half_px], quaternion.multiply(aimed, rotation), 1.0
    )


def _face_m(figure: PosedAvatar) -> Floats:
    eyes_m = figure.joints_m[pair("Eye")].mean(0)
    return eyes_m + quaternion.rotate(figure.world_rotations[_HEAD], _FACE_FROM_EYES_M)


def _bust(path: Path) -> SkinnedAvatar:
    """Without the legs, which are never in view."""
    avatar = read_avatar(path)
    if not avatar.offsets_m[pair("Eye")].any(1).all():
        raise BonecastError(f"{path} has no eye bones, which place the face.")
    triangles = avatar.triangles.reshape(-1, 3)
    above = avatar.vertices[triangles, 1].max(1) > 0.45 * avatar.vertices[:, 1].max()
    return replace(avatar, triangles=triangles[above])


def _render(
    studio: Studio, avatar: SkinnedAvatar, backdrops: Sequence[Bytes], rng: np.random.Generator
) -> tuple[Bytes, Head]:
    rotvecs = np.zeros((len(BONES), 3))
    rotvecs[[BONE["Neck"], _HEAD]] = rng.normal(0, (0.2, 0.3, 0.1), (2, 3))
    rotvecs[pair("UpperArm")] = rng.normal([(0, 0, -1.2), (0, 0, 1.2)], 0.5)
    rotvecs[pair("LowerArm"), 1] = rng.uniform(0, 2.5, 2) * (-1, 1)
    rotvecs[pair("Eye"), :2] = rng.normal(0, (0.12, 0.2))
    pose = forward_kinematics(
        PARENTS, avatar.offsets_m, quaternion.from_rotvec(rotvecs), np.zeros(3)
    )
    figure = PosedAvatar(avatar, avatar.offsets_m, *pose)

    around_rad, above_rad = rng.uniform(-np.pi, np.pi), rng.normal(0, 0.4)
    if abs(around_rad) < 1 and rng.random() < 0.4:  # Photos already show many fronts.
        around_rad += np.pi
    if rng.random() < _ANY_WAY_SHARE:
        above_rad = np.arcsin(rng.uniform(-0.9, 0.995))
    toward = np.array([np.sin(around_rad), np.tan(above_rad), np.cos(around_rad)])
    toward, distance_m = quaternion.normalize(toward), np.exp(rng.uniform(-0.6, 1.2))
    skull_m = _face_m(figure) + quaternion.rotate(pose[0][_HEAD], np.array([0, 0.014, -0.038]))
    lens = Lens((_SIDE_PX, _SIDE_PX), _SIDE_PX * distance_m / _VIEW_M)
    camera = Camera(lens, looking_along(-toward), skull_m + toward * distance_m)
    backdrop = scenes.random_backdrop(rng, backdrops, lens.size_px)
    rgb = studio.draw([figure], camera, backdrop, scenes.random_light(rng))
    return scenes.filmed(rng, rgb), true_head(figure, camera)
