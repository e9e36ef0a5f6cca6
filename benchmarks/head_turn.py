"""Follows a rendered avatar through a full turn, by its head alone and as a whole body.

python -m benchmarks.head_turn [CONFIG] [--avatar FILE.glb]
"""

import argparse
import json
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.coco_scores import SHARED
from bonecast.config import Config, Options
from bonecast.geometry import quaternion
from bonecast.geometry.arrays import Floats
from bonecast.geometry.camera import Camera, Lens, looking_along
from bonecast.geometry.picture import Picture
from bonecast.passes import capture_with_look_ahead
from bonecast.pipeline import Models, Pipeline
from bonecast.records import Frame, Head, Poses
from bonecast.skeleton.humanoid import BONE, BONES, PARENTS, pair
from bonecast.skeleton.kinematics import forward_kinematics
from bonecast.training.head.renders import true_head
from bonecast.training.render import scenes
from bonecast.training.render.avatar import read_avatar
from bonecast.training.render.studio import Light, PosedAvatar, Studio
from bonecast.vision.head.framing import framing_of
from bonecast.vision.head.reader import HeadTrack
from bonecast.vision.head.search import HeadFollower

RATE_HZ, TURN_S = 30, 5
# The camera's height and distance.
VIEWS_M = {"webcam": (1.55, 1.0), "whole body": (1.0, 2.6)}
_HEAD = BONE["Head"]


def full_turn(
    avatar_path: Path, height_m: float, distance_m: float, rate_hz: int = RATE_HZ
) -> Iterator[tuple[Frame, Head, Floats]]:
    """Each frame, its true head, and the Head bone's rotation. The head also looks about."""
    avatar, studio, rng = read_avatar(avatar_path), Studio(), np.random.default_rng(0)
    lens, level = Lens.from_fov((1280, 720)), looking_along(np.array([0.0, 0.0, -1.0]))
    camera = Camera(lens, level, np.array([0, height_m, distance_m]))
    backdrops = scenes.read_backdrops(SHARED / "data/people_train")
    backdrop = scenes.random_backdrop(rng, backdrops, lens.size_px)
    for time_s in np.arange(0, TURN_S, 1 / rate_hz):
        rotvecs = np.zeros((len(BONES), 3))
        rotvecs[0, 1] = 2 * np.pi * time_s / TURN_S
        rotvecs[pair("UpperArm"), 2] = -1.25, 1.25
        rotvecs[[BONE["Neck"], _HEAD]] = np.sin(time_s * np.array([2.3, 1.7, 3.1])) * (
            0.2,
            0.3,
            0.08,
        )
        rotations = quaternion.from_rotvec(rotvecs)
        pose = forward_kinematics(PARENTS, avatar.offsets_m, rotations, avatar.offsets_m[0])
        figure = PosedAvatar(avatar, avatar.offsets_m, *pose)
        rgb = scenes.filmed(rng, studio.draw([figure], camera, backdrop, Light()))
        yield Frame(Picture(rgb, "rgb"), time_s), true_head(figure, camera), pose[0][_HEAD]


def errors(got: list[Floats | None], true: Floats) -> dict[str, float]:
    """A frame without a head holds the last one. A jump is a frame's change in the error."""
    held = [quaternion.IDENTITY]
    for rotation in got:
        held.append(held[-1] if rotation is None else rotation)
    misses = quaternion.multiply(np.array(held[1:]), quaternion.inverse(true))
    return {
        "found_pct": round(100 * np.mean([rotation is not None for rotation in got])),
        "mean_deg": round(
            np.degrees(quaternion.angle_between(misses, quaternion.IDENTITY)).mean(), 1
        ),
        "worst_jump_deg": round(
            np.degrees(quaternion.angle_between(misses[1:], misses[:-1])).max(), 1
        ),
    }


def head_bone(poses: Poses) -> Floats | None:
    if not poses.people:
        return None
    person = poses.people[0]
    return forward_kinematics(PARENTS, person.offsets_m, person.rotations, person.hips_m)[0][_HEAD]


def tracking_ms(models: Models, frames: list[Frame], heads: list[Head]) -> float:
    """The mean while the face shows, which is when the mesh also runs."""
    track, spent_s = HeadTrack(models.heads.reader), []
    facing = list(zip(frames, heads, strict=True))[:10]
    for frame, head in (facing + facing[::-1]) * 15:
        hint, started_s = framing_of(head), time.thread_time()
        track.step(frame.picture, hint, 1 / RATE_HZ)
        spent_s.append(time.thread_time() - started_s)
    return round(1000 * float(np.mean(spent_s)), 2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("config", nargs="?", default="default")
    parser.add_argument("--avatar", type=Path, default=SHARED / "data/avatars/valid_male.glb")
    arguments = parser.parse_args()
    models, options = Models(Config.load(arguments.config)), Options(parts=("body",))
    for view, place_m in VIEWS_M.items():
        frames, heads, bones = map(list, zip(*full_turn(arguments.avatar, *place_m), strict=True))
        follower = HeadFollower(models.heads)
        alone = [next((h.rotation for h in follower.step(f).values()), None) for f in frames]
        with Pipeline(models, options, lossless=True) as pipeline:
            live = [head_bone(pipeline.step(frame)) for frame in frames]
        file = list(map(head_bone, capture_with_look_ahead(models, options, frames)))
        figures = {
            "head alone": errors(alone, np.array([head.rotation for head in heads])),
            "bone, live": errors(live, np.array(bones)),
            "bone, file": errors(file, np.array(bones)),
            "tracking_ms": tracking_ms(models, frames, heads),
        }
        print(view, json.dumps(figures), flush=True)


if __name__ == "__main__":
    main()
