"""`contractc schema`: one JSON Schema on standard output."""

import click

from contractc.cli.console import Session
from contractc.diagnostics import CommandError
from contractc.runtime.core.profiles import PROFILE_NAMES


@click.command("schema")
@click.argument("name")
@click.option(
    "--profile",
    type=click.Choice(PROFILE_NAMES),
    default="direct",
    show_default=True,
    help="Who will read the schema. It need not be one that the registry generates.",
)
@click.pass_obj
def command(session: Session, name: str, profile: str) -> None:
    """Print the JSON Schema of a type, or of what an agent returns."""
    from contractc.json_text import pretty
    from contractc.lowering.schema.json_schema import schema_for
    from contractc.lowering.schema.provider_limits import refusal, why_refused

    registry = session.load()
    type_ = registry.as_sent(name)
    if reason := why_refused(type_, profile):
        raise CommandError.because(
            refusal(name, profile, reason), type_.at if name in registry.types else registry.tasks[name].at
        )
    # As bytes, so that they are those of the generated file whatever the locale and the platform.
    click.echo(pretty(schema_for(type_, profile)).encode(), nl=False)
