"""`contractc generate`: write what changed, and remove what is no longer produced."""

from __future__ import annotations

import contextlib
import gc
import sys
from collections import Counter
from typing import TYPE_CHECKING

import click

from contractc.cli.console import Session, format_option, print_json, system_errors_as_refusals
from contractc.cli.tracking import report_untracked, require_tracked_option, untracked
from contractc.diagnostics import CommandError
from contractc.runtime.core.wording import counted

if TYPE_CHECKING:
    from contractc.pipeline import Outcome
    from contractc.workspace.changes import FileChange

_MOST_FILES_LISTED = 20

no_cache_option = click.option("--no-cache", is_flag=True, help="Neither read nor write the local cache.")


@click.command("generate")
@click.option(
    "--force", is_flag=True, help="Also overwrite hand edits, and files that contractc did not write."
)
@click.option("--watch", is_flag=True, help="Generate again whenever a source changes, until Ctrl-C.")
@no_cache_option
@require_tracked_option
@format_option
@click.pass_obj
def command(session: Session, force: bool, watch: bool, no_cache: bool, require_tracked: bool) -> None:
    """Write what changed, and remove what is no longer produced."""
    if watch and require_tracked:
        raise click.UsageError("Give either --watch or --require-tracked, not both.")
    if watch:
        with contextlib.suppress(KeyboardInterrupt):
            _watch(session, force, use_cache=not no_cache)
    else:
        generate(session, force, not no_cache, require_tracked)


def generate(
    session: Session, force: bool = False, use_cache: bool = True, require_tracked: bool = False
) -> None:
    from contractc.pipeline import reconcile

    outcome = reconcile(session.registry_path, "force" if force else "write", use_cache)
    unadded = untracked(session, outcome.paths) if require_tracked else None
    _report(outcome, session, unadded)
    if unadded:
        sys.exit(1)


def _watch(session: Session, force: bool, use_cache: bool) -> None:
    from contractc.pipeline import compile_registry
    from contractc.workspace.cache import Cache
    from contractc.workspace.inputs import Inputs
    from contractc.workspace.watching import texts_after, wait_for_change

    registry = session.registry_path
    # The first run remembers nothing, so that it loads all that a later edit could need.
    cache = Cache(registry.name, results={}) if use_cache else None
    while True:
        inputs, written = Inputs(registry.parent, registry.name), []
        with contextlib.suppress(OSError):
            inputs.read(registry.name)  # so that it is followed even if it does not compile
        try:
            with system_errors_as_refusals():
                outcome = compile_registry(registry, "force" if force else "write", cache, inputs)
            written = [change.path for change in outcome.changes]
            _report(outcome, session)
        except CommandError as refusal:
            session.report_refusal(refusal)
        known = texts_after(inputs, written)
        session.annotations.flush()
        force = False  # it was meant for the edits that the user knew of, not for all to come
        gc.collect()  # the last registry has cycles, and this process seldom looks for those
        click.echo("Watching for changes. Press Ctrl-C to stop.", err=True)
        wait_for_change(inputs, known)


def _report(outcome: Outcome, session: Session, unadded: list[str] | None = None) -> None:
    if session.format == "json":
        files = [
            {"file": session.shown(change.path), "action": _action(change)} for change in outcome.changes
        ]
        warnings = list(map(session.as_json, outcome.warnings))
        more = {} if unadded is None else {"untracked": list(map(session.shown, unadded))}
        print_json({"ok": not unadded, "files": files, "warnings": warnings, **more})
    else:
        session.report(outcome.warnings)
        _print_outcome(outcome, session)
        report_untracked(session, unadded or [])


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
