"""Which parts of the body are in view, eased over time."""

import numpy as np

from bonecast.geometry.arrays import Floats
from bonecast.motion.filters import RunningMean, rise
from bonecast.motion.lifter import UP
from bonecast.skeleton import markers as m
from bonecast.skeleton.humanoid import BODY_BONES, BONE, BONES, pair
from bonecast.skeleton.keypoints import KEYPOINT

# The keypoints that show each part: left and right leg, left and right arm, shoulders, hips.
_WITNESSES = np.array(
    [
        *([KEYPOINT[f"{side}_{part}"] for part in ("knee", "ankle")] for side in ("left", "right")),
        *(
            [KEYPOINT[f"{side}_{part}"] for part in ("elbow", "wrist")]
            for side in ("left", "right")
        ),
        *(
            [KEYPOINT[f"{side}_{part}"] for side in ("left", "right")]
            for part in ("shoulder", "hip")
        ),
    ]
)
SHOULDERS, HIPS = 4, 5
# Below the first confidence a keypoint is a guess behind furniture; the second is a fair sighting.
_UNSEEN, _SEEN = 0.06, 0.14
_EASE_HALF_LIFE_S = 0.08

_KEYPOINT_OF_MARKER = np.full(UP + 1, KEYPOINT["nose"])
for _marker, _name in enumerate(m.MARKER_NAMES[: m.NECK]):
    _KEYPOINT_OF_MARKER[_marker] = KEYPOINT[_name.replace("toe", "ankle")]
for _axis, _joint in zip(
    range(m.KNEE_AXIS, m.PELVIS_UP, 2), (m.KNEE, m.ANKLE, m.ELBOW, m.WRIST, m.WRIST), strict=True
):
    _KEYPOINT_OF_MARKER[_axis : _axis + 2] = _KEYPOINT_OF_MARKER[_joint : _joint + 2]
_KEYPOINT_OF_MARKER[m.PELVIS_UP] = KEYPOINT["left_hip"]

_PART_OF_BONE = np.full(len(BONES), SHOULDERS)
_PART_OF_BONE[[BONE["Hips"], BONE["Spine"]]] = HIPS
_HEAD = [BONE["Neck"], BONE["Head"]]
for _first, _parts in (
    (0, ("UpperLeg", "LowerLeg", "Foot", "Toes")),
    (2, ("UpperArm", "LowerArm", "Hand")),
):
    for _part in _parts:
        _PART_OF_BONE[pair(_part)] = _first, _first + 1
_TRACKED = np.arange(len(BONES)) < BODY_BONES
_TRACKED[[BONE["Jaw"], *pair("Eye")]] = False


class Visibility:
    def __init__(self, look_ahead: bool) -> None:
        self._eased = RunningMean(np.zeros(len(_WITNESSES)), 0.0, look_ahead)

    def update(self, dts_s: Floats, confidences: Floats) -> tuple[Floats, Floats]:
        """How far to trust each marker, and how well each part is seen."""
        witnesses = rise(confidences[:, _WITNESSES], _UNSEEN, _SEEN)
        # A hand alone, with no elbow or shoulder, says too little about its arm.
        witnesses[:, 2:4, 1] *= witnesses[:, SHOULDERS]
        seen = witnesses.max(2)
        seen[:, SHOULDERS] = np.maximum(witnesses[:, SHOULDERS].min(1), seen[:, :2].max(1))
        seen[:, HIPS] = np.maximum(seen[:, HIPS], seen[:, :2].max(1))
        # The far leg is often hidden by the near one, and the lifter knows how.
        in_picture = confidences[:, _WITNESSES[:2]].max(2) > 0
        seen[:, :2] = np.maximum(seen[:, :2], seen[:, 1::-1] * in_picture)
        seen = rise(self._eased.update(seen, dts_s, dts_s / _EASE_HALF_LIFE_S), 0.05, 0.85)
        return 0.1 + 0.9 * rise(confidences.take(_KEYPOINT_OF_MARKER, 1), 0.0, 0.6), seen


def bone_confidences(seen: Floats) -> Floats:
    confidences = seen[..., _PART_OF_BONE] * _TRACKED
    confidences[..., _HEAD] = 1
    return confidences
