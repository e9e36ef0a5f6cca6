import gzip
import shutil

import numpy as np
import pytest

from bonecast.errors import BonecastError
from bonecast.training.finder.coco import read_photos, split


def test_packed_and_unpacked_folders_read_alike(coco_folder):
    wanted = [(p.picture().pixels, p.keypoints_px) for p in read_photos(coco_folder)]
    shutil.make_archive(coco_folder / "images", "zip", coco_folder, "images")
    shutil.rmtree(coco_folder / "images")
    labels = coco_folder / "person_keypoints.json"
    labels.with_suffix(".json.gz").write_bytes(gzip.compress(b"\xef\xbb\xbf" + labels.read_bytes()))
    labels.unlink()
    assert len(wanted) == 3
    np.testing.assert_equal(
        [(p.picture().pixels, p.keypoints_px) for p in read_photos(coco_folder)], wanted
    )


def test_held_out_photos_are_not_trained_on():
    training, held_out = split(list(range(100)))
    assert sorted(training + held_out) == list(range(100))
    assert len(held_out) == 7


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("person_keypoints.json", None, "one COCO label file"),
        ("person_keypoints.json", b"{", "cannot be read as JSON"),
        ("person_keypoints.json", b'{"annotations": []}', "lack COCO's key 'images'"),
        ("person_keypoints.json", b"[]", "are not COCO's"),
        ("images/1.png", None, "one 1.png"),
        ("images/1.png", b"", "1.png is not a picture"),
    ],
)
def test_a_faulty_folder_is_one_error_that_names_the_cause(coco_folder, name, content, cause):
    (coco_folder / name).unlink()
    if content is not None:
        (coco_folder / name).write_bytes(content)
    with pytest.raises(BonecastError, match=cause):
        for photo in read_photos(coco_folder):
            photo.picture()
