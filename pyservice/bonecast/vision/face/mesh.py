"""Google's face bundle: 478 landmarks from a crop, and blendshapes from the landmarks."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, Self

import numpy as np

from bonecast.config import Config
from bonecast.geometry.arrays import Floats
from bonecast.geometry.picture import Picture
from bonecast.models.graph import expect_shapes, read_graph, taking_rgb_bytes
from bonecast.models.manifest import Manifest, PictureInput
from bonecast.models.runtime import compile_network
from bonecast.records import Pose2D
from bonecast.settings import Settings
from bonecast.skeleton.blendshapes import BLENDSHAPE, BLENDSHAPES
from bonecast.skeleton.keypoints import FACE_KEYPOINTS
from bonecast.vision.face.student import LEFT_EYE_CORNER, RIGHT_EYE_CORNER, BlendshapeStudent
from bonecast.vision.landmark_crop import LandmarkCrop, region_about
from bonecast.vision.region import Region

LANDMARKS = 478
NOSE_TIP = 1
# The mesh was trained on crops this many times the size of the face.
_MARGIN = 1.5
# A face is this many times as high as its keypoints are wide. Its centre is at their lower edge.
_HEIGHT_IN_SPANS, _SHIFT = 1.35, -0.5
# Three pairs of points across each eye, left then right, and the eyes' own corners.
_UPPER_LIDS, _LOWER_LIDS = (385, 386, 387, 158, 159, 160), (380, 374, 373, 153, 145, 144)
_EYES, _LIPS, _MOUTH_CORNERS = ((263, 362), (33, 133)), (13, 14), (61, 291)
_SPAN = RIGHT_EYE_CORNER, LEFT_EYE_CORNER
_PAIRS = np.array(
    [*zip(_UPPER_LIDS, _LOWER_LIDS, strict=True), *_EYES, _LIPS, _MOUTH_CORNERS, _SPAN]
)
EYE_LANDMARKS = [386, 374, 159, 145, 468, 473]
"""The lids and the irises."""
MOVING_LANDMARKS = [NOSE_TIP, *EYE_LANDMARKS, 105, 334, 55, 285, *_LIPS, *_MOUTH_CORNERS, 152]
"""The nose, then what expressions move: eyes, brows, lips and chin."""
# The network gives a neutral shape, then ARKit's in alphabetical order, without the tongue.
GIVEN_SHAPES = np.array([BLENDSHAPE[name] for name in sorted(BLENDSHAPES) if name != "tongueOut"])


class MeshNetwork(Settings):
    member: str
    """Its file in the bundle."""
    points: str
    presence: str
    """A logit."""


class BlendshapeNetwork(Settings):
    member: str
    scores: str
    landmarks: tuple[int, ...]
    """The ones whose x and y it takes."""
    distilled: bool = False
    """Whether `BlendshapeStudent` runs in its place."""


class FaceManifest(Manifest):
    ROLE: ClassVar[str] = "face"

    input: PictureInput
    mesh: MeshNetwork
    blendshapes: BlendshapeNetwork

    def undistilled(self) -> Self:
        shapes = self.blendshapes.model_copy(update={"distilled": False})
        return self.model_copy(update={"blendshapes": shapes})


@dataclass(frozen=True, slots=True)
class FaceReading:
    points_px: Floats
    """(478, 3): x and y in the picture, and depth at the same scale."""
    presence: float
    region: Region
    """The one that fits the face as it is now."""


class FaceMesh:
    def __init__(self, manifest: FaceManifest, config: Config) -> None:
        self.manifest, self.keyframe_interval_s = manifest, config.keyframe_interval_s
        mesh = manifest.mesh
        graph = read_graph(manifest, [mesh.points, mesh.presence], mesh.member)
        graph = taking_rgb_bytes(graph, manifest.input, manifest.input.size_px)
        picture = (1, *manifest.input.size_px[::-1], 3)
        expect_shapes(manifest, graph, [picture, (1, 1, 1, 3 * LANDMARKS), (1, 1, 1, 1)])
        # An eyelid moves a few pixels in all, which is as much as 16 bits move a regressed point.
        self._mesh = compile_network(graph, config)
        is_distilled = manifest.blendshapes.distilled
        self._scores = BlendshapeStudent(config) if is_distilled else _own_scores(manifest, config)

    def read(self, picture: Picture, region: Region) -> FaceReading:
        crop = LandmarkCrop(region, self.manifest.input.size_px)
        points, logit = self._mesh(crop.cut(picture))
        points_px = crop.placed(points)
        x, y, _ = (points_px[LEFT_EYE_CORNER] - points_px[RIGHT_EYE_CORNER]).tolist()
        presence = 0.5 + 0.5 * math.tanh(0.5 * logit.item())
        return FaceReading(points_px, presence, region_about(points_px, (y, -x), _MARGIN))

    def blendshapes(self, points_px: Floats) -> Floats:
        """(52,) in the order of BLENDSHAPES."""
        shapes = np.zeros(len(BLENDSHAPES))
        shapes[GIVEN_SHAPES] = self._scores(points_px)
        return shapes


def _own_scores(manifest: FaceManifest, config: Config) -> Callable[[Floats], Floats]:
    """The bundle's blendshape network, as a function from the mesh to the `GIVEN_SHAPES`."""
    shapes = manifest.blendshapes
    graph = read_graph(manifest, [shapes.scores], shapes.member)
    expect_shapes(manifest, graph, [(1, len(shapes.landmarks), 2), (len(GIVEN_SHAPES) + 1,)])
    network, taken = compile_network(graph, config), np.array(shapes.landmarks)
    return lambda points_px: network(points_px[None, taken, :2])[0][1:]


def face_measures(points_px: Floats) -> Floats:
    """The `FACE_MEASURES`. They are taken in three dimensions, so a turn barely changes them."""
    gaps = [math.dist(*pair) for pair in points_px[_PAIRS].tolist()]
    left_eye, right_eye, lips, mouth, span = gaps[6:]
    eye = (left_eye + right_eye) / 2
    return np.array([sum(gaps[:3]) / 3 / eye, sum(gaps[3:6]) / 3 / eye, lips / span, mouth / span])


def region_at_face(body: Pose2D) -> Region | None:
    """A first guess from the body's keypoints, if they show a nose and both eyes."""
    seen = body.confidences[FACE_KEYPOINTS] > 0
    if not seen[:3].all():
        return None
    points_px = body.points_px[FACE_KEYPOINTS][seen]
    x, y = points_px[1] - points_px[2]
    return region_about(points_px, np.array([y, -x]), _MARGIN * _HEIGHT_IN_SPANS, _SHIFT)
