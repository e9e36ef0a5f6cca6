from types import SimpleNamespace

import numpy as np

from bonecast.records import Head
from bonecast.vision.head.tracker import BodyHeadTrack


def frames_read(confidence_at):
    track, read = BodyHeadTrack(SimpleNamespace(keyframe_interval_s=0)), []
    for frame in range(90):

        def step(*_, frame=frame):
            read.append(frame)
            return Head(np.zeros(4), np.array([0, 0, 0, 1.0]), confidence_at(frame))

        track._track = SimpleNamespace(step=step)
        if track.is_due(frame / 30):
            track.follow(None, frame / 30)
        assert track.head
    return read


def test_a_head_that_is_blurred_for_a_moment_is_read_in_every_frame():
    assert frames_read(lambda frame: 0.5 if 20 <= frame < 25 else 1.0) == [*range(90)]


def test_a_covered_head_is_read_seldom_until_it_is_clear_again():
    read = frames_read(lambda frame: 0.5 if frame < 60 else 1.0)
    assert sum(30 <= frame < 60 for frame in read) == 6
    assert read[-15:] == [*range(75, 90)]
