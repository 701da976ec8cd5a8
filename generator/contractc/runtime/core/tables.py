"""The tables that drive the runtime: plain JSON, the same in Python and JavaScript.

The compiler has decided and worded every rule in them. A key that would be false, empty or unset is left out.
"""

from typing import Any, Literal, NotRequired, Required, TypeAlias, TypedDict

RESULT = "result"  # the one key of a reply that is no plain record
GROUPS = "..."  # among the properties of a schema in the catalog, the key that lists its groups of fields

Kind: TypeAlias = Literal[
    "string", "integer", "number", "boolean", "enum", "any", "list", "map", "nullable", "union", "record"
]
Use: TypeAlias = "TypeTable | str"  # a type, or the name of a declared one
Operation: TypeAlias = Literal[">=", "<=", ">", "<", "==", "%"]  # `%` holds for a multiple
# A limit as an operation, its operand, a fault's code and, if it tests a size, what to ask for.
Rule: TypeAlias = list[Any]


class PatternTable(TypedDict):
    ecma: str
    python: str


class TestTable(TypedDict):
    field: str
    values: NotRequired[list[Any]]  # without it, the field need only be present and not null


class ConditionTable(TypedDict):
    tests: list[TestTable]  # it holds when they all do
    words: str


class FieldTable(TypedDict, total=False):
    type: Required[Use]
    required: bool
    required_when: list[ConditionTable]
    only_when: list[ConditionTable]
    default: Any
    injected: Literal["agent", "code"]
    was: list[str]
    at_least: str
    changed_files: bool


class VariantTable(TypedDict):
    noun: str  # `an intent finding`
    fields: NotRequired[dict[str, FieldTable]]  # its own, and the common ones that it changes
    order: NotRequired[list[str]]


class MemberTable(TypedDict):
    type: Use
    label: str
    tags: NotRequired[list[str]]  # the fields that tell this record from the other members


class TypeTable(TypedDict, total=False):
    kind: Required[Kind]
    expected: str  # in words, where the kind alone does not say enough
    rules: list[Rule]
    # The limits that have a check of their own:
    pattern: PatternTable
    style: str
    format: str
    sentences: list[int]
    lint: list[str]
    unique_items: bool
    # What it holds:
    values: list[Any]  # of an enum
    of: Use  # of a list, a map or a nullable. Only `nullable` and `any` take null
    members: list[MemberTable]  # of a union; none is a union itself
    # Of a record:
    name: str
    fields: dict[str, FieldTable]  # the common ones
    order: list[str]  # of the fields, where JavaScript would lose it
    discriminator: str
    variants: dict[str, VariantTable]
    stamped: bool  # `merge` lists it
    document: Any  # as `markdown/tables.py` describes it


class ReplyTable(TypedDict):
    agent: str
    type: Use
    wrapped: NotRequired[bool]  # it travels under RESULT
    tags: NotRequired[dict[str, TypeTable]]  # for each record that it narrows, the enum of the variants kept


class AgentTable(TypedDict, total=False):
    receives: list[Use]  # it takes a prompt that fits any one; absent if one of its tasks takes any prompt
    returns: list[str]  # likewise, as keys of `Tables.replies`


class LoopTable(TypedDict):
    workers: list[str]  # keys of `Tables.replies`, as are the reviewers
    work_field: str
    done: list[str]
    reviewers: list[str]
    verdict_field: str
    outcomes: dict[str, Literal["proceed", "rework", "decide"]]
    max_cycles: int
    carry: list[str]
    collect: list[str]


class Tables(TypedDict):
    types: dict[str, TypeTable]  # every declared type
    replies: dict[str, ReplyTable]  # by agent, or by `agent.task`
    agents: dict[str, AgentTable]
    loops: dict[str, LoopTable]
    formats: dict[str, str]  # the pattern that a whole text must match
    styles: dict[str, dict[str, str]]  # each pattern that a text must not hold, to what to write instead
    has_defaults: NotRequired[bool]
    defaults_may_fail: NotRequired[bool]  # filling them in may make two items equal, or a value too deep
    is_unbounded: NotRequired[bool]  # a value may nest to any depth, through `any` or recursion


class Catalog(TypedDict):
    """Ready-made schemas and output blocks, by name and then by profile.

    Profiles that agree share an entry, whose key is their names with spaces between them.

    Fields are spelt out once, in a group: `Finding` has the common ones, `Finding[bug]` a variant's, and
    `Finding[]` those of all the variants together. A schema lists its groups among its properties, and a
    property beside them replaces one or, as null, removes it. Its `required` may be "all".
    """

    profiles: list[str]
    setting: str  # where the registry lists them
    # A string in place of an entry names the type whose schemas these are. In place of one schema, it says
    # why the provider cannot take it.
    schemas: dict[str, dict[str, Any] | str]
    # By group, field and profile. A string in place of a field names the record that it is taken from.
    field_schemas: dict[str, dict[str, dict[str, Any] | str]]
    blocks: dict[str, dict[str, list[Any]]]  # each part is a line, or `{"field": key}` for `field_lines`
    field_lines: dict[str, list[str]]
