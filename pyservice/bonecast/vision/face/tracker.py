"""Tracks each performer's face: it is found on the body, then followed in its own crop."""

import math
from dataclasses import replace
from functools import partial

import numpy as np

from bonecast.geometry.arrays import Floats
from bonecast.geometry.picture import Picture
from bonecast.records import Pose2D
from bonecast.skeleton.keypoints import KEYPOINT
from bonecast.vision.face.mesh import (
    EYE_LANDMARKS,
    MOVING_LANDMARKS,
    NOSE_TIP,
    FaceMesh,
    face_measures,
    region_at_face,
)
from bonecast.vision.hold import Hold, Tolerance
from bonecast.vision.part_tracker import PartTracker
from bonecast.vision.region import Region
from bonecast.vision.resize import Resize
from bonecast.vision.tasks import SLACK_S, TaskGroup

LEAST_PRESENCE = 0.5
# The crop of a face 40 pixels high, whose eyelids are one pixel apart.
_LEAST_RADIUS_PX = 30
# The wait before searching again for a face that was not there.
_RETRY_S = 0.2
# A mesh whose nose is further than this share of its crop from the body's is someone else's.
_REACH_SHARE = 0.5
# In radii of the crop: the pixels in which flow is found, and how far the landmarks reach.
_SAMPLE, _REACH = 1 / 80, 0.6
# The face is read again as soon as a landmark has moved by about a millimetre. These are a strain
# and a mismatch, as `Tolerance` has them. A blink shows mostly as a mismatch.
_LIMITS = np.array(
    [(0.007, 0.15) if n in EYE_LANDMARKS else (0.008, 0.3) for n in MOVING_LANDMARKS]
)
_MOVING = np.array(MOVING_LANDMARKS)
# In a crop with a smaller radius than this, a millimetre is lost in the noise of flow and network.
_SHARP_RADIUS_PX = 100
# Once an eye's gap has changed by this many eye widths between two readings, none is held for this
# long. Flow would miss the slow turn of a blink, and hold the eyes shut.
# Nor is one of a new face, whose crop is still settling.
_BLINKING, _BLINK_S = 0.03, 0.1
# A face that is still is held for this many keyframe intervals.
_STILL_INTERVALS = 2


class FaceTrack:
    def __init__(self, network: FaceMesh) -> None:
        self._network, self._read_s, self._blinked_s = network, -math.inf, -math.inf
        self._region: Region | None = None
        self._nose_px: Floats | None = None
        self._hold: Hold | None = None
        self._shifts_px: Floats | None = None
        self._moved_px: Floats = np.zeros(2)
        """How far the face has moved since it was read."""
        self._read: tuple[Floats, Floats] | None = None
        """The latest frame's blendshapes and measures, or None while the face is lost."""

    def is_due(self, picture: Picture, time_s: float) -> bool:
        """Carry a followed face into this picture. Returns whether it must be read there."""
        if not self._region:
            return False
        age_s, interval_s = time_s - self._read_s + SLACK_S, self._network.keyframe_interval_s
        if not self._hold or age_s >= _STILL_INTERVALS * interval_s:
            return True
        if not (carried := self._hold.carry(picture, self._shifts_px)) or carried.change >= 1:
            return True
        self._shifts_px, self._moved_px = carried.shifts_px, carried.shifts_px[0]
        return age_s >= interval_s and not carried.is_still

    def follow(self, picture: Picture, time_s: float) -> None:
        assert self._region
        region = self._region.shifted(self._moved_px)
        reading, self._moved_px = self._network.read(picture, region), np.zeros(2)
        if reading.presence > LEAST_PRESENCE:
            self._region = region.toward(reading.region, time_s - self._read_s)
            points_px = reading.points_px
            self._nose_px, moving_px = points_px[NOSE_TIP, :2], points_px[_MOVING, :2]
            last, measures = self._read, face_measures(points_px)
            self._read = self._network.blendshapes(points_px), measures
            self._hold = self._shifts_px = None
            if not last or max(map(abs, (measures - last[1])[:2].tolist())) > _BLINKING:
                self._blinked_s = time_s
            if time_s - self._blinked_s + SLACK_S >= _BLINK_S:
                self._hold = Hold(picture, reading.region, _SAMPLE, _REACH)
                coarseness = max(_SHARP_RADIUS_PX / region.radius_px, 1.0), 1.0
                self._hold.pin(moving_px, Tolerance(_LIMITS * coarseness, is_turn_free=True))
        else:
            self._region = self._read = None
        self._read_s = time_s

    def resize(self, resize: Resize) -> None:
        self._region = resize.region(self._region) if self._region else None
        self._hold, self._moved_px = None, np.zeros(2)

    def may_search(self, time_s: float) -> bool:
        return not self._region and time_s - self._read_s + SLACK_S >= _RETRY_S

    def search(self, picture: Picture, time_s: float, body: Pose2D) -> None:
        if (guess := region_at_face(body)) and guess.radius_px >= _LEAST_RADIUS_PX:
            reading, self._read_s = self._network.read(picture, guess), time_s
            if reading.presence > LEAST_PRESENCE:
                self._region, self._hold, self._moved_px = reading.region, None, np.zeros(2)
                self.follow(picture, time_s)

    def drop_unless_on(self, body: Pose2D) -> None:
        if self._region and self._nose_px is not None:
            own_px, bodys_px = self._nose_px + self._moved_px, body.points_px[KEYPOINT["nose"]]
            gap_px = math.dist(own_px.tolist(), bodys_px.tolist())
            if gap_px > _REACH_SHARE * self._region.radius_px:
                self._region = self._read = None

    def added_to(self, body: Pose2D) -> Pose2D:
        blendshapes, measures = self._read or (None, None)
        return replace(body, blendshapes=blendshapes, face_measures=measures)


class FaceTracker(PartTracker[FaceTrack]):
    def __init__(self, network: FaceMesh, tasks: TaskGroup) -> None:
        super().__init__(tasks)
        self._network = network

    def begin(self, picture: Picture, time_s: float) -> None:
        for (track,) in self._tracks.values():
            if track.is_due(picture, time_s):
                self._tasks.start(partial(track.follow, picture, time_s))

    def _new_tracks(self) -> list[FaceTrack]:
        return [FaceTrack(self._network)]

    def _attach(
        self, picture: Picture, time_s: float, bodies: dict[int, Pose2D]
    ) -> dict[int, Pose2D]:
        for person, (track,) in self._tracks.items():
            if track.may_search(time_s):
                self._tasks.start(partial(track.search, picture, time_s, bodies[person]))
        self._tasks.wait()
        for person, (track,) in self._tracks.items():
            track.drop_unless_on(bodies[person])
        return {person: track.added_to(bodies[person]) for person, (track,) in self._tracks.items()}
