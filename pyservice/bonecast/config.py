"""What users choose: the models of a process, and the options of a stream."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from bonecast.profile import Profile
from bonecast.settings import Settings, read_toml

MAX_PEOPLE = 32

NO_REFINER = NO_PHOTO_FINDER = "none"
MODEL_KEYS = ("finder", "refiner", "propagator", "lifter", "head", "hands", "face")
"""The keys of `Config` that name a model, whose role is the key."""
ROLES = (*MODEL_KEYS, "face_detector", "face_mesh", "palm_detector")
PRESETS: dict[str, dict[str, Any]] = {
    "fast": {"photo_finder": "none", "refiner": "blazepose-lite", "hands": "mediapipe-hand-lite"},
    "default": {},
    "accurate": {"finder": "intel-paf", "refiner": "blazepose-heavy", "keyframe_interval_s": 0},
    "crowd": {"finder": "intel-paf", "refiner": "none"},
    "classic": {"photo_finder": "none", "refiner": "none", "lifter": "martinez"},
}
Part = Literal["body", "hands", "face"]
PARTS: tuple[Part, ...] = get_args(Part)
Share = Annotated[float, Field(ge=0, le=1)]


def _known_parts(parts: object) -> object:
    choice = f"choose one or more of {', '.join(PARTS)}"
    if not isinstance(parts, list | tuple | set) or not parts:
        raise ValueError(f"it needs a list of parts; {choice}")
    for part in parts:
        if part not in PARTS:
            raise ValueError(f"there is no part {part!r}; {choice}")
    return tuple(part for part in PARTS if part in parts)


Parts = Annotated[tuple[Part, ...], BeforeValidator(_known_parts)]


def _loaded_profile(given: object) -> object:
    return Profile.load(given) if isinstance(given, str | Path) else given


class Options(Settings):
    """The choices of one stream or file."""

    people: int = Field(default=1, ge=1, le=MAX_PEOPLE)
    """The most performers to follow."""
    mirror: bool = False
    fov_deg: float | None = Field(default=None, ge=5, le=150)
    """The field of view along the picture's longer side."""
    height_m: float | None = Field(default=None, ge=0.5, le=2.5)
    """The performers' standing height."""
    pick: tuple[Share, Share] | None = None
    """Prefer whoever is nearest to this x and y, as shares of the picture from its top left."""
    parts: Parts | None = None
    """What to capture, where it is not what the config says."""
    smoothing: float = Field(default=1.0, ge=0, le=4)
    """Less than 1 follows the performer faster and jitters more; more than 1 is smoother."""
    foot_lock: bool = True
    """Hold a planted foot still on the floor."""
    stance: Literal["auto", "seated", "standing"] = "auto"
    """Seated pins the hips and legs; auto does so while the performer is framed as at a desk."""
    performer: Annotated[Profile | None, BeforeValidator(_loaded_profile)] = None
    """A performer's profile, or the path of its file. What it leaves out is learned."""


class Config(Settings):
    """The networks and how they run. A model is a built-in name or the path of a manifest."""

    preset: str = "default"
    """One of `PRESETS`: values for the keys that are not given."""
    finder: str = "bonecast-paf"
    photo_finder: str = "intel-paf"
    """A second finder, too slow for video, whose views of a still picture vote with the first's."""
    refiner: str = "blazepose-full"
    propagator: str = "bonecast-propagator"
    lifter: str = "bonecast-lifter"
    head: str = "bonecast-head"
    hands: str = "mediapipe-hand-full"
    face: str = "mediapipe-face"
    runtime: Literal["openvino", "torch"] = "openvino"
    device: Literal["cpu", "cuda"] = "cpu"
    precision: Literal["auto", "f32", "bf16"] = "auto"
    threads: int = Field(default=0, ge=0, le=16)
    """How many work on one frame at once; 0 chooses."""
    keyframe_interval_s: float = Field(default=0.15, ge=0, le=0.2)
    """How long a reading may be carried along in place of a new one. 0 never lets it."""
    parts: Parts = ("body", "hands")
    """What a stream captures unless its options say otherwise. The body includes the head."""

    @model_validator(mode="before")
    @classmethod
    def _with_preset(cls, values: dict[str, Any]) -> dict[str, Any]:
        if (preset := str(values.get("preset", "default"))) not in PRESETS:
            raise ValueError(f"there is no preset {preset!r}; choose {', '.join(PRESETS)}")
        return PRESETS[preset] | values

    @classmethod
    def load(cls, source: Path | str) -> Self:
        """A preset by name, or a TOML file. Paths of manifests are relative to the file."""
        path = Path(source)
        if source in PRESETS or not (path.suffix or path.exists()):
            return cls.checked({"preset": str(source)}, "Config")
        config = cls.checked(read_toml(path), path)
        beside = {
            key: str(path.parent / model)
            for key in (*MODEL_KEYS, "photo_finder")
            if (model := getattr(config, key)).lower().endswith(".toml")
        }
        return config.model_copy(update=beside)
