"""The detection scheduler: when the finder runs, and on which thread."""

import math
from concurrent.futures import Future, ThreadPoolExecutor

from bonecast.geometry.picture import Picture
from bonecast.records import Pose2D
from bonecast.vision.detector.finder import Finder
from bonecast.vision.resize import Resize

# A lossless stream takes a background search's result this much capture time after it began.
_RESULT_DELAY_S = 0.06
# A search that is as rare as the first is in no hurry, and its result is taken after the second.
_RARE_INTERVAL_S, _RARE_DELAY_S = 2.0, 0.2
# Capture times are often exact multiples of the intervals; rounding must not decide.
_SLACK_S = 1e-3
# While a stream has slots for a crowd, a search this often is enlarged, to find people far away.
_FAR_ZOOM, _FAR_INTERVAL_S = 2.0, 0.7


class DetectionScheduler:
    def __init__(self, finder: Finder, lossless: bool) -> None:
        self._finder, self._lossless = finder, lossless
        self._worker = ThreadPoolExecutor(1, "bonecast-finder")
        self._search: Future[list[Pose2D]] | None = None
        self._resizes: list[Resize] = []
        """Those since the background search took its picture."""
        self._began_s = self._far_s = -math.inf

    def search(
        self, picture: Picture, time_s: float, interval_s: float, *, background: bool, far: bool
    ) -> list[Pose2D] | None:
        """Start a search if the last began `interval_s` ago. Returns a result, if one is ready.

        With `background` it runs on another thread, and a later call returns its result. With
        `far`, some searches are for people too small for the others.
        """
        waited_s = time_s - self._began_s + _SLACK_S
        if self._search and background:
            delay_s = _RARE_DELAY_S if interval_s >= _RARE_INTERVAL_S else _RESULT_DELAY_S
            if waited_s < delay_s if self._lossless else not self._search.done():
                return None
            detections, self._search = self._search.result(), None
            for resize in self._resizes:
                detections = [resize.pose2d(detection) for detection in detections]
            return detections
        self._search = None
        if waited_s < interval_s:
            return None
        # The first search is always an ordinary one, so that the first pose comes soon.
        far = (
            far and self._began_s > -math.inf and time_s - self._far_s > _FAR_INTERVAL_S - _SLACK_S
        )
        self._began_s, self._far_s = time_s, time_s if far else self._far_s
        prepared = self._finder.prepare(picture, _FAR_ZOOM if far else 1.0)
        if not background:
            return self._finder.find(prepared)
        self._search, self._resizes = self._worker.submit(self._finder.find, prepared), []
        return None

    def resize(self, resize: Resize) -> None:
        """A search in flight is carried over if that can be done exactly. Otherwise start anew."""
        if not resize.is_plain_scaling:
            self.restart()
        elif self._search:
            self._resizes.append(resize)

    def restart(self) -> None:
        """Drop any search in flight, and make the next one due at once."""
        self._search, self._began_s = None, -math.inf

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
