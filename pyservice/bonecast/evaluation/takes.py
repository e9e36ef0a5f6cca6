"""Finds takes: folders with `joints.csv`, one or more videos and their cameras' time offsets."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from bonecast.errors import BonecastError


@dataclass(frozen=True, slots=True)
class ReferenceTake:
    name: str
    video: Path
    joints: Path
    time_offset_s: float
    """A frame shown at time t belongs to the reference at t plus this."""


def find_takes(folder: Path) -> list[ReferenceTake]:
    takes = [take for joints in sorted(folder.rglob("joints.csv")) for take in _views(joints)]
    if not takes:
        raise BonecastError(f"{folder} holds no take: a joints.csv, a video and a camera*.json.")
    return takes


def _views(joints: Path) -> Iterator[ReferenceTake]:
    folder = joints.parent
    for path in folder.glob("camera*.json"):
        cameras = json.loads(path.read_bytes())
        if "time_offset_s" in cameras:
            cameras = {"video": cameras}
        for stem, camera in cameras.items():
            name = folder.name if stem == "video" else f"{folder.name}/{stem}"
            for video in folder.glob(f"{stem}.*"):
                yield ReferenceTake(name, video, joints, camera["time_offset_s"])
