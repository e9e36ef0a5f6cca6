"""Tracks each performer's head: it is found on the body, then followed in its own crop."""

import math
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from bonecast.geometry.orientation import FACING
from bonecast.geometry.picture import Picture
from bonecast.geometry.scalar import (
    Quat,
    Vec,
    about,
    axis_angle,
    inverse,
    length,
    mix,
    multiply,
    ramp,
    rotate,
    scale,
    unit,
)
from bonecast.records import Head, Pose2D
from bonecast.vision.head.framing import Framing, resized_framing
from bonecast.vision.head.hints import hint_of_body
from bonecast.vision.head.reader import SURE, HeadReader, HeadTrack
from bonecast.vision.part_tracker import PartTracker
from bonecast.vision.resize import Resize
from bonecast.vision.tasks import SLACK_S, TaskGroup

# A head that is blurred or covered takes several readings a frame, and they say little. So the wait
# between its frames grows from nothing to the longest between these shares of unsure readings.
_DOUBTS, _LONGEST_WAIT_S, _DOUBT_HALF_LIFE_S = (0.35, 0.75), 0.16, 0.25
# Past this share, repeating an unsure reading has stopped helping.
_BRIEF_DOUBT = 0.5
# A head that has turned less than this between two readings, and moved less than this share of its
# box's width, is not read again for this long.
_SETTLED_RAD, _SETTLED_SHARE, _SETTLED_WAIT_S = math.radians(1.2), 0.015, 0.045
# A face whose box is less than this share of the picture's longer side belongs to a whole body. Its
# readings are rough, so it rests until it would have turned this far, and moves with the body.
_FAR_SHARE, _FAR_TURN_RAD = 0.09, math.radians(5)
# It rests at most as long as a settled head, or this long while it faces away.
_AWAY_WAIT_S = 0.09
# Meanwhile it turns on as it has been, by a running mean of this half-life.
_SPIN_HALF_LIFE_S = 0.1


class _FarHead(NamedTuple):
    """As it was last read."""

    rotation: Quat
    spin_rad_s: Vec
    wait_s: float


class BodyHeadTrack:
    """A `HeadTrack` that takes its hints from a body."""

    def __init__(self, reader: HeadReader, tasks: TaskGroup | None = None) -> None:
        self._track, self._read_s = HeadTrack(reader, tasks), -math.inf
        self.hint: Framing | None = None
        """Where the latest body has its head."""
        self.head: Head | None = None
        self._doubt = 0.0
        """The share of recent readings that were unsure."""
        self._may_rest, self._wait_s = bool(reader.keyframe_interval_s), 0.0
        self._far: _FarHead | None = None

    @property
    def is_followed(self) -> bool:
        return self._read_s > -math.inf

    def is_due(self, time_s: float) -> bool:
        return time_s - self._read_s + SLACK_S >= self._wait_s

    def follow(self, picture: Picture, time_s: float) -> None:
        dt_s, last, is_brief = time_s - self._read_s, self.head, self._doubt > _BRIEF_DOUBT
        self.head, self._read_s = self._track.step(picture, self.hint, dt_s, is_brief), time_s
        is_doubtful = not self.head or self.head.confidence < SURE
        self._doubt += (is_doubtful - self._doubt) * (
            1 - 0.5 ** (min(dt_s, 0.1) / _DOUBT_HALF_LIFE_S)
        )
        self._wait_s = _LONGEST_WAIT_S * ramp(self._doubt, *_DOUBTS)
        far, self._far = self._far, None
        if not (self._may_rest and self.head):
            return
        left, _, right, _ = self.head.box_px.tolist()
        if right - left < _FAR_SHARE * max(picture.size_px):
            self._far = _far_head(far, self.head.rotation.tolist(), dt_s)
            self._wait_s = max(self._wait_s, self._far.wait_s)
        elif last and _is_settled(last, self.head):
            self._wait_s = max(self._wait_s, _SETTLED_WAIT_S)

    def take_hint(self, hint: Framing | None, time_s: float) -> None:
        """From this frame's body. A far head that was not read goes along with it."""
        last, self.hint, far, head = self.hint, hint, self._far, self.head
        if far and head and last and hint and self._read_s < time_s:
            x_px, y_px = hint[0] - last[0], hint[1] - last[1]
            self._track.shift(x_px, y_px)
            box_px = head.box_px + np.array([x_px, y_px, x_px, y_px])
            # One that rests for being unclear does not turn on for so long.
            turn_rad = length(far.spin_rad_s) * min(time_s - self._read_s, far.wait_s)
            rotation = multiply(about(unit(far.spin_rad_s), turn_rad), far.rotation)
            self.head = Head(box_px, np.array(rotation), head.confidence)

    def resize(self, resize: Resize) -> None:
        self._track.resize(resize)
        self._doubt = self._wait_s = 0.0
        self.hint = resized_framing(self.hint, resize) if self.hint else None


def _far_head(last: _FarHead | None, rotation: Quat, dt_s: float) -> _FarHead:
    if not last:
        return _FarHead(rotation, (0.0, 0.0, 0.0), 0.0)
    axis, turn_rad = axis_angle(multiply(rotation, inverse(last.rotation)))
    kept = 0.5 ** (dt_s / _SPIN_HALF_LIFE_S)
    longest_s = _AWAY_WAIT_S if rotate(rotation, FACING)[2] > 0 else _SETTLED_WAIT_S
    wait_s = min(dt_s * _FAR_TURN_RAD / max(turn_rad, 1e-6), longest_s)
    return _FarHead(rotation, mix(scale(axis, turn_rad / dt_s), last.spin_rad_s, kept), wait_s)


def _is_settled(before: Head, now: Head) -> bool:
    box_px = now.box_px.tolist()
    moved_px = math.dist(before.box_px.tolist(), box_px) / math.sqrt(2)
    is_in_place = moved_px < _SETTLED_SHARE * (box_px[2] - box_px[0])
    return is_in_place and bool(abs(before.rotation @ now.rotation) > math.cos(_SETTLED_RAD / 2))


class HeadTracker(PartTracker[BodyHeadTrack]):
    def __init__(self, reader: HeadReader, tasks: TaskGroup, may_defer: bool = False) -> None:
        super().__init__(tasks)
        self._reader, self._may_defer = reader, may_defer

    def begin(self, picture: Picture, time_s: float) -> None:
        for (track,) in self._tracks.values():
            if track.is_due(time_s):
                self._tasks.start(partial(track.follow, picture, time_s))

    def _new_tracks(self) -> list[BodyHeadTrack]:
        return [BodyHeadTrack(self._reader, self._tasks if self._may_defer else None)]

    def _attach(
        self, picture: Picture, time_s: float, bodies: dict[int, Pose2D]
    ) -> dict[int, Pose2D]:
        for person, (track,) in self._tracks.items():
            track.take_hint(hint_of_body(bodies[person]), time_s)
        if new := [track for (track,) in self._tracks.values() if not track.is_followed]:
            self._tasks.each(lambda track: track.follow(picture, time_s), new)
        return {i: replace(bodies[i], head=track.head) for i, (track,) in self._tracks.items()}
