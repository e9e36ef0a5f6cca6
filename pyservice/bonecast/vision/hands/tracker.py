"""Tracks each performer's hands. Once found, a hand is followed in its own crop.

Optical flow carries every hand into each frame. The readings and searches of one performer then
take turns at the networks, and run while the body is refined. A newcomer, and everybody in a slow
stream, is instead searched at once, on the body of the same frame.

A stream's frame waits only for a hand that is changing its shape, or is large and likely to be
found. Any other run is deferred: a later frame takes its result, and carries that forward.
"""

import math
from typing import Any

from bonecast.geometry.picture import Picture
from bonecast.records import Pose2D
from bonecast.vision.hands.landmarks import HandLandmarks
from bonecast.vision.hands.matching import drop_strays, with_hands
from bonecast.vision.hands.pair import LEAST_KEPT_PX, HandPair
from bonecast.vision.hands.track import HandTrack, Run
from bonecast.vision.part_tracker import PartTracker
from bonecast.vision.resize import Resize
from bonecast.vision.tasks import Deferred, TaskGroup

# Runs take turns only if frames come faster than this, which is just under 24 a second.
_LONGEST_TURN_S = 0.045
# A lossless stream takes a deferred result this much later, which is about when a camera's does.
_DELAY_S = 0.03


class HandTracker(PartTracker[HandTrack]):
    def __init__(self, network: HandLandmarks, tasks: TaskGroup, may_defer: bool = False) -> None:
        super().__init__(tasks)
        self._network, self._may_defer = network, may_defer
        self._deferred: list[tuple[Run, Deferred[Any]]] = []
        self._pairs: dict[int, HandPair] = {}
        self._last_s, self._takes_turns = -math.inf, False

    def resize(self, resize: Resize) -> None:
        self._take_deferred(None)
        super().resize(resize)
        for pair in self._pairs.values():
            pair.resize()
        self._last_s = -math.inf  # The last frame's bodies are no guide to this picture.

    def begin(self, picture: Picture, time_s: float) -> None:
        longest_s = min(self._network.keyframe_interval_s, _LONGEST_TURN_S)
        self._takes_turns, self._last_s = time_s - self._last_s < longest_s, time_s
        self._pairs = {person: self._pairs[person] for person in self._tracks}
        if not self._takes_turns:
            self._take_deferred(None)
        for pair in self._pairs.values():
            for turn in (pair.turn if self._takes_turns else pair.readings)(picture, time_s):
                run = turn.cut()
                if self._may_defer and self._takes_turns and not turn.is_urgent:
                    self._deferred.append((run, self._tasks.defer(run.task, time_s, _DELAY_S)))
                else:
                    self._tasks.start(run.finish)

    def _take_deferred(self, time_s: float | None) -> None:
        """Take those that are ready at this time, in their order. With no time, wait for all."""
        while self._deferred and (time_s is None or self._deferred[0][1].is_ready(time_s)):
            run, deferred = self._deferred.pop(0)
            run.take(deferred.result())

    def _catch_up(self, picture: Picture, time_s: float) -> None:
        """Take the results that are ready, and bring them into this picture."""
        pairs = self._pairs.values()
        pending = [track for pair in pairs for track in pair.tracks if track.is_pending]
        self._take_deferred(time_s)
        for track in pending:
            track.carry(picture, time_s)
        for pair in pairs:
            # A hand that comes into view is fast, and would have left its crop by the next frame.
            if cut := pair.palm_reading(picture, time_s):
                cut().finish()

    def _new_tracks(self) -> list[HandTrack]:
        return [HandTrack(self._network, side) for side in (0, 1)]

    def _attach(
        self, picture: Picture, time_s: float, bodies: dict[int, Pose2D]
    ) -> dict[int, Pose2D]:
        known = self._pairs
        if self._deferred:
            self._catch_up(picture, time_s)
        self._pairs = pairs = {
            person: known.get(person) or HandPair(self._network, self._tracks[person], body)
            for person, body in bodies.items()
        }
        for person, pair in pairs.items():
            pair.place(picture, time_s, bodies[person])
        arms = [(pair.tracks, pair.body, pair.length_px) for pair in pairs.values()]
        for tracks, _, length_px in arms:
            if length_px < LEAST_KEPT_PX:
                tracks[0].reading = tracks[1].reading = None
        drop_strays(arms, time_s)
        hurried = [pair for i, pair in pairs.items() if not (self._takes_turns and i in known)]
        for searches in (HandPair.searches, HandPair.palm_searches):
            for pair in hurried:
                pair.note_losses()
                for run in searches(pair, picture, time_s):
                    self._tasks.start(run)
            if self._tasks.wait():
                drop_strays(arms, time_s)
        for pair in pairs.values():
            pair.note_losses()
            pair.note_touch(time_s)
        return {
            i: with_hands(pair.body, pair.tracks, picture, pair.length_px)
            for i, pair in pairs.items()
        }
