"""`contractc import`: add existing agent files, skills and JSON Schemas to the registry."""

from __future__ import annotations

import sys
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

import click

from contractc.cli.console import REGISTRY_NAME, Session, format_option, print_json
from contractc.runtime.core.wording import counted

if TYPE_CHECKING:
    from contractc.importer import Report


@click.command("import")
@click.argument(
    "paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path)
)
@click.option("--strict", is_flag=True, help="Refuse a schema if importing it would change its meaning.")
@format_option
@click.pass_obj
def command(session: Session, paths: tuple[Path, ...], strict: bool) -> None:
    """Add agent files, skills or JSON Schemas to the registry.

    Each PATH is a file or a folder. The registry is created if there is none, and no other file changes.
    A file that cannot be imported is named, the rest go on, and the exit code is 1.
    """
    from contractc.importer import import_files

    registry = session.find_registry() or Path(REGISTRY_NAME)
    session.folder = registry.parent.resolve()
    report = import_files(registry, paths, strict)
    left_out = {at.path for severity, _, at, _ in report.diagnostics if severity == "error" and at}
    if session.format == "json":
        _print_json(report, session)
    else:
        session.report(report.diagnostics)
        _print_text(report, len(left_out), session)
    sys.exit(1 if left_out else 0)


def _print_json(report: Report, session: Session) -> None:
    errors, warnings = (
        [session.as_json(found) for found in report.diagnostics if found.severity == severity]
        for severity in ("error", "warning")
    )
    added = [{"kind": kind, "name": name, "file": session.shown(path)} for kind, name, path in report.added]
    unchanged = list(map(session.shown, report.unchanged))
    print_json(
        {"ok": not errors, "added": added, "unchanged": unchanged, "errors": errors, "warnings": warnings}
    )


def _print_text(report: Report, left_out: int, session: Session) -> None:
    for kind, name, path in report.added:
        click.echo(f"added {kind} {name} from {session.shown(path)}")
    kinds = Counter(kind for kind, _ in dict.fromkeys((added.kind, added.name) for added in report.added))
    summary = [f"{counted(number, kind)} added" for kind, number in kinds.items()]
    for number, fate in ((len(report.unchanged), "already in the registry"), (left_out, "not imported")):
        summary += [f"{counted(number, 'file')} {fate}"] if number else []
    click.echo(", ".join(summary) + "." + (" Next: run `contractc generate`." if report.added else ""))
