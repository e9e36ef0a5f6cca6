import csv

import pytest

from bonecast.formats.csv import CsvWriter
from bonecast.records import Poses
from bonecast.skeleton.humanoid import BONE
from tests.formats.performers import performer


def test_a_row_for_each_person_and_frame_with_anatomical_names(tmp_path):
    writer = CsvWriter(tmp_path / "a.csv")
    writer.write(Poses(0, ()))
    writer.write(Poses(0.25, (performer(1, id=1), performer(2, id=4))))
    writer.close()
    rows = list(csv.DictReader((tmp_path / "a.csv").read_text().splitlines()))
    assert [(float(row["time"]), row["person"]) for row in rows] == [(0.25, "1"), (0.25, "4")]
    elbow_m = [float(rows[1][f"left_elbow_{axis}"]) for axis in "xyz"]
    assert elbow_m == pytest.approx(performer(2).joints_m[BONE["LeftLowerArm"]], abs=1e-5)
