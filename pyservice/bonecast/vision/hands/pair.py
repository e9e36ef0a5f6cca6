"""One performer's two hands: which runs of a network they need, and in what order.

A missing hand is sought where it touched the other, at the body's wrist, and by the palm detector.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bonecast.geometry.arrays import Floats
from bonecast.geometry.picture import Picture
from bonecast.records import Pose2D
from bonecast.vision.hands.landmarks import (
    WRIST,
    HandLandmarks,
    HandReading,
    hand_length_px,
    region_at_wrist,
)
from bonecast.vision.hands.matching import SURE_WRIST, is_close, side_of
from bonecast.vision.hands.palm_search import PalmSearch
from bonecast.vision.hands.track import HandTrack, Run, Touch, exchange_sides, run_on
from bonecast.vision.hold import Hold
from bonecast.vision.region import Region

# The fingers of a shorter hand are a few pixels wide, and the network only guesses. One that is
# followed may shrink to the second length.
LEAST_LENGTH_PX, LEAST_KEPT_PX = 48, 40
# The longest wait between searches for a missing hand that is close up, and for one that is not.
_CLOSE_WAIT_S, _FAR_WAIT_S = 4 / 30, 8 / 30
# A wrist that is less sure is hidden, or too blurred to have fingers.
# One down to the second confidence gets a single search, since a still picture has no later chance.
_SEEN_WRIST, _POSSIBLE_WRIST = 0.3, 0.2
# Hands touch while their crops are within this many radii. One that is lost there is sought beside
# the other for this long: at every turn until the third time, then with the fourth as its wait.
_TOUCH_RADII, _HIDDEN_S, _COVERED_S, _COVERED_WAIT_S = 1.0, 1.0, 0.15, 0.09
# The network reads the clearer of two hands, so the other's crop is kept this many radii from it.
# A detected palm within the second distance of a followed hand is that hand.
_BESIDE_RADII, _SAME_RADII = 0.55, 0.4
# No wrist vouches for a detected palm, so it needs this presence. Only so many are read.
_DETECTED_PRESENCE, _MOST_PALMS = 0.7, 2
# A detected palm that has waited this long for its reading has moved on.
_PALM_WAIT_S = 0.11
# A hand whose crop has this radius shows its shape well enough to be worth reading in every frame.
_CLEAR_RADIUS_PX = 50
# A performer's runs are at least this far apart, which makes 30 a second. Far hands that are
# shorter than the length are too vague to gain much from more than 15.
_GAP_S, _SMALL_GAP_S, _SMALL_PX = 0.025, 0.055, 75
# The body suggests another length in every frame, so "small" goes by its mean with this half-life.
_LENGTH_HALF_LIFE_S = 0.3
# The wrists are remembered for this many frames, which is longer than a reading can be late.
_REMEMBERED_FRAMES = 8
Cut = Callable[[], Run]
"""Cuts the crop for a run."""


class Turn(NamedTuple):
    cut: Cut
    is_urgent: bool = False
    """Whether a stream's frame should wait for its result."""


