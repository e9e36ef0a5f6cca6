import numpy as np
from scipy.spatial.transform import Rotation

from bonecast.motion.solver import solve
from bonecast.skeleton import markers as m
from bonecast.skeleton.humanoid import BONE, PARENTS, REST_OFFSETS_M, pair
from bonecast.skeleton.kinematics import forward_kinematics, mirror_rotations
from tests.motion.poses import rotations_of

ASYMMETRIC = {
    "Hips": (10, 130, -5),
    "Spine": (10, 5, 4),
    "Chest": (5.6, 2.8, 2.2),
    "UpperChest": (4.4, 2.2, 1.8),
    "Head": (10, -30, 5),
    "LeftUpperLeg": (-70, 10, 15),
    "LeftLowerLeg": (95, 0, 0),
    "RightUpperLeg": (15, -20, -5),
    "RightFoot": (20, 5, 0),
    "LeftShoulder": (0, -5, 12),
    "LeftUpperArm": (-40, -20, 50),
    "LeftLowerArm": (0, -110, 0),
    "RightUpperArm": (30, 10, 70),
    "RightHand": (-60, 0, 20),
}


def posed(rotations, hips_m=(0.3, 0.9, -1)):
    return forward_kinematics(PARENTS, REST_OFFSETS_M, rotations, np.array(hips_m))


def solved(markers, seen=1.0):
    rotations, hips_m = np.empty((len(markers), len(PARENTS), 4)), np.empty((len(markers), 3))
    solve(markers, REST_OFFSETS_M, np.full((len(markers), 4), seen), rotations, hips_m)
    return rotations, hips_m


def angles_deg(a, b):
    return np.degrees(2 * np.arccos(np.abs((a * b).sum(-1)).clip(max=1)))


def test_an_asymmetric_pose_is_recovered_from_its_markers():
    world, joints_m = posed(rotations_of(1, **ASYMMETRIC))
    got_world, got_m = posed(*solved(m.markers_of(world, joints_m)))
    limbs = m.MARKER_BONES[: m.HEAD]
    np.testing.assert_allclose(got_m[:, limbs], joints_m[:, limbs], atol=0.003)
    ends = [BONE["Head"], *pair("Hand"), *pair("Foot"), *pair("UpperArm"), *pair("UpperLeg")]
    assert angles_deg(got_world, world)[:, ends].max() < 1


def test_mirrored_markers_give_the_mirrored_pose():
    markers = m.markers_of(*posed(rotations_of(1, **ASYMMETRIC)))
    rotations, _ = solved(m.mirror_markers(markers))
    assert angles_deg(rotations, mirror_rotations(solved(markers)[0])).max() < 0.01


def test_twist_is_shared_between_forearm_and_hand():
    rotations, _ = solved(m.markers_of(*posed(rotations_of(1, LeftHand=(80, 0, 0)))))
    twists = Rotation.from_quat(rotations[0, [BONE["LeftLowerArm"], BONE["LeftHand"]]])
    np.testing.assert_allclose(twists.as_rotvec(degrees=True), [(40, 0, 0)] * 2, atol=0.5)


def test_nothing_flips_as_noisy_limbs_straighten_and_the_body_turns_round():
    bend = 60 * np.abs(np.linspace(-1, 1, 240)) ** 3
    turn = np.linspace(0, 360, 240)
    rotations = rotations_of(
        240, Hips=(0, turn, 0), LeftLowerLeg=(bend, 0, 0), RightLowerArm=(0, bend, 0)
    )
    markers = m.markers_of(*posed(rotations))
    rotations, _ = solved(markers + np.random.default_rng(0).normal(0, 0.002, markers.shape))
    assert angles_deg(rotations[1:], rotations[:-1]).max() < 20


def test_knees_are_forward_hinges_whatever_the_markers():
    markers = np.random.default_rng(0).normal(size=(200, m.MARKERS, 3))
    markers[0] = 0
    rotations, hips_m = solved(markers)
    assert np.isfinite(hips_m).all()
    np.testing.assert_allclose(np.linalg.norm(rotations, axis=-1), 1, atol=1e-6)
    knees = Rotation.from_quat(rotations[:, BONE["LeftLowerLeg"]]).as_rotvec(degrees=True)
    assert np.abs(knees[:, 1:]).max() < 1e-9
    assert knees[:, 0].min() >= 0
    assert knees[:, 0].max() <= 155.01


def test_unseen_limbs_hang_down():
    _, joints_m = posed(*solved(m.markers_of(*posed(rotations_of(1, **ASYMMETRIC))), seen=0.0))
    for start, end, least_m in (("UpperLeg", "Foot", 0.83), ("UpperArm", "Hand", 0.45)):
        assert (joints_m[0, pair(start), 1] - joints_m[0, pair(end), 1]).min() > least_m
