"""Tells a frame's time in the networks from the rest. It needs Linux's clocks of other threads."""

import threading
import time
from collections.abc import Callable
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from benchmarks.speed.job import Step
from bonecast.models import runtime

_Span = tuple[float, float]


class NetworkClock:
    def __init__(self) -> None:
        self.other_cpu_s: list[float] = []
        """For each frame, the CPU time of all Python threads outside the networks' calls."""
        self._frames: list[_Span] = []
        self._calls: list[_Span] = []
        # By thread: its CPU time in finished calls, and its clock when the present call began.
        self._inside_s: dict[int | None, tuple[float, float | None]] = {}

    @classmethod
    def installed(cls) -> Self:
        """Call it before the stages are imported, since they import `compile_network` by name."""
        clock, compile_network = cls(), runtime.compile_network
        runtime.compile_network = lambda *a, **k: _Timed(compile_network(*a, **k), clock)
        return clock

    def call(self, network: Callable[..., Any], *arguments: Any, **keywords: Any) -> Any:
        thread, began_s, entered_s = threading.get_ident(), time.perf_counter(), time.thread_time()
        spent_s = self._inside_s.get(thread, (0.0, None))[0]
        self._inside_s[thread] = spent_s, entered_s
        try:
            return network(*arguments, **keywords)
        finally:
            self._inside_s[thread] = spent_s + time.thread_time() - entered_s, None
            self._calls.append((began_s, time.perf_counter()))

    def timing(self, step: Step) -> Step:
        def timed(data: NDArray[np.uint8], time_s: float) -> int:
            before_s, began_s = self._outside_s(), time.perf_counter()
            people = step(data, time_s)
            self._frames.append((began_s, time.perf_counter()))
            self.other_cpu_s.append(self._outside_s() - before_s)
            return people

        return timed

    def other_waits_s(self) -> list[float]:
        """For each frame, how much of its wait had no network running on any thread."""
        if not self._calls:
            raise RuntimeError("No network ran through compile_network.")
        calls = sorted(self._calls)
        return [uncovered_s(frame, calls) for frame in self._frames]

    def _outside_s(self) -> float:
        total_s = 0.0
        for thread in threading.enumerate():
            now_s = time.clock_gettime(time.pthread_getcpuclockid(thread.ident))
            spent_s, entered_s = self._inside_s.get(thread.ident, (0.0, None))
            total_s += (now_s if entered_s is None else entered_s) - spent_s
        return total_s


def uncovered_s(span: _Span, covers: list[_Span]) -> float:
    """How much of `span` lies in none of `covers`, which are sorted and may overlap."""
    (at_s, end_s), total_s = span, 0.0
    for first_s, last_s in covers:
        if first_s < end_s and last_s > at_s:
            total_s += max(0.0, first_s - at_s)
            at_s = last_s
    return total_s + max(0.0, end_s - at_s)


class _Timed:
    def __init__(self, network: Callable[..., Any], clock: NetworkClock) -> None:
        self._network, self._clock = network, clock

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        return self._clock.call(self._network, *arguments, **keywords)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._network, name)
