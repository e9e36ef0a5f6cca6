"""`bonecast serve`"""

import _thread
import json
import os
import signal
import threading
import time
from contextlib import ExitStack, suppress
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bonecast.cli.config_option import ConfigFile, load_config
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
from bonecast.errors import BonecastError

if TYPE_CHECKING:
    from bonecast.config import Options

_POLL_S = 0.5
_EXIT_WITHIN_S = 5.0


@with_stream_options()
def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 0,
    parent_pid: Annotated[
        int | None, typer.Option(min=1, metavar="PID", help="Exit when this process does.")
    ] = None,
    start_early: Annotated[
        bool,
        typer.Option("--start-early", help="On a first run, answer slowly while still compiling."),
    ] = False,
    config: ConfigFile = None,
    tls_cert: Annotated[Path | None, typer.Option(help="A PEM certificate chain.")] = None,
    tls_key: Annotated[Path | None, typer.Option(help="The certificate's PEM key.")] = None,
    plain_text: Annotated[
        bool, typer.Option("--plain-text", help="Allow a host other than loopback without TLS.")
    ] = False,
    shared_memory: Annotated[
        bool, typer.Option(help="Let clients on this machine pass raw frames in shared memory.")
    ] = True,
    source: Annotated[
        list[str] | None,
        typer.Option(
            metavar="CAMERA|FILE",
            help=f"For clients to watch: a video or .bonecast take to loop, {CAMERA_HELP}. "
            "Give it once for each of several cameras.",
        ),
    ] = None,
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
    """Run the gRPC service. Once warm, it prints a JSON line with its address and token.

    The token is random unless BONECAST_TOKEN is set in the environment; that one is not printed.

    The options after --source are that source's: a client that sends frames brings its own.
    """
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        from bonecast.rpc.heap import reuse_freed_memory

        reuse_freed_memory()
        if parent_pid:
            _leave_with(parent_pid)
        from bonecast.rpc.access import Access, random_token

        given = os.environ.pop("BONECAST_TOKEN", "").strip()
        token = given or random_token()
        access = Access(host, port, token, tls_cert, tls_key, plain_text)
        chosen = load_config(config)
        needs_source = vmc, options.model_fields_set, camera_size, camera_fps, rotate, calibration
        if not source and any(needs_source):
            raise BonecastError(
                "--vmc and a stream's options need --source; a client's frames bring their own."
            )
        sender = stack.enter_context(open_vmc(vmc, vmc_face, vmc_avatar))

        from bonecast.api.live import open_source
        from bonecast.jit.parallel import starting_early
        from bonecast.pipeline import Models
        from bonecast.rpc.broadcast import Broadcast
        from bonecast.rpc.server import Server

        if start_early:
            stack.enter_context(starting_early())
        server = stack.enter_context(Server(access, shared_memory))
        # Under a service manager or in a container, stdout is a log.
        ready = json.dumps({"address": server.address, "token": None if given else token})
        if not source:
            server.start(Models(chosen))
            print(ready, flush=True)
            while True:
                time.sleep(_POLL_S)

        footage = chosen_inputs(source, camera_size, camera_fps, rotate)
        opened = open_source(footage, options, chosen, calibration)
        broadcast = Broadcast(opened.controls)
        shots = stack.enter_context(opened.playing())
        first = next(shots)  # So that a source that cannot be read is never announced.
        server.start(opened.models, broadcast)
        print(ready, flush=True)
        poll_key = recentre_key(opened.controls)
        for shot in chain([first], shots):
            poll_key()
            if sender:
                sender.write(shot.poses)
            broadcast.publish(shot.poses, shot.work_s)


def _leave_with(pid: int) -> None:
    """End this process, as SIGTERM would, once process `pid` has ended."""
    import psutil

    try:
        parent = psutil.Process(pid)
    except psutil.NoSuchProcess:
        raise BonecastError(f"--parent-pid: there is no process {pid}.") from None

    def watch() -> None:
        with suppress(psutil.NoSuchProcess):
            while parent.is_running() and parent.status() != psutil.STATUS_ZOMBIE:
                time.sleep(_POLL_S)
        _thread.interrupt_main(signal.SIGTERM)
        # The main thread may be deep in a download or a compiler, where it hears nothing.
        time.sleep(_EXIT_WITHIN_S)
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
