"""Runs a lifter network: on a stream's newest frame, or on a run of a file's frames."""

from contextlib import suppress
from functools import cached_property
from typing import Annotated, Any, ClassVar

import numpy as np
from pydantic import Field

from bonecast.config import Config
from bonecast.errors import BonecastError
from bonecast.geometry.arrays import Floats
from bonecast.jit import compiled
from bonecast.models.graph import expect_shapes, read_graph
from bonecast.models.manifest import Manifest
from bonecast.models.runtime import Network, compile_network
from bonecast.motion.lifting import outputs as out
from bonecast.motion.lifting.decoding import PLAIN_CUES, completed_cues, decode
from bonecast.motion.lifting.features import (
    LONGEST_GAP_S,
    describe,
    describe_gravity,
    feature_count,
    find_moments,
    undo_travel,
)
from bonecast.motion.lifting.memory import recall
from bonecast.motion.records import LIFTED, Table, new_table
from bonecast.skeleton.keypoints import KEYPOINTS
from bonecast.vision.tasks import TaskGroup, thread_pools

# A frame alone waits for the weights to be read. In a batch it costs under half as much.
_BATCH, _LEAST_FOR_A_BATCH = 64, 16
# Batches need OpenVINO, which takes as long to load as they save on this many frames.
_WORTH_BATCHES = 1500
# After this many half-lives, a frame has no effect that matters.
_FORGOTTEN = 8


class LifterManifest(Manifest):
    ROLE: ClassVar[str] = "lifter"

    moments_s: tuple[float, ...]
    """The times, from the present, whose keypoints it reads. The first is 0."""
    half_lives_s: tuple[Annotated[float, Field(gt=0)], ...] | None = None
    """Those of its memory. A lifter whose manifest lacks this key gives only `PLAIN_CUES`."""
    reads_gravity: bool = False
    """Whether it is also shown which way is up, where the background or a calibration tells."""
    batches: bool = False
    """Whether its graph may be reshaped to take many frames in one call."""


