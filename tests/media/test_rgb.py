from dataclasses import replace

import av
import numpy as np
import pytest
from av.video.reformatter import ColorRange, Interpolation, VideoReformatter

from bonecast.geometry.chroma import Chroma, yuv_gains
from bonecast.geometry.picture import crop_transform
from bonecast.geometry.yuv import rgb_from_yuv
from bonecast.media.rgb import picture_of


def to_rgb(frame, width):
    return picture_of(frame, width, VideoReformatter()).without_chroma().pixels


def patches(name, width, height):
    """Random luma, with one chroma in the upper half and another in the lower."""
    frame, random = av.VideoFrame(width, height, name), np.random.default_rng(0)
    for index, plane in enumerate(frame.planes):
        values = np.frombuffer(plane, np.uint8).reshape(-1, plane.line_size)
        values[:] = random.integers(0, 256, values.shape if index == 0 else ())
        if index:
            values[plane.height // 2 :] = (200, 60)[index - 1]
    return frame


@pytest.mark.parametrize("name", ["yuv420p", "yuvj420p", "yuv422p", "yuv444p"])
@pytest.mark.parametrize("matrix", [1, 2, 5, 6, 9])
@pytest.mark.parametrize("color_range", [ColorRange.UNSPECIFIED, ColorRange.JPEG])
@pytest.mark.parametrize("size", [(64, 32), (71, 33)])
def test_colours_are_those_of_ffmpegs_most_exact_conversion(name, matrix, color_range, size):
    frame = patches(name, *size)
    frame.colorspace, frame.color_range = matrix, color_range
    exact = Interpolation.POINT | Interpolation.ACCURATE_RND | Interpolation.FULL_CHR_H_INT
    wanted = frame.reformat(format="rgb24", interpolation=exact).to_ndarray().astype(int)
    got = to_rgb(frame, frame.width)
    away_from_the_edge = np.r_[:12, 20 : frame.height]
    assert np.abs(got - wanted)[away_from_the_edge].max() <= 1


def test_planes_without_padding_give_the_same_colours():
    random = np.random.default_rng(0)
    padded = [random.integers(0, 256, (4, columns), np.uint8) for columns in (64, 32, 32)]
    tight = [plane[:, :columns].copy() for plane, columns in zip(padded, (35, 18, 18), strict=True)]
    got, wanted = (
        rgb_from_yuv(y[:, :35], Chroma(u, v, 1, yuv_gains(1, False))) for y, u, v in (tight, padded)
    )
    np.testing.assert_array_equal(got, wanted)


def test_wide_pixels_are_stretched():
    assert to_rgb(patches("yuv420p", 64, 32), 96).shape == (32, 96, 3)


def waves(name, width=142, height=90):
    """Smooth colours that differ everywhere."""
    y, x = np.mgrid[:height, :width]
    rgb = 128 + 100 * np.sin(np.stack([x / 19, y / 13, (x + y) / 23], -1))
    return av.VideoFrame.from_ndarray(rgb.astype(np.uint8), "rgb24").reformat(format=name)


@pytest.mark.parametrize("name", ["yuv420p10le", "yuv422p10le"])
def test_ten_bits_give_the_colours_of_eight(name):
    got, wanted = (to_rgb(waves(each), 142).astype(int) for each in (name, name[:-4]))
    assert picture_of(waves(name), 142, VideoReformatter()).chroma
    assert np.abs(got - wanted).max() <= 4  # A level of luma and one of chroma.
    assert abs((got - wanted).mean()) < 0.5


@pytest.mark.parametrize("name", ["yuv420p", "yuvj422p", "yuv420p10le"])
@pytest.mark.parametrize("rotation_deg", [0, 90, 180, 270])
@pytest.mark.parametrize("bottom_up", [False, True])
def test_a_picture_that_is_left_in_yuv_reads_as_its_rgb_does(name, rotation_deg, bottom_up):
    yuv = picture_of(waves(name), 142, VideoReformatter())
    yuv = replace(yuv, rotation_deg=rotation_deg, bottom_up=bottom_up)
    rgb, whole = yuv.without_chroma(), (np.eye(3), yuv.size_px)
    np.testing.assert_array_equal(yuv.crop_rgb(*whole), rgb.crop_rgb(*whole))
    points_px = np.random.default_rng(0).uniform(-9, 150, (300, 2))
    np.testing.assert_array_equal(yuv.colors_at(points_px), rgb.colors_at(points_px))
    for scale, size_px in (0.3, (61, 50)), (1.7, (25, 20)), (6, (7, 7)):
        inside = crop_transform((45, 45), scale, 0.6, size_px), size_px
        errors = yuv.crop_rgb(*inside).astype(int) - rgb.crop_rgb(*inside)
        assert np.abs(errors).mean() < 3  # Its chroma is the nearest, where RGB is mixed.
        assert np.abs(errors.mean((0, 1))).max() < 1


def test_what_lies_beyond_a_picture_in_yuv_is_black():
    yuv = picture_of(waves("yuv420p"), 142, VideoReformatter())
    crop = yuv.crop_rgb(np.array([[1, 0, -11], [0, 1, -5], [0, 0, 1.0]]), (170, 110))
    np.testing.assert_array_equal(crop[5:95, 11:153], yuv.without_chroma().pixels)
    crop[5:95, 11:153] = 0
    assert not crop.any()
