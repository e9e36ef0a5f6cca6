from functools import cache

import cv2
import numpy as np
import pytest

from bonecast.config import Config
from bonecast.geometry.picture import Picture
from bonecast.records import Pose2D
from bonecast.skeleton.keypoints import KEYPOINT, KEYPOINTS, LINKS
from bonecast.tracking.keyframes import carry_or_refine
from bonecast.vision.propagation.propagator import Propagator
from bonecast.vision.region import Region
from bonecast.vision.tasks import TaskGroup

HAND = [KEYPOINT[f"left_{part}"] for part in ("wrist", "index", "pinky")]
LEFT_PX = {"eye": (7, 80), "ear": (16, 84), "shoulder": (38, 125), "elbow": (70, 178)}
LEFT_PX |= {"wrist": (100, 222), "index": (108, 240), "pinky": (113, 235), "hip": (22, 240)}
LEFT_PX |= {"knee": (30, 325), "ankle": (34, 405), "heel": (32, 416), "toe": (50, 424)}
REST_PX = np.array(
    [(240, 88)]
    + [
        (240 + LEFT_PX[part][0] * (1 if side == "left" else -1), LEFT_PX[part][1])
        for side, part in (name.split("_") for name in KEYPOINTS[1:])
    ],
    float,
)


@cache
def propagator(interval_s):
    return Propagator("bonecast-propagator", Config(keyframe_interval_s=interval_s))


def film(points_px, gain=1.0, hand_px=None):
    """A figure of thick limbs in several shades, and sensor noise. A metre is 200 pixels."""
    pixels, at = np.full((480, 480), 40, np.uint8), np.round(16 * points_px).astype(int).tolist()
    for index, (a, b) in enumerate(LINKS):
        cv2.line(pixels, at[a], at[b], 130 + 37 * index % 110, 16, cv2.LINE_AA, 4)
    if hand_px:
        cv2.circle(pixels, hand_px, 22, 230, -1)
    noise = np.random.default_rng(int(points_px.sum())).normal(0, 2, pixels.shape)
    return Picture((pixels * gain + noise).clip(0, 255).astype(np.uint8), "grey")


def follow(pose_at, frames=30, interval_s=0.15, confidences=None, picture_of=None, read_at=None):
    """The worst error, and the frames in which the refiner ran. By default it is perfect."""
    last, refined, worst_px = None, [], 0.0
    sure = np.full(len(KEYPOINTS), 0.9) if confidences is None else confidences
    for frame in range(frames):
        true_px = pose_at(frame)

        def refine(frame=frame):
            refined.append(frame)
            region = Region(np.full(2, 240.0), np.array([240.0, 40]))
            return Pose2D((read_at or pose_at)(frame), sure, 1.0), region

        picture = picture_of(frame, true_px) if picture_of else film(true_px)
        seen = propagator(interval_s), last, picture, frame / 30, TaskGroup()
        pose2d, _, last = carry_or_refine(refine, *seen)
        worst_px = max(worst_px, np.abs(pose2d.points_px - true_px).max())
    return worst_px, refined


def test_slow_motion_is_followed_in_every_frame_with_a_fifth_of_the_refining():
    worst_px, refined = follow(lambda frame: REST_PX + np.array([1.3, -0.7]) * frame)
    assert refined == [0, 5, 10, 15, 20, 25]
    assert worst_px < 3


def test_a_run_is_followed_with_a_third_of_the_refining():
    worst_px, refined = follow(lambda frame: REST_PX + np.array([12 * frame - 110, 0]), 19)
    assert len(refined) <= 8
    assert worst_px < 8


def test_a_still_body_stays_still_and_waits_twice_as_long_and_an_interval_of_zero_never():
    worst_px, refined = follow(lambda _: REST_PX)
    assert refined == [0, 9, 18, 27]
    assert worst_px < 1
    assert follow(lambda _: REST_PX, interval_s=0)[1] == [*range(30)]


@pytest.mark.parametrize("gain", [1, 0.2])
@pytest.mark.parametrize("jump_px", [(24, -24), (20, -70), (-25, -110), (-80, 0)])
def test_a_gesture_of_one_frame_is_not_lost_even_in_the_dark(jump_px, gain):
    def pose_at(frame):
        points_px = REST_PX.copy()
        points_px[HAND] += np.multiply(jump_px, frame == 3)
        return points_px

    assert follow(pose_at, 6, picture_of=lambda _, at_px: film(at_px, gain))[0] < 14


def test_a_reading_that_is_far_from_the_carried_pose_is_checked_in_the_next_frame():
    def read_at(frame):
        return REST_PX + np.array([40, 0]) * (frame == 9)

    assert follow(lambda _: REST_PX, 11, read_at=read_at)[1] == [0, 9, 10]


def test_a_hand_that_comes_into_the_picture_is_refined_at_once():
    confidences = np.where(np.isin(range(len(KEYPOINTS)), HAND), 0, 0.9)

    def picture_of(frame, at_px):
        return film(at_px, hand_px=(165, 345) if frame >= 2 else None)

    assert follow(lambda _: REST_PX, 5, 0.15, confidences, picture_of)[1] == [0, 2]


def test_a_body_that_vanishes_is_refined_at_once():
    def picture_of(frame, at_px):
        return film(at_px + 1000 * (frame >= 2))

    assert follow(lambda _: REST_PX, 3, picture_of=picture_of)[1] == [0, 2]


@pytest.mark.parametrize("wild_px", [np.nan, np.inf, -1e30])
def test_one_wild_reading_spoils_no_later_frame(wild_px):
    def read_at(frame):
        points_px = REST_PX.copy()
        points_px[HAND] = wild_px if frame == 0 else points_px[HAND]
        return points_px

    last, region = None, Region(np.full(2, 240.0), np.array([240.0, 40]))
    for frame in range(3):
        sure = np.where(np.abs(read_at(frame)[:, 0]) < 480, 0.9, 0)
        read = Pose2D(read_at(frame), sure, 1.0), region
        seen = propagator(0.15), last, film(REST_PX), frame / 30, TaskGroup()
        pose2d, _, last = carry_or_refine(lambda read=read: read, *seen)
    assert np.allclose(pose2d.points_px, REST_PX, atol=1)
