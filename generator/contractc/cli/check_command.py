"""`contractc check`: say whether the generated files are up to date, and write nothing."""

from __future__ import annotations

import shlex
import sys
from collections import Counter
from typing import TYPE_CHECKING, Any

import click

from contractc.cli.console import Session, annotate, format_option, paint, print_json
from contractc.cli.generate_command import no_cache_option
from contractc.cli.github import MOST_SHOWN
from contractc.cli.tracking import report_untracked, require_tracked_option, untracked
from contractc.diagnostics import Diagnostic, Location
from contractc.runtime.core.wording import counted

if TYPE_CHECKING:
    from contractc.workspace.changes import FileChange

_MOST_FILES_LISTED = 100
_MOST_DIFFS = 3
_DIFF_COLOURS = {"-": "red", "+": "green", "@": "cyan"}
_REASONS = {
    "stale": "this file is out of date",
    "missing": "this file has not been generated",
    "leftover": "the registry no longer asks for what was generated here",
}


@click.command("check")
@no_cache_option
@require_tracked_option
@format_option
@click.pass_obj
def command(session: Session, no_cache: bool, require_tracked: bool) -> None:
    """List the files that are not up to date. Writes nothing."""
    from contractc.pipeline import reconcile

    outcome = reconcile(session.registry_path, "compare", use_cache=not no_cache)
    changes = sorted(outcome.changes, key=lambda change: not change.objections)
    unadded = untracked(session, outcome.paths) if require_tracked else []
    if session.format == "json":
        files = [_as_json(change, session) for change in changes]
        warnings = list(map(session.as_json, outcome.warnings))
        fix = {"fix": _fix(changes, session)} if changes else {}
        more = {"untracked": list(map(session.shown, unadded))} if require_tracked else {}
        print_json({"ok": not (changes or unadded), "files": files, "warnings": warnings, **fix, **more})
    else:
        session.report(outcome.warnings)
        if not changes:
            click.echo(f"{counted(outcome.total, 'file')} up to date.")
        elif session.format == "github":
            _annotate(changes, session)
        else:
            _print_changes(changes, session)
        report_untracked(session, unadded)
    sys.exit(1 if changes or unadded else 0)


def _print_changes(changes: list[FileChange], session: Session) -> None:
    from contractc.workspace.manifest import manifest_path
    from contractc.workspace.short_diff import short_diff

    for change in changes[:_MOST_FILES_LISTED]:
        click.echo(f"{paint(change.state.ljust(8), 'red')} {session.shown(change.path)}")
        for objection in change.objections:
            line = f"line {objection.at.line}: " if objection.at and objection.at.line else ""
            click.echo(f"{'':8} {line}{objection.message}")
    if len(changes) > _MOST_FILES_LISTED:
        click.echo(f"... and {len(changes) - _MOST_FILES_LISTED:,} more (--format json lists them all)")
    # The sums in the manifest tell a reader nothing, unless they are all that differs.
    telling = [change for change in changes if change.path != manifest_path(session.registry_path.name)]
    for change in [change for change in telling or changes if change.old and change.new][:_MOST_DIFFS]:
        shown = session.shown(change.path)
        click.echo(f"\n--- {shown}\n+++ {shown} (as generated)")
        for line in short_diff(change):
            click.echo(paint(line, _DIFF_COLOURS[line[0]]) if line[0] in _DIFF_COLOURS else line)
    click.echo(f"\n{_summary(changes, session)}")


def _annotate(changes: list[FileChange], session: Session) -> None:
    if len(changes) > MOST_SHOWN:  # first, so that it is among those that GitHub shows
        annotate("error", _summary(changes, session))
    for change in changes[:_MOST_FILES_LISTED]:
        reason = _reason(change)
        advice = f"{change.state}: {reason.message}; to regenerate it, run `{_fix([change], session)}`"
        session.report([reason._replace(message=advice)])


def _as_json(change: FileChange, session: Session) -> dict[str, Any]:
    return {**session.as_json(_reason(change)), "state": change.state, "needs_force": bool(change.objections)}


def _reason(change: FileChange) -> Diagnostic:
    return (
        change.objections[0]
        if change.objections
        else Diagnostic("error", _REASONS[change.state], Location(change.path))
    )


def _summary(changes: list[FileChange], session: Session) -> str:
    states = ", ".join(f"{count:,} {state}" for state, count in Counter(c.state for c in changes).items())
    caution = "Move any hand-written text that you want to keep, then run" if _needs_force(changes) else "Run"
    return f"{counted(len(changes), 'file')} not up to date ({states}). {caution} `{_fix(changes, session)}`."


def _fix(changes: list[FileChange], session: Session) -> str:
    registry = ["-r", session.given_registry.as_posix()] if session.given_registry else []
    return shlex.join(["contractc", *registry, "generate", *["--force"] * _needs_force(changes)])


def _needs_force(changes: list[FileChange]) -> bool:
    return any(change.objections for change in changes)
