"""Time and peak memory of a file's second pass, for takes of several lengths.

    python -m benchmarks.second_pass VIDEO [--minutes 6 60] [--people 4] [--stay-s 2]

What the first pass sees of one person in the video's first seconds, with body, hands and face, is
played forward and backward at 60 frames a second. Each length runs in a process of its own, with
all the networks loaded. Time is the CPU's, and includes making the moments.
"""

import argparse
import multiprocessing
import resource
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

from bonecast.config import PARTS, Config, Options
from bonecast.media.footage import open_footage
from bonecast.passes import posed_with_look_ahead
from bonecast.pipeline import Models, Pipeline
from bonecast.records import Observations

RATE_HZ, SEEN_FRAMES = 60, 100


def repeated(
    seen: list[Observations], frames: int, people: int, stay_s: float
) -> Iterator[Observations]:
    """Every `stay_s`, the people take new ids."""
    for frame, moment in zip(range(frames), cycle(seen + seen[::-1])):
        (pose2d,) = moment.poses2d.values()
        first = 1 + people * int(frame / RATE_HZ / stay_s)
        poses2d = dict.fromkeys(range(first, first + people), pose2d)
        yield replace(moment, time_s=frame / RATE_HZ, poses2d=poses2d)


def measure(video: Path, minutes: float, people: int, stay_s: float) -> str:
    models, frames = Models(Config(parts=PARTS)), round(minutes * 60 * RATE_HZ)
    with Pipeline(models, Options(), lossless=True) as pipeline:
        observed = map(pipeline.observe, islice(open_footage(video).frames(), SEEN_FRAMES))
        seen = [moment for moment in observed if moment.poses2d]
    before_mib, start_s = peak_mib(), time.process_time()
    moments = repeated(seen, frames, people, stay_s)
    poses = sum(map(len, posed_with_look_ahead(models, Options(), moments)))
    spent_s = time.process_time() - start_s
    return (
        f"| {minutes:g} | {poses} | {spent_s:.1f} | {1e3 * spent_s / poses:.3f} "
        f"| {before_mib:.0f} | {peak_mib():.0f} |"
    )


def peak_mib() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / 2 ** (20 if sys.platform == "darwin" else 10)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("video", type=Path)
    parser.add_argument("--minutes", type=float, nargs="+", default=[6, 60])
    parser.add_argument("--people", type=int, default=1)
    parser.add_argument("--stay-s", type=float, default=float("inf"), help="how long an id lasts")
    given = parser.parse_args()
    print(
        "| minutes | poses | seconds | ms a pose | MiB before | peak MiB |\n" + "| --- " * 6 + "|"
    )
    for minutes in given.minutes:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            run = pool.submit(measure, given.video, minutes, given.people, given.stay_s)
            print(run.result(), flush=True)


if __name__ == "__main__":
    main()
