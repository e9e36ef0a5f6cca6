"""The --config option that several commands share."""

from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from bonecast.config import Config

ConfigFile = Annotated[
    str | None,
    typer.Option(
        "--config",
        metavar="PRESET|FILE",
        help="fast, default, accurate, crowd, classic, or a TOML file that chooses the networks.",
    ),
]


def load_config(source: str | None) -> "Config":
    from bonecast.config import Config

    return Config.load(source or "default")
