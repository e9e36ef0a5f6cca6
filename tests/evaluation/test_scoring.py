from statistics import fmean

from bonecast.evaluation.scoring import Scorer
from bonecast.evaluation.takes import find_takes


def test_the_marker_takes_are_captured_whole_and_accurately(shared, models):
    takes = find_takes(shared / "data" / "takes")
    assert [take.name for take in takes[2:]] == ["stereo_walk/cam0", "stereo_walk/cam1"]
    results = [Scorer(shared / "tools", models).score(take) for take in takes[:2]]
    for way in ("file", "live"):
        assert min(result[way]["coverage"] for result in results) >= 0.95
        assert fmean(result[way]["pa_mpjpe_mm"] for result in results) <= 55
        assert max(result[way]["under_floor_cm"] for result in results) <= 2
