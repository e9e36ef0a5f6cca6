"""The open take. A change of option solves it, edits it and poses the figures, as far as needed."""

import json
from collections.abc import Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from bonecast.api.solve import Solver
from bonecast.clips.options import WHOLE_TAKE
from bonecast.config import MAX_PEOPLE, Options
from bonecast.errors import BonecastError
from bonecast.formats.take import Take
from bonecast.media.footage import open_footage
from bonecast.media.inputs import VIDEO_SUFFIXES, Input
from bonecast.media.replay import Playback, Replay
from bonecast.motion.observed import USUAL_DT_S
from bonecast.records import Observations, Poses
from bonecast.viewer.choices import Choices, StreamFlags
from bonecast.viewer.controls import (
    clip_controls,
    look_ahead_control,
    rate_control,
    stream_controls,
)
from bonecast.viewer.exporting import KINDS, Export, Networks
from bonecast.viewer.figures import Character, new_key
from bonecast.viewer.filmstrip import Filmstrip
from bonecast.viewer.jobs import StudioJob
from bonecast.viewer.matching import check_match
from bonecast.viewer.motion import TakeMotion
from bonecast.viewer.pictures import Look, jpeg, seen_by
from bonecast.viewer.showing import Showing, showing_of

_SET_BY_THE_FOOTAGE = {"people", "pick"}
_WARM_UP_FRAMES = 32


@dataclass(frozen=True, slots=True)
class Result:
    """What the page shows for one set of choices."""

    choices: Choices
    character: Character | None
    motion: TakeMotion
    timeline: bytes
    clip: Showing | None
    whole: Showing | None = None
    """The unedited take, for scrubbing outside a clip that is only a part of it."""


