"""The Pythons and platforms that the project supports, and which wheels they would get."""

import os
import re
import subprocess
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
PYTHONS: list[str] = re.findall(
    r"Python :: (3\.\d+)", " ".join(PYPROJECT["project"]["classifiers"])
)
"""Oldest first. Installers.cs accepts the same."""
PLATFORMS = ("x86_64-pc-windows-msvc", "aarch64-apple-darwin", "x86_64-manylinux_2_28")
"""BundleJob.cs builds for the same."""
_MACOS = "14.0"


def resolve(requirements: str, *options: str) -> str:
    """Pins for `requirements`, from wheels alone. `options` go to `uv pip compile`."""
    command = ["uv", "pip", "compile", "-", "--quiet", "--no-header", "--no-annotate"]
    return subprocess.run(
        [*command, "--only-binary", ":all:", *options],
        input=requirements,
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": _MACOS},
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    ).stdout


def check_wheels(requirements: str) -> None:
    """Raises unless every platform and Python can install `requirements` with no compiler."""
    for platform in PLATFORMS:
        for python in PYTHONS:
            resolve(requirements, "--python-version", python, "--python-platform", platform)
        print(f"There are wheels for Python {PYTHONS[0]} to {PYTHONS[-1]} on {platform}.")
