"""Spreads a stream's networks over the cores. Threads never change a lossless stream's result."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

import loky

SLACK_S = 4e-3
"""Added to an elapsed time before comparing it with an interval, so that jitter cannot decide."""
# One for the body, each hand and the face. There are never more threads than cores by default.
_MOST_DEFAULT_THREADS = 4

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


class ThreadPools(NamedTuple):
    current: Executor
    """For work on the current frame."""
    prefetch: Executor
    """For work that a later frame takes, which must not queue before the current frame's."""


def thread_count(threads: int) -> int:
    """For the config's `threads`, in which 0 leaves the choice to us."""
    return threads or min(loky.cpu_count(), _MOST_DEFAULT_THREADS)


def thread_pools(threads: int) -> ThreadPools | None:
    """Pools that all streams share. `threads` counts the stream's own thread, and 0 chooses."""
    threads = thread_count(threads)
    if threads == 1:
        return None
    return ThreadPools(
        ThreadPoolExecutor(threads - 1, "bonecast-task"),
        ThreadPoolExecutor(threads, "bonecast-prefetch"),
    )


def _result(sent: Future[_Result] | None, task: Callable[[], _Result]) -> _Result:
    return sent.result() if sent and not sent.cancel() else task()


class Deferred(Generic[_Result]):
    """A task that runs beside the frames that follow its own. `result` waits for it."""

    def __init__(
        self, sent: Future[_Result] | None, task: Callable[[], _Result], due_s: float | None
    ) -> None:
        self._sent, self._due_s = sent, due_s
        self.result: Callable[[], _Result] = partial(_result, sent, task)

    def is_ready(self, time_s: float) -> bool:
        """Whether the frame of this time is to take the result."""
        if self._due_s is None:
            return not self._sent or self._sent.done()
        return time_s + SLACK_S >= self._due_s


class TaskGroup:
    """One stream's tasks. The stream runs a task itself if no pool thread has begun it yet."""

    def __init__(self, pools: ThreadPools | None = None, *, lossless: bool = True) -> None:
        self._pools, self._lossless = pools, lossless
        self._tasks: list[tuple[Future[Any] | None, Callable[[], Any]]] = []

    def start(self, task: Callable[[], object]) -> None:
        self._tasks.append((self._pools.current.submit(task) if self._pools else None, task))

    def beside(self, task: Callable[[], _Result]) -> Callable[[], _Result]:
        """Start a task of the current frame. Call the returned function to get its result."""
        return partial(_result, self._pools.current.submit(task) if self._pools else None, task)

    def prefetch(self, task: Callable[[], _Result]) -> Callable[[], _Result]:
        """Start a task that may not be needed. Call the returned function to get its result."""
        return self.defer(task, 0.0).result

    def defer(
        self, task: Callable[[], _Result], time_s: float, delay_s: float = 0.06
    ) -> Deferred[_Result]:
        """Start a task that its frame does not wait for. It must not use the frame's picture.

        A lossless stream takes the result `delay_s` later, and any other as soon as it is there.
        """
        sent = self._pools.prefetch.submit(task) if self._pools else None
        return Deferred(sent, task, time_s + delay_s if self._lossless else None)

    def wait(self) -> list[Any]:
        """Finish every task, and return their results in order."""
        tasks, self._tasks = self._tasks, []
        # The pool takes tasks from the front, so this thread takes them from the back.
        return [_result(*task) for task in tasks[::-1]][::-1]

    def each(self, task: Callable[[_Item], _Result], items: Sequence[_Item]) -> list[_Result]:
        """The results for these items. Tasks that were started earlier are finished too."""
        for item in items[:-1]:
            self.start(partial(task, item))
        self._tasks += [(None, partial(task, item)) for item in items[-1:]]
        results = self.wait()
        return results[len(results) - len(items) :]
