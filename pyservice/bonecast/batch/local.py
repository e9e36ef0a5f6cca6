"""Worker processes on this machine."""

import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress

import loky
import psutil
from tqdm import tqdm

from bonecast.batch.jobs import DIED, WORKER_BYTES, Outcome

Submit = Callable[[Callable[[], Outcome]], Future[Outcome]]


def workers_that_fit() -> int:
    return max(1, min(loky.cpu_count(), psutil.virtual_memory().available // WORKER_BYTES))


@contextmanager
def local_workers(count: int) -> Iterator[Submit]:
    """Each is a pool of one process, since a process that dies takes its pool's tasks with it."""
    own, lock, closing = threading.local(), threading.Lock(), threading.Event()
    pools: list[loky.ProcessPoolExecutor] = []

    def run(task: Callable[[], Outcome]) -> Outcome:
        for _ in range(2):
            try:
                with lock:
                    if closing.is_set():
                        break
                    if not hasattr(own, "pool"):
                        own.pool = loky.ProcessPoolExecutor(
                            1, initializer=_serve, initargs=(os.getpid(),)
                        )
                        pools.append(own.pool)
                    future: Future[Outcome] = own.pool.submit(task)
                return future.result()
            except loky.BrokenProcessPool:
                del own.pool
        return Outcome(error=DIED)

    with ThreadPoolExecutor(count) as threads:
        try:
            yield lambda task: threads.submit(run, task)
        finally:
            with lock:
                closing.set()
            for pool in pools:
                pool.shutdown(kill_workers=True)


def _serve(batch_pid: int) -> None:
    """Leave Ctrl-C to the batch, which ends its workers, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tqdm.set_lock(threading.RLock())  # Its own is a semaphore, which a kill would leak.

    def watch() -> None:
        with suppress(psutil.NoSuchProcess):
            psutil.Process(batch_pid).wait()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
