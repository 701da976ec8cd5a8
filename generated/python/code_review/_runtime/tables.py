# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# ruff: noqa
"""The tables that drive the runtime: plain JSON, the same in Python and JavaScript.

A key that would be false, empty or unset is left out.
"""

from typing import Any, Literal, NotRequired, Required, TypedDict


class PatternTable(TypedDict):
    ecma: str
    python: str


class TypeTable(TypedDict, total=False):
    kind: Required[Literal["string", "integer", "number", "boolean", "enum", "list", "record"]]
    minimum: float
    maximum: float
    min_length: int
    max_length: int
    pattern: PatternTable
    style: Literal["line", "paragraph"]
    format: Literal["path"]
    sentences: list[int]
    lint: list[str]
    values: list[str]  # of an enum
    item: "TypeTable"  # of a list
    min_items: int
    max_items: int
    record: str  # a key of `Tables.records`


class FieldTable(TypedDict, total=False):
    name: Required[str]
    type: Required[TypeTable]
    required: bool
    injected: bool
    at_least: str
    changed_files: bool
    # Only on the fields of a document and of the records inside it:
    heading: str
    placeholder: str  # what the template shows for a value that the writer must fill in


class TestTable(TypedDict):
    field: str
    values: NotRequired[list[str]]  # without it, the field need only be present


class ConditionTable(TypedDict):
    """`required`: the field is present when every test holds. `only`: it is absent unless they all do."""

    effect: Literal["required", "only"]
    field: str
    when: list[TestTable]


class VariantTable(TypedDict, total=False):
    fields: list[FieldTable]
    requires: list[str]
    conditions: list[ConditionTable]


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
    sections: list[SectionTable]


class RecordTable(TypedDict, total=False):
    fields: Required[list[FieldTable]]
    conditions: list[ConditionTable]
    discriminator: str
    variants: dict[str, VariantTable]
    document: DocumentTable


class AgentTable(TypedDict, total=False):
    receives: str
    returns: str
    variants: dict[str, list[str]]  # for each record that the agent narrows, the variants kept


class LoopTable(TypedDict):
    workers: list[str]
    work_field: str
    done: list[str]
    reviewers: list[str]
    verdict_field: str
    outcomes: dict[str, Literal["proceed", "rework", "decide"]]
    max_cycles: int
    carry: list[str]
    collect: list[str]


class Tables(TypedDict):
    types: dict[str, TypeTable]  # every declared type, records too
    records: dict[str, RecordTable]
    agents: dict[str, AgentTable]
    loops: dict[str, LoopTable]


class Catalog(TypedDict):
    """Ready-made schemas and output blocks, by name and then by profile.

    What many of them repeat is kept once, in `shared`. In a schema, `properties` is a list of keys of
    `shared`, each of which holds `[property name, schema]`. A string in place of a schema says why
    the provider cannot take that one. An output block is a key of `shared`, which holds its text.
    """

    schemas: dict[str, dict[str, dict[str, Any] | str]]
    blocks: dict[str, dict[str, str]]
    shared: dict[str, Any]
