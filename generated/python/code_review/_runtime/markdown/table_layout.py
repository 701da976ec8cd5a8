# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
"""The table layout. Rows are cut here, since markdown drops the cells of a row that has too many."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from ..pointers import Steps
from ..wording import counted, listed, quoted
from .escapes import CODE_SPAN, EMPTY
from .form import SectionForm, Slot
from .notes import Notes, Nothing
from .scalars import LayoutError, is_none

MAX_CELLS = 300_000

_PIPE = re.compile(r"(?<!\\)\|")
_DASHES = re.compile(r":?[-–—]++:?|")
_ROW_NUMBERS = ("", "#", "No.")


class Row(NamedTuple):
    line: int
    cells: list[str]


def read_table(notes: Notes, section: SectionForm, body: range) -> Any:
    steps = (section.name,)
    rows, prose = _rows(notes, section, body)
    if not rows:
        raise notes.misshapen(prose[0])
    header, *rows = rows
    columns = _columns(notes, section, header)
    content = (line for line in prose if not is_none(notes.page.lines[line], section.caption["text"]))
    notes.pass_over(steps, content, "make it a row of the table")
    rows = [row for row in rows if row.cells != header.cells and not is_filler(row.cells)]
    if not rows or (len(rows) == 1 and says_none(rows[0].cells, section)):
        return Nothing.NONE
    places = [((*steps, index), row) for index, row in enumerate(rows)]
    return [notes.attempt(place, row.line, _record, notes, place, columns, row) for place, row in places]


def is_filler(cells: Sequence[str]) -> bool:
    """The line under the header, or a row of blanks and dashes."""
    return all(map(_DASHES.fullmatch, cells))


def says_none(cells: Sequence[str], section: SectionForm) -> bool:
    """`| None | - | - |`. Beside a cell that says something, or in a table of one column, "None" is text."""
    heading = section.caption["text"]
    return len(section.parts) > 1 and all(is_none(cell, heading) for cell in cells)


def _rows(notes: Notes, section: SectionForm, body: range) -> tuple[list[Row], list[int]]:
    """The header and the rows, and the lines that are neither. Outer pipes are optional."""
    rows: list[Row] = []
    prose = []
    room = MAX_CELLS
    for line in notes.page.filled(body):
        text = notes.page.lines[line].strip()
        cells = _cells(text)
        if (room := room - len(cells)) < 0:
            raise LayoutError("too_large", f"the table has more than the limit of {MAX_CELLS:,} cells", line)
        if rows and len(cells) > len(rows[0].cells):
            cells = _cells(CODE_SPAN.sub(lambda span: _PIPE.sub(r"\\|", span[0]), text))
        if rows:
            is_row = len(cells) > 1 and (rows[-1].line == line - 1 or len(cells) == len(rows[0].cells))
        else:
            is_row = len(cells) > 1 and section.part_names.match(cells[0]) is not None
        if (is_row or text.startswith("|")) and line not in notes.page.code:
            rows.append(Row(line, cells))
        else:
            prose.append(line)
    return rows, prose


def _cells(text: str) -> list[str]:
    cells = _PIPE.split(text.removeprefix("|"), MAX_CELLS)
    if len(cells) > 1 and not cells[-1]:
        cells.pop()
    return [cell.strip().replace("\\|", "|") for cell in cells]


def _columns(notes: Notes, section: SectionForm, header: Row) -> list[Slot | None]:
    """The field of each column, or None if nobody declared it."""
    columns = [
        section.parts[named.key] if named else None for named in map(section.part_names.match, header.cells)
    ]
    times = Counter(slot.name for slot in columns if slot)
    for slot in section.parts.values():
        if times[slot.name] > 1:
            raise LayoutError(
                "repeated", f"the table has the column {quoted(slot.heading)} twice", header.line
            )
    if lacking := [slot for slot in section.parts.values() if slot.required and not times[slot.name]]:
        headings = listed(quoted(slot.heading) for slot in lacking)
        raise LayoutError("missing", f"the table has no column for {headings}", header.line)
    if not times:
        raise notes.misshapen(header.line)
    for index, (cell, column) in enumerate(zip(header.cells, columns, strict=True)):
        if column is None and (index or cell not in _ROW_NUMBERS):
            message = f"the column {quoted(cell)} is not declared, and was not read"
            notes.warn((section.name,), "undeclared", header.line, message)
    return columns


def _record(notes: Notes, steps: Steps, columns: list[Slot | None], row: Row) -> dict[str, Any]:
    if len(row.cells) != len(columns):
        advice = "; write a pipe inside a cell as \\|" if len(row.cells) > len(columns) else ""
        raise LayoutError(
            "layout", f"the row has {counted(len(row.cells), 'cell')}, not {len(columns):,}{advice}"
        )
    # Unlike a blank section, a blank cell is a usual way to say that there is nothing to say. But the
    # first field says what the row is about.
    cells = (
        (slot, cell or (EMPTY if slot.required and slot.is_text and not slot.is_first else ""), row.line)
        for slot, cell in zip(columns, row.cells, strict=True)
        if slot
    )
    return notes.record(steps, cells)
