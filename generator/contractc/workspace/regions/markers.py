"""The two whole lines that enclose a region, and how they pair up."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from contractc.diagnostics import Location, Problems
from contractc.workspace.regions.fences import fences

_LINE = re.compile(r"(?=.)([^\r\n]*)(\r\n|\r|\n|)", re.DOTALL)


class Line(NamedTuple):
    number: int
    text: str
    ending: str

    def at(self, path: str) -> Location:
        return Location(path, self.number, 1, self.text)


class Syntax(NamedTuple):
    comment: str  # with `{}` for its text
    marker_line: re.Pattern[str]
    names: str  # the regions that such a file can have, in words
    name: re.Pattern[str]

    def begin(self, name: str) -> str:
        return self.comment.format(f"contractc:begin {name}")

    def end(self, name: str, sum_: str = "") -> str:
        return self.comment.format(f"contractc:end {name} sum={sum_}" if sum_ else f"contractc:end {name}")


MARKDOWN = Syntax(
    "<!-- {} -->",
    re.compile(r" {0,3}<!--\s*contractc:(begin|end)\b((?:(?!-->).)*)-->\s*"),
    "input, output or block:<name>",
    re.compile(r"input|output|block:.+"),
)
JAVASCRIPT = Syntax(
    "// {}", re.compile(r"\s*//\s*contractc:(begin|end)\b(.*)"), "registry", re.compile("registry")
)


class Marker(NamedTuple):
    line: Line
    opens: bool
    name: str
    sum: str


class Pair(NamedTuple):
    begin: Marker
    end: Marker

    @property
    def numbers(self) -> range:
        return range(self.begin.line.number, self.end.line.number + 1)


def split_lines(text: str) -> list[Line]:
    """Unlike `str.splitlines`, this breaks only where an editor and git do."""
    return [Line(number, *parts) for number, parts in enumerate(_LINE.findall(text), 1)]


def joined(lines: Sequence[Line]) -> str:
    return "".join(line.text + line.ending for line in lines)


def unfenced(lines: Sequence[Line]) -> Iterator[Line]:
    fenced = {index for fence in fences([line.text for line in lines]) for index in fence.lines}
    return (line for index, line in enumerate(lines) if index not in fenced)


def markers(lines: Sequence[Line], syntax: Syntax) -> Iterator[Marker]:
    if not any("contractc:" in line.text for line in lines):
        return
    for line in unfenced(lines) if syntax is MARKDOWN else lines:
        if match := syntax.marker_line.fullmatch(line.text):
            name, _, sum_ = match[2].partition(" sum=")
            yield Marker(line, match[1] == "begin", name.strip(), sum_.strip())


def pairs(lines: Sequence[Line], syntax: Syntax, path: str) -> list[Pair]:
    """The regions in order. Markers that do not pair up are refused, since any guess could cost prose."""
    problems = Problems()
    found: dict[str, Pair] = {}
    begin: Marker | None = None
    for marker in markers(lines, syntax):
        if fault := _why_misplaced(marker, begin, found.get(marker.name), syntax):
            problems.error(marker.line.at(path), fault)
            break  # what follows would only echo it
        if begin:
            found[marker.name] = Pair(begin, marker)
        begin = None if begin else marker
    else:
        if begin:
            problems.error(begin.line.at(path), _never_ends(begin.name, syntax))
    problems.raise_errors()
    return list(found.values())


def _why_misplaced(marker: Marker, begin: Marker | None, earlier: Pair | None, syntax: Syntax) -> str | None:
    region = f'region "{marker.name}"'
    if not syntax.name.fullmatch(marker.name):
        return f"unknown {region}; the name in a marker is {syntax.names}"
    if begin and (marker.opens or marker.name != begin.name):
        return (
            f'region "{begin.name}" from line {begin.line.number} is still open here; '
            f"regions do not nest, so end it first with `{syntax.end(begin.name)}`"
        )
    if earlier and marker.opens:
        return f"{region} is already at line {earlier.begin.line.number}; remove one of the two"
    if earlier:
        return f"{region} has already ended at line {earlier.end.line.number}; remove one of the two markers"
    if not begin and not marker.opens:
        return f"{region} ends before it begins; put `{syntax.begin(marker.name)}` above its text"
    return None


def _never_ends(name: str, syntax: Syntax) -> str:
    where = ", outside any code fence" if syntax is MARKDOWN else ""
    return f'region "{name}" has no end marker; put `{syntax.end(name)}` below its text{where}'
