"""Straight lines give a lens and gravity, whichever way the camera is rolled."""

import cv2
import numpy as np
import pytest

from bonecast.cameras.motion import CameraTracker
from bonecast.cameras.vanishing import vanishing_points
from bonecast.geometry.camera import Camera, Lens, looking_along
from bonecast.geometry.picture import Picture
from bonecast.motion.lens.lines import read_points
from bonecast.vision.tasks import TaskGroup
from tests.cameras.test_camera_motion import BLANK, LENS, SIZE_PX, barred, noisy, performer


def room(camera):
    """A tiled floor with posts on it."""
    picture, steps = BLANK.copy(), np.arange(-6, 3.1, 0.75)
    edges = [[(x, 0, -6), (x, 0, 1)] for x in steps] + [[(-6, 0, z), (1, 0, z)] for z in steps]
    edges += [[(x, 0, z), (x, 2.5, z)] for s in steps for x, z in ((s, -6), (-6, s))]
    for ends_px in camera.lens.project(camera.to_camera(np.array(edges, float))):
        cv2.line(picture, *(16 * ends_px).round().astype(int).tolist(), 30, 2, cv2.LINE_AA, 4)
    return picture


def standing(fov_deg, roll_deg=0, aside=0.0):
    turn = looking_along(np.array([-0.7 + aside, -0.3, -1]), np.radians(roll_deg))
    return Camera(Lens.from_fov(SIZE_PX, fov_deg), turn, np.array([4.0, 2.2, 5]))


def clues_of(pictures, stated_px=0.0, person=lambda index: performer()):
    """By frame."""
    tracker, found = CameraTracker(TaskGroup()), {}
    for index, pixels in enumerate(pictures):
        picture = Picture(pixels, "grey")
        tracker.begin(picture, index / 30)
        tracker.finish(picture, index / 30, LENS, person(index), stated_px)
        found |= {index: tracker.lens_clues} if tracker.lens_clues else {}
    return found


def read(clues, camera):
    """The likeliest field of view and the up's error, from a posture that is 5° wrong."""
    fovs_deg, up = np.arange(30, 111), camera.camera_from_world[:, 1]
    focals_px = 320 / np.tan(np.radians(fovs_deg / 2))
    posture = np.tile(up + 0.087 * np.cross(up, camera.camera_from_world[:, 0]), (len(fovs_deg), 1))
    reading = read_points(clues.vanishing_points, clues.supports, focals_px, posture, 0.08)
    best = reading.odds.argmax()
    return fovs_deg[best], np.degrees(np.arccos(reading.up[best] @ up))


@pytest.mark.parametrize(("fov_deg", "roll_deg"), [(45, 90), (70, 20), (85, 0), (60, 180)])
def test_lines_give_the_lens_and_gravity(fov_deg, roll_deg):
    camera = standing(fov_deg, roll_deg)
    (clues,) = clues_of([room(camera)] * 8).values()
    found_deg, error_deg = read(clues, camera)
    assert found_deg == pytest.approx(fov_deg, rel=0.05)
    assert error_deg < 1


@pytest.mark.parametrize("lines", [1, 2, 5])
def test_pieces_of_exactly_level_and_upright_lines_give_finite_points(lines):
    rng = np.random.default_rng(lines)
    for count in range(3, 40):
        starts_px, across_px = rng.integers(-300, 200, count), 40 * rng.integers(0, lines, count)
        ends_px = np.array([[starts_px, across_px], [starts_px + 64, across_px]], float)
        ends_px[..., 10:] = ends_px[:, ::-1, 10:]
        points, supports = vanishing_points(ends_px.transpose(2, 0, 1))
        assert np.isfinite(points).all() and np.isfinite(supports).all()


def test_black_bars_are_not_lines():
    camera = standing(60, 10)
    (clues,) = clues_of([barred(room(camera), top=140)] * 8).values()
    assert read(clues, camera) == (pytest.approx(60, abs=3), pytest.approx(0, abs=1))


def test_a_still_camera_is_searched_once_and_a_bumped_one_again():
    before, after = room(standing(70)), room(standing(70, 3, 0.05))
    assert list(clues_of([before] * 140)) == [4]
    found = clues_of([before] * 20 + [after] * 120)
    assert len(found) == 2
    assert read(found[max(found)], standing(70, 3, 0.05))[1] < 1


def test_a_poor_picture_is_searched_again_once_the_performer_has_uncovered_more():
    pixels = BLANK.copy()
    for x in range(40, 640, 40):
        cv2.line(pixels, (x, 20), (round(32 + 0.9 * x), 110), 30, 2, cv2.LINE_AA)
    pictures = [pixels] * 80
    assert len(clues_of(pictures)) == 1
    assert len(clues_of(pictures, person=lambda n: performer(300 + n, 130, 340 + n))) == 2


def test_a_picture_that_fades_in_is_searched_again():
    assert len(clues_of([BLANK] * 10 + [room(standing(70))] * 70)) == 1


def test_a_blank_wall_has_only_its_metadata():
    found = clues_of((noisy(BLANK, n) for n in range(8)), stated_px=400.0)
    assert {n: (c.stated_focal_px, len(c.supports)) for n, c in found.items()} == {0: (400, 0)}
