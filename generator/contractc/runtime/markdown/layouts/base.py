"""What every layout has: the field that it stands for, and a way to read and write that field's value."""

from collections.abc import Iterator, Mapping
from enum import Enum
from typing import Any, NamedTuple

from ...core.pointers import Steps
from ...core.wording import quoted
from ..blocks import Blocks
from ..choices import Choices
from ..empty import is_none, match_none
from ..escapes import EMPTY
from ..hedges import is_hedge
from ..lazy import lazy_regex
from ..names import caption_with
from ..notes import Note, Notes, Problem, Unread, UnreadKind, unread_lines, wrong_layout
from ..page import Page
from ..paths import FILE_AND_LINE, NAMES_CODE
from ..tables import SectionTable
from .values import Remarked

ITEM_MARKER = lazy_regex(r" *(?:[-*+•◦▪‣]|[0-9]+[.)])(?:[ \t\xa0]{1,4}|$)")
_LONGEST_REASON = 200


class Empty(Enum):
    """Why a section that is there has no value."""

    BLANK = "is blank"
    NONE = "lists nothing"


class Written(NamedTuple):
    """What a reply has in a field's place."""

    line: int  # of its heading or label
    inline: str  # the words after its name, on that line
    aside: str  # what stands in brackets after its name
    body: Blocks


class Layout:
    """One field of a document, and the way that its value is written."""

    is_list = False
    is_text = False  # it holds a text, or a list of them
    takes_prose = False  # a paragraph at its end would be more of its value
    has_parts = False  # it holds sections, labels or items of the kind that has a heading
    choices: Choices | None = None  # of a single enum value

    def __init__(self, table: SectionTable) -> None:
        self.table = table
        self.name = table["field"]
        self.caption = table["heading"]
        self.level = table.get("level", 0)
        self.is_bound = "field" in self.caption  # its value stands in its heading
        self.is_label = table.get("place") == "label"
        self.is_lead = table.get("place") == "lead"
        self.is_required = table.get("required", False)
        self.is_conditional = table.get("conditional", False)
        self.has_default = "default" in table
        self.remark = table["remark"]["field"] if "remark" in table else None

    def read(self, steps: Steps, written: Written) -> Notes:
        """Gives the value, or a member of `Empty`. It raises `LayoutError` if the text does not fit."""
        raise NotImplementedError

    def write(self, value: Any, page: Page) -> list[str]:
        """Gives the lines under the field's heading. A template is a value made of placeholders."""
        raise NotImplementedError

    def describe(self) -> str:
        """Gives the form of what follows the field's name, in words for a message."""
        raise NotImplementedError

    def claims(self, blocks: Blocks, line: int, is_deeper: bool = False) -> bool:
        """Tells whether the line opens a part of this field. `is_deeper` marks a heading below its own."""
        return False

    def inner_form(self, keys: list[str]) -> str | None:
        """Gives the form of a section or a label inside this field, if the path leads to one."""
        return None

    def enums(self, steps: Steps) -> Iterator[tuple[Steps, "Layout"]]:
        """Gives the enum fields that speak for the whole document, as those in a list do not."""
        if self.choices:
            yield steps, self

    @property
    def opening(self) -> str:
        """Gives its label or its heading as the template has it."""
        text = caption_with(self.caption, f"<{self.name}>")
        return f"**{text}**:" if self.is_label else f"{'#' * self.level} {text}"

    @property
    def form(self) -> str:
        if self.is_lead:
            return f"{self.describe()}, with no heading of its own"
        return f"`{self.opening}`{' with' if self.is_bound else ', then'} {self.describe()}"

    def is_in(self, record: Mapping[str, Any]) -> bool:
        return self.name in record or self.remark in record

    def value_in(self, record: Mapping[str, Any]) -> Any:
        value = record.get(self.name)
        return Remarked(value, record.get(self.remark)) if self.remark else value

    def entries(self, value: Any) -> dict[str, Any]:
        """Gives what a value that was read adds to its record."""
        if not (self.remark and isinstance(value, Remarked)):
            return {self.name: value}
        pairs = zip((self.name, self.remark), value, strict=True)
        return {name: each for name, each in pairs if each is not None}

    def after_none(self, steps: Steps, line: int, text: str) -> Iterator[Note]:
        """Gives notes on the words after a "None". Under a condition, they may well be an item."""
        if not (found := match_none(text, self.caption["text"])) or not (remark := found.remark):
            return
        advice = 'write "None" alone'
        may_be_item = self.is_conditional or len(remark) > _LONGEST_REASON or FILE_AND_LINE.search(remark)
        if may_be_item or is_hedge(remark):
            yield Unread(steps, line, remark, advice, "reason" if found.is_brief else "text")
            return
        yield Unread(steps, line, remark, kind="aside")
        if not found.is_brief:
            yield Problem(steps, "unread", line, f"{quoted(remark)} was not read; {advice}", is_error=False)


class Container(Layout):
    """A list or a record that stands under its heading, and may say "None" there instead."""

    is_list = True
    has_bullets = True  # a bullet that opens with "None" may be one of its own
    empty_marker = EMPTY

    def read(self, steps: Steps, written: Written) -> Notes:
        line, inline, _, body = written
        if not (filled := body.filled()):
            if not is_none(inline, self.caption["text"]):
                raise wrong_layout(inline)
            yield from self.after_none(steps, line, inline)
            return Empty.NONE if inline else Empty.BLANK
        if inline:
            yield Unread(steps, line, inline, "put it under the heading")
        if len(filled) == 1 and body.lines[filled[0]] == self.empty_marker:
            return [] if self.is_list else {}
        if self.says_none(body, filled):
            yield from self.after_none(steps, filled[0], self.item_text(body.lines[filled[0]]))
            kind: UnreadKind = "text" if self.is_conditional else "prose"
            yield from unread_lines(steps, body, filled[1:], 'write "None" alone', kind)
            return Empty.NONE
        return (yield from self.read_body(steps, body))

    def write(self, value: Any, page: Page) -> list[str]:
        if value:
            takers = () if page.bullet else page.takers  # no record takes an indented line
            return page.block(self.write_body(value, page._replace(label="", bullet="", takers=takers)))
        return page.block(["None" if self.is_required and self.is_list else self.empty_marker])

    def read_body(self, steps: Steps, body: Blocks) -> Notes:
        raise NotImplementedError

    def write_body(self, value: Any, page: Page) -> list[str]:
        raise NotImplementedError

    def item_text(self, line: str) -> str:
        """Gives a line without its list marker."""
        return line[marker.end() :] if (marker := ITEM_MARKER.match(line)) else line.strip()

    def says_none(self, body: Blocks, filled: list[int]) -> bool:
        """Tells whether the first line says so, and nothing follows. "- None: the default" is an item."""
        first, *others = filled
        text = self.item_text(body.lines[first])
        found = match_none(text, self.caption["text"])
        if not found or any(line in body.items or "|" in body.lines[line] for line in others):
            return False
        if any(self.claims(body, line, is_deeper=True) for line in filled):
            return False
        is_about_code = found.remark and not text.endswith(")") and NAMES_CODE.search(text)
        goes_on = first + 1 in others or any(body.lines[line][0].isspace() for line in others)
        is_item = self.has_bullets and first in body.items
        return not (is_item and (goes_on or is_about_code or not found.is_brief))
