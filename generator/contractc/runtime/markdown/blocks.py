"""Markdown's own block structure, by line. Lines count from 0 until they reach a message.

Values are cut from the source lines, so inline markdown is never parsed and stays as typed.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from textwrap import dedent
from typing import NamedTuple

from ..core.fences import FENCE_OPENER, closes_fence, fence_language
from ..core.limits import MAX_DEPTH
from .lazy import lazy_regex

MAX_LINES = 250_000
MAX_BLOCKS = 100_000  # paragraphs, headings and items

# A typed bullet, or a no-break space after a marker, is meant as markdown though it is not.
_BLOCK_START = lazy_regex(
    rf"(?P<fence>{FENCE_OPENER})"
    r"|(?P<rule>(?:- *+){3}[- ]*+$|(?:\* *+){3}[* ]*+$|(?:_ *+){3}[_ ]*+$)"
    r"|(?P<item>[-*+•◦▪‣]|(?P<number>[0-9]{1,9}+)[.)])(?:[ \xa0] *+|$)"
    r"|(?P<heading>#{1,6}+)(?:[ \xa0]|$)"
)
_CODE_INDENT = 4
_CLOSING_HASHES = lazy_regex(r"[ \t]#++$")
_DEEP_QUOTE = lazy_regex(rf"(?:[ \t]*+(?:(?:[-*+]|[0-9]+[.)])[ \t]++)?>){{{MAX_DEPTH + 1}}}")
_PASTED = lazy_regex(rf"[ \t>]*+(?:diff --git |@@ -[0-9,]+ \+[0-9,]+ @@|<pre\b|{FENCE_OPENER})")
_REMOVED_THEN_ADDED = lazy_regex(
    r"[ \t]*+(?:--- \S.*\n[ \t]*\+\+\+ \S"  # the names of the two files
    r"|-(?![-0-9]| \S).+\n[ \t]*\+(?! \S)."  # neither line is a list item
    r"|- (?=.*[=;{]).*\n[ \t]*\+ .*[=;{])"  # both might be, but they hold code
)


class LimitError(Exception):
    def __init__(self, code: str, line: int, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.line = line


class Heading(NamedTuple):
    level: int
    text: str


class CodeFence(NamedTuple):
    lines: range
    marker: str
    language: str


class Blocks:
    """Some lines of a reply, by their numbers, with their outermost headings, items, rules and fences."""

    def __init__(self, lines: Sequence[str], start: int = 0, reply_length: int | None = None) -> None:
        self.lines = dict(enumerate(lines, start))
        self.span = range(start, start + len(lines))
        self.reply_length = len(lines) if reply_length is None else reply_length
        self.headings: dict[int, Heading] = {}
        self.items: dict[int, int] = {}  # from an item's first line to the one after its last
        self.rules: set[int] = set()
        self.fences: list[CodeFence] = []
        self.code_starts: list[int] = []  # at any depth, fenced or indented
        self.code: set[int] = set()  # all their lines
        self.depth = 0  # of the deepest item
        _BlockParser(self).parse()
        for number, line in self.lines.items():
            if ">" in line and _DEEP_QUOTE.match(line) and number not in self.code:
                raise _too_deep(number)

    def part(self, lines: range) -> "Blocks":
        return Blocks([self.lines[number] for number in lines], lines.start, self.reply_length)

    def dedented(self, lines: range) -> "Blocks":
        """Gives the blocks of these lines without the margin that they share."""
        text = dedent("\n".join(self.lines[number] for number in lines))
        return Blocks(text.split("\n")[: len(lines)], lines.start, self.reply_length)

    def filled(self, lines: range | None = None) -> list[int]:
        """Gives those of the lines, or of all, that are neither blank nor a rule."""
        lines = self.span if lines is None else lines
        return [number for number in lines if self.lines[number] and number not in self.rules]

    def is_prose(self, line: int) -> bool:
        """Tells whether the line is outside every list, table and code block."""
        return not (line in self.items or line in self.code or self.lines[line].startswith((" ", "\t", "|")))

    def trimmed(self, lines: range) -> range:
        """Gives the lines without the blank ones around them, and without a rule at their end."""
        start, stop = lines.start, lines.stop
        while start < stop and not self.lines[start]:
            start += 1
        while stop > start and (not self.lines[stop - 1] or stop - 1 in self.rules):
            stop -= 1
        return range(start, stop)

    @property
    def open_fence(self) -> CodeFence | None:
        """Gives the fence that is never closed, and so holds the rest of the text."""
        if not self.fences:
            return None
        fence = self.fences[-1]
        return None if len(fence.lines) > 1 and closes(fence, self.lines[fence.lines[-1]]) else fence


def pasted_in(blocks: Blocks) -> Iterator[range]:
    """Gives the lines that give away a diff, or code for which the parser has no block."""
    for number, (above, line) in enumerate(pairwise(["", *blocks.lines.values()]), blocks.span.start):
        if _PASTED.match(line):
            yield range(number, number + 1)
        elif "+" in line and _REMOVED_THEN_ADDED.match(f"{above}\n{line}"):
            yield range(number - 1, number + 1)


def closes(fence: CodeFence, line: str) -> bool:
    return closes_fence(fence.marker, line) and not line.expandtabs(4).startswith(" " * _CODE_INDENT)


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def outdented(line: str, width: int) -> str:
    return line[1:] if line.startswith("\t") else line[min(width, indent_of(line)) :]


def lines_of(text: str) -> list[str]:
    """Gives the same lines however the text was saved: its BOM, line ends, trailing space and margin go."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MAX_LINES:
        message = f"the document is longer than the limit of {MAX_LINES:,} lines"
        raise LimitError("too_large", MAX_LINES, message)
    return dedent("\n".join(line.rstrip() for line in text.rstrip().split("\n"))).split("\n")


