"""Finds the hand edits in text that git has merged, for which no sum was ever taken.

Each side of the merge has a sum, which says whether that side is as it was generated. A line that neither
such a side nor the registry accounts for is somebody's work.
"""

import re
from collections.abc import Iterable, Iterator, Set
from itertools import chain, islice

from contractc.diagnostics import CommandError, Diagnostic
from contractc.workspace import frontmatter
from contractc.workspace.checksums import SUM_PATTERN, digest_of, with_lf
from contractc.workspace.conflicts import is_conflict_marker, resolutions
from contractc.workspace.ownership.formatting import is_as_generated
from contractc.workspace.ownership.history import History
from contractc.workspace.regions.markers import Line, markers, split_lines
from contractc.workspace.regions.merges import MergedLine, Part
from contractc.workspace.regions.outlines import Source
from contractc.workspace.regions.pages import MarkedFile, read_page

_MOST_LINES = 10  # of one file


def digests_in(texts: Iterable[str]) -> set[str]:
    return {digest_of(sum_) for text in texts for sum_ in re.findall(SUM_PATTERN, text)}


def edits_in_whole_file(
    path: str, text: str, fresh: str, sums: Set[str], history: History
) -> tuple[Diagnostic, ...]:
    """Gives the lines of a merged, generated file that may be hand edits.

    `sums` are those of the manifest on every side.
    """
    lines = text.split("\n")
    unexplained = {line for line in lines if line.strip() and not is_conflict_marker(line)}
    unexplained.difference_update(fresh.split("\n"))
    for version in chain(resolutions(lines), history.sides(path), history.recent(path)):
        if not unexplained:
            break
        if is_as_generated(path, version, sums):
            unexplained.difference_update(version.split("\n"))
    edits = (Line(number, line, "") for number, line in enumerate(lines, 1) if line in unexplained)
    return _objections(edits, path, "make the change in its source")


def edits_in_page(
    page: MarkedFile, text: str, fresh: str, source: Source, history: History | None
) -> tuple[Diagnostic, ...]:
    """Gives the merged lines of a hand-written file that may be hand edits.

    Its sums are in the file itself.
    """
    if not page.merged:
        return ()
    text, fresh = with_lf(text), with_lf(fresh)
    kept = set(_generated_lines(fresh, source))
    suspects = [found for found in page.merged if not _is_ours(found, source)]
    remarks = {marker.note for marker in markers(split_lines(fresh), source.syntax)}
    remarks.update(frontmatter.comments(frontmatter.split(fresh)[0]))
    lost = [found for found in page.merged if not remarks.issuperset(_remarks_on(found, source))]
    for known in chain([kept], _sides(text, source, history)):
        if not (suspects := [found for found in suspects if not _is_among(found, known)]):
            break
    edits = sorted({found.line for found in lost + suspects})
    return _objections(edits, source.path, "move it to the registry, or into your own text")


def _objections(lines: Iterable[Line], path: str, advice: str) -> tuple[Diagnostic, ...]:
    """Gives an error for each line.

    It says "may", since a side that was committed with an edit vouches for none of its lines.
    """
    message = f"this line may be a hand edit, which settling the merge would lose; if so, {advice}"
    return tuple(Diagnostic("error", message, line.at(path)) for line in islice(lines, _MOST_LINES))


def _sides(text: str, source: Source, history: History | None) -> Iterator[set[tuple[Part, str]]]:
    for version in resolutions(text.split("\n")):
        # These come from the file itself, so they vouch only for what a sum covers.
        yield {
            (part, line)
            for part, line in _generated_lines(version, source)
            if part == "region" or (part == "frontmatter" and not frontmatter.comments(f"{line}\n"))
        }
    if not history:
        return
    for version in history.sides(source.path):
        yield set(_generated_lines(version, source))
    named = digests_in([text])
    for version in history.recent(source.path):
        yield set(_generated_lines(version, source, named))


def _generated_lines(text: str, source: Source, named: Set[str] | None = None) -> Iterator[tuple[Part, str]]:
    """Gives one version's prose, and each other part that matches its own sum, if that is in `named`."""

    def counts(sum_: str | None) -> bool:
        return sum_ is not None and (named is None or digest_of(sum_) in named)

    try:
        page = read_page(text, source)
    except CommandError:
        return
    if counts(frontmatter.matching_sum(page.header)):
        yield from (("frontmatter", line.text) for line in split_lines(page.header))
    for part in page.parts:
        if isinstance(part, str):
            yield from (("prose", line.text) for line in split_lines(part))
        elif not (part.is_merged or part.is_edited) and counts(part.sum):
            yield from (("region", line.text) for line in split_lines(part.text))


def _is_ours(found: MergedLine, source: Source) -> bool:
    text = found.line.text
    return source.syntax.marker_line.fullmatch(text) is not None or frontmatter.is_sum_line(text)


def _remarks_on(found: MergedLine, source: Source) -> list[str]:
    """Gives a line's note on a marker or comment in frontmatter.

    No sum covers those, so they are the author's on either side.
    """
    remarks = [marker.note for marker in markers([found.line], source.syntax) if marker.note]
    if found.part == "frontmatter":
        remarks += frontmatter.comments(frontmatter.release(f"{found.line.text}\n"))
    return remarks


def _is_among(found: MergedLine, known: Set[tuple[Part, str]]) -> bool:
    parts: list[Part] = ["frontmatter", "region", "prose"] if found.part == "base" else [found.part]
    return any((part, found.line.text) in known for part in parts)
