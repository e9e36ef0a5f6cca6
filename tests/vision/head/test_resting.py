from typing import NamedTuple

import numpy as np
import pytest

from bonecast.geometry import quaternion
from bonecast.geometry.scalar import Y, about
from bonecast.vision.head.framing import framing_of
from bonecast.vision.head.network import HeadReading
from bonecast.vision.head.reader import HeadReader
from bonecast.vision.head.tracker import BodyHeadTrack


class Shot(NamedTuple):
    frame: int
    size_px: tuple


def follow(yaw_deg_at, interval_s=0.15, size_px=(320, 240), speed_px=0.0):
    """The number of frames out of 60 that a perfect network read, and the worst error."""
    read, errors_rad = set(), []

    class Network:
        def read(self, shot, framing):
            read.add(shot.frame)
            rotation = about(Y, np.radians(yaw_deg_at(shot.frame)))
            return HeadReading(rotation, (100 + speed_px * shot.frame, *framing[1:]), 1.0)

    reader = HeadReader.__new__(HeadReader)
    reader.network, reader.mesh, reader.keyframe_interval_s = Network(), None, interval_s
    track = BodyHeadTrack(reader)
    track.hint = 100.0, 100.0, 80.0, 0.0
    for frame in range(60):
        if track.is_due(frame / 30):
            track.follow(Shot(frame, size_px), frame / 30)
        track.take_hint((100 + speed_px * frame, 100.0, 80.0, 0.0), frame / 30)
        assert abs(framing_of(track.head)[0] - track.hint[0]) < 1
        true = np.array(about(Y, np.radians(yaw_deg_at(frame))))
        errors_rad.append(quaternion.angle_between(track.head.rotation, true))
    return len(read), np.degrees(max(errors_rad))


def test_a_still_head_is_read_in_every_other_frame_unless_keyframes_are_off():
    assert follow(lambda frame: 10.0)[0] == 31
    assert follow(lambda frame: 10.0, interval_s=0)[0] == 60


@pytest.mark.parametrize("start", [20, 21])
def test_a_sudden_turn_is_at_most_a_frame_late(start):
    count, worst_deg = follow(lambda frame: 1000 * np.clip((frame - start) / 30, 0, 0.2) ** 2)
    assert worst_deg < 3.4  # Its second frame, at 2,000 degrees a second squared.
    assert count < 40


@pytest.mark.parametrize(("yaw_deg", "readings"), [(0, 31), (180, 21)])
def test_a_far_head_rests_while_it_turns_slowly_and_goes_with_its_body(yaw_deg, readings):
    count, worst_deg = follow(lambda frame: yaw_deg + frame, size_px=(1280, 720), speed_px=3.0)
    assert count == readings
    assert worst_deg < 2.1


def test_a_far_head_that_spins_is_read_in_every_frame():
    assert follow(lambda frame: 8.0 * frame, size_px=(1280, 720))[0] == 60
