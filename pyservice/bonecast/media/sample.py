"""Real footage for a machine with no camera: a demo clip of Pose2Sim's (BSD-3-Clause)."""

from pathlib import Path

from bonecast.models.manifest import RemoteFile, Wheel
from bonecast.models.store import fetch

_CLIP = RemoteFile(
    name="Pose2Sim/Demo_SinglePerson/videos/cam02.mp4",
    sha256="94ff87cf978b8406e8aa36ab3c5362e72848994e87652f0dc7a33c315e8e0442",
    wheel=Wheel(
        requirement="pose2sim==0.10.49",
        sha256="403e0dc4065898ba6a595e72a8970950310979253d60e24c2e00b16b36bf21e1",
    ),
)


def sample_clip() -> Path:
    """A man balancing on a beam, facing the camera: 100 frames of 1080x1920 at 60 a second."""
    return fetch(_CLIP)
