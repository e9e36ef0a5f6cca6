"""Wrists, hips and hands of rendered performers at a desk.

python -m benchmarks.desk DATA FOLDER [--avatars GLB ...] [--seed N]

The takes are rendered into FOLDER, unless they are there already. Every avatar is filmed by every
camera, and captured with default options, so neither its height nor the lens is known.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from pathlib import Path

import av
import numpy as np

from benchmarks.desk_performance import SEAT_M, performance
from benchmarks.hands import RATE_HZ, aligned, errors_deg, solved, with_fingers_in_tpose
from bonecast.config import Config, Options
from bonecast.geometry import quaternion
from bonecast.geometry.arrays import Bytes, Floats
from bonecast.geometry.camera import Camera, Lens, looking_along
from bonecast.media.footage import open_footage
from bonecast.motion.hands.finger_joints import FINGER_BONES
from bonecast.passes import observed
from bonecast.pipeline import Models
from bonecast.records import Person
from bonecast.skeleton.humanoid import BONE, PARENTS, pair
from bonecast.skeleton.kinematics import forward_kinematics
from bonecast.training.render import scenes
from bonecast.training.render.avatar import read_avatar
from bonecast.training.render.studio import Light, PosedAvatar, Studio

SIZE_PX = (848, 480)
# The field of view, then the camera's place and the height that it looks at, both from the neck.
CAMERAS = {
    "laptop": (70, (0, -0.15, 0.7), 0.02),
    "monitor": (78, (0.1, 0.3, 0.8), -0.02),
    "beside": (65, (-0.45, 0.08, 1.1), -0.08),
}
_NECK, _HANDS = BONE["Neck"], pair("Hand")


def render(
    studio: Studio, folder: Path, glb: Path, view: str, backdrop: Bytes, rng: np.random.Generator
) -> None:
    """Write the video, and the true motion with +Z level toward the camera, as a capture has it."""
    avatar = with_fingers_in_tpose(read_avatar(glb))
    rotations = performance(avatar.offsets_m, rng)
    world, joints_m = forward_kinematics(PARENTS, avatar.offsets_m, rotations, SEAT_M)
    fov_deg, place_m, aim_m = CAMERAS[view]
    facing = looking_along(np.subtract((0, aim_m, 0), place_m))
    camera = Camera(Lens.from_fov(SIZE_PX, fov_deg), facing, joints_m[:, _NECK].mean(0) + place_m)
    backdrop = scenes.random_backdrop(rng, [backdrop], SIZE_PX)
    folder.mkdir(parents=True, exist_ok=True)
    with av.open(str(folder / "video.mp4"), "w") as video:
        stream = video.add_stream("libx264", RATE_HZ, {"preset": "ultrafast", "crf": "20"})
        stream.width, stream.height = SIZE_PX
        for pose in zip(world, joints_m, strict=True):
            figure = PosedAvatar(avatar, avatar.offsets_m, *pose)
            picture = scenes.filmed(rng, studio.draw([figure], camera, backdrop, Light()))
            video.mux(stream.encode(av.VideoFrame.from_ndarray(picture, "rgb24")))
        video.mux(stream.encode())
    seen_m = camera.to_camera(joints_m)
    points_px = camera.lens.project(seen_m[:, np.c_[_HANDS, FINGER_BONES]])
    level = quaternion.from_rotvec(np.array([0, -np.arctan2(place_m[0], place_m[2]), 0]))
    np.savez(
        folder / "truth.npz",
        joints_m=quaternion.rotate(level, joints_m),
        world_rotations=quaternion.multiply(level, world),
        seen_m=seen_m,
        in_view=((points_px > 0) & (points_px < SIZE_PX)).all((2, 3)),
    )


def takes(data: Path, folder: Path, avatars: Sequence[Path], seed: int) -> Iterator[Path]:
    studio, backdrops = Studio(), scenes.read_backdrops(data / "people_train")
    for number, (glb, view) in enumerate((glb, view) for glb in avatars for view in CAMERAS):
        own, rng = folder / f"{glb.stem}-{view}", np.random.default_rng([seed, number])
        if not (own / "truth.npz").exists():
            render(studio, own, glb, view, backdrops[rng.integers(len(backdrops))], rng)
        yield own


def scored(people: Sequence[Person], take: Path) -> dict[str, float]:
    """A hand is in view while its wrist and all its finger joints are inside the picture."""
    truth = np.load(take / "truth.npz")
    joints_m, world = aligned(people)
    turns_deg, in_view = errors_deg(world, truth["world_rotations"]), truth["in_view"]
    misses_m = joints_m - truth["joints_m"]
    wrists_cm = 100 * np.linalg.norm(misses_m[:, _HANDS] - misses_m[:, [_NECK]], axis=-1)
    leans_m = misses_m[:, _NECK] - misses_m[:, 0]
    tracked = np.array([person.bone_confidences[FINGER_BONES[:, 0]] for person in people]) > 0.5
    return {
        "wrists_in_view_cm": wrists_cm[in_view].mean(),
        "all_wrists_cm": wrists_cm.mean(),
        "palms_in_view_deg": turns_deg[:, _HANDS][in_view].mean(),
        "tracked_pct": 100 * tracked[in_view].mean(),
        "lean_cm": 100 * np.linalg.norm(leans_m - leans_m.mean(0), axis=1).mean(),
        "hips_travel_cm": 100 * travel_m(np.array([person.hips_m for person in people])),
    }


def travel_m(points_m: Floats) -> float:
    """The diagonal of the box around a path."""
    return float(np.linalg.norm(np.ptp(points_m, axis=0)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--avatars", type=Path, nargs="+")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    usual = [arguments.data / f"avatars/valid_{name}.glb" for name in ("male", "female")]
    models = Models(Config(threads=1))
    results: dict[str, list[dict[str, float]]] = {"file": [], "live": []}
    for take in takes(arguments.data, arguments.folder, arguments.avatars or usual, arguments.seed):
        frames = open_footage(take / "video.mp4").frames()
        moments = list(observed(models, Options(), frames, []))
        for mode, people in solved(models, Options(), moments).items():
            results[mode].append(scored(people, take))
            _print(take.name, mode, results[mode][-1:])
    for mode, rows in results.items():
        _print("mean", mode, rows)


def _print(take: str, mode: str, rows: Sequence[dict[str, float]]) -> None:
    means = {key: round(float(np.mean([row[key] for row in rows])), 1) for key in rows[0]}
    print(json.dumps({"take": take, "mode": mode, **means}), flush=True)


if __name__ == "__main__":
    main()
