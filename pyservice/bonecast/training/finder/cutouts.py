"""People without a background, to paste into samples: cut from photos, or rendered."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np

from bonecast.config import Config
from bonecast.geometry.arrays import Bytes, Floats
from bonecast.geometry.camera import Camera, Lens
from bonecast.geometry.picture import crop_transform, transform_points
from bonecast.models.graph import read_graph, taking_rgb_bytes
from bonecast.models.runtime import compile_network
from bonecast.records import Pose2D
from bonecast.skeleton.anatomy import anchors
from bonecast.skeleton.humanoid import BONE
from bonecast.skeleton.keypoints import COCO, FACE_KEYPOINTS, KEYPOINT, KEYPOINTS
from bonecast.skeleton.markers import JOINT_MARKERS, markers_of
from bonecast.training.finder.coco import Photo
from bonecast.training.motion.library import read_clips
from bonecast.training.motion.repertoire import Repertoire, random_bodies
from bonecast.training.render import scenes
from bonecast.training.render.avatar import read_cast
from bonecast.vision.pose2d.manifest import RefinerManifest
from bonecast.vision.region import region_around

_SIDE_PX = 256
_MASK_OUTPUT = "Identity_2"
# A person is worth cutting out with this many labels and this size, if the mask has most of them.
_FEWEST_LABELS, _SMALLEST_PX, _LEAST_ON_MASK = 12, 90, 0.9
# Of this many drawn poses, about the least upright are rendered. A head that is this far above the
# hips is upright.
_DRAWN, _RENDERED = 512, 64
_UPRIGHT_M = 0.3
_KEY_RGB = (255, 0, 255)


@dataclass(frozen=True, slots=True, eq=False)
class Cutout:
    rgba: Bytes
    keypoints_px: Floats
    """(1, 17, 3), as a Photo's."""

    @property
    def size_px(self) -> tuple[int, int]:
        return self.rgba.shape[1], self.rgba.shape[0]

    @property
    def boxes_px(self) -> Floats:
        return np.array([(0, 0, *self.size_px)], np.float64)


def cut_out(photos: Sequence[Photo]) -> Iterator[Cutout]:
    """The large, whole people of the photos, along BlazePose's segmentation."""
    manifest, size_px = RefinerManifest.load("blazepose-full"), (_SIDE_PX, _SIDE_PX)
    graph = taking_rgb_bytes(read_graph(manifest, [_MASK_OUTPUT]), manifest.input, size_px)
    segment = compile_network(graph, Config(threads=1), may_halve=True)
    for photo in photos:
        for keypoints, box_px in zip(photo.keypoints_px, photo.boxes_px, strict=True):
            labelled = keypoints[:, 2] >= 1
            if labelled.sum() < _FEWEST_LABELS or box_px[2:].max() < _SMALLEST_PX:
                continue
            padded = np.pad(keypoints, ((0, len(KEYPOINTS) - len(COCO)), (0, 0)))
            if not (region := region_around(Pose2D(padded[:, :2], padded[:, 2], 1.0))):
                continue
            scale = 2 * manifest.margin * region.radius_px / _SIDE_PX
            photo_from_crop = crop_transform(region.centre_px, scale, region.angle_rad, size_px)
            rgb = photo.picture().crop_rgb(photo_from_crop, size_px)
            logits = segment(rgb[None])[0].reshape(size_px)
            alpha = np.clip(128 + 64 * logits, 0, 255).astype(np.uint8)
            crop_from_photo = np.linalg.inv(photo_from_crop)
            everyone = photo.keypoints_px[photo.keypoints_px[..., 2] > 0]
            on_mask = _on(alpha, transform_points(crop_from_photo, everyone[:, :2])).sum()
            points_px = transform_points(crop_from_photo, keypoints[:, :2])
            own = _on(alpha, points_px[keypoints[:, 2] > 0])
            # A mask that also holds somebody else would paste them without their labels.
            if own.mean() >= _LEAST_ON_MASK and on_mask <= own.sum() + 1:
                yield _trimmed(np.dstack([rgb, alpha]), np.c_[points_px, keypoints[:, 2]])


