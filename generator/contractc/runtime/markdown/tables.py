"""The table that says how a record is written as markdown. A key that would be empty is left out."""

from typing import Any, Literal, NotRequired, TypedDict


class CaptionTable(TypedDict):
    text: str
    field: NotRequired[str]  # its value stands between `text` and `after`
    after: NotRequired[str]


class ItemTable(TypedDict):
    literals: list[str]  # one more than there are fields, which stand between them
    fields: list[str]


class SectionTable(TypedDict):
    field: str
    heading: CaptionTable
    layout: Literal["text", "bullets", "numbered", "checklist", "table", "labels"]
    item: NotRequired[ItemTable]


class DocumentTable(TypedDict):
    title: CaptionTable
    code_blocks: NotRequired[bool]
    strict: NotRequired[bool]
    sections: list[SectionTable]
    fields: dict[str, dict[str, dict[str, Any]]]  # by record and field
