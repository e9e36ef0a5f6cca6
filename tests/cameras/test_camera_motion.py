"""The camera's turns and zooms are found in a drawn room, and nothing else is taken for them."""

import cv2
import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from bonecast.cameras.bars import size_inside_bars
from bonecast.cameras.motion import CameraTracker
from bonecast.geometry.camera import Lens
from bonecast.geometry.picture import Picture
from bonecast.records import Pose2D
from bonecast.skeleton.keypoints import KEYPOINTS
from bonecast.vision.tasks import TaskGroup, thread_pools

SIZE_PX = (640, 360)
LENS = Lens.from_fov(SIZE_PX)
STILL = (0.0, 0.0, 0.0, 1.0)


def pattern(width, height, seed=0):
    blocks = np.random.default_rng(seed).integers(40, 220, (height // 20, width // 20), np.uint8)
    return cv2.blur(cv2.resize(blocks, (width, height), interpolation=cv2.INTER_NEAREST), (3, 3))


ROOM, BLANK = pattern(1600, 1000), np.full(SIZE_PX[::-1], 120, np.uint8)


def view(degrees=(0, 0, 0), zoom=1.0, lens=LENS):
    def matrix(focal_px, x_px, y_px):
        return np.array([[focal_px, 0, x_px], [0, focal_px, y_px], [0, 0, 1]])

    turn = Rotation.from_rotvec(degrees, degrees=True).as_matrix()
    view_from_room = matrix(lens.focal_px * zoom, *lens.centre_px) @ turn.T
    view_from_room = view_from_room @ np.linalg.inv(matrix(lens.focal_px, 799.5, 499.5))
    return cv2.warpPerspective(ROOM, view_from_room, SIZE_PX)


def performer(left=300, top=130, right=340, bottom=230):
    points_px = np.resize([(left, top), (right, top), (right, bottom), (left, bottom)], (25, 2))
    return [Pose2D(points_px.astype(float), np.ones(len(KEYPOINTS)), 1.0)]


def track(pictures, people=None, pools=None):
    """Each frame's rotation and zoom."""
    tracker, seen = CameraTracker(TaskGroup(pools)), []
    for index, pixels in enumerate(pictures):
        picture = Picture(pixels, "grey")
        tracker.begin(picture, index / 30)
        lens = tracker.finish(picture, index / 30, LENS, people or performer())
        seen.append((tracker.first_from_camera, lens.focal_px / LENS.focal_px))
    return seen


def degrees_of(rotation):
    return Rotation.from_quat(rotation).as_rotvec(degrees=True)


def noisy(pixels, seed):
    noise = np.random.default_rng(seed).integers(-8, 9, pixels.shape)
    return (pixels + noise).clip(0, 255).astype(np.uint8)


def pasted(pixels, patch, left):
    pixels = pixels.copy()
    pixels[:, left : left + patch.shape[1]] = patch
    return pixels


@pytest.mark.parametrize(
    ("degrees", "zoom"),
    [((0, 15, 0), 1), ((-10, 0, 0), 1), ((0, 0, 12), 1), ((0, 0, 0), 1.5), ((4, -9, 2), 0.8)],
)
def test_turns_and_zooms_are_followed_and_then_held(degrees, zoom):
    shares = np.clip((np.arange(65) - 3) / 30, 0, 1)
    seen = track(view(np.multiply(degrees, share), zoom**share) for share in shares)
    np.testing.assert_allclose(
        [degrees_of(turn) for turn, _ in seen[10:]], np.outer(shares[10:], degrees), atol=0.4
    )
    assert seen[-1][1] == pytest.approx(zoom, rel=0.03)
    assert len(set(seen[-5:])) == 1


@pytest.mark.parametrize("degrees", [(1, -1, 0), (5, 12, 1)])
def test_a_bump_is_made_good_within_a_few_frames(degrees):
    blurred = cv2.blur(view(np.divide(degrees, 2)), (41, 41))
    seen = track([view()] * 5 + [blurred] + [view(degrees)] * 6)
    np.testing.assert_allclose(degrees_of(seen[-1][0]), degrees, atol=0.2)


def test_a_pan_through_a_longer_lens_than_assumed_is_no_zoom():
    seen = track(view((0, n / 3, 0), lens=Lens.from_fov(SIZE_PX, 47)) for n in range(30))
    assert degrees_of(seen[-1][0])[1] > 9
    assert seen[-1][1] == 1


def fitted_fovs_deg(pictures):
    tracker, fovs_deg = CameraTracker(TaskGroup()), []
    for index, pixels in enumerate(pictures):
        tracker.begin(Picture(pixels, "grey"), index / 30)
        tracker.finish(Picture(pixels, "grey"), index / 30, LENS, performer())
        if tracker.background and tracker.background.fitted_focal_px:
            fovs_deg.append(Lens(SIZE_PX, tracker.background.fitted_focal_px).fov_deg)
    return fovs_deg


@pytest.mark.parametrize("fov_deg", [40, 70, 90])
def test_a_pan_shows_its_lens(fov_deg):
    lens = Lens.from_fov(SIZE_PX, fov_deg)
    found = fitted_fovs_deg(view((0, n * fov_deg / 150, 0), lens=lens) for n in range(25))
    assert len(found) >= 3
    assert np.median(found) == pytest.approx(fov_deg, rel=0.06)


def test_an_editors_pan_shows_no_lens():
    assert not fitted_fovs_deg(ROOM[:360, 5 * n :][:, :640] for n in range(25))


DISTRACTIONS = {
    "noise": lambda n: noisy(view(), n),
    "blank wall": lambda n: noisy(BLANK, n),
    "dark": lambda n: noisy(view() // 24, n),
    "flicker": lambda n: (view() * (0.7 + 0.3 * np.sin(np.arange(360) / 40 + n))[:, None]).astype(
        np.uint8
    ),
    "lights out": lambda n: view() if n % 20 < 10 else BLANK * 0,
    "bystander": lambda n: pasted(view(), pattern(400, 360, 1), 4 * n),
    "bystander on a blank wall": lambda n: pasted(BLANK, pattern(260, 360, 1), 4 * n),
}


@pytest.mark.parametrize("name", DISTRACTIONS)
def test_a_still_camera_stays_exactly_still(name):
    assert set(track(map(DISTRACTIONS[name], range(40)))) == {(STILL, 1.0)}


def test_a_performer_who_fills_the_picture_is_not_the_background():
    pictures = [pasted(BLANK, pattern(520, 360, 1), 20 + 2 * n) for n in range(30)]
    assert set(track(pictures, performer(40, 0, 580, 360))) == {(STILL, 1.0)}
    assert track(pictures)[-1][0] != STILL


def test_a_camera_that_travels_over_the_ground_is_not_taken_to_turn():
    x, y = np.meshgrid(np.arange(640.0) - 320, np.arange(360.0) - 110)

    def travelled(distance):
        # The ground is nearer toward the bottom, and so are walls toward both sides.
        shrink = 1 / (1 + distance * np.maximum(y, np.abs(x) / 2) / 250)
        places = np.dstack([x * shrink + 800, y * shrink + 400]).astype(np.float32)
        return cv2.remap(ROOM, places, None, cv2.INTER_LINEAR)

    rotation, zoom = track(travelled(n / 150) for n in range(60))[-1]
    assert np.abs(degrees_of(rotation)).max() < 1
    assert zoom == pytest.approx(1, abs=0.03)


def test_a_bumped_camera_settles_although_something_stirs_beside_it():
    tracker, bumped = CameraTracker(TaskGroup()), view((0, 1, 0))
    for index in range(60):
        pixels = (bumped if index > 3 else view()).copy()
        pixels[:, 440:] = np.roll(pixels, round(6 + 3 * np.sin(index)) * (index > 3), 1)[:, 440:]
        tracker.begin(Picture(pixels, "grey"), index / 30)
        tracker.finish(Picture(pixels, "grey"), index / 30, LENS, performer())
    assert degrees_of(tracker.first_from_camera)[1] > 0.3
    assert tracker.background is None


def test_threads_do_not_change_the_result():
    pictures = [view((0, n / 2, 0)) for n in range(12)]
    assert track(pictures, pools=thread_pools(2)) == track(pictures)


@pytest.mark.parametrize("was_followed", [False, True])
def test_a_phone_that_turns_its_pictures_stays_upright(was_followed):
    tracker = CameraTracker(TaskGroup())
    for index in range(31):
        picture = Picture(view((0, 0, 2 * index * was_followed)), "grey")
        tracker.begin(picture, index / 30)
        tracker.finish(picture, index / 30, LENS, performer())
    tracker.resize(np.pi / 2)
    assert degrees_of(tracker.first_from_camera)[2] == pytest.approx(-30 * was_followed, abs=1)


def barred(pixels, side=0, top=0, black=0):
    return np.pad(pixels, ((top, top), (side, side)), constant_values=black)


@pytest.mark.parametrize("bars", [{"side": 219}, {"top": 90}, {"side": 60, "black": 16}, {}])
def test_black_bars_are_left_out(bars):
    assert size_inside_bars(Picture(barred(view()[:, :202], **bars), "grey")) == (202, 360)


def test_bars_shorten_the_lens_once_somebody_is_in_view():
    tracker, picture = CameraTracker(TaskGroup()), Picture(barred(view()[:, :202], 219), "grey")
    assert tracker.finish(Picture(BLANK * 0, "grey"), 0.0, LENS, []) == LENS
    lens = tracker.finish(picture, 0.1, LENS, performer())
    assert lens.focal_px == pytest.approx(Lens.from_fov((202, 360)).focal_px)


@pytest.mark.parametrize(
    "pixels",
    [
        BLANK * 0,
        (view() * np.hanning(640) ** 4).astype(np.uint8),
        noisy(barred(view()[:, :202], 219, black=10), 0),
        np.pad(view(), ((0, 0), (100, 0))),
        barred(np.pad(view()[:120, :202], ((120, 120), (0, 0))), 219),
    ],
    ids=["black", "spotlight", "dark doorway", "one side", "lit performer"],
)
def test_a_dark_room_is_not_bars(pixels):
    assert size_inside_bars(Picture(pixels, "grey")) == pixels.shape[::-1]
