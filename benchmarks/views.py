"""Score captures from several cameras, with no calibration or offsets given.

    python -m benchmarks.views ../shared/data --live --offsets --pose2sim PYTHON
    python -m benchmarks.views runs/rigs --each-count

A take is a folder with cameras.json and a video for each camera. With joints.csv its motion is
scored too, and joints2.csv and joints3.csv are further people. docs/figures.md defines the figures.
"""

import json
import math
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from heapq import merge
from itertools import islice
from pathlib import Path
from statistics import fmean, median

import numpy as np
import typer

from benchmarks.pose2sim_peer import pose2sim_joints
from bonecast.config import Config, Options
from bonecast.evaluation.scoring import LIVE_SETTLE_S, score_joints
from bonecast.evaluation.takes import ReferenceTake
from bonecast.geometry import quaternion
from bonecast.media.footage import open_footage
from bonecast.media.trimming import frames_from
from bonecast.multiview.calibration import calibrate
from bonecast.multiview.frames import StoredFrames
from bonecast.multiview.live import RigPipeline
from bonecast.multiview.offline import File, merged, observe_file, place_views
from bonecast.multiview.rig import RigCamera
from bonecast.multiview.setup import Setup
from bonecast.multiview.tracks import lift_tracks
from bonecast.passes import posed_with_look_ahead
from bonecast.pipeline import Models
from bonecast.records import Frame, Observations, Person
from bonecast.vision.assignment import assign

Figures = dict[str, float]
MOTION = ("pa_mpjpe_mm", "world_mpjpe_mm", "knee_deg", "coverage")
# A stream plays its take over and over for this long, and then once more to be scored.
WARM_UP_S = 10.0
# Each other view is resampled to this rate, with this much cut from its start and the first's end.
RESAMPLINGS = ((30.0, 0.1), (24.0, 0.2), (25.0, 0.3))
DRIFT = 3e-4
TWO_AT_720P = [[720, 1280]] * 2


