"""The layouts of a record whose fields are sections or labels, of which the document itself is one."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import islice, pairwise
from typing import Any

from ...core.pointers import Steps
from ...core.wording import listed, quoted
from ..blocks import Blocks
from ..empty import match_none
from ..escapes import ABSENT, EMPTY
from ..names import HeadingMatcher, words
from ..notes import Located, Note, Notes, Problem, Unread, UnreadKind, attempt, unread_lines, wrong_layout
from ..page import Page
from ..paths import FILE_AND_LINE, NAMES_CODE
from ..tables import CaptionTable, SectionTable
from .base import Container, Empty, Layout, Written
from .dividing import NO_HEADING, TITLE, Divider, Part
from .single import FixedValue, Line

_MOST_COMPARED = 20  # undeclared sections that are tried as misspelt ones
_RESEMBLANCE = 0.85


class Sections(Container):
    """A record whose fields follow one another, each by its own layout. As `labels`, they make a list."""

    is_list = False
    takes_prose = has_parts = True

    def __init__(
        self,
        table: SectionTable,
        fields: dict[str, Layout],
        item_labels: HeadingMatcher,
        title: CaptionTable | None = None,
    ) -> None:
        """Takes the labels of all the document's items too, to tell one that has gone astray."""
        super().__init__(table)
        self.fields = fields
        self.is_bulleted = table.get("layout") == "labels"
        self.divider = Divider(fields, self.is_bulleted, title)
        self.empty_marker = ABSENT if self.divider.lead else EMPTY  # the other one would be the lead's own
        self._item_labels = item_labels

    def describe(self) -> str:
        names = listed(quoted(field.caption["text"]) for field in self.fields.values())
        lines = f"a line `- **Label**: value` for each of {names}, with any further lines of a value indented"
        return lines if self.is_bulleted else f"{names}, as in the template"

    def claims(self, blocks: Blocks, line: int, is_deeper: bool = False) -> bool:
        marker = self.divider.marker_at(blocks, line)
        if marker and marker.named and not (self.is_bulleted and marker.level < NO_HEADING):
            return True
        return any(field.claims(blocks, line, is_deeper) for field in self.fields.values() if field.has_parts)

    def inner_form(self, keys: list[str]) -> str | None:
        fields = () if self.is_bulleted else self.fields.values()
        field = next((each for each in fields if keys and keys[0] in (each.name, each.remark)), None)
        return (field.inner_form(keys[1:]) or field.form) if field else None

    def enums(self, steps: Steps) -> Iterator[tuple[Steps, Layout]]:
        for name, field in () if self.is_bulleted else self.fields.items():
            yield from field.enums((*steps, name))

    def says_none(self, body: Blocks, filled: list[int]) -> bool:
        return not self.divider.lead and super().says_none(body, filled)

    def read_body(self, steps: Steps, body: Blocks) -> Notes:
        parts = list(self.divider.parts(body))
        if len(parts) == 1 and not self.divider.lead:
            raise wrong_layout(body.lines[line := body.filled()[0]], line)
        return (yield from self.read_parts(steps, body, parts))

    def read_parts(self, steps: Steps, blocks: Blocks, parts: Sequence[Part]) -> Notes:
        """Gives the record, with notes on the parts that are repeated, missing or undeclared."""
        found: dict[str, Part] = {}
        undeclared: dict[int, Part] = {}
        for part in parts:
            marker, field = part.marker, self.fields.get(part.marker.key or TITLE)
            if field and field.is_lead and not (blocks.filled(part.body) or field.is_required):
                continue
            if field and (first := found.setdefault(field.name, part)) is not part:
                yield from self._repeated(steps, blocks, field, first, part)
            elif not field and (marker.text or marker.level < NO_HEADING):
                undeclared[marker.line] = part
            elif not field:
                advice = "put it under a label" if self.is_bulleted else "it is in no section"
                yield from unread_lines(
                    steps, blocks, blocks.filled(part.body), advice, "prose" if found else "text"
                )
        yield from self._out_of_order(steps, found)
        renamed = yield from self._missing(steps, blocks, found, undeclared)
        for line, part in undeclared.items():
            yield from self._undeclared(steps, blocks, part, line in renamed)
        record: dict[str, Any] = {}
        for name, field in self.fields.items():
            if name in found:
                record |= yield from _entries(
                    (*steps, name), field, self.divider.written(blocks, found[name])
                )
        return record

    def write_body(self, value: Mapping[str, Any], page: Page) -> list[str]:
        written = [field for field in self.fields.values() if field.is_in(value)]
        page = page._replace(takers=(*page.takers, partial(self._takes, value)))
        lines: list[str] = []
        for field in written:
            own = page._replace(is_last=page.is_last and field is written[-1])
            lines += [""] * bool(lines and not self.is_bulleted)
            lines += self._write_field(field, field.value_in(value), own)
        return lines

    def _write_field(self, field: Layout, value: Any, page: Page) -> list[str]:
        page = page._replace(drops_closing=page.drops_closing or drops_closing(field))
        if field.is_lead:
            return field.write(value, page._replace(level=NO_HEADING))
        if field.is_label:
            bullet = "- " if self.is_bulleted else ""
            return field.write(value, page._replace(level=NO_HEADING, label=field.opening, bullet=bullet))
        hashes = "#" * field.level
        if isinstance(field, Line) and field.is_bound:
            return [f"{hashes} {field.write_heading(value, self.divider.names, field.name)}"]
        body = field.write(value, page._replace(level=field.level))
        return [f"{hashes} {field.caption['text']}", "", *body]

    def _takes(self, record: Mapping[str, Any], blocks: Blocks, line: int) -> bool:
        """Tells whether a line of a text would open a part of this record."""
        marker = self.divider.marker_at(blocks, line)
        if not marker or marker.level < NO_HEADING:
            return bool(marker and marker.named)
        if marker.is_label:
            return bool(marker.named) or not (marker.prefix or self.is_bulleted)
        field = self.fields.get(marker.key or TITLE)
        return bool(field and not marker.prefix and not field.is_in(record))

    def _repeated(
        self, steps: Steps, blocks: Blocks, field: Layout, first: Part, part: Part
    ) -> Iterator[Note]:
        line, noun = part.marker.line, "label" if part.marker.is_label else "section"
        if field.is_label and field.choices and not steps:  # the verdict may be said again, if it is the same
            yield from unread_lines((), blocks, blocks.filled(range(line, part.body.stop)), "write it once")
        else:
            message = f"the {noun} is on line {first.marker.line + 1} too; write it once"
            yield Problem((*steps, field.name), "repeated", line, message)

    def _out_of_order(self, steps: Steps, found: Mapping[str, Part]) -> Iterator[Note]:
        ranks = {name: rank for rank, name in enumerate(self.fields)}
        for before, name in pairwise(name for name in found if not self.fields[name].is_label):
            if ranks[name] < ranks[before]:
                message = f"the section belongs before `{self.fields[before].opening}`"
                yield Problem((*steps, name), "order", found[name].marker.line, message, is_error=False)

    def _missing(
        self, steps: Steps, blocks: Blocks, found: Mapping[str, Part], undeclared: Mapping[int, Part]
    ) -> Notes:
        """Locates each section that is not there, and gives the lines of those that were only renamed."""
        headings = {line: part.marker.text for line, part in undeclared.items() if not part.marker.is_label}
        in_place_before = {undeclared[line].body.stop: line for line in headings}
        following, renamed = blocks.span.stop, set()
        for name, field in reversed(self.fields.items()):
            if name in found:
                following = found[name].marker.line
            elif field.is_label or field.is_lead:
                continue
            elif (line := _renamed(field.caption["text"], headings)) is not None:
                yield Problem(
                    (*steps, name), "missing", line, f"the section is renamed to {quoted(headings.pop(line))}"
                )
                renamed.add(line)
            else:
                line = in_place_before.get(following, min(following, blocks.span.stop - 1))
                yield Located((*steps, name), line, "the section is missing")
        return renamed

    def _undeclared(self, steps: Steps, blocks: Blocks, part: Part, is_renamed: bool) -> Iterator[Note]:
        line, text, filled = part.marker.line, part.marker.text, blocks.filled(part.body)
        if part.marker.is_label:
            name, _, rest = text[2:].partition("**")
            if self._item_labels.match(name):
                yield Problem(steps, "layout", line, f"the label {quoted(name)} belongs in another item")
            yield Unread(steps, line, f"**{name}**{':' * rest.startswith(':')}", kind="label")
            yield Unread(steps, line, rest.lstrip(": "), kind="aside")
        elif not is_renamed:
            none = len(filled) == 1 and match_none(blocks.lines[filled[0]].removeprefix("- "), text)
            loses_nothing = none and not none.remark  # a heading with nothing under it may be a statement
            yield Unread(steps, line, text, kind="inside" if loses_nothing else "section")
            if loses_nothing:
                message = f"the section {quoted(text)} is not declared; leave it out"
                yield Problem(steps, "undeclared", line, message, is_error=False)
        yield from unread_lines(steps, blocks, filled, kind="inside")


