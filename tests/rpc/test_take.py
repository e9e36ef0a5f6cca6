import random

import pytest

from bonecast.errors import BonecastError
from bonecast.records import Poses
from bonecast.rpc.messages import describe
from bonecast.rpc.take import Take, TakeWriter
from tests.formats.performers import assert_same_poses, performer

FRAMES = [
    Poses(0.0, ()),
    Poses(0.1, (performer(1), performer(2, id=3))),
    Poses(0.2, (performer(3),)),
]


@pytest.fixture
def path(tmp_path):
    """A take whose writer has not been closed."""
    writer = TakeWriter(tmp_path / "a.bonecast", describe([]), 29.476)
    for poses in FRAMES:
        writer.write(poses)
    yield tmp_path / "a.bonecast"
    writer.close()


def test_every_frame_can_be_read_while_the_take_is_still_being_written(path):
    take = Take(path)
    assert_same_poses(list(take), FRAMES)
    assert (take.frame_rate_hz, take.description) == (29.476, describe([]))


def test_a_take_cut_within_a_frame_keeps_the_frames_before(path, caplog):
    path.write_bytes(path.read_bytes()[:-100])
    assert_same_poses(list(Take(path)), FRAMES[:2])
    assert "cut short" in caplog.text


def test_other_files_and_later_formats_are_refused(path):
    path.write_bytes(path.read_bytes().replace(b"\x08\x01", b"\x08\x02", 1))
    with pytest.raises(BonecastError, match="format 2"):
        Take(path)
    path.write_bytes(b"HIERARCHY")
    with pytest.raises(BonecastError, match="not a Bonecast take"):
        Take(path)


def test_damaged_takes_give_only_clean_errors(path):
    sound, chance, refused = path.read_bytes(), random.Random(0), 0
    for _ in range(400):
        at = chance.randrange(len(sound))
        junk = chance.choice([chance.randbytes(9), b"\xff" * chance.randrange(12), b""])
        path.write_bytes(sound[:at] + junk + sound[at + chance.randrange(9) :])
        try:
            list(Take(path))
        except BonecastError:
            refused += 1
    assert refused > 100
