"""Candidate verification: the refiner checks each of the finder's detections three times.

The checks of a tentative track may all be in one frame, or one in each of three frames, which
spares the performers a wait.
"""

from collections.abc import Callable

from bonecast.geometry.picture import Picture
from bonecast.records import Pose2D
from bonecast.tracking.track import BodyReading, Track, seen_poses
from bonecast.vision.detector.detection import ADMIT_SCORE, is_person, refine_detection
from bonecast.vision.pose2d.refiner import Refiner
from bonecast.vision.pose_distance import is_among
from bonecast.vision.region import region_around

_CHECKS = 3
# Far more things than people lie on their side, so a body that leans further needs this score.
_TURNED_RAD, _TURNED_SCORE = 1.0, 0.88
# A search verifies at most this many more detections than it has free slots, which bounds the
# cost of false ones.
_SPARE_DETECTIONS = 2


def start_tracks(detections: list[Pose2D], known: list[Pose2D], slots: int) -> list[Track]:
    """Tentative tracks for the first few detections that are none of the `known` poses."""
    tracks = [_start(detection) for detection in detections if not is_among(detection, known)]
    return [track for track in tracks if track.checks_left][: slots + _SPARE_DETECTIONS]


def check(refiner: Refiner, picture: Picture, track: Track) -> None:
    """Run a tentative track's next check. If it passes the last one, it gets its `body`."""
    assert track.detection and track.region
    refined = refine_detection(refiner, picture, track.detection, track.region)
    track.checks_left = track.checks_left - 1 if refined else 0
    if refined:
        pose2d, track.region = refined
        is_turned = abs(track.region.angle_rad) > _TURNED_RAD
        if not track.checks_left and is_person(pose2d, _TURNED_SCORE if is_turned else ADMIT_SCORE):
            track.body = BodyReading(pose2d, track.region)


def verify(refiner: Refiner, picture: Picture, detection: Pose2D) -> Track:
    """Run all the checks in one picture. The track of a false detection has no `body`."""
    track = _start(detection)
    while track.checks_left:
        check(refiner, picture, track)
    return track


def verify_now(
    refiner: Refiner,
    picture: Picture,
    detections: list[Pose2D],
    known: list[Pose2D],
    slots: int,
    *,
    exhaustive: bool,
    on_rejection: Callable[[Pose2D], object] | None = None,
) -> list[Track]:
    """`verify` the first few detections. Unless `exhaustive`, stop once `slots` are clear."""
    tracks: list[Track] = []
    tries = slots + _SPARE_DETECTIONS
    for detection in detections:
        if not tries or (sum(map(_is_clear, tracks)) == slots and not exhaustive):
            break
        if not is_among(detection, known + seen_poses(tracks)):
            tries -= 1
            track = verify(refiner, picture, detection)
            if on_rejection and not track.body:
                on_rejection(detection)
            tracks = verified([*tracks, track], known)
    return tracks


def verified(tracks: list[Track], known: list[Pose2D]) -> list[Track]:
    """Those that passed, without duplicates of each other or the `known`. Clear ones come first."""
    passed: list[Track] = []
    for track in tracks:
        if track.body and not is_among(track.body.pose2d, known + seen_poses(passed)):
            passed.append(track)
    return sorted(passed, key=_is_clear, reverse=True)


def _start(detection: Pose2D) -> Track:
    region = region_around(detection)
    return Track(detection=detection, region=region, checks_left=_CHECKS if region else 0)


def _is_clear(track: Track) -> bool:
    return bool(track.body and track.body.is_clear)
