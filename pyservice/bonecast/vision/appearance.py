"""The colours of someone's clothes, hair and skin, by which they are told from others."""

import numpy as np

from bonecast.geometry.arrays import Floats
from bonecast.geometry.picture import Picture
from bonecast.records import Sighting
from bonecast.skeleton.keypoints import KEYPOINT, KEYPOINTS

# Each part is sampled on both sides, along a stretch of the line between two keypoints. A sample
# is moved the last number's share of the way toward the other side, to stay inside the body.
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


def _mixes() -> Floats:
    mixes = np.zeros((len(_PARTS), 2, _SAMPLES, len(KEYPOINTS)))
    for part, (start, end, first, last, inward) in enumerate(_PARTS):
        along = np.linspace(first, last, _SAMPLES)
        for side in range(2):
            for name, share in ((start, 1 - along), (end, along)):
                left = KEYPOINT[f"left_{name}"]
                mixes[part, side, :, left + side] = share * (1 - inward)
                mixes[part, side, :, left + 1 - side] = share * inward
    return mixes.reshape(-1, len(KEYPOINTS))


_MIXES = _mixes()
_ENDS = np.array(
    [
        [[KEYPOINT[f"left_{name}"] + side for name in part[:2]] for side in range(2)]
        for part in _PARTS
    ]
)


def appearance_of(picture: Picture, sighting: Sighting) -> Floats:
    """(parts, 4): the mean red, green and blue from 0 to 1, and how much that part counts."""
    colors = picture.colors_at(_MIXES @ sighting.points_px).reshape(len(_PARTS), 2, _SAMPLES, 3)
    sure = sighting.confidences[_ENDS].min(2, keepdims=True) ** 2 + 1e-9
    means = (colors.sum(2) * sure).sum(1) / (sure.sum(1) * _SAMPLES * 255)
    return np.concatenate([means, sure.sum(1) * _IMPORTANCE[:, None]], 1)


def unlikeness(a: Floats, b: Floats) -> Floats:
    """About 0.05 for one person seen twice and 0.25 for two; 0.1 where they share no part."""
    change = a[..., :3] - b[..., :3]
    # Shade changes as people move; hue does not.
    shade = change.mean(-1, keepdims=True)
    distances = np.abs(shade[..., 0]) + 1.5 * np.sqrt(np.square(change - shade).sum(-1))
    weights = np.minimum(a[..., 3], b[..., 3])
    return ((distances * weights).sum(-1) + 0.1 * 0.2) / (weights.sum(-1) + 0.2)


def blend(known: Floats, latest: Floats, share: float) -> Floats:
    """Move `known` that share toward `latest`, each part as far as it was seen."""
    kept, taken = known[:, 3:] * (1 - share), latest[:, 3:] * share
    return np.concatenate(
        [(known[:, :3] * kept + latest[:, :3] * taken) / (kept + taken), kept + taken], 1
    )
