"""The kinds of output, and the names of further performers' files."""

from pathlib import Path
from typing import TypeGuard

TAKE_SUFFIX = ".bonecast"
AVATAR_SUFFIXES = (".glb", ".fbx", ".vrma", ".mp4")
CLIP_SUFFIXES = (".bvh", ".glb", ".fbx", ".vrma")
CAPTURE_SUFFIXES = (*CLIP_SUFFIXES, ".csv", ".mp4", TAKE_SUFFIX)


def clip_paths(path: Path, people: int, has_avatar: bool) -> list[Path]:
    """Only mannequins share a file. Otherwise performers after the first get files beside it."""
    return performer_paths(path, 1 if path.suffix.lower() == ".glb" and not has_avatar else people)


def performer_paths(path: Path, people: int) -> list[Path]:
    return [path, *(path.with_stem(f"{path.stem}.person{n}") for n in range(2, people + 1))]


def is_take(name: object) -> TypeGuard[Path]:
    return isinstance(name, Path) and name.suffix.lower() == TAKE_SUFFIX
