"""Real footage, through each interface."""

import shutil
from contextlib import closing
from dataclasses import replace
from heapq import merge
from itertools import islice

import av
import numpy as np
import pytest
from typer.testing import CliRunner

import bonecast
from bonecast import BonecastError, Client, Frame, Options, Picture, ServiceError, Take
from bonecast.api.live import open_source
from bonecast.cli import app
from bonecast.config import Config
from bonecast.evaluation.scoring import score_joints
from bonecast.evaluation.takes import find_takes
from bonecast.formats.calibration import read_calibration
from bonecast.media.footage import open_footage
from bonecast.media.live_camera import LiveCamera
from bonecast.multiview import offline
from bonecast.pacing import Pacer
from tests.multiview.rigs import changed, stored
from tests.rpc.calls import TOKEN, serving

BODY = Options(parts=("body",))


@pytest.fixture(scope="module")
def folder(shared):
    return shared / "data/field/takes/opencap_drop_jump"


@pytest.fixture(scope="module")
def videos(folder):
    return sorted(folder.glob("*.mp4"))


@pytest.fixture(scope="module")
def captured(videos, tmp_path_factory):
    out = tmp_path_factory.mktemp("views")
    arguments = [
        "-o",
        out / "a.bonecast",
        "-o",
        out / "a.mp4",
        "--save-calibration",
        out / "rig.toml",
    ]
    result = CliRunner().invoke(app, ["capture", *map(str, [*videos, *arguments])])
    assert result.exit_code == 0, result.output
    return out, result.output


def joints_m(frames):
    return np.array([poses.people[0].joints_m for poses in frames])


def test_two_videos_are_reported_drawn_and_near_the_markers(captured, folder):
    out, said = captured
    frames = list(Take(out / "a.bonecast"))
    assert "cam1.mp4: offset +0.0" in said and "reprojection error" in said
    assert frames[80].views[1].offset_s == pytest.approx(4 / 60, abs=0.5 / 60)
    times_s = np.array([poses.time_s for poses in frames])
    assert score_joints(find_takes(folder)[0], times_s, joints_m(frames), 60)["world_mpjpe_mm"] < 48
    heights_m = [camera.position_m[1] for camera in frames[80].cameras]
    assert 0.8 < min(heights_m) <= max(heights_m) < 2
    with av.open(str(out / "a.mp4")) as preview:
        picture = next(islice(preview.decode(video=0), 80, None)).to_ndarray(format="gray")
    assert picture.shape == (720, 2 * 404 + 720) and picture[:, 404:808].std() > 20


def test_a_take_of_several_views_is_solved_again_without_its_videos(captured, tmp_path):
    take = captured[0] / "a.bonecast"
    bonecast.solve(take, [tmp_path / "same.bonecast"])
    bonecast.solve(take, [tmp_path / "tall.bonecast"], Options(height_m=1.96))
    first, same, tall = (
        list(Take(p)) for p in (take, tmp_path / "same.bonecast", tmp_path / "tall.bonecast")
    )
    assert np.array_equal(joints_m(first), joints_m(same))
    assert tall[80].views[1].position_m == pytest.approx(
        first[80].views[1].position_m * 1.96 / 1.73
    )
    assert np.ptp(joints_m(tall)[0, :, 1]) / np.ptp(joints_m(first)[0, :, 1]) == pytest.approx(
        1.96 / 1.73, abs=0.02
    )
    with pytest.raises(BonecastError, match="lenses were calibrated"):
        bonecast.solve(take, [tmp_path / "wide.bvh"], Options(fov_deg=90))


def test_a_saved_rig_is_reused_and_a_lost_crop_is_aimed_again(
    captured, videos, models, monkeypatch
):
    observe = offline.observe_file

    def losing(models, options, file, again=None):
        frames = observe(models, options, file, again)
        return frames if again else stored(changed(frames, 1.7, 2.4, lambda _: {}))

    monkeypatch.setattr(offline, "observe_file", losing)
    rig = captured[0] / "rig.toml"
    frames = list(bonecast.capture(videos, BODY, models=models, calibration=rig))
    assert frames[0].views[1].position_m == pytest.approx(read_calibration(rig, "ab")[1].position_m)
    assert np.mean([bool(poses.views[1].poses2d) for poses in frames[100:140]]) > 0.9


