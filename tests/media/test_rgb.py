import av
import numpy as np
import pytest
from av.video.reformatter import ColorRange, Interpolation, VideoReformatter

from bonecast.geometry.yuv import rgb_from_yuv
from bonecast.media.rgb import to_rgb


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
    got = to_rgb(frame, frame.width, VideoReformatter())
    away_from_the_edge = np.r_[:12, 20 : frame.height]
    assert np.abs(got - wanted)[away_from_the_edge].max() <= 1


def test_planes_without_padding_give_the_same_colours():
    random = np.random.default_rng(0)
    padded = [random.integers(0, 256, (4, columns), np.uint8) for columns in (64, 32, 32)]
    tight = [plane[:, :columns].copy() for plane, columns in zip(padded, (35, 18, 18), strict=True)]
    got, wanted = (rgb_from_yuv(planes, (35, 4), 1, 1, False) for planes in (tight, padded))
    np.testing.assert_array_equal(got, wanted)


def test_wide_pixels_are_stretched():
    assert to_rgb(patches("yuv420p", 64, 32), 96, VideoReformatter()).shape == (32, 96, 3)
