"""Gets published files once, into the user's cache, and checks them by SHA-256."""

import errno
import hashlib
import logging
import os
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from bonecast.errors import BonecastError, writing
from bonecast.models.manifest import Manifest, RemoteFile, Wheel

# One fixed tag, so that every platform gets the same bytes.
_WHEEL_TAG = ("--python-version", "3.11", "--platform", "manylinux_2_28_x86_64")
_TIMEOUT_S, _QUIET_WAIT_S = 30, 5

_log = logging.getLogger(__name__)


def cache_folder() -> Path:
    return Path(os.environ.get("BONECAST_CACHE") or user_cache_path("bonecast", appauthor=False))


def weight_paths(manifest: Manifest) -> list[Path]:
    """The manifest's files on this machine, downloaded if need be."""
    folder = manifest.path.parent
    paths = [folder / f if isinstance(f, str) else fetch(f, folder) for f in manifest.files]
    for path in paths:
        if not path.is_file():
            raise BonecastError(f"{manifest.path} names {path.name}, which is not beside it.")
    return paths


def is_at_hand(manifest: Manifest) -> bool:
    """Whether it would load without a download."""
    folder = manifest.path.parent
    places = ([folder / f] if isinstance(f, str) else _places(f, folder) for f in manifest.files)
    return all(any(map(Path.is_file, paths)) for paths in places)


def _places(file: RemoteFile, beside: Path | None) -> list[Path]:
    """Where a file is looked for; the last place is in the cache."""
    cache = cache_folder() / "files" / file.sha256[:16]
    folders = beside, os.environ.get("BONECAST_MODELS"), cache
    return [Path(folder, PurePosixPath(file.name).name) for folder in folders if folder]


def fetch(file: RemoteFile, beside: Path | None = None) -> Path:
    """Find `file` in `beside`, the folder BONECAST_MODELS or the cache, or else download it."""
    *own_paths, path = _places(file, beside)
    for own in filter(Path.is_file, own_paths):
        _verify(own, file.sha256, own)
        return own
    if not _holds(path, file.sha256):
        with writing(cache_folder()), _downloading() as scratch:
            if not _holds(path, file.sha256):  # Another run may have got it while we waited.
                _keep(_get(file, scratch / path.name), path)
    return path


@contextmanager
def _downloading() -> Iterator[Path]:
    """An empty folder in the cache, for one process at a time. It clears what a killed one left."""
    from filelock import FileLock, Timeout

    scratch = cache_folder() / "partial"
    lock = FileLock(scratch.with_suffix(".lock"))
    try:
        held = lock.acquire(timeout=_QUIET_WAIT_S)
    except Timeout:
        _log.warning("Waiting for another Bonecast to finish its download.")
        held = lock.acquire()
    with held:
        shutil.rmtree(scratch, ignore_errors=True)
        scratch.mkdir(exist_ok=True)
        with TemporaryDirectory(dir=scratch) as own:  # The killed one's pip may still be writing.
            yield Path(own)


def _get(file: RemoteFile, draft: Path) -> Path:
    if file.wheel:
        # Several networks come from one wheel, so it stays in the cache.
        path = cache_folder() / "wheels" / f"{file.wheel.sha256[:16]}.whl"
        if not _holds(path, file.wheel.sha256):
            _keep(_download_wheel(file.wheel, draft.parent), path)
        with zipfile.ZipFile(path) as wheel:
            if file.name not in wheel.namelist():
                raise BonecastError(f"{file.wheel.requirement} does not hold {file.name}.")
            draft.write_bytes(wheel.read(file.name))
    elif file.url:
        _download(file.url, draft)
    else:
        raise BonecastError(f"{draft.name} has no address; put it in the folder BONECAST_MODELS.")
    _verify(draft, file.sha256, f"The download of {draft.name}")
    return draft


def _keep(draft: Path, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft.replace(path)


def _download(url: str, path: Path) -> None:
    import pooch
    from requests import RequestException

    try:
        pooch.HTTPDownloader(progressbar=True, timeout=_TIMEOUT_S)(url, str(path), None)
    except RequestException as error:
        response = error.response
        cause = type(error).__name__ if response is None else f"HTTP {response.status_code}"
        raise BonecastError(
            f"{url} could not be downloaded ({cause}); check the network, or put {path.name} in "
            "the folder BONECAST_MODELS."
        ) from None


def _download_wheel(wheel: Wheel, scratch: Path) -> Path:
    """Download with pip, which knows the user's index, proxy and certificates."""
    from tqdm import tqdm

    command = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    command += [*_WHEEL_TAG, "--no-input", "--disable-pip-version-check", "--retries", "2"]
    command += ["--progress-bar", "raw", "--dest", str(scratch), wheel.requirement]
    said = []
    with (
        subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            env=os.environ | {"TMPDIR": str(scratch.absolute()), "PYTHONIOENCODING": "utf-8"},
        ) as pip,
        tqdm(desc=f"Getting {wheel.requirement}", unit="B", unit_scale=True, leave=False) as bar,
    ):
        for line in pip.stdout or ():
            match line.split():
                case ["Progress", done, "of", total]:
                    bar.total = int(total)
                    bar.update(int(done) - bar.n)
                case [_, *_]:
                    said.append(line.strip())
    if pip.returncode:
        # pip keeps two copies as it downloads, and takes a full disk for a broken connection.
        is_short = shutil.disk_usage(scratch).free < 2 * (bar.total or 0)
        if is_short or any(f"[Errno {errno.ENOSPC}]" in line for line in said):
            raise OSError(errno.ENOSPC, "")
        offline = any("connection" in line.lower() for line in said)
        cause = "the package index cannot be reached" if offline else "".join(said[-1:])
        raise BonecastError(
            f"{wheel.requirement} could not be downloaded ({cause}); check the network, or put "
            "its files in the folder BONECAST_MODELS."
        )
    path = next(scratch.glob("*.whl"))
    _verify(path, wheel.sha256, f"The download of {wheel.requirement}")
    return path


def _holds(path: Path, sha256: str) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest() == sha256


def _verify(path: Path, sha256: str, subject: object) -> None:
    if not _holds(path, sha256):
        raise BonecastError(f"{subject} does not have the published SHA-256; get it again.")
