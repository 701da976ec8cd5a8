# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
"""What is wrong with a document as a whole: the sections that it has, code, and a status stated twice."""

from collections.abc import Iterator, Mapping
from itertools import chain, islice, pairwise
from typing import Any

from ..pointers import pointer
from ..wording import quoted
from .blocks import pasted_in
from .form import SectionForm
from .names import words
from .notes import Notes
from .outline import Outline, Passage

_MOST_COMPARED = 20  # undeclared sections that are tried as misspelt ones
_RESEMBLANCE = 0.85


def survey(notes: Notes, outline: Outline) -> dict[str, Passage]:
    """Each declared section that is there, with notes on the missing, repeated and undeclared ones."""
    notes.locate((), outline.start)
    passages = _first_of_each(notes, outline)
    _note_order(notes, passages)
    undeclared = {passage.mark.line: passage.mark.text for passage in outline.undeclared}
    in_place_before = {passage.body.stop: passage.mark.line for passage in outline.undeclared}
    following = len(notes.page.lines)
    for name, section in reversed(notes.form.sections.items()):
        if name in passages:
            following = passages[name].mark.line
            notes.locate((name,), following)
        elif (line := _renamed(section, undeclared)) is not None:
            notes.error((name,), "missing", line, f"the section is renamed to {quoted(undeclared.pop(line))}")
        else:
            notes.locate((name,), in_place_before.get(following, min(following, len(notes.page.lines) - 1)))
            notes.gaps[pointer((name,))] = "the section is missing"
    for line, heading in undeclared.items():
        notes.warn((), "undeclared", line, f"the section {quoted(heading)} is not declared, and was not read")
    for body in outline.loose:
        notes.pass_over((), notes.page.filled(body), "it is in no section")
    return passages


def note_code(notes: Notes, outline: Outline) -> None:
    """A preamble is no part of the document, and may hold code."""
    if notes.form.code_blocks:
        return
    page, advice = notes.page, "is not allowed here; say in words what it shows, and where it is"
    for line in page.code_starts:
        if line > outline.start:
            notes.error((), "code_block", line, f"a code block {advice}")
    pasted = (lines.start for lines in pasted_in(page.lines) if lines.start not in page.code)
    if first := next((line for line in pasted if line > outline.start), None):
        notes.error((), "code_block", first, f"a diff or pasted code {advice}")


def note_second_thoughts(notes: Notes, outline: Outline, value: Mapping[str, Any]) -> None:
    """An enum value that the preamble, the title or a line that was not read states differently."""
    for line, name, text in _said_elsewhere(notes, outline):
        choices = notes.form.sections[name].slot.choices if name in notes.form.sections else None
        other = choices.read(text) if choices and isinstance(value.get(name), str) else None
        if other and other.value != value[name]:
            message = f"{quoted(other.value)} here disagrees with {quoted(value[name])}; give one value"
            notes.error((name,), "enum", line, message)


def _said_elsewhere(notes: Notes, outline: Outline) -> Iterator[tuple[int, str, str]]:
    """Each line outside the sections that may give a value, with the field and the value's text."""
    undeclared = (passage.body for passage in outline.undeclared)
    lines = notes.page.lines
    outside = [line for line in chain(range(outline.start), notes.unread, *undeclared) if lines[line]]
    for line, following in pairwise([*outside, *outside[-1:]]):
        if named := notes.form.names.match(lines[line]):
            yield line, named.key, named.value or lines[following]
    if (title := outline.title) and title.named and not notes.form.title_slot:
        for name in notes.form.sections:
            yield title.line, name, title.named.value or title.named.aside


def _first_of_each(notes: Notes, outline: Outline) -> dict[str, Passage]:
    passages: dict[str, Passage] = {}
    for passage in outline.sections:
        name = passage.mark.named.key if passage.mark.named else ""
        if (first := passages.setdefault(name, passage)) is not passage:
            message = f"the section is on line {first.mark.line + 1} too; write it once"
            notes.error((name,), "repeated", passage.mark.line, message)
    return passages


def _note_order(notes: Notes, passages: Mapping[str, Passage]) -> None:
    rank = {name: index for index, name in enumerate(notes.form.sections)}
    for before, name in pairwise(passages):
        if rank[name] < rank[before]:
            message = f"the section belongs before `{notes.form.sections[before].heading}`"
            notes.warn((name,), "order", passages[name].mark.line, message)


def _renamed(section: SectionForm, undeclared: Mapping[int, str]) -> int | None:
    """The line of a heading that is so like this section's that its content must have been meant for it."""
    if not undeclared:
        return None
    from difflib import SequenceMatcher  # only a failure pays for it

    wanted = _stem(section.caption["text"])
    for line, heading in islice(undeclared.items(), _MOST_COMPARED):
        found = _stem(heading[:200])
        is_part = found and wanted and (set(found) <= set(wanted) or set(wanted) <= set(found))
        if is_part or SequenceMatcher(None, " ".join(found), " ".join(wanted)).ratio() >= _RESEMBLANCE:
            return line
    return None


def _stem(heading: str) -> list[str]:
    return words(heading.partition("(")[0].casefold())
