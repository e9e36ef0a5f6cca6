"""`bonecast eval`"""

import json
from pathlib import Path
from statistics import fmean
from typing import Annotated

import typer

from bonecast.cli.config_option import ConfigFile, load_config


def evaluate(
    takes: Annotated[list[Path], typer.Argument(help="Folders of takes with reference joints.")],
    tools: Annotated[Path, typer.Option(metavar="FOLDER", help="Where score_motion.py is.")],
    peer: Annotated[
        Path | None,
        typer.Option(
            metavar="PYTHON", help="A Python with mediapipe, to score it in the same run."
        ),
    ] = None,
    config: ConfigFile = None,
) -> None:
    """Score captures against known motion. Prints a JSON line for each take, then their mean."""
    from bonecast.evaluation.scoring import Scorer
    from bonecast.evaluation.takes import find_takes
    from bonecast.pipeline import Models

    found = [take for folder in takes for take in find_takes(folder)]
    scorer = Scorer(tools, Models(load_config(config)), peer)
    every: dict[str, dict[str, list[float]]] = {}
    for take in found:
        for way, figures in scorer.score(take).items():
            _print(take.name, way, figures)
            for name, value in figures.items():
                every.setdefault(way, {}).setdefault(name, []).append(value)
    for way, values in every.items():
        _print("mean", way, {name: fmean(each) for name, each in values.items()})


def _print(take: str, way: str, figures: dict[str, float]) -> None:
    rounded = {name: round(value, 2) for name, value in figures.items()}
    typer.echo(json.dumps({"take": take, "way": way, **rounded}))
