"""Markdown's own block structure, by line. Lines count from 0 until they reach a message.

Values are cut from the source lines, so inline markdown is never parsed and stays as typed.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from textwrap import dedent
from typing import TYPE_CHECKING, NamedTuple

from ..core.limits import MAX_DEPTH

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock
    from markdown_it.token import Token

MAX_LINES = 250_000
MAX_BLOCKS = 100_000  # paragraphs, headings and items; markdown-it spends a kilobyte or two on each

_MOST_PARSED = 500  # characters of a line

_CLOSING_HASHES = re.compile(r"[ \t]#++$")
# A typed bullet, or a no-break space after a marker, is meant as markdown though it is not.
_TYPED_BULLET = re.compile(r"^( *+)[•◦▪‣](?=[ \xa0])", re.MULTILINE)
_NO_BREAK_SPACE = re.compile(r"^( *+(?:#++|[-*+]|[0-9]++[.)]))\xa0", re.MULTILINE)
_DEEP_QUOTE = re.compile(rf"(?:[ \t]*+(?:(?:[-*+]|[0-9]+[.)])[ \t]++)?>){{{MAX_DEPTH + 1}}}")
_PASTED = re.compile(r"[ \t>]*+(?:diff --git |@@ -[0-9,]+ \+[0-9,]+ @@|<pre\b|(?:```++|~~~++)[^`]*$)")
_REMOVED_THEN_ADDED = re.compile(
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
    """Headings, items, rules and fences are the outermost ones: what is inside an item is its text."""

    def __init__(self, lines: list[str]) -> None:
        self.lines = lines
        self.headings: dict[int, Heading] = {}
        self.items: dict[int, int] = {}  # from an item's first line to the one after its last
        self.rules: set[int] = set()
        self.fences: list[CodeFence] = []
        self.code_starts: list[int] = []  # at any depth, fenced or indented
        self.code: set[int] = set()  # all their lines
        for token in _parse(lines):
            if token.map:
                self._note(token, range(*token.map))
        for number, line in enumerate(lines):
            if _DEEP_QUOTE.match(line) and number not in self.code:
                raise _too_deep(number)

    def _note(self, token: Token, lines: range) -> None:
        if token.type == "heading_open" and token.level == 0:
            text = _CLOSING_HASHES.sub("", self.lines[lines.start].lstrip().removeprefix(token.markup))
            self.headings[lines.start] = Heading(len(token.markup), text.strip())
        elif token.type == "list_item_open" and token.level == 1:
            self.items[lines.start] = lines.stop
        elif token.type == "hr" and token.level == 0:
            self.rules.add(lines.start)
        elif token.type in ("fence", "code_block"):
            self.code_starts.append(lines.start)
            self.code.update(lines)
            if token.type == "fence" and token.level == 0:
                self.fences.append(CodeFence(lines, token.markup, token.info.strip().lower()))

    def filled(self, lines: range) -> list[int]:
        """Those of the lines that are neither blank nor a rule."""
        return [number for number in lines if self.lines[number] and number not in self.rules]

    def is_prose(self, line: int) -> bool:
        """As opposed to a line of a list, a table or a code block."""
        return not (line in self.items or line in self.code or self.lines[line].startswith((" ", "\t", "|")))

    def trimmed(self, lines: range) -> range:
        """Without the blank lines around them, or the rule that sets them off from what follows."""
        start, stop = lines.start, lines.stop
        while start < stop and not self.lines[start]:
            start += 1
        while stop > start and (not self.lines[stop - 1] or stop - 1 in self.rules):
            stop -= 1
        return range(start, stop)

    @property
    def open_fence(self) -> CodeFence | None:
        """A fence that is never closed, and so holds the rest of the text."""
        if not self.fences:
            return None
        fence = self.fences[-1]
        return None if len(fence.lines) > 1 and closes(fence, self.lines[fence.lines[-1]]) else fence


def pasted_in(lines: list[str]) -> Iterator[range]:
    """The lines that give away a diff, or code for which the parser has no block."""
    for number, (above, line) in enumerate(pairwise(["", *lines])):
        if _PASTED.match(line):
            yield range(number, number + 1)
        elif "+" in line and _REMOVED_THEN_ADDED.match(f"{above}\n{line}"):
            yield range(number - 1, number + 1)


def closes(fence: CodeFence, line: str) -> bool:
    marker = line.lstrip(" ")
    return len(line) - len(marker) < 4 and marker.startswith(fence.marker) and not marker.strip(marker[0])


def lines_of(text: str) -> list[str]:
    """The same lines however the text was saved: its BOM, line ends, trailing space and margin go."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MAX_LINES:
        message = f"the document is longer than the limit of {MAX_LINES:,} lines"
        raise LimitError("too_large", MAX_LINES, message)
    return dedent("\n".join(line.rstrip() for line in text.rstrip().split("\n"))).split("\n")


def _parse(lines: list[str]) -> list[Token]:
    parser = _parser()
    tokens: list[Token] = []
    # A line's start decides its block, and the parser would go over the rest once for each level.
    clipped = (line[:-1][:_MOST_PARSED] + line[-1:] for line in lines)
    source = _NO_BREAK_SPACE.sub(r"\1 ", _TYPED_BULLET.sub(r"\1-", "\n".join(clipped)))
    parser.block.parse(source, parser, {"blocks": 0}, tokens)
    return tokens


@cache
def _parser() -> MarkdownIt:
    from markdown_it import MarkdownIt  # writing plain values never needs it

    # Quotes, HTML and link definitions are text to us, and some inputs make those rules quadratic.
    parser = MarkdownIt("zero", {"maxNesting": 4 * MAX_DEPTH})
    parser.enable(["code", "fence", "hr", "list", "heading"])
    parser.block.ruler.before("code", "limits", _stop_at_limits)
    return parser


def _stop_at_limits(state: StateBlock, line: int, _end: int, _silent: bool) -> bool:
    """A rule that is tried first on every block and matches none."""
    if state.level > 2 * MAX_DEPTH:  # a list and its item are a level each
        raise _too_deep(line)
    state.env["blocks"] += 1
    if state.env["blocks"] > MAX_BLOCKS or len(state.tokens) > 6 * MAX_BLOCKS:
        message = f"the document has more than the limit of {MAX_BLOCKS:,} paragraphs, headings and items"
        raise LimitError("too_large", line, message)
    return False


def _too_deep(line: int) -> LimitError:
    return LimitError("too_deep", line, f"the document is nested deeper than the limit of {MAX_DEPTH} levels")
