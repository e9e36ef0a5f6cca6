"""Reads a file again where it lost a performer, looking where the other views say."""

from collections.abc import Callable, Generator
from dataclasses import replace
from itertools import count

from bonecast.config import Options
from bonecast.multiview.aiming import Losses
from bonecast.multiview.frames import StoredFrames
from bonecast.pipeline import Models, Pipeline
from bonecast.records import Frame, Observations, Pose2D
from bonecast.tracking.expected import find_expected, is_near
from bonecast.vision.pose_distance import is_among

# Those who are found get ids from here, above any of the first pass.
_FIRST_ID = 1 << 30
# Somebody who is hidden is looked for this often. Seeking is quicker than decoding this much.
_PROBE_S, _SKIP_S = 0.15, 5.0
_SAME_TIME_S = 1e-4


class SecondLook:
    """A pipeline runs only while it holds somebody new, since the lost are mostly hidden."""

    def __init__(
        self, models: Models, options: Options, frames_from: Callable[[float], Generator[Frame]]
    ) -> None:
        self._models, self._options, self._frames_from = models, options, frames_from
        self._frames: Generator[Frame] | None = None
        self._pipeline: Pipeline | None = None
        self._read_s, self._ids, self._own_ids = -_SKIP_S, count(_FIRST_ID), dict[int, int]()

    def mend(self, frames: StoredFrames, losses: Losses, view: int) -> StoredFrames:
        """The same frames, with whoever is found. `view` is their number in `losses`."""
        if not (spans_s := losses.spans_s(view)[::-1]):
            return frames
        mended = StoredFrames()
        for seen in frames:
            while spans_s and spans_s[-1][1] < seen.time_s:
                spans_s.pop()
            is_lost = spans_s and spans_s[-1][0] <= seen.time_s
            expected, known = (
                losses.expected(view, seen.time_s) if is_lost else [],
                [*seen.poses2d.values()],
            )
            missed = [pose2d for pose2d in expected if not is_near(pose2d, known)]
            if not (found := self._find(seen, missed) if missed else {}):
                self._stop()
            mended.append(replace(seen, poses2d=seen.poses2d | found))
        return mended

    def _find(self, seen: Observations, missed: list[Pose2D]) -> dict[int, Pose2D]:
        is_due = self._pipeline or seen.time_s - self._read_s >= _PROBE_S
        if not (is_due and self._models.refiner and (frame := self._frame_at(seen.time_s))):
            return {}
        if not self._pipeline:
            if not find_expected(self._models.refiner, frame.picture, missed, []):
                return {}
            options = self._options.model_copy(update={"people": len(missed), "pick": None})
            self._pipeline = Pipeline(self._models, options, lossless=True, is_file=True)
            self._own_ids = {}
        found = self._pipeline.observe(frame, expected=missed).poses2d
        self._own_ids |= {track: next(self._ids) for track in found if track not in self._own_ids}
        return {
            self._own_ids[t]: p for t, p in found.items() if not is_among(p, seen.poses2d.values())
        }

    def _frame_at(self, time_s: float) -> Frame | None:
        if not self._frames or time_s - self._read_s > _SKIP_S:
            self.close()
            self._frames = self._frames_from(time_s - _SAME_TIME_S)
        self._read_s = time_s
        return next((f for f in self._frames if f.time_s > time_s - _SAME_TIME_S), None)

    def _stop(self) -> None:
        if self._pipeline:
            self._pipeline.close()
        self._pipeline = None

    def close(self) -> None:
        self._stop()
        if self._frames:
            self._frames.close()
