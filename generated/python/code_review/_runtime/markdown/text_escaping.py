# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
"""Keeping a text that is written into a document from becoming part of the document's structure."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import partial
from itertools import pairwise
from typing import Any

from .blocks import Blocks, LimitError, pasted_in
from .contradictions import overrules
from .escapes import escape_start
from .form import DocumentForm
from .outline import informal_heading, ruled_off

_SYNTAX = re.compile(r"[\s>]|```|~~~|(?:#{1,6}|[-*+•◦▪‣]|[0-9]+[.)])(?!\S)|[-*_][-*_\s]*$")
_CODE = re.compile(r"\s|```|~~~")
_SECTION_LEVEL = 3
_ROUNDS = 3  # escaping one line can change what the lines after it are


def may_be_syntax(line: str) -> bool:
    return bool(_SYNTAX.match(line))


class TextEscaper:
    """Escapes the lines of a text that would be misread in the document for `value`."""

    def __init__(self, form: DocumentForm, value: Mapping[str, Any]) -> None:
        self._form = form
        self._value = {**form.enum_defaults, **value}
        self._absent = (
            form.sections.keys() - value.keys()
        )  # even a bold line would be taken for their heading

    def section(self, text: str, is_last: bool) -> list[str]:
        first, *below = text.split("\n")
        if self._form.strict and self._form.lets_through(self._value):
            below = [
                escape_start(line) if overrules(self._form, self._value, line) else line for line in below
            ]
        return self._settled("", [first, *below], partial(self._misread_in_section, is_last))

    def item(self, marker: str, text: str) -> list[str]:
        return self._settled(marker, text.split("\n"), _misread_in_item)

    def _settled(
        self, marker: str, lines: list[str], misread: Callable[[Blocks], Iterator[int]]
    ) -> list[str]:
        """Escapes the lines that are misread or, failing that, every line that could be."""
        risky = {number for number, line in enumerate(lines) if may_be_syntax(line)}
        risky.update(self._lookalikes(_placed(marker, lines)))
        escaped: set[int] = set()
        for _ in range(_ROUNDS):
            placed = _placed(marker, lines, escaped)
            if not risky:
                return placed
            try:
                blocks = Blocks(placed)
            except LimitError:
                break
            wrong = {
                *misread(blocks),
                *(line for line in self._lookalikes(placed) if line not in blocks.code),
            }
            if not self._form.code_blocks:
                wrong.update(
                    blocks.code_starts, (line for line in blocks.code & risky if _CODE.match(lines[line]))
                )
            if not wrong:
                return placed
            escaped |= wrong
        return _placed(marker, lines, escaped | risky)

    def _lookalikes(self, lines: list[str]) -> Iterator[int]:
        """Lines that are no markdown syntax, and yet would be taken for a heading or for a diff."""
        for number, (line, below) in enumerate(pairwise([*lines, ""] if self._absent else [])):
            heading = informal_heading(self._form, number, line, below)
            if heading and heading.named and heading.named.key in self._absent:
                yield number
        if not self._form.code_blocks:
            yield from (pasted[-1] for pasted in pasted_in(lines))

    def _misread_in_section(self, is_last: bool, blocks: Blocks) -> Iterator[int]:
        for line, heading in blocks.headings.items():
            if heading.level <= _SECTION_LEVEL or self._form.names.match(heading.text):
                yield line
        if fence := blocks.open_fence:
            yield fence.lines.start
        everything = range(len(blocks.lines))
        if everything[-1] in blocks.rules or (is_last and ruled_off(blocks, everything)):
            yield max(blocks.rules)


def _misread_in_item(blocks: Blocks) -> Iterator[int]:
    if blocks.items != {0: len(blocks.lines)}:
        yield 0


def _placed(marker: str, lines: list[str], escaped: Collection[int] = ()) -> list[str]:
    first, *below = (escape_start(line) if number in escaped else line for number, line in enumerate(lines))
    return [marker + first, *(line and " " * len(marker) + line for line in below)]
