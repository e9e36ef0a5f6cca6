"""How long `serve --start-early` takes to a stream's first pose, on a first run and when warm.

    python -m benchmarks.first_pose VIDEO    # with somebody in its first frame

The weights must be at hand. Beside the wait, it gives the CPU time of the service and of its
compiling workers, which other load hardly changes.
"""

import json
import os
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from queue import SimpleQueue
from tempfile import TemporaryDirectory

import psutil
import typer

from bonecast import Client, Config, Frame, Models, Picture
from bonecast.media.video import Video


def first_pose(picture: Picture, env: dict[str, str]) -> dict[str, float]:
    command = [sys.executable, "-m", "bonecast", "serve", "--start-early"]
    frames: SimpleQueue[Frame | None] = SimpleQueue()
    began_s = time.perf_counter()
    with psutil.Popen(command, env=os.environ | env, stdout=subprocess.PIPE) as service:
        try:
            with Client(**json.loads(service.stdout.readline())) as client:
                frames.put(Frame(picture, 0.0))
                for poses in client.track(iter(frames.get, None)):
                    if poses.people:
                        break
                    frames.put(Frame(picture, poses.time_s + 1 / 30))
                return {
                    "wait_s": time.perf_counter() - began_s,
                    "service_cpu_s": sum(service.cpu_times()[:2]),
                    "workers_cpu_s": sum(sum(each.cpu_times()[:2]) for each in service.children()),
                }
        finally:
            frames.put(None)
            service.terminate()


def main(video: Path) -> None:
    with closing(Video(video).frames()) as frames:
        picture = next(frames).picture
    Models(Config()).finder.warm(picture.size_px)  # The usual cache is now warm.
    with TemporaryDirectory() as empty:
        for run, env in ("first", {"NUMBA_CACHE_DIR": empty}), ("warm", {}):
            figures = {name: round(value, 2) for name, value in first_pose(picture, env).items()}
            print(json.dumps({"run": run, **figures}), flush=True)


if __name__ == "__main__":
    typer.run(main)
