import subprocess
import sys
import threading
import wave
from fractions import Fraction

import av
import numpy as np
import pytest

from bonecast.errors import BonecastError
from bonecast.media.decoding import Converter
from bonecast.media.footage import open_footage
from bonecast.media.inputs import Input
from bonecast.records import Frame
from tests.media.clips import marked, upright_rgb, write_video


def read(path):
    return list(open_footage(path).frames())


def assert_shows(frame, rgb):
    assert np.abs(upright_rgb(frame.picture).astype(int) - rgb).mean() < 6


def noise(count):
    return list(np.random.default_rng(0).integers(0, 255, (count, 48, 64, 3), np.uint8))


@pytest.mark.parametrize(
    ("name", "codec", "pixels", "size"),
    [
        ("춤 100%d: take.MP4", "libx264", "yuv420p", (64, 48)),
        ("ten-bit.mov", "libx265", "yuv420p10le", (64, 48)),
        ("odd.webm", "libvpx-vp9", "yuv420p", (67, 49)),
        ("reordered.avi", "libx264", "yuv420p", (64, 48)),
        ("full-range.avi", "mjpeg", "yuvj420p", (64, 48)),
        ("late-start.ts", "libx264", "yuv420p", (64, 48)),
        ("camcorder.m2ts", "libx264", "yuv420p", (64, 48)),
        ("alpha.mov", "prores_ks", "yuva444p10le", (64, 48)),
    ],
)
def test_every_kind_of_file_gives_the_same_frames(tmp_path, caplog, name, codec, pixels, size):
    frames = read(write_video(tmp_path / name, [marked(*size)] * 10, codec=codec, pixels=pixels))
    assert [f.time_s for f in frames] == pytest.approx(np.arange(10) / 30, abs=1e-3)
    assert_shows(frames[-1], marked(*size))
    assert not caplog.messages


@pytest.mark.parametrize("full_range", [False, True])
@pytest.mark.parametrize("matrix", [1, 6, 9], ids=["BT.709", "BT.601", "BT.2020"])
def test_colours_follow_the_files_own_matrix_and_range(tmp_path, matrix, full_range):
    rgb, levels = np.full((48, 64, 3), (200, 60, 40), np.uint8), 1 + full_range
    with av.open(str(tmp_path / "a.mp4"), "w") as container:
        stream = container.add_stream("libx264", 30, width=64, height=48)
        stream.codec_context.colorspace, stream.codec_context.color_range = matrix, levels
        frame = av.VideoFrame.from_ndarray(rgb, "rgb24")
        frame = frame.reformat(format="yuv420p", dst_colorspace=matrix, dst_color_range=levels)
        container.mux(stream.encode(frame) + stream.encode(None))
    assert np.abs(upright_rgb(read(tmp_path / "a.mp4")[0].picture).astype(int) - rgb).max() < 5


def test_times_are_the_true_ones_at_a_variable_rate(tmp_path):
    times_s = [0.5, 0.533, 0.566, 0.7, 0.71, 1.9, 1.933, 1.966]
    footage = open_footage(write_video(tmp_path / "a.mkv", noise(8), rate=1000, times_s=times_s))
    assert [f.time_s + 0.5 for f in footage.frames()] == pytest.approx(times_s)
    assert footage.frame_rate_hz == pytest.approx(30, abs=0.5)


def test_a_slow_opening_does_not_set_the_rate(tmp_path):
    times_s = [*np.arange(150) / 2, *(75 + np.arange(20) / 30)]
    footage = open_footage(write_video(tmp_path / "a.mkv", noise(170), rate=2, times_s=times_s))
    assert (footage.frame_rate_hz, footage.expected_frames) == (30, 170)


