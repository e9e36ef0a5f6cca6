"""The timed process of MediaPipe 0.10.21, which runs in the peer's Python."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

import cv2
import mediapipe as mp
import numpy as np
from numpy.typing import NDArray

from benchmarks.speed.job import Job, Step, say, time_stream


@contextmanager
def solution(job: Job) -> Iterator[Step]:
    """PoseLandmarker for a crowd, Holistic for hands or a face, or else Pose; each the full one."""
    if job.people > 1:
        vision = mp.tasks.vision
        options = vision.PoseLandmarkerOptions(
            mp.tasks.BaseOptions(job.model),
            vision.RunningMode.VIDEO,
            num_poses=job.people,
            # At its default of 0.5 it finds half of the ten.
            min_pose_detection_confidence=0.5 if job.people < 10 else 0.2,
        )
        with vision.PoseLandmarker.create_from_options(options) as landmarker:

            def crowd(data: NDArray[np.uint8], time_s: float) -> int:
                image = mp.Image(mp.ImageFormat.SRGB, _rgb(data))
                return len(landmarker.detect_for_video(image, round(1000 * time_s)).pose_landmarks)

            yield crowd
    else:
        kind = mp.solutions.pose.Pose if job.parts == ["body"] else mp.solutions.holistic.Holistic
        with kind(model_complexity=1) as model:
            yield lambda data, _: int(model.process(_rgb(data)).pose_landmarks is not None)


def _rgb(data: NDArray[np.uint8]) -> NDArray[np.uint8]:
    rgb = cv2.imdecode(data, cv2.IMREAD_COLOR_RGB) if data.ndim == 1 else data
    rgb.flags.writeable = False  # MediaPipe then takes it without a copy.
    return rgb


def from_file(job: Job) -> dict[str, float]:
    """It decodes with OpenCV, as its users do, and writes nothing."""
    with solution(job) as step:
        began_s, video, people = time.perf_counter(), cv2.VideoCapture(job.video), []
        while (bgr := video.read()[1]) is not None:
            time_s = video.get(cv2.CAP_PROP_POS_MSEC) / 1000
            people.append(step(cv2.cvtColor(bgr, cv2.COLOR_BGR2RGB), time_s))
        return {"took_s": time.perf_counter() - began_s, "poses": sum(people)}


def main() -> None:
    job = Job.read()
    if job.video:
        say(from_file(job))
    for files in job.streams:
        with solution(job) as step:
            say(time_stream(job, files, step))


if __name__ == "__main__":
    main()
