"""One hand of one person from frame to frame: where its crop is, and when to read it."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from bonecast.geometry.arrays import Floats
from bonecast.geometry.picture import Picture
from bonecast.geometry.scalar import clamp
from bonecast.records import Hand
from bonecast.vision.hands.landmarks import LANDMARKS, HandLandmarks, HandReading
from bonecast.vision.hold import Hold, Tolerance
from bonecast.vision.region import Region
from bonecast.vision.resize import Resize
from bonecast.vision.tasks import SLACK_S

LEAST_PRESENCE = 0.5
# A hand that touches the other one is partly hidden. It needs only this presence, if the network
# is this sure of its side. Below the third chance of that, the other hand was read in its place.
_TOUCHING_PRESENCE, _TOUCHING_SIDEDNESS, _OTHER_SIDEDNESS = 0.25, 0.65, 0.3
# A hand that never had this chance of being of its side is taken to be the other one.
_POSSIBLE_SIDEDNESS = 0.1
# A search whose presence is too low, but above this, is repeated on a crop fitted to its landmarks.
# That must be within this time.
_PROMISING_PRESENCE, _PROMISING_S = 0.15, 0.11
# The wait between searches for a missing hand starts at this, and grows by this each time.
# Only so many of the first are likely to find it.
_FIRST_WAIT_S, _LIKELY_SEARCHES = 1 / 30, 2
# Later ones wait this long while the wrist stays within this many radii of the last one's crop.
_SAME_PLACE_WAIT_S, _SAME_PLACE_RADII = 0.49, 0.3
# A hand is due to be read once a fingertip has moved by about 7 mm against the others. At this many
# times the tolerance, flow is following something else.
_TOLERANCE, _LOST_CHANGE = Tolerance(np.tile((0.05, 0.3), (LANDMARKS, 1))), 4.0
# A reading that is younger than this stands until this many times the tolerance.
_FRESH_S, _FRESH_CHANGE = 0.05, 2.5
# In radii of the crop: the pixels in which flow is found, and how far the landmarks reach.
_SAMPLE, _REACH = 1 / 64, 0.85
# A still hand is read again after as long as it has been still, up to this.
# Once it was read after the second time of stillness, further readings only confirm that it is
# there. They would creep with their own crop, and move a still wrist by centimetres.
_LONGEST_STILL_S, _SETTLED_S = 1.0, 0.25
# Without flow, a hand is moved ahead by this share of its last velocity.
_LEAD_SHARE = 0.7


class Touch(NamedTuple):
    time_s: float
    offset: Floats
    """From the other hand's crop to this one's, in radii of the other's."""


class Run(NamedTuple):
    """One run of a network, on a crop that has been cut."""

    task: Callable[[], Any]
    """Any thread may call it, even after its frame."""
    take: Callable[[Any], None]
    """Is given the task's result, and updates the tracks as of the task's frame."""

    def finish(self) -> None:
        self.take(self.task())


