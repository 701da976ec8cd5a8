"""Reads a hand-written file as its author's prose with our regions in between."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from contractc.diagnostics import Location
from contractc.workspace.checksums import matches, with_lf
from contractc.workspace.regions.fences import fences
from contractc.workspace.regions.markers import MARKDOWN, Marker, joined, split_lines
from contractc.workspace.regions.merges import MergedLine, settle
from contractc.workspace.regions.outlines import FileLayout, Source


class Region(NamedTuple):
    begin: Marker
    text: str
    end: Marker
    is_merged: bool  # git could not merge it, and `text` is one side's

    @property
    def name(self) -> str:
        return self.begin.name

    @property
    def sum(self) -> str:
        return self.end.sum

    @property
    def is_edited(self) -> bool:
        """Tells whether somebody's work is in the region.

        Markers that were typed with nothing between them hold none.
        """
        if self.is_merged or not (self.sum or self.text.strip()):
            return False
        return not matches(with_lf(self.text), {self.sum})


class MarkedFile(NamedTuple):
    """A hand-written file in its parts. Every text here has the file's own line endings."""

    header: str
    is_header_merged: bool
    parts: list[str | Region]  # prose first and last, and between any two regions
    open_fence: tuple[Location, str] | None  # where it opens, and the line that would close it
    merged: Sequence[MergedLine] = ()

    @property
    def regions(self) -> list[Region]:
        return [part for part in self.parts if isinstance(part, Region)]


def read_page(text: str, source: Source) -> MarkedFile:
    outline, numbers, merged = settle(split_lines(text), source)
    is_header_merged = any(line.number in numbers for line in outline.header)
    parts = _parts(outline, numbers)
    return MarkedFile(joined(outline.header), is_header_merged, parts, _open_fence(outline, source), merged)


def as_merged(page: MarkedFile, with_header: bool) -> MarkedFile:
    """Gives the page with each part that fails its sum marked as merged, to be judged line by line."""
    merged = [MergedLine(line, "frontmatter") for line in split_lines(page.header) if with_header]
    parts = list(page.parts)
    for index, part in enumerate(parts):
        if isinstance(part, Region) and part.sum and part.is_edited:
            parts[index] = part._replace(is_merged=True)
            for line in split_lines(part.text):
                merged.append(
                    MergedLine(line._replace(number=part.begin.line.number + line.number), "region")
                )
    merged = [*page.merged, *(found for found in merged if found.line.text.strip())]
    return page._replace(is_header_merged=page.is_header_merged or with_header, parts=parts, merged=merged)


def _open_fence(outline: FileLayout, source: Source) -> tuple[Location, str] | None:
    found = fences([line.text for line in outline.body]) if source.syntax is MARKDOWN else []
    if found and found[-1].missing_closer:
        return outline.body[found[-1].lines.start].at(source.path), found[-1].missing_closer
    return None


def _parts(outline: FileLayout, merged: Container[int]) -> list[str | Region]:
    index_of = {line.number: index for index, line in enumerate(outline.body)}
    parts: list[str | Region] = []
    done = 0
    for pair in outline.pairs:
        begin, end = pair
        first, last = index_of[begin.line.number], index_of[end.line.number]
        text = joined(outline.body[first + 1 : last])
        is_merged = any(number in merged for number in pair.numbers)
        parts.append(joined(outline.body[done:first]))
        parts.append(Region(begin, text, end, is_merged))
        done = last + 1
    return [*parts, joined(outline.body[done:])]