class Editor:
    def __init__(self, path: Path, choices: Choices, networks: Networks) -> None:
        self.id, self.path, self._networks = new_key(), path.absolute(), networks
        self._take, self._replay = Take(path), Replay(path)
        self._captured = captured = self._take.capture()
        if not captured and choices.stream.keys() - {"people", "mirror"}:
            raise BonecastError(
                f"{path} has no observations, so of the capture's options only --people and "
                "--mirror apply to it. To change its motion, capture the footage again."
            )
        # For a take, --people limits who is shown.
        self._most = choices.options.people if "people" in choices.stream else MAX_PEOPLE
        self.choices = choices.without("people")
        self._options = captured.options if captured else Options()
        self._cuts_s = [shot.start_s for shot in self._take.report().shots[1:]]
        self._stored = TakeMotion(self._replay.frames, self._options, self._take.frame_rate_hz)
        self.result = Result(Choices(), None, self._stored, self._timeline(self._stored), None)
        self.strips: list[Filmstrip] = []
        self._strips_key, self._cameras = new_key(), max(len(self._stored.frames[-1].views), 1)

    def show(self, choices: Choices, character: Character | None, job: StudioJob) -> None:
        """Makes `result` that of these choices."""
        last = self.result
        motion, timeline = last.motion, last.timeline
        if (choices.stream, choices.looks_ahead) != (
            last.choices.stream,
            last.choices.looks_ahead,
        ) or not last.clip:
            motion = self._motion(choices, job)
            timeline = self._timeline(motion)
        job.check()
        clip = showing_of(motion, choices.clip, choices.fps, character, self._most)
        job.check()
        whole = None
        if _is_part(choices) and motion is last.motion and character is last.character:
            whole = (
                last.whole
                if _is_part(last.choices) or last.choices.clip.changes_poses
                else last.clip
            )
        self.result = Result(choices, character, motion, timeline, clip, whole)

    def show_whole(self) -> None:
        """The rest of `result`, which can follow once the clip is on the page."""
        result = self.result
        if _is_part(result.choices) and not result.whole:
            whole = showing_of(result.motion, WHOLE_TAKE, None, result.character, self._most)
            self.result = replace(result, whole=whole)

    @property
    def can_solve(self) -> bool:
        return bool(self._captured)

    def warm_up(self, job: StudioJob) -> None:
        """Loads all that a solve needs, so that the first change of option is as quick as any."""
        self._solver.lifter.prepare(len(self._observations))
        self._solved(self._observations[:_WARM_UP_FRAMES], Options(), job)

    def add_videos(self, videos: Sequence[Input], *, are_known: bool = False) -> None:
        """For the next cameras that have none. Unless they `are_known` to fit, they are checked."""
        frames, strips = self._stored.frames, [*self.strips]
        views = frames[-1].views
        if len(strips) + len(videos) > self._cameras:
            raise BonecastError(f"{self.path.name} was captured from fewer videos than that.")
        first = next(self._take.observations())[1] if self._captured else None
        # A take that was trimmed keeps its footage's clock in its observations.
        start_s = first.time_s - USUAL_DT_S if first else 0.0
        with ExitStack() as unless_all_fit:
            for camera, video in enumerate(videos, len(strips)):
                lens = views[camera].lens if camera else first and first.lens
                own_start_s = start_s + (views[camera].offset_s if camera else 0.0)
                strip = Filmstrip(open_footage(video), own_start_s, lens.size_px if lens else None)
                strips.append(unless_all_fit.enter_context(closing(strip)))
                if not are_known:
                    seen = [seen_by(camera, poses, self._stored.slot_of) for poses in frames]
                    check_match(strip, self._stored.times_s, seen)
            unless_all_fit.pop_all()
        self.strips, self._strips_key = strips, new_key()

    def find_video(self) -> None:
        """Adds a video that lies beside the take under the same name, if it is the take's."""
        for path in self.path.parent.iterdir():
            if (
                path.stem == self.path.stem
                and path.suffix.lower() in VIDEO_SUFFIXES
                and not self.strips
            ):
                with suppress(BonecastError):
                    self.add_videos([Input(path)])

    def pictures(self, index: int, look: Look) -> list[bytes]:
        """A JPEG for each camera, which is empty where it has no picture."""
        motion = self.result.motion
        index = min(max(index, 0), len(motion.frames) - 1)
        jpegs = []
        for camera, strip in enumerate(self.strips):
            seen = seen_by(camera, motion.frames[index], motion.slot_of)
            seen = {slot: pose2d for slot, pose2d in seen.items() if slot < self._most}
            picture = strip.at(float(motion.times_s[index]))
            jpegs.append(
                jpeg(picture, seen, look, motion.options.mirror, strip.scale_of(picture))
                if picture
                else b""
            )
        return jpegs

    def file(self, key: str) -> bytes | None:
        result = self.result
        figures = (f for showing in (result.clip, result.whole) if showing for f in showing.figures)
        return ({f.key: f.glb for f in figures} | {result.motion.key: result.timeline}).get(key)

    def export(self, outputs: list[Path], character: Character | None) -> Export:
        if not self._captured and self.choices.options.mirror:
            raise BonecastError(
                f"{self.path.name} has no observations, so Mirror changes only what is shown; "
                "switch it off to export."
            )
        files = (character.path, character.mapping) if character else (None, None)
        choices = self.choices if self._captured else self.choices.without("mirror")
        solves = self._solves(choices)
        choices = choices if solves else choices.without(*choices.stream)
        return Export(
            self.path, outputs, choices, self._networks, solves, self._options.people, *files
        )

    def groups(self, flags: StreamFlags) -> list[dict[str, Any]]:
        choices, captured = self.choices, self._captured
        names = flags.keys() - _SET_BY_THE_FOOTAGE if captured else {"mirror"}
        solver = stream_controls(flags, names, choices, self._settled(choices))
        solver += [look_ahead_control(choices)] if captured and captured.live else []
        clip = [*clip_controls(choices.clip), rate_control(choices)]
        return [{"title": "Clip", "controls": clip}, {"title": "Motion", "controls": solver}]

    def described(self) -> dict[str, Any]:
        result, clip = self.result, self.choices.clip
        return {
            "id": self.id,
            "name": f"{self.path.stem}-clip",
            "kinds": list(KINDS.items()),
            "timeline": result.motion.key,
            "clip": result.clip and result.clip.described,
            "whole": result.whole and result.whole.described,
            "summary": result.clip and result.clip.summary,
            "range": (clip.start_s, clip.end_s),
            "cameras": len(self.strips),
            "lacksVideo": len(self.strips) < self._cameras,
            "footage": f"{self._strips_key} {result.motion.options.mirror}",
        }

    def close(self) -> None:
        for strip in self.strips:
            strip.close()

    def _settled(self, choices: Choices) -> Options:
        return self._options.model_copy(
            update={name: getattr(choices.options, name) for name in choices.stream}
        )

    def _solves(self, choices: Choices) -> bool:
        is_changed = self._settled(choices) != self._options
        return bool(self._captured and (is_changed or choices.looks_ahead or self._networks.config))

    @cached_property
    def _solver(self) -> Solver:
        return Solver(self._take, self._networks.config)

    @cached_property
    def _observations(self) -> list[tuple[float, Observations]]:
        return list(self._take.observations())

    def _solved(
        self, observations: list[tuple[float, Observations]], asked: Options, job: StudioJob
    ) -> list[Poses]:
        solver, frames = self._solver, []
        options, live = solver.chosen(asked), solver.is_one_picture
        for poses in solver.poses(observations, options, live, lambda _: job.check()):
            frames.append(poses)
            job.advance(len(frames), len(observations))
        return frames

    def _motion(self, choices: Choices, job: StudioJob) -> TakeMotion:
        if self._solves(choices):
            frames = self._solved(self._observations, choices.options, job)
        elif not self._captured and choices.options.mirror:
            playback = Playback(self._replay, mirror=True)
            frames = [
                playback.frame(n, poses.time_s) for n, poses in enumerate(self._replay.frames)
            ]
        else:
            return self._stored
        return TakeMotion(frames, self._settled(choices), self._take.frame_rate_hz)

    def _timeline(self, motion: TakeMotion) -> bytes:
        return json.dumps(motion.timeline(self._cuts_s, self._most)).encode()


def _is_part(choices: Choices) -> bool:
    clip = choices.clip
    return clip.loop or clip.start_s is not None or clip.end_s is not None
