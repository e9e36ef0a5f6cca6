import os
import signal
from pathlib import Path

import pytest

import bonecast  # noqa: F401  Switches OpenVINO's telemetry off before any test imports it.

# On a busy machine, the threads of torch spin for minutes while they wait for each other.
os.environ.setdefault("OMP_NUM_THREADS", "1")

# A shell's background jobs ignore Ctrl-C, and so would the commands that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

SHARED = Path(__file__).parents[2] / "shared"


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs the data in ../shared")
    return SHARED


@pytest.fixture(scope="session")
def models():
    from bonecast.config import Config
    from bonecast.pipeline import Models

    return Models(Config())


@pytest.fixture(scope="session")
def demo_clip():
    from bonecast.media.sample import sample_clip

    return sample_clip()
