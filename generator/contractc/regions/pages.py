"""Reads a hand-written file as its author's prose with our regions in between."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from contractc.diagnostics import Location, Refused
from contractc.regions.conflicts import Hunk, hunks
from contractc.regions.fences import fences
from contractc.regions.markers import MARKDOWN, Line, Pair, Syntax, joined, pairs, split_lines
from contractc.regions.sums import is_unedited, quoted_hunks, with_lf


class Region(NamedTuple):
    name: str
    begin: Line
    text: str
    end: Line
    sum: str
    is_merged: bool  # git could not merge it, and `text` is our side

    @property
    def is_edited(self) -> bool:
        """Whether somebody's work is in it. Markers that were typed with nothing between them hold none."""
        if self.is_merged or not (self.sum or self.text.strip()):
            return False
        return not is_unedited(with_lf(self.text), [self.sum] if self.sum else [])


class Page(NamedTuple):
    """Every text here has the file's own line endings."""

    header: str
    is_header_merged: bool
    parts: list[str | Region]  # prose first and last, and between any two regions
    open_fence: tuple[Location, str] | None  # where it opens, and the line that would close it

    @property
    def regions(self) -> list[Region]:
        return [part for part in self.parts if isinstance(part, Region)]


class _Outline(NamedTuple):
    header: Sequence[Line]
    body: Sequence[Line]
    pairs: list[Pair]

    def managed(self) -> set[int]:
        return {line.number for line in self.header}.union(*(pair.numbers for pair in self.pairs))


class Reader(NamedTuple):
    path: str
    syntax: Syntax
    has_frontmatter: bool

    def read(self, text: str) -> Page:
        lines = split_lines(text)
        conflicts = hunks(line.text for line in lines)
        settled = self._ours_to_settle(lines, conflicts) if conflicts else []
        try:
            outline = self._outline(_one_side(lines, settled, "ours"))
        except Refused as refusal:
            raise self._blame_conflict(refusal, lines, set(conflicts) - set(settled)) from None
        merged = {index + 1 for hunk in settled for index in hunk.whole}
        is_header_merged = any(line.number in merged for line in outline.header)
        return Page(
            joined(outline.header), is_header_merged, _parts(outline, merged), self._open_fence(outline)
        )

    def _outline(self, lines: Sequence[Line]) -> _Outline:
        size = _header_size(lines) if self.has_frontmatter else 0
        return _Outline(lines[:size], lines[size:], pairs(lines[size:], self.syntax, self.path))

    def _ours_to_settle(self, lines: list[Line], conflicts: list[Hunk]) -> list[Hunk]:
        """The conflicts whose two sides differ only in what we generate. The rest are the author's."""
        try:
            ours, theirs = (self._outline(_one_side(lines, conflicts, side)) for side in ("ours", "theirs"))
        except Refused:
            return []
        managed = ours.managed() | theirs.managed()
        judged_whole = _judged_whole(ours)

        def prose(side: range) -> list[str]:
            return [lines[i].text for i in side if i + 1 not in managed and lines[i].text.strip()]

        return [
            hunk
            for hunk in conflicts
            if any(index + 1 in managed for index in hunk.whole)
            and prose(hunk.ours) == prose(hunk.theirs)
            and not all(index + 1 in judged_whole for index in hunk.whole)
        ]

    def _blame_conflict(self, refusal: Refused, lines: list[Line], unsettled: set[Hunk]) -> Refused:
        """A conflict that runs from a region into prose shows as a doubled marker, which would mislead."""
        at = refusal.diagnostics[0].at
        for hunk in unsettled:
            if at and at.line - 1 in hunk.whole:
                return Refused.because(
                    "this merge conflict covers your own text as well as a region; "
                    "settle it by hand, keeping either side's marker",
                    lines[hunk.whole.start].at(self.path),
                )
        return refusal

    def _open_fence(self, outline: _Outline) -> tuple[Location, str] | None:
        found = fences([line.text for line in outline.body]) if self.syntax is MARKDOWN else []
        if found and found[-1].missing_closer:
            return outline.body[found[-1].lines.start].at(self.path), found[-1].missing_closer
        return None


def _header_size(lines: Sequence[Line]) -> int:
    from contractc.frontmatter import split  # loads YAML, which a prompt does not need

    header, _ = split("".join(f"{line.text}\n" for line in lines))
    return header.count("\n")


def _one_side(lines: list[Line], conflicts: list[Hunk], side: str) -> list[Line]:
    dropped = {index for hunk in conflicts for index in hunk.whole if index not in getattr(hunk, side)}
    return [line for index, line in enumerate(lines) if index not in dropped]


def _judged_whole(outline: _Outline) -> set[int]:
    """The lines where a conflict may be a quotation or somebody's own, so that only a sum can tell."""
    doubtful = [pair.numbers for pair in outline.pairs if not pair.end.sum or quoted_hunks(pair.end.sum)]
    if outline.header:
        doubtful.append(range(outline.header[0].number, outline.header[-1].number + 1))
    return {number for numbers in doubtful for number in numbers[1:-1]}


def _parts(outline: _Outline, merged: Container[int]) -> list[str | Region]:
    index_of = {line.number: index for index, line in enumerate(outline.body)}
    parts: list[str | Region] = []
    done = 0
    for pair in outline.pairs:
        begin, end = pair
        first, last = index_of[begin.line.number], index_of[end.line.number]
        text = joined(outline.body[first + 1 : last])
        is_merged = any(number in merged for number in pair.numbers)
        parts.append(joined(outline.body[done:first]))
        parts.append(Region(begin.name, begin.line, text, end.line, end.sum, is_merged))
        done = last + 1
    return [*parts, joined(outline.body[done:])]
