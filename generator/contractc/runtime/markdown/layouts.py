"""The value in a section: each reader returns it or `Empty`, or raises `LayoutError`."""

from collections.abc import Iterator
from textwrap import dedent
from typing import Any

from ..core.wording import quoted
from .choices import sets_condition
from .empty import Empty, is_none, match_none
from .escapes import EMPTY
from .form import SectionForm
from .lists import read_labels, read_list, without_marker
from .names import HeadingMatch, words
from .outline import SectionLines
from .read_state import ReadState, is_left_out
from .scalars import FILE_AND_LINE, NAMES_CODE, LayoutError, read_scalar
from .table_layout import read_table

_MOST_STATEMENT_LINES = 100  # each is searched for a second thought


def read_section(state: ReadState, section: SectionForm, written: SectionLines) -> Any:
    named, body = written.heading.named or HeadingMatch(section.name), state.blocks.trimmed(written.body)
    if section.layout != "text":
        read = _collection
    elif section.slot.is_text:
        read = _text
    else:
        read = _statement
    line = written.heading.line
    _skip_bracket(state, section, line, named.aside)
    return state.attempt((section.name,), line, read, state, section, named, line, body)


def _skip_bracket(state: ReadState, section: SectionForm, line: int, aside: str) -> None:
    """A changed bracket is decoration, unless it qualifies a value or seems to hold an item."""
    choices = section.slot.choices if section.is_single_value else None
    if set(words(aside.lower())) <= set(words(section.caption["text"].lower())):
        return
    if choices and (choices.read(aside) or choices.is_listed_in(aside)):
        return
    is_item = (NAMES_CODE if section.is_conditional else FILE_AND_LINE).search(aside)
    if choices or is_item or sets_condition(aside):
        state.skip_remark((section.name,), line, aside, "keep the heading as it is in the template")
    else:
        state.remarks.append((line, aside))


def _text(state: ReadState, section: SectionForm, named: HeadingMatch, heading: int, body: range) -> Any:
    steps = (section.name,)
    below = dedent("\n".join(state.blocks.lines[body.start : body.stop]))
    if named.value and "field" in section.caption:
        state.skip(steps, state.blocks.filled(body), "the heading holds the value")
        below = ""
    text = f"{named.value}\n{below}".strip()
    if is_left_out(section.slot, text):
        return Empty.BLANK
    return state.scalar(steps, section.slot, text, heading if named.value else body.start)


def _statement(state: ReadState, section: SectionForm, named: HeadingMatch, heading: int, body: range) -> Any:
    """An enum, a number or a boolean, on the heading or under it. All that is said of it must agree."""
    slot, steps, filled = section.slot, (section.name,), state.blocks.filled(body)
    if len(filled) > _MOST_STATEMENT_LINES:
        raise LayoutError("layout", f"the section has {len(filled):,} lines; give the value alone")
    aside = named.aside if slot.choices and slot.choices.read(named.aside) else ""
    below = ((line, _unlabelled(state, section, state.blocks.lines[line])) for line in filled)
    said = [(line, text) for line, text in [(heading, aside), (heading, named.value), *below] if text]
    if not said or is_left_out(slot, said[0][1]):
        state.skip(steps, (line for line, _ in said[1:]), "give the value alone")
        return Empty.BLANK
    (line, text), *further = said
    if not (scalar := state.attempt(steps, line, read_scalar, state.form, slot, text)):
        return None
    value, remark = scalar
    state.skip_remark(steps, line, remark, "give the value alone")
    state.skip(steps, _beside_the_point(state, section, value, further), "give the value alone")
    return value


def _beside_the_point(
    state: ReadState, section: SectionForm, value: Any, said: list[tuple[int, str]]
) -> Iterator[int]:
    """The lines that state no value. One that states another, or casts doubt on this one, is an error."""
    choices = section.slot.choices
    for line, text in said:
        other, remark = _stated(state, section, text)
        if choices and (other not in (None, value) or choices.contradicts(value, text)):
            raise LayoutError(
                "enum", f"{quoted(text)} casts doubt on {quoted(str(value))}; give one of {choices}", line
            )
        if other is None:
            yield line
        elif other != value:
            raise LayoutError("type", f"{quoted(text)} is a second value; give just one", line)
        state.skip_remark((section.name,), line, remark, "give the value alone")


def _unlabelled(state: ReadState, section: SectionForm, line: str) -> str:
    """`**Status:** COMPLETE` repeats the heading."""
    named = state.form.names.match(line)
    is_label = named and named.key == section.name and not named.aside
    return named.value if named and is_label and named.value else line.strip()


def _stated(state: ReadState, section: SectionForm, text: str) -> tuple[Any, str]:
    try:
        return read_scalar(state.form, section.slot, text)
    except LayoutError:
        return None, ""


def _collection(
    state: ReadState, section: SectionForm, named: HeadingMatch, heading: int, body: range
) -> Any:
    steps, filled = (section.name,), state.blocks.filled(body)
    if not filled:
        if not is_none(named.value, section.caption["text"]):
            raise state.wrong_layout(heading)
        state.skip_none(section, heading, named.value)
        return Empty.NONE if named.value else Empty.BLANK
    if named.value:
        state.skip(steps, [heading], "put it under the heading")
    if len(filled) == 1 and state.blocks.lines[filled[0]] == EMPTY:
        return {} if section.layout == "labels" else []
    if _says_none(state, section, filled):
        return Empty.NONE
    read = {"table": read_table, "labels": read_labels}.get(section.layout, read_list)
    return read(state, section, body)


def _says_none(state: ReadState, section: SectionForm, filled: list[int]) -> bool:
    """The first line says so, and no item or row follows. "- None: the default" is an item."""
    first, *others = filled
    blocks = state.blocks
    text = without_marker(blocks.lines[first], section)
    found = match_none(text, section.caption["text"])
    if not found or any(line in blocks.items or "|" in blocks.lines[line] for line in others):
        return False
    is_about_code = found.remark and not text.endswith(")") and NAMES_CODE.search(text)  # `None` - replace it
    goes_on = first + 1 in others or any(blocks.lines[line][0].isspace() for line in others)
    if (
        first in blocks.items
        and section.layout != "table"
        and (goes_on or is_about_code or not found.is_brief)
    ):
        return False
    state.skip_none(section, first, text)
    state.skip((section.name,), others, 'write "None" alone')
    return True
