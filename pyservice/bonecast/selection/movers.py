"""Reads a person in a moving patch, whichever way up they are, where the finder may see nobody."""

from collections.abc import Iterator

import numpy as np

from bonecast.geometry.picture import Picture
from bonecast.selection.flow import Blob
from bonecast.skeleton.keypoints import KEYPOINT
from bonecast.tracking.track import BodyReading
from bonecast.vision.detector.detection import ADMIT_SCORE, KEEP_SCORE, is_person
from bonecast.vision.pose2d.refiner import Refiner
from bonecast.vision.region import Region

# The refiner reads a body that is within about 30 degrees of upright in its crop.
_TURNS_RAD = np.radians([0, 180, 90, 270, 135, 225, 45, 315])
_LIMBS = slice(KEYPOINT["left_shoulder"], KEYPOINT["right_ankle"] + 1)
# With a smaller share of its joints on the patch, a body is somebody behind it.
_LEAST_ON_BLOB = 0.55


def read_twice(refiner: Refiner, picture: Picture, region: Region) -> BodyReading | None:
    """The body in a rough region, from a crop that has been centred on it."""
    pose2d, region = refiner.refine(picture, region)
    if not is_person(pose2d, KEEP_SCORE / 2):
        return None
    body = BodyReading(*refiner.refine(picture, region))
    return body if is_person(body.pose2d, ADMIT_SCORE) else None


def bodies_in(refiner: Refiner, picture: Picture, blob: Blob) -> Iterator[BodyReading]:
    """A reading for each turn of the crop that gives one. A clear one ends the search."""
    centre_px, radius_px = blob.centre_px, max(blob.high_px - blob.low_px) / 2
    for turn_rad in _TURNS_RAD:
        top_px = centre_px + radius_px * np.array([np.sin(turn_rad), -np.cos(turn_rad)])
        body = read_twice(refiner, picture, Region(centre_px, top_px))
        if body and blob.share_of(body.pose2d) >= _LEAST_ON_BLOB:
            yield body
            if body.is_clear and blob.share_of(body.pose2d) > 0.8:
                return


def sureness(body: BodyReading) -> float:
    """From 0 to 1, for choosing between readings of one person."""
    return float(body.pose2d.score * body.pose2d.confidences[_LIMBS].mean())
