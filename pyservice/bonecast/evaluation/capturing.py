"""Captures a reference take as a file, as a stream and with MediaPipe, and scores each."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from bonecast.config import Options
from bonecast.evaluation.peer import mediapipe_motion
from bonecast.evaluation.scoring import Results, score_captures, score_joints
from bonecast.evaluation.takes import ReferenceTake
from bonecast.media.footage import open_footage
from bonecast.passes import capture_with_look_ahead
from bonecast.pipeline import Models, Pipeline
from bonecast.records import Frame, Poses


def capture_and_score(
    take: ReferenceTake, models: Models, options: Options, peer_python: Path | None = None
) -> Results:
    """The video is decoded once, but the networks see it twice.

    A file's observations are not a stream's: it admits people sooner and guesses its next crops,
    which in some takes moves the pose error by tens of millimetres.
    """
    footage = open_footage(take.video, keeps_yuv=True)
    rate_hz, streamed = footage.frame_rate_hz, list[Poses]()
    peer = mediapipe_motion(peer_python, take.video) if peer_python else None
    with closing(footage.frames()) as frames, Pipeline(models, options, lossless=True) as stream:

        def also_streamed() -> Iterator[Frame]:
            for frame in frames:
                streamed.append(stream.step(replace(frame, picture=frame.picture.without_chroma())))
                yield frame

        with closing(footage.frames()) as again:
            posed = capture_with_look_ahead(models, options, also_streamed(), again=again)
            file = [poses.people for poses in posed]
    times_s, live = [poses.time_s for poses in streamed], [poses.people for poses in streamed]
    results = score_captures(take, times_s, rate_hz, file, live)
    return results | ({"mediapipe": score_joints(take, *peer, rate_hz)} if peer else {})