@pytest.mark.parametrize("name", ["a.mkv", "a.mp4"])
def test_the_default_track_is_read_and_not_the_first(tmp_path, name):
    with av.open(str(tmp_path / name), "w") as container:
        tracks = [container.add_stream("libx264", 30, width=64, height=48) for _ in range(2)]
        tracks[0].disposition, tracks[1].disposition = 0, av.stream.Disposition.default.value
        for track, rgb in zip(tracks, (noise(1)[0], marked()), strict=True):
            container.mux(track.encode(av.VideoFrame.from_ndarray(rgb)) + track.encode(None))
    assert_shows(read(tmp_path / name)[0], marked())


def tagged(path, matrix):
    def tag(stream):
        stream.options = {"x264-params": f"colormatrix={matrix}"}

    return write_video(path, [marked()] * 2, prepare=tag)


@pytest.mark.parametrize(
    ("matrix", "name"), [("YCgCo", "YCgCo"), ("bt2020c", "BT.2020 with"), ("ICtCp", "ICtCp")]
)
def test_a_colour_space_that_cannot_be_converted_is_named_with_its_file(tmp_path, matrix, name):
    with pytest.raises(BonecastError, match=rf"a\.mp4 has a colour space .*\({name}"):
        read(tagged(tmp_path / "a.mp4", matrix))


def test_a_reserved_colour_space_counts_as_none(tmp_path):
    stream = av.open(str(write_video(tmp_path / "a.mp4", [marked()]))).streams.video[0]
    frame = av.VideoFrame.from_ndarray(marked()).reformat(format="yuv420p")
    frame.colorspace = 3
    assert_shows(Frame(Converter(stream, "a.mp4").picture(frame), 0), marked())


@pytest.mark.parametrize("name", ["a.mp4", "a.png"])
def test_rotate_turns_a_file_clockwise(tmp_path, name):
    codec = {"codec": "png", "pixels": "rgb24"} if name == "a.png" else {}
    path = write_video(tmp_path / name, [np.rot90(marked())], **codec)
    assert_shows(read(Input(path, rotate_deg=90))[0], marked())


def test_an_odd_rate_is_kept(tmp_path):
    path = write_video(tmp_path / "a.mp4", noise(8), rate=Fraction(29476, 1000))
    assert open_footage(path).frame_rate_hz == pytest.approx(29.476)


def test_time_keeps_rising_through_joined_recordings(tmp_path):
    part = write_video(tmp_path / "part.ts", noise(45)).read_bytes()
    (tmp_path / "joined.ts").write_bytes(part * 2)
    times_s = [f.time_s for f in read(tmp_path / "joined.ts")]
    assert times_s == pytest.approx(np.arange(90) / 30)


def test_joined_recordings_whose_clocks_overlap_keep_their_rate(tmp_path):
    parts = (
        write_video(tmp_path / "part.ts", noise(45), times_s=[*(start_s + np.arange(45) / 30)])
        for start_s in (1, 1.017)
    )
    (tmp_path / "joined.ts").write_bytes(b"".join(part.read_bytes() for part in parts))
    assert open_footage(tmp_path / "joined.ts").frame_rate_hz == pytest.approx(30, abs=0.5)


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("turns", range(4))
def test_rotation_tags_are_followed(tmp_path, turns, mirrored):
    stored = np.rot90(marked()[:, ::-1] if mirrored else marked(), -turns)

    def tag(stream):
        stream.set_display_rotation(90 * turns, hflip=mirrored)

    assert_shows(read(write_video(tmp_path / "a.mp4", [stored] * 2, prepare=tag))[1], marked())


def test_pixels_that_are_not_square_are_stretched(tmp_path):
    def squeeze(stream):
        stream.codec_context.sample_aspect_ratio = Fraction(3, 2)

    frames = read(write_video(tmp_path / "a.mp4", [marked()] * 2, prepare=squeeze))
    assert_shows(frames[0], marked(96, 48))


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv", "a.avi"])
def test_a_video_that_is_cut_short_between_two_frames_says_so(tmp_path, caplog, name):
    path = write_video(tmp_path / name, noise(60))
    with av.open(str(path)) as container:
        end = [packet.pos for packet in container.demux(video=0)][30]
    path.write_bytes(path.read_bytes()[:end])
    assert len(read(path)) == 30
    assert len(caplog.messages) == 1


