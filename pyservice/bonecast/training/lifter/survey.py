"""Runs the refiner on rendered avatars, to learn where it really puts its keypoints.

The renders are hard on purpose: small, blurred, dark, and partly hidden by bars and furniture.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
from tqdm import trange

from bonecast.config import Config
from bonecast.geometry.arrays import Bytes, Floats
from bonecast.geometry.camera import Camera, Lens
from bonecast.geometry.picture import Picture
from bonecast.records import Pose2D
from bonecast.skeleton.anatomy import anchors
from bonecast.skeleton.markers import JOINT_MARKERS, markers_of
from bonecast.training.lifter.conditions import Conditions, random_conditions
from bonecast.training.motion.cameras import random_cameras
from bonecast.training.motion.library import read_clips
from bonecast.training.motion.repertoire import Repertoire, random_bodies
from bonecast.training.render import scenes
from bonecast.training.render.avatar import SkinnedAvatar, read_cast
from bonecast.training.render.studio import Light, PosedAvatar, Studio
from bonecast.vision.pose2d.refiner import Refiner
from bonecast.vision.region import Region, half_width, region_around

# A shot's frames are far apart, since neighbours teach nothing new. Each is a few instants of one
# exposure, which are averaged where the body moves enough to blur.
_SHOTS, _FRAME_TIMES_S, _INSTANTS = 64, np.array([0, 0.5, 1.0]), np.linspace(0, 1, 3)
_LONGER_SIDES_PX = (256, 384, 512, 768, 1024)
_SHARP_PX = 3.0
_EXERCISES = 1500


def survey_refiner(
    motion: Path, avatars: Path, photos: Path, frames: int, model: str
) -> dict[str, Floats]:
    """True keypoints in camera space, how each frame was filmed, and what the refiner found."""
    cast = read_cast(avatars)
    clips = [clip for clip in read_clips(motion) if not clip.held_out]
    repertoire = Repertoire(clips, min(_EXERCISES, frames // 10))
    refiner = Refiner(model, Config(threads=1))
    rows = _survey(
        np.random.default_rng(1), refiner, repertoire, cast, scenes.read_backdrops(photos)
    )
    seen = [next(rows) for _ in trange(frames, desc="Rendering", mininterval=10)]
    return {name: np.array([row[name] for row in seen], np.float32) for name in seen[0]}


def _survey(
    rng: np.random.Generator,
    refiner: Refiner,
    repertoire: Repertoire,
    avatars: Sequence[SkinnedAvatar],
    backdrops_rgb: Sequence[Bytes],
) -> Iterator[dict[str, Floats]]:
    studio = Studio()
    while True:
        cast = [avatars[index] for index in rng.integers(len(avatars), size=_SHOTS)]
        offsets_m = np.array([*map(scenes.fitted_offsets, cast, random_bodies(rng, _SHOTS))])
        conditions = random_conditions(rng, _SHOTS)
        times_s = _FRAME_TIMES_S[:, None] + conditions.exposure_s[:, None, None] * _INSTANTS
        shots = repertoire.draw(rng, times_s.reshape(_SHOTS, -1))
        rotations = scenes.with_fingers(shots.rotations, rng.uniform(0.05, 0.9))
        world, joints_m = replace(shots, rotations=rotations).posed(offsets_m)
        cameras, markers = random_cameras(rng, joints_m), markers_of(world, joints_m)
        markers[:, :, :JOINT_MARKERS] -= cameras.position_m[:, None, None]
        points_m = anchors(markers @ cameras.camera_from_world[:, None].swapaxes(-1, -2))
        for shot, avatar in enumerate(cast):
            edges, distance_m = cameras.edges[shot], np.abs(points_m[shot, ..., 2]).mean()
            wanted_px = 2 * edges.max() * distance_m * conditions.px_per_m[shot]
            longer_px = min(_LONGER_SIDES_PX, key=lambda side_px: abs(np.log(side_px / wanted_px)))
            width_px, height_px = (round(longer_px * edge / edges.max()) for edge in edges)
            lens = Lens((width_px, height_px), longer_px / 2 / float(edges.max()))
            camera = Camera(lens, cameras.camera_from_world[shot], cameras.position_m[shot])
            backdrop = scenes.random_backdrop(rng, backdrops_rgb, lens.size_px)
            light = _light(rng, conditions, shot)
            for first in range(0, joints_m.shape[1], len(_INSTANTS)):
                frames = range(first, first + len(_INSTANTS))
                middle_m = points_m[shot, frames[1]]
                if not shots.valid[shot, frames[-1]] or middle_m[:, 2].min() < 0.2:
                    continue
                path_px = lens.project(points_m[shot, frames])
                if (region := _true_region(rng, lens, path_px[1])) is None:
                    continue
                blur_px = np.linalg.norm(path_px[-1] - path_px[0], axis=1)
                pictures = [
                    studio.draw(
                        [PosedAvatar(avatar, offsets_m[shot], world[shot, i], joints_m[shot, i])],
                        camera,
                        backdrop,
                        light,
                    )
                    for i in (frames if blur_px.max() > _SHARP_PX else frames[1:2])
                ]
                pixels = pictures[0]
                for count, later in enumerate(pictures[1:], 2):
                    cv2.addWeighted(pixels, 1 - 1 / count, later, 1 / count, 0, pixels)
                desk_px = lens.pixels(np.array([0, cameras.desk[shot]]))[1]
                _hide(rng, pixels, backdrop, region, desk_px, conditions.clutter[shot])
                picture = Picture(scenes.filmed(rng, pixels, rng.uniform(0.5, 1)), "rgb")
                # A tracked person's region is the refiner's own, so a poor guess is tried again.
                pose2d, settled = refiner.refine(picture, region)
                if np.hypot(*(settled.top_px - region.top_px)) > 0.15 * region.radius_px:
                    pose2d, _ = refiner.refine(picture, settled)
                found = [
                    lens.rays(pose2d.points_px),
                    pose2d.confidences,
                    0 * pose2d.confidences if pose2d.depths_m is None else pose2d.depths_m,
                ]
                yield {
                    "points_m": middle_m,
                    "blur_m": blur_px / lens.focal_px * distance_m,
                    "edges": edges,
                    "desk": cameras.desk[shot],
                    "px_per_m": lens.focal_px / distance_m,
                    "clutter": conditions.clutter[shot],
                    "gloom": conditions.gloom[shot],
                    "keypoints": np.column_stack(found),
                    "score": np.array(pose2d.score),
                }


def _light(rng: np.random.Generator, conditions: Conditions, shot: int) -> Light:
    light, gain = scenes.random_light(rng), 1.1 - 0.85 * conditions.gloom[shot]
    return Light(tuple(gain * np.array(light.sun)), tuple(gain * np.array(light.ambient_rgb)))


def _hide(
    rng: np.random.Generator,
    pixels: Bytes,
    backdrop: Bytes,
    region: Region,
    desk_px: float,
    clutter: float,
) -> None:
    """Draw furniture over everything below `desk_px`, and bars across the body."""
    if desk_px < len(pixels):
        top = max(int(desk_px), 0)
        pixels[top:] = backdrop[::-1][top:] if rng.random() < 0.5 else rng.uniform(30, 200, 3)
    for _ in range(round(6 * clutter)):
        middle_px = region.centre_px + rng.normal(0, 0.45 * region.radius_px, 2)
        angle_rad = rng.choice((0, np.pi / 2)) + rng.normal(0, 0.2)
        reach_px = (
            region.radius_px
            * rng.uniform(0.4, 3)
            * np.array([np.cos(angle_rad), np.sin(angle_rad)])
        )
        start, end = ((middle_px + way * reach_px).astype(int).tolist() for way in (-1, 1))
        colour = (rng.uniform(30, 220) + rng.normal(0, 15, 3)).tolist()
        cv2.line(pixels, start, end, colour, int(region.radius_px * rng.uniform(0.02, 0.08)) + 1)


def _true_region(rng: np.random.Generator, lens: Lens, points_px: Floats) -> Region | None:
    inside = ((points_px > 0) & (points_px < lens.size_px)).all(1)
    region = region_around(Pose2D(points_px, np.ones(len(points_px)), 1.0))
    if region is None or inside.sum() < 6:
        return None
    centre_px, top_px = rng.normal((region.centre_px, region.top_px), 0.025 * region.radius_px)
    top_px = centre_px + 0.9 * (top_px - centre_px)
    return Region(
        centre_px, top_px, half_width(centre_px, top_px, points_px, np.asarray(inside, float), 0.0)
    )
