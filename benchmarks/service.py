"""The service as a process of its own, for the benchmarks that call it."""

import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import psutil


@dataclass(frozen=True)
class Service:
    process: psutil.Process
    address: str
    token: str

    def cpu_s(self) -> float:
        return sum(self.process.cpu_times()[:2])

    def memory_mb(self) -> float:
        return self.process.memory_info().rss / 1e6


@contextmanager
def service(*options: object) -> Iterator[Service]:
    command = [sys.executable, "-m", "bonecast", "serve", *map(str, options)]
    with psutil.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            yield Service(process, **json.loads(process.stdout.readline()))
        finally:
            process.terminate()
