import os

import pytest

from scripts import csharp as toolchain


@pytest.fixture(scope="session")
def csharp(tmp_path_factory):
    """`csharp.program(name, *folders).run("Class.Method", *arguments)`; see scripts/csharp.py."""
    if not toolchain.installed():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "needs a C# compiler and Mono; .ci/unity-tools installs them"
        )
    return toolchain.Compiler(tmp_path_factory.mktemp("csharp"))
