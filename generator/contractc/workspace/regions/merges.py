"""Settles the merge conflicts in a hand-written file that are ours to settle. The rest are its author's."""

import contextlib
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from contractc.diagnostics import CommandError
from contractc.workspace.checksums import has_new_conflict, matches, quoted_hunks, with_lf
from contractc.workspace.conflicts import Hunk, hunks, is_conflict_marker
from contractc.workspace.regions.markers import Line, joined
from contractc.workspace.regions.outlines import FileLayout, Source

Part: TypeAlias = Literal["frontmatter", "region", "prose", "base"]


class MergedLine(NamedTuple):
    """A line that git has merged and that settling may replace."""

    line: Line
    part: Part


def settle(lines: Sequence[Line], source: Source) -> tuple[FileLayout, set[int], list[MergedLine]]:
    """Gives the file with one side of each such conflict, and every line of the parts that had one.

    Those come as numbers, and once more without the prose, the blank lines and git's markers.
    """
    conflicts = _real_conflicts(lines, source)
    sides, managed = _sides_to_keep(lines, conflicts, source) if conflicts else ({}, {})
    try:
        outline = source.outline(_keeping(sides, lines))
    except CommandError as refusal:
        # A conflict that runs from a region into prose shows as a doubled marker, which would mislead.
        at = refusal.diagnostics[0].at
        for hunk in conflicts:
            if at and at.line - 1 in hunk.whole and hunk not in sides:
                raise _across_an_edge(hunk, lines, source) from None
        raise
    if not conflicts:
        return outline, set(), []
    # Rewriting a part that holds only some of a conflict's markers would lose a side, and strand the rest.
    part_of = outline.managed_lines()
    for hunk in conflicts:
        if hunk not in sides and len({part_of.get(index + 1) for index in hunk.markers}) > 1:
            raise _across_an_edge(hunk, lines, source)
    numbers = _merged_numbers(outline, sides, lines)
    managed |= part_of
    in_base = {index + 1 for hunk in conflicts for index in hunk.base}
    merged = [
        MergedLine(
            line, "base" if line.number in in_base else "region" if managed[line.number] else "frontmatter"
        )
        for line in lines
        if line.number in numbers and (line.number in managed or line.number in in_base)
        if line.text.strip() and not is_conflict_marker(line.text)
    ]
    return outline, numbers, merged


def _across_an_edge(hunk: Hunk, lines: Sequence[Line], source: Source) -> CommandError:
    return CommandError.because(
        "this merge conflict runs across the edge of a region or the frontmatter; "
        "settle it by hand, keeping your own text and one side's markers",
        lines[hunk.whole.start].at(source.path),
    )


def _merged_numbers(outline: FileLayout, settled: Iterable[Hunk], lines: Sequence[Line]) -> set[int]:
    in_settled = {index + 1 for hunk in settled for index in hunk.whole}
    numbers = set(in_settled)
    parts = [(pair.numbers, [pair.end.sum] if pair.end.sum else []) for pair in outline.pairs]
    if outline.header:
        parts.append((range(outline.header[0].number, outline.header[-1].number + 1), [""]))
    for span, sums in parts:
        text = with_lf(joined(lines[span.start - 1 : span.stop - 1]))
        if not in_settled.isdisjoint(span) or has_new_conflict(text, sums):
            numbers.update(span)
    return numbers


def _real_conflicts(lines: Sequence[Line], source: Source) -> list[Hunk]:
    """Gives the conflicts that git made. Those in a region that still matches its sum are only its text."""
    conflicts = hunks(line.text for line in lines)
    intact: set[int] = set()
    with contextlib.suppress(CommandError):
        for pair in source.outline(lines).pairs if conflicts else []:
            text = joined(lines[pair.begin.line.number : pair.end.line.number - 1])
            if matches(with_lf(text), {pair.end.sum}):
                intact.update(pair.numbers)
    return hunks("" if line.number in intact else line.text for line in lines) if intact else conflicts


def _sides_to_keep(
    lines: Sequence[Line], conflicts: list[Hunk], source: Source
) -> tuple[dict[Hunk, range], dict[int, str]]:
    """Gives the side to keep of each conflict of ours, and the lines that are no prose on some side."""
    try:
        ours = source.outline(_keeping({hunk: hunk.ours for hunk in conflicts}, lines))
        theirs = source.outline(_keeping({hunk: hunk.theirs for hunk in conflicts}, lines))
    except CommandError:
        return {}, {}
    managed = ours.managed_lines() | theirs.managed_lines()
    judged_whole = _judged_whole(ours)
    sides = {
        hunk: side
        for hunk in conflicts
        if not judged_whole.issuperset(line.number for line in _within(hunk.whole, lines))
        and (side := _side_with_all_prose(hunk, lines, managed)) is not None
    }
    return sides, managed


def _side_with_all_prose(hunk: Hunk, lines: Sequence[Line], managed: Mapping[int, str]) -> range | None:
    def regions(side: range) -> set[str]:
        return {managed[line.number] for line in _within(side, lines) if line.number in managed}

    def prose(side: range) -> list[str]:
        return [
            line.text for line in _within(side, lines) if line.number not in managed and line.text.strip()
        ]

    ours, theirs = prose(hunk.ours), prose(hunk.theirs)
    if ours == theirs:
        return hunk.ours if regions(hunk.whole) else None
    # One side wrote next to a marker that the other side changed.
    if not (ours and theirs) and regions(hunk.ours) & regions(hunk.theirs):
        return hunk.ours if ours else hunk.theirs
    return None


def _judged_whole(outline: FileLayout) -> set[int]:
    """Gives the lines where a conflict may be a quotation or somebody's own, so that only a sum can tell."""
    doubtful = [pair.numbers for pair in outline.pairs if not pair.end.sum or quoted_hunks(pair.end.sum)]
    if outline.header:
        doubtful.append(range(outline.header[0].number, outline.header[-1].number + 1))
    return {number for numbers in doubtful for number in numbers[1:-1]}


def _keeping(sides: Mapping[Hunk, range], lines: Sequence[Line]) -> list[Line]:
    dropped = {index for hunk, side in sides.items() for index in hunk.whole if index not in side}
    return [line for index, line in enumerate(lines) if index not in dropped]


def _within(indexes: range, lines: Sequence[Line]) -> Sequence[Line]:
    return lines[indexes.start : indexes.stop]
