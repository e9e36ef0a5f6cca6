"""Measure the field of view, travel and world error that captures find, and what the camera costs.

    python -m benchmarks.cameras runs/cameras/lenses runs/cameras/moving
    python -m benchmarks.cameras ../shared/data/takes ../shared/data/field/takes
    python -m benchmarks.cameras --kinds ../shared/tools/disturb.py pan,zoom TAKE...

Each video is observed once, for the body alone, and then solved as a file and as a stream.
"""

import argparse
import json
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from bonecast import Config, Models, Options, Person
from bonecast.cameras.clues import ClueFinder
from bonecast.cameras.motion import CameraTracker
from bonecast.evaluation.metrics import SCORED_JOINTS, resampled
from bonecast.evaluation.scoring import score_captures
from bonecast.evaluation.takes import ReferenceTake, find_takes
from bonecast.geometry.arrays import Floats
from bonecast.geometry.camera import Lens
from bonecast.media.footage import open_footage
from bonecast.motion.lifting.lifter import Lifter
from bonecast.motion.live import LiveScene
from bonecast.motion.offline import solve_take
from bonecast.passes import observed
from bonecast.records import Observations
from bonecast.skeleton.humanoid import JOINTS

OPTIONS, MOST_FRAMES = Options(parts=("body",)), 600
LEG = ("left_hip", "left_knee", "left_ankle", "right_hip")
# Travel is scored only where there is this much.
LEAST_TRAVEL_M = 1.0
Figures = dict[str, float]


class TrackerClock:
    """Adds up the CPU time in every `CameraTracker`, which one thread does all the work of."""

    def __init__(self) -> None:
        self.spent_s, self._inner_s = defaultdict[str, float](float), 0.0
        for kind, name in (CameraTracker, "begin"), (CameraTracker, "finish"), (ClueFinder, "step"):
            setattr(kind, name, self._timed(getattr(kind, name)))

    def _timed(self, method: Callable[..., Any]) -> Callable[..., Any]:
        def timed(owner: CameraTracker | ClueFinder, *arguments: Any) -> Any:
            started_s, self._inner_s = time.thread_time(), 0.0
            result = method(owner, *arguments)
            self._inner_s = time.thread_time() - started_s - self._inner_s
            if isinstance(owner, ClueFinder):
                self.spent_s["lines"] += self._inner_s
            else:
                self.spent_s["moving" if owner.background else "still"] += self._inner_s
            return result

        return timed


def travel_error_pct(take: ReferenceTake, times_s: list[float], people: list[Person]) -> Figures:
    """Of the hips' straight way over the floor from the first pose to the last, in leg lengths."""

    def measured(legs_m: Floats) -> tuple[float, float]:
        hips_m = legs_m[:, [0, 3]].mean(1)
        leg_m = np.linalg.norm(np.diff(legs_m[:, :3], axis=1), axis=2).sum(1).mean()
        return float(np.hypot(*(hips_m[-1] - hips_m[0])[::2])), float(leg_m)

    true_s, true_m = take.true_motion()
    true_m = resampled(true_s, true_m, at_s := np.add(times_s, take.time_offset_s))
    is_known = (true_s[0] <= at_s) & (at_s <= true_s[-1])
    own_m = np.array([person.joints_m[[*map(JOINTS.index, LEG)]] for person in people])
    way_m, leg_m = measured(own_m[is_known])
    true_way_m, true_leg_m = measured(true_m[is_known][:, [*map(SCORED_JOINTS.index, LEG)]])
    error = way_m / leg_m / (true_way_m / true_leg_m) - 1
    return {"travel_pct": 100 * error} if true_way_m > LEAST_TRAVEL_M else {}


@dataclass(frozen=True)
class Observed:
    frames: list[Observations]
    times_s: list[float]
    rate_hz: float
    tracking_s: dict[str, float]


