import time
from itertools import chain, count, repeat

import numpy as np
import pytest

from bonecast.errors import BonecastError
from bonecast.media.footage import open_footage
from tests.media.fake_camera import plug_in


def numbered(start=0):
    return (np.full((4, 4, 3), min(n, 255), np.uint8) for n in count(start))


def test_a_slow_reader_skips_to_the_newest_frame_and_releases_the_camera(monkeypatch):
    devices = plug_in(monkeypatch, numbered())
    frames = open_footage(0).frames()
    first = next(frames)
    time.sleep(0.5)
    second = next(frames)
    frames.close()
    assert second.picture.pixels[0, 0, 0] > first.picture.pixels[0, 0, 0] + 3
    assert 0 == first.time_s < second.time_s
    assert not devices


def test_capture_resumes_when_the_camera_returns(monkeypatch, caplog):
    plug_in(monkeypatch, chain([next(numbered())] * 3, [None], numbered(100)))
    camera = open_footage(0)
    for frame in camera.frames():
        if frame.picture.pixels[0, 0, 0] >= 100:
            camera.stop()
    assert frame.picture.pixels[0, 0, 0] >= 100
    assert caplog.messages == ["Camera 0 has stopped; waiting for it to return."]


def test_a_camera_without_a_picture_is_refused(monkeypatch):
    devices = plug_in(monkeypatch, repeat(None))
    with pytest.raises(BonecastError, match="Camera 2 gives no picture"):
        open_footage(2)
    assert not devices
