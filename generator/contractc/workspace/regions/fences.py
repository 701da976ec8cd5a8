"""Code fences in markdown. A marker inside one is only a quotation."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_MAY_BE_FENCE = re.compile(r"[ \t>*+\-0-9.)]*(?:```|~~~)")
_PLAIN_PAIRS = re.compile(r"(?:```\w*\n```\n)*")


class FencedLines(NamedTuple):
    lines: range  # indexes
    missing_closer: str  # for a fence that is still open at the end, the line that would close it


def fences(lines: Sequence[str]) -> list[FencedLines]:
    marked = [index for index, line in enumerate(lines) if _MAY_BE_FENCE.match(line)]
    # Nearly all text has only plain pairs, and loading the parser is a tenth of a small run.
    if _PLAIN_PAIRS.fullmatch("".join(f"{lines[index]}\n" for index in marked)):
        return [
            FencedLines(range(first, last + 1), "")
            for first, last in zip(marked[::2], marked[1::2], strict=True)
        ]
    # Fences at the margin pair up whatever lies between them, so those few lines are enough to parse.
    kept = marked if all(lines[index][0] in "`~" for index in marked) else range(len(lines))
    return [
        FencedLines(range(kept[first], len(lines)), markup)
        if stop > len(kept)
        else FencedLines(range(kept[first], kept[stop - 1] + 1), "")
        for first, stop, markup in _parse("".join(f"{lines[index]}\n" for index in kept))
    ]


def _parse(text: str) -> list[tuple[int, int, str]]:
    tokens = _parser().parse(text + "only an open fence reaches this line\n")
    return [
        (token.map[0], token.map[1], token.markup) for token in tokens if token.type == "fence" and token.map
    ]


@cache
def _parser() -> MarkdownIt:
    from markdown_it import MarkdownIt

    # Prompts are full of tags such as <example>. Taken as HTML, they would hide the fences after them.
    return MarkdownIt("commonmark", {"html": False, "maxNesting": 128}).disable("inline")
