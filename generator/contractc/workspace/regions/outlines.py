"""Which lines of a hand-written file are frontmatter, which are regions, and which are prose."""

from collections.abc import Sequence
from typing import NamedTuple

from contractc.workspace.frontmatter import split
from contractc.workspace.regions.markers import Line, Pair, Syntax, pairs


class FileLayout(NamedTuple):
    header: Sequence[Line]
    body: Sequence[Line]
    pairs: list[Pair]

    def managed_lines(self) -> dict[int, str]:
        """Gives the name of the region of each line that is not prose, or "" for frontmatter."""
        in_header = {line.number: "" for line in self.header}
        # A region's numbers also span the dropped side of a conflict, and that may be prose.
        names = {number: pair.begin.name for pair in self.pairs for number in pair.numbers}
        return in_header | {line.number: names[line.number] for line in self.body if line.number in names}


class Source(NamedTuple):
    """A hand-written file, and how to read it."""

    path: str
    syntax: Syntax
    has_frontmatter: bool

    def outline(self, lines: Sequence[Line]) -> FileLayout:
        size = _header_size(lines) if self.has_frontmatter else 0
        return FileLayout(lines[:size], lines[size:], pairs(lines[size:], self.syntax, self.path))


def _header_size(lines: Sequence[Line]) -> int:
    header, _ = split("".join(f"{line.text}\n" for line in lines))
    return header.count("\n")
