"""`bonecast train`"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from bonecast.cli.file_options import Overwrite, consent_for
from bonecast.errors import BonecastError

app = typer.Typer(help="Train the project's own networks.", no_args_is_help=True)

Motion = Annotated[Path, typer.Argument(help="A folder of .bvh files or of packed CMU subjects.")]
Out = Annotated[
    Path, typer.Option("-o", "--out", metavar="FOLDER", help="A checkpoint here is resumed.")
]
Name = Annotated[str, typer.Option(help="The name of the manifest and weights.")]
Avatars = Annotated[Path, typer.Argument(help="A folder of plain, textured .glb avatars.")]
Backdrops = Annotated[Path, typer.Argument(help="COCO-format photos, for backdrops.")]
Steps = Annotated[int, typer.Option(min=1)]
Weights = Annotated[Path, typer.Option("-o", "--out", metavar="FILE.npz")]


@app.command()
def finder(
    photos: Annotated[Path, typer.Argument(help="A folder of pictures with COCO keypoint labels.")],
    out: Out = Path("runs"),
    name: Name = "finder",
    steps: Steps = 5000,
    start: Annotated[
        str, typer.Option(metavar="MODEL", help="A finder of this kind, or blazepose-full.")
    ] = "bonecast-paf",
    teacher: Annotated[
        str | None,
        typer.Option(metavar="FINDER", help="One that adds missing labels, such as intel-paf."),
    ] = None,
    renders: Annotated[
        tuple[Path, Path] | None,
        typer.Option(metavar="MOTION AVATARS", help="Two folders; their renders are pasted in."),
    ] = None,
    device: Annotated[str, typer.Option(help="cpu or cuda.")] = "cpu",
    overwrite: Overwrite = False,
) -> None:
    """Train a part-affinity-field network, and print the path of its manifest."""
    with _train_extra():
        from bonecast.training.finder.trainer import train_finder

    typer.echo(
        train_finder(
            photos,
            out,
            steps=steps,
            start=start,
            teacher=teacher,
            renders=renders,
            device=device,
            name=name,
            overwrite=consent_for(overwrite),
        )
    )


@app.command()
def propagator(
    motion: Motion,
    avatars: Avatars,
    photos: Backdrops,
    out: Out = Path("runs"),
    name: Name = "propagator",
    steps: Steps = 8000,
    films: Annotated[int, typer.Option(min=1, help="How many to render.")] = 3600,
    device: Annotated[str, typer.Option(help="cpu or cuda.")] = "cpu",
    overwrite: Overwrite = False,
) -> None:
    """Train the network that carries keypoints between keyframes, and print its manifest's path."""
    with _train_extra():
        from bonecast.training.propagator.trainer import train_propagator

    typer.echo(
        train_propagator(
            motion,
            avatars,
            photos,
            out,
            steps=steps,
            films=films,
            device=device,
            name=name,
            overwrite=consent_for(overwrite),
        )
    )


@app.command()
def hands(
    avatars: Avatars,
    photos: Annotated[Path, typer.Argument(help="A folder of pictures with COCO keypoint labels.")],
    pictures: Annotated[list[Path], typer.Argument(help="Folders of unlabelled photos of hands.")],
    out: Out = Path("runs"),
    name: Name = "hands",
    steps: Steps = 16_000,
    renders: Annotated[int, typer.Option(min=1, help="How many hands to render.")] = 16_000,
    device: Annotated[str, typer.Option(help="cpu or cuda.")] = "cpu",
    overwrite: Overwrite = False,
) -> None:
    """Distil Google's hand network into a small one, and print the path of its manifest."""
    with _train_extra():
        from bonecast.training.hands.trainer import train_hands

    typer.echo(
        train_hands(
            pictures,
            avatars,
            photos,
            out,
            steps=steps,
            renders=renders,
            device=device,
            name=name,
            overwrite=consent_for(overwrite),
        )
    )


@app.command()
def lifter(
    motion: Motion,
    out: Out = Path("runs"),
    name: Name = "lifter",
    steps: Steps = 5000,
    one_frame: Annotated[bool, typer.Option("--one-frame", help="See no other moments.")] = False,
    mimic: Annotated[Path | None, typer.Option(metavar="FILE", help="From `train mimic`.")] = None,
    device: Annotated[str, typer.Option(help="cpu or cuda.")] = "cpu",
    overwrite: Overwrite = False,
) -> None:
    """Train a 2D-to-3D lifter, and print its held-out error and the path of its manifest."""
    with _train_extra():
        from bonecast.training.lifter import trainer
        from bonecast.training.motion.library import read_clips
        from bonecast.training.motion.repertoire import Repertoire
        from bonecast.training.run_files import RunFiles

    run = RunFiles(out, name, consent_for(overwrite))
    clips = read_clips(motion)
    recipe = trainer.ONE_FRAME if one_frame else trainer.TEMPORAL
    noise = mimic or trainer.NOISE
    if not (training := [clip for clip in clips if not clip.held_out]):
        raise BonecastError(f"{motion} holds only the subjects that are kept out of training.")
    repertoire = Repertoire(training, min(trainer.EXERCISES, steps))
    network = trainer.train_lifter(repertoire, run, recipe, steps, noise, device)
    if held_out := [clip for clip in clips if clip.held_out]:
        live_mm, file_mm = trainer.held_out_errors_mm(network, Repertoire(held_out), recipe, noise)
        typer.echo(
            f"Joint error on held-out motion: {live_mm:.1f} mm live, {file_mm:.1f} mm in files."
        )
    typer.echo(run.manifest)


