"""Video files, as a player would show them: upright, in proportion and on time."""

import logging
import math
from collections.abc import Generator, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import cached_property
from itertools import islice
from pathlib import Path

import av
import numpy as np
from av.container import InputContainer

from bonecast.clips.frame_rate import SAME_RATE_FACTOR, fastest_rate_hz, rounded_rate_hz
from bonecast.errors import BonecastError
from bonecast.geometry.picture import Picture
from bonecast.media.decoding import Converter, video_track
from bonecast.media.focal_length import focal_px, video_equivalent_mm
from bonecast.media.read_ahead import ReadAhead
from bonecast.records import Frame

_log = logging.getLogger(__name__)

_FRAMES_AHEAD = 3
# A head start holds this many pixels, at a byte and a half each. A frame counts as no fewer than
# the second number.
_HEAD_START_PX, _LEAST_PX = 40_000_000, 500_000
_PACKETS_FOR_INTERVAL = 120
# A screen recording has frames only while something moves. A stretch this long sets its rate.
_SUSTAINED_S = 0.5
# One decoding thread keeps ahead of the networks with this many pixels, and more would add work.
_THREAD_PX = 1_000_000
# Stamps that go further back or forward than this are a new clock, as where recordings are joined.
_SAME_CLOCK_S = (-1.0, 600.0)
_CLOCK_CHECK_S = _SAME_CLOCK_S[1] / 3
# Frames are stored out of order by less than this.
_REORDERING_S = 0.5
# Headers overstate a sound file's length by about this much.
_MISSING_END_S = 0.5
_MPEGTS_PACKET_BYTES = (188, 192, 204)
_MATROSKA_TRAILER_BYTES = 32  # What may follow a block's data within its group.


