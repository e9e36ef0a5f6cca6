"""Weighs all that one shot says of its lens: metadata, lines, turns, and steps and falls."""

import math
from dataclasses import dataclass

import numpy as np

from bonecast.geometry.arrays import Floats
from bonecast.motion.lens.falls import Falls
from bonecast.motion.lens.lines import PointsReading, read_points
from bonecast.motion.lens.pans import Pans
from bonecast.motion.lens.posture import Posture
from bonecast.motion.lens.slope import Slope
from bonecast.motion.lens.steps import Steps
from bonecast.motion.odometry.strides import Glance
from bonecast.records import LensSource, Observations

# The logs of the focal lengths that are tried, over the nominal one: from 133° to 17°.
_LOGS = np.arange(-40, 53) * 0.03
# Most footage is from a webcam or a phone's main camera. The rest may be anything.
_USUAL_SHARE, _USUAL_SPREAD, _OTHER_SPREAD = 0.25, 0.13, 0.6
# Phones crop by up to a fifth to steady a video, and do not say so. A file may also be cropped.
_STATED_ERROR, _CROPPED_ODDS = 0.07, 0.002
# Lines may be in a poster or a virtual background. Between these supports they earn the most trust.
_MOST_TRUST, _TRUSTED_SUPPORTS = 0.95, (12.0, 24.0)
# The posture that goes with some lines is the mean of those within about this long.
_POSTURE_S, _REREAD_GAIN = 4.3, 6
# Gravity counts as known when the lines give it this well. They err by more than they say.
_KNOWN_UP_RAD, _LINES_ERROR_GAIN = math.radians(2.2), 1.5
# Lines in one shot share most of their errors, so all of them count as this many pictures at most.
_MOST_PICTURES = 2.0
# The nominal lens stays unless the evidence moves its log by this much, or narrows it to this.
_LEAST_CHANGE, _TELLING_ERROR = 0.12, 0.15
# Unless it narrows it, the evidence must also favour the new lens by these odds.
_LEAST_ODDS = 4.0
# Logs that are about this close are one answer.
_SAME_ANSWER = 0.3


@dataclass(frozen=True, slots=True)
class LensEstimate:
    scale: float
    """The focal length over the nominal one."""
    source: LensSource
    error: float


class Lines:
    """One picture's vanishing points, read against the postures around its time."""

    def __init__(self, frame: Observations, scales: Floats) -> None:
        assert frame.lens_clues
        self.time_s, self._clues, self._scales = frame.time_s, frame.lens_clues, scales
        self._focal_px, self.posture = frame.lens.focal_px, Posture(frame.first_from_camera)
        self.first_from_camera, self._logs = frame.first_from_camera, np.log(scales)
        self._trust = float(np.interp(self._clues.supports.max(), _TRUSTED_SUPPORTS, (0, 1)))
        self._reading: PointsReading | None = None
        self._log_odds: Floats | None = None
        self._read_count = 0

    def is_stale(self, is_final: bool) -> bool:
        """A stream reads them again whenever the postures have grown many times."""
        return self.posture.count > self._read_count * (1 if is_final else _REREAD_GAIN)

    def read(self, is_final: bool) -> PointsReading | None:
        posture = self.posture
        if self.is_stale(is_final):
            self._read_count, self._log_odds = posture.count, None
            self._reading = read_points(
                self._clues.vanishing_points,
                self._clues.supports,
                self._focal_px * self._scales,
                posture.ups(self._scales),
                posture.error_rad,
            )
        return self._reading

    def log_odds(self, prior: Floats, is_final: bool) -> Floats:
        """A shot's `prior` never changes."""
        reading = self.read(is_final)
        if self._log_odds is None:
            self._log_odds = self._weighed(reading, prior)
        return self._log_odds

    def _weighed(self, reading: PointsReading | None, prior: Floats) -> Floats:
        # Through an extreme lens, chance alone makes points level or square. So lines tell only if
        # some lens suits them better than the widest and the longest do.
        if not reading or reading.odds.argmax() in (0, len(prior) - 1):
            return np.zeros(len(prior))
        trust = _MOST_TRUST * self._trust
        return np.asarray(np.log(trust * reading.odds / (reading.odds @ prior) + 1 - trust))

    def up(self, scale: float, is_final: bool) -> tuple[Floats, float] | None:
        """In its own camera's space, with a weight, if the lines tell."""
        reading = self.read(is_final)
        if not reading or self._trust < 0.5:
            return None
        at = np.abs(self._logs - math.log(scale)).argmin()
        error_rad = float(reading.up_error_rad[at])
        return (reading.up[at], error_rad**-2) if error_rad < _KNOWN_UP_RAD else None


