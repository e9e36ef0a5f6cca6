import numpy as np
import pytest

from bonecast.geometry import quaternion
from bonecast.motion import body_model as b
from bonecast.motion.normal_equations import WIDTH, eliminate, new_band, substitute
from bonecast.skeleton import markers as m
from bonecast.skeleton.humanoid import BONE, PARENTS, REST_OFFSETS_M, pair
from bonecast.skeleton.kinematics import forward_kinematics
from tests.motion.poses import perform, rotations_of, squats, stacked, still

ASYMMETRIC = {
    "Hips": (10, 130, -5),
    "Spine": (10, 5, 4),
    "Chest": (5.6, 2.8, 2.2),
    "UpperChest": (4.4, 2.2, 1.8),
    "Head": (10, -30, 5),
    "LeftUpperLeg": (-70, 10, 15),
    "LeftLowerLeg": (95, 0, 0),
    "RightUpperLeg": (-10, -20, 5),
    "LeftShoulder": (0, -5, 12),
    "LeftUpperArm": (-40, -20, 50),
    "LeftLowerArm": (0, -110, 0),
    "RightUpperArm": (30, 10, 50),
    "RightHand": (-40, 0, 20),
}
HANGING = {"LeftUpperArm": (0, 0, -80), "RightUpperArm": (0, 0, 80)}
TIMES_S = np.arange(120) / 30
both_ways = pytest.mark.parametrize("live", [False, True], ids=["file", "live"])


def turns_deg(rotations):
    return np.degrees(quaternion.angle_between(rotations[1:], rotations[:-1]))


def distances_m(joints_m):
    return np.linalg.norm(joints_m[..., None, :, :] - joints_m[..., :, None, :], axis=-1)


def test_the_jacobian_is_the_slope_of_the_points():
    rng, body, placed = np.random.default_rng(0), np.zeros(1, b.BODY), np.zeros(2, b.PLACED)
    body["balls"] = quaternion.normalize(rng.normal(size=(len(b.BALL_BONES), 4)))
    b.move(body[0], rng.uniform(0.1, 0.4, b.UNKNOWNS))
    jacobian = np.zeros((b.POINTS, 3, b.UNKNOWNS))
    b.place(body[0], REST_OFFSETS_M, placed[0])
    b.differentiate(placed[0], jacobian)
    for unknown, step in enumerate(1e-6 * np.eye(b.UNKNOWNS)):
        moved, back = body.copy(), np.empty(b.UNKNOWNS)
        b.move(moved[0], step)
        b.place(moved[0], REST_OFFSETS_M, placed[1])
        slopes = np.diff(placed["points"], axis=0)[0] * 1e6
        np.testing.assert_allclose(jacobian[..., unknown], slopes, atol=1e-5)
        b.step_between(body[0], moved[0], back)
        np.testing.assert_allclose(back, step, atol=1e-9)


def test_the_banded_solver_agrees_with_a_dense_one():
    rng, size, frames = np.random.default_rng(0), b.UNKNOWNS, 4
    matrix, band = np.zeros((size * frames,) * 2), new_band(frames)
    for start in range(0, size * (frames - 2), size):
        rows = rng.normal(0, 100, (4 * size, 3 * size))
        matrix[start : start + 3 * size, start : start + 3 * size] += rows.T @ rows
    blocks = matrix.reshape(frames, size, frames, size)
    for frame in range(frames):
        later = blocks[frame, :, frame : frame + 3]
        band.reshape(frames, size, 3, WIDTH)[frame, :, : later.shape[1], :size] = later
    steps, body = rng.normal(size=(frames, size)), {"values": np.full(size, 0.1)}
    pulls = np.pad((matrix @ steps.ravel()).reshape(steps.shape), ((0, 0), (0, WIDTH - size)))
    for frame in range(frames):
        eliminate(band, pulls, frame, body, False)
    substitute(band, pulls)
    np.testing.assert_allclose(pulls[:, :size], steps, atol=1e-4)


@both_ways
def test_an_asymmetric_pose_is_recovered_from_its_markers(live):
    motion = still(**ASYMMETRIC)
    got_m = perform(motion, TIMES_S[:15], live=live)[-1].joints_m[m.MARKER_BONES]
    assert np.abs(distances_m(got_m) - distances_m(motion([0])[0, : m.JOINT_MARKERS])).max() < 0.02


