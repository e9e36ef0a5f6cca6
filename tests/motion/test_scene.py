from dataclasses import replace
from functools import partial

import numpy as np
import pytest

from bonecast.evaluation.figures import lag_ms
from bonecast.motion.floor import FLOOR, fit_floor
from bonecast.motion.records import GROUND
from bonecast.skeleton import markers as m
from bonecast.skeleton.humanoid import BONE, MIRRORED_BONES, REST_OFFSETS_M, pair
from tests.motion.poses import Oracle, frames_of, perform, posed, squats, stacked

TIMES_S = np.arange(240) / 60
both_ways = pytest.mark.parametrize("live", [False, True], ids=["file", "live"])


@both_ways
def test_a_tilted_camera_gives_an_upright_performer_on_the_floor_at_the_origin(live):
    joints_m = stacked(perform(squats, TIMES_S, live=live))[:, m.MARKER_BONES]
    true_m = squats(TIMES_S)[:, : m.JOINT_MARKERS]
    assert np.abs(joints_m - true_m)[..., 1].mean() < 0.01
    assert np.abs(joints_m[0, : m.KNEE].mean(0)[::2]).max() < 0.02
    assert (joints_m[:, m.TOE, 2] > joints_m[:, m.ANKLE, 2] + 0.1).all()


def test_whoever_follows_a_pet_in_a_stream_is_not_sized_by_its_floor():
    def nearer_at_first(times_s, lifted):
        lifted["markers"][times_s < 2, : m.JOINT_MARKERS] *= 0.6

    frames = frames_of(squats, TIMES_S)
    for index, frame in enumerate(frames[:120]):
        pet = replace(frame.poses2d[1], confidences=0.7 * frame.poses2d[1].confidences)
        frames[index] = replace(frame, poses2d={2: pet})
    *_, (person,) = posed(Oracle(squats, change=nearer_at_first), frames, live=True)
    np.testing.assert_allclose(person.offsets_m[1:9], REST_OFFSETS_M[1:9], atol=0.02)


@both_ways
def test_planted_feet_stay_put_while_the_pose_jitters(live):
    people = perform(squats, TIMES_S, live=live, jitter_m=0.01)[60:]
    ankles_m = stacked(people)[:, pair("Foot")]
    assert np.linalg.norm(np.gradient(ankles_m, axis=0), axis=-1).mean() * 60 < 0.03
    assert ankles_m[..., 1].min() > m.FLESH_M[m.ANKLE] - 0.01
    assert stacked(people, "foot_contacts").min() > 0.9


@both_ways
def test_a_jump_leaves_the_floor_and_keeps_its_height(live):
    people = perform(partial(squats, jump_m=0.3), TIMES_S, live=live, jitter_m=0.005)
    rise_m = stacked(people)[:, BONE["LeftFoot"], 1] - m.FLESH_M[m.ANKLE]
    assert rise_m.max() == pytest.approx(0.3, rel=0.15)
    assert people[120].foot_contacts.max() < 0.05


@pytest.mark.parametrize(("hands_down", "height_m"), [(1.0, 0.0), (0.0, 0.25)])
def test_a_raised_support_is_the_floor_only_if_hands_are_on_it_too(hands_down, height_m):
    ground, planes = np.zeros(120, GROUND), np.empty((120, 4))
    ground["dt_s"], ground["up"], ground["up_weight"], ground["treading"] = 1 / 30, (0, -1, 0), 1, 1
    ground["support_m"][:30], ground["support_m"][30:] = (0, 1, 2), (0, 0.75, 2)
    ground["crawling"], floor = hands_down, np.zeros(1, FLOOR)
    for row in range(120):
        fit_floor(ground[row : row + 1], np.ones(1), floor, planes[row : row + 1])
    assert planes[-1] @ (0, 0.75, 2, 1) == pytest.approx(height_m, abs=0.05)


@both_ways
def test_the_motion_is_the_same_at_any_frame_rate(live):
    uneven = np.flatnonzero(np.random.default_rng(0).random(240) < 0.4)
    at_60 = stacked(perform(squats, TIMES_S, live=live))
    for kept in (np.arange(0, 240, 2), np.arange(0, 240, 4), np.union1d(0, uneven)):
        joints_m = stacked(perform(squats, TIMES_S[kept], live=live))
        assert np.linalg.norm(joints_m - at_60[kept], axis=-1)[:, m.MARKER_BONES].mean() < 0.008


def test_a_stream_trails_a_file_by_at_most_25_ms():
    file_m, live_m = (stacked(perform(squats, TIMES_S, live=live)) for live in (False, True))
    assert lag_ms(TIMES_S, file_m[:, m.MARKER_BONES], live_m[:, m.MARKER_BONES]) <= 25


def test_proportions_are_learnt_and_then_held():
    offsets_m = REST_OFFSETS_M.copy()
    offsets_m[pair("Hand")] *= 1.15
    people = perform(
        partial(squats, offsets_m=offsets_m), np.arange(240) / 15, live=True, jitter_m=0.005
    )
    np.testing.assert_allclose(
        people[-1].offsets_m[: BONE["RightHand"]], offsets_m[: BONE["RightHand"]], atol=0.008
    )
    np.testing.assert_allclose(people[-1].offsets_m, people[-40].offsets_m, atol=1e-6)


def test_a_stated_height_makes_the_scale_true():
    small = partial(squats, offsets_m=REST_OFFSETS_M * 0.9)
    hips_m = [
        perform(small, TIMES_S, live=False, size=0.9, **options)[0].hips_m[1]
        for options in ({}, {"height_m": 0.9 * 1.73})
    ]
    assert hips_m == pytest.approx([0.98, 0.89], abs=0.02)


def test_mirror_reflects_the_finished_pose():
    plain, mirrored = (
        stacked(perform(squats, TIMES_S[:30], live=True, mirror=on)) for on in (False, True)
    )
    np.testing.assert_allclose(mirrored, plain[:, MIRRORED_BONES] * (-1, 1, 1), atol=1e-9)


def test_legs_out_of_the_picture_are_marked_unseen_and_stay_on_the_floor():
    people = perform(squats, TIMES_S, live=True, hidden=("knee", "ankle", "heel", "toe"))
    confidences = stacked(people, "bone_confidences")
    assert confidences[:, pair("LowerLeg")].max() == 0
    assert confidences[:, pair("LowerArm")].min() == 1
    np.testing.assert_allclose(stacked(people)[:, pair("Foot"), 1], m.FLESH_M[m.ANKLE], atol=0.02)
