"""Renders walks, and reads them with the refiner.

Simulated keypoints are plentiful, but they miss how the refiner reads legs from the front or from
behind, which is all that shows a walk's speed in depth.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from tqdm import trange

from bonecast.config import Config
from bonecast.geometry import quaternion
from bonecast.geometry.arrays import Bytes, Floats
from bonecast.geometry.camera import Camera, Lens, looking_along
from bonecast.geometry.picture import Picture
from bonecast.records import Pose2D
from bonecast.skeleton.anatomy import anchors
from bonecast.skeleton.keypoints import MIRRORED_KEYPOINTS
from bonecast.skeleton.markers import markers_of
from bonecast.training.motion.repertoire import Repertoire, leg_gains, random_bodies
from bonecast.training.odometer.examples import TIMES_S, Walks
from bonecast.training.render import scenes
from bonecast.training.render.avatar import SkinnedAvatar, read_cast
from bonecast.training.render.studio import PosedAvatar, Studio
from bonecast.vision.pose2d.refiner import Refiner
from bonecast.vision.region import Region, region_around

_SIZE_PX, _PX_PER_M = (208, 272), 115
# This share of cameras stand near the walk's line, ahead or behind, within about this angle.
_IN_LINE_SHARE, _IN_LINE_RAD = 0.55, 0.35
_DISTANCES_M, _HEIGHTS_M = (1.8, 12), (0.5, 2.4)
_FOLLOWED_SCORE = 0.5


def render_walks(repertoire: Repertoire, avatars: Path, photos: Path, shots: int) -> Walks:
    cast, backdrops_rgb = read_cast(avatars), scenes.read_backdrops(photos)
    refiner = Refiner("blazepose-full", Config(threads=1))
    walks = _walks(np.random.default_rng(0), refiner, repertoire, cast, backdrops_rgb)
    return Walks.joined(next(walks) for _ in trange(shots, desc="Rendering", mininterval=10))


def _walks(
    rng: np.random.Generator,
    refiner: Refiner,
    repertoire: Repertoire,
    cast: Sequence[SkinnedAvatar],
    backdrops_rgb: Sequence[Bytes],
) -> Iterator[Walks]:
    """Endless shots, each with its mirror image."""
    studio = Studio()
    while True:
        shot = repertoire.draw(rng, TIMES_S[None])
        if not shot.valid.all():
            continue
        avatar = cast[int(rng.integers(len(cast)))]
        offsets_m = scenes.fitted_offsets(avatar, random_bodies(rng, 1)[0])[None]
        shot = replace(shot, rotations=scenes.with_fingers(shot.rotations, rng.uniform(0.1, 0.7)))
        (world,), (joints_m,) = shot.posed(offsets_m)
        cameras, points_m = _cameras(rng, joints_m[:, 0]), anchors(markers_of(world, joints_m))
        backdrop = scenes.random_backdrop(rng, backdrops_rgb, _SIZE_PX)
        light, softness_px, read = scenes.random_light(rng), rng.uniform(0.4, 1.2), []
        region = None
        for index, camera in enumerate(cameras):
            figure = PosedAvatar(avatar, offsets_m[0], world[index], joints_m[index])
            rgb = scenes.filmed(rng, studio.draw([figure], camera, backdrop, light), softness_px)
            picture = Picture(rgb, "rgb")
            region = region or _first_region(refiner, picture, camera, points_m[index])
            pose2d, fitted = refiner.refine(picture, region)
            region = fitted if pose2d.score > _FOLLOWED_SCORE else None
            rays = camera.lens.rays(pose2d.points_px)
            read.append(np.c_[rays, pose2d.confidences, pose2d.depths_m])
        velocities_m_s = shot.velocity_m_s * leg_gains(offsets_m)
        turns = np.array([camera.camera_from_world for camera in cameras])
        mirrored = np.array(read)[:, MIRRORED_KEYPOINTS] * (-1, 1, 1, 1)
        yield Walks.of(
            np.array([read, mirrored]),
            np.r_[velocities_m_s, velocities_m_s],
            np.array([turns, turns * [[-1], [1], [1]]]),
        )


def _cameras(rng: np.random.Generator, hips_m: Floats) -> list[Camera]:
    """In one place, aimed at the hips and zoomed to them, as the odometer's view is."""
    x_m, _, z_m = hips_m[-1] - hips_m[0]
    spread_rad = _IN_LINE_RAD if rng.random() < _IN_LINE_SHARE else np.pi
    turn_rad = np.arctan2(x_m, z_m) + rng.normal(rng.choice((0, np.pi)), spread_rad)
    distance_m = np.exp(rng.uniform(*np.log(_DISTANCES_M))) + np.hypot(x_m, z_m) / 2
    place_m = hips_m.mean(0) + distance_m * np.array([np.sin(turn_rad), 0, np.cos(turn_rad)])
    place_m[1] = rng.uniform(*_HEIGHTS_M)
    roll = quaternion.to_matrix(quaternion.from_rotvec(rng.normal(0, (0, 0, 0.05))))
    return [
        Camera(
            Lens(_SIZE_PX, _PX_PER_M * np.linalg.norm(way_m)), roll @ looking_along(way_m), place_m
        )
        for way_m in hips_m - place_m
    ]


def _first_region(refiner: Refiner, picture: Picture, camera: Camera, points_m: Floats) -> Region:
    points_px = camera.lens.project(camera.to_camera(points_m))
    region = region_around(Pose2D(points_px, np.ones(len(points_px)), 1.0))
    assert region
    return refiner.refine(picture, region)[1]
