"""A value as a markdown document that reads back equal.

Each text is first written plainly. The reader's own rules then say whether it would be misread in that
place, and only what would be is escaped.
"""

import json
from collections.abc import Mapping
from typing import Any

from ..core.contract import Contract
from .empty import is_none
from .escapes import ABSENT, EMPTY, escape, escape_start, reference
from .form import TITLE, DocumentForm, SectionForm, Slot, filled, form_of
from .items import ItemPattern
from .names import HeadingMatch
from .scalars import LayoutError, is_doubtful_path, read_scalar
from .table_layout import cells_of, is_filler, says_none
from .tables import CaptionTable
from .text_escaping import TextEscaper, may_be_syntax


class Placeholder(str):
    """Stands in a template for a value of any type, and is written as it is."""


def render_document(contract: Contract, value: Mapping[str, Any]) -> str:
    """`value` has passed the checker. Injected fields have no place in a document and are left out."""
    return _Writer(form_of(contract), value).document()


class _Writer:
    def __init__(self, form: DocumentForm, value: Mapping[str, Any]) -> None:
        self.form = form
        self.value = value
        self.written = [section for name, section in form.sections.items() if name in value]
        self.escaper = TextEscaper(form, value)

    def document(self) -> str:
        blocks = ["## " + self._heading(TITLE, self.form.title, self.form.title_slot)]
        for section in self.written:
            blocks.append("### " + self._heading(section.name, section.caption, section.slot))
            if "field" not in section.caption:
                blocks.append("\n".join(self._body(section, self.value[section.name])))
        return "\n\n".join(blocks) + "\n"

    def _heading(self, key: str, caption: CaptionTable, slot: Slot | None) -> str:
        if "field" not in caption or slot is None:
            return caption["text"]
        value = self.value.get(slot.name)
        text = self._scalar(slot, value, "\n")
        if text.endswith("#") and not text.rstrip("#")[-1:].strip():  # it would close the heading
            text = text[:-1] + reference("#")
        is_misread = self.form.names.match(filled(caption, text)) != HeadingMatch(key, text)
        return filled(
            caption, escape_start(text) if is_misread and not isinstance(value, Placeholder) else text
        )

    def _body(self, section: SectionForm, value: Any) -> list[str]:
        if section.layout == "text":
            return self._text(section, value)
        if not value:
            return ["None" if section.slot.required and section.layout != "labels" else EMPTY]
        if section.layout == "table":
            return self._table(section, value)
        if section.layout == "labels":
            slots = (slot for slot in section.parts.values() if slot.name in value)
            return [line for slot in slots for line in self._label(slot, value[slot.name])] or [EMPTY]
        return self._list(section, value)

    def _text(self, section: SectionForm, value: Any) -> list[str]:
        text = self._scalar(section.slot, value)
        if not section.slot.is_text and (named := self.form.names.match(text)) and named.value:
            text = escape_start(text)
        return self.escaper.section(text, is_last=section is self.written[-1])

    def _label(self, slot: Slot, value: Any) -> list[str]:
        text, label = self._scalar(slot, value), f"**{slot.heading}**:"
        is_block = "\n" in text and may_be_syntax(text)
        return self.escaper.item("- ", f"{label}\n{text}" if is_block else f"{label} {text}")

    def _list(self, section: SectionForm, items: list[Any]) -> list[str]:
        lines = []
        for number, item in enumerate(items, 1):
            if section.pattern:
                text = self._item(section, section.pattern, item)
            else:
                text = self._scalar(section.slot, item)
            if len(items) == 1 and is_none(text, section.caption["text"]):
                opening = section.pattern.opening.lstrip() if section.pattern else ""
                text = opening + escape_start(text.removeprefix(opening))
            marker = f"{number}. " if section.layout == "numbered" else "- "
            box = "[ ] " if section.layout == "checklist" else ""
            lines += self.escaper.item(marker, box + text)
        return lines

    def _item(self, section: SectionForm, pattern: ItemPattern, record: Mapping[str, Any]) -> str:
        # A code span may run across a separator, and so may a character reference.
        for also in ("", "`", "`&#;"):
            parts = self._parts(section, pattern, record, also)
            if pattern.split(pattern.join(parts)) == parts:
                return pattern.join(parts)
        return pattern.join(self._parts(section, pattern, record, "`"))

    def _parts(
        self, section: SectionForm, pattern: ItemPattern, record: Mapping[str, Any], also: str
    ) -> list[str]:
        parts: list[str] = []
        for index, name in enumerate(pattern.fields):
            slot, value = section.parts[name], record.get(name)
            part = self._scalar(slot, value, also)
            if index < len(pattern.separators) and not isinstance(value, Placeholder):
                part = self._scalar(slot, value, also + pattern.characters_to_escape(index, part))
                if record.keys().isdisjoint(pattern.fields[index + 1 :]) and pattern.may_end(index, part):
                    return [*parts, part]
            parts.append(part)
        return parts

    def _table(self, section: SectionForm, records: list[Mapping[str, Any]]) -> list[str]:
        header = [slot.heading for slot in section.parts.values()]
        rows = [header, ["---"] * len(header)]
        for record in records:
            cells = self._cells(section, record, "\n")
            if cells_of(_row(cells)) != cells:  # a code span would run across a pipe
                cells = self._cells(section, record, "\n`")
            if cells == header or is_filler(cells) or (len(records) == 1 and says_none(cells, section)):
                first = next((index for index, cell in enumerate(cells) if cell), 0)
                cells[first] = escape_start(cells[first]) or ABSENT
            rows.append(cells)
        return [_row(cells) for cells in rows]

    def _cells(self, section: SectionForm, record: Mapping[str, Any], also: str) -> list[str]:
        parts = section.parts.items()
        return [self._scalar(slot, record[name], also) if name in record else "" for name, slot in parts]

    def _scalar(self, slot: Slot, value: Any, also: str = "") -> str:
        if value is None:
            return ABSENT
        if isinstance(value, Placeholder):
            return value
        if not isinstance(value, str):
            whole = slot.type["kind"] in ("integer", "enum")
            return escape(json.dumps(int(value) if whole else value), also)
        text = escape(value, also if slot.is_text else also + "\n")
        if self.form.placeholder_in(text):
            text = escape(value, also + "[" if slot.is_text else also + "[\n")
        return text if self._reads_as(slot, text, value) else escape_start(text)

    def _reads_as(self, slot: Slot, text: str, value: str) -> bool:
        if is_doubtful_path(slot, text):
            return False
        try:
            return text != ABSENT and read_scalar(self.form, slot, text) == (value, "")
        except LayoutError:
            return False


def _row(cells: list[str]) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"
