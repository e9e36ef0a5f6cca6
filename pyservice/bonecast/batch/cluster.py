"""Workers on a Ray cluster that is already running."""

import logging
import os
import socket
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager
from typing import Any
from urllib.parse import urlsplit

from bonecast.batch.jobs import DIED, WORKER_BYTES, Outcome
from bonecast.batch.local import Submit
from bonecast.errors import BonecastError

_CONNECT_S = 10
# Under `uv run`, Ray would also upload the working folder, footage included.
_PRIVATE = {"RAY_USAGE_STATS_ENABLED": "0", "RAY_ENABLE_UV_RUN_RUNTIME_ENV": "0"}


@contextmanager
def ray_workers(address: str, needs_gpu: bool) -> Iterator[Submit]:
    """It never starts a cluster, so neither a dashboard nor what reports Ray's usage."""
    os.environ.update(_PRIVATE)
    try:
        import ray
    except ModuleNotFoundError:
        raise BonecastError('--ray needs Ray; in the project, run: pip install ".[ray]"') from None

    def submit(task: Callable[[], Outcome]) -> Future[Outcome]:
        def finish(future: Future[Outcome]) -> None:
            error = future.exception()
            if isinstance(error, ray.exceptions.RayTaskError | ray.exceptions.RaySystemError):
                cause = str(error).strip().splitlines()[-1]
                message = f"A Ray worker cannot run Bonecast ({cause}); install this version there."
                outcome.set_result(Outcome(error=message, is_fatal=True))
            else:
                outcome.set_result(Outcome(error=DIED) if error else future.result())

        outcome: Future[Outcome] = Future()
        running.append(call.remote(task))
        running[-1].future().add_done_callback(finish)
        return outcome

    def cancel() -> None:
        for each in running:
            ray.cancel(each, force=True)

    running: list[Any] = []
    needs: dict[str, Any] = {"num_cpus": 1, "num_gpus": int(needs_gpu), "memory": WORKER_BYTES}
    call: Any = ray.remote(**needs, max_retries=1)(lambda task: task())
    with ExitStack() as stack:
        if ray.is_initialized():
            stack.callback(cancel)
        else:
            try:
                _knock(address)
                ray.init(address, log_to_driver=False, logging_level=logging.ERROR)
            except (OSError, RuntimeError, ray.exceptions.RayError) as error:
                cause = " ".join(str(error).split())
                raise BonecastError(
                    f"The Ray cluster at {address} cannot be used: {cause}"
                ) from None
            stack.callback(ray.shutdown)
        yield submit


def _knock(address: str) -> None:
    """Ray itself would try a wrong address for minutes."""
    try:
        parts = urlsplit(f"//{address}")
        host, port = parts.hostname, parts.port
    except ValueError:
        host = port = None
    if not host or not port:
        raise BonecastError(f"--ray takes the HOST:PORT of a cluster's head, not {address!r}.")
    socket.create_connection((host, port), _CONNECT_S).close()
