"""Capture from a file or a camera, to poses or to files. The command line is a caller of this."""

import threading
import time
from collections.abc import Callable, Generator, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

from tqdm import tqdm

from bonecast.api.recording import Recording, Source, Summary
from bonecast.api.rig import InputRig, Origins, OtherPictures, Reader
from bonecast.api.rig_report import RigReport
from bonecast.clips.options import WHOLE_TAKE, ClipOptions
from bonecast.config import Config, Options
from bonecast.controls import Controls
from bonecast.formats.take import TakeCapture
from bonecast.media.live_camera import LiveCamera
from bonecast.media.pictures import Pictures
from bonecast.media.together import LiveCameras
from bonecast.media.trimming import expected_frames, trimmed
from bonecast.messages.conversion import describe
from bonecast.passes import capture_with_look_ahead
from bonecast.pipeline import Models, OnObservations
from bonecast.records import Frame, Poses
from bonecast.storage.consent import Consent

OnProgress = Callable[[int, int | None], object] | None
_DEFAULTS = Options.model_validate({})


def capture(
    source: Origins,
    options: Options = _DEFAULTS,
    *,
    live: bool = False,
    models: Models | Config | None = None,
    controls: Controls | None = None,
    calibration: Path | str | None = None,
) -> Generator[Poses]:
    """The poses in each frame of a video, a picture, a folder of pictures or a camera.

    A camera is a number, a name, or an rtsp:// or http:// address. An `Input` adds its size, its
    rate and a turn. A list is several views of one performance, whose cameras are found from the
    performer, or read from the TOML file `calibration`.
    With `live`, and always for a camera, only past frames are used, exactly as in a stream.
    Only then does it act on `controls`.
    """
    rig = InputRig(source, calibration, looks_ahead=not live)
    loaded, read = _loaded(models, options, rig), partial(_read, rig, WHOLE_TAKE)
    with closing(_poses(loaded, options, rig, read, WHOLE_TAKE, live, controls)) as results:
        yield from (poses for poses, frame in results if not (frame and frame.camera))


def capture_to_files(
    source: Origins | InputRig,
    outputs: Sequence[Path | str],
    options: Options = _DEFAULTS,
    *,
    live: bool = False,
    models: Models | Config | None = None,
    fps: float | None = None,
    avatar: Path | str | None = None,
    mapping: Path | str | None = None,
    clip: ClipOptions = WHOLE_TAKE,
    on_poses: Callable[[Poses], object] | None = None,
    on_progress: OnProgress = None,
    controls: Controls | None = None,
    calibration: Path | str | None = None,
    save_calibration: Path | str | None = None,
    overwrite: bool | Consent = False,
    progress: bool = False,
) -> Summary:
    """Like `capture`, into files of the kinds that `export` writes, and .bonecast takes.

    `on_poses` is given each frame's poses as they are written. Ctrl-C ends a camera's take.
    `on_progress` is given how many frames have been read, and about how many there are, if known.
    Several videos are read on threads of their own, which call it one at a time.
    """
    rig = source if isinstance(source, InputRig) else InputRig(source, calibration, not live)
    consent = Consent.of(overwrite)
    origin = Source(rig.paths, rig.footage.frame_rate_hz, options.people)
    recording = Recording(outputs, origin, fps, avatar, mapping, overwrite=consent, clip=clip)
    views = RigReport(rig.names, save_calibration, rig.paths, consent)
    loaded = _loaded(models, options, rig)
    options, writing_s = loaded.settled(options), 0.0
    made = TakeCapture(options, options.parts or (), live or _is_always_live(rig))

    with ExitStack() as stack:
        if isinstance(rig.footage, LiveCamera | LiveCameras):
            stack.enter_context(rig.footage.stopped_by_signals())
        stack.enter_context(recording.open(describe(loaded.manifests), made))
        label = "Recording until Ctrl-C" if rig.is_live else "Capturing"
        read = partial(
            _read, rig, clip, label=label * progress, on_read=_counter(rig, clip, on_progress)
        )
        second = stack.enter_context(closing(_read(rig, clip, 0, "Drawing" * progress)))
        others = stack.enter_context(closing(OtherPictures(rig)))
        results = _poses(loaded, options, rig, read, clip, live, controls, recording.observe)
        stack.enter_context(closing(results))
        started_s = time.perf_counter()
        for poses, frame in results:
            if frame and frame.camera:
                others.keep(frame)
                continue
            posed_s = time.perf_counter()
            views.add(poses)
            if on_poses:
                on_poses(poses)
            if frame is None and recording.needs_pictures:
                frame = next(second, None)
            beside = others.at(poses) if recording.needs_pictures else ()
            recording.write(poses, frame.picture if frame else None, beside)
            writing_s += time.perf_counter() - posed_s
        capture_s = time.perf_counter() - started_s - writing_s
    summary, saved = recording.summary(capture_s), views.save(options.mirror)
    return replace(summary, written=(*summary.written, *saved), views=views.summaries())