class HandTrack:
    def __init__(self, network: HandLandmarks, side: int) -> None:
        self._network, self.side = network, side
        self.reading: HandReading | None = None
        """The latest, moved to this frame, while the hand is followed."""
        self.matched_s = -math.inf
        """When it last agreed with the body."""
        self.touch: Touch | None = None
        """Set while it touches the other hand, and kept if it is lost there."""
        self.is_wrist_false = False
        """Whether the body's wrist of this side was last taken to be the other hand."""
        self.asked_s = self.read_s = -math.inf
        """The times of the last crop that was cut for it, and of the last whose reading came."""
        self.change = 0.0
        """How far the hand has changed since that reading, as `Carried` measures it."""
        self._carried_s = self._moved_s = self._retry_s = -math.inf
        self._wait_s, self._best_sidedness = _FIRST_WAIT_S, 0.0
        self._hold: Hold | None = None
        self._shifts_px, self._velocity_px_s = np.zeros((LANDMARKS, 2)), np.zeros(2)
        self._known: tuple[float, Floats] = (-math.inf, np.zeros(2))
        """When the crop was last placed, and not only moved ahead, and its centre then."""
        self._promising: Region | None = None
        self._tried: Region | None = None

    @property
    def is_followed(self) -> bool:
        return self.reading is not None

    @property
    def is_pending(self) -> bool:
        """Whether a reading is on its way."""
        return self.asked_s > self.read_s

    @property
    def is_due(self) -> bool:
        """Whether the followed hand has changed too much for its reading, or that is too old."""
        least_s = self._network.keyframe_interval_s
        wait_s = clamp(self.read_s - self._moved_s, least_s, _LONGEST_STILL_S)
        age_s = self._carried_s - self.read_s + SLACK_S
        return self.change >= (_FRESH_CHANGE if age_s < _FRESH_S else 1) or age_s >= wait_s

    @property
    def sidedness(self) -> float:
        """The network's probability that the followed hand is of this track's side."""
        assert self.reading
        return self.reading.sidedness(self.side)

    @property
    def hand(self) -> Hand | None:
        if not self.reading:
            return None
        if self.sidedness > 0.5:
            return self.reading.hand
        # A palm that is taken for the back of the other hand has the right outline, and the
        # opposite depths. But beside the other hand, the reading may be of that one.
        if self.touch or self._best_sidedness < _POSSIBLE_SIDEDNESS:
            return None
        hand = self.reading.hand
        return Hand(hand.points_px * (1, 1, -1), hand.shape_m * (1, 1, -1))

    def carry(self, picture: Picture, time_s: float) -> None:
        """Move any reading into this picture, by optical flow or else by its velocity."""
        if not self.reading or time_s == self._carried_s:
            return
        dt_s, self._carried_s = time_s - self._carried_s, time_s
        shifts_px: Floats = self._shifts_px + self._velocity_px_s * dt_s * _LEAD_SHARE
        carried = self._hold.carry(picture, shifts_px) if self._hold else None
        self.change = carried.change if carried else math.inf
        if carried and self.change < _LOST_CHANGE:
            shifts_px = carried.shifts_px
        self._move(shifts_px - self._shifts_px)
        if self.change < 1:
            self._place(self.reading.region, time_s)
        if not (carried and carried.is_still and self.change < 1):
            self._moved_s = time_s

    def carry_with_wrist(self, wrists_px: dict[float, Floats], time_s: float) -> None:
        """Move as the body's wrist has since the hand was last placed, given its places by time."""
        known_s, known_px = self._known
        if self.reading and known_s < time_s and known_s in wrists_px:
            step_px = wrists_px[time_s] - wrists_px[known_s]
            self._move(known_px + step_px - self.reading.region.centre_px)
            self._place(self.reading.region, time_s)
            self._carried_s = time_s

    def follow(self, picture: Picture, time_s: float) -> Run:
        """A reading of the hand where `carry` has put it."""
        assert self.reading
        last, self.asked_s = self.reading.region, time_s
        return run_on(self._network, picture, last, partial(self._take_reading, time_s, last))

    def _take_reading(
        self, time_s: float, last: Region, hold: Hold | None, reading: HandReading
    ) -> None:
        is_settled = self.read_s - self._moved_s > _SETTLED_S
        if not self.reading or (is_settled and reading.presence > LEAST_PRESENCE):
            self.read_s = time_s
            return
        if self._known[0] < time_s:
            self._place(reading.region, time_s)
        region = last.toward(reading.region, time_s - self.read_s)
        self._keep(replace(reading, region=region), hold, time_s)
        if self.reading:
            self._wait_s = _FIRST_WAIT_S

    def resize(self, resize: Resize) -> None:
        """The landmarks are not moved, so the hand must be read in the next picture."""
        if self.reading:
            self.reading = replace(self.reading, region=resize.region(self.reading.region))
            self._known = self._carried_s, self.reading.region.centre_px
        self._velocity_px_s = self._velocity_px_s * resize.scale
        self._hold = self._promising = self._tried = None

    def is_promising(self, time_s: float) -> bool:
        """Whether a search at this time is to be repeated."""
        return self._promising is not None and self.read_s == time_s

    @property
    def is_likely_found(self) -> bool:
        """Whether the next search may well find it."""
        is_new = self._wait_s < (_LIKELY_SEARCHES + 0.5) * _FIRST_WAIT_S
        return is_new or bool(self.touch or self._promising)

    def may_search(self, time_s: float) -> bool:
        return not self.reading and time_s + SLACK_S >= self._retry_s

    def was_tried(self, guess: Region, time_s: float) -> bool:
        """Whether searches keep failing, and a recent one was of this very place."""
        if not self._tried or self.is_likely_found or time_s - self.asked_s >= _SAME_PLACE_WAIT_S:
            return False
        return self._tried.change_px(guess) < _SAME_PLACE_RADII * guess.radius_px

    def search(self, picture: Picture, time_s: float, guess: Region, most_wait_s: float) -> Run:
        """After a promising search, the next is due at once, and ignores its own guess."""
        repeat = self._promising if time_s - self.read_s < _PROMISING_S else None
        self._tried = guess
        self.asked_s, take = time_s, partial(self._take_search, time_s, bool(repeat), most_wait_s)
        return run_on(self._network, picture, repeat or guess, take)

    def _take_search(
        self,
        time_s: float,
        is_repeat: bool,
        most_wait_s: float,
        hold: Hold | None,
        reading: HandReading,
    ) -> None:
        if self.reading:  # The palm detector has found it meanwhile.
            self.read_s = time_s
            return
        self.start(reading, hold, time_s)
        if reading.presence > _PROMISING_PRESENCE and not (self.reading or self.touch or is_repeat):
            self._promising = reading.region
        else:
            self._retry_s = time_s + min(self._wait_s, most_wait_s)
            self._wait_s += _FIRST_WAIT_S

    def start(self, reading: HandReading, hold: Hold | None, time_s: float) -> None:
        self._velocity_px_s, self.matched_s, self._best_sidedness = np.zeros(2), -math.inf, 0.0
        self._moved_s, self._promising = time_s, None
        self._keep(reading, hold, time_s)

    def change_side(self) -> None:
        self.side, self.matched_s, self.touch = 1 - self.side, -math.inf, None
        self._best_sidedness = self.sidedness if self.reading else 0.0

    def _move(self, steps_px: Floats) -> None:
        """By one step for all landmarks, or one for each."""
        assert self.reading
        mean_px = steps_px if steps_px.ndim == 1 else np.add.reduce(steps_px) / LANDMARKS
        hand, region = self.reading.hand, self.reading.region.shifted(mean_px)
        points_px = hand.points_px.astype(float)
        points_px[:, :2] += steps_px
        self.reading = replace(self.reading, hand=Hand(points_px, hand.shape_m), region=region)
        self._shifts_px = self._shifts_px + steps_px

    def _place(self, region: Region, time_s: float) -> None:
        known_s, known_px = self._known
        self._velocity_px_s = (region.centre_px - known_px) / (time_s - known_s)
        self._known = time_s, region.centre_px

    def _keep(self, reading: HandReading, hold: Hold | None, time_s: float) -> None:
        is_touching = self.touch and reading.sidedness(self.side) > _TOUCHING_SIDEDNESS
        least = _TOUCHING_PRESENCE if is_touching else LEAST_PRESENCE
        is_other = self.touch and reading.sidedness(self.side) < _OTHER_SIDEDNESS
        self.reading = reading if reading.presence > least and not is_other else None
        self.read_s = self._carried_s = time_s
        if not self.reading:
            return
        self._best_sidedness = max(self._best_sidedness, self.sidedness)
        self._known, self._shifts_px = (time_s, reading.region.centre_px), np.zeros((LANDMARKS, 2))
        self._hold = hold
        if hold:
            hold.pin(reading.hand.points_px[:, :2], _TOLERANCE)


def exchange_sides(tracks: list[HandTrack]) -> None:
    """Make a performer's left track their right one, and the right the left."""
    tracks.reverse()
    for track in tracks:
        track.change_side()


def run_on(
    network: HandLandmarks,
    picture: Picture,
    region: Region,
    take: Callable[[Hold | None, HandReading], None],
) -> Run:
    """A reading of this region. `take` also gets a hold that was cut from the same picture."""
    hold = Hold(picture, region, _SAMPLE, _REACH) if network.keyframe_interval_s else None
    return Run(network.prepare(picture, region), partial(take, hold))
