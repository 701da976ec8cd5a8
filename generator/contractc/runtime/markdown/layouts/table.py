"""The table layout. Rows are cut here, since markdown drops the cells of a row that has too many."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ...core.pointers import Steps
from ...core.wording import counted, listed, quoted
from ..blocks import Blocks
from ..empty import is_none, match_none
from ..escapes import ABSENT, CODE_SPAN, EMPTY, TIGHT_CODE_SPAN, escape_start
from ..lazy import lazy_regex
from ..names import HeadingMatcher
from ..notes import LayoutError, Notes, Unread, attempt, no_items, wrong_layout
from ..page import Page
from ..paths import NAMES_CODE
from ..tables import SectionTable
from .base import Container, Empty
from .single import Line

MAX_CELLS = 300_000

_PIPE = lazy_regex(r"(?<!\\)\|")
_DASHES = lazy_regex(r":?[-–—]++:?|")
_ROW_NUMBERS = ("", "#", "No.")


class Row(NamedTuple):
    line: int
    cells: list[str]


class Table(Container):
    """A list of records, with a column for each field."""

    has_bullets = False

    def __init__(self, table: SectionTable, columns: dict[str, Line]) -> None:
        super().__init__(table)
        self._columns = columns
        self._header = [column.caption["text"] for column in columns.values()]
        self._names = HeadingMatcher({name: column.caption for name, column in columns.items()})

    def describe(self) -> str:
        return f"a table `| {' | '.join(self._header)} |`"

    def read_body(self, steps: Steps, body: Blocks) -> Notes:
        rows, prose = self._rows(body)
        if not rows:
            raise no_items(body)
        header, *rows = rows
        rows = [row for row in rows if row.cells != header.cells and not _is_filler(row.cells)]
        columns = yield from self._columns_of(steps, body, header, rows)
        if len(rows) == 1 and self._is_row_of_none(rows[0].cells):
            line, cells = rows.pop()
            for cell in cells:
                yield from self.after_none(steps, line, cell)
        for line in prose:
            none = match_none(text := body.lines[line], self.caption["text"])
            if none and not (rows and none.remark):
                yield from self.after_none(steps, line, text)
            else:
                yield Unread(steps, line, text, "make it a row of the table", "prose")
        if _is_closed(body.lines[header.line]):
            _check_ends(body, rows, set(prose))
        records = []
        for index, row in enumerate(rows):
            records.append(
                (yield from attempt((*steps, index), row.line, self._record((*steps, index), columns, row)))
            )
        return records or Empty.NONE

    def write_body(self, value: Any, page: Page) -> list[str]:
        rows = [self._header, ["---"] * len(self._header)]
        for record in value:
            cells = self._cells(record, "\n")
            if _cells_of(_row(cells)) != cells:  # a code span would run across a pipe
                cells = self._cells(record, "\n`")
            if (
                cells == self._header
                or _is_filler(cells)
                or (len(value) == 1 and self._is_row_of_none(cells))
            ):
                first = next((index for index, cell in enumerate(cells) if cell), 0)
                cells[first] = escape_start(cells[first]) or ABSENT
            rows.append(cells)
        return [_row(cells) for cells in rows]

    def _cells(self, record: Mapping[str, Any], also: str) -> list[str]:
        columns = self._columns.values()
        return [
            each.write_part(each.value_in(record), also) if each.is_in(record) else "" for each in columns
        ]

    def _is_row_of_none(self, cells: Sequence[str]) -> bool:
        """Tells whether a row is like `| None | - |`. In a table of one column, "None" is text."""
        return len(self._columns) > 1 and all(is_none(cell, self.caption["text"]) for cell in cells)

    def _rows(self, body: Blocks) -> tuple[list[Row], list[int]]:
        """Gives the header and the rows, and the lines that are neither. Outer pipes are optional."""
        rows: list[Row] = []
        prose = []
        room = MAX_CELLS
        for line in body.filled():
            text = body.lines[line].strip()
            cells = _cells_of(text)
            if (room := room - len(cells)) < 0:
                raise LayoutError(
                    "too_large", f"the table has more than the limit of {MAX_CELLS:,} cells", line
                )
            if rows and len(cells) > len(rows[0].cells):
                cells = _cells_of(text, CODE_SPAN)
            if rows:
                fits = rows[-1].line == line - 1 or len(cells) == len(rows[0].cells)
                is_row = len(cells) > 1 and (
                    fits or (" " not in cells[0] and bool(NAMES_CODE.search(cells[0])))
                )
            else:
                is_row = len(cells) > 1 and self._names.match(cells[0]) is not None
            if (is_row or text.startswith("|")) and line not in body.code:
                rows.append(Row(line, cells))
            else:
                prose.append(line)
        return rows, prose

    def _columns_of(self, steps: Steps, body: Blocks, header: Row, rows: list[Row]) -> Notes:
        """Gives the field of each column, or None for one that nobody declared."""
        line, matches = header.line, [self._names.match(cell) for cell in header.cells]
        times = Counter(named.key for named in matches if named)
        for name, column in self._columns.items():
            if times[name] > 1:
                raise LayoutError(
                    "repeated", f"the table has the column {quoted(column.caption['text'])} twice", line
                )
        if lacking := [each for name, each in self._columns.items() if each.is_required and not times[name]]:
            headings = listed(quoted(column.caption["text"]) for column in lacking)
            raise LayoutError("missing", f"the table has no column for {headings}", line)
        if not times:
            raise wrong_layout(body.lines[line], line)
        for index, (cell, named) in enumerate(zip(header.cells, matches, strict=True)):
            if named and named.aside:
                yield Unread(steps, line, named.aside, kind="aside")
            if named and named.value:
                yield Unread(steps, line, named.value, "give the column's name alone", "reason")
            is_first = not index and cell in _ROW_NUMBERS
            if not (named or (is_first and not any(re.search(r"[^\W\d_]", row.cells[0]) for row in rows))):
                yield Unread(steps, line, cell, kind="column")
        return [self._columns[named.key] if named else None for named in matches]

    def _record(self, steps: Steps, columns: list[Line | None], row: Row) -> Notes:
        if len(row.cells) != len(columns):
            advice = "; write a pipe inside a cell as \\|" if len(row.cells) > len(columns) else ""
            raise LayoutError(
                "layout", f"the row has {counted(len(row.cells), 'cell')}, not {len(columns):,}{advice}"
            )
        record: dict[str, Any] = {}
        first = next(iter(self._columns.values()))
        for column, cell in zip(columns, row.cells, strict=True):
            if column:
                # A blank cell is a usual way to say nothing. But the first field says what the row is about.
                is_empty_text = not cell and column.is_required and column.is_text and column is not first
                record |= yield from column.read_part(steps, EMPTY if is_empty_text else cell, row.line)
        return record


def _cells_of(text: str, code: re.Pattern[str] = TIGHT_CODE_SPAN) -> list[str]:
    """Gives the cells of a row. A pipe in a code span splits nothing."""
    if "`" in text:
        text = code.sub(lambda span: _PIPE.sub(r"\\|", span[0]), text)
    cells = _PIPE.split(text.removeprefix("|"), MAX_CELLS)
    if len(cells) > 1 and not cells[-1]:
        cells.pop()
    return [cell.strip().replace("\\|", "|") for cell in cells]


def _row(cells: list[str]) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def _is_filler(cells: Sequence[str]) -> bool:
    """Tells whether this is the line under the header, or a row of blanks and dashes."""
    return all(map(_DASHES.fullmatch, cells))


def _is_closed(text: str) -> bool:
    return text.endswith("|") and not text.endswith("\\|")


def _check_ends(body: Blocks, rows: list[Row], prose: set[int]) -> None:
    """Raises if a row lacks its last pipe, and the reply ends there or the line runs on."""
    for line in (row.line for row in rows if not _is_closed(body.lines[row.line])):
        if line + 1 == body.reply_length:
            raise LayoutError(
                "truncated", "the reply ends inside this row; send it whole, with its last |", line
            )
        if line + 1 in prose:
            raise LayoutError("layout", "the row runs on to the next line; keep it on one line", line)
