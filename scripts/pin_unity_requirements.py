"""Pins the libraries that the Unity package installs, for every platform and Python it supports."""

import argparse
import os
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]
REQUIREMENTS = ROOT / "UnityPackage/Service~/requirements.txt"
# Installers.cs accepts the same versions, and BundleJob.cs builds for the same platforms.
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
PLATFORMS = (
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
    "x86_64-manylinux_2_28",
)
MACOS = "14.0"
# Later releases have no wheels for that macOS.
LIMITS = ("opencv-python-headless<5.1; sys_platform == 'darwin'",)


def wanted() -> list[str]:
    """The service's dependencies and its build tool, which builds it without an index."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    return project["project"]["dependencies"] + project["build-system"]["requires"]


def resolve(requirements: str, *options: str) -> str:
    command = ["uv", "pip", "compile", "-", "--quiet", "--no-header", "--no-annotate"]
    return subprocess.run(
        [*command, "--only-binary", ":all:", *options],
        input=requirements,
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": MACOS},
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    ).stdout


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    pins = resolve("\n".join([*wanted(), *LIMITS]), "--universal", "--python-version", PYTHONS[0])
    for platform in PLATFORMS:
        for python in PYTHONS:
            print(f"Checking for wheels: Python {python}, {platform}", file=sys.stderr)
            resolve(pins, "--python-version", python, "--python-platform", platform)
    header = f"# Written by scripts/{Path(__file__).name}.\n"
    REQUIREMENTS.write_text(header + pins, newline="\n")


if __name__ == "__main__":
    main()
