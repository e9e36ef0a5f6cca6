"""Footage as people have it, through the real networks."""

import shutil
from contextlib import closing
from fractions import Fraction
from itertools import islice

import cv2
import numpy as np
import pytest
from PIL import Image

from bonecast import JOINTS, Options, capture
from bonecast.config import Config
from bonecast.media.video import Video
from bonecast.models.manifest import BUILTIN
from bonecast.models.store import weight_paths
from bonecast.pipeline import manifests
from tests.cli.processes import python
from tests.media.clips import upright_rgb, write_video

LOSSLESS = {"codec": "ffv1", "pixels": "bgr0"}


def on_its_side(folder, pictures):
    def tag(stream):
        stream.set_display_rotation(90)

    turned = [np.rot90(picture, -1) for picture in pictures]
    return write_video(folder / "춤 1.MOV", turned, codec="png", pixels="rgb24", prepare=tag)


def numbered_pictures(folder, pictures):
    exif = Image.Exif()
    exif[0x112] = 6
    for number, picture in enumerate(pictures, 5):
        Image.fromarray(np.rot90(picture)).convert("RGBA").save(
            folder / f"{number}.PNG", exif=exif, compress_level=0
        )
    return folder


def encoded(name, **settings):
    return lambda folder, pictures: write_video(folder / name, pictures, **settings)


def odd_size(folder, pictures):
    padded = [np.pad(picture, ((0, 1), (0, 1), (0, 0)), "edge") for picture in pictures]
    return write_video(folder / "a.mkv", padded, **LOSSLESS)


def uneven(folder, pictures):
    times_s = [n / 30 + 0.008 * (n % 2) for n in range(len(pictures))]
    return write_video(folder / "a.mkv", pictures, rate=1000, times_s=times_s, **LOSSLESS)


# How to save the clip, and how far the limbs' joints may move on average, in millimetres.
KINDS = {
    "rotation tag": (on_its_side, 5),
    "numbered pictures": (numbered_pictures, 5),
    "odd rate": (encoded("a.avi", rate=Fraction(29476, 1000), **LOSSLESS), 5),
    "variable rate": (uneven, 10),
    "odd size": (odd_size, 10),
    "HEVC in 10 bits": (encoded("a.mov", codec="libx265", pixels="yuv420p10le"), 25),
    "VP9": (encoded("a.webm", codec="libvpx-vp9"), 25),
    "grey": (encoded("a.mkv", codec="ffv1", pixels="gray"), 30),
}
LIMBS = [
    JOINTS.index(f"{side}_{joint}")
    for side in ("left", "right")
    for joint in ("shoulder", "elbow", "wrist", "hip", "knee", "ankle")
]


def joints_m(path, models):
    """From the hips."""
    frames = capture(path, Options(parts=("body",)), models=models)
    joints = np.array([poses.people[0].joints_m for poses in frames])
    return joints[:, LIMBS] - joints[:, :1]


@pytest.fixture(scope="module")
def clean(shared, models, tmp_path_factory):
    with closing(Video(shared / "data/takes/markers_squat/video.mp4").frames()) as frames:
        pictures = [upright_rgb(frame.picture) for frame in islice(frames, 120, 160, 2)]
    pictures = [cv2.resize(p, (360, 640), interpolation=cv2.INTER_AREA) for p in pictures]
    path = write_video(tmp_path_factory.mktemp("clean") / "clean.avi", pictures, **LOSSLESS)
    return path, pictures, joints_m(path, models)


@pytest.mark.parametrize("kind", KINDS)
def test_it_gives_the_motion_of_a_clean_file(clean, models, tmp_path, kind):
    (save, most_mm), (_, pictures, expected_m) = KINDS[kind], clean
    apart_mm = 1000 * np.linalg.norm(
        joints_m(save(tmp_path, pictures), models) - expected_m, axis=-1
    )
    print(f"{kind}: {apart_mm.mean():.1f} mm")
    assert apart_mm.mean() < most_mm


def test_korean_paths_and_notepads_config_work_on_a_western_console(clean, tmp_path):
    (home := tmp_path / "내 문서").mkdir()
    for manifest in manifests(Config()):
        for path in weight_paths(manifest):
            if path.parent != BUILTIN:
                (cached := home / "캐시/files" / path.parent.name).mkdir(
                    parents=True, exist_ok=True
                )
                shutil.copy(path, cached)
    for path in BUILTIN.glob("martinez.*"):
        shutil.copy(path, home / path.name.replace("martinez", "리프터"))
    manifest = home / "리프터.toml"
    manifest.write_text(
        manifest.read_text("utf-8").replace('"martinez.', '"리프터.'), "utf-8-sig", newline="\r\n"
    )
    (config := home / "설정.toml").write_text(
        'lifter = "리프터.toml"\n', "utf-8-sig", newline="\r\n"
    )
    video = shutil.copy(clean[0], home / "춤 1.AVI")
    western = {"BONECAST_CACHE": str(home / "캐시"), "PYTHONIOENCODING": "cp1252"}
    for command in (["capture", video, "-o", home / "춤.bvh"], ["models", "download"]):
        with python("-m", "bonecast", *command, "--config", config, **western) as run:
            said = "".join(run.communicate())
        assert (run.returncode, r"\ub0b4" in said) == (0, True), said
    assert (home / "춤.bvh").is_file()
