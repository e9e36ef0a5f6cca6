"""`bonecast view`"""

from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bonecast.cli.config_option import ConfigFile, load_config
from bonecast.cli.file_options import AvatarFile, MappingFile
from bonecast.cli.input_options import (
    CAMERA_HELP,
    Calibration,
    CameraFps,
    CameraSize,
    Rotate,
    chosen_inputs,
)
from bonecast.cli.stream_options import FLAGS, with_stream_options
from bonecast.cli.vmc_option import Vmc, VmcAvatar, VmcFace, open_vmc
from bonecast.errors import BonecastError

if TYPE_CHECKING:
    from bonecast.config import Options
    from bonecast.viewer.choices import Choices, StreamFlags
    from bonecast.viewer.server import PageServer

_POLL_S = 0.2  # An endless wait would ignore Ctrl-C on Windows.


@with_stream_options()
def view(
    context: typer.Context,
    sources: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[INPUT]...",
            help=f"A video, a .bonecast take, {CAMERA_HELP}. "
            "Two to eight are views of one performance. Without any, choose on the page.",
        ),
    ] = None,
    video: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE",
            help="Beside a take, show the video that it was captured from; one for each camera.",
        ),
    ] = None,
    avatar: AvatarFile = None,
    mapping: MappingFile = None,
    folder: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            help="Where takes and dropped files are saved. The default is Bonecast in Documents.",
        ),
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page, as well as printing it.")] = True,
    config: ConfigFile = None,
    camera_size: CameraSize = None,
    camera_fps: CameraFps = None,
    rotate: Rotate = 0,
    calibration: Calibration = None,
    *,
    options: "Options",
    vmc: Vmc = None,
    vmc_face: VmcFace = None,
    vmc_avatar: VmcAvatar = None,
) -> None:
    """Open the studio in a browser: capture, record, edit and export, until Ctrl-C."""
    import logging

    from bonecast.formats.suffixes import is_take
    from bonecast.media.inputs import Input
    from bonecast.viewer.exporting import Networks
    from bonecast.viewer.folder import Folder
    from bonecast.viewer.routes import Routes
    from bonecast.viewer.server import PageServer
    from bonecast.viewer.studio import StudioSession

    networks = Networks(load_config(config) if config else None, config)
    if not sources and (vmc or camera_size or camera_fps or rotate):
        sources = ["0"]
    # Beside a take, it is the video that is turned.
    inputs = chosen_inputs(sources or [], camera_size, camera_fps, 0 if video else rotate)
    has_take = any(is_take(each.source) for each in inputs)
    if video and not has_take:
        raise BonecastError(
            f"--video goes with a take; to capture it, run: bonecast view {video[0]}"
        )
    if calibration and not inputs:
        raise BonecastError("--calibration needs the cameras or videos that it describes.")
    if mapping and not avatar:
        raise BonecastError("--mapping needs --avatar.")
    flags, choices = stream_flags(context.command), _choices(context, options)

    with ExitStack() as stack:
        sender = stack.enter_context(open_vmc(vmc, vmc_face, vmc_avatar))
        studio = stack.enter_context(
            closing(StudioSession(Folder(folder), flags, choices, networks, sender))
        )
        server = stack.enter_context(PageServer(port, Routes(studio)))
        logging.getLogger("bonecast").addHandler(studio.updates)
        stack.callback(logging.getLogger("bonecast").removeHandler, studio.updates)
        if avatar:
            studio.choose_avatar(avatar, mapping)
        if inputs:
            videos = [Input(path, rotate_deg=rotate) for path in video or ()]
            studio.open(inputs, videos, choices, calibration)
        _serve(server, browser)


def stream_flags(command: Any) -> "StreamFlags":
    """The page's controls and its equivalent command come from this command's own flags."""
    from bonecast.viewer.choices import StreamFlag

    return {
        flag.name: StreamFlag(flag.opts[0], flag.help, *flag.secondary_opts)
        for flag in command.params
        if flag.name in FLAGS
    }


def _choices(context: typer.Context, options: "Options") -> "Choices":
    from bonecast.viewer.choices import Choices

    given = {name: getattr(options, name) for name in FLAGS if name in options.model_fields_set}
    if "performer" in given:
        given["performer"] = str(Path(context.params["performer"]).absolute())
    return Choices(given, options)


def _serve(server: "PageServer", browser: bool) -> None:
    """Until Ctrl-C or a closed terminal. A recording is then finished before the program ends."""
    import threading
    import webbrowser

    from bonecast.media.endings import stopping_on_endings

    ended = threading.Event()
    with stopping_on_endings(ended.set), server.serving():
        print(server.address, flush=True)
        if browser:  # Some browsers' commands return only when they are closed.
            address = server.address_for_one_use()
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        while not ended.wait(_POLL_S):
            pass
