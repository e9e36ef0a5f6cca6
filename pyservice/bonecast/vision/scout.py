"""Decides when the finder runs, and keeps it off the path of people who are being followed."""

import math
from concurrent.futures import Future, ThreadPoolExecutor

from bonecast.geometry.picture import Picture
from bonecast.records import Sighting
from bonecast.vision.finder import Finder

# An empty room is searched this often, so it costs little and an entrance is noticed soon.
_EMPTY_INTERVAL_S = 0.2
_NEWCOMER_INTERVAL_S = 0.4
# A lossless stream takes a background search's result this much capture time after it began.
_RESULT_DELAY_S = 0.1
# Capture times are often exact multiples of the intervals; rounding must not decide.
_SLACK_S = 1e-3


class Scout:
    def __init__(self, finder: Finder, lossless: bool) -> None:
        self._finder, self._lossless = finder, lossless
        self._worker = ThreadPoolExecutor(1, "bonecast-finder")
        self._search: Future[list[Sighting]] | None = None
        self._began_s = -math.inf

    def search_now(self, picture: Picture, time_s: float, urgent: bool) -> list[Sighting]:
        """For when nobody is followed, so that there is nothing to hold up."""
        self._search = None
        if not urgent and time_s - self._began_s + _SLACK_S < _EMPTY_INTERVAL_S:
            return []
        self._began_s = time_s
        return self._finder.find(self._finder.prepare(picture))

    def search_behind(self, picture: Picture, time_s: float, urgent: bool) -> list[Sighting]:
        """Start a search if one is due, and return the result of an earlier one if it is in."""
        waited_s = time_s - self._began_s + _SLACK_S
        if self._search is None:
            if urgent or waited_s >= _NEWCOMER_INTERVAL_S:
                self._began_s = time_s
                self._search = self._worker.submit(self._finder.find, self._finder.prepare(picture))
        elif waited_s >= _RESULT_DELAY_S if self._lossless else self._search.done():
            search, self._search = self._search, None
            return search.result()
        return []

    def forget(self) -> None:
        """Drop a search whose result would be stale by the time it is wanted."""
        self._search = None

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
