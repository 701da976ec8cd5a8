"""`contractc validate`: judge replies."""

from __future__ import annotations

import contextlib
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from contractc.cli.console import Session, annotate, format_option, paint, print_json
from contractc.cli.input_files import STDIN, input_name, read_input
from contractc.diagnostics import CommandError, Location
from contractc.runtime.core.profiles import PROFILE_NAMES
from contractc.runtime.core.wording import counted

if TYPE_CHECKING:
    from contractc import ir
    from contractc.runtime.core.contract import Contract
    from contractc.runtime.core.faults import Fault
    from contractc.runtime.replies import Verdict

_COLOURS = {"error": "red", "warning": "yellow", "repaired": "cyan"}


@click.command("validate")
@click.argument("name")
@click.argument("files", nargs=-1, metavar="[FILE]...", type=click.Path(readable=False, allow_dash=True))
@click.option("--repair", is_flag=True, help="Mend slips that cannot change the meaning, and report each.")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option(
    "--profile",
    type=click.Choice(PROFILE_NAMES),
    default="direct",
    help="The schema profile that the reply was written under.",
)
@click.option(
    "--root",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Warn of paths in a reply that are not in this tree.",
)
@click.option("--since", metavar="REF", help="Compare the files that a reply says it changed with git.")
@format_option
@click.pass_obj
def command(
    session: Session,
    name: str,
    files: tuple[str, ...],
    repair: bool,
    strict: bool,
    profile: str,
    root: Path | None,
    since: str | None,
) -> None:
    """Judge replies against an agent's contract, or a type.

    Each FILE holds one reply. With no FILE, or with -, it is read from standard input.
    """
    from contractc.runtime.replies import judge

    files = files or (STDIN,)
    contract = _contract(session.load(), name, needs_changes=since is not None)
    weigh = _evidence(contract, root, since, files)
    exit_code = 0
    for file in files:
        verdict = weigh(_judged(file, partial(judge, contract, repair=repair, profile=profile)))
        ok = verdict.ok and not (strict and verdict.warnings)
        _REPORTS[session.format](file, verdict, ok)
        is_unreadable = any(error["code"] == "unreadable" for error in verdict.errors)
        exit_code = max(exit_code, 2 if is_unreadable else 0 if ok else 1)
    sys.exit(exit_code)


def _contract(registry: ir.Registry, name: str, *, needs_changes: bool) -> Contract:
    from contractc import ir
    from contractc.lowering.tables.contracts import registry_tables
    from contractc.runtime.core.contract import Contract

    fields = (field for record in ir.records_in(registry.contract(name)) for field in record.all_fields)
    if needs_changes and not any(field.changed_files for field in fields):
        raise CommandError.because(
            f'"{name}" has no list for --since to compare with git; mark one with `changed_files: true`'
        )
    return Contract(registry_tables(registry), name)


def _evidence(
    contract: Contract, root: Path | None, since: str | None, files: Iterable[str]
) -> Callable[[Verdict], Verdict]:
    if root is None and since is None:
        return lambda verdict: verdict
    from contractc.evidence import changes_since, weigh
    from contractc.workspace.paths import work_tree

    root = root or work_tree(Path.cwd())
    changes = None if since is None else changes_since(root, since, list(_stats(files)))
    return partial(weigh, contract, root=root, changes=changes)


def _stats(files: Iterable[str]) -> Iterator[os.stat_result]:
    for file in files:
        with contextlib.suppress(OSError):  # reading it will say why
            yield os.fstat(0) if file == STDIN else Path(file).stat()


def _judged(file: str, judge: Callable[[bytes], Verdict]) -> Verdict:
    from contractc.runtime.replies import Verdict

    try:
        reply = read_input(file)
    except OSError as error:
        return Verdict.refusal("unreadable", f"cannot read it: {error.strerror or error}")
    return judge(reply)


def _report_text(file: str, verdict: Verdict, ok: bool) -> None:
    shown = input_name(file)
    for level, fault in _by_level(verdict):
        line = f":{fault['line']}" if "line" in fault else ""
        click.echo(
            f"{shown}{line}: {paint(f'{level}:', _COLOURS[level])} {fault['message']} [{fault['code']}]"
        )
    if ok:
        click.echo(f"{shown}: {paint('ok', 'green')}")
    elif verdict.ok:
        click.echo(
            f"{shown}: {paint('fails', 'red')} --strict with {counted(len(verdict.warnings), 'warning')}"
        )


def _report_json(file: str, verdict: Verdict, ok: bool) -> None:
    value = {"value": verdict.value} if ok else {}
    faults = {"errors": verdict.errors, "warnings": verdict.warnings, "repairs": verdict.repairs}
    print_json({"file": file, "ok": ok, **value, **faults})


def _report_github(file: str, verdict: Verdict, ok: bool) -> None:
    levels = {
        "error": "error",
        "warning": "error" if verdict.ok and not ok else "warning",
        "repaired": "notice",
    }
    for level, fault in _by_level(verdict):
        at = None if file == STDIN else Location(click.format_filename(file), fault.get("line", 0))
        annotate(levels[level], f"{fault['message']} [{fault['code']}]", at)


def _by_level(verdict: Verdict) -> Iterator[tuple[str, Fault]]:
    groups = {"repaired": verdict.repairs, "warning": verdict.warnings, "error": verdict.errors}
    return ((level, fault) for level, faults in groups.items() for fault in faults)


_REPORTS = {"text": _report_text, "json": _report_json, "github": _report_github}
