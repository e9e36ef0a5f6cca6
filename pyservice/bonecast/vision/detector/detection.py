"""Checks the finder's detections, by running the refiner on a crop of each."""

import numpy as np

from bonecast.geometry.picture import Picture
from bonecast.records import Pose2D
from bonecast.vision.pose2d.refiner import Refiner
from bonecast.vision.pose_distance import separation
from bonecast.vision.region import Region

# Starting a track takes a higher score than keeping one, so that nobody flickers in and out.
ADMIT_SCORE, KEEP_SCORE = 0.8, 0.4
FINDER_ALONE_SCORE = 0.6
"""The score that a detection needs where there is no refiner to check it."""
# A refined pose with this separation from its detection, which may be a few frames old, is
# someone else's.
_MOST_SEPARATION = 0.25
# A person has at least this many keypoints above this confidence.
_FEWEST_KEYPOINTS, _COUNTED_CONFIDENCE = 4, 0.15
# The surer half of a person's keypoints mostly averages more than this; a pet's or a coat's less.
_CLEAR_CONFIDENCE = 0.65


def refine_detection(
    refiner: Refiner, picture: Picture, detection: Pose2D, region: Region
) -> tuple[Pose2D, Region] | None:
    """The pose in `region` and a better region, or None if it holds nobody or someone else."""
    pose2d, fitted = refiner.refine(picture, region)
    if is_person(pose2d, KEEP_SCORE / 2) and separation(pose2d, detection) <= _MOST_SEPARATION:
        return pose2d, fitted
    return None


def is_person(pose2d: Pose2D, least_score: float) -> bool:
    counted = sum(confidence > _COUNTED_CONFIDENCE for confidence in pose2d.confidences.tolist())
    return bool(pose2d.score >= least_score and counted >= _FEWEST_KEYPOINTS)


def is_clear(pose2d: Pose2D) -> bool:
    """Whether the keypoints are sure enough to rule out a pet or a coat."""
    seen = np.sort(pose2d.confidences[pose2d.confidences > 0])
    return bool(seen.size and seen[len(seen) // 2 :].mean() > _CLEAR_CONFIDENCE)
