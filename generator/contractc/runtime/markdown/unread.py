"""Text that is in no value: an error in a strict document that lets work through, and else a warning.

No list of words can tell whether such text takes an approval back, so its place and form decide.
"""

import re
from collections.abc import Mapping
from typing import Any

from ..core.wording import listed, quoted
from .choices import sets_condition
from .contradictions import restates
from .form import DocumentForm
from .outline import DocumentOutline
from .read_state import ReadState, Unread
from .scalars import FILE_AND_LINE, NAMES_CODE

_LONGEST_FOOTER = 500
_OPENS_BLOCK = re.compile(
    r"[#>]|[0-9]++[.)]\s|<(?:!--|details|blockquote|table|h[1-6]|[ou]l|li)|===|.*[:：]$"
    r"|\W{0,4}\*\*[^*]++(?:\*\*[:：]|(?<=[:：])\*\*|(?<![.!。])\*\*$)"  # a bold label or heading
)


def check_footer(state: ReadState, outline: DocumentOutline, value: Mapping[str, Any]) -> None:
    """A footer is a few closing words in plain prose. Anything more at the end is unread text."""
    if not state.footer:
        return
    blocks, (heading, body) = state.blocks, outline.sections[-1]
    last = state.form.sections[heading.key]
    rule = min((line for line in blocks.rules if line >= state.footer_start - 2), default=body.stop)
    is_long = sum(len(blocks.lines[line]) for line in state.footer) > _LONGEST_FOOTER
    for line in state.footer:
        if restates(state.form, value, text := blocks.lines[line], any_label=True):
            continue
        is_heading = line + 1 in blocks.rules
        is_content = is_heading or bool(
            not blocks.is_prose(line) or _OPENS_BLOCK.match(text) or FILE_AND_LINE.search(text)
        )
        goes_on = line < min(rule, body.stop) and (
            last.is_single_value
            or (last.is_conditional and (line == state.footer_start or NAMES_CODE.search(text)))
        )
        if is_content or goes_on or is_long or sets_condition(text):
            state.unread.append(Unread((), line, text, "it is in no section", is_reason=not is_content))
        else:
            state.remarks.append((line, text))


def report_unread(state: ReadState, value: Mapping[str, Any]) -> None:
    """One fault for each run of unread lines, unless an error is there already."""
    form, passes = state.form, state.form.lets_through(value)
    is_error = form.strict and passes
    refused = {error["line"] - 1 for error in state.errors}
    where = _where_text_belongs(form) if is_error and state.unread else ""
    previous = -2
    for steps, line, text, advice, kind, is_reason in sorted(state.unread, key=lambda each: each.line):
        if line in refused or (is_reason and not passes) or (not kind and restates(form, value, text)):
            continue
        report = state.error if is_error else state.warn
        if kind:
            message = f"the {kind} {quoted(text)} is not declared, and was not read"
            report(steps, "undeclared", line, message + where)
        elif line != previous + 1 or text != state.blocks.lines[line]:
            report(steps, "unread", line, f"{quoted(text)} was not read; {advice}{where}")
        previous = line


def _where_text_belongs(form: DocumentForm) -> str:
    free = [
        f"`{section.heading}`"
        for section in form.sections.values()
        if section.slot.is_text and not section.is_conditional and "field" not in section.caption
    ]
    # The last sections are the ones for general remarks, as a rule.
    advice = f". Move it to {listed(free[-2:], 'or')}, or leave it out" if free else ". Leave it out"
    for slot, choices in form.enums:
        if choices.holding:
            others = choices.listed(choices.holding)
            return f"{advice}; if it holds the work back, set {quoted(slot.heading)} to {others}"
    return advice