class Scene:
    def __init__(self, folder: Path, models: Models) -> None:
        self.models, self.cameras = models, json.loads((folder / "cameras.json").read_bytes())
        self.videos = [next(folder.glob(f"{stem}.m*")) for stem in self.cameras]
        self.truths = sorted(folder.glob("joints*.csv"))
        self.offsets_s = [camera["time_offset_s"] for camera in self.cameras.values()]
        self.options = Options(people=max(len(self.truths), 1))
        self.footages = [open_footage(video) for video in self.videos]
        self.files = [File(each.frames, partial(frames_from, each)) for each in self.footages]
        self.views, self.observing_s = [], []
        for file in self.files:
            started_s = time.process_time()
            self.views.append(observe_file(models, self.options, file))
            self.observing_s.append(time.process_time() - started_s)

    def score(
        self, view: int, frames: Iterable[tuple[float, Sequence[Person]]], settle_s: float = 0.0
    ) -> Figures:
        """The mean over the true people, each scored against the id that is most like them."""
        tracks = defaultdict(dict)
        for time_s, people in frames:
            for person in people:
                tracks[person.id][time_s] = person.joints_m
        longest = sorted(tracks.values(), key=len)[-len(self.truths) :]
        scores = [
            [self.score_joints(view, truth, [*own], [*own.values()], settle_s) for own in longest]
            for truth in self.truths
        ]
        chosen = assign(
            np.array([[s["world_mpjpe_mm"] for s in row] for row in scores]).reshape(
                len(scores), len(longest)
            )
        )
        return mean(
            row[n] if n >= 0 else {"coverage": 0.0} for row, n in zip(scores, chosen, strict=True)
        )

    def score_joints(
        self,
        view: int,
        truth: Path,
        times_s: Sequence[float],
        joints_m: Sequence,
        settle_s: float = 0.0,
    ) -> Figures:
        take = ReferenceTake(truth.parent.name, self.videos[view], truth, self.offsets_s[view])
        rate_hz = self.footages[view].frame_rate_hz
        figures = score_joints(take, np.array(times_s), np.array(joints_m), rate_hz, settle_s)
        return {name: figures[name] for name in MOTION}

    def solved(self, view: int, frames: Iterable[Observations]) -> tuple[Figures, float]:
        """The motion's figures, and the processor seconds that solving took."""
        started_s = time.process_time()
        people = list(posed_with_look_ahead(self.models, self.options, frames))
        spent_s = time.process_time() - started_s
        return self.score(view, zip(self.views[view].times_s, people, strict=True)), spent_s

    def rig_errors(self, cameras: Sequence[RigCamera | None]) -> Figures:
        """Cameras that were themselves fitted to keypoints are no test of a calibration."""
        true = [*self.cameras.values()]
        placed = [(n, camera) for n, camera in enumerate(cameras) if camera]
        turns = [
            quaternion.from_matrix(
                camera.first_from_camera @ true[n]["R"] @ np.transpose(true[0]["R"])
            )
            for n, camera in placed[1:]
            if "median_residual_px" not in true[n]
        ]
        figures = {"joined": (len(placed) - 1) / (len(cameras) - 1)}
        if turns:
            angles_rad = quaternion.angle_between(quaternion.IDENTITY, np.array(turns))
            figures["rotation_deg"] = math.degrees(angles_rad.mean())
            figures["worst_deg"] = math.degrees(angles_rad.max())
        if len(placed) > 1:
            errors_pct = [100 * abs(c.lens.focal_px / true[n]["K"][0][0] - 1) for n, c in placed]
            figures |= {"focal_pct": fmean(errors_pct), "worst_pct": max(errors_pct)}
        return figures

    def setup(self, count: int) -> Setup:
        return Setup([video.name for video in self.videos[:count]], self.options)

    def streamed(self) -> Figures:
        """The files' keypoints come as a stream's would, lap after lap. The last lap is scored."""
        lap_s = max(view.times_s[-1] for view in self.views) + 1 / self.footages[0].frame_rate_hz
        laps, count = math.ceil(WARM_UP_S / lap_s), len(self.views)
        everything = sorted(
            (
                (seen.time_s + lap * lap_s, -camera, seen)
                for lap in range(laps + 1)
                for camera, view in enumerate(self.views)
                for seen in view
            ),
            key=lambda each: each[:2],
        )
        posed = []
        with RigPipeline(self.models, self.options, count, lossless=True) as pipeline:
            for time_s, camera, seen in everything:
                poses = pipeline.pose(-camera, replace(seen, time_s=time_s), time_s)
                if not camera:
                    posed.append((time_s - laps * lap_s, poses.people))
        # Each pose is scored at its frame's time, so waiting for a late camera counts as error.
        return self.score(0, (each for each in posed if each[0] >= 0), LIVE_SETTLE_S)

    def live_speed(self) -> Figures:
        """Processor time for a frame of every camera, at 30 a second, with calibration."""

        def frames(camera: int) -> Iterator[Frame]:
            footage = self.footages[camera]
            kept = islice(footage.frames(), 0, None, round(footage.frame_rate_hz / 30))
            return (replace(frame, camera=camera) for frame in kept)

        count, spent_s, joined_s = len(self.videos), [0.0], []
        with RigPipeline(self.models, self.options, count, lossless=True) as pipeline:
            for frame in merge(*map(frames, range(count)), key=lambda f: (f.time_s, -f.camera)):
                started_s = time.process_time()
                views = pipeline.step(frame).views
                spent_s[-1] += time.process_time() - started_s
                if not frame.camera:
                    spent_s.append(0.0)
                    joined_s += [frame.time_s] * all(view.is_joined for view in views)
        return {
            "mean_ms": 1e3 * fmean(spent_s),
            "median_ms": 1e3 * median(spent_s),
            "joined_s": min(joined_s, default=math.nan),
        }

    def offset_errors(self) -> Figures:
        """In frames of the slower view, at the middle of what two trimmed views share."""
        errors, setup = [], self.setup(len(self.views))
        for view in range(1, len(self.views)):
            for rate_hz, share in RESAMPLINGS:
                first, own = self.views[0], self.views[view]
                cut_s, end_s = share * own.times_s[-1], (1 - share / 2) * first.times_s[-1]
                wanted_s = np.arange(cut_s, own.times_s[-1], 1 / rate_hz)
                rows = np.unique(np.searchsorted(own.times_s, wanted_s))
                start_s = own.times_s[rows[0]]
                pair = (
                    [frame for frame in first if frame.time_s <= end_s],
                    [
                        replace(own[n], time_s=(own.times_s[n] - start_s) * (1 + DRIFT))
                        for n in rows
                    ],
                )
                starts = [setup.start(0, first, first.clues), setup.start(view, own, own.clues)]
                tracks = [
                    lift_tracks(self.models.lifter, frames, lens, stored.clues)
                    for frames, (lens, _), stored in zip(pair, starts, (first, own), strict=True)
                ]
                camera = calibrate(tracks, [clues for _, clues in starts], 1.0).cameras[1]
                middle_s = (cut_s + end_s) / 2
                true_s = (middle_s + self.offsets_s[0] - self.offsets_s[view] - start_s) * (
                    1 + DRIFT
                )
                slower_hz = min(rate_hz, self.footages[0].frame_rate_hz)
                errors.append(
                    abs(camera.own_time_s(middle_s) - true_s) * slower_hz if camera else math.nan
                )
        found = [error for error in errors if not math.isnan(error)] or [math.nan]
        within = fmean(error <= 0.5 for error in errors)
        return {"within_half": within, "mean_frames": fmean(found), "worst_frames": max(found)}


