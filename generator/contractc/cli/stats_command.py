"""`contractc stats`: show which agents break their contracts, how, and whether a new prompt helped."""

from __future__ import annotations

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from contractc.cli.console import Session, format_option, paint, print_json
from contractc.diagnostics import CommandError
from contractc.runtime.core.wording import counted, quoted

if TYPE_CHECKING:
    from contractc.stats import Row

_BAR_WIDTH = 20
_MOST_FAULTS = 3  # in the text; JSON has them all


@click.command("stats")
@click.argument("folders", nargs=-1, type=click.Path(path_type=Path), metavar="[FOLDER]...")
@click.option(
    "--since",
    type=click.DateTime(["%Y-%m-%d", "%Y-%m-%dT%H:%M:%SZ"]),
    metavar="DATE",
    help="Leave out what was logged before this day in UTC, such as 2030-01-31.",
)
@format_option
@click.pass_obj
def command(session: Session, folders: tuple[Path, ...], since: datetime | None) -> None:
    """Sum up the log: how often each agent's replies pass, and their commonest faults."""
    from contractc.stats import summarize

    found = [_log_in(folder) for folder in folders] or [_nearest_log(session)]
    rows, skipped = summarize(found, since.isoformat() if since else "")
    if session.format == "json":
        print_json({"ok": True, "agents": list(map(_as_json, rows)), "skipped": skipped})
        return
    click.echo("\n".join(_table(rows)) if rows else f"No reply was logged{' since then' if since else ''}.")
    if skipped:
        click.echo(f"Passed over {counted(skipped, 'line')} that the log did not write whole.")


def _log_in(folder: Path) -> Path:
    """Gives the log's folder, for that folder itself or for the project that holds it."""
    from contractc.runtime.log import LOG_FOLDER

    if not folder.is_dir():
        raise CommandError.because(f"{folder} is no folder; name the folder that holds attempts.jsonl")
    return folder / LOG_FOLDER if (folder / LOG_FOLDER).is_dir() else folder


def _nearest_log(session: Session) -> Path:
    from contractc.runtime.log import LOG_FOLDER, LOG_VARIABLE, log_folder

    if named := log_folder():
        return _log_in(named)
    start = session.given_registry.resolve().parent if session.given_registry else Path.cwd()
    for folder in (start, *start.parents):
        if (folder / LOG_FOLDER).is_dir():
            return folder / LOG_FOLDER
    problem = f"no reply has been logged yet: there is no {LOG_FOLDER} here or in a folder above"
    advice = f"add `log: {{}}` to the registry and run `contractc generate`, or set {LOG_VARIABLE}"
    raise CommandError.because(f"{problem}. If the log is not on yet, {advice}")


def _as_json(row: Row) -> dict[str, Any]:
    counts = {key: getattr(row, key) for key in ("runs", "first_try", "mended", "unverified")}
    faults = [
        {"path": path, "code": code, "count": count} for (path, code), count in row.faults.most_common()
    ]
    return {"agent": row.agent, "prompt": row.prompt, "hosts": sorted(row.hosts), **counts, "faults": faults}


def _table(rows: list[Row]) -> list[str]:
    names = [["Agent", "Host", "Prompt", "Since"]]
    for row in rows:
        cells = [row.agent, ", ".join(sorted(row.hosts)), row.prompt or "-", row.first_seen[:10]]
        names.append(list(map(_shown, cells)))
    widths = [max(map(len, column)) for column in zip(*names, strict=True)]
    heading, *leads = ("  ".join(map(str.ljust, cells, widths)) for cells in names)
    lines = [f"{heading}  {'Runs':>9}  First try  {'Mended':>9}  Unverified  Valid at the first try"]
    for lead, row in zip(leads, rows, strict=True):
        counts = f"{row.runs:>9,}  {row.first_try:>9,}  {row.mended:>9,}  {row.unverified:>10,}"
        lines.append(f"{lead}  {counts}  {_bar(row)}")
        for (path, code), count in row.faults.most_common(_MOST_FAULTS):
            lines.append(f"  {count:,} × {_shown(code)}{f' at {_shown(path)}' if path else ''}")
    return lines


def _bar(row: Row) -> str:
    """Gives a bar whose parts are the runs that were valid at once, mended and unverified."""
    runs = row.runs or 1
    valid, passed = (_BAR_WIDTH * count // runs for count in (row.first_try, row.first_try + row.mended))
    parts = [("█" * valid, "green"), ("▒" * (passed - valid), "yellow"), ("·" * (_BAR_WIDTH - passed), "red")]
    return "".join(paint(*part) for part in parts) + f" {100 * row.first_try // runs:>3}%"


def _shown(text: str) -> str:
    """Gives text that is safe on a terminal, since anything may have been written into a log."""
    return text if text.isprintable() and len(text) <= 200 else quoted(text)
