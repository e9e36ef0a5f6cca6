"""Runs the motion stages once, so that no frame has to wait for a compiler."""

from dataclasses import replace

import numpy as np

from bonecast.config import PARTS, Options
from bonecast.geometry.camera import Lens
from bonecast.geometry.scalar import Z, about
from bonecast.motion.lens.posture import ups_through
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
    frame = Observations(0.0, Lens.from_fov((64, 64)), {1: scribble(), 2: scribble()})
    scene.step(frame)
    # These run only once the camera has moved, or the room's lines have been read.
    scene.step(replace(frame, time_s=0.03, first_from_camera=about(Z, 0.1)))
    seen_moves_m(Z, Z, refocused_turns(frame, frame, np.ones(1)), np.ones(1))
    velocities(np.zeros((1, POSES, POSE_FEATURES), np.float32))
    ups_through(Z, Z, np.ones(1))


def scribble() -> Pose2D:
    """Keypoints at random in a picture of 64 by 64 pixels."""
    points_px = np.random.default_rng(0).uniform(0, 64, (len(KEYPOINTS), 2))
    return Pose2D(points_px, np.ones(len(KEYPOINTS)), 1.0)
