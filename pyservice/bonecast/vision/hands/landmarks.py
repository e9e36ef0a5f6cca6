"""The hand network: 21 landmarks from a crop, and the crop that suits them."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

import cv2
import numpy as np

from bonecast.config import Config
from bonecast.geometry.arrays import Bytes, Floats
from bonecast.geometry.picture import Picture
from bonecast.jit import compiled
from bonecast.models.graph import expect_shapes, read_graph, taking_rgb_bytes
from bonecast.models.manifest import Manifest, PictureInput
from bonecast.models.runtime import compile_network
from bonecast.records import Hand, Pose2D
from bonecast.settings import Settings
from bonecast.skeleton.keypoints import KEYPOINT
from bonecast.vision.hands.palm_detector import PalmDetector, PalmDetectorManifest
from bonecast.vision.landmark_crop import LandmarkCrop, region_about
from bonecast.vision.region import Region

LANDMARKS = 21
# The network was trained on crops around these landmarks, of the palm and the first joints, with
# this margin and shift. The fingertips have no part in them.
_FRAMED, _KNUCKLES = [0, 1, 2, 3, 5, 6, 9, 10, 13, 14, 17, 18], [5, 9, 9, 13]
_MARGIN, _SHIFT = 2.0, 0.1
# Above this doubt, a small network's teacher reads the crop again.
_MOST_DOUBT = 0.5

SHOULDER, ELBOW, WRIST, _INDEX, _PINKY = (
    KEYPOINT[f"left_{part}"] for part in ("shoulder", "elbow", "wrist", "index", "pinky")
)
HAND_KEYPOINTS = np.array([WRIST, _INDEX, _PINKY])
# Spans of an adult, in lengths of their hand. Any may be foreshortened, so the longest counts.
_SPANS = {
    ("left_shoulder", "right_shoulder"): 1.9,
    ("left_ear", "right_ear"): 0.9,
    **{(f"{side}_shoulder", f"{side}_hip"): 2.9 for side in ("left", "right")},
    **{(f"{side}_elbow", f"{side}_wrist"): 1.4 for side in ("left", "right")},
}
_SPAN_ENDS = np.array([[KEYPOINT[name] for name in ends] for ends in _SPANS])
_SPAN_HANDS = np.array(list(_SPANS.values()))
_RADIUS_IN_HANDS, _RADIUS_IN_PALMS = 0.8, 1.5
_PALM_IN_FOREARMS = 0.35


class HandOutputs(Settings):
    points: str
    """x, y and depth of each landmark, in the crop's pixels."""
    presence: str
    rightness: str
    """The probability that it is a right hand."""
    shape: str
    """x, y and z of each landmark in metres."""
    doubt: str | None = None
    """From 0 to 1: how far the manifest's teacher would probably disagree."""

    @property
    def names(self) -> list[str]:
        return list(self.model_dump(exclude_none=True).values())


class HandManifest(Manifest):
    ROLE: ClassVar[str] = "hands"

    input: PictureInput
    outputs: HandOutputs
    detector: str = "mediapipe-palm-lite"
    """A built-in name, or the path of a manifest from this one's folder."""
    teacher: str | None = None
    """Likewise, a larger network that reads a crop again when this one is in doubt."""

    def teacher_manifest(self) -> "HandManifest | None":
        return HandManifest.load(self.beside(self.teacher)) if self.teacher else None

    def companions(self) -> tuple[Manifest, ...]:
        """The other networks that it needs."""
        return self.detector_manifest(), *filter(None, [self.teacher_manifest()])

    def detector_manifest(self) -> PalmDetectorManifest:
        return PalmDetectorManifest.load(self.beside(self.detector))


@dataclass(frozen=True, slots=True)
class HandReading:
    hand: Hand
    presence: float
    rightness: float
    region: Region
    """The one that fits the hand as it is now."""

    def sidedness(self, side: int) -> float:
        """The probability that it is a left (0) or right (1) hand."""
        return self.rightness if side else 1 - self.rightness


