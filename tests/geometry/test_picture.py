import cv2
import numpy as np
import pytest

from bonecast.errors import BonecastError
from bonecast.geometry.picture import Picture, crop_transform, transform_points

RGB = np.random.default_rng(0).integers(0, 256, (6, 10, 3), np.uint8)


@pytest.mark.parametrize("bottom_up", [False, True])
@pytest.mark.parametrize("rotation_deg", [0, 90, 180, 270])
def test_any_storage_gives_the_upright_picture(rotation_deg, bottom_up):
    stored = np.rot90(RGB, rotation_deg // 90)[:: -1 if bottom_up else 1]
    picture = Picture(cv2.cvtColor(stored, cv2.COLOR_RGB2BGRA), "bgra", bottom_up, rotation_deg)
    assert picture.size_px == (10, 6)
    np.testing.assert_array_equal(picture.crop_rgb(np.eye(3), (10, 6)), RGB)


@pytest.mark.parametrize("scale", [0.6, 1.5, 3.3])
def test_a_spot_in_a_crop_maps_back_to_its_place(scale):
    rows, columns = np.mgrid[:300, :400]
    spot = 255 * np.exp(-((columns - 207.3) ** 2 + (rows - 141.6) ** 2) / 32)
    picture_from_crop = crop_transform(np.array([200, 150]), scale, 0.4, (96, 128))
    crop = Picture(spot.round().astype(np.uint8), "grey").crop_rgb(picture_from_crop, (96, 128))
    moments = cv2.moments(crop[..., 0])
    centre = np.array([moments["m10"], moments["m01"]]) / moments["m00"]
    np.testing.assert_allclose(
        transform_points(picture_from_crop, centre), (207.3, 141.6), atol=0.1
    )


@pytest.mark.parametrize("seed", range(30))
def test_a_crop_is_opencvs_bilinear_one_up_to_and_beyond_the_edges(seed):
    random = np.random.default_rng(seed)
    color = ["rgb", "bgr", "rgba", "bgra", "grey"][seed % 5]
    rows, columns = random.integers(1, 90, 2)
    padded = random.integers(0, 256, (rows, columns + 3, 1 if color == "grey" else len(color)))
    pixels = padded.astype(np.uint8)[:: random.choice([1, -1]), 3:, :: random.choice([1, -1])]
    centre_px, scale = random.uniform(0, (columns, rows)), random.uniform(0.3, 4)
    transform = crop_transform(centre_px, scale, random.uniform(-4, 4), (37, 29))
    rgb = pixels[..., {"r": [0, 1, 2], "b": [2, 1, 0], "g": [0, 0, 0]}[color[0]]]
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    wanted = cv2.warpAffine(np.float32(rgb), transform[:2], (37, 29), flags=flags)
    crop = Picture(pixels, color).crop_rgb(transform, (37, 29))
    assert np.abs(crop - wanted).max() < 8  # OpenCV 4 places its samples to 1/32 of a pixel.
    assert np.abs(crop - wanted).mean() < 1.5


@pytest.mark.parametrize("scale", [5.5, 8, 13])
def test_shrinking_far_keeps_every_place(scale):
    ramp = np.broadcast_to(np.arange(256, dtype=np.uint8), (256, 256))
    transform = crop_transform(np.array([127.3, 128]), scale, 0.2, (12, 12))
    wanted = transform_points(transform, np.mgrid[:12, :12].T)[..., 0]
    crop = Picture(ramp, "grey").crop_rgb(transform, (12, 12))
    np.testing.assert_allclose(crop[..., 1], wanted, atol=0.51)


@pytest.mark.parametrize("wild", [np.nan, np.inf, -1e300, 1e12, 4e6])
@pytest.mark.parametrize("place", range(6))
def test_a_wild_transform_reads_only_the_picture(wild, place):
    transform = np.eye(3)
    transform.flat[place] = wild
    crop = Picture(np.full((40, 40, 3), (9, 0, 0), np.uint8), "rgb").crop_rgb(transform, (64, 64))
    assert crop[..., 0].max() <= 9
    assert not crop[..., 1:].any()


@pytest.mark.parametrize(
    ("shape", "color"), [((4, 4), "bgr"), ((4, 4, 3), "grey"), ((0, 4, 3), "rgb")]
)
def test_a_shape_that_does_not_suit_the_color_is_refused(shape, color):
    with pytest.raises(BonecastError, match="cannot have the shape"):
        Picture(np.zeros(shape, np.uint8), color)
