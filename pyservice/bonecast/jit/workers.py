"""Processes that compile into the cache.

They are new Pythons that import only what they compile, so the caller's script needs no `__main__`
guard. Each ends with its input, and so with the process that started it.
"""

import gc
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from queue import PriorityQueue
from typing import Any, Self

import numba
import psutil

_PROCESS_BYTES = 650 << 20
# Where a container's limit stands, in each version of Linux's control groups.
_MEMORY_LIMITS = "/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"


def most_workers() -> int:
    """How many fit in memory beside this process."""
    # In an application that embeds or freezes Python, `sys.executable` is the application.
    if not Path(sys.executable or "").name.lower().startswith("python"):
        return 0
    free_bytes: int = psutil.virtual_memory().available
    for limit in _MEMORY_LIMITS:
        with suppress(OSError, ValueError):
            free_bytes = min(free_bytes, int(Path(limit).read_text()))
    return free_bytes // _PROCESS_BYTES - 1


class Workers:
    """Each starts with its first job. One that fails just leaves its functions out of the cache."""

    def __init__(self, count: int) -> None:
        self._threads, self._own = ThreadPoolExecutor(count), threading.local()
        self._started: list[subprocess.Popen[bytes]] = []
        self._starting, self._is_closed = threading.Lock(), False
        self._needs_all = threading.Event()
        self._waiting = PriorityQueue[tuple[float, int, bytes, Future[None]]]()

    def compile(self, function: Any, signature: tuple[Any, ...], urgency: float) -> Future[None]:
        """A worker that comes free takes the most urgent job."""
        job, done = (
            pickle.dumps((function.__module__, function.__name__, signature)),
            Future[None](),
        )
        self._waiting.put((-urgency, id(done), job, done))
        self._threads.submit(self._run_next)
        return done

    def spare_core(self) -> Callable[[], None]:
        """One worker fewer takes jobs, until the function that this returns is called."""
        self._threads.submit(self._needs_all.wait)
        return self._needs_all.set

    def _run_next(self) -> None:
        *_, job, done = self._waiting.get()
        try:
            self._run(job)
        finally:
            done.set_result(None)

    def _run(self, job: bytes) -> None:
        with self._starting:
            if self._is_closed:
                return
            if not hasattr(self._own, "process"):
                self._own.process = _start()
                self._started.append(self._own.process)
        self._own.process.stdin.write(job)
        self._own.process.stdin.flush()
        self._own.process.stdout.readline()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._starting:
            self._is_closed = True
        for process in self._started:
            process.kill()
        self._needs_all.set()
        self._threads.shutdown()
        for process in self._started:
            with suppress(OSError), process:  # Closes its pipes.
                pass


def _start() -> subprocess.Popen[bytes]:
    settings = {
        "PYTHONPATH": os.pathsep.join(str(Path(path).absolute()) for path in sys.path),
        "NUMBA_CACHE_DIR": numba.config.CACHE_DIR,  # type: ignore[attr-defined]
        "OPENBLAS_NUM_THREADS": "1",  # Its idle threads spin as NumPy is imported.
    }
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "bonecast.jit.workers"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | settings,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def _serve() -> None:
    """Answers each job with a line."""
    gc.disable()  # The compiler keeps nearly all that it makes, and collecting is a tenth of it.
    while sys.stdin.buffer.peek():  # type: ignore[union-attr]
        module, name, signature = pickle.load(sys.stdin.buffer)
        with suppress(Exception):
            getattr(import_module(module), name).compile(signature)
        print(flush=True)


if __name__ == "__main__":
    _serve()
