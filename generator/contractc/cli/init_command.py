"""`contractc init`: a first registry, generated at once."""

from pathlib import Path

import click

from contractc.cli.console import REGISTRY_NAME, Session
from contractc.diagnostics import CommandError


@click.command("init")
@click.argument("folder", metavar="[DIR]", required=False, type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--example",
    type=click.Choice(["code-review", "evidence-contract"]),
    help="Start from all the shipped contracts, or from the evidence contract alone.",
)
@click.pass_obj
def command(session: Session, folder: Path | None, example: str | None) -> None:
    """Write a small starter registry, and generate from it."""
    from contractc import starters

    if folder and session.given_registry:
        raise click.UsageError("Give either DIR or -r, not both.")
    registry = session.given_registry or (folder or Path()) / REGISTRY_NAME
    if example == starters.EVIDENCE_CONTRACT and registry.is_file():
        included = registry.with_name(f"{example}.yaml")
        _create({included: starters.evidence_contract_to_include()})
        click.echo(f"created  {included}\nNext: add this to {registry}, then run `contractc generate`.")
        click.echo(f"\ninclude: [{included.name}]")
        return
    examples = {"code-review": starters.code_review, starters.EVIDENCE_CONTRACT: starters.evidence_contract}
    session.given_registry = registry
    _start(session, (examples[example] if example else starters.starter)(registry))
    where = f" in {folder}" if folder and folder != Path() else ""
    click.echo(f"Next: edit {registry}, then run `contractc generate`{where}.")


def _start(session: Session, files: dict[Path, str]) -> None:
    """Writes the files and generates from them. If that is refused, it leaves nothing behind."""
    from contractc.cli.generate_command import generate

    new_folders = {parent for path in files for parent in path.parents if not parent.exists()}
    _create(files)
    try:
        generate(session)
    except CommandError:
        for path in files:
            path.unlink()
        for made in sorted(new_folders, reverse=True):
            made.rmdir()
        raise


def _create(files: dict[Path, str]) -> None:
    if taken := [path for path in files if path.exists() or path.is_symlink()]:
        raise CommandError.because(f"{taken[0]} exists already; move it away, or give init another folder")
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
