"""`bonecast serve`"""

import _thread
import json
import os
import signal
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from bonecast.cli.config_option import ConfigFile, load_config
from bonecast.errors import BonecastError

_POLL_S = 0.2
_EXIT_WITHIN_S = 5.0


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 0,
    parent_pid: Annotated[
        int | None, typer.Option(min=1, metavar="PID", help="Exit when this process does.")
    ] = None,
    config: ConfigFile = None,
    tls_cert: Annotated[Path | None, typer.Option(help="A PEM certificate chain.")] = None,
    tls_key: Annotated[Path | None, typer.Option(help="The certificate's PEM key.")] = None,
    plain_text: Annotated[
        bool, typer.Option("--plain-text", help="Allow a host other than loopback without TLS.")
    ] = False,
) -> None:
    """Run the gRPC service. Once warm, it prints a JSON line with its address and token.

    The token is random unless the environment variable BONECAST_TOKEN is set.
    """
    with suppress(KeyboardInterrupt):
        if parent_pid:
            _leave_with(parent_pid)
        from bonecast.rpc.access import Access, random_token

        token = os.environ.pop("BONECAST_TOKEN", "").strip() or random_token()
        access = Access(host, port, token, tls_cert, tls_key, plain_text)
        chosen = load_config(config)

        from bonecast.pipeline import Models
        from bonecast.rpc.server import Server

        with Server(access) as server:
            server.start(Models(chosen))
            print(json.dumps({"address": server.address, "token": token}), flush=True)
            while True:
                time.sleep(_POLL_S)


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
