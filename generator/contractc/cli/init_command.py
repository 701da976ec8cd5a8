"""`contractc init`: a first registry, generated at once."""

from pathlib import Path

import click

from contractc.cli.console import REGISTRY_NAME, Session
from contractc.diagnostics import CommandError


@click.command("init")
@click.argument("folder", metavar="[DIR]", required=False, type=click.Path(file_okay=False, path_type=Path))
@click.option("--example", type=click.Choice(["code-review"]), help="Start from the shipped contracts.")
@click.pass_obj
def command(session: Session, folder: Path | None, example: str | None) -> None:
    """Write a small starter registry, and generate from it."""
    from contractc.cli.generate_command import generate
    from contractc.starters import code_review, starter

    if folder and session.given_registry:
        raise click.UsageError("Give either DIR or -r, not both.")
    registry = session.given_registry or (folder or Path()) / REGISTRY_NAME
    files = code_review(registry) if example else starter(registry)
    if taken := [path for path in files if path.exists() or path.is_symlink()]:
        raise CommandError.because(f"{taken[0]} exists already; move it away, or give init another folder")
    new_folders = {parent for path in files for parent in path.parents if not parent.exists()}
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
    session.given_registry = registry
    try:
        generate(session)
    except CommandError:
        for path in files:
            path.unlink()
        for made in sorted(new_folders, reverse=True):
            made.rmdir()
        raise
    where = f" in {folder}" if folder and folder != Path() else ""
    click.echo(f"Next: edit {registry}, then run `contractc generate`{where}.")
