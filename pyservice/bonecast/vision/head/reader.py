"""Reads which way one head is turned: carefully in a still, and cheaply from frame to frame."""

import math

import numpy as np

from bonecast.config import Config
from bonecast.geometry import quaternion, scalar
from bonecast.geometry.picture import Picture
from bonecast.geometry.scalar import NO_TURN, Quat
from bonecast.jit import compiled
from bonecast.records import Head
from bonecast.vision.head.framing import Framing, face_box_px, is_same_head, resized_framing
from bonecast.vision.head.mesh import MeshFit
from bonecast.vision.head.network import NO_MESH, HeadNetwork, HeadReading
from bonecast.vision.resize import Resize
from bonecast.vision.tasks import Deferred, TaskGroup

# Below this side, a crop holds too few pixels to say more than the body does.
LEAST_CROP_PX = 28
_KEEP_CONFIDENCE = 0.3
# A head is found from a rough hint in this many readings, each on the crop that the last one gave.
_ACQUIRING_READINGS = 2
# A head may stay hidden, as by a headset. To save time, a first reading with a confidence below
# this is followed by a second only once in this interval.
_THOROUGH_INTERVAL_S, _EMPTY = 0.24, 0.1
# The body's keypoints collapse for a frame now and then, and the head is then needed to correct
# them. So a followed head may be away from its body for this long.
_MOST_ASTRAY_S = 0.11
# A reading with a lower confidence, or off centre by this share of its crop's side, is repeated.
SURE, _LAG = 0.8, 0.1
# A still is read at these sizes, each also mirrored.
_STILL_ZOOMS = (0.94, 1.06)
# The network's bias changes slowly, so the costly mesh need not run in every frame. Its correction
# is eased in and out, which leaves no jump where it takes over.
_MESH_INTERVAL_S, _CORRECTION_HALF_LIFE_S = 0.49, 0.3
# The bias depends on the head's turn. While that stays within this, the mesh waits this long.
_SAME_TURN_RAD, _SAME_TURN_INTERVAL_S = math.radians(5), 1.99
# A crop that jitters makes the head jitter, so the crop follows only a little of any change that is
# much smaller than this share of its side.
_STILL_SHARE = 0.08


class HeadReader:
    """Any thread may use it."""

    def __init__(self, config: Config) -> None:
        self.network = HeadNetwork(config.head, config)
        self.keyframe_interval_s = config.keyframe_interval_s
        manifest = self.network.manifest
        self.mesh = (
            None if manifest.mesh == NO_MESH else MeshFit(manifest.beside(manifest.mesh), config)
        )

    def warm(self) -> None:
        blank = Picture(np.zeros((64, 64, 3), np.uint8))
        reading = self.network.read(blank, (32.0, 32.0, 64.0, 0.0))
        _corrected(reading.rotation, NO_TURN, NO_TURN, NO_TURN, 1.0)
        if self.mesh:
            self.mesh.points(self.mesh.cut(blank, reading))

    def acquire(self, picture: Picture, hint: Framing, quick: bool = False) -> HeadReading | None:
        """The head that `hint` roughly frames, if any. With `quick`, one empty reading ends it."""
        for _ in range(_ACQUIRING_READINGS):
            if hint[2] < LEAST_CROP_PX / 2:
                return None
            reading = self.network.read(picture, hint)
            hint = reading.framing
            if quick and reading.confidence < _EMPTY:
                break
        return reading if reading.confidence >= _KEEP_CONFIDENCE else None

    def read_still(self, picture: Picture, first: HeadReading) -> Head:
        x, y, side_px, turn_rad = first.framing
        readings = [
            self.network.read(picture, (x, y, side_px * zoom, turn_rad), mirrored)
            for zoom in _STILL_ZOOMS
            for mirrored in (False, True)
        ]
        rotations = np.array([reading.rotation for reading in readings])
        weights = np.array([reading.confidence + 1e-6 for reading in readings])
        mean = quaternion.normalize(
            (weights * np.copysign(1, rotations @ first.rotation)) @ rotations
        )
        reading = HeadReading(
            tuple(mean.tolist()), readings[0].framing, float(weights.mean().clip(max=1))
        )
        fit = self.mesh.prepare(picture, reading) if self.mesh else None
        return _head(reading, scalar.multiply(reading.rotation, fit() if fit else NO_TURN))


