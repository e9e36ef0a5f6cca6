"""Stands in for `cv2.VideoCapture`."""

import time

import cv2
import numpy as np


def plug_in(monkeypatch, pictures):
    """Each read gives the next of `pictures`, where None is a failure. Returns the open devices."""
    pictures, devices = iter(pictures), set()

    class Device:
        def __init__(self, number):
            devices.add(self)

        def read(self):
            time.sleep(0.005)
            picture = next(pictures)
            return picture is not None, np.copy(picture)

        def get(self, key):
            return 25.0

        def set(self, key, value):
            return True

        def release(self):
            devices.discard(self)

    monkeypatch.setattr(cv2, "VideoCapture", Device)
    return devices
