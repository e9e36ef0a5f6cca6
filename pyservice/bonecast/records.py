"""What passes between the stages. Spaces and units are those of proto/bonecast/v1/mocap.proto."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

import numpy as np

from bonecast.geometry.arrays import Floats
from bonecast.geometry.camera import Lens
from bonecast.geometry.picture import Picture

LensSource = Literal["assumed", "given", "metadata", "lines", "turns", "performer"]
CameraMotion = Literal["still", "turning", "travelling"]


@dataclass(frozen=True, slots=True)
class Frame:
    picture: Picture
    time_s: float
    """When the camera took it, on any steady clock."""
    focal_px: float = 0.0
    """The focal length that its file's metadata states, or 0."""
    camera: int = 0
    """Which of several cameras took it. They share the clock."""


@dataclass(frozen=True, slots=True)
class Head:
    """One head in one picture. Its axes are the camera's, turned to aim at it."""

    box_px: Floats
    """(4,): left, top, right and bottom of the face."""
    rotation: Floats
    """(4,) xyzw, with x right, y down and z away. Identity looks straight at the camera."""
    confidence: float


@dataclass(frozen=True, slots=True)
class Hand:
    """One hand in one picture: the wrist, then four points along each finger, thumb first."""

    points_px: Floats
    """(21, 3): x and y in the picture, and how far beyond the wrist, at the same scale."""
    shape_m: Floats
    """(21, 3): a second guess, about the hand's middle. Its axes are the camera's, aimed at it."""


@dataclass(frozen=True, slots=True)
class Pose2D:
    """One person in one picture, in the order of `skeleton.keypoints.KEYPOINTS`."""

    points_px: Floats
    """(keypoints, 2). A point that was not seen holds a finite guess."""
    confidences: Floats
    """(keypoints,), 0 to 1; 0 is not seen."""
    score: float
    """How sure we are that this is a person, 0 to 1."""
    depths_m: Floats | None = None
    """(keypoints,): how far beyond the hips each one looks, where the network says."""
    head: Head | None = None
    hands: tuple[Hand | None, ...] = (None, None)
    """Left and right, where they were read in this picture."""
    blendshapes: Floats | None = None
    """(52,), where the face was read in this picture."""
    face_measures: Floats | None = None
    """With the blendshapes, except in older takes: one for each of `blendshapes.FACE_MEASURES`."""


@dataclass(frozen=True, slots=True)
class LensClues:
    """What one picture says of its lens and of gravity, apart from its people."""

    stated_focal_px: float = 0.0
    vanishing_points: Floats = field(default_factory=lambda: np.empty((0, 3, 3)))
    """(points, 3, 3): where straight lines meet, then its standard error along two axes.

    Each is (x, y, w): x / w and y / w pixels from the picture's centre. Its ray is (x, y, w f).
    """
    supports: Floats = field(default_factory=lambda: np.empty(0))
    """(points,): the log of the odds against so many lines meeting there by chance."""


@dataclass(frozen=True, slots=True)
class BackgroundMotion:
    focal_px: float
    """The focal length with which the turn since the last frame was measured."""
    has_parallax: bool = False
    """Near things moved against far ones, so the camera travels."""
    fitted_focal_px: float = 0.0
    """The focal length that best explains a turn that ends in this frame, or 0."""


@dataclass(frozen=True, slots=True)
class View:
    """One of several cameras, at the moment of one of the first camera's frames."""

    lens: Lens | None = None
    """None before its first frame."""
    is_joined: bool = False
    """Whether it has been synchronised and placed. The first always has."""
    position_m: Floats = field(default_factory=lambda: np.zeros(3))
    """(3,) in the first camera's space."""
    rotation: Floats = field(default_factory=lambda: np.array([0.0, 0.0, 0.0, 1.0]))
    """(4,) xyzw, from its camera space to the first camera's."""
    offset_s: float = 0.0
    """Its clock less the first camera's."""
    error_px: float = 0.0
    """How far its keypoints usually are from where the views agree that they are."""
    poses2d: dict[int, Pose2D] = field(default_factory=dict)
    """By performer id. Empty for the first camera, whose own are beside the views."""


