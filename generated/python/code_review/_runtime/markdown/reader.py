# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
"""A markdown reply as JSON, judged by the same checker as any other reply."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from ..checker import check
from ..contract import Contract
from ..faults import Fault
from ..pointers import keys_of, pointer
from ..wording import listed, quoted
from .blocks import PastLimit, lines_of
from .form import DocumentForm, SectionForm, form_of
from .layouts import read_section
from .notes import Notes, Nothing, capped, is_left_out
from .outline import Outline, Passage, footer_start, outlines_in
from .structure_checks import note_code, note_second_thoughts, survey


@dataclass(frozen=True)
class Reading:
    """`value` is None if there are errors."""

    value: Any
    errors: list[Fault]
    warnings: list[Fault] = field(default_factory=list)
    lines: Mapping[str, int] = field(default_factory=dict)

    def line_of(self, path: str) -> int:
        """The line of the value at a JSON Pointer, or else of the nearest thing around it."""
        return _line_of(self.lines, path)


def read_document(contract: Contract, text: str) -> Reading:
    form = form_of(contract)
    try:
        page, outlines = outlines_in(form, lines_of(text))
    except PastLimit as limit:
        return _refusal(limit.code, limit.line, str(limit))
    if fence := page.open_fence:
        message = f"this fence is never closed; unless the reply was cut off, end it with {fence.marker[:20]}"
        return _refusal("truncated", fence.lines.start, message)
    if not outlines:
        headings = listed(f"`{section.heading}`" for section in form.sections.values())
        message = f"expected a markdown document `{form.title_heading}` with {headings}"
        return _refusal("no_document", 0, message)
    first, *others = outlines
    reading = _read(contract, Notes(form, page), first, whole_reply=True)
    for other in others:
        if reading.errors or _read(contract, Notes(form, page), other).value != reading.value:
            return _refusal("ambiguous", other.start, _disagreement(form, first))
    return reading


def _read(contract: Contract, notes: Notes, outline: Outline, whole_reply: bool = False) -> Reading:
    """With `whole_reply`, the text around the document is judged as well."""
    form = notes.form
    notes.footer = footer_start(form, notes.page, outline)
    passages = survey(notes, outline)
    value = _title(notes, outline)
    for name, section in form.sections.items():
        if name in passages:
            value |= _entry(notes, section, passages[name])
    if whole_reply:
        note_code(notes, outline)
        note_second_thoughts(notes, outline, value)
    errors = [*notes.errors, *_checked(contract, notes, value)]
    errors = [_with_expected_form(form, error) for error in capped(errors)]
    return Reading(None if errors else value, errors, capped(notes.warnings), notes.lines)


def _title(notes: Notes, outline: Outline) -> dict[str, Any]:
    slot, title = notes.form.title_slot, outline.title
    text = title.named.value if title and title.named else ""
    if slot and title and not is_left_out(slot, text):
        return {slot.name: notes.scalar((slot.name,), slot, text, title.line)}
    if title is None and slot is None:
        message = f"the document should open with `{notes.form.title_heading}`"
        notes.warn((), "no_title", outline.start, message)
    return {}


def _entry(notes: Notes, section: SectionForm, passage: Passage) -> dict[str, Any]:
    """The section's field with its value, or no entry if the section amounts to being left out."""
    steps, line = (section.name,), passage.mark.line
    if section.takes_prose and notes.footer in passage.body:
        notes.unread += range(notes.footer, passage.body.stop)
        passage = passage._replace(body=range(passage.body.start, notes.footer))
    value = read_section(notes, section, passage)
    if not isinstance(value, Nothing):
        return {section.name: value}
    if section.is_list and section.slot.required:
        if value is Nothing.BLANK:
            notes.warn(steps, "blank", line, 'the section is blank; write "None" if there is nothing to list')
        return {section.name: []}
    notes.gaps[pointer(steps)] = f"the section {value.value}"
    return {}


def _checked(contract: Contract, notes: Notes, value: dict[str, Any]) -> Iterator[Fault]:
    """The checker's faults with their lines, but for those that only echo a value that was not read."""
    unreadable = {error["path"] for error in notes.errors}
    for fault in check(contract, value):
        path = fault["path"]
        if path in unreadable or (unreadable and fault["code"] in ("null", "too_many")):
            continue
        gap = f"{notes.gaps[path]}: " if path in notes.gaps else ""
        yield {**fault, "message": gap + fault["message"], "line": _line_of(notes.lines, path)}


def _with_expected_form(form: DocumentForm, error: Fault) -> Fault:
    name = next(iter(keys_of(error["path"])), "")
    if name in form.sections:
        return {**error, "message": f"{error['message']}. The form is {form.sections[name].expected}"}
    if name == form.title.get("field"):
        return {**error, "message": f"{error['message']}. The form is `{form.title_heading}`"}
    return error


def _line_of(lines: Mapping[str, int], path: str) -> int:
    while path and path not in lines:
        path = path.rpartition("/")[0]
    return lines.get(path, 1)


def _disagreement(form: DocumentForm, first: Outline) -> str:
    enums = (each.slot for each in form.sections.values() if each.layout == "text" and each.slot.choices)
    choices = "".join(f", whose {quoted(slot.heading)} is one of {slot.choices}" for slot in enums)
    return f"a second document starts here, after the one on line {first.start + 1}; send just one{choices}"


def _refusal(code: str, line: int, message: str) -> Reading:
    return Reading(None, [{"path": "", "code": code, "message": message, "line": line + 1}])
