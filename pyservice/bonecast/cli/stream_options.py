"""The options of a stream, which the commands that capture or solve share."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bonecast.cli.flag_groups import Command, flag, with_flags
from bonecast.cli.importing import importing
from bonecast.cli.parts_option import Parts, parts_option

if TYPE_CHECKING:
    from bonecast.config import Options

FLAGS: dict[str, Any] = {
    "people": flag(int, "--people", "N", "The most performers to follow. The default is 1."),
    "parts": Parts,
    "mirror": flag(
        bool, "--mirror/--no-mirror", None, "Reflect the motion, swapping left and right."
    ),
    "fov_deg": flag(float, "--fov", "DEG", "The field of view along the picture's longer side."),
    "height_m": flag(float, "--height", "M", "The performers' height, in metres."),
    "pick": flag(
        tuple[float, float], "--pick", "X Y", "Follow whoever is here: 0 to 1 from the top left."
    ),
    "smoothing": flag(
        float, "--smoothing", "0..4", "Under the usual 1 follows faster; over it is smoother."
    ),
    "foot_lock": flag(
        bool,
        "--foot-lock/--no-foot-lock",
        None,
        "Hold planted feet still, as is usual, or leave them free.",
    ),
    "stance": flag(
        str,
        "--stance",
        "auto|seated|standing",
        "Seated pins the hips and legs. The usual auto does so while no legs are in view.",
    ),
    "performer": flag(Path, "--performer", "FILE", "A profile from `bonecast calibrate`."),
}
"""The flag of each field of `Options`. A row here gives it to every command."""


def with_stream_options(*, without: tuple[str, ...] = ()) -> Callable[[Command], Command]:
    """Puts `FLAGS` in the place of a command's `options` parameter, which then receives them.

    The `model_fields_set` of those options names the ones that the user gave.
    """
    flags = {name: annotation for name, annotation in FLAGS.items() if name not in without}
    return lambda command: with_flags(command, "options", flags, _checked)


def _checked(values: dict[str, Any]) -> "Options":
    with importing():
        from bonecast.config import Options

    values |= parts_option(values.pop("parts", None))
    given = {name: value for name, value in values.items() if value is not None}
    for name, value in given.items():  # So that a fault names the flag.
        Options.checked({name: value}, "--" + name.partition("_")[0])
    return Options.checked(given, "Options")
