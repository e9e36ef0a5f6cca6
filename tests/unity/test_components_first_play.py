"""What a user meets in a first Play, and recording, calibrating and a second webcam."""

import sys

import cv2
import numpy as np
import pytest

from bonecast import solve
from bonecast.formats.take import Take
from bonecast.geometry import quaternion
from bonecast.messages.conversion import describe, encode_poses
from bonecast.skeleton.humanoid import BONES
from tests.rpc import calls
from tests.unity.avatar_motion import avatar_program, in_the_air
from tests.unity.mock_service import PROFILE, TOKEN
from tests.unity.toy import stalling_uv, toy_repository


@pytest.fixture
def run(csharp):
    def method(name, *arguments):
        return avatar_program(csharp).run(f"FirstPlay.{name}", *arguments, timeout_s=900)

    return method


@pytest.fixture
def take(tmp_path):
    rotations = np.tile(quaternion.IDENTITY, (20, len(BONES), 1))
    return in_the_air(rotations).write(tmp_path / "still.bonecast")


@pytest.fixture
def empty(mock_server):
    """The address and token of a service that finds nobody."""
    return mock_server(description=describe([]), people=[]).address, TOKEN


@pytest.fixture
def person(take):
    return encode_poses(next(iter(Take(take))), 0).people[0]


def test_the_install_shows_keeps_the_camera_off_and_outlasts_stop(run, tmp_path):
    package = toy_repository(tmp_path / "toy") / "UnityPackage"
    arguments = package, tmp_path / "cache", stalling_uv(tmp_path)
    assert run("InstallsInViewWithTheCameraOffAndGoesOnAfterStop", *arguments) == ""


@pytest.mark.parametrize("hang", [False, True])
def test_failed_readbacks_are_reported_and_worked_around(run, empty, hang):
    assert run("FailedReadbacksAreReportedAndWorkedAround", *empty, hang) == ""


def test_a_slow_webcam_is_opened_smaller(run, empty):
    assert run("ASlowWebcamIsOpenedSmaller", *empty) == ""


def test_the_next_play_interpolates_too(run, take):
    assert run("TheNextPlayInterpolatesToo", take) == ""


def test_two_webcams_share_a_stream_and_a_profile_is_kept(run, mock_server, person, tmp_path):
    asked, sent = [], []
    server = mock_server(
        description=describe([]), people=[person], asked=asked, sent=sent, keeps_requests=True
    )
    said = run("TwoWebcamsStanceCalibrationAndRecentring", server.address, TOKEN, tmp_path)
    assert said == PROFILE
    chosen = asked[-1]
    assert (chosen.cameras, chosen.stance, chosen.performer) == (2, "seated", PROFILE)
    assert chosen.parts == ["body", "hands", "face"]
    assert {(each.frame.camera, each.frame.data[0]) for each in sent} == {(0, 100), (1, 200)}
    ids = [each.frame.id for each in sent]
    assert ids == sorted(set(ids))
    assert [each.frame.camera for each in sent if each.recentre] == [0]


@pytest.mark.parametrize(
    ("token", "shade", "verdicts", "advice"),
    [
        (TOKEN, 128, "Skipped Passed * Passed Passed Passed Warning", "Tick Face"),
        (TOKEN, 0, "Skipped Passed * Failed Skipped Passed Warning", "shutter"),
        (
            "guessed",
            128,
            "Skipped Failed Skipped Skipped Skipped Passed Warning",
            "Enter the token",
        ),
    ],
    ids=["sound", "black", "refused"],
)
def test_check_set_up_names_the_broken_link(
    run, mock_server, person, token, shade, verdicts, advice
):
    server = mock_server(description=describe([]), people=[person])
    found, report = run("CheckSetUp", server.address, token, shade).split("\n", 1)
    # The camera's rate here is that of a busy machine's loop.
    assert found in {verdicts.replace("*", rate) for rate in ("Passed", "Warning")}
    assert advice in report and token not in report


def test_check_set_up_tells_a_broken_python_from_a_sound_one(run, tmp_path):
    (broken := tmp_path / "python").write_text("#!/bin/sh\necho DLL load failed >&2; exit 1")
    broken.chmod(0o755)
    said = run("CheckSetUpWithPython", broken)
    assert said.startswith("Failed Skipped") and "Visual C++" in said
    assert run("CheckSetUpWithPython", sys.executable).startswith("Passed Failed")


def test_a_recording_is_a_take_that_solves_again(
    run, models, demo_clip, tmp_path, shared, monkeypatch
):
    monkeypatch.setenv("BONECAST_MODELS", str(shared / "data/models"))  # It calibrates the face.
    picture = cv2.resize(cv2.VideoCapture(str(demo_clip)).read()[1], (360, 640))
    cv2.cvtColor(picture[::-1], cv2.COLOR_BGR2RGBA).tofile(tmp_path / "picture")
    paths = [tmp_path / "춤" / name for name in ("live.bonecast", "solved.bonecast")]
    with calls.serving(models) as server:
        service = sys.executable, server.address, calls.TOKEN
        run("RecordAndSolve", *service, tmp_path / "picture", 360, 640, *paths)
    assert sorted(paths[0].parent.iterdir()) == paths
    live, solved = map(Take, paths)
    assert live.capture().live and not solved.capture().live
    times_s = [poses.time_s for poses in live]
    assert times_s[0] == 0 and times_s == [poses.time_s for poses in solved]
    assert {seen.shot for _, seen in live.observations()} == {0, 1}
    hips_m = [
        [poses.people[0].hips_m[1] for poses in take if poses.people] for take in (live, solved)
    ]
    assert len(hips_m[1]) > 20
    assert np.median(hips_m[1]) == pytest.approx(np.median(hips_m[0]), abs=0.1)


def test_a_spoilt_profile_is_named(run, models, tmp_path):
    (profile := tmp_path / "me.toml").write_text("[screen")
    with calls.serving(models) as server:
        said = run("WithProfile", server.address, calls.TOKEN, profile)
    assert "not valid TOML" in said and str(profile) in said


def test_a_second_webcam_joins_and_its_take_solves_again(run, models, shared, tmp_path):
    for camera in "01":
        video = cv2.VideoCapture(str(shared / f"data/takes/stereo_walk/cam{camera}.mov"))
        rate_hz, pictures = video.get(cv2.CAP_PROP_FPS), []
        while (picture := video.read()[1]) is not None:
            scale = 360 / min(picture.shape[:2])
            small = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
            pictures.append(cv2.cvtColor(small[::-1], cv2.COLOR_BGR2RGBA))
        step = round(rate_hz / 30)
        np.array(pictures[::step]).tofile(tmp_path / camera)
    take, solved = tmp_path / "two.bonecast", tmp_path / "solved.bonecast"
    with calls.serving(models) as server:
        footage = tmp_path, *small.shape[1::-1], rate_hz / step
        said = run("RecordTwoWebcams", server.address, calls.TOKEN, *footage, take)
    first, last = said.splitlines()
    assert "so that the second can join" in first and last == "Streaming"
    solve(take, [solved])
    *_, end = Take(solved)
    assert end.people and end.views[1].is_joined and end.views[1].error_px < 5
