"""The two whole lines that enclose a region, and how they pair up."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from contractc.diagnostics import Location, Problems
from contractc.workspace.checksums import SUM_PATTERN
from contractc.workspace.outputs import SyntaxName
from contractc.workspace.regions.fences import fences

_LINE = re.compile(r"(?=.)([^\r\n]*)(\r\n|\r|\n|)", re.DOTALL)
_SUM = re.compile(rf"\ssum=({SUM_PATTERN}|[0-9a-f]*\b|)")


class Line(NamedTuple):
    number: int
    text: str
    ending: str

    def at(self, path: str) -> Location:
        return Location(path, self.number, 1, self.text)


class Syntax(NamedTuple):
    comment: str  # with `{}` for its text
    marker_line: re.Pattern[str]

    def begin(self, name: str) -> str:
        return self.comment.format(f"contractc:begin {name}")

    def end(self, name: str, sum_: str = "") -> str:
        return self.comment.format(f"contractc:end {name} sum={sum_}" if sum_ else f"contractc:end {name}")


_SIDE = r"\s*contractc:(?P<side>begin|end)\b"
MARKDOWN = Syntax("<!-- {} -->", re.compile(rf" {{0,3}}<!--{_SIDE}(?P<words>(?:(?!-->).)*+)-->\s*"))
JAVASCRIPT = Syntax("// {}", re.compile(rf"\s*//{_SIDE}(?P<words>.*)"))
TEXT = Syntax(
    "{}",
    re.compile(rf"\s*(?:(?P<html><!--)|#|//|--){_SIDE}(?P<words>(?(html)(?:(?!-->).)*+|.*))(?(html)-->\s*)"),
)
# By the word for each in the manifest. A file that is asked for in two of them is read in the first.
SYNTAXES: dict[SyntaxName, Syntax] = {"markdown": MARKDOWN, "javascript": JAVASCRIPT, "text": TEXT}


class Marker(NamedTuple):
    line: Line
    opens: bool
    name: str
    sum: str
    note: str  # whatever else its author wrote in the comment
    sum_at: tuple[int, int]  # the columns of ` sum=...`, or where it would go

    def with_sum(self, sum_: str) -> str:
        start, end = self.sum_at
        return f"{self.line.text[:start]} sum={sum_}{self.line.text[end:]}"


class Pair(NamedTuple):
    begin: Marker
    end: Marker

    @property
    def numbers(self) -> range:
        return range(self.begin.line.number, self.end.line.number + 1)


def split_lines(text: str) -> list[Line]:
    """Gives the lines of a text. Unlike `str.splitlines`, it breaks only where an editor and git do."""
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
            yield _marker(line, match)


def _marker(line: Line, match: re.Match[str]) -> Marker:
    start, end = match.span("words")
    name = "".join(match["words"].split(maxsplit=1)[:1])
    after_name = line.text.index(name, start) + len(name)
    sum_ = _SUM.search(line.text, after_name, end)
    first, last = sum_.span() if sum_ else (after_name, after_name)
    note = (line.text[after_name:first] + line.text[last:end]).strip()
    return Marker(line, match["side"] == "begin", name, sum_[1] if sum_ else "", note, (first, last))


def pairs(lines: Sequence[Line], syntax: Syntax, path: str) -> list[Pair]:
    """Gives the regions in order.

    Markers that do not pair up are refused, since any guess could cost prose.
    """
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
    if not marker.name:
        return f"this marker names no region; write it as in `{syntax.begin('NAME')}`"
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