def test_twist_is_shared_between_forearm_and_hand():
    (person,) = perform(still(LeftHand=(80, 0, 0)), TIMES_S[:1], live=False)
    twists_deg = np.degrees(
        quaternion.to_rotvec(person.rotations[[BONE["LeftLowerArm"], BONE["LeftHand"]]])
    )
    assert twists_deg[0, 0] == pytest.approx(twists_deg[1, 0], abs=0.5)
    assert twists_deg[0, 0] > 25


@both_ways
def test_nothing_flips_as_noisy_limbs_straighten_and_the_body_turns_round(live):
    def spin(times_s):
        bend = 60 * np.abs(times_s / 2 - 1) ** 3
        turns = {
            "Hips": (0, 90 * times_s, 0),
            "LeftLowerLeg": (bend, 0, 0),
            "RightLowerArm": (0, bend, 0),
        }
        rotations = rotations_of(len(times_s), **turns)
        return m.markers_of(
            *forward_kinematics(PARENTS, REST_OFFSETS_M, rotations, REST_OFFSETS_M[0])
        )

    rotations = stacked(perform(spin, TIMES_S, live=live, jitter_m=0.005), "rotations")
    assert turns_deg(rotations).max() < 15


@both_ways
def test_knees_are_forward_hinges_and_all_is_finite_whatever_the_lifter_says(live):
    def scramble(times_s, lifted):
        lifted["markers"] = np.random.default_rng(len(times_s)).normal(size=lifted["markers"].shape)
        lifted["markers"][times_s == 0] = 0

    people = perform(squats, TIMES_S, live=live, change=scramble)
    rotations = stacked(people, "rotations")
    assert np.isfinite(stacked(people)).all()
    np.testing.assert_allclose(np.linalg.norm(rotations, axis=-1), 1, atol=1e-6)
    knees_deg = np.degrees(quaternion.to_rotvec(rotations[:, pair("LowerLeg")]))
    assert np.abs(knees_deg[..., 1:]).max() < 1e-9
    assert 0 <= knees_deg[..., 0].min() <= knees_deg[..., 0].max() <= 155.01


@both_ways
def test_an_arm_that_is_wrong_for_one_frame_does_not_jump(live):
    def stray(times_s, lifted):
        lifted["markers"][times_s == 2, m.WRIST] += (-0.5, 0.6, 0)

    wrists_m = stacked(perform(still(**HANGING), TIMES_S, live=live, change=stray))[
        :, BONE["LeftHand"]
    ]
    assert np.linalg.norm(np.diff(wrists_m, axis=0), axis=-1).max() < 0.05


def test_a_hand_that_is_lifted_into_the_belly_is_put_on_it():
    arm = {"LeftUpperArm": (0, 0, -88), "LeftLowerArm": (0, 0, -60)}
    motion = still(**arm)
    assert np.hypot(*motion([0])[0, m.WRIST, ::2]) < 0.06
    joints_m = perform(motion, TIMES_S[:10], live=False)[-1].joints_m
    assert np.hypot(*(joints_m[BONE["LeftHand"]] - joints_m[0])[::2]) > 0.09


@both_ways
def test_unseen_arms_hang_from_relaxed_shoulders(live):
    def shrug_away(times_s, lifted):
        lifted["across_errors_m"][:, m.SHOULDER : m.ELBOW] = 0.3

    hidden = ("elbow", "wrist")
    person = perform(still(), TIMES_S[:30], live=live, hidden=hidden, change=shrug_away)[-1]
    heights_m = person.joints_m[:, 1]
    assert (heights_m[pair("UpperArm")] - heights_m[pair("Hand")]).min() > 0.45
    assert (heights_m[pair("Shoulder")] - heights_m[pair("UpperArm")]).min() > 0.002
    assert person.bone_confidences[pair("LowerArm")].max() == 0


@both_ways
def test_more_smoothing_leaves_less_jitter(live):
    def jitter_m(smoothing):
        people = perform(still(**HANGING), TIMES_S, live=live, jitter_m=0.01, smoothing=smoothing)
        return np.abs(np.diff(stacked(people)[30:, pair("Hand")], 2, axis=0)).mean()

    assert jitter_m(0) > 1.5 * jitter_m(1) > 1.5**2 * jitter_m(3)


