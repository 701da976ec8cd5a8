"""A document's tree of layouts, built once from its table, and the writing of a whole document."""

from collections.abc import Mapping
from typing import Any

from ..core.contract import Contract
from ..core.wording import quoted
from .items import ItemPattern
from .layouts.base import Layout
from .layouts.dividing import TITLE
from .layouts.headed_items import HeadedItems
from .layouts.lists import Checklist, ItemList
from .layouts.sections import Sections
from .layouts.single import FixedValue, Line, RecordLine, Text
from .layouts.table import Table
from .layouts.values import Placeholders, Scalar
from .names import HeadingMatcher, words
from .page import Page
from .stance import Stance
from .tables import DocumentTable, SectionTable


class DocumentForm:
    def __init__(self, table: DocumentTable) -> None:
        self.code_blocks = table.get("code_blocks", False)
        self.strict = table.get("strict", False)
        self._placeholders = Placeholders(table.get("placeholders", []))
        self._item_labels = HeadingMatcher({text: {"text": text} for text in table.get("item_labels", [])})
        self.title = self._line(table["title"])
        caption = self.title.caption
        self.has_named_title = not self.title.is_bound or bool(words(caption["text"]))
        fields = self._fields(table["sections"])
        self.root = Sections(
            table["title"], fields, self._item_labels, caption if self.has_named_title else None
        )
        self.names = self.root.divider.names
        self.enums = [*self.title.enums((self.title.name,)), *self.root.enums(())]

    def stance(self, value: Mapping[str, Any]) -> Stance:
        return Stance(self.names, self.title.caption["text"], self.enums, value, self.strict)

    def write(self, value: Mapping[str, Any]) -> str:
        stance, title = self.stance(value), self.title
        page = Page(self.code_blocks, stance.overruled_by, must_tick=stance.needs_ticks)
        key = TITLE if self.has_named_title else None
        text = title.caption["text"]
        if title.is_bound:
            text = title.write_heading(title.value_in(value), self.names, key)
        body = self.root.write_body(value, page)
        return "\n".join([f"## {text}", *[""] * bool(body), *body, ""])

    def _layout(self, table: SectionTable) -> Layout:
        match table.get("layout", "text"):
            case "text":
                return self._line(table)
            case "table":
                return Table(table, self._lines(table["sections"], table["sections"][0]["field"]))
            case "checklist":
                return Checklist(table, self._value(table), self._under(table, {"layout": "labels"}))
            case "bullets" | "numbered":
                return ItemList(table, self._value(table), self._under(table, {"layout": "labels"}))
        if "item" not in table:
            return Sections(table, self._fields(table["sections"]), self._item_labels)
        return HeadedItems(table, self._record_line(table), self._under(table, {"level": table["level"] + 1}))

    def _under(self, table: SectionTable, changes: Any) -> Sections:
        """Gives the layout of those fields of an item that its pattern leaves out."""
        rest = [each for each in table.get("sections", []) if each["field"] not in table["item"]["fields"]]
        return Sections(table | changes, self._fields(rest), self._item_labels)

    def _fields(self, tables: list[SectionTable]) -> dict[str, Layout]:
        return {table["field"]: self._layout(table) for table in tables}

    def _lines(self, tables: list[SectionTable], first: str) -> dict[str, Line]:
        return {table["field"]: self._line(table, table["field"] == first) for table in tables}

    def _line(self, table: SectionTable, is_first: bool = False) -> Line:
        value = self._value(table, is_first)
        if isinstance(value, RecordLine) or (value.is_text and value.unit):
            return Line(table, value)
        return Text(table, value) if value.is_text else FixedValue(table, value)

    def _value(self, table: SectionTable, is_first: bool = False) -> Scalar | RecordLine:
        if "sections" in table:
            return self._record_line(table)
        return Scalar(table, self._placeholders, is_first, self.strict)

    def _record_line(self, table: SectionTable) -> RecordLine:
        names = table["item"]["fields"]
        parts = [each for each in table["sections"] if each["field"] in names]
        first = next((name for name in names if name != "#"), "")
        return RecordLine(ItemPattern(table["item"]), self._lines(parts, first), self._placeholders)


def form_of(contract: Contract) -> DocumentForm:
    if "form" not in contract.compiled:
        if "document" not in contract.root:
            raise LookupError(f"{quoted(contract.name)} is not a document; give its record a `document`")
        contract.compiled["form"] = DocumentForm(contract.root["document"])
    form: DocumentForm = contract.compiled["form"]
    return form


def render_document(contract: Contract, value: Mapping[str, Any]) -> str:
    """Gives the markdown of a value that has passed the checker. Injected fields are left out."""
    return form_of(contract).write(value)
