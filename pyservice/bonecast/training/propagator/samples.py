"""Stages a sprite as the propagator would see it: cropped, before a photo, among obstacles."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from bonecast.geometry.arrays import Bytes, Floats, Ints
from bonecast.geometry.picture import crop_transform, transform_points
from bonecast.skeleton.keypoints import KEYPOINT
from bonecast.training.propagator.sprites import FRAMES, Sprite
from bonecast.vision.propagation.state import CROP_PX, HEIGHT_PX, WIDTH_PX, framed

_SHOULDER, _HIP = KEYPOINT["left_shoulder"], KEYPOINT["left_hip"]
_WARP = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
# The shares of samples with each of these.
_FROZEN, _SKIPPED, _SLOW_MOTION, _MOVING_CAMERA = 0.22, 0.08, 0.1, 0.3
_PASSER, _BARS, _CUT_OFF = 0.15, 0.2, 0.15


@dataclass(frozen=True, slots=True)
class Film:
    rgb: Bytes
    """(FRAMES - 1, height, width, 3)."""
    points_px: Floats
    """(FRAMES, keypoints, 2). The first frame has no picture, and only gives the speeds."""
    depths_m: Floats
    is_in_picture: np.ndarray
    """(FRAMES, keypoints)."""
    px_per_m: float
    step_s: float


def stage(rng: np.random.Generator, sprites: Sequence[Sprite], photos_rgb: Sequence[Bytes]) -> Film:
    sprite, other = (sprites[index] for index in rng.integers(len(sprites), size=2))
    order = _frame_order(rng)
    points_px = sprite.points_px[order]
    sprite_from_crop, lowest_px = _framing(rng, sprite, points_px[1])
    px_per_m = sprite.px_per_m / math.hypot(*sprite_from_crop[:2, 0])
    moves = _camera_moves(rng, sprite.step_s * px_per_m)
    transforms = sprite_from_crop @ moves
    points_px = np.array([*map(transform_points, np.linalg.inv(transforms), points_px)])

    photo = _washed(rng, photos_rgb[int(rng.integers(len(photos_rgb)))])
    photo_from_crop = _anywhere(rng, photo, rng.uniform(0.7, 2.2), 0.1)
    # A camera that follows the performer leaves the background behind.
    drift_px = rng.normal(0, (1.5, 0.3)) * sprite.step_s * px_per_m * (rng.random() < 0.15)
    layers: list[tuple[Bytes, Floats]] = [(sprite.rgba[order], transforms)]
    if rng.random() < _PASSER:
        other_from_crop = _anywhere(rng, other.rgba[0], other.px_per_m / px_per_m, 0.15)
        other_from_crop = other_from_crop @ _shift(rng.normal(0, (35, 15)))
        layers.insert(int(rng.random() < 0.3), (other.rgba, other_from_crop @ moves))
    if rng.random() < _BARS:
        layers.append((np.broadcast_to(bars := _bars(rng), (FRAMES, *bars.shape)), moves))

    rgb = np.empty((FRAMES - 1, HEIGHT_PX, WIDTH_PX, 3), np.uint8)
    colours, noise, softness_px = _colours(rng), rng.uniform(0.7, 2.3) ** 2, rng.uniform(0, 0.7)
    cv2.setRNGSeed(int(rng.integers(1 << 31)))
    for frame in range(1, FRAMES):
        transform = photo_from_crop @ _shift(frame * drift_px) @ moves[frame]
        picture = cv2.warpAffine(photo, transform[:2], CROP_PX, None, _WARP, cv2.BORDER_REFLECT)
        for rgba, each in layers:
            layer = cv2.warpAffine(rgba[frame], each[frame, :2], CROP_PX, None, _WARP)
            clear = cv2.cvtColor(255 - layer[..., 3], cv2.COLOR_GRAY2RGB)
            picture = cv2.multiply(picture, clear, scale=1 / 255)
            picture = cv2.add(picture, cv2.cvtColor(layer, cv2.COLOR_RGBA2RGB))
        picture = cv2.transform(picture, colours * rng.normal(1, 0.006))
        picture = cv2.GaussianBlur(picture, (3, 3), softness_px + 0.01)
        grain = cv2.randn(np.empty(picture.shape, np.int8), np.zeros(3), np.full(3, noise))
        rgb[frame - 1] = cv2.add(picture, grain, dtype=cv2.CV_8U)
    is_in_picture = points_px[..., 1] < lowest_px
    rgb[:, round(min(max(lowest_px, 0), HEIGHT_PX)) :] = 0
    step_s = sprite.step_s * (rng.uniform(1, 3) if rng.random() < _SLOW_MOTION else 1)
    return Film(rgb, points_px, sprite.depths_m[order], is_in_picture, px_per_m, step_s)


def _frame_order(rng: np.random.Generator) -> Ints:
    """Some films freeze, or skip frames as a busy camera does. A limb may then vanish."""
    steps, at = np.ones(FRAMES, int), rng.integers(2, FRAMES)
    if rng.random() < _FROZEN:
        steps[: at + rng.choice((0, FRAMES), p=(0.8, 0.2))] = 0
    if rng.random() < (_SKIPPED if steps[0] else 0.7):
        steps[at] = rng.integers(3, FRAMES)
    # Past its end, a film plays backward.
    order = FRAMES - 1 - np.abs((steps.cumsum() - steps[0]) % (2 * FRAMES - 2) - (FRAMES - 1))
    return np.asarray(FRAMES - 1 - order if rng.random() < 0.5 else order)


def _framing(rng: np.random.Generator, sprite: Sprite, points_px: Floats) -> tuple[Floats, float]:
    """`sprite_from_crop`, and the row of the crop at which the picture ends."""
    neck_px, hips_px = (points_px[left : left + 2].mean(0) for left in (_SHOULDER, _HIP))
    (x, y), is_shown = neck_px - hips_px, np.ones(len(points_px))
    angle_rad = math.atan2(x, -y) + rng.normal(0, 0.12)
    below_px = (points_px - neck_px) @ (-math.sin(angle_rad), math.cos(angle_rad))
    end_m = rng.uniform(0.1, 0.65) if sprite.is_close_up else rng.uniform(0.4, 1.3)
    if is_cut := sprite.is_close_up or rng.random() < _CUT_OFF:
        is_shown[below_px > end_m * sprite.px_per_m] = 0
        is_shown[_SHOULDER] = 1
    radius_px = sprite.px_per_m * rng.uniform(0.8, 1.2)
    sprite_from_crop = framed(points_px, is_shown, radius_px, angle_rad)
    sprite_from_crop = sprite_from_crop @ _shift(rng.normal(0, 3, 2))
    neck_row = transform_points(np.linalg.inv(sprite_from_crop), neck_px)[1]
    end_px = end_m * sprite.px_per_m / math.hypot(*sprite_from_crop[:2, 0])
    return sprite_from_crop, neck_row + end_px if is_cut else math.inf


def _camera_moves(rng: np.random.Generator, px_at_1_m_s: float) -> Floats:
    """(FRAMES, 3, 3): where each frame's crop lies in the keyframe's."""
    unrest = rng.exponential(0.2) * (rng.random() < _MOVING_CAMERA) * px_at_1_m_s
    speeds = rng.normal(0, 1, 4) + rng.normal(0, 0.5, (FRAMES, 4)).cumsum(0)
    places = (unrest * speeds * (1, 1, 0.003, 0.005)).cumsum(0)
    middle_px = (np.array(CROP_PX) - 1) / 2
    return np.array(
        [
            crop_transform(middle_px + np.array([x, y]), math.exp(zoom), turn_rad, CROP_PX)
            for x, y, zoom, turn_rad in places - places[1]
        ]
    )


def _shift(by_px: Floats) -> Floats:
    return np.array([(1, 0, by_px[0]), (0, 1, by_px[1]), (0, 0, 1)])


def _anywhere(rng: np.random.Generator, source: Bytes, scale: float, spread_rad: float) -> Floats:
    centre_px = np.array(source.shape[1::-1]) * rng.uniform(0.3, 0.7, 2)
    return crop_transform(centre_px, scale, rng.normal(0, spread_rad), CROP_PX)


def _washed(rng: np.random.Generator, photo: Bytes) -> Bytes:
    share = max(rng.uniform(-0.6, 0.85), 0)
    wall = (rng.uniform(10, 220) + rng.normal(0, 12, 3)) * share
    return np.asarray(cv2.transform(photo, np.c_[np.eye(3) * (1 - share), wall]), np.uint8)


def _bars(rng: np.random.Generator) -> Bytes:
    rgba = np.zeros((HEIGHT_PX, WIDTH_PX, 4), np.uint8)
    for _ in range(rng.integers(1, 6)):
        angle_rad = rng.choice((0, np.pi / 2)) + rng.normal(0, 0.25)
        reach_px = rng.uniform(20, 150) * np.array([np.cos(angle_rad), np.sin(angle_rad)])
        middle_px = rng.uniform(0.1, 0.9, 2) * CROP_PX
        start, end = ((middle_px + way * reach_px).astype(int).tolist() for way in (-1, 1))
        colour = [*(rng.uniform(20, 230) + rng.normal(0, 15, 3)).tolist(), 255]
        cv2.line(rgba, start, end, colour, int(rng.exponential(2.5)) + 1, cv2.LINE_AA)
    return rgba


def _colours(rng: np.random.Generator) -> Floats:
    """(3, 4): new RGB from the old, and a constant."""
    saturation = 0.0 if rng.random() < 0.06 else rng.uniform(0.4, 1.4)
    mix = saturation * np.eye(3) + (1 - saturation) / 3
    mix *= rng.uniform(0.25, 1.3) * rng.uniform(0.9, 1.1, (3, 1))
    return np.c_[mix, np.full(3, rng.uniform(-15, 35))]