def mean(rows: Iterable[Figures]) -> Figures:
    values = defaultdict(list)
    for row in rows:
        for name, value in row.items():
            values[name] += [value] * (not math.isnan(value))
    return {name: fmean(own) for name, own in values.items() if own}


def measure(scene: Scene, each_count: bool) -> Iterator[tuple[str, Figures]]:
    alone = [scene.solved(n, view) for n, view in enumerate(scene.views)]
    yield "one view", mean(figures for figures, _ in alone)
    for count in range(2 if each_count else len(scene.views), len(scene.views) + 1):
        views: list[StoredFrames] = scene.views[:count]
        started_s = time.process_time()
        placement = place_views(scene.models, scene.setup(count), scene.files[:count], views)
        placing_s = time.process_time() - started_s
        figures, solving_s = scene.solved(0, merged(views, placement, scene.options.people))
        observing_s = sum(scene.observing_s[:count])
        cost = (observing_s + placing_s + solving_s) / (
            observing_s + sum(s for _, s in alone[:count])
        )
        yield (
            f"{count} views" if each_count else "all views",
            figures | scene.rig_errors(placement.cameras) | {"cost": cost},
        )


def show(name: str, way: str, figures: Figures) -> None:
    print(
        f"{name:20}{way:11}",
        *(f"{key} {value:.3g}" for key, value in figures.items()),
        sep="  ",
        flush=True,
    )


def main(
    folder: Path,
    each_count: bool = False,
    live: bool = False,
    offsets: bool = False,
    pose2sim: Path | None = None,
) -> None:
    """`--pose2sim` is a Python that has Pose2Sim. The first take is run twice, to warm up."""
    models, results = Models(Config(threads=1)), defaultdict(list)
    paths = [
        path
        for path in sorted(folder.rglob("cameras.json"))
        if len(json.loads(path.read_bytes())) > 1
    ]
    shortest = min(paths, key=lambda path: sum(f.stat().st_size for f in path.parent.iterdir()))
    list(measure(Scene(shortest.parent, models), False))
    for path in paths:
        scene = Scene(path.parent, models)
        rows = dict(measure(scene, each_count))
        if offsets:
            rows["offsets"] = scene.offset_errors()
        if live and scene.truths:
            rows["live"] = scene.streamed()
        if (
            live
            and scene.truths
            and [sorted(camera["size"]) for camera in scene.cameras.values()] == TWO_AT_720P
        ):
            rows["live speed"] = scene.live_speed()
        if pose2sim and scene.truths:
            triangulated = pose2sim_joints(pose2sim, [*scene.cameras.values()], scene.views)
            rows["Pose2Sim"] = scene.score_joints(0, scene.truths[0], *triangulated)
        for way, figures in rows.items():
            results[way].append(figures)
            show(path.parent.name, way, figures)
    for way, each in results.items():
        show("mean", way, mean(each))


if __name__ == "__main__":
    typer.run(main)