def observe(models: Models, clock: TrackerClock, video: Path) -> Observed:
    footage, times_s = open_footage(video), list[float]()
    clock.spent_s.clear()
    with closing(footage.frames()) as frames:
        seen = list(observed(models, OPTIONS, islice(frames, MOST_FRAMES), times_s))
    return Observed(seen, times_s, footage.frame_rate_hz, clock.spent_s.copy())


def measure(
    lifter: Lifter, video: Observed, focal_px: float, take: ReferenceTake | None
) -> Figures:
    seen, times_s = video.frames, video.times_s
    moving = fmean(bool(frame.background) for frame in seen)
    state, share = ("moving", moving) if moving > 0.5 else ("still", 1 - moving)
    figures = {
        f"{state}_ms": 1e3 * video.tracking_s[state] / (share * len(seen)),
        "lines_ms": 1e3 * video.tracking_s["lines"] / len(seen),
        "moving_pct": 100 * moving,
    }
    solved = {
        "file": list(solve_take(lifter, OPTIONS, seen)),
        "live": list(map(LiveScene(lifter, OPTIONS).step, seen)),
    }
    scores = score_captures(take, times_s, video.rate_hz, *solved.values()) if take else {}
    for way, frames_people in solved.items():
        posed = {t: people[0] for t, people in zip(times_s, frames_people, strict=True) if people}
        own, view = {}, [*posed.values()][-1].camera
        if focal_px and view:
            true_deg = Lens(view.lens.size_px, focal_px).fov_deg
            own["fov_pct"] = 100 * (view.lens.fov_deg / true_deg - 1)
            if way == "file":
                print(
                    f"{true_deg:.0f}° found as {view.lens.fov_deg:.0f}° ({view.lens_source})",
                    end="; ",
                )
        if take:
            names = "world_mpjpe_mm", "tilt_deg", "foot_slide_cm_s"
            own |= {name: scores[way][name] for name in names if name in scores[way]}
            own |= travel_error_pct(take, [*posed], [*posed.values()])
        figures |= {f"{way} {name}": value for name, value in own.items()}
    return figures


def views(folder: Path) -> Iterator[tuple[Path, float, ReferenceTake | None]]:
    """Each video, its published focal length or 0 if that was only fitted, and its reference."""
    takes = {take.video: take for take in find_takes(folder)}
    for path in sorted(folder.rglob("camera*.json")):
        cameras = json.loads(path.read_bytes())
        for stem, camera in ({"video": cameras} if "K" in cameras else cameras).items():
            video = next(path.parent.glob(f"{stem}.m*"))
            is_fitted = "fitted" in path.name or "median_residual_px" in camera
            yield video, 0.0 if is_fitted else camera["K"][0][0], takes.get(video)


def disturbed(
    folder: Path, tool: str, kinds: str
) -> Iterator[tuple[Path, float, ReferenceTake | None]]:
    take = find_takes(folder)[0]
    with TemporaryDirectory() as scratch:
        for kind in kinds.split(","):
            video = Path(scratch, f"{kind}.mp4")
            subprocess.run([sys.executable, tool, kind, take.video, video], check=True)
            yield video, 0.0, replace(take, video=video)


def shown(figures: Figures) -> str:
    return ", ".join(
        f"{name} {value:.{2 if '_ms' in name else 1}f}" for name, value in figures.items()
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--kinds", nargs=2, metavar=("DISTURB.PY", "KIND,KIND"))
    arguments, clock = parser.parse_args(), TrackerClock()
    models = Models(Config(threads=1, parts=("body",)))
    for folder in arguments.folders:
        sizes = defaultdict(list)
        for view in disturbed(folder, *arguments.kinds) if arguments.kinds else views(folder):
            print(f"{view[0].parent.name}/{view[0].stem}: ", end="")
            figures = measure(models.lifter, observe(models, clock, view[0]), *view[1:])
            print(shown(figures), flush=True)
            for name, value in figures.items():
                sizes[name].append(abs(value))
        print(f"{folder}, mean size: {shown({name: fmean(v) for name, v in sizes.items()})}\n")


if __name__ == "__main__":
    main()
