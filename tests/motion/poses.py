"""Known poses and motions, and a lifter that knows the truth."""

import numpy as np
from scipy.spatial.transform import Rotation

from bonecast.config import Options
from bonecast.geometry.camera import Camera, Lens, looking_along
from bonecast.motion.live import LiveScene
from bonecast.motion.offline import solve_take
from bonecast.motion.records import LIFTED
from bonecast.records import Observations, Pose2D
from bonecast.skeleton import markers as m
from bonecast.skeleton.humanoid import BONE, PARENTS, REST_OFFSETS_M
from bonecast.skeleton.keypoints import KEYPOINT, KEYPOINTS
from bonecast.skeleton.kinematics import forward_kinematics

LENS = Lens.from_fov((1280, 720))
CAMERA = Camera(LENS, looking_along(np.array([0.1, -0.3, -1]), 0.05), np.array([0, 1.8, 3.5]))
MARKER_OF_KEYPOINT = [m.MARKER_NAMES.index(n) if n in m.MARKER_NAMES else m.HEAD for n in KEYPOINTS]
KEYPOINT_OF_MARKER = [KEYPOINT.get(name, 0) for name in m.MARKER_NAMES]
# What the built-in lifter expects of itself on clear footage.
ERRORS = {
    "across_errors_m": 0.015,
    "depth_errors_m": 0.035,
    "axis_errors": 0.15,
    "bend_errors_rad": 0.12,
    "up_error": 0.06,
    "distance_error": 0.03,
}


def rotations_of(frames, **turns_deg):
    """Rotation vectors in degrees by bone name, each one for all frames or one for each."""
    rotations = np.tile([0.0, 0, 0, 1], (frames, len(PARENTS), 1))
    for bone, degrees in turns_deg.items():
        degrees = np.stack(np.broadcast_arrays(*degrees), -1)
        rotations[:, BONE[bone]] = Rotation.from_rotvec(degrees, degrees=True).as_quat()
    return rotations


def squats(times_s, offsets_m=REST_OFFSETS_M, jump_m=0.0):
    """Markers of someone who bobs on planted feet, waves an arm, and may jump at 2 s."""
    bend = 35 * (1 - np.cos(2.5 * times_s))
    legs = {"UpperLeg": (-bend / 2, 0, 0), "LowerLeg": (bend, 0, 0), "Foot": (-bend / 2, 0, 0)}
    rotations = rotations_of(
        len(times_s),
        LeftUpperArm=(0, 0, 40 * np.sin(4 * times_s)),
        LeftLowerArm=(0, -40, 0),
        RightUpperArm=(0, 20, 60),
        **{side + bone: turn for bone, turn in legs.items() for side in ("Left", "Right")},
    )
    world, joints_m = forward_kinematics(PARENTS, offsets_m, rotations, np.zeros(3))
    joints_m -= joints_m[:, None, BONE["LeftFoot"]] - (0.088, m.FLESH_M[m.ANKLE], 0)
    joints_m[..., 1] += jump_m * np.maximum(1 - ((times_s - 2) / 0.25) ** 2, 0)[:, None]
    return m.markers_of(world, joints_m)


class Oracle:
    """Stands in for the lifter, with the true answer plus jitter. `change` may spoil its rows."""

    memory_s, pools = 1.0, None

    def __init__(self, motion, jitter_m=0.0, size=1.0, change=None):
        self.motion, self.jitter_m, self.size, self.change = motion, jitter_m, size, change
        self.rng = np.random.default_rng(0)

    def new_history(self):
        return None

    def lift_newest(self, observed, history):
        return self.lift(observed)

    def lift(self, observed):
        times_s, lifted = observed["time_s"], np.zeros(len(observed), LIFTED)
        markers = self.motion(times_s)
        moves_m = (self.motion(times_s + 0.01) - markers)[:, m.CONTACT_MARKERS]
        heights_m = markers[:, m.CONTACT_MARKERS, 1] - m.FLESH_M[m.CONTACT_MARKERS]
        lifted["planted"] = lifted["grounded"] = (
            heights_m < heights_m.min(1, keepdims=True) + 0.03
        ) & (np.linalg.norm(moves_m, axis=-1) < 1e-6)
        lifted["airborne"] = ~lifted["planted"].any(1)
        lifted["bends_rad"] = m.bends_rad(markers)
        lifted["proportions_m"] = m.proportions_m(markers) / self.size
        lifted["seen"] = observed["keypoints"][:, KEYPOINT_OF_MARKER, 2] > 0
        for field, error in ERRORS.items():
            lifted[field] = error
        markers[:, : m.JOINT_MARKERS] -= CAMERA.position_m
        markers = markers @ CAMERA.camera_from_world.T
        markers += self.rng.normal(0, self.jitter_m, markers.shape)
        markers[:, : m.JOINT_MARKERS] *= (
            self.rng.normal(1, self.jitter_m, (len(times_s), 1, 1)) / self.size
        )
        lifted["markers"], lifted["up"] = markers, CAMERA.camera_from_world[:, 1]
        if self.change:
            self.change(times_s, lifted)
        return lifted


def frames_of(motion, times_s, hidden=(), details=None):
    """Of one performer. `details` gives the hands or blendshapes seen at a time."""
    details = details or (lambda _: {})
    confidences = np.array([0.0 if name.endswith(hidden) else 0.8 for name in KEYPOINTS])
    points_px = LENS.project(CAMERA.to_camera(motion(times_s)[:, MARKER_OF_KEYPOINT]))
    return [
        Observations(time_s, LENS, {1: Pose2D(points, confidences, 1.0, **details(time_s))})
        for time_s, points in zip(times_s, points_px, strict=True)
    ]


def perform(
    motion,
    times_s,
    *,
    live,
    jitter_m=0.0,
    size=1.0,
    hidden=(),
    details=None,
    change=None,
    **options,
):
    """One Person for each time."""
    lifter, frames = (
        Oracle(motion, jitter_m, size, change),
        frames_of(motion, times_s, hidden, details),
    )
    return [people[0] for people in posed(lifter, frames, live, **options)]


def posed(lifter, frames, live=False, **options):
    if live:
        return map(LiveScene(lifter, Options(**options)).step, frames)
    return solve_take(lifter, Options(**options), frames)


def still(hips_m=(0, 0.98, 0), **turns_deg):
    """A motion that holds one pose."""
    world, joints_m = forward_kinematics(
        PARENTS, REST_OFFSETS_M, rotations_of(1, **turns_deg), np.array(hips_m)
    )
    return lambda times_s: m.markers_of(world, joints_m).repeat(len(times_s), 0)


def stacked(people, field="joints_m"):
    return np.array([getattr(person, field) for person in people])
