import pytest

from bonecast.config import Config
from bonecast.errors import BonecastError
from bonecast.pipeline import manifests


def test_a_config_from_notepad_works_and_finds_manifests_beside_itself(tmp_path):
    (path := tmp_path / "my.toml").write_bytes(
        b'\xef\xbb\xbfrefiner = "none"\r\nlifter = "own.toml"\r\n'
    )
    assert Config.load(path) == Config(refiner="none", lifter=str(tmp_path / "own.toml"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('refinr = "none"', "unknown key 'refinr'; the keys are finder"),
        ('runtime = "onnx"', "'runtime': Input should be 'openvino' or 'torch'"),
        ("finder = none", "not valid TOML"),
        ('finder = "yolo"', "no finder named 'yolo'; choose bonecast-paf, intel-paf"),
        ('finder = "martinez"', "has the role 'lifter', not 'finder'"),
        ('lifter = "gone.toml"', "gone.toml cannot be read"),
    ],
)
def test_a_bad_config_names_its_fault(tmp_path, text, cause):
    (path := tmp_path / "my.toml").write_text(text)
    with pytest.raises(BonecastError, match=cause):
        manifests(Config.load(path))
