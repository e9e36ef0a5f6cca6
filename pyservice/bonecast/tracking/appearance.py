"""The colours of someone's clothes, hair and skin, which tell one person from another."""

import numpy as np

from bonecast.geometry.arrays import Bytes, Floats
from bonecast.geometry.picture import Picture
from bonecast.geometry.scalar import length, sub, vec
from bonecast.jit import compiled
from bonecast.records import Pose2D
from bonecast.skeleton.keypoints import KEYPOINT, KEYPOINTS

# Each part is sampled on the left and the right, along the line between two keypoints. The numbers
# are where on that line the samples start and end, and how far they are moved toward the other
# side to stay inside the body.
_PARTS = (
    ("shoulder", "hip", 0.1, 0.45, 0.25),
    ("shoulder", "hip", 0.5, 0.8, 0.25),
    ("shoulder", "elbow", 0.1, 0.6, 0.0),
    ("elbow", "wrist", 0.2, 0.7, 0.0),
    ("hip", "knee", 0.2, 0.8, 0.0),
    ("knee", "ankle", 0.2, 0.7, 0.0),
    ("ear", "shoulder", -0.45, -0.05, 0.35),
)
_IMPORTANCE = np.array([1.5, 1.5, 0.7, 0.4, 1.5, 0.8, 1.5])
_SAMPLES = 6
_LEAST_WEIGHT = 1e-3


def _sample_weights() -> Floats:
    """(samples, keypoints): each sample's position as a weighted sum of the keypoints."""
    weights = np.zeros((len(_PARTS), 2, _SAMPLES, len(KEYPOINTS)))
    for part, (start, end, first, last, inward) in enumerate(_PARTS):
        along = np.linspace(first, last, _SAMPLES)
        for side in range(2):
            for name, share in ((start, 1 - along), (end, along)):
                left = KEYPOINT[f"left_{name}"]
                weights[part, side, :, left + side] = share * (1 - inward)
                weights[part, side, :, left + 1 - side] = share * inward
    return weights.reshape(-1, len(KEYPOINTS))


_SAMPLE_WEIGHTS = _sample_weights()
_ENDS = np.array(
    [
        [[KEYPOINT[f"left_{name}"] + side for name in part[:2]] for side in range(2)]
        for part in _PARTS
    ]
)


def appearance_of(picture: Picture, pose2d: Pose2D) -> Floats:
    """(parts, 4): the mean red, green and blue from 0 to 1, and how much that part counts."""
    return _by_part(picture.colors_at(_SAMPLE_WEIGHTS @ pose2d.points_px), pose2d.confidences)


@compiled
def _by_part(colors: Bytes, confidences: Floats) -> Floats:
    parts = np.zeros((len(_ENDS), 4))
    for part in range(len(_ENDS)):
        total = 0.0
        for side in range(2):
            sure = min(confidences[_ENDS[part, side, 0]], confidences[_ENDS[part, side, 1]])
            weight, first = sure * sure + 1e-9, (2 * part + side) * _SAMPLES
            total += weight
            for sample in range(first, first + _SAMPLES):
                for color in range(3):
                    parts[part, color] += weight * colors[sample, color]
        for color in range(3):
            parts[part, color] /= total * _SAMPLES * 255
        parts[part, 3] = total * _IMPORTANCE[part]
    return parts


@compiled
def color_distance(a: Floats, b: Floats) -> float:
    """About 0.05 for one person seen twice and 0.25 for two people; 0.1 with no part in common."""
    distance, weights = 0.1 * 0.2, 0.2
    for part in range(len(a)):
        change = sub(vec(a, part), vec(b, part))
        # Brightness changes as people move and hue does not, so hue weighs more.
        shade, weight = (change[0] + change[1] + change[2]) / 3, min(a[part, 3], b[part, 3])
        distance += weight * (abs(shade) + 1.5 * length(sub(change, (shade, shade, shade))))
        weights += weight
    return distance / weights


def color_change(before: Floats, after: Floats) -> float:
    """The largest change of any part that counts, between two pictures sampled at one pose."""
    return float(np.abs(after - before)[before[:, 3] > _LEAST_WEIGHT].max(initial=0))


def palette_distance(a: Floats, b: Floats) -> float:
    """Like `color_distance`, with each part of either compared to the other's most similar part."""

    def one_way(own: Floats, other: Floats) -> float:
        nearest = np.abs(own[:, None, :3] - other[:, :3]).sum(-1).argmin(1)
        return float(color_distance(own, np.c_[other[nearest, :3], own[:, 3]]))

    return (one_way(a, b) + one_way(b, a)) / 2


@compiled
def blend(known: Floats, latest: Floats, share: float) -> None:
    """Move `known` toward `latest` by `share`, and by less for parts that were poorly seen."""
    for part in range(len(known)):
        kept, taken = known[part, 3] * (1 - share), latest[part, 3] * share
        for color in range(3):
            known[part, color] += (
                (latest[part, color] - known[part, color]) * taken / (kept + taken)
            )
        known[part, 3] = kept + taken
