"""Fingers, eyes and the jaw on awkward rigs, judged by forward kinematics in Python."""

from dataclasses import replace

import numpy as np
import pytest

from bonecast.geometry import quaternion
from bonecast.motion.parts import rest_body, resting_bones
from bonecast.skeleton.humanoid import BODY_BONES, BONE, BONES, PARENTS, REST_OFFSETS_M
from bonecast.skeleton.kinematics import forward_kinematics
from tests.unity.avatar_motion import angle_deg, avatar_program, in_the_air, retarget
from tests.unity.avatar_rigs import ACROSS_X, FINGER_AXES, REAL, generate, read_meta


def turns(motion):
    return forward_kinematics(PARENTS, REST_OFFSETS_M, motion.rotations, motion.hips_m)[0]


def reaches(rig, poses):
    """From each finger bone's start to its tip."""
    at = rig.matrices(poses)[..., :3, 3] * ACROSS_X
    return {
        BONE[name.removesuffix(" tip")]: at[:, node] - at[:, rig.parents[node]]
        for node, name in enumerate(rig.names)
        if name.endswith(" tip")
    }


@pytest.fixture
def perform(csharp, tmp_path):
    def run(motion, rigs):
        take = motion.write(tmp_path / "take")
        return zip(rigs, retarget(avatar_program(csharp), take, rigs), strict=True)

    return run


@pytest.fixture(scope="module")
def motion():
    rotvecs = np.random.default_rng(1).uniform(-0.8, 0.8, (6, len(BONES), 3))
    return in_the_air(quaternion.from_rotvec(rotvecs))


def test_curled_fingers_and_bent_wrists_take_the_performers_pose(perform, motion):
    wanted, joints = quaternion.rotate(turns(motion), FINGER_AXES), motion.joints()
    for rig, poses in perform(motion, [generate(seed, curled=True) for seed in range(0, 16, 2)]):
        errors_deg = [angle_deg(reach, wanted[:, b]) for b, reach in reaches(rig, poses).items()]
        assert len(errors_deg) == 30 and np.max(errors_deg) < 0.1
        got = rig.joints(poses)
        for knuckle in ("LeftIndex", "LeftLittle", "RightIndex", "RightLittle"):
            bone = f"{knuckle}Proximal"
            ours, theirs = (at[bone] - at[BONES[PARENTS[BONE[bone]]]] for at in (got, joints))
            # A palm is aimed by the middle of its knuckles, which is 2.5 degrees off its axis.
            assert angle_deg(ours, theirs).max() < 3


def test_real_rigs_fingers_take_the_performers_directions(perform, motion, shared):
    rigs = [read_meta(shared / f"data/avatars/unity/{name}.fbx.meta") for name in REAL]
    wanted = motion.joints()
    for rig, poses in perform(motion, rigs):
        got = rig.joints(poses)
        ends = [name for name in got if name.endswith(("Intermediate", "Distal"))]
        assert len(ends) >= 6
        for end in ends:
            ours, theirs = (at[end] - at[BONES[PARENTS[BONE[end]]]] for at in (got, wanted))
            assert angle_deg(ours, theirs).max() < 0.1


@pytest.mark.parametrize("lacking", [("Distal",), ("Intermediate", "Distal"), ("Intermediate",)])
def test_a_finger_that_lacks_bones_reaches_toward_the_performers_joints(perform, lacking):
    rotvecs = np.zeros((1, len(BONES), 3))
    rotvecs[0, BODY_BONES:, 2] = -np.sign(FINGER_AXES[BODY_BONES:, 0])
    fist = in_the_air(quaternion.from_rotvec(rotvecs))
    rig = generate(0, lacking=lacking)
    ((_, poses),) = perform(fist, [rig])
    ((_, flat),) = perform(in_the_air(quaternion.from_rotvec(0 * rotvecs)), [rig])

    first = BONE["RightIndexProximal" if "Intermediate" in lacking else "RightIndexIntermediate"]
    node, wanted = rig.bones.index(BONES[first]), fist.joints()
    turn = rig.matrices(poses)[0, node] @ np.linalg.inv(rig.matrices(flat)[0, node])
    reach = turn[:3, :3] @ (FINGER_AXES[first] * ACROSS_X) * ACROSS_X
    distal = BONE["RightIndexDistal"]
    tip_m = 0.02 * quaternion.rotate(turns(fist)[0, distal], FINGER_AXES[distal])
    end_m = wanted["RightIndexDistal"] + ("Distal" in lacking) * tip_m
    assert angle_deg(reach, end_m - wanted[BONES[first]]) < 2


@pytest.mark.parametrize(
    ("part", "moved"),
    [
        ("face", "Neck Head Eye"),
        ("hands", "Shoulder Arm Hand Proximal Intermediate Distal"),
        ("body", "Hips Spine Chest Neck Head Leg Foot Toes Shoulder Arm Hand"),
    ],
)
def test_parts_that_were_not_asked_for_keep_the_pose_underneath(perform, motion, part, moved):
    rotations, seen = motion.rotations.copy(), np.zeros(motion.rotations.shape[:2])
    # Of the body only the head is in view, so its other bones take the service's relaxed pose.
    seen[:, [BONE["Head"]] if part == "body" else [name != "Jaw" for name in BONES]] = 1
    if part != "body":
        seen[:, BODY_BONES:] = part == "hands"
        rest_body(resting_bones([part]), rotations, seen)
    rigs = [generate(seed) for seed in range(0, 8, 2)]
    for rig, poses in perform(replace(motion, rotations=rotations, confidences=seen), rigs):
        turned = np.abs((poses[-1, :, 3:] * rig.rest[:, 3:7]).sum(-1)) < 1 - 1e-6
        assert turned.tolist() == [bone.endswith(tuple(moved.split())) for bone in rig.bones]


def test_eyes_and_jaw_turn_as_the_performers_whatever_their_axes(perform, motion):
    rigs = [generate(seed, turned=False) for seed in range(12)]
    checked = 0
    for rig, poses in perform(motion, rigs):
        for name in {"Jaw", "LeftEye", "RightEye"} & set(rig.bones):
            node, checked = rig.bones.index(name), checked + 1
            turn = rig.matrices(poses)[:, node] @ np.linalg.inv(rig.matrices(rig.rest)[node])
            wanted = quaternion.to_matrix(turns(motion)[:, BONE[name]])
            ours = turn[:, :3, :3] * np.outer(ACROSS_X, ACROSS_X)
            np.testing.assert_allclose(ours, wanted, atol=2e-3)
    assert checked > 10
