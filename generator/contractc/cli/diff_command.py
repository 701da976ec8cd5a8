"""`contractc diff`: say what changed in the contracts, and whom it breaks."""

from __future__ import annotations

import sys
from collections import Counter
from typing import TYPE_CHECKING, Any

import click

from contractc.cli.console import Session, annotate, format_option, paint, print_json
from contractc.diagnostics import Diagnostic
from contractc.runtime.core.wording import listed

if TYPE_CHECKING:
    from contractc.diff import Change

_COLOURS = {"breaking": "red", "flagged": "yellow", "safe": "green"}
_ANNOTATIONS = {"breaking": "error", "flagged": "warning", "safe": "notice"}
_WHOM = {"values": "replies or stored values", "consumers": "consumer code", "agents": "an agent's access"}


@click.command("diff")
@click.option(
    "--against",
    default="HEAD",
    metavar="REF_OR_FILE",
    help="The earlier registry: a git ref or a file. By default, HEAD.",
)
@format_option
@click.pass_obj
def command(session: Session, against: str) -> None:
    """Say what changed in the contracts, and whom it breaks."""
    from contractc.diff import compare
    from contractc.diff.baseline import load_baseline

    new = session.load()
    old = load_baseline(session.registry_path, new, against)
    changes = compare(old.registry, new, old.rebase)
    is_breaking = any(change.level == "breaking" for change in changes)
    if session.format == "json":
        found = [_as_json(change, session) for change in changes]
        print_json({"ok": not is_breaking, "against": against, "changes": found})
    else:
        for change in changes:
            (_annotate if session.format == "github" else _print)(change, session)
        if old.note:
            click.echo(old.note)
        click.echo(_summary(changes, against))
    sys.exit(1 if is_breaking else 0)


def _print(change: Change, session: Session) -> None:
    place = session.shown(change.at.path) + (f":{change.at.line}" if change.at.line else "")
    click.echo(f"{paint(change.level.ljust(8), _COLOURS[change.level])} {change.subject}: {change.message}")
    if change.touches:
        click.echo(f"{'':8} {place}: {_whom(change)}")


def _annotate(change: Change, session: Session) -> None:
    whom = f" ({_whom(change)})" if change.touches else ""
    at = change.at._replace(path=session.shown(change.at.path))
    annotate(_ANNOTATIONS[change.level], f"{change.level}: {change.subject}: {change.message}{whom}", at)


def _whom(change: Change) -> str:
    agents = f"; reaches {listed(change.agents)}" if change.agents else ""
    return f"touches {listed(_WHOM[whom] for whom in change.touches)}{agents}"


def _as_json(change: Change, session: Session) -> dict[str, Any]:
    return {
        "level": change.level,
        "subject": change.subject,
        "touches": change.touches,
        "agents": change.agents,
        **session.as_json(Diagnostic("warning", change.message, change.at)),
    }


def _summary(changes: list[Change], against: str) -> str:
    if not changes:
        return f"No contract differs from {against}."
    levels = Counter(change.level for change in changes)
    return f"Against {against}: {', '.join(f'{count:,} {level}' for level, count in levels.items())}."
