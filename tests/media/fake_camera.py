"""Stands in for `cv2.VideoCapture` and the system's list of cameras."""

import time
from types import SimpleNamespace

import cv2
import numpy as np


def plug_in(monkeypatch, pictures, listed=None):
    """Each read gives the next of `pictures`, where None is a failure. Returns the open devices.

    `listed` has a name and a path for each camera, in the order of their numbers, and may change.
    """
    pictures, devices = iter(pictures), set()
    listed = [("Webcam", None)] if listed is None else listed

    class Device:
        def __init__(self, number, driver):
            self.number = number
            devices.add(self)

        def read(self):
            time.sleep(0.005)
            picture = next(pictures) if self.number < len(listed) else None
            return picture is not None, np.copy(picture)

        def get(self, key):
            return 25.0

        def set(self, key, value):
            return True

        def release(self):
            devices.discard(self)

    def enumerate_cameras(driver):
        return [SimpleNamespace(index=n, name=c[0], path=c[1]) for n, c in enumerate(listed)]

    monkeypatch.setattr(cv2, "VideoCapture", Device)
    monkeypatch.setattr("cv2_enumerate_cameras.enumerate_cameras", enumerate_cameras)
    monkeypatch.setattr("bonecast.media.camera._RETRY_S", 0.02)
    return devices
