import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import bonecast
from bonecast.jit import compiled
from bonecast.jit.cache import WarmUpRecord
from bonecast.jit.files import CheckedFiles


def total(values):
    result = 0.0
    for value in values:
        result += value
    return result


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Calls `total` as a new process would. Gives whether its code came from the cache."""
    monkeypatch.setattr("numba.config.CACHE_DIR", str(tmp_path))

    def start(dtype=np.float64):
        function = compiled(total)
        assert function(np.arange(4, dtype=dtype)) == 6
        return bool(function.stats.cache_hits)

    return start


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda b: b[: len(b) // 2], lambda b: b[:900] + bytes(900) + b[1800:]],
    ids=["emptied", "cut", "zeroed"],
)
def test_a_damaged_cache_is_compiled_again(start, tmp_path, damage):
    assert [start(), start()] == [False, True]
    (path,) = tmp_path.rglob("*.nb*")
    path.write_bytes(damage(path.read_bytes()))
    assert [start(), start()] == [False, True]


def test_one_signatures_code_is_never_run_for_another(start, tmp_path):
    assert [start(np.float32), start(np.int64)] == [False, False]
    first, second = tmp_path.rglob("*.nb*")
    second.write_bytes(first.read_bytes())
    assert sorted([start(np.float32), start(np.int64)]) == [False, True]


def test_a_cache_that_cannot_be_written_does_not_stop_the_start(start, tmp_path):
    start()
    (path,) = tmp_path.rglob("*.nb*")
    path.unlink()
    path.mkdir()
    assert [start(), start()] == [False, False]


def test_stored_arrays_come_back_aligned_and_writable(start):
    arrays = [np.arange(count, dtype=np.int16) for count in (3, 0, 1001)]
    CheckedFiles(total).save(("a", 1), arrays)
    for got, wanted in zip(CheckedFiles(total).load(("a", 1)), arrays, strict=True):
        np.testing.assert_array_equal(got, wanted)
        assert got.flags.writeable and not (got.size and got.ctypes.data % 64)


def test_a_warm_up_is_recorded_only_while_its_code_is_in_the_cache(start, tmp_path, monkeypatch):
    monkeypatch.setattr("bonecast.jit.cache._used", set())
    start()
    (code,) = tmp_path.rglob("*.nbc")
    assert not WarmUpRecord(total, "body").is_current()
    WarmUpRecord(total, "body").save()
    assert WarmUpRecord(total, "body").is_current()
    assert not WarmUpRecord(total, "hands").is_current()
    code.write_bytes(b"")
    assert not WarmUpRecord(total, "body").is_current()


def test_the_cache_serves_another_process_until_the_source_changes(tmp_path):
    source = "from bonecast.jit import compiled\nN = {}\n@compiled\ndef f(x): return x + N\n"
    source += "print(f(1), len(f.stats.cache_hits))"

    def run():
        return subprocess.check_output([sys.executable, tmp_path / "a.py"], text=True).split()

    (tmp_path / "a.py").write_text(source.format(1))
    assert [run(), run()] == [["2", "0"], ["2", "1"]]
    (tmp_path / "a.py").write_text(source.format(10))
    assert run() == ["11", "0"]


def test_a_change_to_an_imported_file_compiles_its_users_again(tmp_path):
    package = tmp_path / "bonecast"
    ignored = shutil.ignore_patterns("__pycache__")
    shutil.copytree(Path(bonecast.__file__).parent / "jit", package / "jit", ignore=ignored)
    (package / "far").mkdir()
    (package / "__init__.py").touch()
    (package / "far/middle.py").write_text("from bonecast.far.constant import N")
    (package / "user.py").write_text(
        "from bonecast.far import (\n middle as m,\n)\nfrom bonecast.jit import compiled\n"
        "@compiled\ndef f(x): return x + m.N\nprint(f(1), len(f.stats.cache_hits))"
    )

    def run(constant, time_s):
        (path := package / "far/constant.py").write_text(f"N = {constant}")
        os.utime(path, (time_s, time_s))
        command = [sys.executable, "-B", "-c", "import bonecast.user"]
        return subprocess.check_output(command, cwd=tmp_path, text=True).split()

    # A new time alone changes nothing; new contents of the same size and time do.
    assert [run(1, 1e9), run(1, 2e9), run(5, 2e9)] == [["2", "0"], ["2", "1"], ["6", "0"]]
    (package / "far/unrelated.py").write_text("N = 7")
    assert run(5, 2e9) == ["6", "1"]


def test_the_package_imports_itself_only_in_the_form_that_the_stamp_follows():
    for path in Path(bonecast.__file__).parent.rglob("*.py"):
        assert not re.search(r"^\s*(import bonecast|from \.)", path.read_text("utf-8"), re.M), path
