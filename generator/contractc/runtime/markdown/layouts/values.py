"""One value from the text that stands in its place, such as a cell or the rest of a heading, and back."""

import json
import re
from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

from ...core.pointers import Steps
from ...core.wording import quoted
from ..choices import Choices
from ..escapes import ABSENT, EMPTY, escape, escape_start, starts_with_escape, unescape
from ..items import ItemPattern
from ..lazy import lazy_regex
from ..names import without_emoji
from ..notes import LayoutError, Notes, Problem, Unread
from ..paths import is_doubtful_path, undecorated
from ..tables import SectionTable

_NUMBER = lazy_regex(r"[*_`]*([-+]?[0-9]+(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?)\.?[*_`]*\.?")
_SOFT_BREAK = lazy_regex(r"\n(?<!\n\n)[ \t]*+(?!\n|[-*+] |[0-9]+[.)] )")
_BEFORE_ESCAPED_REMARK = lazy_regex(rf" - (?=&#x0|\\[#`~]|{EMPTY}\Z)")


class Placeholder(str):
    """Stands in a template for a value of any type, and is written as it is."""


class Placeholders:
    """The template's placeholders, none of which may be left in a reply."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._texts = set(texts)
        phrases = "|".join(re.escape(text) for text in texts if " " in text)
        self._any = lazy_regex(rf"(?:{phrases or '(?!)'})(?![(\[])")  # before a bracket, it is a link's text

    def find(self, text: str) -> str | None:
        """Gives a placeholder in the text. One word in brackets is common, so it must be the whole text."""
        if "[" not in text:
            return None
        if (bare := text.strip("*_`. ")) in self._texts:
            return bare
        return found[0] if (found := self._any.search(text)) else None

    def refuse(self, text: str) -> None:
        """Raises if a placeholder is left in the text."""
        if found := self.find(text):
            raise LayoutError("placeholder", f"{quoted(found)} is the template's placeholder; fill it in")


class Remarked(NamedTuple):
    """An enum value with the words after it. Either is None if it is absent."""

    value: Any
    remark: str | None


class Scalar:
    """A text, a number, a boolean or an enum value, perhaps with a unit around it or a remark after it."""

    def __init__(
        self, table: SectionTable, placeholders: Placeholders, is_first: bool = False, strict: bool = False
    ) -> None:
        """Takes `is_first` for the first field of a row or an item, where writers like to add emphasis."""
        self.kind = table.get("kind", "string")
        self.choices = Choices(table["values"], table.get("passes"), strict) if "values" in table else None
        self.unit = ItemPattern(table["item"]) if "item" in table else None
        self.is_text = self.kind == "string"
        self.remark = Scalar(table["remark"], placeholders) if "remark" in table else None
        self._table = table
        self._placeholders = placeholders
        self._is_path = table.get("is_path", False)
        self._is_first = is_first

    def describe(self) -> str:
        what = f"one of {self.choices}" if self.choices else "its text" if self.is_text else "the value"
        if self.unit:
            return f"{what} as `{self.unit.describe()}`"
        return f"{what}, a dash and the reason" if self.remark else what

    def read(self, steps: Steps, text: str, line: int) -> Notes:
        value, remark = self.parse(text)
        if self.remark:
            return Remarked(value, remark)
        if remark:
            yield Unread(steps, line, remark, "give the value alone")
        if value and self._is_path and not self.unit and is_doubtful_path(text):
            message = f"{quoted(text)} may be misread; give the path alone"
            yield Problem(steps, "unclear_path", line, message, is_error=False)
        return value

    def parse(self, text: str) -> tuple[Any, str | None]:
        """Gives the value, and any remark that followed an enum value or a yes or no."""
        if self.unit:
            if not (parts := self.unit.split_decorated(text)) or not parts[0]:
                raise LayoutError("type", f"expected `{self.unit.describe()}`, got {quoted(text)}")
            text = parts[0]
        if self.choices:
            return self._remarked(self.choices, text) if self.remark else _choice(self.choices, text)
        self._placeholders.refuse(text)
        if self.kind == "boolean":
            answer, remark = _choice(self._yes_or_no, text)
            return answer in ("true", "yes"), remark
        if not self.is_text:
            return _number(unescape(text)), None
        text = self.unwrapped(text)
        return unescape(undecorated(text, self._is_path) if self._is_path or self._is_first else text), None

    def unwrapped(self, text: str) -> str:
        """Gives a text on one line if its style asks for that, since markdown has no break at a mere wrap."""
        return _SOFT_BREAK.sub(" ", text) if "is_one_line" in self._table and "\n" in text else text

    def write(self, value: Any, also: str = "") -> str:
        """Gives the text that reads back as the value. `also` has characters that cannot stand here."""
        if isinstance(value, Remarked):
            return self._write_remarked(value, also)
        if value is None:
            return ABSENT
        if isinstance(value, Placeholder):
            return self._with_unit(value)
        if not isinstance(value, str):
            number = int(value) if self.kind in ("integer", "enum") else value
            return self._with_unit(escape(json.dumps(number), also))
        also += "" if self.is_text else "\n"
        text = escape(value, also)
        text = escape(value, also + "[") if self._placeholders.find(text) else text
        is_doubtful = text == ABSENT or (self._is_path and is_doubtful_path(text))
        is_sound = not is_doubtful and self._reads_as(self._with_unit(text), value)
        return self._with_unit(text if is_sound else escape_start(text))

    @cached_property
    def _yes_or_no(self) -> Choices:
        return Choices(["true", "false", "yes", "no"])

    def _with_unit(self, text: str) -> str:
        return self.unit.join([text]) if self.unit else text

    def _remarked(self, choices: Choices, text: str) -> tuple[Any, str | None]:
        """Gives the value and its remark. A remark that opens with an escape is taken as it is."""
        if found := _BEFORE_ESCAPED_REMARK.search(text):
            head, tail = text[: found.start()], text[found.end() :]
            if starts_with_escape(tail) or tail == EMPTY:
                return None if head == ABSENT else _choice(choices, head)[0], unescape(tail)
        value, remark = _choice(choices, text, keeps_remark=True)
        self._placeholders.refuse(remark or "")
        return value, remark

    def _write_remarked(self, given: Remarked, also: str) -> str:
        head = self.write(given.value, also)
        if given.remark is None or self.remark is None:
            return head
        tail = self.remark.write(given.remark, also + "\n")
        is_sound = isinstance(given.remark, Placeholder) or self._reads_as(f"{head} - {tail}", *given)
        return f"{head} - {tail if is_sound or tail == EMPTY else escape_start(tail)}"

    def _reads_as(self, text: str, value: Any, remark: str | None = None) -> bool:
        try:
            return self.parse(text) == (value, remark)
        except LayoutError:
            return False


def _choice(choices: Choices, text: str, keeps_remark: bool = False) -> tuple[Any, str | None]:
    text = unescape(text)
    if choice := choices.read(text, keeps_remark):
        return choice.value, choice.remark or None
    raise LayoutError("enum", f"expected just one of {choices}, with no condition on it, got {quoted(text)}")


def _number(text: str) -> float:
    found = _NUMBER.fullmatch(without_emoji(text).replace("−", "-"))
    if not found:
        raise LayoutError("type", f"expected a plain number such as 1200 or 0.5, got {quoted(text)}")
    # Python refuses to read a very long integer, and the checker would refuse it anyway.
    return int(found[1]) if found[1].lstrip("+-").isdigit() and len(found[1]) < 100 else float(found[1])
