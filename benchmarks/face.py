"""What is sent of real faces with no calibration.

python -m benchmarks.face DATA
"""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
import typer

from bonecast import BLENDSHAPES, Config, Models, Options, Person
from bonecast.geometry.arrays import Floats
from bonecast.geometry.orientation import face_direction
from bonecast.media.footage import open_footage
from bonecast.motion.face.readings import read_face
from bonecast.motion.live import LiveScene
from bonecast.passes import observed, posed_with_look_ahead
from bonecast.records import Observations
from bonecast.retarget.expressions import VRM0_EXPRESSIONS, expressions

OPTIONS = Options(parts=("body", "face"))
_NAMES = [*BLENDSHAPES, *VRM0_EXPRESSIONS]


def observe(models: Models, video: Path) -> list[Observations]:
    return list(observed(models, OPTIONS, open_footage(video).frames(), []))


class Sent:
    """A clip's blendshapes and VRM presets, by name and span of time."""

    def __init__(self, models: Models, seen: Sequence[Observations], live: bool) -> None:
        casts: Iterable[tuple[Person, ...]] = (
            map(LiveScene(models.lifter, OPTIONS).step, seen)
            if live
            else posed_with_look_ahead(models, OPTIONS, seen)
        )
        found = [(f.time_s, cast[0]) for f, cast in zip(seen, casts, strict=True) if cast]
        self._times_s = np.array([time_s for time_s, _ in found]) - seen[0].time_s
        shapes = np.array([person.blendshapes for _, person in found])
        self._values = np.hstack([shapes, expressions(shapes)])

    def __call__(self, name: str, start_s: float = 0, end_s: float = np.inf) -> Floats:
        within = (start_s <= self._times_s) & (self._times_s <= end_s)
        return np.asarray(self._values[within, _NAMES.index(name)])


def smiling_man(sent: Sent) -> dict[str, float]:
    return {
        "most pucker at rest": sent("mouthPucker", 0, 0.55).max(),
        "peak of the blink on both eyes": sent("Blink", 0.8, 1).max(),
        "change of LookDown in the blink": np.ptp(sent("LookDown", 0.75, 1.1)),
    }


def signer(sent: Sent) -> dict[str, float]:
    blinks = np.maximum(sent("eyeBlinkLeft"), sent("eyeBlinkRight"))
    return {"most Blink": sent("Blink").max(), "most blink of either eye": blinks.max()}


def actress(sent: Sent) -> dict[str, float]:
    laugh = sent("A", 10, 19)
    return {
        "least Blink with the eyes shut": sent("Blink", 0.8, 5.7).min(),
        "median A in the laugh": float(np.median(laugh)),
        "most A in the laugh": laugh.max(),
    }


CLIPS = {"webcam_face.mp4": smiling_man, "webcam_signing.mkv": signer, "face_and_hand.mp4": actress}


def from_behind(seen: Sequence[Observations]) -> dict[str, float]:
    """Among the frames in which the head network, however unsure, says that a head faces away."""
    bodies = [body for frame in seen for body in frame.poses2d.values()]
    away = [body for body in bodies if body.head and face_direction(body.head.rotation)[2] > 0.5]
    return {
        "frames": len(away),
        "faces that the mesh finds": sum(body.blendshapes is not None for body in away),
        "faces that count as seen": sum(read_face(body) is not None for body in away),
    }


def _print(name: str, figures: dict[str, float]) -> None:
    print(name, json.dumps({key: round(float(value), 3) for key, value in figures.items()}))


def main(data: Path) -> None:
    models = Models(Config(parts=OPTIONS.parts or ()))
    for name, figures in CLIPS.items():
        seen = observe(models, data / "video" / name)
        for live in (False, True):
            _print(f"{name}, {'live' if live else 'file'}:", figures(Sent(models, seen, live)))
    _print("from behind:", from_behind(observe(models, data / "video/walk_in_one_by_one.mp4")))


if __name__ == "__main__":
    typer.run(main)
