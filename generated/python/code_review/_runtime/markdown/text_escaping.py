# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
"""Keeping a text that is written into a document from becoming part of the document's structure."""

import re
from collections.abc import Callable, Collection, Iterator
from functools import partial
from itertools import pairwise

from .blocks import Page, PastLimit, pasted_in
from .escapes import defuse
from .form import DocumentForm
from .outline import improvised_heading, ruled_off

_SYNTAX = re.compile(r"[\s>]|```|~~~|(?:#{1,6}|[-*+•◦▪‣]|[0-9]+[.)])(?!\S)|[-*_][-*_\s]*$")
_CODE = re.compile(r"\s|```|~~~")
_SECTION_LEVEL = 3
_ROUNDS = 3  # escaping one line can change what the lines after it are


def may_be_syntax(line: str) -> bool:
    return bool(_SYNTAX.match(line))


class Surroundings:
    """`absent` holds the sections that are left out, for whose heading even a bold line would be taken."""

    def __init__(self, form: DocumentForm, absent: Collection[str]) -> None:
        self._form = form
        self._absent = absent

    def section(self, text: str, is_last: bool) -> list[str]:
        return self._settled("", text.split("\n"), partial(self._misread_in_section, is_last))

    def item(self, marker: str, text: str) -> list[str]:
        return self._settled(marker, text.split("\n"), _misread_in_item)

    def _settled(self, marker: str, lines: list[str], misread: Callable[[Page], Iterator[int]]) -> list[str]:
        """Escapes the lines that are misread or, failing that, every line that could be."""
        risky = {number for number, line in enumerate(lines) if may_be_syntax(line)}
        risky.update(self._lookalikes(_placed(marker, lines)))
        escaped: set[int] = set()
        for _ in range(_ROUNDS):
            placed = _placed(marker, lines, escaped)
            if not risky:
                return placed
            try:
                page = Page(placed)
            except PastLimit:
                break
            wrong = {*misread(page), *(line for line in self._lookalikes(placed) if line not in page.code)}
            if not self._form.code_blocks:
                wrong.update(
                    page.code_starts, (line for line in page.code & risky if _CODE.match(lines[line]))
                )
            if not wrong:
                return placed
            escaped |= wrong
        return _placed(marker, lines, escaped | risky)

    def _lookalikes(self, lines: list[str]) -> Iterator[int]:
        """Lines that are no markdown syntax, and yet would be taken for a heading or for a diff."""
        for number, (line, below) in enumerate(pairwise([*lines, ""] if self._absent else [])):
            mark = improvised_heading(self._form, number, line, below)
            if mark and mark.named and mark.named.key in self._absent:
                yield number
        if not self._form.code_blocks:
            yield from (pasted[-1] for pasted in pasted_in(lines))

    def _misread_in_section(self, is_last: bool, page: Page) -> Iterator[int]:
        for line, heading in page.headings.items():
            if heading.level <= _SECTION_LEVEL or self._form.names.match(heading.text):
                yield line
        if fence := page.open_fence:
            yield fence.lines.start
        everything = range(len(page.lines))
        if everything[-1] in page.rules or (is_last and ruled_off(page, everything)):
            yield max(page.rules)


def _misread_in_item(page: Page) -> Iterator[int]:
    if page.items != {0: len(page.lines)}:
        yield 0


def _placed(marker: str, lines: list[str], escaped: Collection[int] = ()) -> list[str]:
    first, *below = (defuse(line) if number in escaped else line for number, line in enumerate(lines))
    return [marker + first, *(line and " " * len(marker) + line for line in below)]
