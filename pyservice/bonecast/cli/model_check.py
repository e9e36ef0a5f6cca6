"""`bonecast models check`"""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bonecast.cli.config_option import ConfigFile, load_config
from bonecast.cli.file_options import Overwrite, consent_for
from bonecast.errors import BonecastError
from bonecast.storage.consent import Consent

if TYPE_CHECKING:
    from bonecast.config import Config
    from bonecast.geometry.picture import Picture
    from bonecast.records import Pose2D

# Two working networks put a typical keypoint within this share of the body's size of each other.
_MOST_SEPARATION = 0.05
_MOST_HEAD_GAP_DEG = 25
_HINT = "check its keypoints, and its input's color, mean and std"


def check(
    model: Annotated[str, typer.Argument(help="A .toml manifest, or a built-in name.")],
    picture: Annotated[Path, typer.Argument(help="A picture of a person in plain view.")],
    draw: Annotated[
        Path | None, typer.Option(metavar="OUT", help="Draw the keypoints into a .jpg or .png.")
    ] = None,
    config: ConfigFile = None,
    overwrite: Overwrite = False,
) -> None:
    """Run a model on a picture, and compare its keypoints with those of the default networks."""
    from bonecast.config import NO_PHOTO_FINDER, Config
    from bonecast.media.pictures import read_picture
    from bonecast.models.manifest import role_of
    from bonecast.motion.lifting.lifter import Lifter
    from bonecast.preview.overlay import DRAWING_SUFFIXES, write_drawing
    from bonecast.storage.outputs import check_outputs
    from bonecast.vision.detector.detection import KEEP_SCORE, is_person
    from bonecast.vision.detector.stills import Detector
    from bonecast.vision.pose_distance import extent_px, separation
    from bonecast.vision.propagation.propagator import Propagator

    shown, role, chosen = read_picture(picture), role_of(model), load_config(config)
    check_outputs([draw] if draw else [], DRAWING_SUFFIXES, [picture])
    consent = consent_for(overwrite)
    consent.require([draw] if draw else [])
    if role in ("face_detector", "face_mesh"):
        raise BonecastError(f"{model} serves a head network; check a head manifest that names it.")
    if role == "palm_detector":
        raise BonecastError(f"{model} serves a hand network; check a hand manifest that names it.")
    if role == "head":
        _check_head(chosen.model_copy(update={"head": model}), shown, draw, consent)
        return
    if role in ("lifter", "propagator"):
        with _printing_backends(model):
            (Lifter if role == "lifter" else Propagator)(model, chosen)
        typer.echo(f"{model} loads, and has a {role}'s shapes.")
        return
    known = Detector(Config(photo_finder=NO_PHOTO_FINDER)).detect(shown)
    if not known:
        raise BonecastError(f"The default networks see nobody in {picture}; try another picture.")
    reference = max(known, key=lambda person: person.score * extent_px(person))
    if role in ("hands", "face"):
        # In a capture, their crops come from the refiner's keypoints.
        (body,) = _runner(Config().refiner, "refiner", Config(), shown, reference)()
        _check_landmarks(model, role, chosen, shown, body, draw, consent)
        return
    with _printing_backends(model):
        run = _runner(model, role, chosen, shown, reference)
        run()
    began_s = time.perf_counter()
    people = run()
    typer.echo(
        f"{model} loads as a {role} and takes {1000 * (time.perf_counter() - began_s):.1f} ms."
    )
    if draw:
        write_drawing(draw, shown, people, consent)
    if not (people := [person for person in people if is_person(person, KEEP_SCORE)]):
        raise BonecastError(f"{model} sees nobody in {picture}; {_HINT}.")
    best = min(people, key=lambda person: separation(person, reference))
    gap = separation(best, reference)
    typer.echo(f"Score {best.score:.2f}; keypoints lie {gap:.1%} of the body from the default's.")
    if gap > _MOST_SEPARATION:
        raise BonecastError(f"{model} disagrees with the default networks; {_HINT}.")


@contextmanager
def _printing_backends(model: str) -> Iterator[None]:
    """Says what runs the model that is loaded meanwhile, and why if it is not the fast kernels."""
    from bonecast.models.runtime import recording_backends

    with recording_backends() as choices:
        yield
    for choice in choices:
        if choice.network.startswith(Path(model).stem):
            typer.echo(choice)


def _check_head(config: "Config", picture: "Picture", draw: Path | None, consent: Consent) -> None:
    from bonecast.api.heads import HeadDetector
    from bonecast.geometry.quaternion import angle_between
    from bonecast.preview.head_axes import with_heads
    from bonecast.preview.overlay import save_picture

    with _printing_backends(config.head):
        heads = HeadDetector(config).in_picture(picture)
    if not (known := HeadDetector().in_picture(picture)):
        raise BonecastError("The default networks see no head; try a closer picture.")
    if draw:
        save_picture(draw, with_heads(picture, heads), consent)
    gaps_rad = [angle_between(head.rotation, known[0].rotation) for head in heads]
    if (gap_deg := math.degrees(min(gaps_rad, default=math.pi))) > _MOST_HEAD_GAP_DEG:
        raise BonecastError(
            f"{config.head} misses the default's head; check its input's color, mean and std."
        )
    typer.echo(f"{config.head} loads, and is {gap_deg:.1f} degrees from the default.")


def _check_landmarks(
    model: str,
    role: str,
    config: "Config",
    picture: "Picture",
    body: "Pose2D",
    draw: Path | None,
    consent: Consent,
) -> None:
    """Its tracker keeps a hand or a face only where it lies on the body's wrist or nose."""
    from bonecast.preview.overlay import write_drawing
    from bonecast.vision.face.mesh import FaceManifest, FaceMesh
    from bonecast.vision.face.tracker import FaceTracker
    from bonecast.vision.hands.landmarks import HandLandmarks, HandManifest
    from bonecast.vision.hands.tracker import HandTracker
    from bonecast.vision.tasks import TaskGroup

    with _printing_backends(model):
        tracker = (
            HandTracker(HandLandmarks(HandManifest.load(model), config), TaskGroup())
            if role == "hands"
            else FaceTracker(FaceMesh(FaceManifest.load(model), config), TaskGroup())
        )
    seen = tracker.finish(picture, 0.0, {1: body})[1]
    if draw:
        write_drawing(draw, picture, [seen], consent)
    count = sum(map(bool, seen.hands)) + (seen.blendshapes is not None)
    if not count:
        raise BonecastError(
            f"{model} loads, but sees no {role} where the body has them; try a closer picture, "
            "or check its outputs, and its input's color, mean and std."
        )
    typer.echo(f"{model} loads for the {role}, and sees {count} in the right place.")


def _runner(
    model: str, role: str, config: "Config", picture: "Picture", person: "Pose2D"
) -> "Callable[[], list[Pose2D]]":
    from bonecast.vision.detector.finder import Finder
    from bonecast.vision.pose2d.refiner import Refiner
    from bonecast.vision.region import region_around

    if role == "finder":
        finder = Finder(model, config)
        return lambda: finder.find(finder.prepare(picture))
    refiner = Refiner(model, config)
    if not (first := region_around(person)):
        raise BonecastError("The picture shows too little of anybody; try another picture.")
    _, region = refiner.refine(picture, first)
    return lambda: [refiner.refine(picture, region)[0]]
