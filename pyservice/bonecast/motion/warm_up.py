"""Runs the motion stages once, so that no frame has to wait for a compiler."""

import numpy as np

from bonecast.config import PARTS, Options
from bonecast.geometry.camera import Lens
from bonecast.geometry.scalar import Z
from bonecast.motion.lifting.features import describe_gravity, undo_travel
from bonecast.motion.lifting.lifter import Lifter
from bonecast.motion.live import LiveScene
from bonecast.motion.odometry.odometer import POSE_FEATURES, POSES, velocities
from bonecast.motion.odometry.strides import seen_moves_m
from bonecast.motion.turns import refocused_turns
from bonecast.records import Observations, Pose2D
from bonecast.skeleton.keypoints import KEYPOINTS


def warm_motion(lifter: Lifter) -> None:
    scene = LiveScene(lifter, Options(parts=PARTS))
    scene.director.ask("recentre")
    scene.step(Observations(0.0, Lens.from_fov((64, 64)), {1: scribble(), 2: scribble()}))
    # These run only once the camera has moved, or the room's lines have been read.
    frame, speeds = Observations(0.0, Lens.from_fov((64, 64)), {}), np.zeros((0, 3))
    seen_moves_m(Z, Z, refocused_turns(frame, frame, np.ones(1)), np.ones(1))
    velocities(np.zeros((1, POSES, POSE_FEATURES), np.float32))
    turns, features = np.zeros((0, 4)), np.zeros((0, 3), np.float32)
    undo_travel(speeds, np.zeros(1), turns, features)
    describe_gravity(speeds, turns, features, 3)


def scribble() -> Pose2D:
    """Keypoints at random in a picture of 64 by 64 pixels."""
    points_px = np.random.default_rng(0).uniform(0, 64, (len(KEYPOINTS), 2))
    return Pose2D(points_px, np.ones(len(KEYPOINTS)), 1.0)
