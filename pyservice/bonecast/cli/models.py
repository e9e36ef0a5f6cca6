"""`bonecast models`"""

import shutil
from pathlib import Path
from typing import Annotated

import typer

from bonecast.cli.config_option import ConfigFile, load_config

app = typer.Typer(help="Manage the networks' weights.", no_args_is_help=True)


@app.command()
def download(
    config: ConfigFile = None,
    to: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Also copy them here, for use as BONECAST_MODELS."),
    ] = None,
) -> None:
    """Fetch the weights that are not part of the package, and print their paths."""
    from bonecast.formats.outputs import draft_of
    from bonecast.models.store import fetch
    from bonecast.pipeline import manifests

    files = [file for manifest in manifests(load_config(config)) for file in manifest.files]
    if to:
        to.mkdir(parents=True, exist_ok=True)
    for path in (fetch(file) for file in files if not isinstance(file, str)):
        if to:
            with draft_of(to / path.name) as draft:
                shutil.copyfile(path, draft)
        typer.echo(to / path.name if to else path)
