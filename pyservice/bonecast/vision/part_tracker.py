"""The interface of the head, hand and face trackers, and the bookkeeping that they share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, Protocol, TypeVar

from bonecast.geometry.picture import Picture
from bonecast.records import Pose2D
from bonecast.vision.resize import Resize
from bonecast.vision.tasks import TaskGroup


class PartTrack(Protocol):
    """One head, hand or face of one person, from frame to frame."""

    def resize(self, resize: Resize) -> None: ...


_Track = TypeVar("_Track", bound=PartTrack)


class PartTracker(ABC, Generic[_Track]):
    """Follows one kind of part for every performer.

    For each frame, call `begin`, track the bodies, then call `finish`. A part that is already
    followed has its own crop, so its network runs at the same time as the body's.
    """

    def __init__(self, tasks: TaskGroup) -> None:
        self._tasks = tasks
        self._tracks: dict[int, Sequence[_Track]] = {}

    def resize(self, resize: Resize) -> None:
        """Call this before `begin` when the picture has changed size or rotation."""
        if not resize.is_plain_scaling:
            # No crop can be trusted. `finish` finds the parts again on this frame's bodies.
            self._tracks = {}
        for tracks in self._tracks.values():
            for track in tracks:
                track.resize(resize)

    def cut(self) -> None:
        """Call this before `begin` on the first frame of a new shot."""
        self._tracks = {}

    @abstractmethod
    def begin(self, picture: Picture, time_s: float) -> None:
        """Start reading those of the followed parts that are due."""

    def finish(
        self, picture: Picture, time_s: float, bodies: dict[int, Pose2D]
    ) -> dict[int, Pose2D]:
        """The same bodies by id, with this part added."""
        self._tasks.wait()
        self._tracks = {i: self._tracks.get(i) or self._new_tracks() for i in bodies}
        return self._attach(picture, time_s, bodies)

    @abstractmethod
    def _new_tracks(self) -> Sequence[_Track]:
        """The tracks of one new performer: two for hands, otherwise one."""

    @abstractmethod
    def _attach(
        self, picture: Picture, time_s: float, bodies: dict[int, Pose2D]
    ) -> dict[int, Pose2D]:
        """Search each body for parts that are not followed, and add all that were read to it."""
