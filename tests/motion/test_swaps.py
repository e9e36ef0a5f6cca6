import numpy as np

from bonecast.motion.swaps import SwapRepair
from bonecast.skeleton.keypoints import KEYPOINT, MIRRORED_KEYPOINTS

LEGS = [i for name, i in KEYPOINT.items() if name.endswith(("knee", "ankle", "heel", "toe"))]


def repaired(swapped_frames):
    true = np.tile(np.random.default_rng(0).uniform(0.3, 1, (len(KEYPOINT), 4)), (60, 1, 1))
    seen = true.copy()
    seen[swapped_frames, LEGS] = true[swapped_frames, MIRRORED_KEYPOINTS[LEGS]]
    SwapRepair().repair(np.full(60, 1 / 30), seen)
    return (seen == true).all((1, 2))


def test_a_brief_swap_of_the_legs_is_undone():
    assert repaired(slice(20, 24)).all()


def test_a_wrong_first_frame_is_not_believed_for_ever():
    assert repaired(slice(1))[12:].all()


def test_legs_that_really_pass_each_other_are_left_alone():
    keypoints = np.ones((60, len(KEYPOINT), 4))
    stride = 0.1 * np.sin(np.arange(60) / 5)
    keypoints[:, LEGS[::2], 0], keypoints[:, LEGS[1::2], 0] = stride[:, None], -stride[:, None]
    keypoints[:, LEGS[::2], 1] += 0.004
    seen = keypoints.copy()
    SwapRepair().repair(np.full(60, 1 / 30), seen)
    np.testing.assert_array_equal(seen, keypoints)
