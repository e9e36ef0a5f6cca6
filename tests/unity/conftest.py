import os

import pytest

from scripts import csharp as toolchain
from tests.unity.editor import Editor


@pytest.fixture(scope="session")
def csharp(tmp_path_factory):
    """`csharp.program(name, *folders).run("Class.Method", *arguments)`; see scripts/csharp.py."""
    if not toolchain.installed():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "needs a C# compiler and Mono; .ci/unity-tools installs them"
        )
    return toolchain.Compiler(tmp_path_factory.mktemp("csharp"))


@pytest.fixture(scope="session")
def service_tests(csharp):
    """The program in Tests~/Service."""
    return toolchain.service_tests(csharp)


@pytest.fixture
def editor(service_tests):
    """Starts stand-ins for the Unity editor, and ends them after the test."""
    editors = []

    def start(*arguments, **settings):
        editors.append(Editor(service_tests, *arguments, **settings))
        return editors[-1]

    yield start
    for each in editors:
        each.close()


@pytest.fixture
def mock_server():
    from tests.unity import mock_service

    servers = []

    def start(**behaviour):
        servers.append(mock_service.start(**behaviour))
        return servers[-1]

    yield start
    for server in servers:
        server.stop(None).wait()
