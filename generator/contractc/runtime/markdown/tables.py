"""The table that says how a record is written as markdown. A key that would be false or empty is left out."""

from typing import Any, NotRequired, Required, TypedDict


class CaptionTable(TypedDict):
    text: str
    field: NotRequired[str]  # its value stands between `text` and `after`
    after: NotRequired[str]


class ItemTable(TypedDict):
    literals: list[str]  # one more than there are fields, which stand between them
    fields: list[str]


class SectionTable(TypedDict, total=False):
    """One field: a section, a label, a column or a part of an item."""

    field: Required[str]
    heading: Required[CaptionTable]
    layout: str  # of its value; `text` if left out
    place: str  # `label`, or `lead` for a field without a heading; `section` if left out
    level: int  # of its heading, or of the heading above a lead
    required: bool
    conditional: bool  # `required_when` or `only_when` governs it
    default: Any
    item: ItemTable
    # Of a single value, or of each one in a list:
    kind: str
    values: list[Any]
    passes: list[Any]  # if a loop reads the field, the values that let work through; it may be empty
    is_path: bool
    is_one_line: bool
    remark: "SectionTable"
    # Of a record, or of each one in a list:
    sections: "list[SectionTable]"
    ticked: "SectionTable"


class DocumentTable(TypedDict, total=False):
    title: Required[SectionTable]  # its `field` is empty unless it holds a value
    sections: Required[list[SectionTable]]
    placeholders: list[str]  # what the template shows where the writer must fill something in
    item_labels: list[str]
    code_blocks: bool
    strict: bool
