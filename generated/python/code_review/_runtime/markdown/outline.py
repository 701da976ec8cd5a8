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

from .blocks import Blocks, CodeFence, closes
from .form import TITLE, DocumentForm
from .names import HeadingMatch

_WRAPPER_LANGUAGES = ("", "markdown", "md", "text")
_INFORMAL_LEVEL = 7  # below every real heading
_EMPHATIC = re.compile(r"(?:[^\w\x00-\x7f•◦▪‣]++ ?)?(?:\*\*|__)|#++[^\s#]")
_BULLET = re.compile(r"[-*+•] ")
_UNDERLINE = re.compile(r"={3,}|-{3,}")


class HeadingLine(NamedTuple):
    """A heading, with what it names if that is declared. One with no level is the end of a wrapper."""

    line: int
    level: int = 0
    text: str = ""
    named: HeadingMatch | None = None
    height: int = 1

    @property
    def key(self) -> str:
        return self.named.key if self.named else ""

    @property
    def is_title(self) -> bool:
        return self.named is not None and self.named.key == TITLE


class SectionLines(NamedTuple):
    heading: HeadingLine
    body: range


@dataclass
class DocumentOutline:
    """One document: its title, its sections as they were written, and all else from its title on."""

    title: HeadingLine | None = None
    sections: list[SectionLines] = field(default_factory=list)
    undeclared: list[SectionLines] = field(default_factory=list)
    loose: list[range] = field(default_factory=list)
    is_fenced: bool = False

    @property
    def start(self) -> int:
        return (self.title or self.sections[0].heading).line


def outlines_in(form: DocumentForm, lines: list[str]) -> tuple[Blocks, list[DocumentOutline]]:
    """Every document in the reply. Sections with no title, or the reverse, count only if none has both."""
    blocks, wrapper_ends = _unwrapped(form, Blocks(lines))
    headings = [
        HeadingLine(line, level, text, form.names.match(text))
        for line, (level, text) in blocks.headings.items()
    ]
    headings += map(HeadingLine, wrapper_ends)
    has_title = any(heading.is_title for heading in headings)
    for number, (line, below) in enumerate(pairwise([*blocks.lines, ""])):
        heading = None if number in blocks.code else informal_heading(form, number, line, below)
        if heading and not (has_title and heading.is_title):
            headings.append(heading)
    headings = sorted([*headings, *_bullets_under_title(form, blocks, sorted(headings))])
    # A title with no section under it starts no document, so what follows it belongs to the one above.
    declared = [(index, heading) for index, heading in enumerate(headings) if heading.named]
    starts = [
        index for (index, this), (_, after) in pairwise(declared) if this.is_title and not after.is_title
    ]
    if not starts and all(heading.is_title for _, heading in declared):
        starts = [index for index, _ in declared[-1:]]
    headings.append(HeadingLine(len(lines)))
    spans = pairwise([0, *starts, len(headings) - 1])
    untitled, *titled = (_outline(headings[start:stop], headings[stop].line) for start, stop in spans)
    return blocks, titled or ([untitled] if untitled.sections else [])


def _bullets_under_title(
    form: DocumentForm, blocks: Blocks, headings: list[HeadingLine]
) -> Iterator[HeadingLine]:
    """`- **Status:** COMPLETE` above the first section. Further down it would be an item of a list."""
    for title, following in pairwise([*headings, HeadingLine(len(blocks.lines))]):
        for number in range(title.line + 1, following.line) if title.is_title else ():
            line = blocks.lines[number]
            named = form.names.match(line[2:]) if number in blocks.items and _BULLET.match(line) else None
            if named and named.value and named.key != TITLE and form.sections[named.key].layout == "text":
                yield HeadingLine(number, _INFORMAL_LEVEL, line, named)


def informal_heading(form: DocumentForm, number: int, line: str, below: str) -> HeadingLine | None:
    """A line that stands in for a declared heading: in bold, underlined, or a name and a colon."""
    is_emphatic, is_underlined = bool(_EMPHATIC.match(line)), bool(_UNDERLINE.fullmatch(below))
    may_be_name = is_emphatic or (line[:1].isalpha() and (is_underlined or ":" in line[:100]))
    if not (may_be_name and (named := form.names.match(line))):
        return None
    is_choice = named.key != TITLE and form.sections[named.key].slot.choices
    if is_emphatic or is_underlined or is_choice or not named.value:
        return HeadingLine(number, _INFORMAL_LEVEL, line, named, 2 if is_underlined else 1)
    return None