def drops_closing(field: Layout) -> bool:
    """Tells whether a closing line is no part of this field. A plain section's text keeps all its lines."""
    return bool(field.is_label or field.remark or field.table.get("layout") == "sections")


def _entries(steps: Steps, field: Layout, written: Written) -> Notes:
    """Gives what a part adds to its record. A default takes the place of nothing that the part says."""
    value = yield from attempt(steps, written.line, field.read(steps, written))
    aside = "" if _is_decoration(field, written.aside) else written.aside
    if aside:
        is_item = (NAMES_CODE if field.is_conditional else FILE_AND_LINE).search(aside)
        kind: UnreadKind = "reason" if field.choices or is_item else "aside"
        yield Unread(steps, written.line, aside, "keep the heading as it is in the template", kind)
    if not isinstance(value, Empty):
        return field.entries(value)
    is_unsaid = value is Empty.BLANK
    if field.has_default and (aside if is_unsaid else not field.is_list):
        yield Problem(
            steps, "missing", written.line, f"the section {value.value}; give its value, or leave it out"
        )
    elif field.is_list and (field.is_required or field.has_default):
        if is_unsaid:
            message = 'the section is blank; write "None" if there is nothing to list'
            yield Problem(steps, "blank", written.line, message, is_error=False)
        return {field.name: []}
    yield Located(steps, written.line, f"the {'label' if field.is_label else 'section'} {value.value}")
    return {}


def _is_decoration(field: Layout, aside: str) -> bool:
    """Tells whether a bracket on a heading says nothing that the heading or the value does not."""
    if set(words(aside.lower())) <= set(words(field.caption["text"].lower())):
        return True
    is_value = isinstance(field, FixedValue) and field.takes_aside(aside)
    return is_value or bool(field.choices and field.choices.is_listed_in(aside))


def _renamed(caption: str, headings: Mapping[int, str]) -> int | None:
    """Gives the line of a heading that is so like the caption that it must have been meant for it."""
    if not headings:
        return None
    from difflib import SequenceMatcher  # only a failure pays for it

    wanted = words(caption.partition("(")[0].casefold())
    for line, heading in islice(headings.items(), _MOST_COMPARED):
        found = words(heading[:200].partition("(")[0].casefold())
        is_part = found and wanted and (set(found) <= set(wanted) or set(wanted) <= set(found))
        if is_part or SequenceMatcher(None, " ".join(found), " ".join(wanted)).ratio() >= _RESEMBLANCE:
            return line
    return None
