"""Cuts the hands out of unlabelled photos, and the places at people's wrists out of COCO's."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import cv2
import numpy as np

from bonecast.geometry.arrays import Bytes
from bonecast.geometry.picture import Picture, crop_transform
from bonecast.skeleton.keypoints import COCO
from bonecast.training.finder.coco import Photo
from bonecast.vision.hands.landmarks import HandLandmarks
from bonecast.vision.region import Region

# A patch reaches this many radii of its hand's crop, which leaves room to shift that.
REACH = 1.5
_MOST_RADIUS_PX, _LEAST_RADIUS_PX = 128, 12
_SURE_PRESENCE, _JPEG_QUALITY = 0.7, 93
_ARMS = [[COCO.index(f"{side}_{end}") for end in ("elbow", "wrist")] for side in ("left", "right")]
# In forearms: how far the hand's middle is beyond the wrist, and the radius of its crop.
_BEYOND, _RADIUS = 0.35, 0.75


class Patch(NamedTuple):
    """A square with an upright hand's crop in its middle."""

    jpeg: bytes

    @classmethod
    def of(cls, rgb: Bytes) -> "Patch":
        settings = [cv2.IMWRITE_JPEG_QUALITY, _JPEG_QUALITY]
        return cls(cv2.imencode(".jpg", rgb[..., ::-1], settings)[1].tobytes())

    @classmethod
    def cut(cls, picture: Picture, region: Region) -> "Patch":
        side_px = round(2 * REACH * min(region.radius_px, _MOST_RADIUS_PX))
        scale, size_px = 2 * REACH * region.radius_px / side_px, (side_px, side_px)
        transform = crop_transform(region.centre_px, scale, region.angle_rad, size_px)
        return cls.of(picture.crop_rgb(transform, size_px))

    def rgb(self) -> Bytes:
        stored = np.frombuffer(self.jpeg, np.uint8)
        return np.asarray(cv2.imdecode(stored, cv2.IMREAD_COLOR_RGB), np.uint8)


def hands_in(pictures: Iterable[Picture], teacher: HandLandmarks) -> Iterator[Patch]:
    for picture in pictures:
        centre_px = np.array(picture.size_px) / 2
        whole = Region(centre_px, centre_px - (0, centre_px.max()))
        # A picture in which no palm is found may be a tight crop of one hand.
        for guess in teacher.detector.prepare(picture, whole)()[:2] or [whole]:
            if region := _fitted(picture, guess, teacher):
                yield Patch.cut(picture, region)


def wrists_in(photos: Iterable[Photo], teacher: HandLandmarks) -> Iterator[Patch]:
    """Many of these hands are tiny, hidden or gloved, as they are when a far wrist is searched."""
    for photo in photos:
        picture = photo.picture()
        for elbow, wrist in photo.keypoints_px[:, _ARMS].reshape(-1, 2, 3):
            forearm_px = (wrist - elbow)[:2]
            centre_px = wrist[:2] + _BEYOND * forearm_px
            guess = Region(centre_px, centre_px + _RADIUS * forearm_px)
            if elbow[2] and wrist[2] and guess.radius_px > _LEAST_RADIUS_PX:
                yield Patch.cut(picture, _fitted(picture, guess, teacher) or guess)


def _fitted(picture: Picture, guess: Region, teacher: HandLandmarks) -> Region | None:
    reading = teacher.prepare(picture, guess)()
    is_hand = reading.presence > _SURE_PRESENCE and reading.region.radius_px > _LEAST_RADIUS_PX
    return reading.region if is_hand else None