class Video:
    def __init__(self, path: Path, rotate_deg: int = 0, keeps_yuv: bool = False) -> None:
        """`keeps_yuv` is for those who read its pictures only through crops and single colours."""
        self._path, self._rotate_deg, self._keeps_yuv = path, rotate_deg, keeps_yuv
        self._begun: dict[float, ReadAhead[Frame]] = {}
        self.paths = [path]
        self._warned = False
        with self._open() as container:
            stream = video_track(container, path)
            self._duration_s = _stated_duration_s(container, stream)
            opening = islice(_packets(container, stream), _PACKETS_FOR_INTERVAL)
            self._interval_s = 1 / _frame_rate_hz(stream, _stamps(opening))
            self._format, self._frame_px = container.format.name, stream.width * stream.height
        self._equivalent_mm = video_equivalent_mm(path)

    @property
    def frame_rate_hz(self) -> float:
        return self._survey[0]

    @property
    def expected_frames(self) -> int | None:
        return self._survey[1] or None

    @cached_property
    def _survey(self) -> tuple[float, int]:
        """The rate and the count of frames. It reads the whole file, but decodes nothing."""
        with self._open() as container:
            stream = video_track(container, self._path)
            stamps = _stamps(_packets(container, stream))
            return _frame_rate_hz(stream, stamps), len(stamps)

    def frames(self) -> Generator[Frame]:
        return self.frames_from(0.0)

    def frames_from(self, start_s: float) -> Generator[Frame]:
        """Of the frames before `start_s`, few are decoded, and the first and last given."""
        with ExitStack() as stack:
            begun = self._begun.pop(start_s, None)
            frames = stack.enter_context(closing(begun) if begun else self._reading(start_s, 0))
            yield from frames

    @contextmanager
    def head_start(self, start_s: float) -> Iterator[None]:
        """Begins to decode now for the next `frames_from(start_s)`, while its caller imports.

        Two threads that import one library can break it, and converting to RGB imports numba.
        So only a video that `keeps_yuv` begins early.
        """
        if not self._keeps_yuv:
            yield
            return
        with self._reading(start_s, _HEAD_START_PX // max(self._frame_px, _LEAST_PX)) as frames:
            self._begun[start_s] = frames
            try:
                yield
            finally:
                self._begun.clear()

    @contextmanager
    def _reading(self, start_s: float, depth: int) -> Iterator[ReadAhead[Frame]]:
        with (
            closing(self._decode(start_s)) as decoded,
            closing(ReadAhead(decoded, max(depth, _FRAMES_AHEAD))) as frames,
        ):
            yield frames

    def _decode(self, start_s: float) -> Generator[Frame]:
        clock, has_frames, damaged = _Clock(self._interval_s), False, False
        waiting: list[tuple[av.VideoFrame, float]] = []
        with self._open() as container:
            stream = video_track(container, self._path)
            stream.thread_type = "AUTO"
            stream.thread_count = min(math.ceil(stream.width * stream.height / _THREAD_PX), 8)
            tick_s = float(stream.time_base or 0)
            converter = Converter(stream, self._path, self._rotate_deg, self._keeps_yuv)
            is_avi = container.format.name == "avi"  # It stores only the times of decoding.
            for packet in _without_lead_in(_packets(container, stream), tick_s, start_s):
                damaged |= packet is not None and packet.is_corrupt
                try:
                    decoded = stream.decode(packet)
                except av.FFmpegError:
                    damaged = True
                    continue
                for frame in decoded:
                    stamp = frame.dts if is_avi else frame.best_effort_timestamp
                    time_s = clock.time_s(None if stamp is None else stamp * tick_s)
                    if has_frames and time_s < start_s:
                        waiting = [(frame, time_s)]
                        continue
                    for due, due_s in (*waiting, (frame, time_s)):
                        yield self._frame(converter.picture(due), due_s)
                    has_frames, waiting = True, []
            yield from (self._frame(converter.picture(due), due_s) for due, due_s in waiting)
        if not has_frames:
            raise BonecastError(f"{self._path} has no frame that can be decoded.")
        if damaged or clock.end_s < self._duration_s - _MISSING_END_S or self._ends_mid_packet():
            self._warn(clock.end_s)

    def _frame(self, picture: Picture, time_s: float) -> Frame:
        return Frame(picture, time_s, focal_px(self._equivalent_mm, picture.size_px))

    def _ends_mid_packet(self) -> bool:
        """For the files that state no length, as camcorders, browsers and a crashed OBS leave."""
        if self._format == "mpegts":
            return all(self._path.stat().st_size % size for size in _MPEGTS_PACKET_BYTES)
        if "matroska" not in self._format:
            return False
        with self._open() as container:
            if container.duration:
                return False
            end = 0
            with suppress(av.FFmpegError):
                for packet in container.demux():
                    end = max(end, (packet.pos or 0) + packet.size)
            return self._path.stat().st_size - end > _MATROSKA_TRAILER_BYTES

    def _warn(self, end_s: float) -> None:
        if not self._warned:
            message = "%s is damaged or cut short; using the %.1f s that can be read."
            _log.warning(message, self._path, end_s)
        self._warned = True

    def _open(self) -> InputContainer:
        try:
            # Absolute, so that a name with a colon is not taken for a network address.
            return av.open(str(self._path.absolute()), "r", metadata_errors="ignore")
        except PermissionError:
            raise BonecastError(f"{self._path} cannot be read: permission denied.") from None
        except av.FFmpegError:
            raise BonecastError(
                f"{self._path} is not a video, or its recording or copying never finished."
            ) from None


class _Clock:
    """Turns a file's stamps, which may be missing, repeat or start again, into rising times."""

    def __init__(self, interval_s: float) -> None:
        self._interval_s = interval_s
        self._last_s = -interval_s
        self._origin_s = math.inf

    @property
    def end_s(self) -> float:
        return self._last_s + self._interval_s

    def time_s(self, stamp_s: float | None) -> float:
        if stamp_s is None:
            self._last_s = self.end_s
            return self._last_s
        if not _SAME_CLOCK_S[0] < stamp_s - self._origin_s - self._last_s < _SAME_CLOCK_S[1]:
            self._origin_s = stamp_s - self.end_s
        time_s = stamp_s - self._origin_s
        self._last_s = time_s if time_s > self._last_s else self._last_s + self._interval_s / 2
        return self._last_s


def _packets(container: InputContainer, stream: av.VideoStream) -> Iterator[av.Packet | None]:
    """All that can be read, then the None that drains a decoder."""
    with suppress(av.FFmpegError):  # A missing end is noticed from the length.
        yield from (packet for packet in container.demux(stream) if packet.size)
    yield None


def _without_lead_in(
    packets: Iterator[av.Packet | None], tick_s: float, start_s: float
) -> Iterator[av.Packet | None]:
    """Leaves out each group of pictures that ends well before `start_s`.

    The first stays, and one now and then, so that `_Clock` gives the times that it always does.
    """
    group: list[av.Packet | None] = []
    first_s = last_s = given_s = math.nan
    for packet in packets if start_s > 0 else ():
        group.append(packet)
        if packet is None or packet.pts is None:
            break
        stamp_s = packet.pts * tick_s
        first_s = stamp_s if math.isnan(first_s) else first_s
        is_new_clock = stamp_s - last_s < _SAME_CLOCK_S[0] or stamp_s - last_s > _CLOCK_CHECK_S
        if is_new_clock or stamp_s - first_s > start_s - _REORDERING_S:
            break
        last_s = stamp_s
        if packet.is_keyframe and len(group) > 1:
            if not stamp_s - given_s < _CLOCK_CHECK_S:
                given_s = stamp_s
                yield from group[:-1]
            group = [packet]
    yield from group
    yield from packets


def _stamps(packets: Iterable[av.Packet | None]) -> list[int]:
    return [packet.pts for packet in packets if packet and packet.pts is not None]


def _stated_duration_s(container: InputContainer, stream: av.VideoStream) -> float:
    """0 if the header does not say. The container's length may be that of a longer sound track."""
    # FFmpeg shortens an AVI's duration to fit a file that is cut short, but keeps its count.
    ticks = stream.frames if container.format.name == "avi" else stream.duration
    if ticks and stream.time_base:
        return float(ticks * stream.time_base)
    if matroska := stream.metadata.get("DURATION"):
        return _seconds(matroska) - float((stream.start_time or 0) * (stream.time_base or 0))
    return 0.0 if container.streams.audio else (container.duration or 0) / av.time_base


def _seconds(clock: str) -> float:
    try:
        hours, minutes, seconds = clock.split(":")
        return int(hours) * 3600 + int(minutes) * 60 + float(seconds)
    except ValueError:
        return 0.0


def _frame_rate_hz(stream: av.VideoStream, stamps: list[int]) -> float:
    """The rate of the fastest part, as the header states it if the two agree.

    Headers can be far off: browsers' recordings claim 1000 a second.
    """
    stated = [float(rate) for rate in (stream.guessed_rate, stream.average_rate) if rate]
    times_s = np.array(stamps) * float(stream.time_base or 0)
    # Joined recordings each have a clock of their own, and their stamps must not interleave.
    steps_s = np.diff(times_s, prepend=times_s[:1])
    restarts = np.cumsum(steps_s < _SAME_CLOCK_S[0])
    times_s = np.unique(times_s + restarts * (np.abs(steps_s).sum() + _SUSTAINED_S))
    if len(times_s) < 2 or not stream.time_base:
        return stated[0] if stated else 30.0
    measured = max(1 / float(np.median(np.diff(times_s))), fastest_rate_hz(times_s, _SUSTAINED_S))
    agreeing = (hz for hz in stated if max(hz / measured, measured / hz) < SAME_RATE_FACTOR)
    return next(agreeing, rounded_rate_hz(measured))
