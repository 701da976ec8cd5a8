"""Code fences in markdown. A marker inside one is only a quotation."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from contractc.runtime.core.fences import FENCE_MARKER, FENCE_MARKERS, FENCE_OPENER, closes_fence

_MAY_BE_FENCE = re.compile(rf"[ \t>*+\-0-9.)]*{FENCE_MARKER}")
_OPENER = re.compile(FENCE_OPENER)


class FencedLines(NamedTuple):
    lines: range  # indexes
    missing_closer: str  # for a fence that is still open at the end, the line that would close it


def fences(lines: Sequence[str]) -> list[FencedLines]:
    """Gives the fences in order."""
    marked = [index for index, line in enumerate(lines) if _MAY_BE_FENCE.match(line)]
    if not all(lines[index].startswith(FENCE_MARKERS) for index in marked):
        return _fences_in_blocks(tuple(lines))
    # Fences at the margin pair up whatever lies between them.
    found, first, marker = [], 0, ""
    for index in marked:
        if marker and closes_fence(marker, lines[index]):
            found.append(FencedLines(range(first, index + 1), ""))
            marker = ""
        elif not marker and (opener := _OPENER.match(lines[index])):
            first, marker = index, opener[0]
    return [*found, FencedLines(range(first, len(lines)), marker)] if marker else found


@lru_cache(maxsize=32)  # one file is asked about several times
def _fences_in_blocks(lines: tuple[str, ...]) -> list[FencedLines]:
    """Gives the fences of a text in which a list or a quotation may hold one, and so may end it."""
    from markdown_it import MarkdownIt  # slow to import, and few prompts need it

    # Prompts are full of tags such as <example>. Taken as HTML, they would hide the fences after them.
    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": 128}).disable("inline")
    tokens = parser.parse("".join(f"{line}\n" for line in [*lines, "only an open fence reaches this line"]))
    spans = ((token.map, token.markup) for token in tokens if token.type == "fence" and token.map)
    return [
        FencedLines(range(first, min(stop, len(lines))), marker if stop > len(lines) else "")
        for (first, stop), marker in spans
    ]
