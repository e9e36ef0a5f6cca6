"""Guards the accuracy of default captures, on short takes of every group."""

import pytest

from bonecast.config import Options
from bonecast.evaluation.capturing import capture_and_score
from bonecast.evaluation.takes import find_takes

FIGURES = ("pa_mpjpe_mm", "world_mpjpe_mm", "foot_slide_cm_s")
# The most of each figure. Pose and world error are about 7% over what was measured, and 14% in the
# vault, whose blurred keypoints change with a processor's rounding. Slide has a third and 1 cm/s to
# spare, since a take this short has few planted frames.
BOUNDS = {
    "markers_walk": {"file": (45.0, 54, 5.4), "live": (49.0, 62, 15.8)},
    "markers_walk_trunk_sway": {"file": (50.5, 59, 1.6), "live": (51.0, 59, 5.6)},
    "opencap_drop_jump/cam0": {"file": (67.5, 77, 2.7), "live": (70.5, 86, 9.9)},
    "pose2sim_balance/cam2": {"file": (61.5, 83, 2.8), "live": (71.0, 89, 9.9)},
    "parkour_kong_vault_lp06/cam0": {"file": (84.5, 111, 2.1), "live": (104.0, 148, 25.0)},
}


@pytest.mark.parametrize("name", BOUNDS)
def test_pose_travel_and_slide_are_within_their_bounds(shared, models, name):
    (take,) = (take for take in find_takes(shared / "data") if take.name == name)
    results = capture_and_score(take, models, Options())
    measured = {way: [round(results[way][figure], 1) for figure in FIGURES] for way in results}
    print(name, measured)
    for way, bounds in BOUNDS[name].items():
        for figure, most in zip(FIGURES, bounds, strict=True):
            assert results[way][figure] <= most, f"{way} {figure}: {measured}"
        assert results[way]["coverage"] >= 0.9
        assert results[way]["under_floor_cm"] <= 2
