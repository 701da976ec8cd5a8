"""The enum values that a document states, and whether some other line of the reply disagrees with them."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ..core.pointers import Steps
from .choices import Choices
from .empty import is_none
from .escapes import starts_with_escape
from .hedges import is_hedge
from .layouts.base import Layout
from .layouts.dividing import TITLE
from .lazy import lazy_regex
from .names import HeadingMatcher, words

_LABELLED = lazy_regex(r"(.{1,60}?)(?:[:：]|\s[-–—=]\s)(?:[*_]++(?!\S))?(.*)")
_LONGEST_LABEL = 4  # words
_SHORT = lazy_regex(r"[^\d/]{1,40}")  # as a value or a plain denial is


class Statement(NamedTuple):
    """A line cut at its label: `Final verdict: APPROVED`. `key` is that of a declared heading."""

    label: str
    text: str
    key: str | None = None


class Stated(NamedTuple):
    """One enum field of the document, with the value that a program would get for it."""

    steps: Steps
    name: str  # as people call it
    choices: Choices
    value: Any

    @property
    def is_verdict(self) -> bool:
        """Tells whether it is more than an everyday word, such as `low`, that no loop reads."""
        return str(self.value).isupper() or bool(self.choices.passes)


class Conflict(NamedTuple):
    stated: Stated
    is_certain: bool  # or else it may be a mere mention


class Stance:
    def __init__(
        self,
        names: HeadingMatcher,
        title: str,
        enums: Iterable[tuple[Steps, Layout]],
        value: Mapping[str, Any],
        strict: bool,
    ) -> None:
        self._names = names
        self._title = title
        self._strict = strict
        self.enums = [
            Stated(steps, field.caption["text"].strip(" :"), field.choices, _value_at(value, steps, field))
            for steps, field in enums
            if field.choices
        ]
        self.stated = [each for each in self.enums if each.value is not None]
        read = [each for each in self.enums if each.choices.passes is not None]
        # Where no loop reads the document, any value lets work through.
        self.lets_through = not read or any(each.choices.is_known_to_pass(each.value) for each in read)
        self.is_strict = strict and self.lets_through
        self.needs_ticks = self.is_strict and bool(self.enums)  # with no enum, a checklist may be a plan
        self.has_verdict = self.is_strict or any(each.is_verdict for each in self.stated)

    def statement_in(self, line: str) -> Statement:
        if named := self._names.match(line):
            return Statement(line, named.value or named.aside, named.key)
        found = _LABELLED.match(line)
        if found and 0 < len(words(found[1])) <= _LONGEST_LABEL and not self._is_value(found[1]):
            return Statement(found[1], found[2].strip())
        return Statement("", line.strip())

    def is_restated_by(self, line: str, any_label: bool = False) -> bool:
        """Tells whether the line only repeats a value. With `any_label`, `Final verdict: APPROVED` does."""
        if not any(each.choices.occurs_in(line) for each in self.stated):
            return False
        said, named = self.statement_in(line), self._names.match(line)
        if (named and named.value and named.aside) or is_hedge(said.label.removesuffix(said.text)):
            return False
        return any(
            each.choices.read(said.text) == (each.value, "")
            and (not said.label or (said.key,) == each.steps or (any_label and self._is_named(each, said)))
            for each in self.stated
        )

    def overruled_by(self, line: str) -> Stated | None:
        """Gives the value that a line of a text or an item takes back, in a strict document."""
        if not (self.is_strict and self.stated) or starts_with_escape(line):
            return None
        said = self.statement_in(line)
        for each in self.stated:
            if self._is_named(each, said) if said.label else len(words(line)) <= _LONGEST_LABEL:
                other = each.choices.read(said.text)
                if other.value != each.value if other else each.choices.is_denied(each.value, said.text):
                    return each
        return None

    def conflict_in(self, line: str, said: Statement) -> Conflict | None:
        """Gives the worst conflict between the values and a line that is outside them."""
        conflicts = []
        for each in self.stated:
            _, _, choices, read = each
            is_named, other = self._is_named(each, said), choices.read(said.text)
            passes = choices.is_known_to_pass(read)
            if other and other.value != read:
                if other.remark and is_none(other.remark):  # Changes required: none
                    continue
                is_alone = not (said.label or other.remark)
                is_as_declared = passes and str(other.value) in line.replace("_", " ")
                if is_named or (choices.has_words and (is_alone or is_as_declared)):
                    return Conflict(each, is_certain=True)
            if choices.is_denied(read, line) and (is_named or read not in choices.holding):
                is_plain = str(read) in line or bool(_SHORT.fullmatch(line))
                conflicts.append(Conflict(each, is_named or (passes and is_plain)))
            elif choices.names_another(read, line) or choices.is_qualified(read, line):
                conflicts.append(Conflict(each, is_named and passes))
            elif (passes or self._strict) and is_named and self._is_unknown_value(line, said):
                conflicts.append(Conflict(each, passes and bool(said.key) and said.text.isupper()))
        return max(conflicts, key=lambda conflict: conflict.is_certain, default=None)

    def _is_value(self, text: str) -> bool:
        return any(each.choices.read(text) for each in self.enums)

    def _is_named(self, stated: Stated, said: Statement) -> bool:
        """Tells whether the label is the field's heading or the title, or ends in the same word as either."""
        if said.key is not None:
            return said.key == TITLE or (said.key,) == stated.steps
        last = words(said.label.lower())[-1:]
        return bool(last) and any(last == words(name.lower())[-1:] for name in (stated.name, self._title))

    def _is_unknown_value(self, line: str, said: Statement) -> bool:
        """Tells `Status: on hold` and `Final verdict: do not merge` from `Test status: 58 passed`."""
        if not (said.text and said.label in line) or self._is_value(said.text):
            return False
        if said.key == TITLE:  # a title may go on to name its subject
            return said.text.isupper() and bool(_SHORT.fullmatch(said.text))
        return bool(said.key) or (len(words(said.label)) <= 2 and bool(_SHORT.fullmatch(said.text)))


def _value_at(value: Any, steps: Steps, field: Layout) -> Any:
    for step in steps[:-1]:
        value = value.get(step) or {}
    return value.get(steps[-1], field.table.get("default"))
