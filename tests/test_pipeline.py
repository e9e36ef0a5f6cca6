import subprocess
import sys
from dataclasses import fields
from itertools import islice

import cv2
import numpy as np
import pytest

from bonecast.config import PARTS, Config, Options
from bonecast.geometry.picture import Picture
from bonecast.media.footage import open_footage
from bonecast.messages import mocap_pb2 as pb
from bonecast.passes import capture_with_look_ahead, observed
from bonecast.pipeline import Models, Pipeline, pose_picture
from bonecast.records import Frame
from bonecast.rpc.frames import decode_frame
from bonecast.skeleton.humanoid import BONE
from bonecast.skeleton.keypoints import COCO


@pytest.fixture(scope="module")
def pictures(demo_clip):
    """Upright, and half the size."""
    half = np.array([[2, 0, 0.5], [0, 2, 0.5], [0, 0, 1]])
    originals = [frame.picture for frame in islice(open_footage(demo_clip).frames(), 24)]
    return [
        Picture(p.crop_rgb(half, (p.size_px[0] // 2, p.size_px[1] // 2)), "rgb") for p in originals
    ]


def stream(models, pictures, times_s=None, **options):
    times_s = np.arange(len(pictures)) / 30 if times_s is None else times_s
    with Pipeline(models, Options(**options), lossless=True) as pipeline:
        return [
            pipeline.step(Frame(*frame)).people for frame in zip(pictures, times_s, strict=True)
        ]


def ids(results):
    return [[person.id for person in people] for people in results]


def test_a_performer_is_followed_from_the_first_frame_standing_on_the_floor(models, pictures):
    results = stream(models, pictures)
    assert ids(results) == [[1]] * len(pictures)
    joints_m = np.array([people[0].joints_m for people in results])
    assert joints_m[:, BONE["Head"], 1].min() > 1.3
    assert np.abs(joints_m[..., 1].min(1) - 0.02).max() < 0.04
    rotations = np.array([people[0].rotations for people in results])
    assert (rotations[1:] * rotations[:-1]).sum(-1).min() > 0.9


def test_a_cut_starts_a_shot_and_loses_no_frame(models, pictures):
    tighter = [
        Picture(cv2.resize(p.pixels[100:-100, 112:], p.size_px), "rgb") for p in pictures[6:10]
    ]
    frames = [Frame(picture, i / 30) for i, picture in enumerate(pictures[:6] + tighter)]
    seen = list(observed(models, Options(), frames, []))
    assert [(each.shot, len(each.poses2d)) for each in seen] == [(0, 1)] * 6 + [(1, 1)] * 4


def test_two_performers_get_two_ids_on_one_floor(models, pictures):
    # The middle of the picture leaves out a bystander.
    strips = [p.pixels[:, 150:420] for p in pictures]
    results = stream(models, [Picture(np.hstack([s, s[:, ::-1]]), "rgb") for s in strips], people=2)
    assert ids(results)[-10:] == [[1, 2]] * 10
    first, second = results[-1]
    assert abs(first.hips_m[0] - second.hips_m[0]) > 0.5
    assert first.hips_m[1] == pytest.approx(second.hips_m[1], abs=0.1)


def test_an_id_survives_a_short_absence_but_not_a_long_one(models, pictures):
    empty = Picture(np.zeros_like(pictures[0].pixels))
    results = stream(
        models, [pictures[0]] + [pictures[0], empty] * 2 + [pictures[0]], [0, 1, 1.1, 3, 3.1, 7]
    )
    assert ids(results) == [[1], [1], [], [1], [], [2]]


def test_times_that_repeat_go_back_or_jump_give_sound_poses(models, pictures):
    results = stream(models, pictures[:8], [5, 5, 4, 4 + 1e-9, 1e12, 1e12 + 0.03, -7, 0])
    assert all(len(people) == 1 for people in results)
    values = [getattr(person, field.name) for (person,) in results for field in fields(person)]
    assert all(
        np.isfinite(value).all() for value in values if isinstance(value, np.ndarray | float)
    )
    assert max(np.abs(person.hips_m).max() for (person,) in results) < 2


def test_an_empty_input_gives_nothing(models):
    assert list(capture_with_look_ahead(models, Options(), [])) == []


def test_cars_are_not_people(shared, models):
    frames = open_footage(shared / "data" / "video" / "no_person_cars.mp4").frames()
    results = [poses.people for poses in capture_with_look_ahead(models, Options(people=4), frames)]
    assert len(results) > 100
    assert not any(results)


def test_the_classic_system_agrees_roughly_with_the_default(models, pictures):
    classic = Models(Config(refiner="none", lifter="martinez"))
    results, want = stream(classic, pictures), stream(models, pictures)
    assert ids(results) == ids(want)
    (got,), (want,) = results[-1], want[-1]
    assert not got.keypoint_confidences[len(COCO) :].any()
    misses_m = (got.joints_m - got.hips_m) - (want.joints_m - want.hips_m)
    assert np.linalg.norm(misses_m, axis=1)[: BONE["RightHand"]].mean() < 0.15


def test_torch_gives_the_same_pose_as_openvino(pictures, monkeypatch):
    pytest.importorskip("torch")
    first, second = (Models(Config(runtime=r, precision="f32")) for r in ("openvino", "torch"))
    # Both get the same crops. Each crop places the next, whose rounding would magnify last digits.
    crops, cut = [], Picture.crop_rgb
    monkeypatch.setattr(Picture, "crop_rgb", lambda *given: crops.append(cut(*given)) or crops[-1])
    (want,) = pose_picture(first, Options(), pictures[0])
    monkeypatch.setattr(Picture, "crop_rgb", lambda *_: crops.pop(0))
    (got,) = pose_picture(second, Options(), pictures[0])
    assert not crops
    np.testing.assert_allclose(got.joints_m, want.joints_m, atol=1e-3)


def test_threads_do_not_change_the_poses(models, pictures):
    pairs = [Picture(np.hstack([p.pixels, p.pixels[:, ::-1]]), "rgb") for p in pictures[:12]]
    alone, helped = (stream(Models(Config(threads=n)), pairs, people=2) for n in (1, 3))
    assert ids(alone)[-1] == [1, 2]
    for a, b in zip(alone, helped, strict=True):
        np.testing.assert_array_equal([p.joints_m for p in a], [p.joints_m for p in b])


def test_threads_do_not_change_a_files_poses(pictures):
    frames = [Frame(picture, index / 30) for index, picture in enumerate(pictures)]
    alone, helped = (
        [p.people[0].joints_m for p in capture_with_look_ahead(Models(config), Options(), frames)]
        for config in (Config(threads=1), Config())
    )
    np.testing.assert_array_equal(alone, helped)


def test_no_frame_waits_for_the_compiler(demo_clip):
    """In a new process, since other tests have compiled things in this one."""
    script = f"""
import gc, itertools, numba
from bonecast import Config, Models, Options, capture
from bonecast.geometry.yuv import warm_yuv

def compiled():
    found = (each for each in gc.get_objects() if type(each) is numba.core.registry.CPUDispatcher)
    return {{(each.__name__, signature) for each in found for signature in each.signatures}}

models = Models(Config())
warm_yuv()  # Opening a video does this, before its first frame.
before = compiled()
stream = capture({str(demo_clip)!r}, Options(people=2), live=True, models=models)
poses = list(itertools.islice(stream, 20))
assert poses[-1].people and before
assert compiled() == before, compiled() - before
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_large_jpeg_is_decoded_smaller_and_gives_the_same_keypoints(models, pictures):
    def keypoints_px(spare):
        """Of every frame, since one frame's crop moves all its keypoints together."""
        found = []
        with Pipeline(models, Options(parts=["body"]), lossless=True) as pipeline:
            for index, picture in enumerate(pictures[:12]):
                large = cv2.resize(picture.pixels[..., ::-1], (2160, 3840))
                message = pb.Frame(encoding=pb.ENCODING_JPEG, time_s=index / 30)
                jpeg = cv2.imencode(".jpg", large)[1].data
                frame = decode_frame(message, jpeg, pipeline.spare_detail if spare else lambda _: 1)
                (person,) = pipeline.step(frame).people
                found.append(person.keypoints_px)
        return frame.picture, np.vstack(found[2:])

    (small, got_px), (whole, wanted_px) = keypoints_px(spare=True), keypoints_px(spare=False)
    assert small.size_px == whole.size_px
    assert small.pixels.size * 4 <= whole.pixels.size
    assert np.abs(np.median(got_px - wanted_px, 0)).max() < 1.5
    assert np.median(np.abs(got_px - wanted_px)) < 5


def resized(pixels, scale):
    return Picture(cv2.resize(pixels, None, fx=scale, fy=scale), "rgb")


@pytest.mark.parametrize("backward", [False, True])
@pytest.mark.parametrize(
    "changed",
    [
        lambda pixels: resized(pixels, 2),
        lambda pixels: resized(pixels[:, 70:-70], 1.5),
        lambda pixels: resized(pixels[120:-120], 1.5),
        lambda pixels: resized(np.pad(pixels, [(0, 0), (400, 400), (0, 0)]), 0.75),
    ],
    ids=["size", "narrower", "shorter", "landscape"],
)
def test_a_change_of_size_or_aspect_leaves_the_performer_in_place(
    models, pictures, changed, backward
):
    others = [changed(picture.pixels) for picture in pictures[:12]]
    first, second = (others, pictures[:12]) if backward else (pictures[:12], others)
    got, wanted = stream(models, first[:6] + second[6:]), stream(models, first)
    assert ids(got) == [[1]] * 12
    for (person,), (steady,) in zip(got, wanted, strict=True):
        assert np.linalg.norm(person.hips_m - steady.hips_m) < 0.08
        assert (person.head is None) == (steady.head is None)


@pytest.mark.parametrize("rotation_deg", [90, 180, 270])
def test_a_change_of_rotation_turns_the_keypoints_at_once(models, pictures, rotation_deg):
    pixels = pictures[0].pixels
    # Off centre, so that a crop that stayed where it was would miss.
    pixels = np.pad(pixels, [(0, 400), (0, 400), (0, 0)])
    with Pipeline(models, Options(), lossless=True) as pipeline:
        seen = [
            pipeline.observe(Frame(Picture(pixels, "rgb", rotation_deg=turn), index / 30))
            for index, turn in enumerate([0, 0, 0, rotation_deg, 0])
        ]
    assert [list(each.poses2d) for each in seen] == [[1]] * 5
    before, turned, after = (
        each.lens.rays(each.poses2d[1].points_px) @ (1, 1j) for each in seen[2:]
    )
    assert np.median(abs(turned - before * 1j ** (rotation_deg // 90))) < 0.01
    assert np.median(abs(after - before)) < 0.01


def test_a_file_that_changes_size_does_not_use_a_crop_prefetched_at_the_old_size(models, pictures):
    mixed = [pictures[0]] * 6 + [resized(pictures[0].pixels, 2)] * 2
    frames = [Frame(picture, index / 30) for index, picture in enumerate(mixed)]
    rays = [
        each.lens.rays(each.poses2d[1].points_px)
        for each in observed(models, Options(), frames, [])
    ]
    # The first frame's crop is still settling from the finder's.
    assert np.median(np.abs(np.diff(rays[1:], axis=0)), axis=(1, 2)).max() < 0.003


def test_the_first_jpeg_of_a_new_size_is_decoded_whole(models, pictures):
    reductions = []
    with Pipeline(models, Options(parts=["body"]), lossless=True) as pipeline:
        for index, size_px in enumerate([(2160, 3840)] * 2 + [(1080, 1920)]):
            jpeg = cv2.imencode(".jpg", cv2.resize(pictures[0].pixels[..., ::-1], size_px))[1].data
            message = pb.Frame(encoding=pb.ENCODING_JPEG, time_s=index / 30)
            frame = decode_frame(message, jpeg, pipeline.spare_detail)
            assert ids([pipeline.step(frame).people]) == [[1]]
            reductions.append(frame.picture.reduction)
    assert reductions[1] > reductions[2] == 1


@pytest.mark.parametrize("columns", [slice(None), slice(40, -40)], ids=["size", "aspect"])
def test_head_hands_and_face_are_read_in_the_first_frame_of_a_new_size(
    models, shared, monkeypatch, columns
):
    monkeypatch.setenv("BONECAST_MODELS", str(shared / "data/models"))
    (frame,) = islice(open_footage(shared / "data/video/webcam_signing.mkv").frames(), 24, 25)
    pixels = frame.picture.crop_rgb(np.eye(3), frame.picture.size_px)
    small, large = Picture(pixels, "rgb"), resized(pixels[:, columns], 2)
    with Pipeline(models, Options(parts=PARTS), lossless=True) as pipeline:
        first, *later = (
            pipeline.observe(Frame(picture, index / 30))
            for index, picture in enumerate([small, large, small])
        )

    def rays(seen):
        pose2d = seen.poses2d[1]
        hands_px = [hand.points_px[:, :2] for hand in pose2d.hands]
        return seen.lens.rays(np.vstack([pose2d.head.box_px.reshape(2, 2), *hands_px]))

    for seen in later:
        assert np.abs(rays(seen) - rays(first)).mean() < 0.01
        assert np.abs(seen.poses2d[1].blendshapes - first.poses2d[1].blendshapes).mean() < 0.03