class LensEvidence:
    def __init__(self, is_given: bool) -> None:
        """With `is_given`, the nominal lens is the user's, and only gravity is looked for."""
        self._is_given, self._logs = is_given, np.zeros(1) if is_given else _LOGS
        usual, other = (_bell(self._logs, s) / s for s in (_USUAL_SPREAD, _OTHER_SPREAD))
        prior = _USUAL_SHARE * usual + (1 - _USUAL_SHARE) * other
        self._prior, self._scales = prior / prior.sum(), np.exp(self._logs)
        self._stated, self.steps = np.zeros(len(prior)), Steps(self._scales)
        self._slope, self._falls = Slope(self._scales), Falls(self._scales)
        self.pans = Pans(self._logs)
        self.lines: list[Lines] = []
        """Those that `retire` has not taken."""
        self._retired, self._retired_count = np.zeros(len(prior)), 0
        self._last_glance: Glance | None = None

    @property
    def wants_steps(self) -> bool:
        return not self._is_given and not self.steps.is_settled

    def wants_postures(self, time_s: float) -> bool:
        return bool(self.lines) and time_s < self.lines[-1].time_s + _POSTURE_S

    def add_clues(self, frame: Observations) -> None:
        assert frame.lens_clues
        if stated_px := frame.lens_clues.stated_focal_px:
            misses = self._logs - math.log(stated_px / frame.lens.focal_px)
            self._stated = np.log(_bell(misses, _STATED_ERROR) + _CROPPED_ODDS)
        if frame.lens_clues.supports.max(initial=0) > _TRUSTED_SUPPORTS[0]:
            self.lines.append(Lines(frame, self._scales))
            if self._last_glance:
                self.lines[-1].posture.add(self._last_glance)

    def add_glance(self, glance: Glance) -> bool:
        """Whether it ended a fall."""
        if not self._last_glance or glance.frame.background:
            self._still_posture = Posture(glance.frame.first_from_camera)
        self._last_glance = glance
        self._still_posture.add(glance)
        self._slope.add(glance)
        for lines in reversed(self.lines):
            if glance.frame.time_s > lines.time_s + _POSTURE_S:
                break
            lines.posture.add(glance)
        return self._falls.add(glance)

    def retire(self, kept: int) -> None:
        """Keep only the sum of all but the newest lines, so that a stream's memory stays flat."""
        while len(self.lines) > kept:
            self._retired += self.lines.pop(0).log_odds(self._prior, is_final=True)
            self._retired_count += 1

    def estimate(self, is_final: bool) -> LensEstimate:
        if self._is_given:
            return LensEstimate(1.0, "given", 0.0)
        lines = sum((each.log_odds(self._prior, is_final) for each in self.lines), self._retired)
        lines = lines * min(_MOST_PICTURES / max(len(self.lines) + self._retired_count, 1), 1)
        sources: dict[LensSource, Floats] = {
            "metadata": self._stated,
            "lines": lines,
            "turns": self.pans.log_odds(),
            "performer": self._performer_log_odds(is_final),
        }
        chances = self._prior * np.exp((total := sum(sources.values(), np.zeros(1))) - total.max())
        chances /= chances.sum()
        # Where two sources contradict each other, the likelier wins: the middle suits neither.
        near = chances * _bell(self._logs - self._logs[chances.argmax()], _SAME_ANSWER)
        mean = float(near @ self._logs / near.sum())
        error = math.sqrt(chances @ np.square(self._logs - mean))
        log_odds = total[chances.argmax()] - np.interp(0, self._logs, total)
        is_weak = abs(mean) < _LEAST_CHANGE or log_odds < math.log(_LEAST_ODDS)
        if is_weak and error > _TELLING_ERROR:
            return LensEstimate(1.0, "assumed", error)
        gained = chances - self._prior
        source = max(sources, key=lambda name: gained @ sources[name])
        return LensEstimate(math.exp(mean), source, error)

    def _performer_log_odds(self, is_final: bool) -> Floats:
        """Footsteps tell only in a walk: someone who climbs on things seems to show a slope."""
        steps, share = self.steps.weighed()
        if not (share or self._falls.has_fallen) or not (glance := self._last_glance):
            return np.zeros(len(self._scales))
        lines = self.lines[-1] if self.lines else None
        is_same_view = lines and lines.first_from_camera == glance.frame.first_from_camera
        if lines and is_same_view and lines.up(1.0, is_final) and (reading := lines.read(is_final)):
            ups, errors_rad = reading.up, _LINES_ERROR_GAIN * reading.up_error_rad
        else:
            ups = self._still_posture.ups(self._scales)
            errors_rad = np.full(len(ups), self._still_posture.error_rad)
        slope, falls = (each.log_odds(ups, errors_rad) for each in (self._slope, self._falls))
        return share * (steps + slope) + falls


def _bell(values: Floats, spread: float) -> Floats:
    return np.exp(-0.5 * np.square(values / spread))
