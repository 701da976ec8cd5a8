"""The command line. Each command imports its machinery when it runs, so that starting is quick."""

import gc
from pathlib import Path
from typing import Any

import click

from contractc import __version__
from contractc.cli import (
    check_command,
    diff_command,
    generate_command,
    import_command,
    init_command,
    render_command,
    schema_command,
    validate_command,
)
from contractc.cli.console import Session
from contractc.diagnostics import CommandError


class _Contractc(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)  # in the order that a new user meets them

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except CommandError as refusal:
            ctx.obj.refuse(refusal)
        except BrokenPipeError:
            raise  # click ends quietly when a reader such as `head` has seen enough
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            ctx.obj.refuse(CommandError.because(f"{place}{error.strerror or error}"))


@click.group(
    cls=_Contractc,
    commands=[
        init_command.command,
        generate_command.command,
        check_command.command,
        schema_command.command,
        validate_command.command,
        render_command.command,
        import_command.command,
        diff_command.command,
    ],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.option(
    "-r",
    "--registry",
    type=click.Path(path_type=Path),
    help="The registry. By default, the nearest registry.yaml at or above the working folder.",
)
@click.version_option(__version__, message="contractc %(version)s")
@click.pass_context
def main(ctx: click.Context, registry: Path | None) -> None:
    """Compile one registry into the prompts, schemas and code that agents must agree on.

    Exit 0 means yes, 1 means no (stale, invalid, breaking), and 2 that there is no answer.
    """
    ctx.obj = Session(registry)


def run() -> None:
    """The process. It keeps nearly all that it makes, so the usual search for cycles only costs time."""
    gc.set_threshold(10_000_000)
    try:
        main(prog_name="contractc")
    finally:
        gc.freeze()  # spares the last search, at exit