class HandLandmarks:
    def __init__(self, manifest: HandManifest, config: Config) -> None:
        self.manifest, self.keyframe_interval_s = manifest, config.keyframe_interval_s
        self._network, teacher = _HandNetwork(manifest, config), manifest.teacher_manifest()
        self._teacher = teacher and _HandNetwork(teacher, config)
        self.detector = PalmDetector(manifest.detector_manifest(), config)

    def prepare(self, picture: Picture, region: Region) -> Callable[[], HandReading]:
        """Cut the crop now. The function that it returns reads it."""
        crop = LandmarkCrop(region, self._network.size_px)
        return partial(self._read, region, crop, crop.cut(picture))

    def _read(self, region: Region, crop: LandmarkCrop, rgb: Bytes) -> HandReading:
        reading, doubt = self._network.read(crop, rgb)
        if not (self._teacher and doubt > _MOST_DOUBT):
            return reading
        # The picture may be gone by now, and the enlarged crop reads nearly the same.
        size_px = self._teacher.size_px
        large = np.asarray(cv2.resize(rgb[0], size_px, interpolation=cv2.INTER_CUBIC), np.uint8)
        return self._teacher.read(LandmarkCrop(region, size_px), large[None])[0]


class _HandNetwork:
    def __init__(self, manifest: HandManifest, config: Config) -> None:
        self.size_px = manifest.input.size_px
        graph = read_graph(manifest, manifest.outputs.names)
        graph = taking_rgb_bytes(graph, manifest.input, self.size_px)
        points, picture = (1, 3 * LANDMARKS), (1, *self.size_px[::-1], 3)
        doubt = [(1, 1)] * bool(manifest.outputs.doubt)
        expect_shapes(manifest, graph, [picture, points, (1, 1), (1, 1), points, *doubt])
        self._run = compile_network(graph, config, may_halve=True)

    def read(self, crop: LandmarkCrop, rgb: Bytes) -> tuple[HandReading, float]:
        """With the network's doubt, which is 0 if it has no such output."""
        points, presence, rightness, shape, *doubt = self._run(rgb)
        points_px = crop.placed(points)
        hand = Hand(points_px, crop.turned(shape))
        reading = HandReading(hand, presence.item(), rightness.item(), region_of_hand(points_px))
        return reading, doubt[0].item() if doubt else 0.0


def region_of_hand(points_px: Floats) -> Region:
    """The crop in which the network expects a hand with these landmarks."""
    up = points_px[_KNUCKLES, :2].mean(0) - points_px[0, :2]
    return region_about(points_px[_FRAMED], up, _MARGIN, _SHIFT)


def hand_length_px(body: Pose2D) -> float:
    """How long this person's open hand would look."""
    return _length_px(body.points_px, body.confidences)


@compiled
def _length_px(points_px: Floats, confidences: Floats) -> float:
    length_px = 0.0
    for span in range(len(_SPAN_HANDS)):
        a, b = _SPAN_ENDS[span, 0], _SPAN_ENDS[span, 1]
        if min(confidences[a], confidences[b]) > 0:
            x, y = points_px[a, 0] - points_px[b, 0], points_px[a, 1] - points_px[b, 1]
            length_px = max(length_px, math.hypot(x, y) / _SPAN_HANDS[span])
    return length_px


def region_at_wrist(body: Pose2D, side: int) -> Region:
    """A first guess at where the left (0) or right (1) hand is."""
    elbow, wrist, *knuckles = body.points_px[np.add([ELBOW, WRIST, _INDEX, _PINKY], side)]
    palm_px: Floats = (wrist - elbow) * _PALM_IN_FOREARMS * (body.confidences[ELBOW + side] > 0)
    if body.confidences[_INDEX + side] > 0:
        palm_px = np.mean(knuckles, 0) - wrist
    length_px = math.hypot(*palm_px)
    up = palm_px / length_px if length_px else np.array([0.0, -1.0])
    radius_px = max(_RADIUS_IN_HANDS * hand_length_px(body), _RADIUS_IN_PALMS * length_px, 1.0)
    return Region(wrist + palm_px, wrist + palm_px + up * radius_px)
