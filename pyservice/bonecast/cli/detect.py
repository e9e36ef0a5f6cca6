"""`bonecast detect`"""

import json
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from bonecast.cli.config_option import ConfigFile, load_config
from bonecast.errors import BonecastError


def detect(
    pictures: Annotated[list[Path], typer.Argument(help="Pictures, or folders of them.")],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="OUT", help="The .json file to write.")
    ],
    draw: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Also draw each as NAME.people.jpg here.")
    ] = None,
    config: ConfigFile = None,
) -> None:
    """Find every person in still pictures, with COCO's 17 keypoints."""
    from tqdm import tqdm

    from bonecast.formats.drawing import write_drawing
    from bonecast.formats.outputs import check_outputs, draft_of, writing
    from bonecast.formats.people import person_entry
    from bonecast.media.pictures import read_picture
    from bonecast.media.read_ahead import ReadAhead
    from bonecast.vision.stills import Detector

    paths = _files(pictures)
    check_outputs([output], [".json"], paths)
    drawings = _drawings(paths, draw) if draw else {}
    detector = Detector(load_config(config))
    if draw:
        draw.mkdir(parents=True, exist_ok=True)
    entries = []
    with closing(ReadAhead(map(read_picture, paths), depth=2)) as read:
        steps = tqdm(read, "Detecting", len(paths), leave=False, unit=" pictures", disable=None)
        for path, picture in zip(paths, steps, strict=True):
            people = detector.detect(picture)
            entries += [json.dumps(person_entry(str(path), person)) for person in people]
            if draw:
                write_drawing(drawings[path], picture, people)
    with writing(output), draft_of(output) as draft:
        draft.write_text("[\n" + ",\n".join(entries) + "\n]\n", "utf-8")
    found = f"{len(entries)} {'person' if len(entries) == 1 else 'people'}"
    typer.echo(f"Found {found} in {len(paths)} picture{'s' * (len(paths) != 1)}.", err=True)
    typer.echo(f"Wrote {output}", err=True)


def _files(sources: list[Path]) -> list[Path]:
    from bonecast.media.pictures import pictures_in

    for source in sources:
        if not source.exists():
            raise BonecastError(f"{source} does not exist.")
    return list(dict.fromkeys(p for s in sources for p in (pictures_in(s) if s.is_dir() else [s])))


def _drawings(paths: list[Path], folder: Path) -> dict[Path, Path]:
    """Namesakes are numbered, and no drawing may land on an input."""
    drawings, seen = {}, Counter[str]()
    for path in paths:
        seen[stem := path.stem.casefold()] += 1
        number = str(seen[stem]) if seen[stem] > 1 else ""
        drawings[path] = folder / f"{path.stem}.people{number}.jpg"
    inputs = set(map(Path.resolve, paths))
    for drawing in drawings.values():
        if drawing.resolve() in inputs:
            raise BonecastError(f"{drawing} is an input; draw into another folder.")
    return drawings
