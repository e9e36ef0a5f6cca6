"""Hips, hands, stillness and drift on real footage of people at a desk.

python -m benchmarks.seated DATA [--hours H]
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import psutil

from benchmarks.desk import travel_m
from benchmarks.hands import RATE_HZ, errors_deg, solved
from bonecast.config import PARTS, Config, Options
from bonecast.geometry import quaternion
from bonecast.geometry.arrays import Floats
from bonecast.geometry.picture import Picture
from bonecast.media.footage import open_footage
from bonecast.motion.hands.finger_joints import FINGER_BONES
from bonecast.motion.live import LiveScene
from bonecast.passes import observed
from bonecast.pipeline import Models
from bonecast.records import Frame, Observations, Person
from bonecast.skeleton.humanoid import BONE, PARENTS, pair
from bonecast.skeleton.kinematics import forward_kinematics

_STILL_S, _SETTLING_S, _NOISE_LEVELS, _SNAP_DEG = 8, 2, 3.0, 45


class Clip(NamedTuple):
    path: str
    hands: tuple[range, range]
    """The frames in which the left and the right hand are plainly in view. Model-labelled."""
    frozen: int
    """The frame that stands for a still performer."""
    crop: tuple[slice, slice] = np.s_[:, :]


_NEVER, _SIGNS = range(0), range(14, 95)
CLIPS = {
    "webcam_signing": Clip("video/webcam_signing.mkv", (_SIGNS, _SIGNS), 40),
    "the same, chest up": Clip(
        "video/webcam_signing.mkv", (_SIGNS, _SIGNS), 84, np.s_[20:260, 107:533]
    ),
    "webcam_face": Clip("video/webcam_face.mp4", (_NEVER, _NEVER), 5),
    "face_and_hand": Clip("video/face_and_hand.mp4", (_NEVER, range(65, 226)), 170),
    "webcam_seated_board": Clip("field/video/webcam_seated_board.mp4", (range(6, 48), _NEVER), 12),
    "caliscope cam0": Clip("field/takes/caliscope_seated/cam0.mp4", (range(56), range(56)), 22),
    "caliscope cam1": Clip("field/takes/caliscope_seated/cam1.mp4", (range(12, 56), range(56)), 22),
}


def frames_of(data: Path, clip: Clip) -> Iterator[Frame]:
    for frame in open_footage(data / clip.path).frames():
        pixels = frame.picture.crop_rgb(np.eye(3), frame.picture.size_px)[clip.crop]
        yield Frame(Picture(np.ascontiguousarray(pixels), "rgb"), frame.time_s)


def frozen(frame: Frame) -> Iterator[Frame]:
    """One picture again and again, with a sensor's noise."""
    cv2.setRNGSeed(0)
    pixels = frame.picture.pixels
    for index in range(_STILL_S * RATE_HZ):
        noise = cv2.randn(np.empty(pixels.shape, np.int8), np.zeros(3), np.full(3, _NOISE_LEVELS))
        noisy = np.asarray(cv2.add(pixels, noise, dtype=cv2.CV_8U), np.uint8)
        yield Frame(Picture(noisy, "rgb"), index / RATE_HZ)


def _posed(people: Sequence[Person]) -> tuple[Floats, Floats]:
    """World rotations and joints."""
    rotations = np.array([person.rotations for person in people])
    world = forward_kinematics(PARENTS, people[0].offsets_m, rotations, np.zeros(3))[0]
    return world, np.array([person.joints_m for person in people])


