"""What is captured, skipped and refused. The jobs run in this process, on its networks."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import numpy as np
import pytest

from bonecast import BonecastError, ClipOptions, Config, Options, Take, capture_folder
from bonecast.batch.jobs import Job, JobSettings
from bonecast.batch.worker import capture_job
from bonecast.formats.bvh.reader import read_bvh
from bonecast.formats.clip_files import write_clips
from bonecast.formats.gltf.document import Gltf
from bonecast.storage.consent import Consent
from tests.formats.rigs import write_rig
from tests.media.clips import write_video
from tests.unity.avatar_rigs import generate


@pytest.fixture(autouse=True)
def in_this_process(monkeypatch, models):
    @contextmanager
    def workers(count):
        with ThreadPoolExecutor(1) as thread:
            yield thread.submit

    monkeypatch.setattr("bonecast.batch.folder.local_workers", workers)
    monkeypatch.setattr("bonecast.batch.worker._models", lambda _: models)


def shown(folder):
    paths = (
        path.relative_to(folder).as_posix() for path in folder.rglob("[!.]*") if path.is_file()
    )
    return sorted(path for path in paths if "/." not in f"/{path}")


def made(summary):
    return sorted(path.name for paths in summary.written.values() for path in paths)


def test_namesakes_and_nested_videos_keep_apart_and_a_failure_stops_nothing(videos, tmp_path):
    folder = videos("a.mp4", "a.MOV", "춤 2/a.mp4", "._a.mp4", ".Trash/a.mp4", "notes.txt")
    (folder / "bad.mp4").write_text("not a video")
    summary = capture_folder(folder, tmp_path / "out")
    assert shown(tmp_path / "out") == ["a.MOV.bvh", "a.mp4.bvh", "춤 2/a.mp4.bvh"]
    assert list(summary.failed) == [folder / "bad.mp4"]
    assert summary.failed[folder / "bad.mp4"].startswith("it is not a video")
    assert summary.frames == 18


def test_only_what_is_missing_or_out_of_date_is_done_again(videos, tmp_path, caplog):
    folder, out = videos("a.mp4", "b.mp4"), tmp_path / "out"
    write_video(folder / "room.mp4", [np.full((48, 64, 3), 90, np.uint8)] * 2)
    assert made(capture_folder(folder, out)) == ["a.mp4.bvh", "b.mp4.bvh"]
    assert caplog.messages == [f"Nobody was found in {folder / 'room.mp4'}."]
    assert len(capture_folder(folder, out).skipped) == 3
    (out / "a.mp4.bvh").unlink()
    assert made(capture_folder(folder, out)) == ["a.mp4.bvh"]
    os.utime(folder / "b.mp4", (0, 0))
    assert made(capture_folder(folder, out)) == ["b.mp4.bvh"]
    (folder / "b.mp4").unlink()
    assert made(capture_folder(folder, out, ["bvh", ".CSV"])) == ["a.mp4.csv", "room.mp4.csv"]
    capture_folder(folder, out, fps=60)
    assert read_bvh(out / "a.mp4.bvh").frame_rate_hz == pytest.approx(60)


def test_a_take_or_a_strangers_file_is_replaced_only_with_overwrite(videos, tmp_path):
    folder, out = videos("a.mp4"), tmp_path / "out"
    out.mkdir()
    (out / "a.mp4.bvh").write_text("mine")
    assert "--overwrite" in capture_folder(folder, out).failed[folder / "a.mp4"]
    capture_folder(folder, out, ["bonecast"])
    take = (out / "a.mp4.bonecast").read_bytes()
    mirrored = folder, out, ["bonecast"], Options(mirror=True)
    assert "--overwrite" in capture_folder(*mirrored).failed[folder / "a.mp4"]
    assert ((out / "a.mp4.bonecast").read_bytes(), (out / "a.mp4.bvh").read_text()) == (
        take,
        "mine",
    )
    assert made(capture_folder(*mirrored, overwrite=True)) == ["a.mp4.bonecast"]
    assert (out / "a.mp4.bonecast").read_bytes() != take


def test_a_video_that_was_begun_but_not_finished_is_done_again(videos, tmp_path, monkeypatch):
    folder, out = videos("a.mp4"), tmp_path / "out"
    with monkeypatch.context() as broken:
        broken.setattr("bonecast.formats.clip_files.write_clips", None)
        assert capture_folder(folder, out, ["bonecast", "bvh"]).failed
    assert shown(out) == ["a.mp4.bonecast"]
    assert made(capture_folder(folder, out, ["bonecast", "bvh"])) == ["a.mp4.bonecast", "a.mp4.bvh"]
    take = Take(out / "a.mp4.bonecast")
    assert len(list(take)) == len(list(take.observations())) == 6


def test_an_edited_output_is_made_again_only_after_a_yes(videos, tmp_path):
    folder, out, asked = videos("a.mp4", "b.mp4"), tmp_path / "out", []
    capture_folder(folder, out)
    edited = (out / "a.mp4.bvh").read_bytes().replace(b"Hips", b"Root")
    (out / "a.mp4.bvh").write_bytes(edited)
    (out / "b.mp4.person2.bvh").write_text("mine")
    summary = capture_folder(folder, out, fps=60)
    assert (made(summary), list(summary.failed)) == (["b.mp4.bvh"], [folder / "a.mp4"])
    assert (out / "a.mp4.bvh").read_bytes() == edited
    yes = Consent(ask=lambda paths: not asked.extend(paths))
    assert made(capture_folder(folder, out, fps=60, overwrite=yes)) == ["a.mp4.bvh"]
    assert (asked, (out / "b.mp4.person2.bvh").read_text()) == ([out / "a.mp4.bvh"], "mine")


def test_an_output_that_is_edited_while_it_is_made_again_stays(videos, tmp_path, monkeypatch):
    def edit_and_write(*arguments):
        (out / "a.mp4.bvh").write_text("mine")
        write_clips(*arguments)

    folder, out = videos("a.mp4"), tmp_path / "out"
    capture_folder(folder, out)
    monkeypatch.setattr("bonecast.formats.clip_files.write_clips", edit_and_write)
    assert "a.mp4.new1.bvh" in capture_folder(folder, out, fps=60).failed[folder / "a.mp4"]
    assert (out / "a.mp4.bvh").read_text() == "mine"


@pytest.mark.parametrize("output", [".", "out"])
def test_previews_within_the_input_folder_are_never_taken_for_footage(videos, output):
    folder = videos("a.mov")
    assert made(capture_folder(folder, folder / output, ["mp4"])) == ["a.mov.mp4"]
    assert list(capture_folder(folder, folder / "other", ["csv"]).written) == [folder / "a.mov"]


def test_an_input_with_a_previews_name_is_never_replaced(videos, clip):
    folder = videos("a.mov", "a.mov.mp4")
    summary = capture_folder(folder, folder, ["mp4"], overwrite=True)
    assert "is an input" in summary.failed[folder / "a.mov"]
    assert (folder / "a.mov.mp4").read_bytes() == clip.read_bytes()


def test_an_avatar_goes_into_the_files_that_can_hold_it(videos, tmp_path):
    write_rig(avatar := tmp_path / "me.glb", generate(0))
    arguments = videos("a.mp4"), tmp_path / "out", ["bvh", "glb"]
    capture_folder(*arguments, avatar=avatar)
    names = [Gltf.read(path).hierarchy().names for path in (avatar, tmp_path / "out/a.mp4.glb")]
    assert names[0] == names[1]
    (tmp_path / "out/a.mp4.bvh").unlink()
    assert made(capture_folder(*arguments, avatar=avatar)) == ["a.mp4.bvh"]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"folder": "absent"}, "does not exist"),
        ({"folder": "empty"}, "holds no videos"),
        ({"formats": ["dae"]}, "--formats takes"),
        ({"fps": 0}, "--fps must be"),
        ({"workers": 0}, "--workers"),
        ({"avatar": "in/a.mp4", "formats": ["glb"]}, "not an avatar"),
        ({"output": "in/a.mp4"}, "cannot be written"),
    ],
)
def test_a_fault_that_every_video_shares_is_one_error(videos, tmp_path, monkeypatch, given, cause):
    monkeypatch.chdir(videos("a.mp4", "b.mp4").parent)
    (tmp_path / "empty").mkdir()
    with pytest.raises(BonecastError, match=cause):
        capture_folder(**{"folder": "in", "output": "out", **given})
    assert shown(tmp_path) == ["in/a.mp4", "in/b.mp4"]


def test_a_worker_that_does_not_share_the_output_folder_writes_nothing(clip, tmp_path):
    recipe = JobSettings(tmp_path, (".bvh",), Options(), Config(), False, None, None, None)
    outcome = capture_job(Job(recipe, clip, 1, tmp_path / "a.mp4", {".bvh": ""}))
    assert (outcome.is_fatal, list(tmp_path.iterdir())) == (True, [])
    assert "same paths" in outcome.error


def test_clip_options_reach_every_video_and_a_change_redoes_it(videos, tmp_path):
    folder, output = videos("a.mp4"), tmp_path / "out"
    clip = ClipOptions(end_s=0.1, skeleton="unreal")
    for options, count in [(ClipOptions(), 1), (clip, 1), (clip, 0)]:
        assert len(capture_folder(folder, output, clip=options).written) == count
    assert (output / "a.mp4.bvh").read_text().startswith("HIERARCHY\nROOT root")
    assert len(read_bvh(output / "a.mp4.bvh").rotations) == 4
