"""Joint positions as a table: a row for each person and frame, in world space, metres."""

from pathlib import Path

from bonecast.records import Poses
from bonecast.skeleton.humanoid import JOINTS

_HEADER = ",".join(["time", "person", *(f"{joint}_{axis}" for joint in JOINTS for axis in "xyz")])
# To 0.01 mm, so that rounding does not show as jitter in accelerations.
_ROW = "%.6f,%d" + ",%.5f" * (3 * len(JOINTS)) + "\n"


class CsvWriter:
    def __init__(self, path: Path) -> None:
        self._file = path.open("w", encoding="ascii", newline="")
        self._file.write(_HEADER + "\n")

    def write(self, poses: Poses) -> None:
        for person in poses.people:
            self._file.write(_ROW % (poses.time_s, person.id, *person.joints_m.ravel().tolist()))

    def close(self) -> None:
        self._file.close()
