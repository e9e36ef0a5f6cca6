"""A real disk that is soon full."""

import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest


@contextmanager
def small_disk(folder, size_kib):
    """A tmpfs in a mount namespace of its own, which needs no privileges."""
    if not shutil.which("unshare"):
        pytest.skip("needs Linux's unshare")
    (mount := folder / "disk").mkdir()
    script = f'mount -t tmpfs -o size={size_kib}k tmpfs "$0" && echo && read end'
    command = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, mount]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        if not holder.stdout.readline():
            pytest.skip("needs user namespaces")
        yield Path(f"/proc/{holder.pid}/root{mount}")


def inside(disk):
    """The start of a command that sees the disk at its plain path, and that path."""
    _, _, pid, _, *plain = disk.parts
    return ["nsenter", "-t", pid, "--user", "--mount", "--preserve-credentials"], Path("/", *plain)
