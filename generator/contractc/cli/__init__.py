"""The command line. Each command imports its machinery when it runs, so that starting is quick."""

from importlib import import_module
from pathlib import Path
from typing import Any

import click

from contractc import __version__
from contractc.cli.console import Session
from contractc.diagnostics import Refused

# Each is a module here with a `command`, in the order that a new user meets them.
_COMMANDS = ("init", "generate", "check", "schema", "validate", "render", "import", "diff")


class _Contractc(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"contractc.cli.{cmd_name}_command").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refused as refusal:
            ctx.obj.refuse(refusal)
        except BrokenPipeError:
            raise  # click ends quietly when a reader such as `head` has seen enough
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            ctx.obj.refuse(Refused.because(f"{place}{error.strerror or error}"))


@click.group(cls=_Contractc, context_settings={"help_option_names": ["-h", "--help"]})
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
