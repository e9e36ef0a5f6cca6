"""`bonecast solve`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bonecast.cli.clip_options import with_clip_options
from bonecast.cli.config_option import load_config
from bonecast.cli.file_options import (
    AvatarFile,
    Fps,
    Live,
    MappingFile,
    Overwrite,
    consent_for,
    report_files,
)
from bonecast.cli.importing import importing
from bonecast.cli.stream_options import with_stream_options
from bonecast.clips.options import ClipOptions

if TYPE_CHECKING:
    from bonecast.config import Options


@with_clip_options
@with_stream_options(without=("people", "pick"))
def solve(
    take: Annotated[Path, typer.Argument(metavar="TAKE", help="A .bonecast file.")],
    outputs: Annotated[
        list[Path],
        typer.Option(
            "--output",
            "-o",
            metavar="OUT",
            help="A .bvh, .glb, .fbx, .vrma, .csv, .mp4 or .bonecast file. Give it once for each.",
        ),
    ],
    *,
    options: "Options",
    live: Live = False,
    config: Annotated[
        str | None,
        typer.Option(metavar="PRESET|FILE", help="A preset or TOML file that chooses the lifter."),
    ] = None,
    fps: Fps = None,
    avatar: AvatarFile = None,
    mapping: MappingFile = None,
    clip: ClipOptions,
    overwrite: Overwrite = False,
) -> None:
    """Make a take's motion again with other options, without its video.

    An option that is left out stays as it was when the take was made. --parts chooses among
    those that were captured.
    """
    with importing():
        from bonecast.api import solve as solving

    summary = solving.solve(
        take,
        outputs,
        options,
        live=live,
        config=load_config(config) if config else None,
        fps=fps,
        avatar=avatar,
        mapping=mapping,
        clip=clip,
        overwrite=consent_for(overwrite),
        progress=True,
    )
    report_files(summary, outputs)
