"""Renders short films of avatars without a background, with their true keypoints."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from bonecast.geometry.arrays import Bytes, Floats
from bonecast.geometry.camera import Camera, Lens, looking_along
from bonecast.skeleton.anatomy import anchors
from bonecast.skeleton.humanoid import BONE
from bonecast.skeleton.markers import JOINT_MARKERS, markers_of
from bonecast.training.motion.repertoire import Repertoire, random_bodies
from bonecast.training.render import scenes
from bonecast.training.render.avatar import SkinnedAvatar
from bonecast.training.render.studio import PosedAvatar, Studio

FRAMES = 8
_SIDE_PX, _SHOTS, _INSTANTS = 256, 64, 5
_STEPS_S, _STEP_ODDS = (1 / 60, 1 / 30, 1 / 24, 1 / 15, 1 / 10), (0.2, 0.45, 0.15, 0.14, 0.06)
_CLOSE_UP_SHARE = 0.2
# An exposure is drawn at one more instant for each this much that a keypoint moves during it.
_PX_PER_INSTANT = 3.0
_KEY = np.full((_SIDE_PX, _SIDE_PX, 3), (255, 0, 255), np.uint8)


@dataclass(frozen=True, slots=True)
class Sprite:
    rgba: Bytes
    """(FRAMES, height, width, 4), with the colours multiplied by the opacity."""
    points_px: Floats
    """(FRAMES, keypoints, 2)."""
    depths_m: Floats
    px_per_m: float
    step_s: float
    is_close_up: bool


def render_sprites(
    rng: np.random.Generator,
    repertoire: Repertoire,
    avatars: Sequence[SkinnedAvatar],
    photos_rgb: Sequence[Bytes],
) -> Iterator[Sprite]:
    """It never ends. Each avatar also plays dressed in a photo, and in dark, plain cloth."""
    studio, cast = Studio(), list(avatars)
    for avatar in avatars:
        own = cv2.resize(avatar.texture_rgb, (256, 256), interpolation=cv2.INTER_AREA)
        photo = cv2.resize(photos_rgb[int(rng.integers(len(photos_rgb)))], (256, 256)).astype("u1")
        plain = (own * rng.uniform(0.1, 0.4) + rng.uniform(0, 25, 3)).astype(np.uint8)
        cast.append(replace(avatar, texture_rgb=photo if rng.random() < 0.6 else plain))
    while True:
        chosen = [cast[index] for index in rng.integers(len(cast), size=_SHOTS)]
        offsets_m = np.array([*map(scenes.fitted_offsets, chosen, random_bodies(rng, _SHOTS))])
        steps_s = rng.choice(_STEPS_S, _SHOTS, p=_STEP_ODDS)
        exposures = rng.uniform(0, 1, (_SHOTS, 1, 1)) ** 2 * np.linspace(0, 0.95, _INSTANTS)
        # Sport is faster than most motion capture.
        paces = np.exp(rng.uniform(-0.3, 0.9, _SHOTS))
        times_s = (np.arange(FRAMES)[:, None] + exposures) * (steps_s * paces)[:, None, None]
        shots = repertoire.draw(rng, times_s.reshape(_SHOTS, -1))
        rotations = scenes.with_fingers(shots.rotations, rng.uniform(0.05, 0.9))
        world, joints_m = replace(shots, rotations=rotations).posed(offsets_m)
        markers = markers_of(world, joints_m)
        for shot in np.flatnonzero(shots.valid[:, -1]):
            is_close_up = rng.random() < _CLOSE_UP_SHARE
            camera, px_per_m = _camera(rng, joints_m[shot], is_close_up)
            markers[shot, :, :JOINT_MARKERS] -= camera.position_m
            points_m = anchors(markers[shot] @ camera.camera_from_world.T)
            if points_m[..., 2].min() < 0.2:
                continue
            paths_px = camera.lens.project(points_m).reshape(FRAMES, _INSTANTS, -1, 2)
            light, frames = scenes.random_light(rng), np.zeros((FRAMES, *_KEY.shape[:2], 4), "u1")
            for frame, path_px in enumerate(paths_px):
                count = np.abs(path_px[-1] - path_px[0]).max() / _PX_PER_INSTANT
                instants = (2,) if count < 1 else (1, 3) if count < 2 else (0, 2, 4)
                for drawn, instant in enumerate(range(_INSTANTS) if count > 4 else instants, 1):
                    at = shot, frame * _INSTANTS + instant
                    figure = PosedAvatar(chosen[shot], offsets_m[shot], world[at], joints_m[at])
                    rgba = _without_key(studio.draw([figure], camera, _KEY, light))
                    cv2.addWeighted(frames[frame], 1 - 1 / drawn, rgba, 1 / drawn, 0, frames[frame])
            left, top, width, height = cv2.boundingRect(frames[..., 3].max(0))
            if width:
                yield Sprite(
                    frames[:, top : top + height, left : left + width].copy(),
                    paths_px[:, _INSTANTS // 2] - (left, top),
                    points_m[_INSTANTS // 2 :: _INSTANTS, :, 2],
                    px_per_m,
                    float(steps_s[shot]),
                    is_close_up,
                )


def _without_key(rgb: Bytes) -> Bytes:
    is_body = 255 - cv2.inRange(rgb, _KEY[0, 0], _KEY[0, 0])
    return np.asarray(cv2.copyTo(cv2.cvtColor(rgb, cv2.COLOR_RGB2RGBA), is_body), np.uint8)


def _camera(rng: np.random.Generator, joints_m: Floats, is_close_up: bool) -> tuple[Camera, float]:
    """One that holds the whole film, or the chest in its middle; and the scale there."""
    target_m = (joints_m.min((0, 1)) + joints_m.max((0, 1))) / 2
    across = joints_m[0, BONE["LeftUpperArm"]] - joints_m[0, BONE["RightUpperArm"]]
    turn_rad = np.arctan2(-across[2], across[0]) + rng.normal(0, 0.5 if is_close_up else 1.6)
    dip_rad, distance_m = rng.normal(0.1, 0.2), rng.uniform(2, 6)
    px_per_m = min(_SIDE_PX / (np.ptp(joints_m, axis=(0, 1)).max() + 0.5), rng.uniform(75, 110))
    if is_close_up:
        target_m, distance_m = joints_m[:, BONE["UpperChest"]].mean(0), rng.uniform(0.8, 2)
        px_per_m = rng.uniform(130, 190)
    back = np.array([np.sin(turn_rad), np.tan(dip_rad), np.cos(turn_rad)]) * np.cos(dip_rad)
    lens = Lens((_SIDE_PX, _SIDE_PX), px_per_m * distance_m)
    return Camera(lens, looking_along(-back), target_m + distance_m * back), px_per_m
