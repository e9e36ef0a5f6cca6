"""Installs the last commit as users do, outside the checkout, and runs the demo. It needs uv.

For each Python it installs from a wheel, an sdist and a git URL in turn. Where the demo runs, the
paths have spaces and Korean letters, and nothing can be written beside the installed code.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.platforms import PYPROJECT, PYTHONS, ROOT, check_wheels

# The extras that users install, with the newest Python that each has wheels for.
_EXTRAS = {"view": PYTHONS[-1], "torch": PYTHONS[-1], "train": PYTHONS[-1], "ray": "3.14"}
_DEMO_FRAMES = 100
# Our code may draw no warning. Text without a named encoding would be in a code page on Windows.
_STRICT = {
    "PYTHONWARNDEFAULTENCODING": "1",
    "PYTHONWARNINGS": "default",
    "PYTHONIOENCODING": "cp1252",
}


def user_requirements() -> list[str]:
    project = PYPROJECT["project"]
    return project["dependencies"] + [
        f"{line}; python_version <= '{newest}'"
        for extra, newest in _EXTRAS.items()
        for line in project["optional-dependencies"][extra]
        if not line.startswith("bonecast")
    ]


def build(folder: Path) -> dict[str, str]:
    """What to give pip, for each way to install. The wheel is built from the sdist."""
    source, built = folder / "source", folder / "dist"
    # A repository of its own, since pip's partial clone of a shallow one never ends.
    _run("git", "archive", "--output", folder / "source.zip", "HEAD", cwd=ROOT)
    shutil.unpack_archive(folder / "source.zip", source)
    _run("git", "init", "--quiet", source)
    _run("git", "add", "--force", ".", cwd=source)
    author = "-c", "user.name=check", "-c", "user.email=check@example.com"
    _run("git", *author, "commit", "--no-gpg-sign", "--message", "Source", cwd=source)
    _run("uv", "build", "--quiet", "--out-dir", built, source)
    wheel, sdist = (str(next(built.glob(pattern))) for pattern in ("*.whl", "*.tar.gz"))
    return {"wheel": wheel, "sdist": sdist, "git URL": f"git+{source.as_uri()}"}


def check_python(python: str, sources: dict[str, str], folder: Path, *, lowest: bool) -> None:
    venv, project = folder / "venv", folder.parent / "source" / "pyproject.toml"
    programs = venv / ("Scripts" if sys.platform == "win32" else "bin")
    _run("uv", "venv", "--quiet", "--python", python, venv)
    options = ["--only-binary=:all:", f"--resolution={'lowest-direct' if lowest else 'highest'}"]
    _run("uv", "pip", "install", "--quiet", "--python", venv, *options, "-r", project)
    version = _run(programs / "python", "--version").strip()
    for way, source in sources.items():
        began_s = time.perf_counter()
        pip = programs / "python", "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile"
        _run(*pip, "--force-reinstall", source)
        # Permissions would not stop root, but a file in the place of each cache folder does.
        for module in venv.glob("**/site-packages/bonecast/**/__init__.py"):
            module.with_name("__pycache__").touch()
        check_demo(programs / "bonecast", folder / way, folder / "cache")
        libraries, took_s = "lowest" if lowest else "newest", time.perf_counter() - began_s
        print(f"The demo runs: {version}, {libraries} libraries, {way}, {took_s:.0f} s.")


def check_demo(program: Path, folder: Path, cache: Path) -> None:
    folder.mkdir()
    own = {name: value for name, value in os.environ.items() if not name.startswith("BONECAST_")}
    caches = dict.fromkeys(("BONECAST_CACHE", "XDG_CACHE_HOME"), str(cache))
    said = _run(program, "demo", cwd=folder, env=own | caches | _STRICT)
    if faults := re.findall(r".*site-packages.bonecast.*Warning.*", said):
        raise SystemExit("\n".join(faults))
    outputs = folder / "bonecast-demo"
    if f"\nFrames: {_DEMO_FRAMES}\n" not in (outputs / "demo.bvh").read_text("ascii"):
        raise SystemExit(f"The demo's BVH does not hold {_DEMO_FRAMES} frames:\n{said}")
    if b"moov" not in (outputs / "demo.mp4").read_bytes():
        raise SystemExit(f"The demo's video is unfinished:\n{said}")


def _run(*command: object, cwd: Path | None = None, env: dict[str, str] | None = None) -> str:
    words = list(map(str, command))
    done = subprocess.run(words, cwd=cwd, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    said = done.stdout.decode(errors="replace")
    if done.returncode:
        raise SystemExit(f"{' '.join(words)} failed:\n{said}")
    return said


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "pythons",
        nargs="*",
        default=[PYTHONS[0], PYTHONS[-1]],
        help="versions or paths; by default the oldest and the newest, which uv may download",
    )
    parser.add_argument(
        "--lowest",
        action="store_true",
        help="give the first Python the lowest libraries that pyproject.toml allows",
    )
    parser.add_argument(
        "--wheels",
        action="store_true",
        help="first check that the libraries and extras have wheels on every platform and Python",
    )
    options = parser.parse_args()
    if options.wheels:
        check_wheels("\n".join(user_requirements()))
    with TemporaryDirectory() as scratch:
        sources = build(Path(scratch))
        for index, python in enumerate(options.pythons):
            folder = Path(scratch, f"새 폴더 {index}")
            check_python(python, sources, folder, lowest=options.lowest and index == 0)


if __name__ == "__main__":
    main()
