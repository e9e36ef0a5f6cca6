import numpy as np
import pytest

from bonecast.geometry import quaternion
from bonecast.geometry.scalar import Y, about
from bonecast.vision.head.network import HeadReading
from bonecast.vision.head.reader import HeadReader
from bonecast.vision.head.tracker import BodyHeadTrack


def follow(yaw_deg_at, interval_s=0.15):
    """The number of frames out of 60 that a perfect network read, and the worst error."""
    read, errors_rad = set(), []

    class Network:
        def read(self, frame, framing):
            read.add(frame)
            return HeadReading(about(Y, np.radians(yaw_deg_at(frame))), framing, 1.0)

    reader = HeadReader.__new__(HeadReader)
    reader.network, reader.mesh, reader.keyframe_interval_s = Network(), None, interval_s
    track = BodyHeadTrack(reader)
    track.hint = 100.0, 100.0, 80.0, 0.0
    for frame in range(60):
        if track.is_due(frame / 30):
            track.follow(frame, frame / 30)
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
