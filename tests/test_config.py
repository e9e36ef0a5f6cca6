import pytest

from bonecast.config import PRESETS, Config
from bonecast.errors import BonecastError
from bonecast.pipeline import manifests


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_config_from_notepad_works_and_finds_manifests_beside_itself(tmp_path, encoding):
    text = '\ufeffrefiner = "none"\r\nlifter = "own.toml"  # 춤\r\n'
    (path := tmp_path / "my.toml").write_bytes(text.encode(encoding))
    assert Config.load(path) == Config(refiner="none", lifter=str(tmp_path / "own.toml"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('refinr = "none"', "unknown key 'refinr'; the keys are preset, finder"),
        ('runtime = "onnx"', "'runtime': Input should be 'openvino' or 'torch'"),
        ("finder = none", "not valid TOML"),
        (r'finder = "C:\Users\me\own.toml"', "backslashes in 'single quotes'"),
        ('finder = "yolo"', "no finder named 'yolo'; choose bonecast-paf, intel-paf"),
        ('finder = "martinez"', "has the role 'lifter', not 'finder'"),
        (
            'parts = ["body", "feet"]',
            "'parts': there is no part 'feet'; choose one or more of body",
        ),
        (
            "parts = []",
            "'parts': it needs a list of parts; choose one or more of body, hands, face",
        ),
        ('parts = "face"', "'parts': it needs a list of parts"),
        ('hands = "martinez"', "has the role 'lifter', not 'hands'"),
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
    roles = {manifest.role for manifest in manifests(Config(preset=preset))}
    assert roles >= {"finder", "lifter", "hands"}
    assert "face" not in roles
    assert ("refiner" in roles) == (preset not in ("crowd", "classic"))


def test_a_config_with_every_key_of_the_first_release_opens(tmp_path):
    keys = {"preset": "fast", "finder": "intel-paf", "refiner": "none", "lifter": "martinez"}
    keys |= {"runtime": "torch", "device": "cpu", "precision": "f32", "threads": 2}
    (path := tmp_path / "my.toml").write_text("".join(f"{k} = {v!r}\n" for k, v in keys.items()))
    assert Config.load(path).model_dump(include=set(keys)) == keys


def test_keys_override_their_preset():
    config = Config(preset="classic", refiner="blazepose-lite")
    assert (config.refiner, config.lifter) == ("blazepose-lite", "martinez")
