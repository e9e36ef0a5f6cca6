"""What a capture found of each of its cameras: for its summary, and for a calibration file."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from bonecast.errors import BonecastError, writing
from bonecast.geometry.camera import MIRRORED_POSITION, MIRRORED_ROTATION, Lens
from bonecast.records import Poses
from bonecast.storage.consent import Consent
from bonecast.storage.outputs import check_outputs, draft_of

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class ViewSummary:
    """`str` gives its line of the closing report."""

    name: str
    lens: Lens | None = None
    """None if the view was not used."""
    offset_s: float = 0.0
    """Its time less the first view's, at the first frame that they share."""
    error_px: float = 0.0
    """The mean reprojection error of its keypoints."""
    share: float = 0.0
    """Of the frames with a performer, those in which it saw one."""

    def __str__(self) -> str:
        if not self.lens:
            return f"{self.name}: not used."
        return (
            f"{self.name}: offset {self.offset_s:+.3f} s, field of view {self.lens.fov_deg:.0f} "
            f"degrees, distortion {self.lens.distortion:+.2f}, reprojection error "
            f"{self.error_px:.1f} px, in {self.share:.0%} of frames."
        )


class RigReport:
    """A calibration's path is checked when this is made."""

    def __init__(
        self,
        names: Sequence[str],
        calibration: Path | str | None,
        inputs: Sequence[Path],
        consent: Consent,
    ) -> None:
        self._names, self._consent = names, consent
        self._path = Path(calibration) if calibration else None
        if self._path:
            if len(names) < 2:
                raise BonecastError(
                    "--save-calibration is for several cameras; name two inputs or more."
                )
            check_outputs([self._path], (".toml",), inputs)
            consent.require([self._path], [])
        self._last: Poses | None = None
        self._frames, self._offsets_s = 0, dict[int, float]()
        self._sums = np.zeros((len(names), 2))
        """For each view, the frames in which it saw a performer, and their errors."""

    def add(self, poses: Poses) -> None:
        if not (poses.people and poses.views):
            return
        self._last, self._frames = poses, self._frames + 1
        for n, view in enumerate(poses.views):
            if view.poses2d if n else any(p.keypoint_confidences.any() for p in poses.people):
                self._sums[n] += 1, view.error_px
                self._offsets_s.setdefault(n, view.offset_s)

    def summaries(self) -> tuple[ViewSummary, ...]:
        if not (last := self._last):
            return ()
        lenses = [last.camera.lens if last.camera else None, *(v.lens for v in last.views[1:])]
        return tuple(
            ViewSummary(
                name, lenses[n], self._offsets_s[n], errors_px / count, count / self._frames
            )
            if count
            else ViewSummary(name)
            for n, (name, (count, errors_px)) in enumerate(
                zip(self._names, self._sums.tolist(), strict=True)
            )
        )

    def save(self, mirror: bool) -> list[Path]:
        """The calibration, if one was asked for: the cameras as they stood at the last pose."""
        written: list[Path] = []
        cameras = [camera for camera in self._last.cameras if camera] if self._last else []
        if self._path and len(cameras) < len(self._names):
            _log.warning("%s was not written, since not every camera was placed.", self._path)
        elif self._path:
            if mirror:
                cameras = [
                    replace(
                        c,
                        position_m=c.position_m * MIRRORED_POSITION,
                        rotation=c.rotation * MIRRORED_ROTATION,
                    )
                    for c in cameras
                ]
            from bonecast.formats.calibration import calibration_text

            error_px = self._sums[:, 1].sum() / self._sums[:, 0].sum()
            with draft_of(self._path, self._consent, written) as draft, writing(self._path):
                draft.write_text(calibration_text(self._names, cameras, error_px), "utf-8")
        return written
