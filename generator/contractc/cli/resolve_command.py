"""`contractc resolve`: the whole registry as JSON on standard output."""

import click

from contractc.cli.console import Session


@click.command("resolve")
@click.option("--schema", is_flag=True, help="Print the JSON Schema of that JSON instead.")
@click.pass_obj
def command(session: Session, schema: bool) -> None:
    """Print the registry as JSON, as your own templates get it."""
    from contractc.json_text import pretty
    from contractc.lowering.own_schemas import resolved_schema
    from contractc.lowering.resolved import resolved

    # As bytes, so that they are the same whatever the locale and the platform.
    click.echo(pretty(resolved_schema() if schema else resolved(session.load())).encode(), nl=False)
