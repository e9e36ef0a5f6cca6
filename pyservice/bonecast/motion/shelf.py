"""Keeps a take's rows on disk, and changes them a window at a time, so that memory stays flat."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate
from tempfile import SpooledTemporaryFile
from typing import NamedTuple

import numpy as np

from bonecast.errors import writing
from bonecast.models.store import cache_folder
from bonecast.motion.tables import FRAME, Table

PIECE_FRAMES = 256
"""A track grows by at most this many frames at a time."""
# A window changes this many pieces, and sees at most as many again on either side.
_WINDOW_PIECES = 24
_IN_MEMORY_BYTES = 32 << 20


class Shelf:
    """Rows by their place in a file that has no name, so none is left behind.

    It lies in the cache, since the system's temporary folder is often memory.
    """

    def __init__(self) -> None:
        self._folder = cache_folder()
        self._file = SpooledTemporaryFile(dir=str(self._folder))  # noqa: SIM115
        self._count = 0

    def append(self, frames: Table) -> range:
        self._count += len(frames)
        places = range(self._count - len(frames), self._count)
        self.write(places, frames)
        return places

    def write(self, places: range, frames: Table) -> None:
        with writing(self._folder):
            if places.start * FRAME.itemsize <= _IN_MEMORY_BYTES < places.stop * FRAME.itemsize:
                self._folder.mkdir(parents=True, exist_ok=True)
                self._file.rollover()
            self._file.seek(places.start * FRAME.itemsize)
            self._file.write(frames.view(np.uint8).data)
            self._file.flush()

    def read(self, places: range, frames: Table) -> None:
        self._file.seek(places.start * FRAME.itemsize)
        self._file.readinto(frames.view(np.uint8).data)

    def close(self) -> None:
        with suppress(OSError):  # Closing flushes, which a full disk refuses.
            self._file.close()


class Window(NamedTuple):
    frames: Table
    rows: slice
    """Which of the track's rows `frames` are."""
    core: slice
    """Which of `frames` are kept; the others are margins."""


class Track:
    """One person's frames, in order of time."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._places: list[range] = []
        self._firsts_s: list[float] = []
        self._lasts_s: list[float] = []

    def __len__(self) -> int:
        return sum(map(len, self._places))

    @property
    def stay_s(self) -> float:
        return self._lasts_s[-1] - self._firsts_s[0]

    def append(self, frames: Table) -> None:
        self._places.append(self._shelf.append(frames))
        self._firsts_s.append(float(frames["time_s"][0]))
        self._lasts_s.append(float(frames["time_s"][-1]))

    def pieces(self) -> Iterator[Table]:
        for places in self._places:
            frames = np.empty(len(places), FRAME)
            self._shelf.read(places, frames)
            yield frames

    def windows(self, margin_s: float) -> Iterator[Window]:
        """All the frames, with margins as they were before. Changes to the cores are kept."""
        starts = [0, *accumulate(map(len, self._places))]
        changed: list[tuple[range, Table]] = []
        for begin in range(0, len(self._places), _WINDOW_PIECES):
            end = min(begin + _WINDOW_PIECES, len(self._places))
            first = bisect_left(self._lasts_s, self._firsts_s[begin] - margin_s)
            last = bisect_right(self._firsts_s, self._lasts_s[end - 1] + margin_s)
            first, last = max(first, begin - _WINDOW_PIECES), min(last, end + _WINDOW_PIECES)
            frames = np.empty(starts[last] - starts[first], FRAME)
            at = {piece: starts[piece] - starts[first] for piece in range(first, last + 1)}
            pieces = [(self._places[p], frames[at[p] : at[p + 1]]) for p in range(first, last)]
            for piece in pieces:
                self._shelf.read(*piece)
            # Only now, since this window's margin is the last one's core.
            for piece in changed:
                self._shelf.write(*piece)
            changed = pieces[begin - first : end - first]
            yield Window(frames, slice(starts[first], starts[last]), slice(at[begin], at[end]))
        for piece in changed:
            self._shelf.write(*piece)
