"""What gRPC adds to a raw RGBA frame, from Python and from C#, for docs/service.md.

The service replays a take of one person, so no network runs and all that is left is transport.

python -m benchmarks.transport [--frames 300] [--sizes 720p 4K] [--clients python csharp]
"""

import argparse
import json
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.service import Service, service
from bonecast import Client, Frame, Picture
from scripts.csharp import Compiler, Program, service_tests
from tests.rpc.takes import walk, write_take

SIZES_PX = {"480p": (640, 480), "720p": (1280, 720), "1080p": (1920, 1080), "4K": (3840, 2160)}
PATHS = {"shared memory": "--shared-memory", "in the message": "--no-shared-memory"}
RATE_HZ, WARM_UP_FRAMES = 30, 30
PICTURES = 4  # In turn, as from a camera's buffers, so that none stays in the nearest caches.

Run = tuple[list[float], float]
"""The milliseconds of each round trip, and the client's CPU seconds over all of them."""


def from_python(server: Service, pictures: np.ndarray, count: int) -> Run:
    outbox: SimpleQueue[Frame | None] = SimpleQueue()
    trips_ms, before_s = [], 0.0
    with Client(server.address, server.token) as client:
        answers = client.track(iter(outbox.get, None))
        for index in range(-WARM_UP_FRAMES, count):
            before_s = before_s if index else time.process_time()
            start_s = time.perf_counter()
            outbox.put(Frame(Picture(pictures[index % PICTURES], "rgba"), start_s))
            next(answers)
            trips_ms.append(1000 * (time.perf_counter() - start_s))
            time.sleep(max(0, start_s + 1 / RATE_HZ - time.perf_counter()))
        cpu_s = time.process_time() - before_s
        outbox.put(None)
    return trips_ms[WARM_UP_FRAMES:], cpu_s


def from_csharp(program: Program, server: Service, pictures: np.ndarray, count: int) -> Run:
    pictures.tofile(path := program.path.with_name("frames"))
    _, height, width, _ = pictures.shape
    arguments = (server.address, server.token, path, count, RATE_HZ, width, height)
    said = json.loads(program.run("Streaming.Measure", *arguments).splitlines()[0])
    return np.add(said["added_ms"], said["work_ms"]).tolist(), said["cpu_s"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--frames", type=int, default=300)
    parser.add_argument("--sizes", nargs="+", choices=SIZES_PX, default=list(SIZES_PX))
    parser.add_argument("--clients", nargs="+", default=["python", "csharp"])
    options = parser.parse_args()
    print("| pixels travel | client | size | round trip, ms | client CPU, ms | service CPU, ms |")
    with TemporaryDirectory() as scratch:
        # Its frames are far apart, since the service also plays it for watchers.
        frames = [replace(poses, time_s=float(second)) for second, poses in enumerate(walk())]
        take = write_take(Path(scratch, "walk.bonecast"), frames)
        clients: dict[str, Callable[..., Run]] = {"python": from_python}
        if "csharp" in options.clients:
            program = service_tests(Compiler(Path(scratch))).with_boehm()
            clients["csharp"] = partial(from_csharp, program)
        for path, flag in PATHS.items():
            with service("--source", take, flag) as server:
                for size in options.sizes:
                    pictures = np.full((PICTURES, *SIZES_PX[size][::-1], 4), 128, np.uint8)
                    for name in options.clients:
                        before_s = server.cpu_s()
                        trips_ms, client_s = clients[name](server, pictures, options.frames)
                        spent_s = server.cpu_s() - before_s
                        print(
                            f"| {path} | {name} | {size} | {np.median(trips_ms):.2f} "
                            f"| {1000 * client_s / options.frames:.2f} "
                            f"| {1000 * spent_s / (options.frames + WARM_UP_FRAMES):.2f} |",
                            flush=True,
                        )


if __name__ == "__main__":
    main()
