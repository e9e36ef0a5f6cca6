import pytest

from bonecast.config import PRESETS, Config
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
        ('refinr = "none"', "unknown key 'refinr'; the keys are preset, finder"),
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


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_is_the_same_by_name_in_a_file_and_in_python(tmp_path, preset):
    (path := tmp_path / "my.toml").write_text(f'preset = "{preset}"')
    assert Config.load(preset) == Config.load(path) == Config(preset=preset)
    assert len(manifests(Config(preset=preset))) == 3 - (preset in ("crowd", "classic"))


def test_keys_override_their_preset():
    config = Config(preset="classic", refiner="blazepose-lite")
    assert (config.refiner, config.lifter) == ("blazepose-lite", "martinez")