@dataclass(frozen=True, slots=True)
class Observations:
    """All that the networks saw in one frame. Motion is solved from these alone."""

    time_s: float
    """On a clock that always advances."""
    lens: Lens
    poses2d: dict[int, Pose2D]
    """By performer id."""
    shot: int = 0
    """How many cuts came before this frame. Each shot is solved apart."""
    first_from_camera: tuple[float, float, float, float] = (0.0, 0.0, 0.0, 1.0)
    """How the camera has turned since the shot began, xyzw. Its zoom is in `lens`."""
    lens_clues: LensClues | None = None
    """In the few frames that were searched for them."""
    background: BackgroundMotion | None = None
    """None while the camera is still."""
    views: tuple[View, ...] = field(default=(), kw_only=True)
    """With several cameras, one for each. Whom only the others see has no confidence here."""

    @property
    def is_calibrated(self) -> bool:
        """Whether another camera has joined, so that `lens` is a calibrated one."""
        return any(view.is_joined for view in self.views[1:])

    def as_stored(self) -> Self:
        """With the networks' numbers rounded to 32 bits, as a take holds them."""
        views = tuple(replace(view, poses2d=_rounded(view.poses2d)) for view in self.views)
        return replace(self, poses2d=_rounded(self.poses2d), views=views)


def _rounded(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        return value.astype(np.float32).astype(np.float64)
    if isinstance(value, dict):
        return {key: _rounded(each) for key, each in value.items()}
    if isinstance(value, tuple):
        return tuple(map(_rounded, value))
    if isinstance(value, Pose2D | Head | Hand):
        return type(value)(*(_rounded(getattr(value, name)) for name in value.__match_args__))
    return None if value is None else float(np.float32(value))


@dataclass(frozen=True, slots=True)
class CameraView:
    """Where the camera was for one frame, and its lens."""

    position_m: Floats
    """(3,) in world space."""
    rotation: Floats
    """(4,) xyzw, from camera space (x right, y down, z away) to world space."""
    lens: Lens
    lens_source: LensSource = "assumed"
    """What did most to find the focal length."""
    lens_error: float = 0.0
    """The focal length's standard error, as a share of it."""
    motion: CameraMotion = "still"
    """A zoom counts as turning."""


@dataclass(frozen=True, slots=True)
class Person:
    """One performer's finished pose. Bones are in the order of `skeleton.humanoid.BONES`."""

    id: int
    confidence: float
    keypoints_px: Floats
    """(keypoints, 2) in the upright picture, never mirrored."""
    keypoint_confidences: Floats
    """(keypoints,); 0 is not seen."""
    rotations: Floats
    """(bones, 4) xyzw relative to the parent; identity is the T-pose."""
    hips_m: Floats
    """(3,) in world space."""
    offsets_m: Floats
    """(bones, 3) in this performer's T-pose, from the parent; for the hips, from the floor."""
    joints_m: Floats
    """(bones, 3): where each bone starts, in world space."""
    bone_confidences: Floats
    """(bones,); 0 is not seen."""
    foot_contacts: Floats
    """(2,) left and right; 1 is planted."""
    head: Head | None = None
    """As the camera saw it, never mirrored."""
    blendshapes: Floats | None = None
    """(52,), 0 to 1, in the order of `skeleton.blendshapes.BLENDSHAPES`, with the part "face"."""
    camera: CameraView | None = None
    """The camera that saw this pose. Whatever moves the pose through the world must move it too."""


@dataclass(frozen=True, slots=True)
class FaceCalibration:
    """A guided calibration. It has ended when it has either `profile` or `error`."""

    prompt: str
    """What to show the performer."""
    progress: float
    """0 to 1."""
    profile: str = ""
    """The text of the profile's file."""
    error: str = ""


@dataclass(frozen=True, slots=True)
class Poses:
    """Everybody who was seen in one frame, in order of id."""

    time_s: float
    people: tuple[Person, ...]
    calibration: FaceCalibration | None = field(default=None, kw_only=True)
    """From `Controls.calibrate` until a second after the calibration has ended."""
    views: tuple[View, ...] = field(default=(), kw_only=True)
    """With several cameras, one for each. Their `poses2d` hold only keypoints."""

    @property
    def camera(self) -> CameraView | None:
        """None where nobody was seen, since it is placed by the people."""
        return self.people[0].camera if self.people else None

    @property
    def cameras(self) -> tuple[CameraView | None, ...]:
        """Each of the `views` in world space. None where it has not joined, or nobody was seen."""
        if not (self.views and (first := self.camera)):
            return (None,) * len(self.views)
        from bonecast.geometry import quaternion  # Other clients start sooner without numba.

        return tuple(
            CameraView(
                first.position_m + quaternion.rotate(first.rotation, view.position_m),
                quaternion.multiply(first.rotation, view.rotation),
                view.lens,
                "performer",
            )
            if view.is_joined and view.lens
            else None
            for view in self.views
        )
