"""One shot's camera as the motion stages see it: its true lens, its gravity and its travel.

A stream's knows only the past, and eases toward each new estimate. A file's first surveys the whole
shot. Both then correct each frame, and tell the later stages what goes with its rows.
"""

import math
from array import array
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from bonecast.config import Options
from bonecast.errors import writing
from bonecast.geometry import quaternion
from bonecast.geometry.arrays import Floats
from bonecast.geometry.camera import MIRRORED_POSITION, MIRRORED_ROTATION, Lens
from bonecast.geometry.scalar import Quat, Vec, mix, multiply, rotate, vec
from bonecast.models.store import cache_folder
from bonecast.motion.course import COURSE
from bonecast.motion.lens.evidence import LensEvidence
from bonecast.motion.lifting.lifter import Lifter
from bonecast.motion.odometry.strides import Roaming, Stride, Strider, has_legs
from bonecast.motion.odometry.travel import StreamTravel, camera_velocity_m_s
from bonecast.motion.records import Table
from bonecast.motion.turns import refocused_turns
from bonecast.records import CameraMotion, CameraView, Observations
from bonecast.skeleton.humanoid import REST_HEIGHT_M
from bonecast.storage.record_spool import ObservationSpool

# A stream's lens changes by this much of its log each second, once it is wrong by the second.
_REFOCUS_RATE, _LEAST_REFOCUS = 0.8, 0.03
# A stream forgets a speed that no stride has confirmed for this long, and eases to a new one.
_STALE_S, _SPEED_HALF_LIFE_S = 0.4, 0.08
# Each picture's gravity counts half this long after the next, since the tracked turns drift.
_UP_HALF_LIFE_S, _KEPT_LINES = 3.0, 4
# A camera is said to travel above this speed.
_TRAVELLING_M_S = 0.2
_STILL: Vec = (0.0, 0.0, 0.0)


class _ShotCamera:
    def __init__(self, lifter: Lifter, options: Options) -> None:
        self._evidence, self._strider = LensEvidence(bool(options.fov_deg)), Strider(lifter)
        self._mirror, self.estimate = options.mirror, self._evidence.estimate(is_final=False)
        self.size = (options.height_m or REST_HEIGHT_M) / REST_HEIGHT_M
        self._last: Observations | None = None
        self._roaming = Roaming()
        self._is_calibrated = False
        self._turn: Quat = (0.0, 0.0, 0.0, 1.0)
        self._turns: dict[float, Quat] = {}
        """The corrected turn at the time of each picture with lines."""

    def _survey(self, frame: Observations) -> tuple[bool, Stride | None]:
        """Whether the frame added evidence, and the stride that a moving camera saw end in it."""
        # Several cameras find their lenses together and stand still, so only gravity is sought.
        if frame.is_calibrated and not self._is_calibrated:
            self._is_calibrated, self._evidence = True, LensEvidence(is_given=True)
        evidence = self._evidence
        if self._is_calibrated and not all(p.confidences.any() for p in frame.poses2d.values()):
            return False, None
        if has_news := bool(frame.lens_clues):
            evidence.add_clues(frame)
        if frame.background and frame.background.fitted_focal_px:
            has_news |= evidence.pans.add(frame.background.fitted_focal_px / frame.lens.focal_px)
        if not self._strider.is_due(frame):
            return has_news, None
        wants_stride = (
            not self._is_calibrated
            and has_legs(frame)
            and (frame.background or (evidence.wants_steps and self._roaming.is_seen_in(frame)))
        )
        if not wants_stride and not evidence.wants_postures(frame.time_s):
            self._strider.rest(frame, ticks=1)
            return has_news, None
        has_news |= evidence.add_glance(self._strider.glance(frame))
        if not wants_stride:
            self._strider.rest(frame, ticks=2)  # Postures change more slowly than steps.
        has_news |= any(lines.is_stale(is_final=False) for lines in evidence.lines[-_KEPT_LINES:])
        if stride := self._strider.stride() if wants_stride else None:
            has_news |= evidence.steps.add(stride)
        return has_news, stride if frame.background else None

    def _corrected(self, frame: Observations, scale: float) -> Observations:
        last, self._last = self._last, frame
        if not last:
            self._turn = frame.first_from_camera
        elif last.first_from_camera != frame.first_from_camera:
            step = refocused_turns(last, frame, np.array([scale]))[0].tolist()
            self._turn = multiply(self._turn, step)
        if frame.lens_clues and len(frame.lens_clues.supports):
            self._turns[frame.time_s] = self._turn
        if scale == 1 and self._turn == frame.first_from_camera:
            return frame
        lens = Lens(frame.lens.size_px, frame.lens.focal_px * scale, frame.lens.distortion)
        return replace(frame, lens=lens, first_from_camera=self._turn)

    def _ups(self, scale: float, is_final: bool) -> tuple[Floats, Floats]:
        """The times of the pictures that show gravity, and their weighted ups in first space."""
        times_s, ups = [], []
        for lines in self._evidence.lines:
            if found := lines.up(scale, is_final):
                times_s.append(lines.time_s)
                ups.append(rotate(self._turns[lines.time_s], (found[1] * found[0]).tolist()))
        return np.array(times_s), np.array(ups).reshape(-1, 3)

    def _motion(self, stride: Stride, scale: float) -> Floats:
        """`velocity_m_s` and `speed`, for a stride that ends at the last corrected frame."""
        velocity_m_s = np.array(rotate(self._turn, camera_velocity_m_s(stride, scale)))
        distance_m = math.hypot(*stride.end.hips_m * (1, 1, scale))
        return np.array([velocity_m_s, velocity_m_s / distance_m])

    def _views(
        self, cameras: Table, travels: Iterable[bool], frames: Iterable[tuple[Lens, bool]]
    ) -> Iterator[CameraView]:
        positions_m, rotations = cameras["position_m"], cameras["world_from_camera"]
        if self._mirror:
            positions_m, rotations = (
                positions_m * MIRRORED_POSITION,
                rotations * MIRRORED_ROTATION,
            )
        found = "performer" if self._is_calibrated else self.estimate.source, self.estimate.error
        for row, (is_travelling, (lens, is_moving)) in enumerate(zip(travels, frames, strict=True)):
            motion: CameraMotion = "turning" if is_moving else "still"
            motion = "travelling" if is_travelling else motion
            yield CameraView(positions_m[row], rotations[row], lens, *found, motion)


