"""Finger and palm errors on a rendered avatar who makes known hand shapes.

python benchmarks/hands.py DATA [--avatar GLB] [--seed N] [--hands MODEL ...]
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import numpy as np

from bonecast.config import Config, Options
from bonecast.geometry import quaternion
from bonecast.geometry.arrays import Bytes, Floats
from bonecast.geometry.camera import Camera, Lens, looking_along
from bonecast.geometry.picture import Picture
from bonecast.motion.hands.finger_joints import FINGER_BONES, set_fingers
from bonecast.motion.live import LiveScene
from bonecast.passes import posed_with_look_ahead
from bonecast.pipeline import Models, Pipeline
from bonecast.records import Frame, Observations, Person
from bonecast.skeleton.humanoid import BODY_BONES, BONE, BONES, PARENTS, REST_OFFSETS_M, pair
from bonecast.skeleton.kinematics import forward_kinematics, mirror_rotations
from bonecast.training.render import scenes
from bonecast.training.render.avatar import SkinnedAvatar, read_avatar
from bonecast.training.render.studio import Light, PosedAvatar, Studio

RATE_HZ, CHANGE_S, HOLD_S = 30, 0.25, 0.35
BODY_ALONE = "none, so a constant rest pose"
# Degrees at the four hinges of `finger_joints`.
THUMBS = {
    "out": (0, 12, -5, -10),
    "beside": (10, -22, 5, 5),
    "loose": (25, -10, 10, 15),
    "opposed": (55, -8, 20, 25),
    "across": (55, -15, 45, 45),
}
FINGERS = {
    "|": (0, 0, 3, 2),
    "(": (20, 0, 28, 14),
    "c": (35, 0, 50, 28),
    "?": (0, 0, 80, 55),
    "-": (70, 0, 8, 4),
    "o": (80, 0, 95, 55),
}
# The thumb, the other fingers from the index on, and how far they are spread.
SHAPES = {
    "flat": ("beside", "||||", 0),
    "five": ("out", "||||", 1),
    "loose": ("loose", "((((", 0.3),
    "fist": ("across", "oooo", 0),
    "point": ("across", "|ooo", 0),
    "two": ("across", "||oo", 1),
    "three": ("across", "|||o", 1),
    "four": ("across", "||||", 0.7),
    "thumb up": ("out", "oooo", 0),
    "horns": ("across", "|oo|", 0.5),
    "telephone": ("out", "ooo|", 1),
    "ring": ("opposed", "c(||", 0.7),
    "claw": ("loose", "????", 0.5),
    "cup": ("opposed", "cccc", 0),
    "corner": ("out", "|ooo", 0),
    "roof": ("beside", "----", 0),
}
SPREAD_DEG = np.array([14, 0, -10, -22])
# Every bone is also turned about a random axis, so the truth is no pose that the solver can make.
QUIRK_DEG = 3
# Size, place and the height that it looks at.
CAMERAS = {
    "webcam": ((1280, 720), (0, 1.5, 1.25), 1.42),
    "from the side": ((1280, 720), (0.95, 1.75, 1.35), 1.35),
    "whole body": ((720, 1280), (-0.4, 1.2, 2.0), 0.95),
    "small hands": ((540, 960), (-0.4, 1.2, 2.0), 0.95),
}


def performance(rng: np.random.Generator) -> Floats:
    """(frames, bones, 4): each hand makes every shape, in its own order and at random turns."""
    left, right = _left_keys(rng), mirror_rotations(_left_keys(rng))
    keys = quaternion.multiply(left, right)
    at = np.arange(round(len(keys) * (CHANGE_S + HOLD_S) * RATE_HZ)) / RATE_HZ
    key, since_s = np.divmod(at, CHANGE_S + HOLD_S)
    share = (1 - np.cos(np.pi * np.minimum(since_s / CHANGE_S, 1))) / 2
    key = key.astype(int)
    return quaternion.slerp(keys[np.maximum(key - 1, 0)], keys[key], share[:, None])


def _left_keys(rng: np.random.Generator) -> Floats:
    count = len(SHAPES)

    def turn(axis: int, least_deg: float, most_deg: float) -> Floats:
        angles_rad = np.radians(rng.uniform(least_deg, most_deg, count))
        return quaternion.from_rotvec(np.outer(angles_rad, np.eye(3)[axis]))

    angles_deg = np.zeros((count, 2, 5, 4))
    for row, (thumb, fingers, spread) in zip(rng.permutation(count), SHAPES.values(), strict=True):
        angles_deg[row, 0] = [THUMBS[thumb], *(FINGERS[finger] for finger in fingers)]
        angles_deg[row, 0, 1:, 1] = spread * SPREAD_DEG * [finger != "o" for finger in fingers]
    keys = np.tile(quaternion.IDENTITY, (count, len(BONES), 1))
    set_fingers(keys, np.radians(angles_deg))
    quirks = quaternion.from_rotvec(np.radians(rng.normal(0, QUIRK_DEG, (count, 15, 3))))
    keys[:, FINGER_BONES[0]] = quaternion.multiply(keys[:, FINGER_BONES[0]], quirks)
    half_twist = turn(0, -40, 45)
    for bone, turns in {
        "LeftUpperArm": (turn(1, -15, 25), turn(0, -40, -15), turn(2, -80, -65)),
        "LeftLowerArm": (turn(1, -130, -95), half_twist),
        "LeftHand": (half_twist, turn(2, -20, 35), turn(1, -12, 12)),
    }.items():
        for each in turns:
            keys[:, BONE[bone]] = quaternion.multiply(keys[:, BONE[bone]], each)
    return keys


def with_fingers_in_tpose(avatar: SkinnedAvatar) -> SkinnedAvatar:
    """Point each finger as the T-pose does, which `read_avatar` does only for limbs."""
    tpose_from_rest, offsets_m = avatar.tpose_from_rest.copy(), avatar.offsets_m.copy()
    for bones in FINGER_BONES.reshape(-1, 3):
        own, wanted = (each[bones[1:]].sum(0) for each in (offsets_m, REST_OFFSETS_M))
        turn = quaternion.to_matrix(quaternion.between(own, wanted))
        tpose_from_rest[bones, :3] = turn @ tpose_from_rest[bones, :3]
        offsets_m[bones[1:]] = offsets_m[bones[1:]] @ turn.T
    return replace(avatar, tpose_from_rest=tpose_from_rest, offsets_m=offsets_m)


def film(
    avatar: SkinnedAvatar, rotations: Floats, view: str, backdrop: Bytes, rng: np.random.Generator
) -> Iterator[Frame]:
    size_px, place_m, height_m = CAMERAS[view]
    avatar = with_fingers_in_tpose(avatar)
    toward = np.subtract((0, height_m, 0), place_m)
    camera = Camera(Lens.from_fov(size_px), looking_along(toward), np.array(place_m))
    studio, backdrop = Studio(), scenes.random_backdrop(rng, [backdrop], size_px)
    posed = forward_kinematics(PARENTS, avatar.offsets_m, rotations, avatar.offsets_m[0])
    for index, pose in enumerate(zip(*posed, strict=True)):
        drawn = studio.draw(
            [PosedAvatar(avatar, avatar.offsets_m, *pose)], camera, backdrop, Light()
        )
        yield Frame(Picture(scenes.filmed(rng, drawn), "rgb"), index / RATE_HZ)


def errors_deg(rotations: Floats, truth: Floats) -> Floats:
    cosines = np.abs((rotations * truth).sum(-1))
    return np.degrees(2 * np.arccos(np.minimum(cosines, 1)))


def aligned(people: Sequence[Person]) -> tuple[Floats, Floats]:
    """Joints and world rotations, with +Z level toward the capture's own camera.

    That undoes the centring, which turns a performer to face straight ahead.
    """
    rotations = np.array([person.rotations for person in people])
    views = np.array([person.camera.rotation for person in people if person.camera])
    x, _, z = quaternion.rotate(views, np.array([0, 0, -1.0])).T
    turns = quaternion.from_rotvec(np.outer(-np.arctan2(x, z), (0, 1, 0)))
    rotations[:, 0] = quaternion.multiply(turns, rotations[:, 0])
    offsets_m = np.array([person.offsets_m for person in people])
    world, joints_m = forward_kinematics(PARENTS, offsets_m, rotations, np.zeros(3))
    return joints_m, world


def scored(people: Sequence[Person], truth: Floats, view: str) -> dict[str, float]:
    """Every frame and finger bone counts, whether or not the hand was seen."""
    rotations = np.array([person.rotations for person in people])
    fingers = errors_deg(rotations, truth)[:, BODY_BONES:]
    # A capture's +Z points at the camera, and the avatar's does not.
    x, _, z = CAMERAS[view][1]
    room = quaternion.from_rotvec(np.array([0, np.arctan2(x, z), 0]))
    palms = aligned(people)[1][:, pair("Hand")]
    true_palms = forward_kinematics(PARENTS, REST_OFFSETS_M, truth, np.zeros(3))[0][:, pair("Hand")]
    seen = np.array([person.bone_confidences[FINGER_BONES[:, 0]] for person in people]) > 0.5
    return {
        "fingers_deg": fingers.mean(),
        "thumbs_deg": fingers[:, :6].mean(),
        "palms_deg": errors_deg(quaternion.multiply(room, palms), true_palms).mean(),
        "seen_pct": 100 * seen.mean(),
    }


def solved(
    models: Models, options: Options, moments: Sequence[Observations]
) -> dict[str, list[Person]]:
    live = LiveScene(models.lifter, models.settled(options))
    return {
        "file": [people[0] for people in posed_with_look_ahead(models, options, moments)],
        "live": [live.step(moment)[0] for moment in moments],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--avatar", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--hands", nargs="+", default=[Config().hands])
    arguments = parser.parse_args()
    avatar = read_avatar(arguments.avatar or arguments.data / "avatars/valid_male.glb")
    backdrops = scenes.read_backdrops(arguments.data / "people_train")
    loaded = [Models(Config(hands=name, threads=1)) for name in arguments.hands]
    for index, view in enumerate(CAMERAS):
        rng = np.random.default_rng([arguments.seed, index])
        truth = performance(rng)
        frames = film(avatar, truth, view, backdrops[rng.integers(len(backdrops))], rng)
        with ExitStack() as stack:
            pipelines = [stack.enter_context(Pipeline(m, Options(), lossless=True)) for m in loaded]
            observed = list(zip(*([p.observe(f) for p in pipelines] for f in frames), strict=True))
        ways = dict(zip(arguments.hands, observed, strict=True)) | {BODY_ALONE: observed[0]}
        for name, moments in ways.items():
            options = Options(parts=("body",) if name == BODY_ALONE else None)
            for mode, people in solved(loaded[0], options, moments).items():
                figures = {key: round(v, 1) for key, v in scored(people, truth, view).items()}
                print(json.dumps({"view": view, "hands": name, "mode": mode, **figures}))


if __name__ == "__main__":
    main()
