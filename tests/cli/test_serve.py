import json
import os

import psutil
import pytest

from bonecast import Client, Options, Take
from bonecast.media.video import Video
from tests.cli.processes import SERVE, python
from tests.formats.performers import assert_same_poses
from tests.media.clips import small_copy


@pytest.fixture
def parent():
    with python("-c", "import time; time.sleep(600)") as process:
        yield process


@pytest.mark.usefixtures("models")  # So that the weights are in the cache.
def test_a_lossless_stream_gets_the_poses_of_capture_live(run, parent, demo_clip, tmp_path):
    clip = small_copy(demo_clip, tmp_path / "clip.mp4", count=40)
    with python(*SERVE, "--parent-pid", parent.pid) as service:
        flags = ["--people", 2, "--mirror", "--fov", 63.3, "--height", 1.8]
        assert run("capture", clip, "--live", "-o", "a.bonecast", *flags)[0] == 0
        ready = json.loads(service.stdout.readline())
        assert ready["address"].startswith("127.0.0.1:")
        with Client(ready["address"], ready["token"]) as client:
            options = Options(people=2, mirror=True, fov_deg=63.3, height_m=1.8)
            streamed = list(client.track(Video(clip).frames(), options, lossless=True))
        parent.kill()  # Nobody reaps it yet, so it stays as a zombie.
        assert service.communicate(timeout=30) == ("", "")
        assert service.returncode == 0
    assert sum(bool(poses.people) for poses in streamed) > 30
    assert_same_poses(streamed, list(Take("a.bonecast")))


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGTERM")
@pytest.mark.usefixtures("models")
def test_it_needs_no_av_takes_its_token_from_the_environment_and_ends_cleanly_on_sigterm():
    no_av = "import sys; sys.modules['av'] = None; import bonecast.cli; bonecast.cli.main()"
    with python("-c", no_av, "serve", BONECAST_TOKEN="chosen") as service:
        address, shown = json.loads(service.stdout.readline()).values()
        assert shown is None
        with Client(address, "chosen") as client:
            assert client.describe().bones
        service.terminate()
        assert service.communicate(timeout=30) == ("", "")
        assert service.returncode == 0


def test_it_exits_when_the_parent_dies_during_warm_up(parent):
    code = """
import bonecast.cli, sys, time, types
def warm_up(name):
    print("warming", flush=True)
    while True:
        time.sleep(0.1)
sys.modules["bonecast.pipeline"] = types.ModuleType("pipeline")
sys.modules["bonecast.pipeline"].__getattr__ = warm_up
bonecast.cli.main()
"""
    with python("-c", code, "serve", "--parent-pid", parent.pid) as service:
        assert service.stdout.readline() == "warming\n"
        parent.kill()
        parent.wait()
        assert service.wait(30) == 0


def test_a_parent_that_is_already_gone_is_refused(run):
    pid = max(psutil.pids()) + 100_000
    assert run("serve", "--parent-pid", pid) == (
        1,
        "",
        f"--parent-pid: there is no process {pid}.\n",
    )
