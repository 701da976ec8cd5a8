"""The layouts that are made of list items: bullets, numbered and checklist."""

from textwrap import dedent
from typing import Any

from ...core.pointers import Steps
from ...core.wording import quoted
from ..blocks import Blocks, indent_of, outdented
from ..empty import is_none
from ..escapes import escape_start
from ..lazy import lazy_regex
from ..notes import Continued, LayoutError, Notes, Unread, attempt, no_items, unread_lines, wrong_layout
from ..page import Page
from ..tables import SectionTable
from .base import ITEM_MARKER, Container, Empty
from .sections import Sections
from .single import RecordLine
from .values import Scalar

# Meant as an item, though markdown does not take it for one: `**2. a.py**`, `(2) a.py`, `#### 2. a.py`.
_BROKEN_MARKER = lazy_regex(r"(?:#++ )?(?:\*\*|__)?\(?[0-9]{1,3}[.)](?:\*\*|__)? \S")
_CHECKBOX = lazy_regex(r"(?:(?P<ticked>\[[xX]\]|[☑✅])|(?P<empty>\[ ?\]|☐)|☒)\ufe0f?(?:\s+|$)")


class ItemList(Container):
    """A bulleted or numbered list. Any marker will do for either. `under` has an item's sub-bullets."""

    def __init__(self, table: SectionTable, item: Scalar | RecordLine, under: Sections) -> None:
        super().__init__(table)
        self.item = item
        self._under = under
        self.is_text = item.is_text
        self._pattern = item.pattern if isinstance(item, RecordLine) else item.unit

    def describe(self) -> str:
        item = self._pattern.describe() if self._pattern else "<item>"
        under = f", and indented under it {self._under.describe()}" if self._under.fields else ""
        return f"a line `{self._marker(1)}{self.box(None, None)}{item}` for each item{under}"

    def read_body(self, steps: Steps, body: Blocks) -> Notes:
        items = _items(body)
        listed = {line for item in items for line in item}
        prose = [line for line in body.filled() if line not in listed]
        texts = [(item.start, text) for item in items if (text := self._whole_text(body, item))]
        if prose and not texts:
            raise no_items(body)
        for line in filter(body.is_prose, body.filled()):
            if self._is_stray_item(body.lines[line], line in listed):
                raise wrong_layout(body.lines[line], line)
        yield from unread_lines(steps, body, prose, "make it an item of the list", "prose")
        yield Continued(sorted(listed))
        values = []
        for index, (line, text) in enumerate(texts):
            place = (*steps, index)
            values.append((yield from attempt(place, line, self.read_item(place, body, line, text))))
        return values or Empty.BLANK

    def read_item(self, steps: Steps, body: Blocks, line: int, text: str) -> Notes:
        if not self._under.fields:
            return (yield from self.item.read(steps, text, line))
        first, _, rest = text.partition("\n")
        if self._under.claims(body, line):
            raise LayoutError("layout", f"{quoted(first)} is a label; indent it under its item")
        below = Blocks(dedent(rest).split("\n"), line + 1, body.reply_length)
        wrapped, *parts = self._under.divider.parts(below)
        text = "\n".join([first, *(below.lines[number] for number in wrapped.body)]).strip()
        record = yield from self.item.read(steps, text, line)
        return record | (yield from self._under.read_parts(steps, below, parts))

    def write_body(self, value: Any, page: Page) -> list[str]:
        lines = []
        for number, item in enumerate(value, 1):
            marker, box = self._marker(number), self.box(item, page)
            text = self.item.write(item, "\n" if self._under.fields else "")
            if len(value) == 1 and is_none(text, self.caption["text"]):
                opening = self._pattern.opening.lstrip() if self._pattern else ""
                text = opening + escape_start(text.removeprefix(opening))
            elif not box and self.item_text(f"- {text}") != text:
                text = escape_start(text)
            lines += page._replace(takers=(*page.takers, self._under.claims)).item(marker, box, text)
            lines += (line and " " * len(marker) + line for line in self._under.write_body(item, page))
        return lines

    def box(self, item: Any, page: Page | None) -> str:
        """Gives what stands between an item's marker and its text."""
        return ""

    def _marker(self, number: int) -> str:
        return f"{number}. " if self.table.get("layout") == "numbered" else "- "

    def _whole_text(self, body: Blocks, item: range) -> str:
        first, *below = (body.lines[line] for line in item)
        width = marker.end() if (marker := ITEM_MARKER.match(first)) else 0
        return "\n".join([self.item_text(first), *(outdented(line, width) for line in below)]).strip()

    def _is_stray_item(self, text: str, is_in_item: bool) -> bool:
        """Tells whether a line is an item without a proper marker, which would be dropped or run on."""
        if is_in_item and text[0].isdigit():  # a wrapped line may well start with a number
            return False
        return bool(_BROKEN_MARKER.match(text) or (self._pattern and self._pattern.is_unmistakable(text)))


class Checklist(ItemList):
    """A list with a box before each item. With `ticked`, a field of the item holds the tick."""

    def item_text(self, line: str) -> str:
        text = super().item_text(line)
        return text[box.end() :] if (box := _CHECKBOX.match(text)) else text

    def read_item(self, steps: Steps, body: Blocks, line: int, text: str) -> Notes:
        value = yield from super().read_item(steps, body, line, text)
        box, ticked = _CHECKBOX.match(super().item_text(body.lines[line])), self.table.get("ticked")
        if ticked and box and box.lastgroup:
            return value | {ticked["field"]: bool(box["ticked"])}
        if ticked and (box or "required" in ticked or "default" in ticked):
            raise LayoutError("layout", "the item needs a box, `[x]` or `[ ]`")
        if box and box["empty"]:
            yield Unread(steps, line, text, kind="box")
        return value

    def box(self, item: Any, page: Page | None) -> str:
        if not (page and (ticked := self.table.get("ticked"))):
            return "[x] " if page and page.must_tick else "[ ] "
        tick = item.get(ticked["field"], ticked.get("default"))
        return "" if tick is None else "[x] " if tick is True else "[ ] "


def _items(body: Blocks) -> list[range]:
    """Gives the lines of each item. A sub-item indented by two under `1. ` is meant as part of that item."""
    items: list[range] = []
    for start, stop in body.items.items():
        follows = items and items[-1].stop == start
        is_under = follows and indent_of(body.lines[start]) >= indent_of(body.lines[items[-1].start]) + 2
        items.append(range(items.pop().start if is_under else start, stop))
    return items
