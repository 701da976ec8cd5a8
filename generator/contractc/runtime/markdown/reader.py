"""A markdown reply as JSON, judged by the same checker as any other reply."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from ..check.checker import check
from ..core.contract import Contract
from ..core.faults import Fault
from ..core.pointers import keys_of, pointer
from ..core.wording import listed, quoted
from .blocks import Blocks, LimitError, lines_of
from .choices import sets_condition
from .empty import Empty
from .form import DocumentForm, SectionForm, form_of
from .layouts import read_section
from .outline import DocumentOutline, SectionLines, footer_start, outlines_in
from .read_state import ReadState, capped, is_left_out
from .structure_checks import check_code, locate_sections
from .surroundings import check_surroundings
from .unread import check_footer, report_unread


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
        blocks, outlines = outlines_in(form, lines_of(text))
    except LimitError as limit:
        return _refusal(limit.code, limit.line, str(limit))
    if fence := blocks.open_fence:
        message = f"this fence is never closed; unless the reply was cut off, end it with {fence.marker[:20]}"
        return _refusal("truncated", fence.lines.start, message)
    if not outlines:
        headings = listed(f"`{section.heading}`" for section in form.sections.values())
        message = f"expected a markdown document `{form.title_heading}` with {headings}"
        return _refusal("no_document", 0, message)
    first, *others = outlines
    reading = _read(contract, blocks, first, is_first=True)
    for other in others:
        if reading.errors or _read(contract, blocks, other).value != reading.value:
            return _refusal("ambiguous", other.start, _disagreement(form, first))
    return reading


def _read(contract: Contract, blocks: Blocks, outline: DocumentOutline, is_first: bool = False) -> Reading:
    """The first document of a reply answers for the preamble, and for code anywhere."""
    form = form_of(contract)
    state = ReadState(form, blocks, footer_start(form, blocks, outline))
    sections = locate_sections(state, outline)
    value = _title(state, outline)
    for name, section in form.sections.items():
        if name in sections:
            value |= _entry(state, section, sections[name])
    faults = list(_checked(contract, state, value))
    if is_first:
        check_code(state, outline)
    as_used = form.enum_defaults | value
    check_footer(state, outline, as_used)
    check_surroundings(state, outline, as_used, preamble=range(outline.start if is_first else 0))
    report_unread(state, as_used)
    errors = [*state.errors, *faults]
    errors = [_with_expected_form(form, error) for error in capped(errors)]
    return Reading(None if errors else value, errors, capped(state.warnings), state.lines)


def _title(state: ReadState, outline: DocumentOutline) -> dict[str, Any]:
    slot, title = state.form.title_slot, outline.title
    text = title.named.value if title and title.named else ""
    remark = f"{title.named.aside} {'' if slot else text}".strip() if title and title.named else ""
    if title and sets_condition(remark):
        state.skip_remark((), title.line, remark, "keep the title as it is in the template")
    if slot and title and not is_left_out(slot, text):
        return {slot.name: state.scalar((slot.name,), slot, text, title.line)}
    if title is None and slot is None:
        message = f"the document should open with `{state.form.title_heading}`"
        state.warn((), "no_title", outline.start, message)
    return {}


def _entry(state: ReadState, section: SectionForm, written: SectionLines) -> dict[str, Any]:
    """The section's field with its value, or no entry if the section amounts to being left out."""
    steps, line = (section.name,), written.heading.line
    if section.takes_prose and state.footer_start in written.body:
        state.footer += state.blocks.filled(range(state.footer_start, written.body.stop))
        written = written._replace(body=range(written.body.start, state.footer_start))
    value = read_section(state, section, written)
    if not isinstance(value, Empty):
        return {section.name: value}
    if section.is_list and section.slot.required:
        if value is Empty.BLANK:
            state.warn(steps, "blank", line, 'the section is blank; write "None" if there is nothing to list')
        return {section.name: []}
    state.gaps[pointer(steps)] = f"the section {value.value}"
    return {}


def _checked(contract: Contract, state: ReadState, value: dict[str, Any]) -> Iterator[Fault]:
    """The checker's faults with their lines, but for those that only echo a value that was not read."""
    unreadable = {error["path"] for error in state.errors}
    for fault in check(contract, value):
        path = fault["path"]
        if path in unreadable or (unreadable and fault["code"] in ("null", "too_many")):
            continue
        gap = f"{state.gaps[path]}: " if path in state.gaps else ""
        yield {**fault, "message": gap + fault["message"], "line": _line_of(state.lines, path)}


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


def _disagreement(form: DocumentForm, first: DocumentOutline) -> str:
    choices = "".join(f", whose {quoted(slot.heading)} is one of {each}" for slot, each in form.enums)
    return f"a second document starts here, after the one on line {first.start + 1}; send just one{choices}"


def _refusal(code: str, line: int, message: str) -> Reading:
    return Reading(None, [{"path": "", "code": code, "message": message, "line": line + 1}])
