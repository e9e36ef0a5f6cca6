"""`bonecast capture`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bonecast.cli.config_option import ConfigFile, load_config

if TYPE_CHECKING:
    from bonecast.api import Summary


def capture(
    source: Annotated[
        str,
        typer.Argument(
            metavar="INPUT", help="A video, a picture, a folder of pictures or a camera number."
        ),
    ],
    outputs: Annotated[
        list[Path],
        typer.Option(
            "--output",
            "-o",
            metavar="OUT",
            help="A .bvh, .csv, .mp4 or .bonecast file. Give it once for each output.",
        ),
    ],
    people: Annotated[int, typer.Option(metavar="N", help="The most performers to follow.")] = 1,
    live: Annotated[
        bool, typer.Option("--live", help="Use only past frames, exactly as a stream does.")
    ] = False,
    config: ConfigFile = None,
    mirror: Annotated[
        bool, typer.Option("--mirror", help="Reflect the motion, swapping left and right.")
    ] = False,
    fov: Annotated[
        float | None,
        typer.Option(metavar="DEG", help="The field of view along the picture's longer side."),
    ] = None,
    height: Annotated[
        float | None, typer.Option(metavar="M", help="The performers' height, in metres.")
    ] = None,
    pick: Annotated[
        tuple[float, float] | None,
        typer.Option(metavar="X Y", help="Follow whoever is here: 0 to 1 from the top left."),
    ] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace a take, or what a camera recorded.")
    ] = False,
) -> None:
    """Turn footage into motion files."""
    from bonecast.config import Options

    values = {"people": people, "mirror": mirror, "fov_deg": fov, "height_m": height}
    options, chosen = Options.checked({**values, "pick": pick}, "Options"), load_config(config)

    from bonecast.api import capture_to_files

    is_camera = source.isdecimal() and not Path(source).exists()
    summary = capture_to_files(
        int(source) if is_camera else source,
        outputs,
        options,
        live=live,
        models=chosen,
        overwrite=overwrite,
        progress=True,
    )
    report(summary, outputs)


def report(summary: "Summary", outputs: list[Path]) -> None:
    frames = f"{summary.frames} frame{'s' * (summary.frames != 1)}"
    if summary.frames_with_people:
        rate = f"{summary.frames / summary.capture_s:.0f} frames a second"
        typer.echo(
            f"Found people in {summary.frames_with_people} of {frames}, at {rate}.", err=True
        )
    else:
        typer.echo(f"Nobody was found in {frames}.", err=True)
    for path in outputs:
        if path not in summary.written:
            typer.echo(f"{path} was not written: there is no motion to put in it.", err=True)
    for path in summary.written:
        typer.echo(f"Wrote {path}", err=True)
