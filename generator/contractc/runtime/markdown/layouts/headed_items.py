"""The layout of a list in which each item has a heading, with its other fields under it."""

from itertools import pairwise
from typing import Any

from ...core.pointers import Steps
from ...core.wording import quoted
from ..blocks import Blocks
from ..escapes import escape_start
from ..names import without_bold
from ..notes import LayoutError, Notes, attempt, no_items, unread_lines
from ..page import Page
from ..tables import SectionTable
from .base import Container
from .dividing import NO_HEADING
from .sections import Sections
from .single import RecordLine, unclosed


class HeadedItems(Container):
    """A list of records, as the findings of a review usually are."""

    takes_prose = has_parts = True

    def __init__(self, table: SectionTable, heading: RecordLine, rest: Sections) -> None:
        super().__init__(table)
        self._heading = heading
        self._rest = rest

    def describe(self) -> str:
        under = f", with {self._rest.describe()}" if self._rest.fields else ""
        return f"a heading `{'#' * self._rest.level} {self._heading.pattern.describe()}` for each item{under}"

    def claims(self, blocks: Blocks, line: int, is_deeper: bool = False) -> bool:
        if heading := blocks.headings.get(line):
            return is_deeper or self._heading.pattern.is_evident(heading.text)
        return self._rest.claims(blocks, line)

    def inner_form(self, keys: list[str]) -> str | None:
        return self._rest.inner_form(keys[1:])

    def read_body(self, steps: Steps, body: Blocks) -> Notes:
        starts, level = [], NO_HEADING
        for line, heading in body.headings.items():
            if heading.level <= level:
                starts.append(line)
                level = heading.level
        before = body.filled(range(body.span.start, starts[0] if starts else body.span.stop))
        for line in body.filled():
            if self._is_broken_heading(body, line):
                raise LayoutError(
                    "layout", f"{quoted(body.lines[line])} is no heading, so it opens no item", line
                )
        for line in before:
            if self._rest.claims(body, line):
                raise LayoutError(
                    "layout", f"{quoted(body.lines[line])} is in no item; put a heading above it", line
                )
        if not starts:
            raise no_items(body)
        yield from unread_lines(steps, body, before, "put it in an item")
        records = []
        for index, (start, stop) in enumerate(pairwise([*starts, body.span.stop])):
            place = (*steps, index)
            records.append((yield from attempt(place, start, self._record(place, body, start, stop))))
        return records

    def write_body(self, value: Any, page: Page) -> list[str]:
        lines: list[str] = []
        hashes = "#" * self._rest.level
        for number, record in enumerate(value, 1):
            text = unclosed(self._heading.write(record, "\n", number))
            # With no heading above the items, one of them could pass for a section.
            if text != without_bold(text) or (self.is_lead and page.takes(f"{hashes} {text}")):
                text = escape_start(text, is_name=True)
            is_last = page.is_last and number == len(value)
            own = page._replace(is_last=is_last, takers=(*page.takers, self._is_broken_heading))
            under = self._rest.write_body(record, own)
            lines += [*[""] * bool(lines), f"{hashes} {text}", *[""] * bool(under), *under]
        return lines

    def _record(self, steps: Steps, body: Blocks, start: int, stop: int) -> Notes:
        record = yield from self._heading.read(steps, without_bold(body.headings[start].text), start)
        under = body.dedented(range(start + 1, stop))
        parts = list(self._rest.divider.parts(under))
        return record | (yield from self._rest.read_parts(steps, under, parts))

    def _is_broken_heading(self, blocks: Blocks, line: int) -> bool:
        """Tells whether a line is only meant as an item's heading, so that two items would run together."""
        text = blocks.lines[line]
        if line in blocks.code or line in blocks.headings or not text.startswith(("**", "#")):
            return False
        bare = without_bold(text).lstrip("#")
        return bare != text and not self._rest.claims(blocks, line) and self._heading.pattern.is_evident(bare)
