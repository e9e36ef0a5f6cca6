"""Captures a take as a file and as a stream, runs the peer on it, and scores all three."""

import runpy
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from bonecast.config import Options
from bonecast.errors import BonecastError
from bonecast.evaluation.figures import jump_errors_pct, lag_ms
from bonecast.evaluation.takes import ReferenceTake
from bonecast.geometry.arrays import Floats
from bonecast.media.footage import Footage, open_footage
from bonecast.pipeline import Models, Pipeline, capture_with_look_ahead
from bonecast.records import Person
from bonecast.skeleton.humanoid import JOINTS
from bonecast.skeleton.markers import ANKLE, TOE, flesh_heights_m

Figures = dict[str, float]
# A stream has no past at first, so its start is not scored.
LIVE_SETTLE_S = 0.5


class Scorer:
    def __init__(self, tools: Path, models: Models, peer_python: Path | None = None) -> None:
        """`tools` is the folder with score_motion.py and mediapipe_peer.py."""
        if not (script := tools / "score_motion.py").is_file():
            raise BonecastError(f"{tools} does not hold {script.name}.")
        self._script = runpy.run_path(str(script))
        self._scored = [JOINTS.index(joint) for joint in self._script["JOINTS"]]
        self._tools, self._models, self._peer_python = tools, models, peer_python

    def score(self, take: ReferenceTake) -> dict[str, Figures]:
        footage = open_footage(take.video)
        results = self._score_ours(take, footage)
        if self._peer_python:
            results["mediapipe"] = self._score_peer(take, footage.frame_rate_hz)
        return results

    def _score_ours(self, take: ReferenceTake, footage: Footage) -> dict[str, Figures]:
        rate_hz = footage.frame_rate_hz
        captured = list(capture_with_look_ahead(self._models, Options(), footage.frames()))
        with Pipeline(self._models, Options(), lossless=True) as pipeline:
            streamed = [pipeline.step(frame).people for frame in footage.frames()]
        times_s = np.array([poses.time_s for poses in captured]) + take.time_offset_s
        file, live = (_lasting(cast, take) for cast in ([p.people for p in captured], streamed))
        results = {
            way: self._figures(
                take, times_s[list(seen)], np.array([*seen.values()]), settle_s, rate_hz
            )
            for way, seen, settle_s in (("file", file, 0.0), ("live", live, LIVE_SETTLE_S))
        }
        if len(both := sorted(file.keys() & live.keys())) > 1:
            tracks_m = (
                np.array([seen[row][self._scored] for row in both]) for seen in (file, live)
            )
            results["live"]["lag_ms"] = lag_ms(times_s[both], *tracks_m)
        return results

    def _figures(
        self,
        take: ReferenceTake,
        times_s: Floats,
        joints_m: Floats,
        settle_s: float,
        rate_hz: float,
    ) -> Figures:
        true_times_s, true_m = self._script["read"](take.joints)
        scored_m = joints_m[:, self._scored]
        figures: Figures = self._script["score"](
            times_s, scored_m, true_times_s, true_m, settle_s, rate_hz
        )
        soles_m = flesh_heights_m(joints_m)[:, ANKLE : TOE + 2]
        figures["under_floor_cm"] = 100 * max(0.0, -float(soles_m.min()))
        true_lowest_m = np.interp(times_s, true_times_s, true_m[..., 1].min(1))
        if jumps := jump_errors_pct(times_s, scored_m[..., 1].min(1), true_lowest_m):
            figures["jump_error_pct"] = float(np.mean(jumps))
        return figures

    def _score_peer(self, take: ReferenceTake, rate_hz: float) -> Figures:
        with TemporaryDirectory() as scratch:
            out = Path(scratch, "peer.csv")
            command = [
                str(self._peer_python),
                "-B",
                self._tools / "mediapipe_peer.py",
                take.video,
                out,
            ]
            peer = subprocess.run(
                list(map(str, command)), capture_output=True, text=True, check=False
            )
            if peer.returncode:
                raise BonecastError(f"The peer failed: {peer.stderr.strip().splitlines()[-1]}")
            times_s, joints_m = self._script["read"](out)
        reference = self._script["read"](take.joints)
        return dict(
            self._script["score"](times_s + take.time_offset_s, joints_m, *reference, 0.0, rate_hz)
        )


def _lasting(cast: list[tuple[Person, ...]], take: ReferenceTake) -> dict[int, Floats]:
    """By frame, the joints of the id that lasts longest. The scorer's own reader counts only it."""
    ids = np.array([people[0].id if people else 0 for people in cast])
    if np.count_nonzero(ids) < 2:
        raise BonecastError(f"Nobody was found in {take.video}.")
    rows = np.flatnonzero(ids == np.bincount(ids[ids > 0]).argmax())
    return {row: cast[row][0].joints_m for row in rows.tolist()}
