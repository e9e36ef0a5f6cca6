"""What the system knows of its cameras: which are plugged in, and whether we may use them."""

import os
import sys
from contextlib import suppress
from dataclasses import dataclass

import cv2

# The drivers that OpenCV tries first. Each numbers the cameras in its own way.
_DRIVERS = {"win32": cv2.CAP_MSMF, "darwin": cv2.CAP_AVFOUNDATION, "linux": cv2.CAP_V4L2}
DRIVER = _DRIVERS.get(sys.platform, cv2.CAP_ANY)
_CONSENT = r"Software\Microsoft\Windows\CurrentVersion\CapabilityAccessManager\ConsentStore\webcam"


@dataclass(frozen=True, slots=True)
class Plugged:
    name: str
    path: str | None
    """The system's own name for it, which it keeps while it stays plugged in."""


def plugged_in() -> dict[int, Plugged]:
    """By the number that `Camera` takes. No camera is switched on."""
    from cv2_enumerate_cameras import enumerate_cameras

    cameras = enumerate_cameras(DRIVER)
    return {c.index: Plugged(c.name, c.path) for c in sorted(cameras, key=lambda c: c.index)}


def fault_of(camera: Plugged | None) -> str:
    """Why a camera gives no picture, and what to do. None is one that is not listed."""
    if camera is None:
        return "is not plugged in"
    if remedy := _denial(camera):
        return f"is denied to this program; {remedy}"
    return "is busy; close the other program that is using it"


def _denial(camera: Plugged) -> str | None:
    if sys.platform == "win32":
        import winreg

        for root, key in (
            (winreg.HKEY_LOCAL_MACHINE, _CONSENT),
            (winreg.HKEY_CURRENT_USER, _CONSENT),
            (winreg.HKEY_CURRENT_USER, rf"{_CONSENT}\NonPackaged"),
        ):
            with suppress(OSError), winreg.OpenKey(root, key) as switch:
                if winreg.QueryValueEx(switch, "Value")[0] == "Deny":
                    return "let desktop apps use it in Settings > Privacy & security > Camera"
    elif sys.platform == "darwin":
        import AVFoundation

        ask = AVFoundation.AVCaptureDevice.authorizationStatusForMediaType_
        if ask(AVFoundation.AVMediaTypeVideo) != AVFoundation.AVAuthorizationStatusAuthorized:
            return "allow your terminal in System Settings > Privacy & Security > Camera"
    elif camera.path and not os.access(camera.path, os.R_OK | os.W_OK):
        return f"join the group that owns {camera.path}, usually `video`, and log in again"
    return None
