"""The command line. Each command imports its machinery when it runs, so that starting is quick."""

import gc
import io
import sys
from pathlib import Path
from typing import Any

import click

from contractc import __version__
from contractc.cli import (
    check_command,
    diff_command,
    doctor_command,
    generate_command,
    import_command,
    init_command,
    render_command,
    resolve_command,
    schema_command,
    stats_command,
    validate_command,
)
from contractc.cli.console import Session, registry_at, system_errors_as_refusals
from contractc.diagnostics import CommandError


class _Contractc(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)  # in the order that a new user meets them

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with system_errors_as_refusals():
                return super().invoke(ctx)
        except CommandError as refusal:
            ctx.obj.refuse(refusal)
        finally:
            if ctx.obj:
                ctx.obj.annotations.flush()


def _registry_option(**settings: Any) -> click.Option:
    help_ = "The registry. By default, the nearest registry.yaml at or above the working folder."
    return click.Option(["-r", "--registry"], type=click.Path(path_type=Path), help=help_, **settings)


def _take_registry(ctx: click.Context, _option: click.Parameter, registry: Path | None) -> None:
    if ctx.obj and registry:
        if ctx.obj.given_registry not in (None, registry_at(registry)):
            raise click.UsageError("Give -r before the command or after it, not both.", ctx)
        ctx.obj.given_registry = registry_at(registry)


@click.group(
    cls=_Contractc,
    commands=[
        init_command.command,
        generate_command.command,
        check_command.command,
        doctor_command.command,
        stats_command.command,
        schema_command.command,
        resolve_command.command,
        validate_command.command,
        render_command.command,
        import_command.command,
        diff_command.command,
    ],
    params=[_registry_option()],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, message="contractc %(version)s")
@click.pass_context
def main(ctx: click.Context, registry: Path | None) -> None:
    """Compile one registry into the prompts, schemas and code that agents must agree on.

    Exit 0 means yes, 1 means no (stale, invalid, breaking), and 2 that there is no answer.
    """
    ctx.obj = Session(registry)


# After the command is where people type it, and where pre-commit puts a hook's `args`.
for _command in main.commands.values():
    _command.params.append(_registry_option(expose_value=False, callback=_take_registry))


def run() -> None:
    """Runs the command line as a process.

    It keeps nearly all that it makes, so it seldom looks for garbage.
    """
    gc.set_threshold(10_000_000)
    if isinstance(sys.stdout, io.TextIOWrapper):  # on Windows, a pipe's encoding lacks most characters
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        main(prog_name="contractc")
    finally:
        gc.freeze()  # spares the last search, at exit
