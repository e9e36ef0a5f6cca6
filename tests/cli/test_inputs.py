from itertools import count
from pathlib import Path

import pytest

from bonecast import Picture
from bonecast.formats.bvh.reader import read_bvh
from tests.formats.performers import performer, write_take
from tests.media.clips import marked
from tests.media.fake_camera import FPS, WIDTH, plug_in
from tests.media.stream_servers import LOGIN, PASSWORD, motion_jpeg_camera


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["0", "--camera-size", "big"], "such as 1920x1080"),
        (["0", "--camera-size", "0x720"], "1 to 16384"),
        (["0", "--camera-fps", "nan"], "from 1 to 1000"),
        (["0", "--rotate", "45"], "90, 180 or 270"),
        (["a.mp4", "--camera-fps", "60"], "a.mp4 is not one"),
    ],
)
def test_a_wrong_camera_option_gets_one_line(run, flags, cause):
    code, _, error = run("capture", *flags, "-o", "a.bvh")
    assert (code, error.count("\n")) == (1, 1)
    assert cause in error


def test_a_cameras_options_reach_it(run, monkeypatch, models):
    listed, seen = [("Lid", "a"), ("HD Pro Webcam C920", "b")], []
    devices = plug_in(monkeypatch, (marked() for _ in count()), listed, modes=[])

    def look(_, frame, *__):
        seen.extend([*devices, frame.picture])
        raise KeyboardInterrupt

    monkeypatch.setattr(
        "bonecast.api.capture.Models", type("M", (), {"__new__": lambda *_, **__: models})
    )
    monkeypatch.setattr("bonecast.pipeline.Pipeline.step", look)
    flags = "--camera-size", "1920X1080", "--camera-fps", 60, "--rotate", 270
    run("capture", "c920", *flags, "-o", "a.bvh")
    device, picture = seen
    assert (device.number, device.settings[WIDTH], device.settings[FPS]) == (1, 1920, 60)
    assert picture.size_px == Picture(marked(), rotation_deg=270).size_px


@pytest.mark.parametrize(
    "command",
    [
        "capture URL -o a.bvh",
        "capture URL -o a.bvh --camera-fps 9",
        "export URL -o a.bvh",
        "solve URL -o a.bvh",
        "batch URL -o out",
        "detect URL -o a.json",
        "view 0 --video URL",
    ],
)
def test_no_command_shows_the_password_in_an_address(run, command):
    with motion_jpeg_camera([], 30) as camera:
        url = f"http://{LOGIN}@{camera.host}/absent?pwd={PASSWORD}"
        code, out, error = run(*command.replace("URL", url).split())
    assert code == 1
    assert PASSWORD not in out + error


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        (f"serve rtsp://{LOGIN}@127.0.0.1/live", "extra argument(s) (rtsp://...)"),
        (f"serve http://127.0.0.1/video?pwd={PASSWORD}", "(http://...)"),
        (f"rtsp://{LOGIN}@127.0.0.1/live", "No such command 'rtsp://...'."),
        (f"serve {LOGIN}@127.0.0.1/live", "...@127.0.0.1"),
        (f"capture {LOGIN}@127.0.0.1:554/pwd={PASSWORD} -o a.bvh", "...@127.0.0.1:554 does not"),
        (f"capture rtsp//admin:a@{PASSWORD}@127.0.0.1/live -o a.bvh", "...@127.0.0.1 does not"),
        (f"detect rtmp://{LOGIN}@127.0.0.1/live -o a.json", "...@127.0.0.1 does not"),
        ("detect C:me@home/icon@2x.png -o a.json", "icon@2x.png does not"),
    ],
)
def test_a_mistyped_command_or_address_does_not_show_the_password(run, command, shown):
    code, out, error = run(*command.split())
    assert code != 0
    assert shown in error
    assert PASSWORD not in out + error


def test_a_take_whose_header_states_too_low_a_rate_exports_every_frame(run):
    take = write_take(Path("a.bonecast"), [(n / 150, performer(n / 150)) for n in range(52)])
    assert run("export", take, "-o", "a.bvh")[0] == 0
    assert len(read_bvh(Path("a.bvh")).rotations) == 52
