"""All that the tracker knows about one person."""

import math
from dataclasses import dataclass, field
from enum import Enum, auto

from bonecast.geometry.picture import Picture
from bonecast.records import Pose2D
from bonecast.tracking.identity import Features, Identity, features_of
from bonecast.tracking.keyframes import Propagation
from bonecast.tracking.movement import Movement
from bonecast.tracking.prefetch import Prefetch
from bonecast.tracking.reframing import Reframer
from bonecast.vision.detector.detection import is_clear
from bonecast.vision.region import Region
from bonecast.vision.resize import Resize


class State(Enum):
    TENTATIVE = auto()
    """A detection that is being verified, or has just been. It has no id and no slot yet."""
    CONFIRMED = auto()
    """A performer who was seen in the latest frame."""
    LOST = auto()
    """A performer who was not. They keep their id and their slot for a while."""


@dataclass(slots=True)
class BodyReading:
    """One body in one frame."""

    pose2d: Pose2D
    region: Region | None
    """Its crop for the next frame. None if the pose is the finder's, and there is no refiner."""
    propagation: Propagation | None = None
    _features: Features | None = None

    def features(self, picture: Picture) -> Features:
        """`picture` is the one that it was seen in."""
        self._features = self._features or features_of(picture, self.pose2d)
        return self._features

    @property
    def is_clear(self) -> bool:
        """Only the refiner's confidences tell a person from a pet."""
        return self.region is not None and is_clear(self.pose2d)


@dataclass(slots=True, eq=False)
class Track:
    state: State = State.TENTATIVE
    body: BodyReading | None = None
    """What was seen of it in the current frame."""
    region: Region | None = None
    """The crop that the refiner reads next."""

    # While it is tentative:
    detection: Pose2D | None = None
    """The finder's pose, which the refiner's must stay near."""
    checks_left: int = 0
    is_challenger: bool = False
    """Whether it was found while every slot was taken, and must preempt a performer to get one."""
    replaces: "Track | None" = None
    """The performer whom this challenger preempts at any size, by being picked or by moving."""

    # Once it has been confirmed:
    id: int = 0
    identity: Identity | None = None
    was_clear: bool = False
    """Whether any of its bodies so far was clear."""
    movement: Movement = field(default_factory=Movement)
    pick_gap: float = math.inf
    """The nearest that it has been to `Options.pick`, in body sizes."""
    is_missing: bool = False
    """Whether it was lost, or had the wrong colours, when bodies were last identified."""
    covered_s: float = -math.inf
    """When its crop last held someone else, who stood in front."""
    retry_until_s: float = -math.inf
    """While it is lost, the refiner keeps reading its last crop until this time."""
    prefetch: Prefetch | None = None
    reframer: Reframer = field(default_factory=Reframer)

    @property
    def is_sought(self) -> bool:
        """Whether it is missing, or has had no body since the picture changed size."""
        is_displaced = self.identity is not None and self.identity.is_displaced
        return self.is_missing or (is_displaced and not self.body)

    def crop(self, time_s: float) -> Region | None:
        """The region to read for a performer in the frame at this time, if any."""
        return self.region if self.state is State.CONFIRMED or time_s < self.retry_until_s else None

    def has_expired(self, time_s: float) -> bool:
        """Whether it has been lost for too long to keep its id."""
        return not self.body and not (self.identity and self.identity.is_remembered(time_s))

    def advance(self, time_s: float) -> None:
        """End a performer's frame: they are confirmed if they have a body, and lost if not."""
        if not self.body:
            self.state = State.LOST
            return
        self.state, self.region, self.retry_until_s = State.CONFIRMED, self.body.region, -math.inf
        self.was_clear = self.was_clear or self.body.is_clear
        self.movement.update(self.body.pose2d, time_s)

    def resize(self, resize: Resize) -> None:
        """If the transform is only a guess, drop the crop, so that the person is searched for."""
        self.prefetch = None
        if self.body:
            self.body.propagation = None
        if self.region and resize.is_plain_scaling:
            self.region = resize.region(self.region)
        else:
            self.region, self.checks_left = None, 0
        if self.detection:
            self.detection = resize.pose2d(self.detection)
        if self.identity:
            self.identity.resize(resize)


def seen_poses(tracks: list[Track]) -> list[Pose2D]:
    """The poses of those tracks that have a body in the current frame."""
    return [track.body.pose2d for track in tracks if track.body]