@pytest.mark.parametrize(
    ("name", "options"),
    [
        *((name, None) for name in ("a.mp4", "a.mkv", "a.avi", "a.ts")),
        ("fragments.mp4", {"movflags": "frag_keyframe+empty_moov"}),
        ("no-length.mkv", {"live": "1"}),
    ],
)
def test_a_truncated_video_yields_what_it_holds_and_says_so_once(tmp_path, caplog, name, options):
    path = write_video(tmp_path / name, noise(60), options=options)
    assert (len(read(path)), caplog.messages) == (60, [])
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2 | 1])
    footage = open_footage(path)
    assert 15 < len(list(footage.frames())) == len(list(footage.frames())) < 40
    assert len(caplog.messages) == 1
    assert "cut short" in caplog.messages[0]


def test_a_video_that_lost_the_index_at_its_end_is_refused_by_cause(tmp_path):
    path = write_video(tmp_path / "a.mp4", noise(9), options={})
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with pytest.raises(BonecastError, match="recording or copying never finished"):
        read(path)


def test_a_header_that_miscounts_frames_is_not_believed(shared, caplog):
    frames = read(next((shared / "data/takes/markers_walk").glob("*.mp4")))
    assert np.diff([f.time_s for f in frames]) == pytest.approx(1 / 60, abs=1e-3)
    assert frames[-1].time_s == pytest.approx(1.2, abs=0.1)
    assert not caplog.messages


def test_leaving_early_ends_the_decoding_thread(tmp_path):
    frames = open_footage(write_video(tmp_path / "a.mp4", noise(30))).frames()
    before = set(threading.enumerate())
    next(frames)
    assert set(threading.enumerate()) - before
    frames.close()
    assert not set(threading.enumerate()) - before


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("absent.mp4", None, "does not exist"),
        ("empty.mp4", b"", "is empty"),
        ("page.mp4", b"<html>Not found</html>", "is not a video"),
        ("notes.txt", b"Dance from the left.\n" * 200, "is not a video"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_refused_by_cause(tmp_path, name, content, cause):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(BonecastError, match=f"{name} {cause}"):
        open_footage(tmp_path / name)


def test_sound_alone_is_refused(tmp_path):
    with wave.open(str(tmp_path / "song.wav"), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(8000))
    with pytest.raises(BonecastError, match="only audio"):
        open_footage(tmp_path / "song.wav")


def test_a_head_start_gives_the_same_frames_once_and_leaves_no_thread(tmp_path):
    video = open_footage(write_video(tmp_path / "a.mp4", noise(200)), keeps_yuv=True)
    wanted, threads = list(video.frames()), threading.active_count()
    with video.head_start(0.0):
        assert threading.active_count() == threads + 1
        first, second = list(video.frames()), list(video.frames())
    for frames in first, second:
        for got, frame in zip(frames, wanted, strict=True):
            assert got.time_s == frame.time_s and got.picture.chroma
            np.testing.assert_array_equal(upright_rgb(got.picture), upright_rgb(frame.picture))
    with video.head_start(0.0):
        pass
    assert threading.active_count() == threads


HEAD_START = """
import sys, time
from pathlib import Path
from bonecast.media.video import Video
video = Video(Path(sys.argv[1]), keeps_yuv=sys.argv[2] == "True")
before = set(sys.modules)
with video.head_start(0.0):
    time.sleep(0.5)
print(sorted(set(sys.modules) - before))
"""


@pytest.mark.parametrize("keeps_yuv", [False, True])
@pytest.mark.parametrize("pixels", ["yuv420p", "yuv420p10le", "yuv444p"])
def test_a_head_start_imports_nothing_beside_its_caller(tmp_path, pixels, keeps_yuv):
    path = write_video(tmp_path / "a.mp4", noise(5), pixels=pixels)
    command = [sys.executable, "-c", HEAD_START, path, str(keeps_yuv)]
    assert subprocess.check_output(command, text=True).strip() == "[]"