def footer_start(form: DocumentForm, blocks: Blocks, outline: DocumentOutline) -> int:
    """Prose after a last list, table or status is a footer. After a text, it takes a rule to tell."""
    if not outline.sections:
        return len(blocks.lines)
    heading, body = outline.sections[-1]
    if form.sections[heading.key].takes_prose:
        return min(ruled_off(blocks, body), default=body.stop)
    filled = blocks.filled(body)
    opening = [] if heading.named and heading.named.value else filled[:1]
    laid_out = [*opening, *(line for line in filled if not blocks.is_prose(line))]
    return max(laid_out, default=heading.line) + 1


def ruled_off(blocks: Blocks, body: range) -> range:
    """The last paragraph, if it is plain prose and a rule sets it off from the text above."""
    body = blocks.trimmed(body)
    start = body.stop
    while start > body.start and blocks.lines[start - 1] and start - 1 not in blocks.rules:
        start -= 1
    paragraph = range(start, body.stop)
    gap = range(blocks.trimmed(range(body.start, start)).stop, start)
    has_rule = any(number in blocks.rules and not blocks.lines[number - 1] for number in gap)
    is_footer = has_rule and gap.start > body.start and all(map(blocks.is_prose, paragraph))
    return paragraph if is_footer else range(0)


def _outline(headings: list[HeadingLine], end: int) -> DocumentOutline:
    outline = DocumentOutline()
    for heading, following in pairwise([*_dividing(headings), HeadingLine(end)]):
        body = range(heading.line + heading.height, following.line)
        if heading.named and not heading.is_title:
            outline.sections.append(SectionLines(heading, body))
        elif heading.is_title and not (outline.title or outline.sections):
            outline.title = heading
            outline.loose.append(body)
        elif not heading.level:
            outline.is_fenced = True
            outline.loose.append(body)
        elif outline.title or outline.sections:
            outline.undeclared.append(SectionLines(heading, body))
    return outline


def _dividing(headings: list[HeadingLine]) -> Iterator[HeadingLine]:
    """Leaves out sub-headings, and stand-ins for a heading that is there: both are part of a section."""
    real = {heading.named.key for heading in headings if heading.named and heading.level != _INFORMAL_LEVEL}
    level = _INFORMAL_LEVEL
    for heading in headings:
        is_needless = heading.level == _INFORMAL_LEVEL and heading.named and heading.named.key in real
        if not is_needless and (heading.named or heading.level <= level):
            level = heading.level if heading.level and not heading.is_title else _INFORMAL_LEVEL
            yield heading


def _unwrapped(form: DocumentForm, blocks: Blocks) -> tuple[Blocks, list[int]]:
    """Blanks the lines of each fence that wraps a whole document, and says where those ended."""
    wrappers = [fence for fence in blocks.fences if _holds_document(form, blocks, fence)]
    if not wrappers or any(
        line < wrappers[0].lines.start and form.names.match(heading.text)
        for line, heading in blocks.headings.items()
    ):
        return blocks, []
    lines, ends = blocks.lines.copy(), []
    starts = [fence.lines.start for fence in wrappers]
    for fence, (start, limit) in zip(wrappers, pairwise([*starts, len(lines)]), strict=True):
        # Writers nest code blocks in a wrapper of the same length, so the last fence line is the end.
        if end := next((line for line in range(limit - 1, start, -1) if closes(fence, lines[line])), None):
            lines[start] = lines[end] = ""
            ends.append(end)
    return Blocks(lines), ends


def _holds_document(form: DocumentForm, blocks: Blocks, fence: CodeFence) -> bool:
    if fence.language not in _WRAPPER_LANGUAGES:
        return False
    content = (blocks.lines[number] for number in fence.lines[1:])
    first = next((line for line in content if line.startswith(("#", "**"))), None)
    named = form.names.match(first.lstrip("# ")) if first else None
    return named is not None and (named.key == TITLE or bool(fence.language))
