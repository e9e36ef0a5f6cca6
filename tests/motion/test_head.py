import numpy as np
import pytest

from bonecast.geometry import quaternion
from bonecast.geometry.camera import Lens
from bonecast.geometry.orientation import FACING, UP
from bonecast.motion.head import HEAD_FUSION, facings, fuse_head, head_row
from bonecast.records import Head
from bonecast.skeleton.markers import HEAD_UP, HEAD_Z

LENS = Lens((1001, 1001), 500.0)


def head(yaw_deg, confidence=1.0, x_px=500):
    rotation = quaternion.from_rotvec(np.radians([0, yaw_deg, 0]))
    return Head(np.array([x_px - 40.0, 460, x_px + 40, 540]), rotation, confidence)


def fused_yaws_deg(heads, look_ahead=False):
    """The body always says that the head faces the camera's plane."""
    vectors = np.zeros((len(heads), HEAD_Z + 1, 3))
    vectors[:, HEAD_Z], vectors[:, HEAD_UP] = FACING, UP
    rows = np.array([head_row(each, LENS) for each in heads], float)
    dts_s, trust = np.full(len(heads), 1 / 30), np.ones(vectors.shape[:2])
    fuse_head(dts_s, rows, vectors, trust, np.zeros(1, HEAD_FUSION)[0], look_ahead)
    return np.degrees(np.arctan2(-vectors[:, HEAD_Z, 0], -vectors[:, HEAD_Z, 2]))


@pytest.mark.parametrize("look_ahead", [False, True])
def test_the_network_and_the_body_hand_over_without_a_jump(look_ahead):
    yaws_deg = fused_yaws_deg([None] * 40 + [head(30)] * 60 + [None] * 40, look_ahead)
    np.testing.assert_allclose(yaws_deg[[5, 70, -1]], (0, 30, 0), atol=0.2)
    assert np.abs(np.diff(yaws_deg)).max() < 7


def test_a_head_that_looks_at_the_camera_from_the_side_is_turned_toward_it():
    assert fused_yaws_deg([head(0, x_px=1000)])[0] == pytest.approx(45)


def test_a_reading_that_no_neck_could_reach_is_ignored():
    assert fused_yaws_deg([head(170)] * 10)[-1] == pytest.approx(0, abs=0.1)


@pytest.mark.parametrize(
    ("yaws_deg", "last"), [(range(0, 181, 20), -1), ([0, 0, 180, 180], 0), ([180, 180], 0)]
)
def test_a_back_counts_only_if_a_face_turned_into_it(yaws_deg, last):
    rows = np.array([head_row(head(yaw_deg), LENS) for yaw_deg in yaws_deg])
    assert facings(rows, np.zeros((1, 4)))[-1] == last
