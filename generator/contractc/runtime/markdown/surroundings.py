"""Whether the text around a document, or a stray line in it, says something other than the document."""

from collections.abc import Iterator, Mapping
from typing import Any

from ..core.wording import quoted
from .contradictions import Statement, conflict_in, overrules, statement_in
from .empty import is_none, stems
from .escapes import CODE_SPAN
from .form import TITLE, DocumentForm, Slot
from .outline import DocumentOutline
from .read_state import ReadState, Unread


def check_surroundings(
    state: ReadState, outline: DocumentOutline, value: Mapping[str, Any], preamble: range
) -> None:
    form, blocks = state.form, state.blocks
    bodies = [preamble, *(section.body for section in outline.undeclared)]
    outside = [(line, blocks.lines[line]) for body in bodies for line in blocks.filled(body)] + state.remarks
    outside = sorted(outside + [(each.line, each.text) for each in state.unread])
    _check_comments(state, outline, outside)
    passes = form.lets_through(value)
    is_strict = form.strict and passes
    statements = list(_statements(state, outside))
    if (title := outline.title) and title.named:
        remarks = (title.named.aside, "" if form.title_slot else title.named.value)
        statements += [(title.line, text, Statement(text, text, TITLE)) for text in remarks if text]
    unread = {each.line for each in state.unread}.union(*(section.body for section in outline.undeclared))
    refused = set()
    for line, text, said in statements:
        if conflict := conflict_in(form, value, text, said):
            # A fence may quote somebody else's verdict, so a mention around it gets no benefit of the doubt.
            may_be_quoted = outline.is_fenced and passes and _is_verdict(conflict.slot, value)
            if conflict.is_certain or is_strict or may_be_quoted:
                if conflict.slot.name not in refused:
                    _refuse(state, conflict.slot, value, line, text)
                refused.add(conflict.slot.name)
            elif line not in unread:
                message = f"{quoted(text)} may disagree with {_shown(conflict.slot, value)}"
                state.warn((conflict.slot.name,), "other_value", line, message)
        elif line not in unread and line not in blocks.code and _lists_conditional(form, value, said):
            state.unread.append(Unread((), line, text, "it is outside its section", is_reason=True))
    if is_strict:
        _check_values(state, outline, value, {line for line, _ in outside})


def _is_verdict(slot: Slot, value: Mapping[str, Any]) -> bool:
    """As opposed to an enum of everyday words, such as `low` and `high`, that no loop reads."""
    return str(value[slot.name]).isupper() or bool(slot.choices and slot.choices.passes)


def _statements(state: ReadState, outside: list[tuple[int, str]]) -> Iterator[tuple[int, str, Statement]]:
    """A heading, or a label with nothing after it, is the label of the next line or item."""
    above = None
    for line, text in outside:
        said = statement_in(state.form, text)
        is_under = not said.label or (line in state.blocks.items and said.key is None)
        yield line, text, above._replace(text=said.text) if above and is_under else said
        if line in state.blocks.headings and not said.label:
            above = Statement(text, "")
        else:
            above = None if said.text else said


def _lists_conditional(form: DocumentForm, value: Mapping[str, Any], said: Statement) -> bool:
    """`Blocker: the race` or `### Blockers`, around a document that has no Blocking Issues."""
    label, text = stems(said.label), said.text.lstrip("-*1. ")
    for name, section in form.sections.items() if label and text.strip("0.") else ():
        if section.is_conditional and name not in value:
            heading = stems(section.caption["text"])
            is_alike = heading[:1] == label[-1:] or (heading[:1] == label[:1] and set(label) <= set(heading))
            if (said.key == name or is_alike) and not is_none(text, section.caption["text"]):
                return True
    return False


def _check_comments(state: ReadState, outline: DocumentOutline, outside: list[tuple[int, str]]) -> None:
    """To a person who sees it rendered, a section inside an HTML comment is not there."""
    lines, end = state.blocks.lines, -1
    headings = {section.heading.line for section in outline.sections}
    for line, text in outside:
        if line <= end or "<!--" not in text or line in state.blocks.code:
            continue
        before, opening, rest = CODE_SPAN.sub("", text).rpartition("<!--")
        if opening and "-->" not in rest:
            end = next((below for below in range(line + 1, len(lines)) if "-->" in lines[below]), len(lines))
            is_comment = end < len(lines) or not before.strip()
            if is_comment and not headings.isdisjoint(range(line, end)):
                message = "the HTML comment that opens here hides the document; write it outside the comment"
                state.error((), "commented_out", line, message)


def _check_values(
    state: ReadState, outline: DocumentOutline, value: Mapping[str, Any], outside: set[int]
) -> None:
    """A last word such as `Final verdict: ...` is read as more of the text or the item above it."""
    blocks = state.blocks
    for heading, body in outline.sections:
        if state.form.sections[heading.key].is_single_value:
            continue
        for line in blocks.filled(body)[1:]:
            is_inside = line not in outside and blocks.is_prose(line)
            if is_inside and (slot := overrules(state.form, value, blocks.lines[line])):
                _refuse(state, slot, value, line, blocks.lines[line])


def _refuse(state: ReadState, slot: Slot, value: Mapping[str, Any], line: int, text: str) -> None:
    message = f"{quoted(text)} disagrees with {_shown(slot, value)}; state one value, and name no other"
    state.error((slot.name,), "enum", line, message)


def _shown(slot: Slot, value: Mapping[str, Any]) -> str:
    return quoted(str(value[slot.name]))
