import struct

import cv2
import numpy as np
import pytest

from bonecast.errors import BonecastError
from bonecast.media.footage import open_footage
from tests.media.clips import marked, upright_rgb

BGR = marked()[..., ::-1]


def encoded(pixels, suffix=".png"):
    return cv2.imencode(suffix, pixels)[1].tobytes()


def on_its_side():
    """A JPEG whose EXIF orientation, 6, asks for a quarter turn clockwise."""
    exif = b"Exif\0\0MM" + struct.pack(">HIHHHIHHI", 42, 8, 1, 0x112, 3, 1, 6, 0, 0)
    jpeg = encoded(np.rot90(BGR), ".jpg")
    return jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:]


FILES = {
    "사진 1.JPG": on_its_side(),
    "deep.png": encoded(BGR.astype(np.uint16) * 257),
    "alpha.PNG": encoded(cv2.cvtColor(BGR, cv2.COLOR_BGR2BGRA)),
    "misnamed.jpg": encoded(BGR, ".webp"),
}


@pytest.mark.parametrize("name", FILES)
def test_every_kind_of_picture_looks_the_same(tmp_path, name):
    (tmp_path / name).write_bytes(FILES[name])
    (frame,) = open_footage(tmp_path / name).frames()
    assert np.abs(upright_rgb(frame.picture).astype(int) - marked()).mean() < 6


def test_a_folder_is_read_in_counting_order_without_its_litter(tmp_path):
    for number, name in ((10, "f10.png"), (2, "F2.PNG"), (1, "f1.png")):
        (tmp_path / name).write_bytes(encoded(np.full((8, 8), number, np.uint8)))
    (tmp_path / "._f1.png").write_bytes(b"resource fork")
    (tmp_path / "Thumbs.db").write_bytes(b"thumbnails")
    frames = list(open_footage(tmp_path).frames())
    assert [frame.picture.pixels[0, 0, 0] for frame in frames] == [1, 2, 10]
    assert [frame.time_s for frame in frames] == [0, 1 / 30, 2 / 30]


def test_a_folder_without_pictures_and_a_bad_picture_are_named(tmp_path):
    with pytest.raises(BonecastError, match="holds no pictures"):
        open_footage(tmp_path)
    (tmp_path / "1.png").write_bytes(encoded(BGR))
    (tmp_path / "2.png").touch()
    with pytest.raises(BonecastError, match=r"2\.png is not a picture"):
        list(open_footage(tmp_path).frames())
