"""The closing report of a capture, and its wording. Times are those of the take's frames."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from bonecast.records import CameraMotion, LensSource

DoubtfulPart = Literal["body", "legs", "left arm", "right arm", "left hand", "right hand"]
Cause = Literal["absent", "lost", "outside", "hidden", "unclear", "small"]

# For each cause: what happened, and what to change when filming.
_CAUSES: dict[Cause, tuple[str, str]] = {
    "absent": ("nobody was found", "Start and stop with the performer in view."),
    "lost": ("no pose", "Keep the performer in the picture, with nobody passing in front."),
    "outside": ("outside the picture", "Move the camera back until every reach and step fits."),
    "hidden": ("hidden or blurred", "Face the camera, clear what is in the way, and add light."),
    "unclear": ("hard to make out", "Add light, and wear clothes that stand out from the room."),
    "small": ("too small", "Move the camera closer, or film at a higher resolution."),
}
_LENS_SOURCES: dict[LensSource, str] = {
    "assumed": "assumed",
    "given": "as given",
    "metadata": "from the file",
    "lines": "from straight lines",
    "turns": "from the camera's turns",
    "performer": "from the performer",
}
_LEGS_ADVICE = "Move the camera back until the feet fit, or pass --stance seated."
_ASSUMED_ADVICE = "If distances look wrong, pass the camera's field of view as --fov."
_TRAVEL_ADVICE = "Travel was taken from the performer's steps; a fixed camera measures it better."
# The text lists no more than this many stretches in a line, and lines of each kind.
_MOST_STRETCHES, _MOST_LINES = 4, 8


@dataclass(frozen=True, slots=True)
class ShotSummary:
    """The frames between two cuts."""

    start_s: float
    end_s: float
    fov_deg: float | None = None
    """Along the picture's longer side, at the shot's last pose. None if no pose has a camera."""
    lens_source: LensSource = "assumed"
    motion: CameraMotion = "still"
    """The most that the camera did at any time."""


@dataclass(frozen=True, slots=True)
class Appearance:
    """From a performer's first pose to their last."""

    person: int
    start_s: float
    end_s: float


@dataclass(frozen=True, slots=True)
class Doubt:
    """A stretch of time in which part of a performer was guessed, or had no pose."""

    start_s: float
    end_s: float
    person: int
    """Their id, or 0 where nobody was found."""
    part: DoubtfulPart
    """Left is the performer's left, even in a mirrored capture. A hand means its fingers."""
    cause: Cause

    @property
    def summary(self) -> str:
        """Such as "legs, outside the picture"."""
        return f"{self.part}, {_CAUSES[self.cause][0]}"

    @property
    def advice(self) -> str:
        """What to change when filming."""
        is_legless = (self.part, self.cause) == ("legs", "outside")
        return _LEGS_ADVICE if is_legless else _CAUSES[self.cause][1]


@dataclass(frozen=True, slots=True)
class Report:
    """`str` gives the few lines that `bonecast capture` ends with."""

    shots: tuple[ShotSummary, ...] = ()
    performers: tuple[Appearance, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    """In order of their start."""

    @property
    def advice(self) -> tuple[str, ...]:
        """What to change when filming, starting with what would mend the most time."""
        lost_s: dict[str, float] = defaultdict(float)
        for doubt in self.doubts:
            lost_s[doubt.advice] += doubt.end_s - doubt.start_s
        advice = sorted(lost_s, key=lambda each: -lost_s[each])
        if any(shot.motion == "travelling" for shot in self.shots):
            advice.append(_TRAVEL_ADVICE)
        if any(shot.fov_deg and shot.lens_source == "assumed" for shot in self.shots):
            advice.append(_ASSUMED_ADVICE)
        return tuple(advice)

    def __str__(self) -> str:
        if not self.performers:
            return ""
        shots = [f"Shot {n}, {_times([s])}{_camera(s)}." for n, s in enumerate(self.shots, 1)]
        cast = [f"Performer {each.person}: {_times([each])}." for each in self.performers]
        lines = _few(shots, "shots") + (_few(cast, "performers") if len(cast) > 1 else [])
        if guesses := self._guesses():
            lines += ["Guessed:", *(f"  {line}" for line in _few(guesses, "kinds"))]
        if advice := self.advice:
            lines += ["When filming:", *(f"  {line}" for line in advice)]
        return "\n".join(lines)

    def _guesses(self) -> list[str]:
        """A line for each performer, part and cause. The body comes first, then the longest."""
        groups: dict[tuple[int, DoubtfulPart, Cause], list[Doubt]] = defaultdict(list)
        for doubt in self.doubts:
            groups[doubt.person, doubt.part, doubt.cause].append(doubt)
        lines = []
        for (person, part, cause), own in sorted(
            groups.items(), key=lambda group: (group[0][1] != "body", -_length_s(group[1]))
        ):
            owner = f"performer {person}'s " if person and len(self.performers) > 1 else ""
            lines.append(f"{owner}{part}, {_CAUSES[cause][0]}: {_times(own)}")
        return lines


_Stretch = ShotSummary | Appearance | Doubt


def _camera(shot: ShotSummary) -> str:
    if shot.fov_deg is None:
        return ""
    lens = f"{shot.fov_deg:.0f} degrees ({_LENS_SOURCES[shot.lens_source]})"
    return f": a {shot.motion} camera with a field of view of {lens}"


def _length_s(stretches: list[Doubt]) -> float:
    return sum(each.end_s - each.start_s for each in stretches)


def _times(stretches: Sequence[_Stretch]) -> str:
    """The longest few, in order."""
    longest = sorted(stretches, key=lambda each: each.start_s - each.end_s)[:_MOST_STRETCHES]
    shown = sorted((each.start_s, each.end_s) for each in longest)
    more = f" and {len(stretches) - len(shown)} shorter" if len(stretches) > len(shown) else ""
    return ", ".join(f"{start_s:.1f} to {end_s:.1f} s" for start_s, end_s in shown) + more


def _few(lines: list[str], noun: str) -> list[str]:
    if len(lines) <= _MOST_LINES:
        return lines
    return [*lines[: _MOST_LINES - 1], f"... and {len(lines) - _MOST_LINES + 1} more {noun}."]
