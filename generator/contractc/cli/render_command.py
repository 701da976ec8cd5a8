"""`contractc render`: a JSON value as its markdown document."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Any, NoReturn

import click

from contractc.cli.console import Session, paint
from contractc.cli.input_files import STDIN, input_name, read_input
from contractc.diagnostics import CommandError
from contractc.runtime.core.limits import MAX_REPLY_BYTES, TOO_LARGE

if TYPE_CHECKING:
    from collections.abc import Iterable


@click.command("render")
@click.argument("name")
@click.argument("file", default=STDIN, type=click.Path(readable=False, allow_dash=True))
@click.pass_obj
def command(session: Session, name: str, file: str) -> None:
    """Print a JSON value as its markdown document.

    NAME is a document, or an agent that returns one. With no FILE, the value is read from standard input.
    """
    from contractc import ir
    from contractc.lowering.tables.contracts import registry_tables
    from contractc.runtime.check.checker import check
    from contractc.runtime.core.contract import Contract
    from contractc.runtime.markdown import render_document

    registry = session.load()
    record = registry.contract(name)
    if not (isinstance(record, ir.Record) and record.document):
        raise CommandError.because(
            f'"{name}" has no markdown form; only a record with `document` has', record.at
        )
    contract = Contract(registry_tables(registry), name)
    shown = input_name(file)
    value = _value_in(file, shown)
    if errors := check(contract, value):
        _reject(shown, ((error["message"], error["code"]) for error in errors))
    # As bytes, so that they are UTF-8 with LF whatever the locale and the platform.
    click.echo(render_document(contract, value).encode(), nl=False)


def _value_in(file: str, shown: str) -> Any:
    from contractc.runtime.json.decoding import ParseError, decode
    from contractc.runtime.json.positions import line_at

    content = read_input(file)
    if len(content) > MAX_REPLY_BYTES:
        _reject(shown, [(TOO_LARGE, "too_large")])
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise CommandError.because(f"{shown} is not UTF-8; save it as UTF-8") from None
    try:
        return decode(text)
    except ParseError as problem:
        line = "" if problem.offset is None else f":{line_at(text, problem.offset)}"
        _reject(shown + line, [(problem.reason, problem.code)])


def _reject(place: str, faults: Iterable[tuple[str, str]]) -> NoReturn:
    """Prints the faults and exits. They go to standard error, since standard output is the document."""
    for message, code in faults:
        click.echo(f"{place}: {paint('error:', 'red')} {message} [{code}]", err=True)
    sys.exit(1)