class StreamCamera(_ShotCamera):
    def __init__(self, lifter: Lifter, options: Options) -> None:
        super().__init__(lifter, options)
        self.course = np.zeros(1, COURSE)
        self.course["lens_error"] = self.estimate.error
        self.refocus = 1.0
        """By how much the last frame lengthened the lens."""
        self._log = self._wanted_log = 0.0
        self._wanted = self._eased = [_STILL, _STILL]
        """Each is a velocity and a speed, as in `COURSE`."""
        self._way = StreamTravel()
        self._stride_s, self._has_people = -math.inf, False
        self._frame, self._is_travelling = (Lens((1, 1), 1.0), False), False

    def corrected(self, frame: Observations) -> Observations:
        dt_s = frame.time_s - self._last.time_s if self._last else 0.0
        has_news, stride = self._survey(frame)
        if has_news:
            self._evidence.retire(_KEPT_LINES)
            kept_s = {lines.time_s for lines in self._evidence.lines}
            self._turns = {at_s: turn for at_s, turn in self._turns.items() if at_s in kept_s}
            self.estimate = self._evidence.estimate(is_final=False)
            if abs(math.log(self.estimate.scale) - self._wanted_log) > _LEAST_REFOCUS:
                self._wanted_log = math.log(self.estimate.scale)
        most = _REFOCUS_RATE * dt_s if self._has_people else math.inf
        change = min(max(self._wanted_log - self._log, -most), most)
        self._log, self.refocus = self._log + change, math.exp(change)
        self._has_people |= bool(frame.poses2d)
        scale = math.exp(self._log)
        frame = self._corrected(frame, scale)
        if has_news or change or (stride and len(self._turns) > 1):
            times_s, ups = self._ups(scale, is_final=False)
            self.course["up"] = _mean_up(times_s, ups, frame.time_s)
            self.course["lens_error"] = self.estimate.error
        if stride:
            motion, self._stride_s = self._motion(stride, scale), frame.time_s
            self._wanted = [vec(motion, 0), vec(motion, 1)]
            self._way.revise(stride, self._wanted[0])
        if frame.background or self._frame[1]:
            self._travel(frame, dt_s)
        self._frame = frame.lens, bool(frame.background)
        return frame

    def _travel(self, frame: Observations, dt_s: float) -> None:
        row, share = self.course[0], 1 - 0.5 ** (dt_s / _SPEED_HALF_LIFE_S)
        is_fresh = frame.time_s - self._stride_s < _STALE_S
        self._eased = [
            mix(now, wanted if is_fresh else _STILL, share) if frame.background else _STILL
            for now, wanted in zip(self._eased, self._wanted, strict=True)
        ]
        row["velocity_m_s"], row["speed"] = velocity_m_s, _ = self._eased
        row["position_m"] += self._way.step_m(frame.time_s, min(dt_s, _STALE_S), velocity_m_s)
        self._is_travelling = math.hypot(*velocity_m_s) > _TRAVELLING_M_S

    def views(self, cameras: Table) -> Iterator[CameraView]:
        return self._views(cameras, [self._is_travelling], [self._frame])