class HandPair:
    def __init__(self, network: HandLandmarks, tracks: Sequence[HandTrack], body: Pose2D) -> None:
        self._network, self.tracks, self._search = network, list(tracks), PalmSearch()
        self._followed, self._palms = [False, False], list[Region]()
        self.body, self.length_px, self._is_small = body, 0.0, False
        self._mean_length_px, self._placed_s = 0.0, -math.inf
        self._wrists_px: list[dict[float, Floats]] = [{}, {}]
        """Where each was in the frames since it was last unseen, by time."""

    def place(self, picture: Picture, time_s: float, body: Pose2D) -> None:
        """Take this frame's body. Far from the camera, its wrists carry what flow did not."""
        self.body, self.length_px = body, hand_length_px(body)
        kept, self._placed_s = 0.5 ** ((time_s - self._placed_s) / _LENGTH_HALF_LIFE_S), time_s
        self._mean_length_px = self.length_px + (self._mean_length_px - self.length_px) * kept
        is_near = is_close(picture, self.length_px)
        self._is_small = self._mean_length_px < _SMALL_PX and not is_near
        for track, wrists_px in zip(self.tracks, self._wrists_px, strict=True):
            if is_near or body.confidences[WRIST + track.side] <= _SEEN_WRIST:
                wrists_px.clear()
                continue
            wrists_px[time_s] = body.points_px[WRIST + track.side]
            track.carry_with_wrist(wrists_px, time_s)
            if len(wrists_px) > _REMEMBERED_FRAMES:
                del wrists_px[next(iter(wrists_px))]

    def resize(self) -> None:
        self._wrists_px, self._palms = [{}, {}], []

    def turn(self, picture: Picture, time_s: float) -> list[Turn]:
        """The one run that has waited longest, so that all frames cost about the same.

        Two clear hands that both change their shapes are both read, or fast gestures would lag.
        """
        waited_s = time_s - max(track.asked_s for track in self.tracks)
        if self._is_small and waited_s < _SMALL_GAP_S:
            return []
        readings = self.readings(picture, time_s)
        if not self._is_small and all(_is_gesturing(track) for track in self.tracks):
            return readings
        if palm := self.palm_reading(picture, time_s):
            return [Turn(palm, is_urgent=True)]
        if waited_s < _GAP_S:
            return []
        waiting = [(self._search.searched_s, self._detection(picture, time_s))]
        waiting += [(track.asked_s, self._turns(track, picture, time_s)) for track in self.tracks]
        for _, turns in sorted(waiting, key=lambda each: each[0]):
            if turn := next(turns, None):
                return [turn]
        return []

    def readings(self, picture: Picture, time_s: float) -> list[Turn]:
        """Carry the followed hands into this picture. Returns the readings that are then due."""
        followed = [track for track in self.tracks if track.is_followed and not track.is_pending]
        for track in followed:
            track.carry(picture, time_s)
        return [turn for track in followed for turn in self._turns(track, picture, time_s)]

    def searches(self, picture: Picture, time_s: float) -> list[Callable[[], None]]:
        """For the missing hands, each with its repeat."""

        def search(track: HandTrack, turn: Turn) -> None:
            turn.cut().finish()
            if track.is_promising(time_s):
                turn.cut().finish()

        missing = (track for track in self.tracks if not track.is_followed)
        return [partial(search, t, u) for t in missing for u in self._turns(t, picture, time_s)]

    def palm_searches(self, picture: Picture, time_s: float) -> list[Callable[[], None]]:
        """The detector, if it is due, with the readings of all that it finds."""

        def search(detect: Turn) -> None:
            detect.cut().finish()
            while cut := self.palm_reading(picture, time_s):
                cut().finish()

        return [partial(search, detect) for detect in self._detection(picture, time_s)]

    def palm_reading(self, picture: Picture, time_s: float) -> Cut | None:
        """That of the next detected palm at which no hand has been found since."""
        while self._palms and time_s - self._search.searched_s < _PALM_WAIT_S:
            if not self._is_taken(palm := self._palms.pop(0)):
                take = partial(self._take_palm, time_s)
                return partial(run_on, self._network, picture, palm, take)
        return None

    def note_losses(self) -> None:
        followed = [track.is_followed for track in self.tracks]
        if followed != self._followed:
            self._search.hurry()
        self._followed = followed

    def note_touch(self, time_s: float) -> None:
        for track, other in (self.tracks, self.tracks[::-1]):
            if track.reading and other.reading:
                own, near = track.reading.region, other.reading.region
                offset = (own.centre_px - near.centre_px) / near.radius_px
                track.touch = Touch(time_s, offset) if math.hypot(*offset) < _TOUCH_RADII else None
                if math.hypot(*offset) < _BESIDE_RADII and _clearness(track) < _clearness(other):
                    track.reading = replace(track.reading, region=_beside(near, offset))
            elif track.touch and time_s - track.touch.time_s > _HIDDEN_S:
                track.touch = None

    def _turns(self, track: HandTrack, picture: Picture, time_s: float) -> Iterator[Turn]:
        """The reading of this hand or the search for it, if one is due."""
        if track.is_pending:
            return
        is_near, is_clear = is_close(picture, self.length_px), not self._is_small
        if track.is_followed:
            if track.is_due:
                yield Turn(partial(track.follow, picture, time_s), track.change >= 1)
            return
        is_covered = track.touch and time_s - track.touch.time_s > _COVERED_S
        if self.length_px < LEAST_LENGTH_PX or (
            is_covered and time_s - track.asked_s < _COVERED_WAIT_S
        ):
            return
        other = self.tracks[1 - track.side]
        wrist, guess = self.body.confidences[WRIST + track.side], None
        least = _POSSIBLE_WRIST if track.read_s == -math.inf else _SEEN_WRIST
        if track.may_search(time_s) and wrist > (SURE_WRIST if track.touch else least):
            guess = region_at_wrist(self.body, track.side)
        if other.reading and track.touch and is_near:
            near = other.reading.region
            if not guess or _radii_apart(near, guess) < _TOUCH_RADII:
                guess = _beside(near, self._offset(track.side, track.touch, near))
        if guess and not track.was_tried(guess, time_s):
            wait_s = _CLOSE_WAIT_S if is_near else _FAR_WAIT_S
            search = partial(track.search, picture, time_s, guess, wait_s)
            yield Turn(search, is_clear and track.is_likely_found)

    def _offset(self, side: int, touch: Touch, other: Region) -> Floats:
        """Where a lost hand is from the one that it touched, in radii of that one's crop.

        Sure wrists say more than the last crops, which may both have shown the same hand.
        """
        if self.body.confidences[WRIST : WRIST + 2].min() <= SURE_WRIST:
            return touch.offset
        wrists_px = self.body.points_px[WRIST : WRIST + 2]
        offset: Floats = (wrists_px[side] - wrists_px[1 - side]) / other.radius_px
        return offset

    def _detection(self, picture: Picture, time_s: float) -> Iterator[Turn]:
        """The palm detector's run, if one is due. Asking for it counts as running it."""
        body, length_px = self.body, self.length_px
        is_needed = (length_px >= LEAST_LENGTH_PX and is_close(picture, length_px)) and any(
            not track.is_followed and body.confidences[WRIST + track.side] <= SURE_WRIST
            for track in self.tracks
        )
        if is_needed and (square := self._search.next_square(picture, time_s, body, length_px)):
            self._palms = []
            yield Turn(lambda: Run(self._network.detector.prepare(picture, square), self._detected))

    def _detected(self, palms: list[Region]) -> None:
        self._palms = [palm for palm in palms[:_MOST_PALMS] if not self._is_taken(palm)]

    def _is_taken(self, palm: Region) -> bool:
        taken = (track.reading.region for track in self.tracks if track.reading)
        return any(_radii_apart(own, palm) < _SAME_RADII for own in taken)

    def _take_palm(self, time_s: float, hold: Hold | None, reading: HandReading) -> None:
        if reading.presence <= _DETECTED_PRESENCE:
            return
        side = side_of(reading, self.body)
        if self.tracks[side].is_followed:
            if not self.tracks[side].sidedness < 0.5 < reading.sidedness(side):
                return
            # That track has slid onto the other hand.
            if not self.tracks[1 - side].is_followed:
                exchange_sides(self.tracks)
        self.tracks[side].start(reading, hold, time_s)


def _is_gesturing(track: HandTrack) -> bool:
    if not track.reading or track.touch:
        return False
    return track.change >= 1 and track.reading.region.radius_px > _CLEAR_RADIUS_PX


def _radii_apart(own: Region, other: Region) -> float:
    return math.dist(own.centre_px, other.centre_px) / own.radius_px


def _clearness(track: HandTrack) -> float:
    assert track.reading
    return track.reading.presence * track.sidedness


def _beside(other: Region, offset: Floats) -> Region:
    """A crop like the other hand's, moved by `offset` radii, and no less than `_BESIDE_RADII`."""
    shift_px = offset * max(_BESIDE_RADII / (math.hypot(*offset) + 1e-9), 1) * other.radius_px
    return Region(other.centre_px + shift_px, other.top_px + shift_px)
