# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
"""The value in a section: each reader returns it or `Nothing`, or raises `LayoutError`."""

from collections.abc import Iterator
from textwrap import dedent
from typing import Any

from ..wording import quoted
from .escapes import EMPTY
from .form import SectionForm
from .lists import read_labels, read_list, without_marker
from .names import Named
from .notes import Notes, Nothing, is_left_out
from .outline import Passage
from .scalars import LayoutError, beyond_none, is_none, read_scalar
from .table_layout import read_table

_MOST_STATEMENT_LINES = 100  # each is searched for a second thought


def read_section(notes: Notes, section: SectionForm, passage: Passage) -> Any:
    named, body = passage.mark.named or Named(section.name), notes.page.trimmed(passage.body)
    if section.layout != "text":
        read = _collection
    elif section.slot.is_text:
        read = _text
    else:
        read = _statement
    line = passage.mark.line
    return notes.attempt((section.name,), line, read, notes, section, named, line, body)


def _text(notes: Notes, section: SectionForm, named: Named, heading: int, body: range) -> Any:
    steps = (section.name,)
    below = dedent("\n".join(notes.page.lines[body.start : body.stop]))
    if named.value and "field" in section.caption:
        notes.pass_over(steps, notes.page.filled(body), "the heading holds the value")
        below = ""
    text = f"{named.value}\n{below}".strip()
    if is_left_out(section.slot, text):
        return Nothing.BLANK
    return notes.scalar(steps, section.slot, text, heading if named.value else body.start)


def _statement(notes: Notes, section: SectionForm, named: Named, heading: int, body: range) -> Any:
    """An enum, a number or a boolean, on the heading or under it. All that is said of it must agree."""
    slot, steps, filled = section.slot, (section.name,), notes.page.filled(body)
    if len(filled) > _MOST_STATEMENT_LINES:
        raise LayoutError("layout", f"the section has {len(filled):,} lines; give the value alone")
    aside = named.aside if slot.choices and slot.choices.read(named.aside) else ""
    below = ((line, _unlabelled(notes, section, notes.page.lines[line])) for line in filled)
    said = [(line, text) for line, text in [(heading, aside), (heading, named.value), *below] if text]
    if not said or is_left_out(slot, said[0][1]):
        notes.pass_over(steps, (line for line, _ in said[1:]), "give the value alone")
        return Nothing.BLANK
    (line, text), *further = said
    if not (scalar := notes.attempt(steps, line, read_scalar, notes.form, slot, text)):
        return None
    value, _ = scalar  # a remark is decoration here, as in `BLOCKED - no access`
    notes.pass_over(steps, _beside_the_point(notes, section, value, further), "give the value alone")
    return value


def _beside_the_point(
    notes: Notes, section: SectionForm, value: Any, said: list[tuple[int, str]]
) -> Iterator[int]:
    """The lines that state no value. One that states another, or casts doubt on this one, is an error."""
    choices = section.slot.choices
    for line, text in said:
        other = _stated(notes, section, text)
        if choices and (other not in (None, value) or choices.contradicts(value, text)):
            raise LayoutError(
                "enum", f"{quoted(text)} casts doubt on {quoted(value)}; give one of {choices}", line
            )
        if other is None:
            yield line
        elif other != value:
            raise LayoutError("type", f"{quoted(text)} is a second value; give just one", line)


def _unlabelled(notes: Notes, section: SectionForm, line: str) -> str:
    """`**Status:** COMPLETE` repeats the heading."""
    named = notes.form.names.match(line)
    return named.value if named and named.key == section.name and named.value else line.strip()


def _stated(notes: Notes, section: SectionForm, text: str) -> Any:
    try:
        return read_scalar(notes.form, section.slot, text)[0]
    except LayoutError:
        return None


def _collection(notes: Notes, section: SectionForm, named: Named, heading: int, body: range) -> Any:
    steps, filled = (section.name,), notes.page.filled(body)
    if not filled:
        if not is_none(named.value, section.caption["text"]):
            raise notes.misshapen(heading)
        return Nothing.NONE if named.value else Nothing.BLANK
    if named.value:
        notes.pass_over(steps, [heading], "put it under the heading")
    if len(filled) == 1 and notes.page.lines[filled[0]] == EMPTY:
        return {} if section.layout == "labels" else []
    if _says_none(notes, section, filled):
        return Nothing.NONE
    read = {"table": read_table, "labels": read_labels}.get(section.layout, read_list)
    return read(notes, section, body)


def _says_none(notes: Notes, section: SectionForm, filled: list[int]) -> bool:
    """The first line says so, and no item or row follows. "- None: the default" is an item."""
    first, *others = filled
    page = notes.page
    more = beyond_none(without_marker(page.lines[first], section), section.caption["text"])
    if more is None or any(line in page.items or "|" in page.lines[line] for line in others):
        return False
    goes_on = more or first + 1 in others or any(page.lines[line][0].isspace() for line in others)
    if first in page.items and section.layout != "table" and goes_on:
        return False
    notes.pass_over((section.name,), filled if more else others, 'write "None" alone')
    return True
