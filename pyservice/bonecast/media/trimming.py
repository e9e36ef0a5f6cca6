"""Reads only the frames between --start and --end."""

from collections.abc import Generator
from contextlib import AbstractContextManager, closing, nullcontext

from bonecast.clips.options import ClipOptions
from bonecast.clips.trimming import empty_range, range_s
from bonecast.media.footage import Footage
from bonecast.records import Frame


def frames_from(footage: Footage, start_s: float) -> Generator[Frame]:
    """Every frame from `start_s` on, after as few earlier ones as this kind of footage allows."""
    skip_to = getattr(footage, "frames_from", None)
    return skip_to(start_s) if skip_to else footage.frames()


def trimmed(footage: Footage, clip: ClipOptions) -> Generator[Frame]:
    """They keep their times. A camera stops at the end, and a video skips most of its lead-in."""
    start_s, end_s = range_s(clip)
    last_s, is_empty = 0.0, True
    with closing(frames_from(footage, start_s)) as frames:
        for frame in frames:
            if (last_s := frame.time_s) > end_s:
                break
            if last_s >= start_s:
                is_empty = False
                yield frame
    if is_empty and (clip.start_s or clip.end_s):
        raise empty_range(clip, last_s)


def head_start(footage: Footage, clip: ClipOptions) -> AbstractContextManager[None]:
    """Within this, a video is already decoding for the next `trimmed`."""
    begin = getattr(footage, "head_start", None)
    return begin(range_s(clip)[0]) if begin else nullcontext()


def expected_frames(footage: Footage, clip: ClipOptions) -> int | None:
    """An estimate, for showing progress."""
    counts = (footage.expected_frames, clip.end_s and round(clip.end_s * footage.frame_rate_hz) + 1)
    last = min(filter(None, counts), default=None)
    return max(int(last - (clip.start_s or 0) * footage.frame_rate_hz), 1) if last else None
