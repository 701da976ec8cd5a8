"""What is wrong with a document as a whole: the sections that it has, and code."""

from collections.abc import Mapping
from itertools import islice, pairwise

from ..core.pointers import pointer
from ..core.wording import quoted
from .blocks import pasted_in
from .empty import match_none
from .form import SectionForm
from .names import words
from .outline import DocumentOutline, SectionLines
from .read_state import ReadState, Unread

_MOST_COMPARED = 20  # undeclared sections that are tried as misspelt ones
_RESEMBLANCE = 0.85


def locate_sections(state: ReadState, outline: DocumentOutline) -> dict[str, SectionLines]:
    """Each declared section that is there, with faults for the missing, repeated and undeclared ones."""
    state.locate((), outline.start)
    sections = _first_of_each(state, outline)
    _check_order(state, sections)
    undeclared = {written.heading.line: written.heading.text for written in outline.undeclared}
    in_place_before = {written.body.stop: written.heading.line for written in outline.undeclared}
    following = len(state.blocks.lines)
    for name, section in reversed(state.form.sections.items()):
        if name in sections:
            following = sections[name].heading.line
            state.locate((name,), following)
        elif (line := _renamed(section, undeclared)) is not None:
            state.error((name,), "missing", line, f"the section is renamed to {quoted(undeclared.pop(line))}")
        else:
            state.locate((name,), in_place_before.get(following, min(following, len(state.blocks.lines) - 1)))
            state.gaps[pointer((name,))] = "the section is missing"
    for heading, body in outline.undeclared:
        if heading.line in undeclared:
            _skip_section(state, heading.line, heading.text, state.blocks.filled(body))
    for body in outline.loose:
        state.skip((), state.blocks.filled(body), "it is in no section")
    return sections


def check_code(state: ReadState, outline: DocumentOutline) -> None:
    """A preamble is no part of the document, and may hold code."""
    if state.form.code_blocks:
        return
    blocks, advice = state.blocks, "is not allowed here; say in words what it shows, and where it is"
    for line in blocks.code_starts:
        if line > outline.start:
            state.error((), "code_block", line, f"a code block {advice}")
    pasted = (lines.start for lines in pasted_in(blocks.lines) if lines.start not in blocks.code)
    if first := next((line for line in pasted if line > outline.start), None):
        state.error((), "code_block", first, f"a diff or pasted code {advice}")


def _skip_section(state: ReadState, line: int, heading: str, filled: list[int]) -> None:
    """One that says "None" loses nothing. A heading with nothing under it may be a statement itself."""
    found = (
        match_none(state.blocks.lines[filled[0]].removeprefix("- "), heading) if len(filled) == 1 else None
    )
    if found and not found.remark:
        state.remarks.append((line, heading))
        state.warn((), "undeclared", line, f"the section {quoted(heading)} is not declared; leave it out")
    else:
        state.unread.append(Unread((), line, heading, kind="section"))


def _first_of_each(state: ReadState, outline: DocumentOutline) -> dict[str, SectionLines]:
    sections: dict[str, SectionLines] = {}
    for written in outline.sections:
        name = written.heading.key
        if (first := sections.setdefault(name, written)) is not written:
            message = f"the section is on line {first.heading.line + 1} too; write it once"
            state.error((name,), "repeated", written.heading.line, message)
    return sections


def _check_order(state: ReadState, sections: Mapping[str, SectionLines]) -> None:
    rank = {name: index for index, name in enumerate(state.form.sections)}
    for before, name in pairwise(sections):
        if rank[name] < rank[before]:
            message = f"the section belongs before `{state.form.sections[before].heading}`"
            state.warn((name,), "order", sections[name].heading.line, message)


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