class HeadTrack:
    """One head, whose crop follows it."""

    def __init__(self, reader: HeadReader, tasks: TaskGroup | None = None) -> None:
        """Given `tasks`, the mesh runs beside later frames."""
        self._reader, self._tasks, self._time_s = reader, tasks, 0.0
        self._fit: Deferred[Quat] | None = None
        self.framing: Framing | None = None
        """None while the head is lost."""
        self._correction: Quat = NO_TURN
        self._goal: Quat = NO_TURN
        self._rotation: Quat = NO_TURN
        self._fitted = -math.inf, NO_TURN
        """When the mesh last ran, and the network's rotation then."""
        self._until_thorough_s = self._astray_s = 0.0

    def step(
        self, picture: Picture, hint: Framing | None, dt_s: float, is_brief: bool = False
    ) -> Head | None:
        """A `hint`, which the body gives, finds the head again and keeps the crop off others.

        With `is_brief`, an unsure reading is not repeated.
        """
        self._until_thorough_s -= dt_s
        is_astray = self.framing and hint and not is_same_head(self.framing, hint)
        self._astray_s = self._astray_s + dt_s if is_astray else 0.0
        reading = self._read(picture, hint, is_brief)
        if reading is None:
            self.framing, self._fitted = None, (-math.inf, NO_TURN)
            return None
        self.framing = _steadied(self.framing, reading.framing) if self.framing else reading.framing
        self._fit_mesh(picture, reading, min(dt_s, _MESH_INTERVAL_S))
        self._correction, self._rotation = _corrected(
            reading.rotation, self._rotation, self._correction, self._goal, dt_s
        )
        return _head(reading, self._rotation)

    def shift(self, x_px: float, y_px: float) -> None:
        if self.framing:
            self.framing = self.framing[0] + x_px, self.framing[1] + y_px, *self.framing[2:]

    def resize(self, resize: Resize) -> None:
        """If the transform is only a guess, the head is found again from the next hint."""
        is_kept = resize.is_plain_scaling
        self.framing = resized_framing(self.framing, resize) if self.framing and is_kept else None

    def _fit_mesh(self, picture: Picture, reading: HeadReading, dt_s: float) -> None:
        self._time_s += dt_s
        if self._fit and self._fit.is_ready(self._time_s):
            self._goal, self._fit = self._fit.result(), None
        fitted_s, fitted = self._fitted
        nearness = abs(sum(a * b for a, b in zip(fitted, reading.rotation, strict=True)))
        is_same_turn = nearness > math.cos(_SAME_TURN_RAD / 2)
        wait_s = _SAME_TURN_INTERVAL_S if is_same_turn else _MESH_INTERVAL_S
        if self._reader.mesh and self._time_s - fitted_s >= wait_s:
            fit = self._reader.mesh.prepare(picture, reading)
            # A first reading takes the whole correction at once, and a picture has no later one.
            if fit and self._tasks and dt_s < _MESH_INTERVAL_S:
                self._fit = self._tasks.defer(fit, self._time_s)
            else:
                self._goal, self._fit = fit() if fit else NO_TURN, None
            self._fitted = self._time_s, reading.rotation

    def _read(self, picture: Picture, hint: Framing | None, is_brief: bool) -> HeadReading | None:
        if self.framing is None or self._astray_s > _MOST_ASTRAY_S:
            self.framing = None
            if hint is None or hint[2] < LEAST_CROP_PX:
                return None
            if not (quick := self._until_thorough_s > 0):
                self._until_thorough_s = _THOROUGH_INTERVAL_S
            return self._reader.acquire(picture, hint, quick)
        reading = self._reader.network.read(picture, self.framing)
        if (reading.confidence < SURE and not is_brief) or math.dist(
            reading.framing[:2], self.framing[:2]
        ) > _LAG * self.framing[2]:
            # The crop has fallen behind a quick move, or is sliding off.
            self.framing = None
            again = self._reader.network.read(picture, reading.framing)
            if again.confidence < SURE and hint and not is_brief:
                again = self._reader.acquire(picture, hint) or again
            reading = again if again.confidence > reading.confidence - 0.1 else reading
        return reading if reading.confidence >= _KEEP_CONFIDENCE else None


def _steadied(now: Framing, goal: Framing) -> Framing:
    gaps = [after - before for before, after in zip(now, goal, strict=True)]
    change = math.hypot(math.hypot(*gaps[:3]) / now[2], gaps[3] / 3)
    share = 1 - 0.8 / (1 + (change / _STILL_SHARE) ** 2)
    x, y, side_px, turn_rad = (before + gap * share for before, gap in zip(now, gaps, strict=True))
    return x, y, side_px, turn_rad


@compiled
def _corrected(
    read: Quat, last: Quat, correction: Quat, goal: Quat, dt_s: float
) -> tuple[Quat, Quat]:
    """The correction eased toward `goal`, and `read` corrected by it, with the sign of `last`."""
    gap = scalar.multiply(scalar.inverse(correction), goal)
    share = 1 - 0.5 ** (dt_s / _CORRECTION_HALF_LIFE_S)
    correction = scalar.multiply(correction, scalar.part_of(gap, share, math.pi))
    x, y, z, w = scalar.multiply(read, correction)
    is_same_side = x * last[0] + y * last[1] + z * last[2] + w * last[3] >= 0
    return correction, (x, y, z, w) if is_same_side else (-x, -y, -z, -w)


def _head(reading: HeadReading, rotation: Quat) -> Head:
    return Head(face_box_px(reading.framing, rotation), np.array(rotation), reading.confidence)