class FileCamera(_ShotCamera):
    """Take all the frames through `corrected`, and only then ask for its course."""

    def __init__(self, lifter: Lifter, options: Options) -> None:
        super().__init__(lifter, options)
        self._times_s, self._frames = array("d"), list[tuple[Lens, bool]]()
        self._travel = np.empty(0, COURSE)
        self._lines_s: Floats = np.empty(0)
        self._mean_ups = np.empty((0, 3))

    def corrected(self, frames: Iterable[Observations]) -> Iterator[Observations]:
        """It reads all the frames before it gives the first."""
        folder = cache_folder()
        spool, strides = ObservationSpool(folder), dict[float, Stride]()
        for frame in frames:
            if stride := self._survey(frame)[1]:
                strides[frame.time_s] = stride
            with writing(folder):
                spool.append(frame)
        self.estimate = self._evidence.estimate(is_final=True)
        scale, middles_s, motions = self.estimate.scale, [], []
        for nominal in spool:
            frame = self._corrected(nominal, scale)
            if stride := strides.pop(frame.time_s, None):
                middles_s.append(frame.time_s - stride.span_s / 2)
                motions.append(self._motion(stride, scale).ravel())
            state = frame.lens, bool(frame.background)
            self._times_s.append(frame.time_s)
            self._frames.append(self._frames[-1] if self._frames[-1:] == [state] else state)
            yield frame
        self._lines_s, ups = self._ups(scale, is_final=True)
        self._mean_ups = np.array([_mean_up(self._lines_s, ups, at_s) for at_s in self._lines_s])
        if motions:
            self._chart(np.array(middles_s), np.array(motions))

    def _chart(self, middles_s: Floats, motions: Floats) -> None:
        """Each stride gives the velocity at its middle. A still camera does not travel."""
        times_s, order = np.array(self._times_s), middles_s.argsort()
        middles_s, motions = middles_s[order], motions[order]
        after = middles_s.searchsorted(times_s).clip(max=len(middles_s) - 1)
        away_s = np.abs(middles_s[[after, after - 1]] - times_s).min(0)
        is_known = (away_s < 2 * _STALE_S) & np.array([is_moving for _, is_moving in self._frames])
        motions = _between(times_s, middles_s, motions) * is_known[:, None]
        self._travel = travel = np.zeros(len(times_s), COURSE)
        travel["velocity_m_s"], travel["speed"] = motions[:, :3], motions[:, 3:]
        steps_s = np.diff(times_s, prepend=times_s[0]).clip(max=_STALE_S)
        travel["position_m"] = np.cumsum(motions[:, :3] * steps_s[:, None], 0)

    def course(self, observed: Table) -> Table:
        travel = self._travel
        course = travel[self._rows(observed)] if len(travel) else np.zeros(len(observed), COURSE)
        if len(self._lines_s):
            ups = _between(observed["time_s"], self._lines_s, self._mean_ups)
            course["up"] = quaternion.normalize(ups)
        course["lens_error"] = self.estimate.error
        return course

    def views(self, cameras: Table, observed: Table) -> Iterator[CameraView]:
        frames = (self._frames[row] for row in self._rows(observed))
        travels = np.linalg.norm(self.course(observed)["velocity_m_s"], axis=1) > _TRAVELLING_M_S
        return self._views(cameras, travels, frames)

    def _rows(self, observed: Table) -> Table:
        times_s = np.asarray(self._times_s)
        return times_s.searchsorted(observed["time_s"]).clip(max=len(times_s) - 1)


def _mean_up(times_s: Floats, weighted_ups: Floats, time_s: float) -> Floats:
    if not len(times_s):
        return np.zeros(3)
    away_s = np.abs(times_s - time_s)
    return quaternion.normalize(0.5 ** ((away_s - away_s.min()) / _UP_HALF_LIFE_S) @ weighted_ups)


def _between(times_s: Floats, known_s: Floats, rows: Floats) -> Floats:
    return np.stack([np.interp(times_s, known_s, column) for column in rows.T], 1)
