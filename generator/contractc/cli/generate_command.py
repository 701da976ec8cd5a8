"""`contractc generate`: write what changed, and remove what is no longer produced."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

import click

from contractc.cli.console import Session, format_option, print_json
from contractc.runtime.wording import counted

if TYPE_CHECKING:
    from contractc.pipeline import Outcome
    from contractc.workspace.changes import FileChange

_MOST_FILES_LISTED = 20

no_cache_option = click.option("--no-cache", is_flag=True, help="Neither read nor write the local cache.")


@click.command("generate")
@click.option(
    "--force", is_flag=True, help="Also overwrite hand edits, and files that contractc did not write."
)
@no_cache_option
@format_option
@click.pass_obj
def command(session: Session, force: bool, no_cache: bool) -> None:
    """Write what changed, and remove what is no longer produced."""
    generate(session, force, use_cache=not no_cache)


def generate(session: Session, force: bool = False, use_cache: bool = True) -> None:
    from contractc.pipeline import reconcile

    outcome = reconcile(session.registry_path, "force" if force else "write", use_cache)
    if session.format == "json":
        files = [
            {"file": session.shown(change.path), "action": _action(change)} for change in outcome.changes
        ]
        print_json({"ok": True, "files": files, "warnings": list(map(session.as_json, outcome.warnings))})
    else:
        session.report(outcome.warnings)
        _print_outcome(outcome, session)


def _print_outcome(outcome: Outcome, session: Session) -> None:
    changes = outcome.changes
    if not changes:
        click.echo(f"{counted(outcome.total, 'file')} up to date.")
        return
    if len(changes) <= _MOST_FILES_LISTED:
        for change in changes:
            click.echo(f"{_action(change):8} {session.shown(change.path)}")
    counts = Counter(sorted(map(_action, changes)))
    counts["unchanged"] = outcome.total - sum(c.state != "leftover" for c in changes)
    click.echo(", ".join(f"{count:,} {action}" for action, count in counts.items() if count) + ".")


def _action(change: FileChange) -> str:
    return "created" if change.old is None else "removed" if change.new is None else "updated"
