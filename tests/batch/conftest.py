import shutil

import pytest

from tests.media.clips import small_copy


@pytest.fixture(scope="session")
def clip(demo_clip, tmp_path_factory):
    return small_copy(demo_clip, tmp_path_factory.mktemp("clip") / "clip.mp4", 6)


@pytest.fixture
def videos(clip, tmp_path, models):  # With `models`, the weights are in the cache.
    """Copies the clip to each name, within a folder that it returns."""

    def videos(*names):
        for name in names:
            (path := tmp_path / "in" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(clip, path)
        return tmp_path / "in"

    return videos
