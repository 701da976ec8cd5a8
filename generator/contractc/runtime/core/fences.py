"""The one definition of a code fence, which is CommonMark's. Every reader of replies and prompts uses it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

FENCE_MARKERS = ("```", "~~~")  # for `str.startswith`
FENCE_MARKER = r"(?:```++|~~~++)"  # for use inside other patterns
# A whole line that opens a fence, after its indent. With more backticks on it, it would be a code span.
FENCE_OPENER = r"(?:```++(?=[^`\n]*+$)|~~~++)"

_FENCE_OPENING_LINE = rf"(?m)^[ \t]*+({FENCE_OPENER})(.*)\n?"


class FencedBlock(NamedTuple):
    """A fence in a text, by offsets. One that is never closed runs to the end of the text."""

    start: int
    end: int
    content: slice
    language: str
    is_closed: bool


def fence_language(info: str) -> str:
    """Gives the language that the words after an opening marker name, in lower case, or an empty text."""
    return "".join(info.lower().split(maxsplit=1)[:1])


def closes_fence(marker: str, line: str) -> bool:
    """Tells whether the line, whatever its indent, closes a fence that was opened with `marker`."""
    line = line.strip(" \t\r\n")
    return line.startswith(marker) and not line.strip(marker[0])


def fenced_blocks(text: str) -> Iterator[FencedBlock]:
    """Gives the fences of a text in order, at any indent, since they may stand inside list items."""
    end = 0
    while opening := re.compile(_FENCE_OPENING_LINE).search(text, end):
        lines = re.compile(rf"(?m)^[ \t]*+{FENCE_MARKER}.*").finditer(text, opening.end())
        closing = next((line for line in lines if closes_fence(opening[1], line[0])), None)
        stop, end = closing.span() if closing else (len(text), len(text))
        content = slice(opening.end(), stop)
        yield FencedBlock(opening.start(), end, content, fence_language(opening[2]), closing is not None)


def sole_fenced_block(text: str) -> FencedBlock | None:
    """Gives the closed fence that holds the whole text, if there is one."""
    block = next(fenced_blocks(text), None)
    is_alone = block and block.is_closed and not (text[: block.start].strip() or text[block.end :].strip())
    return block if is_alone else None
