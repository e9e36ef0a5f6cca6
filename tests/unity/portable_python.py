"""Offers uv the Pythons that are on this machine, in place of portable ones from the internet."""

import sys
import tarfile
from pathlib import Path

from tests.unity import wine
from tests.unity.editor import offer_python

EMPTY_SYSCONFIG = """# system configuration generated and used by the sysconfig module
build_time_vars = {}
"""


def megabytes(folder):
    return sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir()) / 1e6


def _essential(entry):
    spare = {"site-packages", "test", "__pycache__"} & set(Path(entry.name).parts)
    return None if spare or entry.name.endswith(".a") else entry


def _archive(downloads):
    # Debian's library has links to absolute paths, which uv refuses to unpack.
    path = downloads.folder / "python.tar.gz"
    return tarfile.open(path, "w:gz", compresslevel=1, dereference=True)


def publish_linux_python(downloads):
    major, minor, patch = sys.version_info[:3]
    name = f"python{major}.{minor}"
    with _archive(downloads) as archive:
        archive.add(Path(sys.executable).resolve(), f"python/bin/{name}")
        archive.add(Path(sys.base_prefix, "lib", name), f"python/lib/{name}", filter=_essential)
    return offer_python(downloads, "linux-x86_64-gnu", (major, minor, patch))


def publish_windows_python(downloads):
    """Like the portable one, it has Visual C++'s C runtime but not its C++ runtime."""
    root = wine.python_root()
    beside = ["python.exe", "python3*.dll", "vcruntime140*.dll", "zlib.dll", "ucrtbase.dll"]
    with _archive(downloads) as archive:
        for path in (path for pattern in [*beside, "Lib", "DLLs"] for path in root.glob(pattern)):
            archive.add(path, f"python/{path.name}", filter=_essential)
        for path in (root / "Library/bin").glob("[fl]*.dll"):
            archive.add(path, f"python/DLLs/{path.name}")
    return offer_python(downloads, "windows-x86_64-none", (3, 12, 0))
