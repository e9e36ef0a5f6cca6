import numpy as np
import pytest

from bonecast.geometry.picture import Picture
from bonecast.records import Pose2D
from bonecast.skeleton.keypoints import KEYPOINTS
from bonecast.tracking.changes import ChangeDetector
from tests.cameras.test_cuts import room
from tests.selection.test_flow import with_patch


def body_at(left):
    points_px = np.linspace((left, 150), (left + 120, 330), len(KEYPOINTS))
    return Pose2D(points_px, np.ones(len(KEYPOINTS)), 1.0)


@pytest.mark.parametrize("is_performer", [True, False])
def test_a_moving_patch_is_a_change_unless_it_is_a_performer(is_performer):
    changes = ChangeDetector()
    steps = [
        changes.step(Picture(with_patch(room(0), left)), [body_at(left)] * is_performer)
        for left in (0, 0, 300)
    ]
    assert steps == [True, False, not is_performer]
