import cv2
import numpy as np
import pytest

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