def render(motion: Path, avatars: Path, rng: np.random.Generator) -> Iterator[Cutout]:
    """Avatars in captured poses, most of them not upright, from every side. It never ends."""
    from bonecast.training.render.studio import PosedAvatar, Studio

    cast = read_cast(avatars)
    repertoire = Repertoire([clip for clip in read_clips(motion) if not clip.held_out], 300)
    studio, key = Studio(), np.full((_SIDE_PX, _SIDE_PX, 3), _KEY_RGB, np.uint8)
    while True:
        chosen = [cast[index] for index in rng.integers(len(cast), size=_DRAWN)]
        offsets_m = np.array([*map(scenes.fitted_offsets, chosen, random_bodies(rng, _DRAWN))])
        shots = repertoire.draw(rng, np.zeros((_DRAWN, 1)))
        rotations = scenes.with_fingers(shots.rotations, rng.uniform(0.05, 0.9))
        world, joints_m = (a[:, 0] for a in replace(shots, rotations=rotations).posed(offsets_m))
        rise_m = joints_m[:, BONE["Head"], 1] - joints_m[:, 0, 1]
        order = np.argsort(np.minimum(rise_m, _UPRIGHT_M) + rng.normal(0, 0.2, _DRAWN))
        for shot in order[:_RENDERED]:
            camera = _camera_around(rng, joints_m[shot])
            figure = PosedAvatar(chosen[shot], offsets_m[shot], world[shot], joints_m[shot])
            rgb = studio.draw([figure], camera, key, scenes.random_light(rng))
            markers = markers_of(world[shot], joints_m[shot])
            markers[:JOINT_MARKERS] -= camera.position_m
            points_m = anchors(markers @ camera.camera_from_world.T)[: len(COCO)]
            alpha = 255 - cv2.inRange(rgb, np.array(_KEY_RGB), np.array(_KEY_RGB))
            keypoints = np.c_[camera.lens.project(points_m), _labelled(points_m)]
            yield _trimmed(np.dstack([rgb, alpha]), keypoints)


def _camera_around(rng: np.random.Generator, joints_m: Floats) -> Camera:
    middle_m = (joints_m.min(0) + joints_m.max(0)) / 2
    radius_m = np.linalg.norm(joints_m - middle_m, axis=1).max() + 0.25
    turn_rad, dip_rad = rng.uniform(0, 2 * np.pi), rng.normal(0.2, 0.2)
    right = np.array([np.cos(turn_rad), 0, -np.sin(turn_rad)])
    away = np.cos(dip_rad) * np.cross((0, 1, 0), right) - (0, np.sin(dip_rad), 0)
    distance_m = rng.uniform(2.5, 6)
    lens = Lens((_SIDE_PX, _SIDE_PX), float(_SIDE_PX / 2 * distance_m / radius_m))
    camera_from_world = np.array([right, np.cross(away, right), away])
    return Camera(lens, camera_from_world, middle_m - distance_m * away)


def _labelled(points_m: Floats) -> Floats:
    """Which keypoints COCO would label: all but those on the far side of the head."""
    face_m = points_m[FACE_KEYPOINTS]
    centre_m = points_m[[KEYPOINT["left_ear"], KEYPOINT["right_ear"]]].mean(0)
    outward = face_m - centre_m
    facing = -outward @ centre_m / np.linalg.norm(outward, axis=1) / np.linalg.norm(centre_m)
    labelled = np.ones(len(points_m))
    labelled[FACE_KEYPOINTS] = facing > (-0.3, -0.1, -0.1, -0.45, -0.45)
    return labelled


def _on(alpha: Bytes, points_px: Floats) -> np.ndarray:
    x, y = np.clip(points_px.round().astype(int), 0, _SIDE_PX - 1).T
    return cv2.dilate(alpha, np.ones((5, 5), np.uint8))[y, x] > 127


def _trimmed(rgba: Bytes, keypoints_px: Floats) -> Cutout:
    left, top, width, height = cv2.boundingRect(rgba[..., 3].copy())
    trimmed = rgba[top : top + height, left : left + width].copy()
    return Cutout(trimmed, keypoints_px[None] - (left, top, 0))
