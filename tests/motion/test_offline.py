import gc
import tracemalloc
from dataclasses import replace

import numpy as np
import pytest

from bonecast.config import Config
from bonecast.errors import BonecastError
from bonecast.motion import offline
from bonecast.motion.lifting.lifter import Lifter
from bonecast.motion.observed import Observer
from bonecast.motion.records import OBSERVED
from bonecast.skeleton.anatomy import anchors
from bonecast.skeleton.markers import JOINT_MARKERS, MARKER_BONES
from bonecast.storage import spool
from tests.motion.poses import CAMERA, LENS, frames_of, posed, squats, stacked


@pytest.fixture(scope="module")
def lifter():
    return Lifter("bonecast-lifter", Config())


@pytest.fixture
def on_disk(monkeypatch, tmp_path):
    monkeypatch.setattr(spool, "_IN_MEMORY_BYTES", 50_000)
    monkeypatch.setenv("BONECAST_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def with_cast(moment, cast):
    """Each id stands a little to the right of the one before."""
    own = moment.poses2d[1]
    shifted = {i: replace(own, points_px=own.points_px + np.array([80 * i, 0])) for i in cast}
    return replace(moment, poses2d=shifted)


def test_windows_on_disk_leave_no_seam_and_one_skeleton(lifter, on_disk, monkeypatch):
    rng = np.random.default_rng(0)
    moments = [
        with_cast(moment, [1, 2] if 30 < moment.time_s < 110 else [1])
        for moment in frames_of(squats, np.arange(1500) / 10)
    ]
    for moment in moments:
        for pose2d in moment.poses2d.values():
            pose2d.points_px[:] += rng.normal(0, 1, pose2d.points_px.shape)
    monkeypatch.setattr(offline, "_SOLVED_FRAMES", 2000)
    whole = [person for people in posed(lifter, moments) for person in people]
    monkeypatch.setattr(offline, "_SOLVED_FRAMES", 301)
    monkeypatch.setattr(offline, "_LIFTED_FRAMES", 500)
    windowed = [person for people in posed(lifter, moments) for person in people]
    # A window cannot know for how long a foot will stay planted, so it may choose another place.
    # That must not show as a jump where two windows meet.
    for person in (1, 2):
        misses_m = np.subtract(
            *(stacked([p for p in run if p.id == person]) for run in (windowed, whole))
        )
        assert np.abs(misses_m).mean() < 0.0025
        assert np.abs(np.diff(misses_m, axis=0))[300::301].max() < 0.003
    assert not np.ptp(stacked([p for p in windowed if p.id == 1], "offsets_m"), axis=0).any()
    assert not list(on_disk.iterdir())


def test_memory_grows_by_far_less_than_the_frames_take(lifter, on_disk, monkeypatch):
    for constant in ("_PIECE_FRAMES", "_LIFTED_FRAMES", "_SOLVED_FRAMES"):
        monkeypatch.setattr(offline, constant, 128)
    monkeypatch.setattr("bonecast.storage.record_spool._PEOPLE_AT_ONCE", 128)
    # Both lengths must take the same way through the lifter.
    monkeypatch.setattr("bonecast.motion.lifting.lifter._WORTH_BATCHES", 16)
    monkeypatch.setattr(lifter, "pools", None)  # A peak would depend on how threads interleave.
    loop = frames_of(squats, np.arange(75) / 30)

    def peak_bytes(count):
        gc.collect()  # It empties Python's free lists, which each run then fills alike.
        tracemalloc.start()
        moments = (replace(loop[frame % 75], time_s=frame / 30) for frame in range(count))
        assert sum(map(len, posed(lifter, moments))) == count
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak

    peak_bytes(64)
    assert peak_bytes(3200) - peak_bytes(1200) < 2000 * OBSERVED.itemsize / 8


def test_a_cache_that_cannot_be_written_is_one_clear_error(lifter, on_disk):
    on_disk.touch()
    with pytest.raises(BonecastError, match="cache cannot be written"):
        next(posed(lifter, frames_of(squats, np.arange(60) / 30)))


def test_a_file_drops_a_glimpse_unless_that_is_all_it_has(lifter):
    def kept(*casts):
        moments = map(with_cast, frames_of(squats, np.arange(len(casts)) / 2), casts)
        return [[person.id for person in people] for people in posed(lifter, moments)]

    assert kept([1, 2], [2], [2]) == [[2]] * 3
    assert kept([1], [2], []) == [[1], [2], []]
    assert kept([], []) == [[], []]


@pytest.mark.parametrize("runtime", ["openvino", "torch"])
def test_batches_give_what_single_frames_give(runtime, monkeypatch):
    monkeypatch.setattr("bonecast.motion.lifting.lifter._WORTH_BATCHES", 100)
    if runtime == "torch":
        pytest.importorskip("torch")
    single = Lifter("bonecast-lifter", Config())
    single.manifest = single.manifest.model_copy(update={"batches": False})
    moments = frames_of(squats, np.arange(100) / 30)
    batched_m, single_m = (
        stacked([people[0] for people in posed(each, moments)])
        for each in (Lifter("bonecast-lifter", Config(runtime=runtime)), single)
    )
    np.testing.assert_allclose(batched_m, single_m, atol=1e-3)


def test_a_stream_remembers_its_past_as_a_file_does():
    """With no later moments to read, they differ only in the future, which a last frame lacks."""
    lifter = Lifter("bonecast-lifter", Config())
    lifter._moments_s[lifter._moments_s > 0] = 99
    observed, history = (
        Observer(1, ()).rows(frames_of(squats, np.arange(40) / 20)),
        lifter.new_history(),
    )
    for frame in range(len(observed)):
        streamed = lifter.lift_newest(observed[frame : frame + 1], history)["markers"]
    np.testing.assert_allclose(streamed, lifter.lift(observed)[-1:]["markers"], atol=1e-3)
    history.mean[:] = history.code[:] = 0
    observed["time_s"] += 0.001
    assert np.abs(lifter.lift_newest(observed[-1:], history)["markers"] - streamed).max() > 0.01


@pytest.mark.parametrize("live", [False, True])
def test_a_lifter_of_the_first_manifest_format_still_gives_the_motion(live):
    plain, times_s = Lifter("martinez", Config()), np.arange(60) / 30
    assert plain.manifest.half_lives_s is None
    frames = frames_of(squats, times_s)
    for frame, points_m in zip(frames, anchors(squats(times_s)), strict=True):
        frame.poses2d[1].points_px[:] = LENS.project(CAMERA.to_camera(points_m))
    people = [people[0] for people in posed(plain, frames, live)]
    heights_m = stacked(people)[:, MARKER_BONES, 1] - squats(times_s)[:, :JOINT_MARKERS, 1]
    assert np.abs(heights_m).mean() < 0.05
