"""Runs each test that Tests~/Avatar and Tests~/Components write in C#."""

import re

import pytest

from scripts.csharp import PACKAGE
from tests.unity.avatar_motion import avatar_program

CASES = [
    f"{path.stem}.{method}"
    for name in ("Avatar/Driving", "Avatar/Clips", "Components/Components")
    for path in [PACKAGE / "Tests~" / f"{name}.cs"]
    for method in re.findall(r"public static void (\w+)\(\)", path.read_text())
]


@pytest.mark.parametrize("case", CASES)
def test_in_csharp(csharp, case):
    """A failed check in C# gives an exit code, which `run` raises."""
    assert avatar_program(csharp).run(case) == ""
