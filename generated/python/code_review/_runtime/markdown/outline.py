# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
"""Finding the document in a reply, and which lines belong to each of its sections."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from .blocks import Fence, Page, closes
from .form import TITLE, DocumentForm
from .names import Named

_WRAPPER_LANGUAGES = ("", "markdown", "md", "text")
_IMPROVISED_LEVEL = 7  # below every real heading
_EMPHATIC = re.compile(r"(?:[^\w\x00-\x7f•◦▪‣]++ ?)?(?:\*\*|__)|#++[^\s#]")
_UNDERLINE = re.compile(r"={3,}|-{3,}")


class Mark(NamedTuple):
    """A heading, with what it names if that is declared. One with no level is the end of a wrapper."""

    line: int
    level: int = 0
    text: str = ""
    named: Named | None = None
    height: int = 1

    @property
    def is_title(self) -> bool:
        return self.named is not None and self.named.key == TITLE


class Passage(NamedTuple):
    mark: Mark
    body: range


@dataclass
class Outline:
    """One document: its title, its sections as they were written, and all else from its title on."""

    title: Mark | None = None
    sections: list[Passage] = field(default_factory=list)
    undeclared: list[Passage] = field(default_factory=list)
    loose: list[range] = field(default_factory=list)

    @property
    def start(self) -> int:
        return (self.title or self.sections[0].mark).line


def outlines_in(form: DocumentForm, lines: list[str]) -> tuple[Page, list[Outline]]:
    """Every document in the reply. Sections with no title, or the reverse, count only if none has both."""
    page, wrapper_ends = _unwrapped(form, Page(lines))
    headings = (
        Mark(line, *heading, form.names.match(heading.text)) for line, heading in page.headings.items()
    )
    marks = sorted([*headings, *map(Mark, wrapper_ends)])
    has_title = any(mark.is_title for mark in marks)
    for number, (line, below) in enumerate(pairwise([*page.lines, ""])):
        mark = None if number in page.code else improvised_heading(form, number, line, below)
        if mark and not (has_title and mark.is_title):
            marks.append(mark)
    marks.sort()
    starts = [index for index, mark in enumerate(marks) if mark.is_title]
    marks.append(Mark(len(lines)))
    spans = pairwise([0, *starts, len(marks) - 1])
    outlines = [_outline(marks[start:stop], marks[stop].line) for start, stop in spans]
    untitled, *titled = outlines
    whole = [outline for outline in titled if outline.sections]
    return page, whole or ([untitled] if untitled.sections else titled[-1:])


def improvised_heading(form: DocumentForm, number: int, line: str, below: str) -> Mark | None:
    """A line that stands in for a declared heading: in bold, underlined, or a name and a colon."""
    is_emphatic, is_underlined = bool(_EMPHATIC.match(line)), bool(_UNDERLINE.fullmatch(below))
    may_be_name = is_emphatic or (line[:1].isalpha() and (is_underlined or ":" in line[:100]))
    if not (may_be_name and (named := form.names.match(line))):
        return None
    is_choice = named.key != TITLE and form.sections[named.key].slot.choices
    if is_emphatic or is_underlined or is_choice or not named.value:
        return Mark(number, _IMPROVISED_LEVEL, line, named, 2 if is_underlined else 1)
    return None


def footer_start(form: DocumentForm, page: Page, outline: Outline) -> int:
    """Prose after a last list, table or status is a footer. After a text, it takes a rule to tell."""
    if not outline.sections:
        return len(page.lines)
    mark, body = outline.sections[-1]
    if mark.named and form.sections[mark.named.key].takes_prose:
        return min(ruled_off(page, body), default=body.stop)
    filled = page.filled(body)
    opening = [] if mark.named and mark.named.value else filled[:1]
    laid_out = [*opening, *(line for line in filled if not page.is_prose(line))]
    return max(laid_out, default=mark.line) + 1


def ruled_off(page: Page, body: range) -> range:
    """The last paragraph, if it is plain prose and a rule sets it off from the text above."""
    body = page.trimmed(body)
    start = body.stop
    while start > body.start and page.lines[start - 1] and start - 1 not in page.rules:
        start -= 1
    paragraph = range(start, body.stop)
    gap = range(page.trimmed(range(body.start, start)).stop, start)
    has_rule = any(number in page.rules and not page.lines[number - 1] for number in gap)
    is_footer = has_rule and gap.start > body.start and all(map(page.is_prose, paragraph))
    return paragraph if is_footer else range(0)


def _outline(marks: list[Mark], end: int) -> Outline:
    outline = Outline()
    for mark, following in pairwise([*_dividing(marks), Mark(end)]):
        body = range(mark.line + mark.height, following.line)
        if mark.named and not mark.is_title:
            outline.sections.append(Passage(mark, body))
        elif mark.is_title:
            outline.title = mark
            outline.loose.append(body)
        elif not mark.level:
            outline.loose.append(body)
        elif outline.title or outline.sections:
            outline.undeclared.append(Passage(mark, body))
    return outline


def _dividing(marks: list[Mark]) -> Iterator[Mark]:
    """Leaves out sub-headings, and stand-ins for a heading that is there: both are part of a section."""
    real = {mark.named.key for mark in marks if mark.named and mark.level != _IMPROVISED_LEVEL}
    level = _IMPROVISED_LEVEL
    for mark in marks:
        is_needless = mark.level == _IMPROVISED_LEVEL and mark.named and mark.named.key in real
        if not is_needless and (mark.named or mark.level <= level):
            level = mark.level if mark.level and not mark.is_title else _IMPROVISED_LEVEL
            yield mark


def _unwrapped(form: DocumentForm, page: Page) -> tuple[Page, list[int]]:
    """Blanks the lines of each fence that wraps a whole document, and says where those ended."""
    wrappers = [fence for fence in page.fences if _holds_document(form, page, fence)]
    if not wrappers or any(
        line < wrappers[0].lines.start and form.names.match(heading.text)
        for line, heading in page.headings.items()
    ):
        return page, []
    lines, ends = page.lines.copy(), []
    starts = [fence.lines.start for fence in wrappers]
    for fence, (start, limit) in zip(wrappers, pairwise([*starts, len(lines)]), strict=True):
        # Writers nest code blocks in a wrapper of the same length, so the last fence line is the end.
        if end := next((line for line in range(limit - 1, start, -1) if closes(fence, lines[line])), None):
            lines[start] = lines[end] = ""
            ends.append(end)
    return Page(lines), ends


def _holds_document(form: DocumentForm, page: Page, fence: Fence) -> bool:
    if fence.language not in _WRAPPER_LANGUAGES:
        return False
    content = (page.lines[number] for number in fence.lines[1:])
    first = next((line for line in content if line.startswith(("#", "**"))), None)
    named = form.names.match(first.lstrip("# ")) if first else None
    return named is not None and (named.key == TITLE or bool(fence.language))