@both_ways
def test_without_foot_lock_feet_that_look_planted_may_glide(live):
    def glide(times_s):
        markers = still()(times_s)
        markers[:, : m.JOINT_MARKERS, 0] += 0.05 * times_s[:, None]
        return markers

    def plant(times_s, lifted):
        lifted["planted"][:, :4] = lifted["grounded"][:, :4] = 1
        lifted["airborne"] = 0

    locked, free = (
        perform(glide, TIMES_S[:30], live=live, change=plant, foot_lock=on) for on in (True, False)
    )
    assert np.ptp(stacked(free)[:, BONE["LeftFoot"], 0]) > 0.04
    assert np.ptp(stacked(locked)[:, BONE["LeftFoot"], 0]) < 0.02
    assert not stacked(free, "foot_contacts").any()


@both_ways
def test_someone_who_hops_onto_a_box_keeps_its_height(live):
    def hop(times_s):
        markers, flown_s = still()(times_s), np.clip(times_s - 2, 0, 0.4)
        path_m = np.stack([1.2 * flown_s, flown_s * (2.962 - 4.905 * flown_s), 0 * flown_s], 1)
        markers[:, : m.JOINT_MARKERS] += path_m[:, None]
        return markers

    soles_m = (
        stacked(perform(hop, TIMES_S, live=live, jitter_m=0.005))[:, pair("Foot"), 1]
        - m.FLESH_M[m.ANKLE]
    )
    assert soles_m[30:55].mean() == pytest.approx(0, abs=0.02)
    assert soles_m[90:].mean() == pytest.approx(0.4, abs=0.05)


@both_ways
def test_a_seat_that_the_lifter_leaves_in_the_air_rests_on_the_floor(live):
    legs = dict.fromkeys(("LeftUpperLeg", "RightUpperLeg"), (-90, 0, 0))

    def hover(times_s, lifted):
        lifted["grounded"][:, -2:], lifted["depth_errors_m"] = 1, 0.1

    people = perform(still((0, 0.26, 0), **legs), TIMES_S[:30], live=live, change=hover)
    assert people[-1].hips_m[1] < 0.2


@both_ways
@pytest.mark.parametrize("jump_m", [(0.4, 0, 0), (1.5, 0, 0), (0, 0, -1.5)])
def test_a_planted_body_that_turns_up_elsewhere_is_soon_followed(live, jump_m):
    def teleport(times_s):
        markers = squats(times_s)
        markers[times_s > 1, : m.JOINT_MARKERS] += jump_m
        return markers

    def change(times_s, lifted):
        lifted["planted"][:, :4] = 1

    joints_m = stacked(perform(teleport, TIMES_S, live=live, change=change))[:, m.MARKER_BONES]
    true_m = teleport(TIMES_S)[:, : m.JOINT_MARKERS]
    assert np.abs(distances_m(joints_m) - distances_m(true_m))[60:].mean() < 0.01
    travel_m = joints_m[-1, m.ANKLE] - joints_m[0, m.ANKLE]
    assert np.linalg.norm(travel_m) > 0.5 * np.linalg.norm(jump_m)


@both_ways
def test_feet_that_seem_to_rise_a_little_without_a_jump_stay_on_the_floor(live):
    def drift(times_s):
        markers = still()(times_s)
        markers[:, : m.JOINT_MARKERS, 1] += 0.22 * np.clip(times_s - 3, 0, 0.3)[:, None] / 0.3
        return markers

    def stand(times_s, lifted):
        lifted["grounded"][:, :4], lifted["airborne"] = 1, 0

    people = perform(drift, TIMES_S, live=live, change=stand)
    assert people[-1].joints_m[pair("Toes"), 1].max() < 0.08


def test_a_long_stay_on_a_roof_does_not_tilt_the_floor():
    def drop(times_s):
        markers, fallen = still()(times_s), np.clip((times_s - 2.6) / 0.6, 0, 1)
        markers[:, : m.JOINT_MARKERS] += np.c_[2.5 * fallen - 2, 1.8 * (1 - fallen**2), 0 * fallen][
            :, None
        ]
        return markers

    joints_m = perform(drop, TIMES_S, live=False)[30].joints_m
    assert joints_m[BONE["LeftFoot"], 1] == pytest.approx(1.875, abs=0.1)
    assert joints_m[BONE["Neck"], 0] == pytest.approx(joints_m[0, 0], abs=0.02)
