"""Finding the document in a reply: its title, its parts and its footer."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from .blocks import Blocks, CodeFence, closes
from .footers import closing_paragraph, ruled_off
from .form import DocumentForm
from .layouts.dividing import NO_HEADING, TITLE, Marker, Part
from .layouts.sections import drops_closing
from .names import HeadingMatch, without_bold

_WRAPPER_LANGUAGES = ("", "markdown", "md", "text")


class Outline(NamedTuple):
    """One document of a reply."""

    start: int
    title: Marker | None
    body: Blocks  # all its lines after the title
    parts: list[Part]
    footer: range  # closing words that its last part would otherwise take in
    is_fenced: bool


def outlines_in(form: DocumentForm, lines: list[str]) -> tuple[Blocks, list[Outline]]:
    """Gives the reply's blocks, and its documents. One without a title counts only if none has one."""
    blocks, wrapper_ends = _unwrapped(form, Blocks(lines))
    markers = list(_markers(form, blocks))
    titles = _named_titles(form, markers) if form.has_named_title else _bare_title(form, markers)
    # Alone in a list or a quotation, a label is not the agent's own answer.
    firsts = titles or [each for each in markers if each.key and not each.prefix][:1]
    ends = [*(each.line for each in firsts[1:]), len(lines)]
    pairs = zip(firsts, ends, strict=False)
    return blocks, [_outline(form, blocks, first, end, wrapper_ends) for first, end in pairs]


def _markers(form: DocumentForm, blocks: Blocks) -> Iterator[Marker]:
    return filter(None, (form.root.divider.marker_at(blocks, line) for line in blocks.span))


def _named_titles(form: DocumentForm, markers: list[Marker]) -> list[Marker]:
    """Gives the titles that have a part under them, or else the last one if the reply has no part at all."""
    levels = (each.level for each in markers if each.key == TITLE and each.level < NO_HEADING)
    level = next(levels, NO_HEADING)
    # Further down, the title's words are a text's own, or the heading of an item.
    has_items = any(field.table.get("layout") == "sections" for field in form.root.fields.values())
    deepest = level if has_items else max(level, NO_HEADING - 1)
    declared: list[Marker] = []
    for marker in markers:
        is_under_title = bool(declared) and declared[-1].key == TITLE
        is_list_item = marker.prefix and not (marker.is_label or is_under_title)
        if marker.named and not is_list_item and (marker.key != TITLE or marker.level <= deepest):
            declared.append(marker)
    titles = [this for this, after in pairwise(declared) if this.key == TITLE and after.key != TITLE]
    return titles or (declared[-1:] if all(each.key == TITLE for each in declared) else [])


def _bare_title(form: DocumentForm, markers: list[Marker]) -> list[Marker]:
    """Gives the title that is only a value: the heading that the first declared part stands under."""
    before, after = form.title.caption["text"].strip(), form.title.caption.get("after", "").strip()
    headings: list[Marker] = []
    for marker in markers:
        if marker.named and (headings or marker.level < NO_HEADING):
            highest = min((each.level for each in headings), default=0)
            level = highest + 1 if form.root.divider.lead else marker.level
            return ([each for each in headings if each.level < level] or headings)[-1:]
        text = without_bold(marker.text) if after else marker.text
        if not marker.named and marker.level < NO_HEADING and text.lower().endswith(after.lower()):
            value = text[: len(text) - len(after)].removeprefix(before).strip()
            headings.append(marker._replace(named=HeadingMatch(TITLE, value)))
    return []


def _outline(form: DocumentForm, blocks: Blocks, first: Marker, end: int, breaks: set[int]) -> Outline:
    title = first if first.key == TITLE else None
    body = blocks.part(range(first.line + (first.height if title else 0), end))
    parts = list(form.root.divider.parts(body, breaks))
    last = max((index for index, part in enumerate(parts) if part.marker.key), default=0)
    if footer := _footer(form, body, parts[last]):
        parts[last] = parts[last]._replace(body=range(parts[last].body.start, footer.start))
    return Outline(first.line, title, body, parts, footer, is_fenced=not breaks.isdisjoint(body.span))


def _footer(form: DocumentForm, body: Blocks, part: Part) -> range:
    """Gives the last paragraph of a part that takes prose, if a rule or its own words set it apart."""
    field = form.root.fields.get(part.marker.key or TITLE)
    if not (field and field.takes_prose and part.marker.named):
        return range(0)
    own = body.part(part.body)
    footer = ruled_off(own) or (closing_paragraph(own) if drops_closing(field) else range(0))
    above = own.filled(range(own.span.start, footer.start))[-1:]
    # With nothing before it, the paragraph is the value itself.
    is_value = not (above or part.marker.named.value) or any(
        line in own.headings or (own.lines[line].rstrip("*").endswith(":") and field.claims(own, line))
        for line in above
    )
    is_continued = footer.start == own.span.start or any(field.claims(own, line) for line in footer)
    return range(0) if is_value or is_continued else footer


def _unwrapped(form: DocumentForm, blocks: Blocks) -> tuple[Blocks, set[int]]:
    """Gives the blocks without the fences that wrap whole documents, and the lines where those ended."""
    wrappers = [fence for fence in blocks.fences if _holds_document(form, blocks, fence)]
    if not wrappers:
        return blocks, set()
    before = _markers(form, blocks.part(range(wrappers[0].lines.start)))
    if any(_may_open_document(form, marker) for marker in before):
        return blocks, set()
    lines, ends = list(blocks.lines.values()), set()
    starts = [fence.lines.start for fence in wrappers]
    for fence, (start, limit) in zip(wrappers, pairwise([*starts, len(lines)]), strict=True):
        # Writers nest code blocks in a wrapper of the same length, so the last fence line is the end.
        if end := next((line for line in range(limit - 1, start, -1) if closes(fence, lines[line])), None):
            lines[start] = lines[end] = ""
            ends.add(end)
    return Blocks(lines), ends


def _may_open_document(form: DocumentForm, marker: Marker) -> bool:
    """Tells whether a fence below the marker may be part of a text, and so no wrapper."""
    if marker.level == NO_HEADING:
        return bool(marker.named and marker.is_label)
    return bool(marker.named or (form.root.divider.lead and not form.has_named_title))


def _holds_document(form: DocumentForm, blocks: Blocks, fence: CodeFence) -> bool:
    if fence.language not in _WRAPPER_LANGUAGES:
        return False
    content = (blocks.lines[number] for number in fence.lines[1:])
    named = (form.names.match(line.lstrip("# ")) for line in content if line.startswith(("#", "**")))
    if not form.has_named_title:
        return any(named)
    first = next(named, None)
    return first is not None and (first.key == TITLE or bool(fence.language))
