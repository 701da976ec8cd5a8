"""Text outside a document's values that states another enum value, or denies the one that was read."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from .choices import Choices, is_hedge
from .empty import is_none
from .escapes import starts_with_escape
from .form import TITLE, DocumentForm, Slot
from .names import words

_LABELLED = re.compile(r"(.{1,60}?)(?:[:：]|\s[-–—=]\s)(?:[*_]++(?!\S))?(.*)")
_LONGEST_LABEL = 4  # words
_SHORT = re.compile(r"[^\d/]{1,40}")  # as a value or a plain denial is


class Statement(NamedTuple):
    """A line cut at its label: `Final verdict: APPROVED`. `key` is that of a declared heading."""

    label: str
    text: str
    key: str | None = None


class Conflict(NamedTuple):
    slot: Slot
    is_certain: bool  # or else it may be a mere mention


def statement_in(form: DocumentForm, line: str) -> Statement:
    if named := form.names.match(line):
        return Statement(line, named.value or named.aside, named.key)
    found = _LABELLED.match(line)
    if found and 0 < len(words(found[1])) <= _LONGEST_LABEL and not _is_value(form, found[1]):
        return Statement(found[1], found[2].strip())
    return Statement("", line.strip())


def restates(form: DocumentForm, value: Mapping[str, Any], line: str, any_label: bool = False) -> bool:
    """Whether it only says again what was read. With `any_label`, `Final verdict: APPROVED` does so too."""
    if not any(choices.occurs_in(line) for _, choices in form.enums):
        return False
    said, named = statement_in(form, line), form.names.match(line)
    if (named and named.value and named.aside) or is_hedge(said.label.removesuffix(said.text)):
        return False
    return any(
        choices.read(said.text) == (read, "")
        and (not said.label or said.key == slot.name or (any_label and _names(form, slot, said)))
        for slot, choices, read in _enums_in(form, value)
    )


def overrules(form: DocumentForm, value: Mapping[str, Any], line: str) -> Slot | None:
    """The field whose value a line of a text or an item takes back, in a strict document."""
    if starts_with_escape(line):
        return None
    said = statement_in(form, line)
    for slot, choices, read in _enums_in(form, value):
        if _names(form, slot, said) if said.label else len(words(line)) <= _LONGEST_LABEL:
            other = choices.read(said.text)
            if other.value != read if other else choices.is_denied(read, said.text):
                return slot
    return None


def conflict_in(form: DocumentForm, value: Mapping[str, Any], line: str, said: Statement) -> Conflict | None:
    """The worst conflict between the value and a line that is outside it."""
    conflicts = []
    for slot, choices, read in _enums_in(form, value):
        is_named, other = _names(form, slot, said), choices.read(said.text)
        passes = choices.is_known_to_pass(read)
        if other and other.value != read:
            if other.remark and is_none(other.remark):  # Changes required: none
                continue
            is_alone = not (said.label or other.remark)
            is_as_declared = passes and str(other.value) in line.replace("_", " ")
            if is_named or (choices.has_words and (is_alone or is_as_declared)):
                return Conflict(slot, is_certain=True)
        if choices.is_denied(read, line) and (is_named or read not in choices.holding):
            is_plain = str(read) in line or bool(_SHORT.fullmatch(line))
            conflicts.append(Conflict(slot, is_named or (passes and is_plain)))
        elif choices.names_another(read, line) or choices.is_qualified(read, line):
            conflicts.append(Conflict(slot, is_named and passes))
        elif (passes or form.strict) and _is_unknown_value(form, slot, line, said):
            conflicts.append(Conflict(slot, passes and said.key == slot.name and said.text.isupper()))
    return max(conflicts, key=lambda conflict: conflict.is_certain, default=None)


def _enums_in(form: DocumentForm, value: Mapping[str, Any]) -> Iterator[tuple[Slot, Choices, Any]]:
    return ((slot, each, value[slot.name]) for slot, each in form.enums if value.get(slot.name) is not None)


def _is_value(form: DocumentForm, text: str) -> bool:
    return any(choices.read(text) for _, choices in form.enums)


def _names(form: DocumentForm, slot: Slot, said: Statement) -> bool:
    """Whether the label is the field's heading or the title, or ends in the same word as either."""
    if said.key is not None:
        return said.key in (slot.name, TITLE)
    captions = (slot.heading.partition(":")[0], form.title["text"])
    last = words(said.label.lower())[-1:]
    return bool(last) and any(last == words(caption.lower())[-1:] for caption in captions)


def _is_unknown_value(form: DocumentForm, slot: Slot, line: str, said: Statement) -> bool:
    """`Status: on hold` and `Final verdict: do not merge`, but not `Test status: 58 passed`."""
    if not (said.text and said.label in line and _names(form, slot, said)) or _is_value(form, said.text):
        return False
    if said.key == TITLE:  # a title may go on to name its subject
        return said.text.isupper() and bool(_SHORT.fullmatch(said.text))
    return said.key == slot.name or (len(words(said.label)) <= 2 and bool(_SHORT.fullmatch(said.text)))
