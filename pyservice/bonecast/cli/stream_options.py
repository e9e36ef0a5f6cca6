"""The options of a stream, which `capture`, `serve` and `view` share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bonecast.cli.parts_option import parts_option

if TYPE_CHECKING:
    from bonecast.config import Options

People = Annotated[
    int | None,
    typer.Option("--people", metavar="N", help="The most performers to follow. The default is 1."),
]
Mirror = Annotated[
    bool, typer.Option("--mirror", help="Reflect the motion, swapping left and right.")
]
Fov = Annotated[
    float | None,
    typer.Option("--fov", metavar="DEG", help="The field of view along the picture's longer side."),
]
Height = Annotated[
    float | None, typer.Option("--height", metavar="M", help="The performers' height, in metres.")
]
Pick = Annotated[
    tuple[float, float] | None,
    typer.Option("--pick", metavar="X Y", help="Follow whoever is here: 0 to 1 from the top left."),
]


def stream_options(
    people: int | None,
    mirror: bool,
    fov: float | None,
    height: float | None,
    pick: tuple[float, float] | None,
    parts: str | None,
) -> "Options":
    """Its `model_fields_set` names what the user gave."""
    from bonecast.config import Options

    values = {"people": people, "mirror": mirror or None, "fov_deg": fov, "height_m": height}
    given = {name: value for name, value in {**values, "pick": pick}.items() if value is not None}
    for name, value in given.items():  # So that a fault names the flag.
        Options.checked({name: value}, "--" + name.partition("_")[0])
    return Options.checked({**given, **parts_option(parts)}, "Options")


def camera_or_path(source: str) -> int | Path:
    return int(source) if source.isdecimal() and not Path(source).exists() else Path(source)
