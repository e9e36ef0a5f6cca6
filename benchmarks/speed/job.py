"""What a timed process is asked to do, and the loop that times it. The peer's Python imports this.

The process reads a `Job` as one line of JSON. At each end of a stream's timed frames it prints
`MARK` and waits for a line, while its parent reads the CPU clocks. Then it prints its figures as a
line of JSON. UnityPackage/Tests~/Speed speaks the same way.
"""

import json
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

MARK = "mark"
RATE_HZ = 30

Step = Callable[[NDArray[np.uint8], float], int]
"""Takes RGB pixels or a JPEG's bytes, and their time. Returns how many people have a pose."""


@dataclass(frozen=True)
class Job:
    way: str
    people: int
    parts: list[str]
    size_px: tuple[int, int]
    paced: bool
    model: str
    """Our config, or the peer's bundle."""
    streams: list[list[str]] = field(default_factory=list)
    """The file of each frame, for each stream in turn."""
    warm_frames: int = 0
    service: dict[str, str] = field(default_factory=dict)
    """Its address and token."""
    video: str = ""
    out: str = ""

    @classmethod
    def read(cls) -> "Job":
        return cls(**json.loads(sys.stdin.readline()))


def time_stream(job: Job, files: list[str], step: Step) -> dict[str, Any]:
    """Give `step` every frame, each after the answer to the last. The lists hold warm-up too."""
    waits_s, people, answered_at_s, reading_s = [], [], [], 0.0
    began_at_s, due_s = time.time(), time.perf_counter()
    for index, file in enumerate(files):
        if index == job.warm_frames:
            _mark()
            reading_s, due_s = 0.0, time.perf_counter()
        before_s = time.thread_time()
        data = np.fromfile(file, np.uint8)
        if Path(file).suffix != ".jpg":
            data = data.reshape(job.size_px[1], job.size_px[0], 3)
        reading_s += time.thread_time() - before_s
        if job.paced:
            due_s += 1 / RATE_HZ
            time.sleep(max(0, due_s - time.perf_counter()))
        before_s = time.perf_counter()
        people.append(step(data, index / RATE_HZ))
        waits_s.append(time.perf_counter() - before_s)
        answered_at_s.append(time.time())
    _mark()
    return {
        "waits_s": waits_s,
        "people": people,
        "began_at_s": began_at_s,
        "answered_at_s": answered_at_s,
        "reading_s": reading_s,
    }


def say(figures: dict[str, Any]) -> None:
    print(json.dumps(figures), flush=True)


def _mark() -> None:
    print(MARK, flush=True)
    sys.stdin.readline()
