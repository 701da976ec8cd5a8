"""A document's tables, arranged once for reading and writing."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ..core.contract import Contract
from ..core.tables import Tables, TypeTable, Use
from ..core.wording import listed, quoted
from .choices import Choices
from .items import ItemPattern
from .names import HeadingMatcher
from .tables import CaptionTable, SectionTable

TITLE = ""  # the title's key among the headings; a section's is its field
_MARKERS = {"bullets": "- ", "numbered": "1. ", "checklist": "- [ ] "}


@dataclass(frozen=True, kw_only=True)
class Slot:
    """A place for one scalar: a field, or each item of a list field."""

    name: str
    heading: str
    type: TypeTable
    required: bool
    placeholder: str
    is_first: bool  # of a row or an item, where writers like to add emphasis
    choices: Choices | None

    @property
    def is_text(self) -> bool:
        return self.type["kind"] == "string"


@dataclass(frozen=True, kw_only=True)
class SectionForm:
    slot: Slot
    caption: CaptionTable
    layout: str
    parts: dict[str, Slot]  # the fields of the record or records that it holds
    pattern: ItemPattern | None
    is_conditional: bool  # `required_when` or `only_when` governs it

    @property
    def name(self) -> str:
        return self.slot.name

    @property
    def heading(self) -> str:
        return f"### {filled(self.caption, f'<{self.name}>')}"

    @property
    def is_list(self) -> bool:
        return self.layout not in ("text", "labels")

    @property
    def is_single_value(self) -> bool:
        """An enum value, a number or a boolean."""
        return self.layout == "text" and not self.slot.is_text

    @property
    def takes_prose(self) -> bool:
        """Whether a paragraph at its end would be more of its value."""
        return self.slot.is_text if self.layout == "text" else not self.is_list

    @cached_property
    def part_names(self) -> HeadingMatcher:
        return HeadingMatcher({name: {"text": part.heading} for name, part in self.parts.items()})

    @cached_property
    def expected(self) -> str:
        """Its form, for messages."""
        headings = [part.heading for part in self.parts.values()]
        if self.layout == "text":
            what = f"one of {self.slot.choices}" if self.slot.choices else "the value"
            what = "its text" if self.slot.is_text else what
            return f"`{self.heading}`{' with' if 'field' in self.caption else ', then'} {what}"
        if self.layout == "table":
            return f"`{self.heading}`, then a table `| {' | '.join(headings)} |`"
        if self.layout == "labels":
            lines = f"a line `- **Label**: value` for each of {listed(map(quoted, headings))}"
            return f"`{self.heading}`, then {lines}, with any further lines of a value indented"
        item = self.pattern.join([f"<{name}>" for name in self.pattern.fields]) if self.pattern else "<item>"
        return f"`{self.heading}`, then a line `{_MARKERS[self.layout]}{item}` for each item"


class DocumentForm:
    def __init__(self, tables: Tables, record: str) -> None:
        self._tables = tables
        document = tables["types"][record]["document"]
        self._shown = document["fields"]
        fields = self._fields(tables["types"][record])
        self.code_blocks = document.get("code_blocks", False)
        self.strict = document.get("strict", False)
        self.title = document["title"]
        self.title_slot = (
            self._slot(self.title["field"], fields[self.title["field"]]) if "field" in self.title else None
        )
        self.sections = {
            table["field"]: self._section(table, fields[table["field"]]) for table in document["sections"]
        }
        self.names = HeadingMatcher(
            {TITLE: self.title} | {key: each.caption for key, each in self.sections.items()}
        )
        slots = [slot for each in self.sections.values() for slot in (each.slot, *each.parts.values())]
        slots += [self.title_slot] if self.title_slot else []
        self._placeholders = {slot.placeholder for slot in slots if slot.placeholder}
        own = [self.title_slot, *(each.slot for each in self.sections.values() if each.is_single_value)]
        self.enums = [(slot, slot.choices) for slot in own if slot and slot.choices]
        self.enum_defaults = {
            slot.name: fields[slot.name]["default"]
            for slot, _ in self.enums
            if "default" in fields[slot.name]
        }

    def lets_through(self, value: Mapping[str, Any]) -> bool:
        """Whether a loop would go on with this value. Where no loop reads the document, any value counts."""
        read = [(slot, choices) for slot, choices in self.enums if choices.passes is not None]
        return not read or any(each.is_known_to_pass(value.get(slot.name)) for slot, each in read)

    @property
    def title_heading(self) -> str:
        return "## " + filled(self.title, f"<{self.title.get('field')}>")

    def placeholder_in(self, text: str) -> str | None:
        """One word in brackets is common in prose, so that counts only as the whole text."""
        if "[" not in text:
            return None
        if (bare := text.strip("*_`. ")) in self._placeholders:
            return bare
        found = self._any_placeholder.search(text)
        return found[0] if found else None

    @cached_property
    def _any_placeholder(self) -> re.Pattern[str]:
        phrases = "|".join(re.escape(phrase) for phrase in sorted(self._placeholders) if " " in phrase)
        return re.compile(rf"(?:{phrases or '(?!)'})(?![(\[])")  # before a bracket, it is a link's text

    def _section(self, table: SectionTable, field: Any) -> SectionForm:
        slot = self._slot(table["field"], field)
        members = {name: own for name, own in self._fields(slot.type).items() if "injected" not in own}
        pattern = ItemPattern(table["item"]) if "item" in table else None
        first = pattern.fields[0] if pattern else next(iter(members)) if table["layout"] == "table" else None
        parts = {name: self._slot(name, own, is_first=name == first) for name, own in members.items()}
        return SectionForm(
            slot=slot,
            caption=table["heading"],
            layout=table["layout"],
            parts=parts,
            pattern=pattern,
            is_conditional=bool(field.get("required_when") or field.get("only_when")),
        )

    def _slot(self, name: str, field: Any, is_first: bool = False) -> Slot:
        type_ = self._type(field["type"])
        type_ = self._type(type_.get("of", type_))
        return Slot(
            name=name,
            heading=field.get("heading", name),
            type=type_,
            required=field.get("required", False),
            placeholder=field.get("placeholder", ""),
            is_first=is_first,
            choices=Choices(type_["values"], field.get("passes")) if "values" in type_ else None,
        )

    def _fields(self, type_: TypeTable) -> dict[str, Any]:
        return {name: own | self._shown[type_["name"]][name] for name, own in type_.get("fields", {}).items()}

    def _type(self, use: Use) -> TypeTable:
        return self._tables["types"][use] if isinstance(use, str) else use


def form_of(contract: Contract) -> DocumentForm:
    if "form" not in contract.compiled:
        if "document" not in (contract.record or {}):
            raise LookupError(f"{quoted(contract.name)} is not a document; give its record a `document`")
        contract.compiled["form"] = DocumentForm(contract.tables, contract.root["name"])
    form: DocumentForm = contract.compiled["form"]
    return form


def filled(caption: CaptionTable, value: str) -> str:
    return caption["text"] + value + caption.get("after", "") if "field" in caption else caption["text"]
