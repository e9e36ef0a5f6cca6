"""Makes a take's motion again from its observations. Of the networks, it loads only the lifter."""

import logging
from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from bonecast.api.recording import Recording, Source, Summary
from bonecast.clips.options import WHOLE_TAKE, ClipOptions
from bonecast.config import Config, Options
from bonecast.errors import BonecastError
from bonecast.formats.take import Take, TakeCapture
from bonecast.geometry.camera import Lens
from bonecast.jit.cache import WarmUpRecord
from bonecast.jit.parallel import warm_up
from bonecast.messages.conversion import describe
from bonecast.models.manifest import builtin_roles
from bonecast.motion.lifting.lifter import Lifter
from bonecast.motion.live import LiveScene
from bonecast.motion.offline import LiftedTake, warm_take
from bonecast.motion.warm_up import warm_motion
from bonecast.multiview.frames import ShownViews
from bonecast.records import Observations, Person, Poses
from bonecast.skeleton.humanoid import REST_HEIGHT_M
from bonecast.storage.consent import Consent

_log = logging.getLogger(__name__)


def solve(
    take: Path | str,
    outputs: Sequence[Path | str],
    options: Options | None = None,
    *,
    live: bool = False,
    config: Config | None = None,
    fps: float | None = None,
    avatar: Path | str | None = None,
    mapping: Path | str | None = None,
    clip: ClipOptions = WHOLE_TAKE,
    on_poses: Callable[[Poses], object] | None = None,
    overwrite: bool | Consent = False,
    progress: bool = False,
) -> Summary:
    """Solve a .bonecast take again, into the kinds of file that `capture_to_files` writes.

    Fields that `options` was not given, and the lifter if there is no `config`, are the capture's.
    It looks ahead, even if the capture did not, unless `live` is set.
    `on_poses` is given each frame's poses, before `clip` applies to them.
    """
    source = Take(take)
    solver = Solver(source, config)
    options = solver.chosen(options or Options())
    live = live or solver.is_one_picture
    origin = Source([source.path], source.frame_rate_hz, options.people, is_take=True)
    recording = Recording(outputs, origin, fps, avatar, mapping, overwrite=overwrite, clip=clip)
    description = describe([solver.lifter.manifest])
    description.models.extend(m for m in source.description.models if m.role != "lifter")
    with recording.open(description, TakeCapture(options, solver.captured.observed_parts, live)):
        solved = solver.poses(source.observations(), options, live, recording.observe, on_poses)
        solving_s = recording.write_all(solved, "Solving", progress)
    return recording.summary(solving_s)


