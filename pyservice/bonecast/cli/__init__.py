"""The `bonecast` command. Commands import their work when they run, so that --help is quick."""

import atexit
import gc
import io
import logging
import os
import re
import signal
import sys
import warnings
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from bonecast.cli import (
    batch,
    calibrate,
    capture,
    demo,
    detect,
    doctor,
    evaluate,
    export,
    head,
    models,
    serve,
    solve,
    train,
    view,
)
from bonecast.cli.vmc_option import with_default_receiver
from bonecast.errors import BonecastError, in_one_line, naming_missing_runtime, without_passwords


class _Commands(TyperGroup):
    """A mistyped command's error repeats its arguments, and one may be a camera's address."""

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except typer.TyperException as error:
            error.message = without_passwords(re.sub(r"(?<=://)\S*[^\s').]", "...", error.message))
            raise


app = typer.Typer(
    cls=_Commands,
    help="Motion capture from one ordinary camera.",
    no_args_is_help=True,
    add_completion=False,
    context_settings={"max_content_width": 120},
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # Rich's help shows a switch as if it took a value: `--live <bool>`.
)
app.command()(capture.capture)
app.command()(calibrate.calibrate)
app.command()(batch.batch)
app.command()(demo.demo)
app.command()(detect.detect)
app.command()(export.export)
app.command()(solve.solve)
app.command()(head.head)
app.command()(serve.serve)
app.command()(view.view)
app.command()(doctor.doctor)
app.command("eval")(evaluate.evaluate)
app.add_typer(models.app, name="models")
app.add_typer(train.app, name="train")


def _print_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        typer.echo(f"bonecast {version('bonecast')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the release."),
    ] = False,
) -> None:
    pass


def main() -> None:
    # The libraries make so many lasting objects that collecting would be a fifth of a short run.
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)
    logging.basicConfig(format="%(message)s")
    # These libraries would repeat, in several lines, what our errors say in one.
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")
    os.environ.setdefault("OPENCV_LOG_LEVEL", "OFF")
    # Our matrices are tiny, and OpenBLAS's idle threads spin. The search for plugins is slow.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    warnings.filterwarnings("ignore", module="PIL")
    # The code page of a pipe on Windows may lack the letters of a name.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Clean up as for Ctrl-C.
    sys.argv = with_default_receiver(sys.argv)
    try:
        with naming_missing_runtime():
            app(prog_name="bonecast")
    except (BonecastError, OSError) as error:
        typer.echo(in_one_line(error), err=True)
        sys.exit(1)
