"""Code fences in markdown. A marker inside one is only a quotation."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from markdown_it import MarkdownIt

from contractc.runtime.core.fences import FENCE_MARKER

_MAY_BE_FENCE = re.compile(rf"[ \t>*+\-0-9.)]*{FENCE_MARKER}")
# Prompts are full of tags such as <example>. Taken as HTML, they would hide the fences after them.
_PARSER = MarkdownIt("commonmark", {"html": False, "maxNesting": 128}).disable("inline")


class FencedLines(NamedTuple):
    lines: range  # indexes
    missing_closer: str  # for a fence that is still open at the end, the line that would close it


def fences(lines: Sequence[str]) -> list[FencedLines]:
    marked = [index for index, line in enumerate(lines) if _MAY_BE_FENCE.match(line)]
    # Fences at the margin pair up whatever lies between them, so those few lines are enough to parse.
    kept = marked if all(lines[index][0] in "`~" for index in marked) else range(len(lines))
    return [
        FencedLines(range(kept[first], len(lines)), markup)
        if stop > len(kept)
        else FencedLines(range(kept[first], kept[stop - 1] + 1), "")
        for first, stop, markup in _parse("".join(f"{lines[index]}\n" for index in kept))
    ]


@lru_cache(maxsize=32)  # those lines are the same in nearly every agent
def _parse(text: str) -> list[tuple[int, int, str]]:
    tokens = _PARSER.parse(text + "only an open fence reaches this line\n")
    return [
        (token.map[0], token.map[1], token.markup) for token in tokens if token.type == "fence" and token.map
    ]
