"""The table layout. Rows are cut here, since markdown drops the cells of a row that has too many."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from ..core.pointers import Steps
from ..core.wording import counted, listed, quoted
from .empty import Empty, is_none, match_none
from .escapes import CODE_SPAN, EMPTY, TIGHT_CODE_SPAN
from .form import SectionForm, Slot
from .read_state import ReadState, Unread
from .scalars import NAMES_CODE, LayoutError

MAX_CELLS = 300_000

_PIPE = re.compile(r"(?<!\\)\|")
_DASHES = re.compile(r":?[-–—]++:?|")
_LETTER = re.compile(r"[^\W\d_]")
_ROW_NUMBERS = ("", "#", "No.")


class Row(NamedTuple):
    line: int
    cells: list[str]


def read_table(state: ReadState, section: SectionForm, body: range) -> Any:
    steps = (section.name,)
    rows, prose = _rows(state, section, body)
    if not rows:
        raise state.wrong_layout(prose[0])
    header, *rows = rows
    rows = [row for row in rows if row.cells != header.cells and not is_filler(row.cells)]
    columns = _columns(state, section, header, rows)
    if len(rows) == 1 and says_none(rows[0].cells, section):
        line, cells = rows.pop()
        for cell in cells:
            state.skip_none(section, line, cell)
    for line in prose:
        none = match_none(text := state.blocks.lines[line], section.caption["text"])
        if none and not (rows and none.remark):
            state.skip_none(section, line, text)
        else:
            state.skip(steps, [line], "make it a row of the table")
    if not rows:
        return Empty.NONE
    if _is_closed(state.blocks.lines[header.line]):
        _check_ends(state, rows, set(prose))
    places = [((*steps, index), row) for index, row in enumerate(rows)]
    return [state.attempt(place, row.line, _record, state, place, columns, row) for place, row in places]


def is_filler(cells: Sequence[str]) -> bool:
    """The line under the header, or a row of blanks and dashes."""
    return all(map(_DASHES.fullmatch, cells))


def says_none(cells: Sequence[str], section: SectionForm) -> bool:
    """`| None | - | - |`. Beside a cell that says something, or in a table of one column, "None" is text."""
    heading = section.caption["text"]
    return len(section.parts) > 1 and all(is_none(cell, heading) for cell in cells)


def _rows(state: ReadState, section: SectionForm, body: range) -> tuple[list[Row], list[int]]:
    """The header and the rows, and the lines that are neither. Outer pipes are optional."""
    rows: list[Row] = []
    prose = []
    room = MAX_CELLS
    for line in state.blocks.filled(body):
        text = state.blocks.lines[line].strip()
        cells = cells_of(text)
        if (room := room - len(cells)) < 0:
            raise LayoutError("too_large", f"the table has more than the limit of {MAX_CELLS:,} cells", line)
        if rows and len(cells) > len(rows[0].cells):
            cells = cells_of(text, CODE_SPAN)
        if rows:
            fits = rows[-1].line == line - 1 or len(cells) == len(rows[0].cells)
            is_row = len(cells) > 1 and (fits or (" " not in cells[0] and bool(NAMES_CODE.search(cells[0]))))
        else:
            is_row = len(cells) > 1 and section.part_names.match(cells[0]) is not None
        if (is_row or text.startswith("|")) and line not in state.blocks.code:
            rows.append(Row(line, cells))
        else:
            prose.append(line)
    return rows, prose


def cells_of(text: str, code: re.Pattern[str] = TIGHT_CODE_SPAN) -> list[str]:
    """A pipe in a code span splits nothing."""
    text = code.sub(lambda span: _PIPE.sub(r"\\|", span[0]), text)
    cells = _PIPE.split(text.removeprefix("|"), MAX_CELLS)
    if len(cells) > 1 and not cells[-1]:
        cells.pop()
    return [cell.strip().replace("\\|", "|") for cell in cells]


def _is_closed(text: str) -> bool:
    return text.endswith("|") and not text.endswith("\\|")


def _check_ends(state: ReadState, rows: list[Row], prose: set[int]) -> None:
    """A row that lacks the header's last pipe is cut, if the reply ends there or the line runs on."""
    lines = state.blocks.lines
    for line, _ in rows:
        if line + 1 == len(lines) and not _is_closed(lines[line]):
            raise LayoutError(
                "truncated", "the reply ends inside this row; send it whole, with its last |", line
            )
        if line + 1 in prose and not _is_closed(lines[line]):
            raise LayoutError("layout", "the row runs on to the next line; keep it on one line", line)


def _columns(state: ReadState, section: SectionForm, header: Row, rows: list[Row]) -> list[Slot | None]:
    """The field of each column, or None if nobody declared it."""
    matches = [section.part_names.match(cell) for cell in header.cells]
    columns = [section.parts[named.key] if named else None for named in matches]
    for named in filter(None, matches):
        state.remarks += [(header.line, named.aside)] if named.aside else []
        state.skip_remark((section.name,), header.line, named.value, "give the column's name alone")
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
        raise state.wrong_layout(header.line)
    for index, (cell, column) in enumerate(zip(header.cells, columns, strict=True)):
        is_row_number = (
            not index and cell in _ROW_NUMBERS and not any(_LETTER.search(row.cells[0]) for row in rows)
        )
        if column is None and not is_row_number:
            state.unread.append(Unread((section.name,), header.line, cell, kind="column"))
    return columns


def _record(state: ReadState, steps: Steps, columns: list[Slot | None], row: Row) -> dict[str, Any]:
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
    return state.record(steps, cells)
