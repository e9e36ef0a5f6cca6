"""`bonecast capture`"""

from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bonecast.cli.clip_options import with_clip_options
from bonecast.cli.config_option import ConfigFile, load_config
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
from bonecast.cli.input_options import (
    CAMERA_HELP,
    Calibration,
    CameraFps,
    CameraSize,
    Rotate,
    chosen_inputs,
)
from bonecast.cli.recentre_key import recentre_key
from bonecast.cli.stream_options import with_stream_options
from bonecast.cli.vmc_option import Vmc, VmcAvatar, VmcFace, open_vmc
from bonecast.clips.options import ClipOptions
from bonecast.controls import Controls
from bonecast.errors import BonecastError

if TYPE_CHECKING:
    from bonecast.api.recording import Summary
    from bonecast.config import Options
    from bonecast.records import Poses


@with_clip_options
@with_stream_options()
def capture(
    sources: Annotated[
        list[str],
        typer.Argument(
            metavar="INPUT...",
            help=f"A video, a picture, a folder of pictures, {CAMERA_HELP}. "
            "Two to eight are views of one performance.",
        ),
    ],
    outputs: Annotated[
        list[Path] | None,
        typer.Option(
            "--output",
            "-o",
            metavar="OUT",
            help="A .bvh, .glb, .fbx, .vrma, .csv, .mp4 or .bonecast file. Give it once for each.",
        ),
    ] = None,
    camera_size: CameraSize = None,
    camera_fps: CameraFps = None,
    rotate: Rotate = 0,
    calibration: Calibration = None,
    save_calibration: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write where several cameras stand, as a .toml file."),
    ] = None,
    live: Live = False,
    config: ConfigFile = None,
    *,
    options: "Options",
    fps: Fps = None,
    avatar: AvatarFile = None,
    mapping: MappingFile = None,
    clip: ClipOptions,
    overwrite: Overwrite = False,
    vmc: Vmc = None,
    vmc_face: VmcFace = None,
    vmc_avatar: VmcAvatar = None,
) -> None:
    """Turn footage into motion files, or send it live."""
    if not (outputs or vmc or save_calibration):
        raise typer.BadParameter("name an output, or pass --vmc.", param_hint="'--output' / '-o'")
    chosen = load_config(config)
    inputs = chosen_inputs(sources, camera_size, camera_fps, rotate)

    with importing():
        from bonecast.api.rig import InputRig
        from bonecast.formats.suffixes import is_take
        from bonecast.media.trimming import head_start

    if take := next((each.source for each in inputs if is_take(each.source)), None):
        raise BonecastError(
            f"{take} is a take, not footage; use `bonecast export` for files, "
            "`bonecast solve` for other options, or `bonecast serve --source` to replay it."
        )
    # With no file to gain from looking ahead, a receiver need not wait for the video's end.
    live, is_file = live or not outputs, isinstance(inputs[0].source, Path)
    controls = Controls() if not is_file or (live and vmc) else None
    with ExitStack() as stack:
        rig = None
        if isinstance(first := inputs[0].source, Path) and first.is_file():
            # Decoding uses a core that would be idle while the imports below run.
            rig = InputRig(inputs, calibration, looks_ahead=not live)
            stack.enter_context(head_start(rig.footage, clip))
        with importing():
            from bonecast.api.capture import capture_to_files
            from bonecast.jit.parallel import starting_early

        # A first run's slow frames are of use to a receiver, but would be gaps in a recording.
        if not (outputs or save_calibration or is_file):
            stack.enter_context(starting_early())
        sender = stack.enter_context(open_vmc(vmc, vmc_face, vmc_avatar, paced=is_file))
        poll_key = recentre_key(controls)

        def on_poses(poses: "Poses") -> None:
            poll_key()
            if sender:
                sender.write(poses)

        summary = capture_to_files(
            rig or inputs,
            outputs or [],
            options,
            live=live,
            models=chosen,
            fps=fps,
            avatar=avatar,
            mapping=mapping,
            clip=clip,
            on_poses=on_poses,
            controls=controls,
            calibration=calibration,
            save_calibration=save_calibration,
            overwrite=consent_for(overwrite),
            progress=True,
        )
    report(summary, outputs or [])


def report(summary: "Summary", outputs: list[Path]) -> None:
    frames = f"{summary.frames} frame{'s' * (summary.frames != 1)}"
    if summary.frames_with_people:
        rate = f"{summary.frames / summary.capture_s:.0f} frames a second"
        typer.echo(
            f"Found people in {summary.frames_with_people} of {frames}, at {rate}.", err=True
        )
    else:
        typer.echo(f"Nobody was found in {frames}.", err=True)
    for view in summary.views:
        typer.echo(view, err=True)
    report_files(summary, outputs)