def test_an_error_in_one_view_stops_the_reading_of_the_others(videos, models):
    read = []

    def fail_once(done, _):
        read.append(done)
        if done == 3:
            raise BonecastError("Stopped.")

    with pytest.raises(BonecastError, match="Stopped"):
        bonecast.capture_to_files(videos, [], BODY, models=models, on_progress=fail_once)
    assert read == list(range(1, len(read) + 1)) and len(read) < 150


def test_inputs_that_do_not_go_together_are_refused_before_any_work(videos, tmp_path):
    copy = shutil.copy(videos[0], tmp_path / "copy.mp4")
    for inputs, more, cause in (
        ([videos[0], copy], {}, "copy.mp4 is the same footage as .*cam0.mp4"),
        ([0, 0], {}, "Camera 0 is the same camera as Camera 0"),
        ([videos[0], 0], {}, "cam0.mp4 is a file, and Camera 0 is live"),
        ([videos[0]] * 9, {}, "1 to 8 inputs, not 9"),
        ([], {}, "1 to 8 inputs, not 0"),
        (videos[0], {"calibration": "rig.toml"}, "is for several cameras"),
        (videos, {"save_calibration": tmp_path / "rig.json"}, "use .toml"),
    ):
        with pytest.raises(BonecastError, match=cause):
            bonecast.capture_to_files(
                inputs, [tmp_path / "a.bvh"], models=Config(finder="none.toml"), **more
            )


def both_cameras(videos):
    def frames(camera):
        return (
            replace(f, camera=camera)
            for f in islice(open_footage(videos[camera]).frames(), 0, None, 2)
        )

    return merge(frames(1), frames(0), key=lambda frame: frame.time_s)


def test_one_track_stream_carries_two_cameras(videos, models):
    with serving(models) as server, Client(server.address, TOKEN) as client:
        frames = list(client.track(both_cameras(videos), BODY, lossless=True, cameras=2))
        assert [poses.views[1].is_joined for poses in (frames[0], frames[-1])] == [False, True]
        assert len(frames) == 82 and frames[-1].cameras[1] and frames[-1].views[1].poses2d
        blank = Frame(Picture(np.zeros((8, 8, 3), np.uint8)), 0.0, camera=1)
        with pytest.raises(ServiceError, match=r"camera = 1.*Options\.cameras is 1"):
            list(client.track([blank]))


def test_a_served_pair_of_videos_starts_on_its_stored_rig(captured, videos, models, monkeypatch):
    monkeypatch.setattr("bonecast.api.live.Models", lambda _: models)
    with open_source(videos, BODY, Config(), captured[0] / "rig.toml").playing() as shots:
        shot = next((s for s in islice(shots, 300) if s.poses.views[1].poses2d), None)
    assert shot and shot.others[0].size_px == (360, 640)


def test_live_cameras_are_captured_together_and_released(captured, videos, models, monkeypatch):
    running = set()

    class Played(LiveCamera):
        frame_rate_hz = 60.0

        def _connection(self):
            running.add(self.name)
            try:
                for frame in islice(open_footage(self.name).frames(), 1):
                    pacer = Pacer()
                    for number in range(10**6):
                        pacer.wait(number / 30)
                        yield Frame(frame.picture, number / 30)
            finally:
                running.discard(self.name)

    monkeypatch.setattr(
        "bonecast.api.rig.open_footage", lambda own, _: Played(str(videos[own.source]))
    )
    rig = captured[0] / "rig.toml"
    with closing(bonecast.capture([0, 1], BODY, models=models, calibration=rig)) as frames:
        assert any(poses.views[1].poses2d for poses in islice(frames, 300))
    assert not running
