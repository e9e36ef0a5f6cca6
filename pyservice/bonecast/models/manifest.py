"""A manifest describes one network. Each stage extends it with what that stage needs to know."""

from pathlib import Path
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field

from bonecast.config import Settings, read_toml
from bonecast.errors import BonecastError

_IN_WHEEL = Path(__file__).parent / "builtin"
BUILTIN = _IN_WHEEL if _IN_WHEEL.is_dir() else Path(__file__).parents[3] / "models"

Sha256 = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]


class Wheel(Settings):
    """A wheel on PyPI, which is downloaded but never installed."""

    requirement: str = Field(pattern=r"^\w[\w.-]*==[\w.]+$")
    sha256: Sha256


class RemoteFile(Settings):
    """A file that its maker publishes: at `url`, or as the member `name` of `wheel`."""

    name: str
    sha256: Sha256
    url: str | None = None
    wheel: Wheel | None = None


class PictureInput(Settings):
    """What a network expects of its picture: `(byte - mean) / std` in this order and layout."""

    size_px: tuple[int, int]
    """Width and height."""
    color: Literal["rgb", "bgr"] = "rgb"
    layout: Literal["NCHW", "NHWC"] = "NCHW"
    mean: float | tuple[float, float, float] = 0.0
    std: float | tuple[float, float, float] = 1.0


class Manifest(Settings):
    ROLE: ClassVar[str]

    path: Path
    """Where the manifest was read from; not a key of the file."""
    role: str
    description: str
    licence: str
    files: list[str | RemoteFile] = Field(min_length=1)
    """The graph first. A plain name is a file beside the manifest."""

    @property
    def name(self) -> str:
        return self.path.stem

    @classmethod
    def load(cls, model: str) -> Self:
        """Read a built-in manifest by name, or any other by its path."""
        path = Path(model)
        if path.suffix.lower() != ".toml":
            path = BUILTIN / f"{model}.toml"
            if not path.is_file():
                names = [p.stem for p in BUILTIN.glob("*.toml") if read_toml(p)["role"] == cls.ROLE]
                raise BonecastError(
                    f"There is no {cls.ROLE} named {model!r}; choose {', '.join(sorted(names))} "
                    "or the path of a .toml manifest."
                )
        values = read_toml(path)
        if values.get("role") != cls.ROLE:
            raise BonecastError(f"{model} has the role {values.get('role')!r}, not {cls.ROLE!r}.")
        return cls.checked({**values, "path": path}, path)
