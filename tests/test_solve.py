"""Solving a take again, against real captures."""

import signal
import subprocess
import sys
from contextlib import closing
from itertools import chain, islice, repeat
from pathlib import Path

import cv2
import numpy as np
import pytest

from bonecast import (
    BONES,
    BonecastError,
    Config,
    Options,
    Take,
    capture,
    capture_to_files,
    export,
    solve,
)
from bonecast.api.solve import Solver
from bonecast.geometry import quaternion
from bonecast.geometry.camera import Lens
from bonecast.media.video import Video
from tests.formats.performers import assert_same_poses
from tests.media.clips import small_copy, upright_rgb
from tests.media.fake_camera import plug_in

CHOSEN = {"parts": ("body", "hands"), "height_m": 1.62, "mirror": True, "smoothing": 0.5}


@pytest.fixture(scope="module")
def clip(demo_clip, tmp_path_factory):
    return small_copy(demo_clip, tmp_path_factory.mktemp("clip") / "clip.mp4")


@pytest.fixture(scope="module")
def take(clip, models):
    capture_to_files(
        clip, [path := clip.with_suffix(".bonecast")], Options(**CHOSEN), models=models
    )
    return path


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def solved(take, options=None, **settings):
    solve(take, ["solved.bonecast"], options, overwrite=True, **settings)
    return list(Take("solved.bonecast"))


def apart_mm(first, second):
    joints_m = (np.array([p.joints_m for f in each for p in f.people]) for each in (first, second))
    return 1000 * np.linalg.norm(np.subtract(*joints_m), axis=-1).max()


def test_it_reproduces_the_capture_to_the_last_bit(take):
    assert_same_poses(solved(take), list(Take(take)))
    assert all(poses.people for poses in Take(take))


def test_hands_and_a_face_are_reproduced(shared, models, monkeypatch):
    monkeypatch.setenv("BONECAST_MODELS", str(shared / "data/models"))
    with closing(Video(shared / "data/video/webcam_signing.mkv").frames()) as frames:
        for number, frame in enumerate(islice(frames, 30, 40)):
            cv2.imwrite(f"{number}.bmp", upright_rgb(frame.picture)[..., ::-1])
    capture_to_files(".", ["a.bonecast"], Options(parts=("body", "hands", "face")), models=models)
    (seen,) = list(Take("a.bonecast").observations())[-1][1].poses2d.values()
    assert (any(seen.hands), seen.blendshapes.any(), bool(seen.head)) == (True, True, True)
    assert_same_poses(solved("a.bonecast"), list(Take("a.bonecast")))

    solve("a.bonecast", ["body.bonecast"], Options(parts=("body",)))
    (person,) = list(Take("body.bonecast"))[-1].people
    assert person.blendshapes is None
    assert not person.bone_confidences[BONES.index("LeftIndexDistal")]
    assert not person.bone_confidences[BONES.index("RightIndexDistal")]
    back = solved("body.bonecast", Options(parts=("body", "hands", "face")))
    assert_same_poses(back, list(Take("a.bonecast")))


def test_other_options_give_what_capturing_with_them_gives(take, clip, models):
    changes = {"fov_deg": 50, "height_m": None, "mirror": False, "foot_lock": False}
    expected = list(capture(clip, Options(**CHOSEN | changes), models=models))
    assert_same_poses(solved(take, Options(**changes)), expected)
    assert apart_mm(expected, Take(take)) > 100


def test_a_panning_camera_is_followed_stored_and_solved_again(clip, models):
    for index, frame in enumerate(Video(clip).frames()):
        pixels = upright_rgb(frame.picture)[..., ::-1]
        if not index:
            size_px = pixels.shape[1::-1]
            writer = cv2.VideoWriter("pan.avi", cv2.VideoWriter.fourcc(*"MJPG"), 30, size_px)
        lens = Lens.from_fov(size_px)
        matrix = np.c_[np.eye(3, 2) * lens.focal_px, (*lens.centre_px, 1)]
        turn = cv2.Rodrigues(np.radians([0, -0.3 * index, 0]))[0]
        writer.write(cv2.warpPerspective(pixels, matrix @ turn @ np.linalg.inv(matrix), size_px))
    writer.release()

    def pan_deg(path):
        first, *_, last = (poses.camera.rotation for poses in Take(path) if poses.camera)
        return np.degrees(quaternion.angle_between(first, last))

    capture_to_files("pan.avi", ["a.bonecast"], Options(fov_deg=70), models=models)
    assert pan_deg("a.bonecast") == pytest.approx(0.3 * index, abs=0.2)
    assert_same_poses(solved("a.bonecast"), list(Take("a.bonecast")))
    capture_to_files("pan.avi", ["b.bonecast"], Options(fov_deg=50), models=models)
    solved("a.bonecast", Options(fov_deg=50))
    assert pan_deg("solved.bonecast") == pytest.approx(pan_deg("b.bonecast"), abs=0.4)


