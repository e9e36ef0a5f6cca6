import cv2
import numpy as np
import pytest

from bonecast.cameras.cuts import CutDetector
from bonecast.geometry.picture import Picture


def room(seed, left=400, top=300, zoom=1.0):
    """A 640x480 view of a wall with large patches of colour and fine grain."""
    rng = np.random.default_rng(seed)
    wall = cv2.resize(rng.uniform(20, 200, (18, 24, 3)), (1440, 1080), None, 0, 0, cv2.INTER_CUBIC)
    wall += cv2.resize(rng.normal(0, 10, (180, 240)), (1440, 1080))[..., None]
    view = wall[top : top + int(480 / zoom), left : left + int(640 / zoom)]
    return cv2.resize(view.clip(0, 255).astype(np.uint8), (640, 480))


A, B = room(0), room(1)


def cuts(frames):
    detector = CutDetector()
    return [i for i, frame in enumerate(frames) if detector.step(Picture(frame), 1 / 30)]


@pytest.mark.parametrize("after", [B, room(0, 480, 360, zoom=1.4)], ids=["elsewhere", "tighter"])
def test_each_cut_is_found_in_its_first_frame(after):
    assert cuts([A] * 20 + [after] * 20 + [A] * 5) == [20, 40]


@pytest.mark.parametrize("level", [0, 255])
def test_blank_frames_are_a_cut_only_if_another_shot_follows(level):
    before = [A] * 5 + [np.full_like(A, level)] * 30
    assert cuts([*before, A]) == []
    assert cuts([*before, B]) == [35]


@pytest.mark.parametrize("count", range(20, 25))
def test_a_cut_is_found_after_frames_that_were_skipped_as_unchanged(count):
    detector, frames = CutDetector(), [A] * count + [B]
    found = [detector.step(Picture(each), 1 / 30, each is A) for each in frames]
    assert found == [False] * count + [True]


@pytest.mark.parametrize("unchanged_frames", [40, 11])
def test_a_jump_before_a_pale_wall_is_no_cut_across_skipped_frames(unchanged_frames):
    detector, wall = CutDetector(), A // 16 + 120
    for index in range(40):
        frame, top = wall.copy(), round(130 + 130 * np.cos(index / 5))
        frame[top : top + 220, 240:400] = B[:220, :160]
        assert not detector.step(Picture(frame), 1 / 30, index < unchanged_frames)


NOT_CUTS = {
    "flash": [cv2.convertScaleAbs(A, alpha=2, beta=60), A],
    "dimmed": [A // 4],
    "bump": [room(0, 447, 323)],
    "whip pan": [room(0, 400 + left) for left in (10, 40, 120, 250, 390)],
    "someone at the lens": [np.hstack([B[:, :260], A[:, 260:]])],
    "smaller picture": [cv2.resize(A, (320, 240))],
}


@pytest.mark.parametrize("frames", NOT_CUTS.values(), ids=NOT_CUTS)
def test_other_sudden_changes_are_not_cuts(frames):
    assert cuts([A] * 5 + frames) == []


def test_noise_has_no_cuts():
    assert cuts(np.random.default_rng(0).integers(0, 256, (30, 48, 64, 3), np.uint8)) == []


@pytest.mark.parametrize("half", [np.s_[:, :320], np.s_[:, 320:], np.s_[:240], np.s_[240:]])
def test_something_that_suddenly_covers_half_the_picture_is_not_a_cut(half):
    covered = A.copy()
    covered[half] = B[half]
    assert cuts([A] * 5 + [covered] * 20 + [A]) == []


def test_a_flash_that_burns_out_fine_detail_is_not_a_cut():
    rng = np.random.default_rng(0)
    # Each patch's mean level is unrelated to its contrast, and a flash keeps only the contrast.
    means, contrasts = (
        np.kron(rng.uniform(*r, (8, 8)), np.ones((60, 80))) for r in ((135, 185), (0, 130))
    )
    grain = (means + contrasts * rng.choice([-1, 1], means.shape)).clip(0, 255).astype(np.uint8)
    frame = np.dstack([grain] * 3)
    assert cuts([frame] * 5 + [cv2.convertScaleAbs(frame, alpha=2, beta=60), frame]) == []
