"""The --config option that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from bonecast.config import Config

ConfigFile = Annotated[
    Path | None,
    typer.Option("--config", metavar="FILE", help="A TOML file that chooses the networks."),
]


def load_config(path: Path | None) -> "Config":
    from bonecast.config import Config

    return Config.load(path) if path else Config()