class Lifter:
    """Any number of performers and threads may share one."""

    def __init__(self, model: str, config: Config) -> None:
        self.manifest, self._config = LifterManifest.load(model), config
        self.pools = thread_pools(config.threads)
        """For a whole take's lifting and solving. A stream does not use them."""
        self._moments_s = np.array(self.manifest.moments_s)
        self._half_lives_s = np.array(self.manifest.half_lives_s or (), float)
        self.window_s = LONGEST_GAP_S + np.abs(self._moments_s).max()
        """How far from a frame it reads keypoints."""
        self.memory_s = self.window_s + _FORGOTTEN * self._half_lives_s.max(initial=0)
        """How far from a frame anything can change its answer."""
        self._outputs = ["vectors", "cues", *["code"] * bool(len(self._half_lives_s))]
        graph = read_graph(self.manifest, self._outputs)
        self._features = feature_count(len(self._moments_s), self.manifest.reads_gravity)
        self._code = graph.output_shapes[2][-1] if len(self._half_lives_s) else 0
        self._inputs = self._features + 2 * self._code
        cues = PLAIN_CUES if self.manifest.half_lives_s is None else out.CUES
        self._shapes = [(out.VECTORS, 3), (cues,), (self._code,)][: len(self._outputs)]
        expected = [[1, self._inputs], *([1, *shape] for shape in self._shapes)]
        if (shapes := [*map(list, graph.input_shapes + graph.output_shapes)]) != expected:
            raise BonecastError(
                f"{self.manifest.path}: expected the shapes {expected}, not {shapes}."
            )
        self._network = compile_network(graph, config)

    def new_history(self) -> "History":
        return History(self.window_s, self._code)

    def lift_newest(self, observed: Table, history: "History") -> Table:
        """The `LIFTED` row for a stream's next `OBSERVED` row."""
        times_s, keypoints = history.extended(observed["time_s"][0], observed["keypoints"][0])
        inputs, turns = self._described(times_s, keypoints, observed)
        if self._code:
            past = inputs[:, self._features : self._features + self._code]
            recall(observed["dt_s"], history.code, self._half_lives_s, history.mean, past)
        vectors, cues, *code = self._network(inputs)
        if code:
            history.code[:] = code[0]
        return self._decoded(vectors, cues, turns, keypoints[-1:])

    def lift(self, observed: Table) -> Table:
        """`LIFTED` rows for a run of frames, each in the light of all the others."""
        times_s, keypoints = observed["time_s"].copy(), observed["keypoints"].copy()
        inputs, turns = self._described(times_s, keypoints, observed)
        if self._code:
            # A frame's code does not depend on the memory, so a first run finds them all.
            codes, gaps_s = self._run(inputs)[2], observed["dt_s"][1:]
            past, future = np.split(inputs[:, self._features :], 2, 1)
            for way, means in ((1, past), (-1, future)):
                mean, earlier = np.zeros(self._code, np.float32), codes[::way][:-1].copy()
                recall(gaps_s[::way], earlier, self._half_lives_s, mean, means[::way][1:])
        vectors, cues = self._run(inputs)[:2]
        return self._decoded(vectors, cues, turns, keypoints)

    def _described(
        self, times_s: Floats, keypoints: Floats, observed: Table
    ) -> tuple[Floats, Floats]:
        """The inputs and the turns for the last frames, one for each row of `observed`."""
        count, gravity_end = len(observed), self._features * self.manifest.reads_gravity
        inputs, turns = np.empty((count, self._inputs), np.float32), np.empty((count, 4))
        _describe(times_s, keypoints, observed, self._moments_s, gravity_end, inputs, turns)
        return inputs, turns

    def _decoded(self, vectors: Floats, cues: Floats, turns: Floats, keypoints: Floats) -> Table:
        if self.manifest.half_lives_s is None:
            cues = completed_cues(vectors, cues, keypoints)
        lifted = new_table(len(turns), LIFTED)
        decode(vectors, cues, turns, lifted)
        return lifted

    def prepare(self, frames: int) -> None:
        """Loads now what a run of this many frames will need."""
        if self._uses_batches(frames):
            _ = self._batch_network

    def _uses_batches(self, frames: int) -> bool:
        least = _LEAST_FOR_A_BATCH if self._config.runtime == "torch" else _WORTH_BATCHES
        return self.manifest.batches and frames >= least

    def _run(self, inputs: Floats) -> list[Floats]:
        count = len(inputs)
        results = [np.empty((count, *shape), np.float32) for shape in self._shapes]
        batch_network = self._batch_network if self._uses_batches(count) else None

        def run_piece(first: int) -> None:
            if batch_network and count - first >= _LEAST_FOR_A_BATCH:
                rows = np.minimum(np.arange(first, first + _BATCH), count - 1)
                for result, values in zip(results, batch_network(inputs[rows]), strict=True):
                    result[rows] = values
                return
            for row in range(first, min(first + _BATCH, count)):
                outputs = self._network(inputs[row : row + 1])
                for result, values in zip(results, outputs, strict=True):
                    result[row] = values

        TaskGroup(self.pools).each(run_piece, range(0, count, _BATCH))
        return results

    @cached_property
    def _batch_network(self) -> Network:
        graph = read_graph(self.manifest, self._outputs).edited(_reshape, [_BATCH, self._inputs])
        shapes = [(_BATCH, self._inputs), *((_BATCH, *shape) for shape in self._shapes)]
        expect_shapes(self.manifest, graph, shapes)
        return compile_network(graph, self._config)


def _reshape(model: Any, shape: list[int]) -> None:
    with suppress(RuntimeError):  # The shapes are checked afterwards.
        model.reshape(shape)


class History:
    """What a lifter remembers of one performer in a stream."""

    def __init__(self, window_s: float, code: int) -> None:
        self._window_s, self._count = window_s, 0
        self._times_s, self._keypoints = np.empty(0), np.empty((0, len(KEYPOINTS), 4))
        self.code, self.mean = np.zeros((1, code), np.float32), np.zeros(code, np.float32)
        """The last frame's code, and the running mean of those before it."""

    def refocus(self, factor: float) -> None:
        """The lens has become that many times as long."""
        self._keypoints[: self._count, :, :2] /= factor

    def extended(self, time_s: float, keypoints: Floats) -> tuple[Floats, Floats]:
        """The times and the keypoints, with this frame's last."""
        if self._count == len(self._times_s):
            kept = self._times_s >= time_s - self._window_s
            self._count = int(kept.sum())
            room = 2 * self._count + 1
            self._times_s = np.resize(self._times_s[kept], room)
            self._keypoints = np.resize(self._keypoints[kept], (room, len(KEYPOINTS), 4))
        self._times_s[self._count], self._keypoints[self._count] = time_s, keypoints
        self._count += 1
        return self._times_s[: self._count], self._keypoints[: self._count]


@compiled
def _describe(
    times_s: Floats,
    keypoints: Floats,
    observed: Table,
    moments_s: Floats,
    gravity_end: int,
    inputs: Floats,
    turns: Floats,
) -> None:
    moments = np.empty((len(inputs), len(moments_s)))
    find_moments(times_s, len(times_s) - len(inputs), moments_s, moments)
    describe(keypoints, moments, inputs, turns)
    if gravity_end:
        describe_gravity(observed["known_up"], turns, inputs, gravity_end)
    undo_travel(observed["camera_speed"], moments_s, turns, inputs)