class Solver:
    """Solves one take with any number of sets of options, and loads the lifter once."""

    def __init__(self, take: Take, config: Config | None) -> None:
        if not (captured := take.capture()):
            raise BonecastError(
                f"{take.path} has no observations, since it is an exported clip or an earlier "
                "release captured it. `bonecast export` still turns it into files; to change its "
                "motion, capture the footage again."
            )
        self._take, self._config, self.captured = take, config, captured
        self._kept: _Kept | None = None

    @cached_property
    def lifter(self) -> Lifter:
        config = self._config or _config_of(self._take)
        lifter = Lifter(config.lifter, config)
        if not (record := WarmUpRecord(_warm, config)).is_current():
            warm_up(partial(_warm, lifter), config.threads)
            record.save()
        return lifter

    @property
    def is_one_picture(self) -> bool:
        """It has nothing to look ahead to, and is posed as a stream's first frame is."""
        return self.captured.live and len(list(islice(self._take.observations(), 2))) < 2

    def chosen(self, asked: Options) -> Options:
        """The capture's options, changed as asked. What only the footage can change is refused."""
        path, captured = self._take.path, self.captured
        changes = {name: getattr(asked, name) for name in asked.model_fields_set}
        options = captured.options.model_copy(
            update=changes | {"parts": asked.parts or captured.options.parts}
        )
        if (options.people, options.pick) != (captured.options.people, captured.options.pick):
            raise BonecastError(
                f"{path} holds only the people who were followed; to change `people` or `pick`, "
                "capture the footage again."
            )
        observed = {"body", *captured.observed_parts}  # The body is always tracked.
        if missing := [part for part in options.parts or () if part not in observed]:
            raise BonecastError(
                f"{path} was captured without the {' and '.join(missing)}; capture the footage "
                f"again with --parts {','.join(options.parts or ())}."
            )
        return options

    def poses(
        self,
        frames: Iterable[tuple[float, Observations]],
        options: Options,
        live: bool,
        on_observations: Callable[[Observations], object],
        on_poses: Callable[[Poses], object] | None = None,
    ) -> Iterator[Poses]:
        """`frames` are the take's observations, and `options` come from `chosen`.

        Given the same list as last time, it reads that again only if the options call for it.
        """
        kept, times_s, shown = self._kept, array("d"), ShownViews(options.mirror)

        def observed() -> Iterator[Observations]:
            for time_s, observations in _with_options(frames, self.captured.options, options):
                times_s.append(time_s)
                shown.add(observations)
                on_observations(observations)
                yield observations

        posed: Iterator[tuple[Person, ...]]
        if live:
            posed = map(LiveScene(self.lifter, options).step, observed())
        else:
            if not (kept and kept.frames is frames and kept.lifted.fits(options)):
                lifted = LiftedTake(self.lifter, options, observed())
                kept = self._kept = _Kept(frames, lifted, times_s, shown)
            posed, times_s, shown = kept.lifted.solve(options), kept.times_s, kept.shown
        for index, people in enumerate(posed):
            poses = Poses(times_s[index], people, views=shown[index])
            if on_poses:
                on_poses(poses)
            yield poses


class _Kept(NamedTuple):
    """From the last solve that looked ahead."""

    frames: object
    lifted: LiftedTake
    times_s: "array[float]"
    shown: ShownViews


def _warm(lifter: Lifter) -> None:
    warm_motion(lifter)
    warm_take(lifter)


def _config_of(take: Take) -> Config:
    """With the take's own lifter. A take names a user's own manifest, but has no path to it."""
    name = next((m.name for m in take.description.models if m.role == "lifter"), Config().lifter)
    if builtin_roles().get(name) == "lifter":
        return Config(lifter=name)
    _log.warning(
        "%s was made with the lifter %r, which is not built in; using the default. "
        "Pass --config to choose one.",
        take.path,
        name,
    )
    return Config()


def _with_options(
    frames: Iterable[tuple[float, Observations]], before: Options, options: Options
) -> Iterable[tuple[float, Observations]]:
    if options.fov_deg != before.fov_deg:
        frames = _with_fov(frames, before.fov_deg, options.fov_deg)
    if options.height_m != before.height_m:
        frames = _with_height(frames, before.height_m, options.height_m)
    return frames


def _with_fov(
    frames: Iterable[tuple[float, Observations]], old_deg: float | None, new_deg: float | None
) -> Iterator[tuple[float, Observations]]:
    """The field of view is the first frame's. Later lenses keep their ratios to it."""
    old_px = new_px = 0.0
    for time_s, seen in frames:
        if seen.is_calibrated:
            raise BonecastError(
                "The take's lenses were calibrated with its cameras; to give --fov, capture the "
                "footage again."
            )
        if not old_px:
            old_px, new_px = (
                Lens.from_fov(seen.lens.size_px, d).focal_px for d in (old_deg, new_deg)
            )
        lens = replace(seen.lens, focal_px=new_px * (seen.lens.focal_px / old_px))
        yield time_s, replace(seen, lens=lens)


def _with_height(
    frames: Iterable[tuple[float, Observations]], old_m: float | None, new_m: float | None
) -> Iterator[tuple[float, Observations]]:
    """Several cameras stand further apart about a taller performer."""
    scale = (new_m or REST_HEIGHT_M) / (old_m or REST_HEIGHT_M)
    for time_s, seen in frames:
        views = tuple(replace(view, position_m=view.position_m * scale) for view in seen.views)
        yield time_s, replace(seen, views=views)