def test_a_solved_take_keeps_its_options_and_all_the_observations(take):
    solve(take, ["body.bonecast", "body.bvh"], Options(parts=("body",), fov_deg=50))
    body = list(Take("body.bonecast"))
    assert_same_poses(solved("body.bonecast"), body)
    back = solved("body.bonecast", Options(parts=CHOSEN["parts"], fov_deg=None))
    assert_same_poses(back, list(Take(take)))


def test_a_cameras_take_is_reproduced_live_and_improved_otherwise(clip, models, monkeypatch):
    def ctrl_c():
        signal.raise_signal(signal.SIGINT)
        yield from repeat(pictures[-1])

    pictures = [upright_rgb(frame.picture)[..., ::-1] for frame in Video(clip).frames()]
    plug_in(monkeypatch, chain(pictures * 3, ctrl_c()))
    capture_to_files(0, ["a.bonecast"], models=models)
    assert apart_mm(solved("a.bonecast", live=True), Take("a.bonecast")) < 1
    assert apart_mm(solved("a.bonecast"), Take("a.bonecast")) > 1


def test_a_picture_is_reproduced(clip, models):
    cv2.imwrite("a.png", upright_rgb(next(iter(Video(clip).frames())).picture)[..., ::-1])
    capture_to_files("a.png", ["a.bonecast"], models=models)
    assert apart_mm(solved("a.bonecast"), Take("a.bonecast")) < 1


def test_the_lifter_is_the_takes_own_unless_another_is_chosen(take, caplog):
    classic = solved(take, config=Config(lifter="martinez"))
    assert apart_mm(classic, Take(take)) > 1
    own = Path("solved.bonecast").rename("classic.bonecast")
    assert_same_poses(solved(own), classic)
    own.write_bytes(own.read_bytes().replace(b"martinez", b"own.toml", 1))
    assert_same_poses(solved(own), list(Take(take)))
    assert "'own.toml', which is not built in" in caplog.text


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"parts": ("body", "face")}, "captured without the face; .* --parts body,face"),
        ({"people": 2}, "only the people who were followed"),
        ({"pick": (0, 0)}, "only the people who were followed"),
    ],
)
def test_what_only_the_footage_can_change_is_refused(models, options, cause):
    cv2.imwrite("a.png", np.zeros((64, 64, 3), np.uint8))
    capture_to_files("a.png", ["a.bonecast"], models=models)
    with pytest.raises(BonecastError, match=cause):
        solve("a.bonecast", ["a.csv"], Options(**options))
    assert not Path("a.csv").exists()


def test_a_take_of_the_first_release_says_what_it_lacks_and_still_exports():
    old = Path(__file__).parent / "rpc/format1.bonecast"
    with pytest.raises(BonecastError, match=r"no observations.*`bonecast export`"):
        solve(old, ["a.bvh"])
    assert export(old, ["a.bvh"]).written == (Path("a.bvh"),)


def test_the_take_itself_is_never_an_output(take):
    with pytest.raises(BonecastError, match=take.name):
        solve(take, [take], overwrite=True)


def test_the_command_loads_none_of_the_networks_that_see(take):
    code = "import atexit, sys, bonecast.cli; atexit.register(lambda: print(*sys.modules)); "
    command = ["-c", code + "bonecast.cli.main()", "solve", take, "-o", "a.bonecast", "--no-mirror"]
    loaded = subprocess.check_output([sys.executable, *command], text=True).split()
    assert "bonecast.motion.offline" in loaded
    assert not {"bonecast.pipeline", "bonecast.vision.detector.finder"} & set(loaded)
    assert_same_poses(list(Take("a.bonecast")), solved(take, Options(mirror=False)))


def test_a_solver_that_keeps_what_it_lifted_gives_the_poses_of_a_new_one(take):
    stored = Take(take)
    frames, solver = list(stored.observations()), Solver(stored, None)
    changes = [{}, {"smoothing": 3.0}, {"foot_lock": False}, {"stance": "seated"}, {}]
    changes += [{"height_m": 1.9}, {"mirror": False}, {"fov_deg": 40.0}]
    was_read = []
    for change in changes:
        options, read = solver.chosen(Options(**change)), []
        got = list(solver.poses(frames, options, False, read.append))
        wanted = list(Solver(stored, None).poses(frames, options, False, lambda _: None))
        assert apart_mm(got, wanted) == 0
        was_read.append(bool(read))
    assert was_read == [True, False, False, False, False, True, True, True]
