"""The layouts of a field that is one value: a text, a fixed value, or a line in a pattern."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from textwrap import dedent
from typing import Any

from ...core.pointers import Steps
from ...core.wording import quoted
from ..empty import is_none
from ..escapes import ABSENT, escape_start, reference
from ..items import ITEM_NUMBER, ItemPattern
from ..names import HeadingMatch, HeadingMatcher, caption_with
from ..notes import Continued, LayoutError, Located, Notes, Unread, attempt, unread_lines, wrong_layout
from ..page import Page
from ..tables import SectionTable
from .base import Empty, Layout, Written
from .values import Placeholder, Placeholders, Remarked, Scalar

_MOST_STATEMENT_LINES = 100  # each is searched for a second thought
_ALONE = "give the value alone"


class Line(Layout):
    """A value on one line, such as `7/10` or `5 found, 4 valid`. It can also be a cell or part of an item."""

    def __init__(self, table: SectionTable, value: "Scalar | RecordLine") -> None:
        super().__init__(table)
        self.value = value
        self.choices = value.choices

    def describe(self) -> str:
        return self.value.describe()

    def enums(self, steps: Steps) -> Iterator[tuple[Steps, Layout]]:
        yield from super().enums(steps)
        for name, part in self.value.parts.items() if isinstance(self.value, RecordLine) else ():
            yield from part.enums((*steps, name))

    def is_left_out(self, text: str) -> bool:
        """Tells whether the text stands for no value. "None" does not if a default would fill the gap."""
        if text in ("", ABSENT):
            return True
        if self.is_text or self.is_required or self.has_default or (self.choices and self.choices.read(text)):
            return False
        return is_none(text)

    def read_part(self, steps: Steps, text: str, line: int) -> Notes:
        """Gives the entries that a cell or a part of an item adds to the record at `steps`."""
        steps = (*steps, self.name)
        if self.is_left_out(text):
            yield from self.after_none(steps, line, text)
            return {}
        return self.entries((yield from attempt(steps, line, self.value.read(steps, text, line))))

    def read(self, steps: Steps, written: Written) -> Notes:
        said = self.said(written)
        if not said or self.is_left_out(said[0][1]):
            for line, text in said[:1]:
                yield from self.after_none(steps, line, text)
            yield from (Unread(steps, line, text, _ALONE) for line, text in said[1:])
            return Empty.BLANK
        return (yield from attempt(steps, said[0][0], self.read_said(steps, written, said)))

    def said(self, written: Written) -> list[tuple[int, str]]:
        """Gives each line on which something is said of the value, with what is said."""
        below = ((line, written.body.lines[line].strip()) for line in written.body.filled())
        return [*[(written.line, written.inline)] * bool(written.inline), *below]

    def read_said(self, steps: Steps, written: Written, said: list[tuple[int, str]]) -> Notes:
        (line, text), *further = said
        yield from unread_lines(steps, written.body, (line for line, _ in further), _ALONE)
        return (yield from self.value.read(steps, text, line))

    def write(self, value: Any, page: Page) -> list[str]:
        return page.text(self.write_part(value, "\n"))

    def write_part(self, value: Any, also: str) -> str:
        """Gives the value as a cell or as the rest of a line."""
        text = self.value.write(value, also)
        return escape_start(text) if text != ABSENT and self.is_left_out(text) else text

    def write_heading(self, value: Any, names: HeadingMatcher, key: str | None) -> str:
        """Gives the heading that holds the value. Among `names` it must stand for `key`, or for nothing."""
        text = unclosed(self.write_part(value, "\n"))
        expected = None if key is None else HeadingMatch(key, text)
        is_misread = names.match(caption_with(self.caption, text)) != expected
        if is_misread and not isinstance(value, Placeholder):
            text = escape_start(text, is_name=True)
        return caption_with(self.caption, text)


class Text(Line):
    """A text, which may run over many lines and hold markdown of its own."""

    is_text = takes_prose = True

    def read(self, steps: Steps, written: Written) -> Notes:
        line, inline, _, body = written
        below = "\n".join(body.lines.values())
        if inline and self.is_bound:
            yield from unread_lines(steps, body, body.filled(), "the heading holds the value", "prose")
            below = ""
        yield Continued(body.filled()[not inline :] if below else ())
        text = f"{inline}\n{below if self.is_label else dedent(below)}".strip()
        if self.is_left_out(text):
            return Empty.BLANK
        line = line if inline or self.is_label else body.span.start
        return (yield from attempt(steps, line, self.value.read(steps, text, line)))

    def write(self, value: Any, page: Page) -> list[str]:
        return page.text(self.value.write(value))


class FixedValue(Line):
    """An enum value, a number or a boolean, on its heading or under it. All that is said of it must agree."""

    value: Scalar

    def __init__(self, table: SectionTable, value: Scalar) -> None:
        super().__init__(table, value)
        self.takes_prose = bool(self.remark)

    @cached_property
    def _own_name(self) -> HeadingMatcher:
        return HeadingMatcher({self.name: self.caption})

    def takes_aside(self, aside: str) -> bool:
        """Tells whether the bracket on its heading is the value. A number there is more likely a count."""
        return self.value.kind in ("enum", "boolean") and self._stated(aside)[0] is not None

    def said(self, written: Written) -> list[tuple[int, str]]:
        said = super().said(written)
        if len(said) > _MOST_STATEMENT_LINES:
            raise LayoutError("layout", f"the section has {len(said):,} lines; {_ALONE}")
        said = [(line, text if line == written.line else self._unlabelled(text)) for line, text in said]
        is_in_bracket = written.aside and self.takes_aside(written.aside)
        return [(written.line, written.aside), *said] if is_in_bracket else said

    def read_said(self, steps: Steps, written: Written, said: list[tuple[int, str]]) -> Notes:
        (line, text), *further = said
        value, remark = self.value.parse(text)
        remarks, prose = [(line, remark)], []
        for line, text in further:
            other, remark = self._stated(text)
            self._refuse_second_thought(value, other, line, text)
            remarks.append((line, remark))
            prose += [line] * (other is None)
        if self.remark:
            yield Located((*steps[:-1], self.remark), said[0][0])
            return self._with_remark(value, written, [each for _, each in remarks if each is not None], prose)
        yield from (Unread(steps, line, remark, _ALONE, "reason") for line, remark in remarks if remark)
        rule = min(written.body.rules, default=written.body.span.stop)
        for line in prose:
            yield from unread_lines(steps, written.body, [line], _ALONE, "prose" if line > rule else "text")
        return value

    def write(self, value: Any, page: Page) -> list[str]:
        text = self.write_part(value, "\n")
        return page.text(
            text if page.label or self._unlabelled(text) == text else escape_start(text, is_name=True)
        )

    def _with_remark(self, value: Any, written: Written, remarks: list[str], prose: list[int]) -> Remarked:
        """Gives the value with the words on its line and the paragraphs under it."""
        assert self.choices and self.value.remark
        for line in prose:
            if self.choices.takes_back(value, text := written.body.lines[line], is_kept=True):
                raise self._doubt(value, line, text)
        if prose:
            lines = [written.body.lines.get(line, "") for line in range(prose[0], prose[-1] + 1)]
            remarks.append(self.value.remark.parse("\n".join(lines).strip())[0])
        return Remarked(value, self.value.remark.unwrapped("\n".join(remarks)) if remarks else None)

    def _refuse_second_thought(self, value: Any, other: Any, line: int, text: str) -> None:
        if self.choices and (other not in (None, value) or self.choices.contradicts(value, text)):
            raise self._doubt(value, line, text)
        if other not in (None, value):
            raise LayoutError("type", f"{quoted(text)} is a second value; give just one", line)

    def _doubt(self, value: Any, line: int, text: str) -> LayoutError:
        message = f"{quoted(text)} casts doubt on {quoted(str(value))}; give one of {self.choices}"
        return LayoutError("enum", message, line)

    def _unlabelled(self, text: str) -> str:
        """Gives the value in a line that repeats the heading, as `**Status:** COMPLETE` does."""
        named = None if text.isalpha() else self._own_name.match(text)
        return named.value if named and named.value and not named.aside else text

    def _stated(self, text: str) -> tuple[Any, str | None]:
        with suppress(LayoutError):
            return self.value.parse(text)
        return None, None


class RecordLine:
    """A record in a pattern, such as `{file}: {issue} → {fix}`."""

    choices = None
    is_text = False

    def __init__(self, pattern: ItemPattern, parts: dict[str, Line], placeholders: Placeholders) -> None:
        self.pattern = pattern
        self.parts = parts
        self._placeholders = placeholders

    def describe(self) -> str:
        return f"`{self.pattern.describe()}`"

    def read(self, steps: Steps, text: str, line: int) -> Notes:
        self._placeholders.refuse(text)  # before it is cut, since it may hold a separator
        if (texts := self.pattern.split_decorated(text)) is None:
            raise wrong_layout(text)
        record: dict[str, Any] = {}
        for name, part in zip(self.pattern.fields, texts, strict=False):
            if name != ITEM_NUMBER:
                record |= yield from self.parts[name].read_part(steps, part, line)
        return record

    def write(self, record: Mapping[str, Any], also: str = "", number: int = 0) -> str:
        # A code span may run across a separator, and so may a character reference.
        for more in ("", "`", "`&#;"):
            texts = self._texts(record, also + more, number)
            if self.pattern.split(self.pattern.join(texts)) == texts:
                return self.pattern.join(texts)
        return self.pattern.join(self._texts(record, also + "`", number))

    def _texts(self, record: Mapping[str, Any], also: str, number: int) -> list[str]:
        pattern, texts = self.pattern, []
        for index, name in enumerate(pattern.fields):
            if name == ITEM_NUMBER:
                texts.append(str(number))
                continue
            write = self.parts[name].value.write
            value: Any = record.get(name)
            text = write(value, also)
            if index < len(pattern.separators) and not isinstance(value, Placeholder):
                text = write(value, also + pattern.characters_to_escape(index, text))
                # Alone, the marker of an absent part would stand for an absent record.
                is_last = {*record, ITEM_NUMBER}.isdisjoint(pattern.fields[index + 1 :]) and text != ABSENT
                if is_last and pattern.may_end(index, text):
                    return [*texts, text]
            texts.append(text)
        return texts


def unclosed(heading: str) -> str:
    """Gives the text of a heading with an escape for a last `#`, which would only close the heading."""
    closes = heading.endswith("#") and not heading.rstrip("#")[-1:].strip()
    return heading[:-1] + reference("#") if closes else heading
