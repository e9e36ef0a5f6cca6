"""Faults that an avatar shows at a glance, on real footage."""

from itertools import takewhile

import numpy as np
import pytest

from benchmarks.faults import Motion
from bonecast.config import Options
from bonecast.geometry import quaternion
from bonecast.media.footage import open_footage
from bonecast.motion.live import LiveScene
from bonecast.passes import observed, posed_with_look_ahead
from bonecast.records import Poses
from bonecast.skeleton import markers as m
from bonecast.skeleton.humanoid import BONE, pair

BODY = Options(parts=("body",))


@pytest.fixture
def file_and_stream(shared, models):
    def captured(clip, end_s):
        frames = open_footage(next(shared.glob(f"data/field/video/{clip}.*"))).frames()
        times_s, scene = [], LiveScene(models.lifter, BODY)
        seen = list(observed(models, BODY, takewhile(lambda f: f.time_s < end_s, frames), times_s))
        frames.close()
        ways = posed_with_look_ahead(models, BODY, seen), map(scene.step, seen)
        return [Motion.of(list(map(Poses, times_s, people)), 0, end_s) for people in ways]

    return captured


def test_someone_who_stands_straight_has_straight_knees_and_looks_ahead(file_and_stream):
    for motion in file_and_stream("tai_chi_loose_jacket", 3):
        assert np.degrees(m.bends_rad(motion.joints_m[:, m.MARKER_BONES])[:, :2].mean()) < 7
        facing = quaternion.rotate(motion.world[:, BONE["Head"]], np.array([0.0, 0, 1]))
        assert abs(np.degrees(np.arcsin(facing[:, 1]).mean())) < 15


def test_hands_stay_on_the_floor_through_push_ups_and_a_cut(file_and_stream):
    for motion in file_and_stream("push_ups", 4):
        lower_m = motion.joints_m[:, pair("Hand"), 1].min(1) - m.FLESH_M[m.WRIST]
        assert lower_m.min() > -0.015
        assert (np.percentile(lower_m, (50, 95)) < (0.05, 0.12)).all()