def moving(
    people: Sequence[Person], clip: Clip, moments: Sequence[Observations]
) -> dict[str, float]:
    """A snap is a turn of a hand by over 45 degrees in a frame, and in a thirtieth of a second.

    A hand is tracked while the output gives its fingers a confidence, which bridges short gaps.
    """
    dt_s = moments[1].time_s - moments[0].time_s
    world, joints_m = _posed(people)
    turns_deg = errors_deg(world[1:], world[:-1])[:, pair("Hand")] / max(dt_s * RATE_HZ, 1)
    figures = {
        "hips_cm": 100 * travel_m(joints_m[:, 0]),
        "feet_rise_cm": 100 * np.ptp(joints_m[:, pair("Foot"), 1]),
        "fastest_palm_deg": turns_deg.max(),
        "snaps": (turns_deg > _SNAP_DEG).sum(),
    }
    for side, name in enumerate(("left", "right")):
        if frames := clip.hands[side]:
            bodies = (body for i in frames for body in moments[i].poses2d.values())
            figures[f"{name}_observed_pct"] = 100 * np.mean([bool(b.hands[side]) for b in bodies])
            seen = [people[i].bone_confidences[FINGER_BONES[side, 0]] > 0.5 for i in frames]
            figures[f"{name}_tracked_pct"] = 100 * np.mean(seen)
    return figures


def wander(people: Sequence[Person]) -> dict[str, float]:
    """The root mean square and the largest distance from the mean, of the worse wrist."""
    world, joints_m = _posed(people[_SETTLING_S * RATE_HZ :])
    heads, wrists_m = world[:, BONE["Head"]], joints_m[:, pair("Hand")]
    head_deg = errors_deg(heads, quaternion.normalize(quaternion.continuous(heads).mean(0)))
    wrists_mm = 1e3 * np.linalg.norm(wrists_m - wrists_m.mean(0), axis=-1)
    return {
        "head_rms_deg": np.sqrt(np.mean(head_deg**2)),
        "head_most_deg": head_deg.max(),
        "wrist_rms_mm": np.sqrt(np.mean(wrists_mm**2, 0)).max(),
        "wrist_most_mm": wrists_mm.max(),
    }


def drift(
    models: Models, moments: Sequence[Observations], hours: float
) -> Iterator[dict[str, float]]:
    """Loop one clip's observations, forward and back, through the motion stages of a stream.

    The networks do not run, and `main` takes every fourth frame, to save time. Each sixth of the
    time, a lap is compared with the first that starts after a minute.
    """
    lap, dt_s = [*moments, *moments[-2:0:-1]], moments[1].time_s - moments[0].time_s
    scene, ticks = LiveScene(models.lifter, Options(parts=PARTS)), count()
    lap_s, first = dt_s * len(lap), None
    laps = round(3600 * hours / lap_s)
    for number in range(laps + 1):
        people = [scene.step(replace(each, time_s=next(ticks) * dt_s))[0] for each in lap]
        if number * lap_s < 60 or (first and (laps - number) % max(laps // 6, 1)):
            continue
        now = *_posed(people), np.array([person.blendshapes for person in people])
        first = first or now
        yield {
            "hours": number * lap_s / 3600,
            "hips_mm": 1e3 * np.linalg.norm(now[1] - first[1], axis=-1)[:, 0].mean(),
            "wrists_mm": 1e3 * np.linalg.norm(now[1] - first[1], axis=-1)[:, pair("Hand")].mean(),
            "head_deg": errors_deg(now[0], first[0])[:, BONE["Head"]].mean(),
            "worst_blendshape": np.abs(now[2] - first[2]).mean(0).max(),
            "memory_mb": psutil.Process().memory_info().rss / 1e6,
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--hours", type=float, help="measure only drift, over this long")
    arguments = parser.parse_args()
    models, options = Models(Config(threads=1)), Options()
    if arguments.hours:
        frames = frames_of(arguments.data, CLIPS["face_and_hand"])
        moments = list(observed(models, Options(parts=PARTS), frames, []))
        for figures in drift(models, moments[::4], arguments.hours):
            _print({}, figures)
        return
    for name, clip in CLIPS.items():
        moments = list(observed(models, options, frames_of(arguments.data, clip), []))
        still = frozen(next(islice(frames_of(arguments.data, clip), clip.frozen, None)))
        stills = solved(models, options, list(observed(models, options, still, [])))
        for mode, people in solved(models, options, moments).items():
            figures = moving(people, clip, moments)
            _print({"clip": name, "mode": mode}, figures | wander(stills[mode]))


def _print(labels: dict[str, str], figures: dict[str, float]) -> None:
    print(json.dumps(labels | {k: round(float(v), 3) for k, v in figures.items()}), flush=True)


if __name__ == "__main__":
    main()