@app.command()
def blendshapes(
    photos: Annotated[Path, typer.Argument(help="A folder of pictures with COCO keypoint labels.")],
    out: Weights = Path("runs/blendshapes.npz"),
    faces: Annotated[int, typer.Option(min=500, help="How many to mix.")] = 80_000,
    steps: Steps = 6000,
    overwrite: Overwrite = False,
) -> None:
    """Distil the face's blendshape network, and print the error and the weights' path."""
    with _train_extra():
        from bonecast.training.blendshapes import distil, read_meshes
        from bonecast.training.finder.coco import read_photos

    from bonecast.config import Config
    from bonecast.vision.face.mesh import FaceManifest, FaceMesh

    with _weights_file(out, overwrite) as draft:
        teacher = FaceMesh(FaceManifest.load(Config().face).undistilled(), Config())
        error = distil(teacher, read_meshes(read_photos(photos), teacher), faces, steps, draft)
        typer.echo(f"Mean error of a shape on held-out mixtures: {error:.4f}.")


@contextmanager
def _weights_file(out: Path, overwrite: bool) -> Iterator[Path]:
    """A draft of the file, whose path is printed once it is whole."""
    from bonecast.storage.outputs import draft_of

    consent = consent_for(overwrite)
    consent.require([out])
    out.parent.mkdir(parents=True, exist_ok=True)
    with draft_of(out, consent) as draft:
        yield draft
    typer.echo(out)


@app.command()
def odometer(
    motion: Motion,
    avatars: Avatars,
    photos: Backdrops,
    out: Weights = Path("runs/odometer.npz"),
    shots: Annotated[int, typer.Option(min=1, help="How many to simulate.")] = 270_000,
    renders: Annotated[int, typer.Option(min=5, help="How many to render.")] = 20_000,
    steps: Steps = 8000,
    overwrite: Overwrite = False,
) -> None:
    """Learn a performer's velocity from their limbs, and print the error and the weights' path."""
    with _train_extra():
        from bonecast.training.motion.library import read_clips
        from bonecast.training.odometer.trainer import make_shots, train_odometer

    with _weights_file(out, overwrite) as draft:
        if not (training := [clip for clip in read_clips(motion) if not clip.held_out]):
            raise BonecastError(f"{motion} holds only the subjects that are kept out of training.")
        walks, others = make_shots(training, avatars, photos, shots, renders)
        error_m_s = train_odometer(walks, others, steps, draft)
        typer.echo(f"Error on the training shots: {error_m_s:.2f} m/s.")


@app.command()
def mimic(
    motion: Motion,
    avatars: Avatars,
    photos: Backdrops,
    out: Annotated[Path, typer.Option("-o", "--out", metavar="FILE.npz")] = Path("runs/mimic.npz"),
    frames: Annotated[int, typer.Option(min=50, help="How many to render.")] = 48000,
    steps: Steps = 2500,
    refiner: Annotated[str, typer.Option(help="A name or a manifest.")] = "blazepose-full",
    overwrite: Overwrite = False,
) -> None:
    """Learn where the refiner puts its keypoints on rendered avatars, for `train lifter`."""
    with _train_extra():
        from bonecast.training.lifter.noise import fit_noise
        from bonecast.training.lifter.survey import survey_refiner

    from bonecast.storage.outputs import draft_of

    consent = consent_for(overwrite)
    consent.require([out])
    model = fit_noise(survey_refiner(motion, avatars, photos, frames, refiner), steps)
    out.parent.mkdir(parents=True, exist_ok=True)
    with draft_of(out, consent) as draft:
        model.save(draft)
    typer.echo(out)


@app.command()
def head(
    labels: Annotated[
        list[Path], typer.Argument(help="Tables of heads, from Unity's labeller or `train busts`.")
    ],
    out: Out = Path("runs"),
    name: Name = "head",
    steps: Steps = 300,
    backbone: Annotated[
        str | None,
        typer.Option(
            help="Start afresh from mobilenetv4, mobilenetv3, mobilenetv3-half or resnet18."
        ),
    ] = None,
    size: Annotated[
        int | None, typer.Option(min=48, max=160, help="A new network's input; 80 pixels.")
    ] = None,
    device: Annotated[str, typer.Option(help="cpu or cuda.")] = "cpu",
    overwrite: Overwrite = False,
) -> None:
    """Fine-tune the head network, or train a new one, and print the path of its manifest."""
    with _train_extra():
        from bonecast.training.head.trainer import train_head

    typer.echo(
        train_head(
            labels,
            out,
            steps=steps,
            backbone=backbone,
            size_px=size,
            device=device,
            name=name,
            overwrite=consent_for(overwrite),
        )
    )


@app.command()
def busts(
    avatars: Avatars,
    photos: Backdrops,
    out: Annotated[Path, typer.Option("-o", "--out", metavar="FOLDER")] = Path("runs/busts"),
    count: Annotated[int, typer.Option(min=1, help="How many to render.")] = 7000,
    overwrite: Overwrite = False,
) -> None:
    """Render avatars' heads from every direction, and print the path of their table."""
    with _train_extra():
        from bonecast.training.head.renders import render_heads

    typer.echo(render_heads(avatars, photos, out, count, overwrite=consent_for(overwrite)))


@contextmanager
def _train_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise BonecastError(
            f"Training needs {error.name}; install Bonecast with its `train` extra."
        ) from None
