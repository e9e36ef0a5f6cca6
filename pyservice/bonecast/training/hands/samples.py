"""Crops that the teacher has labelled, and spoiled copies of them for the student."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import cv2
import numpy as np

from bonecast.geometry.arrays import Bytes
from bonecast.geometry.picture import Picture, crop_transform
from bonecast.training.hands import network, teacher
from bonecast.training.hands.patches import REACH, Patch

# A crop that follows a hand is a little off. One that searches for it is this many times more so.
_SHIFT, _ZOOM, _TURN_RAD = 0.06, 0.1, 0.14
_SEARCH_SHARE, _SEARCH_ERROR = 0.2, 3.0
_FILLED_SHARE, _COVERED_SHARE, _CUT_OFF_SHARE = 0.7, 0.15, 0.1
_SMALL_SHARE, _BLURRED_SHARE = 0.3, 0.15


class Sample(NamedTuple):
    rgb: Bytes
    labels: teacher.Labels


class Collection(NamedTuple):
    patches: Sequence[Patch]
    share: float
    """Of the samples that come from it."""


def crops(rng: np.random.Generator, collections: Sequence[Collection]) -> tuple[Bytes, Bytes]:
    """One view of a hand, at the teacher's size and at the student's."""

    def any_patch() -> Bytes:
        patches = collections[rng.choice(len(collections), p=[c.share for c in collections])][0]
        return patches[int(rng.integers(len(patches)))].rgb()

    rgb = any_patch()
    if rng.random() < _FILLED_SHARE:
        _fill(rgb, any_patch)
    if rng.random() < _COVERED_SHARE:
        _cover(rng, rgb, any_patch())
    if rng.random() < _CUT_OFF_SHARE:
        _cut_off(rng, rgb)
    error = _SEARCH_ERROR if rng.random() < _SEARCH_SHARE else 1
    radius_px = len(rgb) / 2 / REACH
    centre_px = (len(rgb) - 1) / 2 + rng.normal(0, error * _SHIFT * radius_px, 2)
    span_px = 2 * radius_px * math.exp(rng.normal(0, _ZOOM * error**0.6))
    angle_rad, way = rng.normal(0, error * _TURN_RAD), rng.choice((-1, 1))
    stretch = np.diag([math.exp(rng.normal(0, 0.06)), 1, 1])
    picture, views = Picture(rgb, "rgb"), []
    for side_px in (teacher.SIDE_PX, network.SIDE_PX):
        transform = crop_transform(centre_px, span_px / side_px, angle_rad, (side_px, side_px))
        transform[:2, :2] = (transform @ stretch)[:2, :2]
        transform[:2, 2] = centre_px - transform[:2, :2].sum(1) * (side_px - 1) / 2
        views.append(picture.crop_rgb(transform, (side_px, side_px))[:, ::way].copy())
    return views[0], views[1]


def _fill(rgb: Bytes, other: Callable[[], Bytes]) -> None:
    """Many photos end just beside the hand. Put another's surroundings there, in place."""
    is_black = cv2.erode(cv2.inRange(rgb, np.zeros(3), np.full(3, 3.0)), np.ones((5, 5)))
    if cv2.countNonZero(is_black) > 0.15 * is_black.size:
        around = cv2.resize(other(), is_black.shape)
        cv2.copyTo(around, cv2.dilate(is_black, np.ones((9, 9))), rgb)


def _cover(rng: np.random.Generator, rgb: Bytes, other_rgb: Bytes) -> None:
    """Lay an oval of another patch over one side, in place."""
    side_px, mask = len(rgb), np.zeros(rgb.shape[:2], np.uint8)
    angle_rad, away = rng.uniform(0, 2 * np.pi), rng.uniform(0.15, 0.35)
    middle_px = side_px * (0.5 + away * np.array([np.cos(angle_rad), np.sin(angle_rad)]))
    oval = middle_px.tolist(), (side_px * rng.uniform(0.1, 0.45, 2)).tolist(), rng.uniform(0, 180)
    cv2.ellipse(mask, oval, [1], cv2.FILLED)
    moved = np.roll(cv2.resize(other_rgb, mask.shape), middle_px[::-1].astype(int), (0, 1))
    cv2.copyTo(np.roll(moved, (side_px // 2,) * 2, (0, 1)), mask, rgb)


def _cut_off(rng: np.random.Generator, rgb: Bytes) -> None:
    """Blacken one side, as the picture's edge does, in place."""
    angle_rad, places = rng.normal(np.pi / 2, 1.3), np.linspace(-1, 1, len(rgb), dtype=np.float32)
    beyond = np.add.outer(places * math.sin(angle_rad), places * math.cos(angle_rad))
    rgb *= (beyond < rng.uniform(0.05, 0.6))[..., None]


def spoiled(rng: np.random.Generator, rgb: Bytes) -> Bytes:
    """As from farther away, in motion or in other light. The labels stay those of the sharp one."""
    picture: cv2.typing.MatLike = rgb
    if rng.random() < _BLURRED_SHARE:
        streak, reach_px = np.zeros((9, 9), np.float32), np.rint(rng.normal(0, 2, 2)).clip(-4, 4)
        start, end = ((4 + way * reach_px).astype(int).tolist() for way in (-1, 1))
        cv2.line(streak, start, end, [1])
        picture = cv2.filter2D(picture, -1, streak / streak.sum())
    if rng.random() < _SMALL_SHARE:
        picture = cv2.resize(picture, [int(rng.integers(44, 100))] * 2)
    saturation = rng.uniform(0.5, 1.3)
    mix = (saturation * np.eye(3) + (1 - saturation) / 3) * rng.normal(1, 0.06, (3, 1))
    picture = cv2.transform(picture, mix * np.exp(rng.normal(-0.08, 0.22)))
    levels = 255 * np.linspace(0, 1, 256) ** np.exp(rng.normal(0, 0.22))
    picture = cv2.LUT(picture, levels.round().astype(np.uint8))
    noise = rng.integers(-8, 9, picture.shape, np.int8)
    picture = cv2.addWeighted(picture, 1, noise, rng.exponential(0.4), 0, dtype=cv2.CV_8U)
    return np.asarray(cv2.resize(picture, rgb.shape[:2]), np.uint8)
