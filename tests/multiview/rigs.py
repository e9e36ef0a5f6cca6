"""Known performances, seen by known cameras as keypoints."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial.transform import Rotation

from bonecast.config import Options
from bonecast.evaluation.metrics import SCORED_JOINTS, motion_errors
from bonecast.geometry import quaternion
from bonecast.geometry.camera import Camera, Lens, looking_along
from bonecast.motion.offline import solve_take
from bonecast.multiview.frames import StoredFrames
from bonecast.multiview.offline import File, merged, place_views
from bonecast.multiview.rig import RigCamera
from bonecast.multiview.setup import Setup
from bonecast.records import Observations, Pose2D
from bonecast.skeleton import markers as m
from bonecast.skeleton.humanoid import BONE, JOINTS, PARENTS, REST_OFFSETS_M
from bonecast.skeleton.keypoints import KEYPOINTS
from bonecast.skeleton.kinematics import forward_kinematics
from tests.motion.poses import rotations_of

SCORED = [JOINTS.index(joint) for joint in SCORED_JOINTS]
# The keypoints that are not joints: the bone that each is on, and its place on the left side.
ON_BONES = {
    "nose": ("Head", (0, 0.03, 0.11)),
    "eye": ("Head", (0.035, 0.07, 0.09)),
    "ear": ("Head", (0.075, 0.04, 0)),
    "heel": ("{}Foot", (0, -0.05, -0.05)),
    "index": ("{}Hand", (0.09, 0, 0.03)),
    "pinky": ("{}Hand", (0.08, 0, -0.03)),
}


def dance(seed=0, x_m=0.0, liveliness=1.0, period_s=None):
    """Gives world rotations and joints for times. With a period, cycles differ only a little."""
    rng = np.random.default_rng(seed)
    rates, phases = rng.uniform(0.7, 3.5, (2, 16, 2)), rng.uniform(0, 7, (16, 2))

    def motion(times_s):
        waves = np.sin(times_s[:, None, None] * rates[0] + phases).mean(2).T
        if period_s:
            waves = 0.8 * np.sin(times_s * 2 * np.pi / period_s + phases[:, :1]) + 0.2 * waves
        w, turns = waves * liveliness, {}
        for side, sign, own in (("Left", 1, w[:5]), ("Right", -1, w[5:10])):
            turns[side + "UpperArm"] = (0, sign * (-25 + 45 * own[0]), sign * (-30 + 55 * own[1]))
            turns[side + "LowerArm"] = (0, sign * (-50 + 45 * own[2]), 0)
            turns[side + "UpperLeg"] = (-18 + 30 * own[3], 0, sign * (8 + 8 * own[4]))
            turns[side + "LowerLeg"] = (28 - 27 * own[3], 0, 0)
        rotations = rotations_of(
            len(times_s), Hips=(0, 45 * w[10], 0), Spine=(10 + 18 * w[11], 0, 12 * w[12]), **turns
        )
        hips_m = np.c_[x_m + 0.4 * w[13], 0 * times_s, 0.5 * w[14]]
        world, joints_m = forward_kinematics(PARENTS, REST_OFFSETS_M, rotations, hips_m)
        joints_m[..., 1] -= m.flesh_heights_m(joints_m).min(1, keepdims=True)
        return world, joints_m

    return motion


def camera_at(turn_deg, fov_deg=66, distance_m=3.6, height_m=1.3, distortion=0.0):
    turn_rad = np.radians(turn_deg)
    position_m = np.array([distance_m * np.sin(turn_rad), height_m, distance_m * np.cos(turn_rad)])
    lens = replace(Lens.from_fov((1280, 960), fov_deg), distortion=distortion)
    return Camera(lens, looking_along(np.array([0, 0.95, 0]) - position_m), position_m)


FRONT, SIDE, BACK = camera_at(-20), camera_at(50, 60, 3.9, 1.0), camera_at(-110, 72, 3.3, 1.8)


def keypoints_m(world, joints_m):
    points_m = []
    for name in KEYPOINTS:
        side, _, part = name.rpartition("_")
        if name in JOINTS and part not in ON_BONES:
            points_m.append(joints_m[:, JOINTS.index(name)])
            continue
        bone, place_m = ON_BONES[part]
        bone, place_m = BONE[bone.format(side.title())], np.array(place_m, float)
        place_m[0] *= -1 if side == "right" else 1
        points_m.append(joints_m[:, bone] + quaternion.rotate(world[:, bone], place_m))
    return np.stack(points_m, 1)


def film(camera, people, start_s=0.0, end_s=8.0, rate_hz=30, drift=0.0, jitter_s=0.0):
    """Frames on the camera's own clock, which reads 0 at `start_s`. Ids follow `people`'s order."""
    rng = np.random.default_rng(round(rate_hz + 100 * camera.position_m[1]))
    times_s = np.arange(start_s, end_s, 1 / rate_hz)
    times_s[1:] += rng.uniform(-jitter_s, jitter_s, len(times_s) - 1)
    seen_px = [camera.lens.project(camera.to_camera(keypoints_m(*p(times_s)))) for p in people]
    sure, lens = np.full(len(KEYPOINTS), 0.9), Lens.from_fov(camera.lens.size_px)
    return [
        Observations(
            (time_s - start_s) * (1 + drift),
            lens,
            {
                person: Pose2D(own[row] + rng.normal(0, 1.0, own[row].shape), sure, 1.0)
                for person, own in enumerate(seen_px, 1)
            },
        )
        for row, time_s in enumerate(times_s)
    ]


def changed(frames, start_s, end_s, change):
    """`change` takes and gives a frame's people."""
    return [
        replace(frame, poses2d=change(frame.poses2d)) if start_s <= frame.time_s < end_s else frame
        for frame in frames
    ]


def true_rig(*cameras):
    first = cameras[0]
    return [
        RigCamera(
            c.lens, first.camera_from_world @ c.camera_from_world.T, first.to_camera(c.position_m)
        )
        for c in cameras
    ]


def turn_deg(found, true):
    return np.degrees(
        Rotation.from_matrix(found.first_from_camera.T @ true.first_from_camera).magnitude()
    )


def stored(frames):
    kept = StoredFrames()
    for frame in frames:
        kept.append(frame)
    return kept


@dataclass
class Capture:
    cameras: list
    frames: list
    lifter: object
    options: Options

    def people(self):
        return list(solve_take(self.lifter, self.options, self.frames))


def capture(models, monkeypatch, views, rig=None, **options):
    """The file pipeline after its networks. Reading a view again finds nothing new."""
    options, kept = Options(**options), [*map(stored, views)]
    setup = Setup([f"{name}.mp4" for name in "abcdefgh"[: len(views)]], options, rig)
    files = [
        File(lambda own=own: (frame for frame in own), lambda _: (frame for frame in ()))
        for own in kept
    ]
    monkeypatch.setattr(
        "bonecast.multiview.offline.observe_file", lambda _, __, file, again: stored(file.frames())
    )
    placement = place_views(models, setup, files, kept)
    return Capture(
        placement.cameras, [*merged(kept, placement, options.people)], models.lifter, options
    )


def errors(motion, times_s, people):
    joints_m = np.array([person.joints_m[SCORED] for person in people])
    times_s = np.array(times_s)
    return motion_errors(times_s, joints_m, motion(times_s)[1][:, SCORED])


def world_mm(motion, frames, posed, index=0):
    times_s = [frame.time_s for frame in frames]
    return errors(motion, times_s, [people[index] for people in posed])["world_mpjpe_mm"]