def _loaded(models: Models | Config | None, options: Options, rig: InputRig) -> Models:
    if isinstance(models, Models):
        return models
    config = models or Config()
    config = config.model_copy(update={"parts": options.parts or config.parts})
    return Models(config) if rig.is_live else Models(config, for_files=True)


def _expected_frames(rig: InputRig, clip: ClipOptions, view: int) -> int | None:
    return rig.footages[view].expected_frames if view else expected_frames(rig.footage, clip)


def _counter(
    rig: InputRig, clip: ClipOptions, on_progress: OnProgress
) -> Callable[[], object] | None:
    """Tells `on_progress` of one more frame, of all the views' frames."""
    if not on_progress:
        return None
    totals, counts = [_expected_frames(rig, clip, n) or 0 for n in range(len(rig.names))], count(1)
    lock = threading.Lock()

    def tell() -> None:
        with lock:
            on_progress(next(counts), sum(totals) if all(totals) else None)

    return tell


def _read(
    rig: InputRig,
    clip: ClipOptions,
    view: int,
    label: str = "",
    on_read: Callable[[], object] | None = None,
) -> Generator[Frame]:
    """With a `label`, it shows progress. Only the first view is trimmed: it sets the time."""
    hidden = None if label else True  # None: if there is no terminal.
    label += f" {Path(rig.names[view]).name}" * (rig.is_several and not rig.is_live)
    total = _expected_frames(rig, clip, view) if not hidden else None
    with closing(rig.footages[view].frames() if view else trimmed(rig.footage, clip)) as frames:
        for frame in tqdm(frames, label, total, leave=False, unit=" frames", disable=hidden):
            if on_read:
                on_read()
            yield frame


def _is_always_live(rig: InputRig) -> bool:
    """A camera and a lone picture have nothing to look ahead to."""
    return rig.is_live or (isinstance(rig.footage, Pictures) and len(rig.paths) == 1)


def _poses(
    models: Models,
    options: Options,
    rig: InputRig,
    read: Reader,
    clip: ClipOptions,
    live: bool,
    controls: Controls | None,
    on_observations: OnObservations = None,
) -> Generator[tuple[Poses, Frame | None]]:
    """Each frame's poses, with the frame if it is still at hand."""
    with closing(read(0)) as frames, closing(_read(rig, clip, 0)) as again:
        if rig.is_several and not rig.is_live:
            each = rig.file_poses(models, options, read, again, live, controls, on_observations)
            yield from ((poses, None) for poses in each)
        elif live or _is_always_live(rig):
            with rig.pipeline(models, options, not rig.is_live, controls) as pipeline:
                for frame in frames:
                    yield pipeline.step(frame, on_observations), frame
        else:
            for poses in capture_with_look_ahead(models, options, frames, on_observations, again):
                yield poses, None