class _BlockParser:
    """CommonMark's rules for indented code, fences, rules, lists and headings, in one pass over the lines.

    Quotes, HTML and link definitions are text to us. The tests hold this class to markdown-it-py.
    """

    def __init__(self, blocks: Blocks) -> None:
        self.blocks = blocks
        self.lines = {number: line.expandtabs(4) for number, line in blocks.lines.items()}
        self.indents = {
            number: indent_of(line) if line.strip(" ") else -1 for number, line in self.lines.items()
        }
        self.end = blocks.span.stop
        self.margins = [0]  # the column at which the text of each open item starts, after the document's own
        self.outermost = 0  # the first line of the outermost open item
        self.count = 0

    def parse(self) -> None:
        number = self.blocks.span.start
        while number < self.end:
            if self.indents[number] < 0:
                number += 1
                continue
            while self.indents[number] < self.margins[-1]:
                self._close_item(number)
            number = self._block(number, self.indents[number])
        while len(self.margins) > 1:
            self._close_item(number)

    def _block(self, number: int, column: int) -> int:
        """Reads the block that starts at this column, and gives the line after it."""
        if len(self.margins) > MAX_DEPTH + 1:
            raise _too_deep(number)
        if column - self.margins[-1] >= _CODE_INDENT:
            return self._counted(number, self._indented_code(number))
        found = _BLOCK_START.match(self.lines[number], column)
        if not found:
            return self._counted(number, self._paragraph(number))
        if found["item"]:
            return self._item(number, found)
        if found["fence"]:
            return self._counted(number, self._fence(number, found))
        if len(self.margins) == 1 and found["rule"]:
            self.blocks.rules.add(number)
        elif len(self.margins) == 1:
            text = _CLOSING_HASHES.sub("", self.blocks.lines[number].lstrip().removeprefix(found["heading"]))
            self.blocks.headings[number] = Heading(len(found["heading"]), text.strip())
        return self._counted(number, number + 1)

    def _counted(self, number: int, stop: int) -> int:
        self.count += 1
        if self.count > MAX_BLOCKS:
            message = f"the document has more than the limit of {MAX_BLOCKS:,} paragraphs, headings and items"
            raise LimitError("too_large", number, message)
        return stop

    def _item(self, number: int, marker: re.Match[str]) -> int:
        if len(self.margins) == 1:
            self.outermost = number
        is_empty = marker.end() == len(self.lines[number])
        has_plain_gap = not is_empty and marker.end() - marker.end("item") <= _CODE_INDENT
        self.margins.append(marker.end() if has_plain_gap else marker.end("item") + 1)
        self.blocks.depth = max(self.blocks.depth, len(self.margins) - 1)
        if not is_empty:
            return self._block(number, marker.end())
        stop = number + 1
        if stop < self.end and self.indents[stop] < 0:  # an item cannot open with two blank lines
            stop += 1
            self._close_item(stop)
        return self._counted(number, stop)

    def _close_item(self, stop: int) -> None:
        self.margins.pop()
        if len(self.margins) == 1:
            self.blocks.items[self.outermost] = stop

    def _indented_code(self, start: int) -> int:
        stop = start + 1
        for number in range(stop, self.end):
            if self.indents[number] >= self.margins[-1] + _CODE_INDENT:
                stop = number + 1
            elif self.indents[number] >= 0:
                break
        return self._code(start, stop)

    def _fence(self, start: int, opening: re.Match[str]) -> int:
        marker, margin, stop = opening["fence"], self.margins[-1], start + 1
        while stop < self.end and not 0 <= self.indents[stop] < margin:
            stop += 1
            if self.indents[stop - 1] < margin + _CODE_INDENT and closes_fence(marker, self.lines[stop - 1]):
                break
        if not margin:
            language = fence_language(self.lines[start][opening.end() :])
            self.blocks.fences.append(CodeFence(range(start, stop), marker, language))
        return self._code(start, stop)

    def _code(self, start: int, stop: int) -> int:
        self.blocks.code_starts.append(start)
        self.blocks.code.update(range(start, stop))
        return stop

    def _paragraph(self, start: int) -> int:
        stop = start + 1
        while stop < self.end and self.indents[stop] >= 0 and not self._ends_paragraph(stop):
            stop += 1
        return stop

    def _ends_paragraph(self, number: int) -> bool:
        line, indent, margin = self.lines[number], self.indents[number], self.margins[-1]
        found = _BLOCK_START.match(line, indent) if indent - margin < _CODE_INDENT else None
        if not (found and found["item"]):
            return bool(found)
        if indent < margin:
            return indent - self.margins[-2] < _CODE_INDENT
        # A wrapped line may start with a number or a lone dash, so neither opens a list.
        return int(found["number"] or 1) == 1 and found.end() < len(line)


def _too_deep(line: int) -> LimitError:
    return LimitError("too_deep", line, f"the document is nested deeper than the limit of {MAX_DEPTH} levels")
