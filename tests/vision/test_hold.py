import cv2
import numpy as np
import pytest

from bonecast.geometry.picture import Picture
from bonecast.vision.hold import Hold, Tolerance
from bonecast.vision.region import Region

POINTS_PX = np.array([(60 + 30 * (i % 3), 60 + 30 * (i // 3)) for i in range(9)], float)


def drawn(points_px, first_level=230):
    pixels = np.full((200, 200), 40, np.uint8)
    for index, point in enumerate(np.round(16 * points_px).astype(int).tolist()):
        cv2.circle(pixels, point, 16 * 4, 230 if index else first_level, -1, cv2.LINE_AA, 4)
    return Picture(cv2.GaussianBlur(pixels, (0, 0), 1), "grey")


def carried(picture, is_turn_free=False):
    hold = Hold(drawn(POINTS_PX), Region(POINTS_PX[4], POINTS_PX[4] - (0, 80)), 1 / 80, 0.45)
    hold.pin(POINTS_PX, Tolerance(np.tile((0.01, 0.2), (9, 1)), is_turn_free))
    return hold.carry(picture, None)


def test_a_part_that_only_moves_is_carried_unchanged():
    moved = carried(drawn(POINTS_PX + np.array([3, -2])))
    np.testing.assert_allclose(moved.shifts_px, [(3, -2)] * 9, atol=0.1)
    assert moved.change < 0.3 and not moved.is_still
    assert carried(drawn(POINTS_PX)).is_still


@pytest.mark.parametrize("is_turn_free", [False, True])
def test_one_landmark_that_moves_or_fades_is_a_change(is_turn_free):
    strained_px = POINTS_PX.copy()
    strained_px[4, 1] += 1.5
    assert carried(drawn(strained_px), is_turn_free).change > 1
    assert carried(drawn(POINTS_PX, first_level=150), is_turn_free).change > 1


def test_a_turn_and_a_growth_are_a_change_unless_they_are_free():
    turned_px = (POINTS_PX - 90) @ np.array([[1.02, 0.05], [-0.05, 1.02]]) + 90
    assert carried(drawn(turned_px), is_turn_free=True).change < 1
    assert carried(drawn(turned_px)).change > 2
