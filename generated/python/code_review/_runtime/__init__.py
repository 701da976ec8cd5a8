# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
import contextlib
import copy
import json
import math
import re
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from importlib import import_module
from itertools import chain, islice
from typing import Any, Literal, NamedTuple, NotRequired, Required, TypeAlias, TypedDict, assert_never


# core.tables ------------------------------------------------------------------------------------------------
# The tables that drive the runtime: plain JSON, the same in Python and JavaScript.
#
# The compiler has decided and worded every rule in them. A key that would be false, empty or unset is left out.


RESULT = "result"  # the one key of a reply that is no plain record
GROUPS = "..."  # among the properties of a schema in the catalog, the key that lists its groups of fields

Kind: TypeAlias = Literal[
    "string", "integer", "number", "boolean", "enum", "any", "list", "map", "nullable", "union", "record"
]
Use: TypeAlias = "TypeTable | str"  # a type, or the name of a declared one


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
    # Only on the fields of a document and of the records inside it:
    heading: str
    placeholder: str  # what the template shows for a value that the writer must fill in
    passes: list[Any]  # if a loop reads the field, the values that let work through; it may be empty


class VariantTable(TypedDict):
    noun: str  # `an intent finding`
    fields: NotRequired[dict[str, FieldTable]]  # its own, and the common ones that it changes
    order: NotRequired[list[str]]


class MemberTable(TypedDict):
    type: Use
    label: str
    tags: NotRequired[list[str]]  # the fields that tell this record from the other members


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


class TypeTable(TypedDict, total=False):
    kind: Required[Kind]
    expected: str  # in words, where the kind alone does not say enough
    # Limits:
    minimum: float
    maximum: float
    exclusive_minimum: float
    exclusive_maximum: float
    min_length: int
    max_length: int
    pattern: PatternTable
    style: str
    format: str
    sentences: list[int]
    lint: list[str]
    min_items: int
    max_items: int
    unique_items: bool
    const: bool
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
    document: DocumentTable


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
    is_unbounded: NotRequired[bool]  # a value may nest to any depth, through `any` or recursion


class Catalog(TypedDict):
    """Ready-made schemas and output blocks, by name and then by profile.

    Profiles that agree share an entry, whose key is their names with spaces between them.

    Fields are spelt out once, in a group: `Finding` has the common ones, `Finding[bug]` a variant's, and
    `Finding[]` those of all the variants together. A schema lists its groups, and a property beside them
    replaces one or, as null, removes it. Its `required` may be "all", or "as grouped" for the fields that
    their groups mark so. `$first` names a property that is moved to the front.
    """

    profiles: list[str]
    setting: str  # where the registry lists them
    # A string in place of an entry names the type whose schemas these are. In place of one schema, it says
    # why the provider cannot take it.
    schemas: dict[str, dict[str, Any] | str]
    field_groups: dict[str, dict[str, dict[str, Any]]]  # a field with no schema only keeps its place
    blocks: dict[str, dict[str, list[Any]]]  # each part is a line, `[key]` of a field, or one by profile
    field_lines: dict[str, list[str]]


# core.wording -----------------------------------------------------------------------------------------------
# Phrases that many messages share.


# What a value of each kind is called, where its table has no `expected`.
KINDS = {
    "string": "a string",
    "integer": "an integer",
    "number": "a number",
    "boolean": "true or false",
    "any": "a JSON value",
    "list": "a list",
    "map": "an object",
    "record": "an object",
}


def quoted(text: str) -> str:
    """Short, on one line and safe to print: what cannot be seen, or encoded, is escaped."""
    literal = json.dumps(text if len(text) <= 80 else text[:77] + "...", ensure_ascii=False)
    if literal.isprintable():
        return literal
    return "".join(char if char.isprintable() else json.dumps(char)[1:-1] for char in literal)


def counted(number: float, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(items: Iterable[str], conjunction: str = "and", most: int = 12) -> str:
    """`a, b and c`, cut short when there are many."""
    names = list(items)
    if len(names) > most:
        names[most - 1 :] = [f"{len(names) - most + 1} more"]
    return f"{', '.join(names[:-1])} {conjunction} {names[-1]}" if len(names) > 1 else "".join(names)


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` is most likely a misspelling of."""
    import difflib  # only a failure pays for it

    folded = {candidate.casefold(): candidate for candidate in known}
    matches = difflib.get_close_matches(name[:200].casefold(), folded, n=1)
    return folded[matches[0]] if matches else None


def unknown(kind: str, name: str, known: Collection[str]) -> str:
    """`unknown type "Severty"; did you mean "Severity"?`, or the choices when none is near."""
    if meant := nearest(name, known):
        return f"unknown {kind} {quoted(name)}; did you mean {quoted(meant)}?"
    choices = f"expected {listed(map(quoted, known), 'or')}" if known else "none is declared"
    return f"unknown {kind} {quoted(name)}; {choices}"


# core.limits ------------------------------------------------------------------------------------------------
# The bounds that keep any reply quick to judge and its verdict short.


MAX_REPLY_BYTES = 16 * 1024 * 1024
MAX_DEPTH = 64  # objects and lists inside one another
MAX_SAFE_NUMBER = 2**53 - 1  # beyond it, JavaScript cannot tell neighbouring integers apart

LISTED_FAULTS = 100  # the first this many are all listed
MAX_LISTED_FAULTS = 150  # then only those of a kind not listed yet, up to this many in all
MAX_COUNTED_FAULTS = 10_000  # the search ends here
MAX_REPAIRED_VALUES = 500_000  # repair visits every value, where the checker stops early

TOO_LARGE = f"the reply is larger than the limit of {MAX_REPLY_BYTES >> 20} MB"
TOO_DEEP = f"the reply is nested deeper than the limit of {MAX_DEPTH} levels"


def is_too_large(reply: str | bytes) -> bool:
    if isinstance(reply, str) and len(reply) <= MAX_REPLY_BYTES < 4 * len(reply):
        reply = reply.encode(errors="replace")
    return len(reply) > MAX_REPLY_BYTES


def is_too_deep(value: object) -> bool:
    """Goes level by level and takes each container once, so even a value that holds itself is safe."""
    level: Iterable[object] = [value]
    for _ in range(MAX_DEPTH):
        containers = {id(each): each for each in level if isinstance(each, (dict, list)) and each}.values()
        if not containers:
            return False
        level = chain.from_iterable(each.values() if isinstance(each, dict) else each for each in containers)
    return any(isinstance(each, (dict, list)) for each in level)


# check.prose ------------------------------------------------------------------------------------------------
# Measures of a text. Where one is in doubt, it is the writer who gets the benefit.


_CODE = re.compile(r"^ {0,3}```.*?(?:^ {0,3}```|\Z)|`[^`\n]++`", re.MULTILINE | re.DOTALL)
_LIST_MARKER = re.compile(r"^[ \t]*+(?:[-*+•]|[0-9]+[.)])[ \t]+", re.MULTILINE)
_LETTER = re.compile(r"[^\W_]")

_BREAK = re.compile(r"(?P<stop>(?<![.!?…])[.!?…]++)[)\]\"'’”»*_]*+\s++|[。！？।॥؟۔።։။។]++|\n[ \t]*+\n")
_LAST_WORD = re.compile(r"[\w./-]*$")
_NEVER_LAST = frozenset(["e.g", "i.e", "eg", "ie", "vs", "cf", "viz", "approx", "ca", "incl", "excl", "resp"])
_TITLES = frozenset(["Dr", "Mr", "Mrs", "Ms", "Prof"])
_SOMETIMES_LAST = re.compile(r"(?i:etc|al|inc|ltd|fig|no|min|max|sec)|(?:[^\W\d]\.)*[^\W\d]")
_SPACE_AS_STOP = re.compile(r"[\u0e00-\u0eff] +(?=[\u0e00-\u0eff])")  # Thai and Lao have no full stop

_NUMBER = re.compile(
    r"(?<![A-Za-z_\d/.])\d"
    r"|\b(?:zero|(?<!no )one(?! of\b)|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    r"|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
    r"|hundred|thousand|million|billion|dozen|half|both|twice|single)\b"
    r"|[〇零二两兩三四五六七八九十百千万萬]|一[つ件个個本行条次处]",
    re.IGNORECASE,
)
_NAME = re.compile(
    r"\d|`[^`\n]++`"
    r"|\w/(?!\w)|(?<!\w)[/\\.~][A-Za-z_]|\w[/\\][\w.]|\w\w\.[A-Za-z]|\w\.[A-Za-z]{2}"  # a path
    r"|\b(?:(?:Make|Docker|Gem|Proc|Jenkins)file|README|LICENSE|CHANGELOG)\b"
    r"|[^\W_]_|_[^\W_]|[a-z][A-Z]|[A-Z]{2}[a-z]{2}|\w\((?!s\))|\w::\w|(?<!\S)--?[A-Za-z]"  # an identifier
    r"|\"[^\"\n]++\"|(?<!\w)'[^'\n]{1,80}'(?!\w)|[“„«‘「『《]\s?\w"  # a quoted term
    r"|[\u3040-\u30ff\u4e00-\u9fff] ?[A-Za-z]"  # a Latin word among Chinese or Japanese ones is a name
)
_NOT_A_PATH = re.compile(
    r"\b(?:and/or|either/or|he/she|his/her|n/a|w/o|i/o|yes/no|read/write)\b", re.IGNORECASE
)


def sentence_counts(text: str) -> tuple[int, int]:
    """The fewest and the most sentences that the text can be taken for."""
    text = _LIST_MARKER.sub("\n\n", _CODE.sub("Code", text))
    fewest = most = start = 0
    for found in _BREAK.finditer(text):
        ends = _ends_sentence(text, found) if found["stop"] else True
        if ends is not False and _LETTER.search(text, start, found.start()):
            fewest += ends is True
            most += 1
        if ends is not False:
            start = found.end()
    unfinished = bool(_LETTER.search(text, start))
    most += unfinished + sum(1 for _ in _SPACE_AS_STOP.finditer(text))
    return max(fewest + unfinished, min(most, 1)), most


def is_quantified(text: str) -> bool:
    """Holds a number, in digits or in words. One inside a name, as in `utf8`, counts nothing."""
    return bool(_NUMBER.search(_LIST_MARKER.sub("", text)))


def is_specific(text: str) -> bool:
    """Names a path, an identifier, a quoted term or a number."""
    return is_quantified(text) or bool(_NAME.search(_NOT_A_PATH.sub("", _LIST_MARKER.sub("", text))))


def _ends_sentence(text: str, found: re.Match[str]) -> bool | None:
    """For a stop before a space. None when there is no telling."""
    goes_on = text[found.end() : found.end() + 1].islower()
    if found["stop"] != ".":
        return None if goes_on or found["stop"][0] in ".…" else True
    last = _LAST_WORD.search(text[max(0, found.start() - 12) : found.start()])
    word = last[0] if last else ""
    if word.lower() in _NEVER_LAST or word in _TITLES:
        return False
    if _SOMETIMES_LAST.fullmatch(word):
        return False if goes_on and word.lower() == "etc" else None
    return None if goes_on and len(word) <= 4 else True  # perhaps an abbreviation that is not listed


# json.stretches ---------------------------------------------------------------------------------------------
# A part of a model's text, with its place there.


_FENCE_OPENING = re.compile(
    r"(?i)\s*+(?:(?:```++|~~~++)[ \t]*+(?:[a-z][-+\w]*+(?:[ ]\w++=\S++)*+[ \t\r]*+\n|json\b)?\s*+)?"
)


class Stretch(NamedTuple):
    start: int
    text: str
    is_closed: bool
    stands_alone: bool  # with no prose on its first or last line
    language: str | None = None  # of the code block that it stands in, in lower case; "" if that names none

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def is_other_language(self) -> bool:
        return bool(self.language and not self.language.startswith("json"))


class Extracted(NamedTuple):
    value: Any
    source: str  # the JSON alone
    start: int  # its offset in the reply
    dropped_commas: list[int]  # offsets in the reply too


def unfenced(text: str) -> Stretch:
    """The whole text, less a fence around it."""
    opening = _FENCE_OPENING.match(text)
    start = opening.end() if opening else 0
    return Stretch(start, text[start:].rstrip().rstrip("`~").rstrip(), is_closed=True, stands_alone=True)


# step -------------------------------------------------------------------------------------------------------
# What `next_step` answers.


Action: TypeAlias = Literal["work", "review", "rework", "decide", "proceed", "escalate"]


@dataclass(frozen=True)
class Step:
    """What to do now. `carry` and `collected` have a list, perhaps empty, for each field the loop names."""

    action: Action
    agent: str | None  # None when the loop is over, or the choice is the orchestrator's
    cycle: int  # the verdicts so far
    carry: dict[str, list[Any]]  # from the latest reply
    collected: dict[str, list[Any]]  # from all of them


# core.shapes ------------------------------------------------------------------------------------------------
# The fields that an object may hold once its variant is known, and the test of their conditions.


class ShapeField(NamedTuple):
    name: str
    type: TypeTable
    required: bool
    table: FieldTable


class Shape:
    """A record's common fields, and those of `variant` if the object names one."""

    def __init__(
        self,
        record: TypeTable,
        variant: str | None,
        tags: TypeTable | None,
        admits: Collection[str],
        type_of: Callable[[Use], TypeTable],
    ) -> None:
        """`tags` narrows the discriminator, and `admits` has the kinds of injected field that may be sent."""
        self.record = record
        self.variant = variant
        self._type_of = type_of
        own = record["variants"][variant].get("fields", {}) if variant is not None else {}
        tables = record.get("fields", {}) | own
        if tags:
            tables[record["discriminator"]] = {**tables[record["discriminator"]], "type": tags}
        self.injected = {name: table["injected"] for name, table in tables.items() if "injected" in table}
        self.fields = {
            name: ShapeField(name, type_of(table["type"]), "required" in table, table)
            for name, table in tables.items()
            if name not in self.injected or self.injected[name] in admits
        }
        self.renamed = {
            old: name for name, field in self.fields.items() for old in field.table.get("was", ())
        }

    @cached_property
    def variant_fields(self) -> Mapping[str, list[str]]:
        """Each field that a variant adds, and the variants that have it, of those that may be sent."""
        owners: dict[str, list[str]] = {}
        tag = self.record.get("discriminator")
        for variant in self.fields[tag].type["values"] if tag else ():
            for name in self.record["variants"][variant].get("fields", ()):
                if name not in self.record["fields"]:
                    owners.setdefault(name, []).append(variant)
        return owners

    def demand(self, field: ShapeField, value: Mapping[str, Any]) -> ConditionTable | None:
        """The condition, if any, by which this object must hold an otherwise optional field."""
        for condition in field.table.get("required_when", ()):
            if all(_holds(test, value) for test in condition["tests"]):
                return condition
        return None

    def ban(self, field: ShapeField, value: Mapping[str, Any]) -> ConditionTable | None:
        """The condition, if any, by which this object must not hold the field.

        One that tests a faulty field bans nothing: mending that field may be all it takes.
        """
        for condition in field.table.get("only_when", ()):
            if not all(_holds(test, value) or self._is_faulty(test, value) for test in condition["tests"]):
                return condition
        return None

    def needs(self, field: ShapeField, value: Mapping[str, Any]) -> bool:
        return field.required or self.demand(field, value) is not None

    def _is_faulty(self, test: TestTable, value: Mapping[str, Any]) -> bool:
        tested = self.fields[test["field"]]
        if tested.name not in value:
            return tested.required
        enum, found = tested.type, value[tested.name]
        if enum["kind"] == "nullable":
            return found is not None and not is_among(found, self._type_of(enum["of"])["values"])
        return not is_among(found, enum["values"])


def takes_null(type_: TypeTable) -> bool:
    return type_["kind"] in ("nullable", "any")


def is_among(value: object, choices: Collection[object]) -> bool:
    return not isinstance(value, bool) and value in choices  # to Python, True equals 1


def _holds(test: TestTable, value: Mapping[str, Any]) -> bool:
    found = value.get(test["field"])
    return is_among(found, test["values"]) if "values" in test else found is not None


# core.pointers ----------------------------------------------------------------------------------------------
# Places inside a value: as steps, as a JSON Pointer, and as a person writes them.


Steps: TypeAlias = tuple[str | int, ...]

_PLAIN_KEY = re.compile(r"[\w-]{1,80}")


def pointer(steps: Steps) -> str:
    """`/findings/3/title`"""
    return "".join("/" + str(step).replace("~", "~0").replace("/", "~1") for step in steps)


def keys_of(path: str) -> list[str]:
    """A pointer's steps, all as text."""
    return [key.replace("~1", "/").replace("~0", "~") for key in path.split("/")[1:]]


def steps_of(path: str) -> Steps:
    """The reverse of `pointer`. A pointer cannot say whether digits are an index; they are taken for one."""
    return tuple(int(key) if re.fullmatch("0|[1-9][0-9]{0,8}", key) else key for key in keys_of(path))


def place(steps: Steps) -> str:
    """`findings[3].title`"""
    return "".join(map(_accessor, steps)).removeprefix(".")


def _accessor(step: str | int) -> str:
    if isinstance(step, int):
        return f"[{step}]"
    return f".{step}" if _PLAIN_KEY.fullmatch(step) else f"[{quoted(step)}]"


def without_indexes(steps: Steps) -> tuple[str | None, ...]:
    """Equal for the same field of different items."""
    return tuple(None if isinstance(step, int) else step for step in steps)


# core.profiles ----------------------------------------------------------------------------------------------
# What reading a reply has to know about the schema profiles.


class Encoding(NamedTuple):
    """The other forms in which a profile carries what its provider lacks."""

    nulls: bool = False  # no field can be left out, so null stands in
    pairs: bool = False  # a map is a list of {key, value}
    json_text: bool = False  # an `any` value is JSON in a string


ENCODINGS = {
    "direct": Encoding(),
    "portable": Encoding(),
    "anthropic-strict": Encoding(pairs=True, json_text=True),
    "openai-strict": Encoding(nulls=True, pairs=True, json_text=True),
    "gemini": Encoding(json_text=True),
}
PROFILE_NAMES = tuple(ENCODINGS)


def encoding_of(profile: str) -> Encoding:
    if profile not in ENCODINGS:
        raise LookupError(unknown("profile", profile, PROFILE_NAMES))
    return ENCODINGS[profile]


# core.contract ----------------------------------------------------------------------------------------------
# A name looked up in the tables: the thing that a value is judged against.


class Contract:
    """What an agent returns, or a declared type.

    A type's values may hold injected fields. A reply may hold only those of the kinds that it `admits`.
    """

    def __init__(self, tables: Tables, name: str, *, admits: Collection[str] = (), reply: Any = None) -> None:
        """With `reply`, the name is not looked up."""
        if not reply and name not in tables["replies"] and name not in tables["types"]:
            raise LookupError(unknown("agent or type", name, [*tables["replies"], *tables["types"]]))
        self.tables = tables
        self.name = name
        self._reply: ReplyTable = reply or tables["replies"].get(name) or {"agent": "", "type": name}
        self.agent = self._reply["agent"]  # empty for a type
        self._admits = admits if self.agent else ("agent", "code")
        self.is_wrapped = self._reply.get("wrapped", False)
        self.root = self.type(self._reply["type"])  # of the whole reply
        if self.is_wrapped:
            result = {"type": self.root, "required": True}
            self.root = {"kind": "record", "name": "", "fields": {RESULT: result}}  # type: ignore[dict-item]
        self._shapes: dict[tuple[str, str | None], Shape] = {}
        self.compiled: dict[object, Any] = {}  # what a module works out once for this contract

    @classmethod
    def of_type(cls, tables: Tables, use: Use) -> "Contract":
        """For a type that need have no name, such as what an agent receives."""
        return cls(tables, use if isinstance(use, str) else use["kind"], reply={"agent": "", "type": use})

    @cached_property
    def unwrapped(self) -> "Contract":
        """For the value that `parse` gives, without a `result` around it."""
        if not self.is_wrapped:
            return self
        return Contract(self.tables, self.name, admits=self._admits, reply={**self._reply, "wrapped": False})

    @property
    def record(self) -> TypeTable | None:
        """The root, if it is a record."""
        return self.root if self.root["kind"] == "record" else None

    @property
    def field_names(self) -> list[str]:
        """The keys by which an object can be told to be the reply."""
        root = self.type(self.root["of"]) if self.root["kind"] == "nullable" else self.root
        records = [self.type(member["type"]) for member in root.get("members", ())] or [root]
        return [name for record in records for name in record.get("fields", ())]

    def type(self, use: Use) -> TypeTable:
        return self.tables["types"][use] if isinstance(use, str) else use

    def shape(self, record: TypeTable, value: Mapping[str, Any]) -> Shape:
        """The shape that an object claims by its discriminator. Each is put together on first use."""
        tag = value.get(record["discriminator"]) if "discriminator" in record else None
        key = record["name"], tag if isinstance(tag, str) else None
        if key not in self._shapes:
            tags = self._reply.get("tags", {}).get(record["name"])
            if key[1] is not None and key[1] not in (tags["values"] if tags else record["variants"]):
                return self.shape(record, {})
            self._shapes[key] = Shape(record, key[1], tags, self._admits, self.type)
        return self._shapes[key]


# core.faults ------------------------------------------------------------------------------------------------
# What is wrong with a reply, and how to tell the agent that wrote it.


_MOST_GROUPS = 20
_MOST_PLACES = 3


class Fault(TypedDict):
    """An error, a warning or a repair. `path` is a JSON Pointer to the field at fault."""

    path: str
    code: str
    message: str
    line: NotRequired[int]


class PendingFault(NamedTuple):
    """A fault not yet put into words, which costs time that only the listed ones are worth."""

    code: str
    explain: Callable[[], str]
    steps: Steps = ()
    key: str | None = None  # the field at fault, when the message is about the object around it
    member: str = ""  # what the innermost union around it was read as

    def under(self, step: str | int) -> "PendingFault":
        return PendingFault(self.code, self.explain, (step, *self.steps), self.key, self.member)

    def read_as(self, member: str) -> "PendingFault":
        return self if self.member else self._replace(member=member)

    @property
    def target(self) -> Steps:
        return self.steps if self.key is None else (*self.steps, self.key)

    def worded(self) -> Fault:
        where = f"{place(self.steps)}: " if self.steps else ""
        member = f" (read as {self.member}, the nearest choice)" if self.member else ""
        return {"path": pointer(self.target), "code": self.code, "message": where + self.explain() + member}


def shortlist(pending: Iterable[PendingFault]) -> list[Fault]:
    """A short list, in which a thousand repeats of one fault do not hide a different one after them."""
    faults: list[Fault] = []
    kinds: set[Hashable] = set()
    found = 0
    for fault in islice(pending, MAX_COUNTED_FAULTS):
        found += 1
        kind = (fault.code, without_indexes(fault.target))
        if found <= LISTED_FAULTS or (kind not in kinds and len(faults) < MAX_LISTED_FAULTS):
            kinds.add(kind)
            faults.append(fault.worded())
    if found > len(faults):
        more = f"{'at least ' if found == MAX_COUNTED_FAULTS else ''}{found - len(faults):,} more"
        faults.append({"path": "", "code": "too_many", "message": f"{more} like these are not listed"})
    return faults


class ContractError(ValueError):
    """A value breaks its contract."""

    def __init__(self, errors: list[Fault]) -> None:
        super().__init__(errors)
        self.errors = errors

    def __str__(self) -> str:
        return "\n".join(_summary(self.errors))

    def retry_prompt(self) -> str:
        """What to send back to the agent."""
        return retry_prompt(self.errors)


def retry_prompt(errors: Sequence[Fault]) -> str:
    opening = "Your reply does not meet its contract. Mend these faults and send the whole reply again:"
    return "\n".join([opening, *(f"- {line}" for line in _summary(errors))])


def _summary(errors: Sequence[Fault]) -> list[str]:
    """A line for each kind of fault: the same code at the same field of several items is one kind."""
    groups: dict[Hashable, list[Fault]] = {}
    for error in errors:
        field = without_indexes(steps_of(error["path"]))
        groups.setdefault((error["code"], field if None in field else error["message"]), []).append(error)
    lines = [_group_line(*group) for group in islice(groups.values(), _MOST_GROUPS)]
    if len(groups) > _MOST_GROUPS:
        lines.append("there are more faults than these; check every field against the contract")
    return lines


def _group_line(first: Fault, *repeats: Fault) -> str:
    text = f"line {first['line']}: {first['message']}" if "line" in first else first["message"]
    others = [path for path in dict.fromkeys(repeat["path"] for repeat in repeats) if path != first["path"]]
    if not others:
        return text
    places = ", ".join(place(steps_of(path)) for path in others[:_MOST_PLACES])
    more = f" and {len(others) - _MOST_PLACES:,} more" if len(others) > _MOST_PLACES else ""
    return f"{text} (likewise {places}{more})"


# json.positions ---------------------------------------------------------------------------------------------
# Where the parts of a JSON value stand in its text. Only a reply with faults pays for this.


# A string that is never closed ends with its line. Failing instead would make scans quadratic.
STRING = r'"(?:[^"\\\n]++|\\.)*+"?'

_TOKEN = re.compile(rf'(?P<string>{STRING})(?P<colon>\s*+:)?|[\[\]{{}},]|[^\s"\[\]{{}},]++')
_LONGEST_SOURCE = 1_000_000  # in a longer one, a line number is not worth the wait


def positions(text: str) -> Iterator[tuple[Steps, int]]:
    """The offset of the root, of each item and of each key, in a text that is well-formed so far."""
    if len(text) > _LONGEST_SOURCE:
        return
    steps: list[str | int] = []
    for token in _TOKEN.finditer(text):
        in_list = bool(steps) and isinstance(steps[-1], int)
        if token["colon"]:
            steps[-1] = json.loads(token["string"])
            yield tuple(steps), token.start()
        elif token[0] in ("]", "}"):
            steps.pop()
        elif token[0] == ",":
            steps[-1] = int(steps[-1]) + 1 if in_list else ""
        elif len(steps) > MAX_DEPTH:
            return
        else:
            if in_list or not steps:
                yield tuple(steps), token.start()
            if token[0] in ("[", "{"):
                steps.append(0 if token[0] == "[" else "")


def line_finder(text: str, start: int, source: str, inside: Steps = ()) -> Callable[[str], int | None]:
    """Gives the line in `text` for a pointer into `source`, the JSON at `start`, or into a part `inside` it.

    A field that is not there gets the line of the object that lacks it.
    """
    offsets: dict[Steps, int] = {}

    def line_of(path: str) -> int | None:
        if not offsets:
            offsets.update(positions(source))
        steps = (*inside, *steps_of(path))
        offset = offsets.get(steps, offsets.get(steps[:-1]))
        return None if offset is None else line_at(text, start + offset)

    return line_of


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def column_at(text: str, offset: int) -> int:
    return offset - text.rfind("\n", 0, offset)


# catalog ----------------------------------------------------------------------------------------------------
# Schemas and output blocks, put together from the catalog.


def unpack_schema(catalog: Catalog, name: str, profile: str) -> dict[str, Any]:
    """A fresh copy, since providers' SDKs change the schemas that they are given."""

    def expanded(schema: Any) -> Any:
        if not isinstance(schema, dict):
            return schema
        whole = {keyword: expanded_keyword(keyword, value) for keyword, value in schema.items()}
        if whole.get("required") == "all":
            whole["required"] = list(whole["properties"])
        elif whole.get("required") == "as grouped":
            whole["required"] = [name for name, field in grouped(schema["properties"]) if "required" in field]
        if first := whole.pop("$first", None):
            whole["properties"] = {first: None, **whole["properties"]}
        return whole

    def grouped(given: dict[str, Any]) -> list[tuple[str, Any]]:
        return [field for group in given[GROUPS] for field in catalog["field_groups"][group].items()]

    def properties(given: dict[str, Any]) -> dict[str, Any]:
        if not isinstance(given.get(GROUPS), list):
            return given
        return {name: _for_profile(field, profile) for name, field in grouped(given)} | given | {GROUPS: None}

    def expanded_keyword(keyword: str, value: Any) -> Any:
        if keyword in ("properties", "$defs"):
            return {key: expanded(inner) for key, inner in properties(value).items() if inner is not None}
        if keyword in ("allOf", "anyOf"):
            return list(map(expanded, value))
        return expanded(value) if keyword != "default" and isinstance(value, dict) else copy.deepcopy(value)

    packed = _look_up(catalog, catalog["schemas"], "agent or type", name, profile)
    if isinstance(packed, str):
        raise ValueError(packed)
    schema: dict[str, Any] = expanded(packed)
    return schema


def unpack_block(catalog: Catalog, agent: str, profile: str) -> str:
    given = _look_up(catalog, catalog["blocks"], "agent", agent, profile)
    parts = (_for_profile(part, profile) if isinstance(part, dict) else part for part in given)
    lines = ([part] if isinstance(part, str) else catalog["field_lines"][part[0]] for part in parts)
    return "\n".join(line for group in lines for line in group)


def _look_up(catalog: Catalog, entries: Mapping[str, Any], kind: str, name: str, profile: str) -> Any:
    if name not in entries:
        raise LookupError(unknown(kind, name, entries))
    encoding_of(profile)
    if profile not in catalog["profiles"]:
        line = f"profiles: [{', '.join([*catalog['profiles'], profile])}]"
        advice = f"write `{line}` under {catalog['setting']} in the registry, then run `contractc generate`"
        raise LookupError(f"the profile {quoted(profile)} was not generated; {advice}")
    entry = entries[name]
    return _for_profile(entries[entry] if isinstance(entry, str) else entry, profile)


def _for_profile(entries: Mapping[str, Any], profile: str) -> Any:
    return next((entry for profiles, entry in entries.items() if profile in profiles.split()), None)


# check.unions -----------------------------------------------------------------------------------------------
# Which member of a union a faulty value was meant to be.


def nearest_member(
    contract: Contract, union: TypeTable, value: object, failures: Sequence[Sequence[PendingFault]]
) -> int | None:
    """Its position, given the faults under each member. None if no member is of the value's kind.

    The nearest has the fewest wrong tags, then the most of the object's keys, then the fewest faults.
    """
    distances = []
    for index, (member, faults) in enumerate(zip(union["members"], failures, strict=True)):
        if faults[0].target or faults[0].code not in ("type", "null"):
            type_ = contract.type(member["type"])
            shared = 0
            if type_["kind"] == "record" and isinstance(value, dict):
                shared = sum(name in value for name in contract.shape(type_, value).fields)
            wrong_tags = sum(one.target == (tag,) for tag in member.get("tags", ()) for one in faults)
            distances.append((wrong_tags, -shared, len(faults), index))
    return min(distances)[-1] if distances else None


# loops ------------------------------------------------------------------------------------------------------
# Who acts next in a loop of work and review: a pure function of the replies so far.


_Reply: TypeAlias = Mapping[str, Any]


def next_step(table: LoopTable, history: Iterable[tuple[str, _Reply]]) -> Step:
    """`history` holds checked replies, oldest first. Those of agents outside the loop are passed over."""
    loop = _Loop(table)
    replies = []
    for index, (agent, reply) in enumerate(history):
        if agent in table["workers"]:
            loop.take_work(agent, reply[table["work_field"]])
        elif agent in table["reviewers"]:
            if refusal := loop.why_no_verdict_from(agent):
                code, message = refusal
                message = f"history[{index}]: {message}"
                raise ContractError([{"path": f"/{index}", "code": code, "message": message}])
            loop.take_verdict(agent, reply[table["verdict_field"]])
        else:
            continue
        replies.append(reply)
    carry, collected = _gather(table["carry"], replies[-1:]), _gather(table["collect"], replies)
    return Step(loop.action, loop.next_agent, loop.cycle, carry, collected)


class _Loop:
    """Where a loop stands after the replies that it has taken."""

    def __init__(self, table: LoopTable) -> None:
        self.table = table
        self.action: Action = "work"
        self.cycle = 0
        self.worker = table["workers"][0] if len(table["workers"]) == 1 else None
        self.reviewer: str | None = None

    @property
    def is_spent(self) -> bool:
        return self.cycle >= self.table["max_cycles"]

    @property
    def next_agent(self) -> str | None:
        if self.action in ("proceed", "escalate"):
            return None
        return self.reviewer if self.action == "review" else self.worker

    def take_work(self, agent: str, state: str) -> None:
        self.worker = agent
        if self.is_spent:
            self.action = "escalate"  # no review is left for it, and work is never accepted without one
        else:
            self.action = "review" if state in self.table["done"] else "decide"

    def take_verdict(self, agent: str, verdict: str) -> None:
        self.reviewer = agent
        self.cycle += 1
        outcome = self.table["outcomes"][verdict]
        self.action = "escalate" if self.is_spent and outcome != "proceed" else outcome

    def why_no_verdict_from(self, agent: str) -> tuple[str, str] | None:
        """The code and message of the fault, if this agent may not give a verdict now."""
        if self.reviewer not in (None, agent):
            earlier = quoted(str(self.reviewer))
            return "reviewer_changed", f"{quoted(agent)} takes over from {earlier}; keep the same reviewer"
        if self.is_spent:
            return "too_many_cycles", f"cycle {self.cycle} was the last; start a new history to go on"
        if self.action != "review":
            return "verdict_without_work", "this verdict has no finished work before it"
        return None


def _gather(names: list[str], replies: list[_Reply]) -> dict[str, list[Any]]:
    """Only from lists: the other side's record may use the same name for a text."""
    return {
        name: [item for reply in replies if isinstance(reply.get(name), list) for item in reply[name]]
        for name in names
    }


# json.decoding ----------------------------------------------------------------------------------------------
# One JSON text into its value: the standard decoder, with duplicate keys refused and causes named.


_TRAILING_COMMA = re.compile(rf"{STRING}|[\[{{]\s*+,|(?P<comma>,)(?=\s*+[\]}}])")
_BRACKET = re.compile(rf'(?:[^"\[\]{{}}]++|{STRING})*+([\[\]{{}}]|\Z)')
_CURLY_CLOSING_QUOTE = re.compile(r'[”“][ \t]*+(?:,[ \t]*+"?)?\Z')
_UNFINISHED_TOKEN = re.compile(r"[-+.\w\\]*+\s*+")
_STRAIGHT_QUOTE = 'close the string with a straight quote, "'

# By how the decoder's own message starts.
_ADVICE = {
    "Invalid \\escape": "write a backslash as \\\\, and put none before a pipe or an apostrophe",
    "Invalid \\u": "\\u takes four hex digits; write a backslash as \\\\",
    "Invalid control": 'close the string with ", or inside it write a line break as \\n and a tab as \\t',
    "Expecting property": "expected a key in double quotes",
    "Expecting ':'": "expected a colon",
    "Expecting ','": 'expected a comma or a closing bracket; inside a string, write a quote as \\"',
    "Extra data": "the value has ended, yet more follows; check the brackets",
}


class ParseError(Exception):
    """No value can be read. `offset` is the place in the text, if there is one."""

    def __init__(self, code: str, reason: str, offset: int | None = None, steps: Steps = ()) -> None:
        super().__init__(reason)
        self.code = code
        self.reason = reason
        self.offset = offset
        self.steps = steps


def decode(text: str) -> Any:
    """NaN and the infinities get through, for the checker to refuse at their own paths."""
    try:
        return _decode(text)
    except json.JSONDecodeError as error:
        raise _diagnosed(text, error) from None
    except RecursionError:
        raise ParseError("too_deep", TOO_DEEP) from None
    except _RepeatedKey as repeated:
        raise _located(text, *repeated.args) from None


def without_trailing_commas(text: str) -> tuple[str, list[int]]:
    """The text with a space in place of each, so that nothing moves, and where they were."""
    offsets = [token.start() for token in _TRAILING_COMMA.finditer(text) if token["comma"]]
    stretches = zip([-1, *offsets], [*offsets, len(text)], strict=True)
    return " ".join(text[comma + 1 : end] for comma, end in stretches), offsets


class _RepeatedKey(Exception):
    pass


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        # A dict keeps its keys in the order first seen, so the two part at the first repeat.
        parted = (key for (key, _), kept in zip(pairs, [*members, None], strict=False) if key != kept)
        raise _RepeatedKey(next(parted))
    return members


def _integer(digits: str) -> float:
    """`int` refuses thousands of digits. One this long is unsafe anyway, and as a float it still is."""
    return int(digits) if len(digits) < 20 else float(digits)


_DECODER = json.JSONDecoder(object_pairs_hook=_object)
_LONG_INTEGER_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_int=_integer)


def _decode(text: str) -> Any:
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError:
        raise
    except ValueError:  # a hook for every integer is slow, so only a text that needs it gets it
        return _LONG_INTEGER_DECODER.decode(text)


def _located(text: str, key: str) -> ParseError:
    reason = f"the key {quoted(key)} comes twice in one object; send it once"
    seen: set[Steps] = set()
    for steps, offset in positions(text):
        if steps in seen and steps[-1:] == (key,):
            return ParseError("duplicate_key", reason, offset, steps)
        seen.add(steps)
    return ParseError("duplicate_key", reason)


def _diagnosed(text: str, error: json.JSONDecodeError) -> ParseError:
    before, rest = text[: error.pos].rstrip(), text[error.pos :]
    # Python 3.13 points at the comma, and earlier ones at the bracket after it.
    if "trailing comma" in error.msg or (before.endswith(",") and rest.startswith(("]", "}"))):
        return ParseError("trailing_comma", "remove the trailing comma", text.rfind(",", 0, error.pos + 1))
    is_open = bool(before) and not error.msg.startswith("Extra data")
    if error.msg.startswith("Unterminated") or (is_open and _stops(rest, error)):
        return _unfinished(text, error)
    advice = next((advice for start, advice in _ADVICE.items() if error.msg.startswith(start)), None)
    if _CURLY_CLOSING_QUOTE.search(before[-20:]):
        advice = _STRAIGHT_QUOTE
    elif rest.startswith(">") and "\n" in text[len(before) : error.pos]:
        advice = "send the JSON without a > before each line"
    return ParseError(
        "syntax", f"invalid JSON at {quoted(rest[:16])}: {advice or 'expected a value'}", error.pos
    )


def _unfinished(text: str, error: json.JSONDecodeError) -> ParseError:
    """Only a reply that stops in the middle of its JSON is cut off. One that goes on has left it open."""
    is_unterminated = error.msg.startswith("Unterminated")
    written = text if is_unterminated else text[: error.pos]
    owed = _closers_owed(written)
    in_string = is_unterminated or error.msg.startswith("Invalid control")
    if in_string and owed and written.rstrip("` ").endswith(owed):
        return ParseError("syntax", f"this string is never closed; {_STRAIGHT_QUOTE}", error.pos)
    if _UNFINISHED_TOKEN.fullmatch(text, len(written)):
        reason = "the reply is cut off before its JSON ends; send all of it, in fewer words if need be"
    else:
        reason = f"the JSON stops before its end; send all of it, with the closing {owed or 'quote'}"
    return ParseError("truncated", reason, error.pos)


def _closers_owed(text: str) -> str:
    """The brackets that would end a text that is well-formed so far."""
    owed: list[str] = []
    for bracket in filter(None, _BRACKET.findall(text)):
        if bracket in "[{":
            owed.append("]" if bracket == "[" else "}")
        else:
            owed.pop()
    return "".join(reversed(owed[-MAX_DEPTH:]))


def _stops(rest: str, error: json.JSONDecodeError) -> bool:
    """Whether the JSON stops at a fault, with at most a fence or a note after it, or goes on to an end."""
    at_a_fence = error.msg.startswith("Expecting") and rest.startswith(("```", "~~~"))
    return at_a_fence or not ("}" in rest or rest.count("]") > rest.count("["))


# check.coercions --------------------------------------------------------------------------------------------
# Values that are wrong in form and plain in meaning. Errors name these causes, and `repair` mends them.


_JSON_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][+-]?[0-9]+)?")

# For each code: what the agent is told, and what a repair reports.
_WORDS = {
    "quoted_number": ("drop the quotes", "read {sent} as a number"),
    "quoted_boolean": ("drop the quotes", "read {sent} as {meant}"),
    "enum_case": ("letter case counts, so write {meant}", "read {sent} as {meant}"),
    "json_string": (
        "send the {noun} itself, not a string that holds its JSON",
        "read the {noun} out of a string",
    ),
}


class Coercion(NamedTuple):
    """It is put into words only on demand, since a reply may hold far more of these than are listed."""

    code: str
    sent: str
    meant: Any

    def advice(self) -> str:
        return self._worded(_WORDS[self.code][0])

    def repair(self) -> str:
        return self._worded(_WORDS[self.code][1])

    def _worded(self, template: str) -> str:
        meant = quoted(self.meant) if isinstance(self.meant, str) else self.sent
        noun = "list" if isinstance(self.meant, list) else "object"
        return template.format(sent=quoted(self.sent), meant=meant, noun=noun)


def coercion_for(type_: TypeTable, value: object) -> Coercion | None:
    """The coercion, if `value` is text that can only stand for one value of the type."""
    if not isinstance(value, str):
        return None
    is_text_enum = type_["kind"] == "enum" and isinstance(type_["values"][0], str)
    match type_["kind"]:
        case "enum" if is_text_enum:
            return None if value in type_["values"] else _other_case(type_["values"], value)
        case "integer" | "number" | "enum":
            return Coercion("quoted_number", value, decode(value)) if _JSON_NUMBER.fullmatch(value) else None
        case "boolean":
            return Coercion("quoted_boolean", value, decode(value)) if value in ("true", "false") else None
        case "list":
            return _encoded(value, list)
        case "record" | "map":
            return _encoded(value, dict)
        case "string" | "any" | "nullable" | "union":
            return None
        case _:
            assert_never(type_["kind"])


def _other_case(choices: list[str], value: str) -> Coercion | None:
    folded = value.lower()
    matches = [choice for choice in choices if choice.lower() == folded]
    return Coercion("enum_case", value, matches[0]) if len(matches) == 1 else None


def _encoded(text: str, expected: type) -> Coercion | None:
    try:
        inner = decode(text)
    except ParseError:
        return None
    return (
        Coercion("json_string", text, inner)
        if isinstance(inner, expected) and not is_too_deep(inner)
        else None
    )


def wrapped_answer(shape: Shape, key: str, value: dict[str, Any]) -> bool:
    """Whether a key holds, as an object or as its JSON, fields that should have stood beside it."""
    field, inner = shape.fields.get(key), value[key]
    if field and field.type["kind"] in ("record", "map", "any", "nullable", "union"):
        return False
    if isinstance(inner, str) and not field and (encoded := _encoded(inner, dict)):
        inner = encoded.meant
    return isinstance(inner, dict) and any(
        name in inner and (name == key or name not in value) for name in shape.fields
    )


# json.extraction --------------------------------------------------------------------------------------------
# The one JSON value in a model's text. When there is any doubt which it is, there is none.


_OBJECT_START = re.compile(r'\{\s*+(?:"|\Z)')
_HEADING = re.compile(r"^ {0,3}#", re.MULTILINE)


def extract(contract: Contract, text: str, *, repair: bool) -> Extracted:
    """Raises ParseError."""
    whole = unfenced(text)
    with contextlib.suppress(ParseError):  # if it was meant as JSON alone, the fault turns up again below
        return Extracted(decode(whole.text), whole.text, whole.start, [])

    return search(contract, text, whole, repair=repair)


def is_json(text: str) -> bool:
    """Whether a reply that may be markdown is JSON instead, sound or not: bare, or alone in a fence."""
    body = unfenced(text).text
    if _OBJECT_START.match(body):
        return not _HEADING.search(body)
    try:
        decode(body)
    except ParseError as unreadable:
        return unreadable.code == "too_deep"
    return True


# json.reasoning ---------------------------------------------------------------------------------------------
# A model's reasoning blocks, such as `<think>`. What it drafts there is never its answer.


_TAG_NAME = "(?i:think|thinking|thought|reasoning)"
_TAG = rf"(?:<|\[(?=/?THINK\]))(?P<slash>/?)(?P<name>{_TAG_NAME})(?:[ ][^<>/\n]{{0,200}}+)?(?:>|(?<=THINK)\])"
_TAG_START = re.compile(rf"</?{_TAG_NAME}")

# The runs of backticks are bounded, so that only a few searches for a closing run can fail.
# It is compiled on first use, as that is slow and most replies have no tag.
_TAG_OR_TEXT = rf"""(?mx)
    (?= [\\"`~<\[] ) (?:
      \\<                                                             # an escaped tag
    | "(?<![\w\\]") (?: [^"\\\n]++ | \\. )*+ "(?!\w)                  # a string
    | (?<![`~]) (?P<fence> `{{3,8}}+ | ~{{3,8}}+ ) [^`~\n]*+ \n       # a fence that is closed
      (?: (?! .*? (?P=fence) ) .*+ \n )*+
      [ \t]*+ (?P=fence) [`~]*+ [ \t\r]*+ $
    | (?<!`) (?P<ticks> `{{1,3}}+ ) (?!`)                             # a code span
      (?: [^`\n]++ | (?! (?P=ticks) (?!`) ) `++ )*+ (?P=ticks)
    | (?: (?<= [^\s.!?:>}}\]][ ] ) | (?<= [0-9]\.[ ] ) | (?<= [ ][('‘“] ) )   # a word in a sentence,
      (?! <{_TAG_NAME}> [^{{`<\n]{{0,200}}+ \{{ )                         # unless a draft follows
      (?: <{_TAG_NAME}> [^<{{\n]{{0,40}}+ </{_TAG_NAME}> | </?{_TAG_NAME}> (?= [ ][a-z(] | [-.,;:)/'’”] ) )
    | {_TAG} )
"""
_MARKDOWN_FOLLOWS = re.compile(r"[ \t]*+(?=[^\s{\[])")
_BLANKS = bytes(byte if byte in b"\r\n" else ord(" ") for byte in range(256))


def without_reasoning(text: str) -> str:
    """The text with each block blanked, so that what is left keeps its lines and columns.

    Raises ParseError for a block that is never closed.
    """
    # A search for one character is far quicker than one for a pattern.
    if not (("<" in text and _TAG_START.search(text)) or "THINK]" in text):
        return text
    pieces = []
    kept_from = 0
    for start, end in _blocks(text):
        blank = text[start:end].encode("ascii", "replace").translate(_BLANKS).decode()
        pieces.append(text[kept_from:start])
        kept_from = end
        # Markdown would take a heading for code if blanks stood before it, so its column gives way.
        if (not start or text[start - 1] == "\n" or "\n" in blank) and (
            gap := _MARKDOWN_FOLLOWS.match(text, end)
        ):
            blank, kept_from = blank.rstrip(" "), gap.end()
        pieces.append(blank)
    return "".join([*pieces, text[kept_from:]])


def _blocks(text: str) -> list[tuple[int, int]]:
    """Where each starts and ends. Blocks with nothing between them are one."""
    blocks: list[tuple[int, int]] = []
    opened: dict[str, re.Match[str]] = {}
    for tag in _tags(text):
        name = tag["name"].lower()
        if not tag["slash"]:
            opened.setdefault(name, tag)
        elif not opened:
            # Some chat templates write the opening tag themselves, so the reply starts inside the block.
            blocks = [(0, tag.end())]
        elif name in list(opened)[1:]:
            del opened[name]
        else:
            start = next(iter(opened.values())).start()
            if blocks and not text[blocks[-1][1] : start].strip():
                start, _ = blocks.pop()
            blocks.append((start, tag.end()))
            opened.clear()
    if opened:
        name, tag = next(iter(opened.items()))
        reason = (
            f"the <{name}> block is never closed, so the reply is cut off before its answer;"
            " send the answer, and put the tag in backticks if you only mention it"
        )
        raise ParseError("truncated", reason, tag.start())
    return blocks


def _tags(text: str) -> Iterator[re.Match[str]]:
    """Those that are not quoted, escaped or merely mentioned."""
    return (token for token in re.finditer(_TAG_OR_TEXT, text) if token["name"])


# json.scanning ----------------------------------------------------------------------------------------------
# The stretches of a model's text that are JSON, or were meant to be.
#
# Scanning resumes after a stretch, never inside it. So it takes linear time, and a complete object
# inside a broken or cut-off one is never seen as a value of its own.


# Brackets in prose, such as `{name}`, `if (x) {`, `[a link]` and `[0, 10)`, open nothing.
_OPENING = re.compile(
    r"""
      \{ (?! \s*+\{ | (?<="\{) "\W )               # a brace, unless another follows or it is in quotes,
      \s*+ (?: (?: /[/*] | \#[ ] ) [^\n{]*+ \s*+ )*+         # then any comments, and
      (?: ["}] | \Z                               # what JSON has next,
        | (?:\\n)? [^a-z{}"'`]{0,40}+ "\w++":     # or a key after stray signs, such as `>`,
        | ['“] [^'”\n{]*+ ['”] \s*+ :             # or a key in the wrong quotes,
        | \w++ " \s*+ :                           # or in half of them,
        | \w++ \s*+ : \s*+                        # or a bare key before a JSON value
          (?: [-0-9\[{"'] | true | false | null )
      )
    | \{ (?<! [^\n]\{ ) \s*+ \w++ \s*+ :          # at the start of a line, any bare key will do
    | \[ (?! (?<="\[) "\W )                       # a bracket, unless it stands in quotes,
      (?: [-+.,0-9\s]++ | (?<=[0-9])[eE] | true | false | null )*+
      (?: [\[\]{"] | ``` | [a-z]{0,4}+ \s*+ \Z )  # whose unquoted items lead to more JSON, or to the end
    """,
    re.VERBOSE,
)
_ANY_BRACKET = r"(?P<open>[\[{])|(?P<close>[\]}])"
_FENCE = r"^[ \t]*+(?:```++|~~~++)[ \t]*+|(?<!`)```++(?=\w*+[ \t\r]*+$)"
_NEXT_BRACKET = re.compile(
    rf'(?m)(?:[^"\[\]{{}}`\n]++|{STRING}|(?!{_FENCE})`++|\n(?!{_FENCE}))*+(?:{_ANY_BRACKET})?'
)
_NEXT_BRACKET_IN_SPAN = re.compile(rf'(?:[^"\[\]{{}}`\n\\]++|{STRING})*+(?:{_ANY_BRACKET})?')
_FENCE_LINE = re.compile(rf"(?m)(?:{_FENCE})(?P<language>\w*+)")
_REST_OF_SPAN = re.compile(r"[^`\n]{0,1000}+(?=`)")
# A bracket too many ends a value early. What follows is then the rest of it, not prose.
_MORE_JSON = re.compile(rf"[\s\]}}]*+,\s*+(?:{STRING}\s*+[:,\]]|(?P<next>[\[{{])\s*+(?:[\"{{\[]|\Z))")
_LINE_START = re.compile(r"\s*+(?:```++\w*+\s*+)?")
_LINE_END = re.compile(r"[ \t\r]*+(?:```|\n|\Z)")
_SCALAR = rf"{STRING}|-?[0-9][-+.0-9eE]*+|true|false|null"
_SCALAR_LINE = re.compile(rf"(?m)^[ \t]*+(?:```++(?:json)?[ \t]*+)?({_SCALAR})(?={_LINE_END.pattern})")


def bracketed(text: str) -> Iterator[Stretch]:
    """The outermost objects and lists. One that is never closed ends with its code span, fence or text."""
    end = 0
    language = None
    in_span = False
    while opening := _OPENING.search(text, end):
        start = opening.start()
        language = _language_after(text, end, start, language)
        _, new_line, lead = text[end:start].rpartition("\n")
        starts_line = (new_line or not end) and _LINE_START.fullmatch(lead)
        in_span = (in_span and not new_line) != bool(len(re.findall("`+", lead)) % 2)
        end, is_closed = _end_in_span(text, start) if in_span else _end(text, start)
        stands_alone = bool(starts_line and (not is_closed or _LINE_END.match(text, end)))
        is_indented = language is None and lead.startswith(("    ", "\t"))
        yield Stretch(start, text[start:end], is_closed, stands_alone, "" if is_indented else language)


def scalar_lines(text: str) -> Iterator[Stretch]:
    """A scalar needs a line to itself: inside a sentence, `not "critical"` would pass for one."""
    return (
        Stretch(line.start(1), line[1], is_closed=True, stands_alone=True)
        for line in _SCALAR_LINE.finditer(text)
    )


def _language_after(text: str, start: int, end: int, language: str | None) -> str | None:
    """That of the fence which is open at `end`, given the one which was open at `start`."""
    if (
        text.find("```", start, end) != -1 or text.find("~~~", start, end) != -1
    ):  # far quicker than the search
        for fence in _FENCE_LINE.finditer(text, start, end):
            language = fence["language"].lower() or ("" if language is None else None)
    return language


def _end(text: str, start: int) -> tuple[int, bool]:
    """Where the stretch ends, and whether its brackets are closed there."""
    end, is_closed = _closing(text, start, _NEXT_BRACKET)
    while is_closed and (more := _MORE_JSON.match(text, end)):
        end, is_closed = (
            _closing(text, more.start("next"), _NEXT_BRACKET) if more["next"] else (more.end(), True)
        )
    return end, is_closed


def _end_in_span(text: str, start: int) -> tuple[int, bool]:
    """A whole value may have backticks in its strings. A fragment of one ends at the first."""
    span = _REST_OF_SPAN.match(text, start)
    if span and not _closing(text, start, _NEXT_BRACKET_IN_SPAN)[1]:
        return span.end(), False
    return _end(text, start)


def _closing(text: str, end: int, next_bracket: re.Pattern[str]) -> tuple[int, bool]:
    depth = 0
    for bracket in next_bracket.finditer(text, end):
        end = bracket.end()
        if not bracket.lastgroup:
            break
        depth += 1 if bracket.lastgroup == "open" else -1
        if depth > MAX_DEPTH:
            raise ParseError("too_deep", TOO_DEEP, end - 1)
        if not depth:
            break
    return end, not depth


# check.messages ---------------------------------------------------------------------------------------------
# The checker's faults in words. Each says what to do, so that one retry is enough.


def mistyped_message(type_: TypeTable, value: object) -> str:
    return f"expected {_expected(type_)}, got {_described(value)}{_cause(type_, value)}"


def unexpected_message(type_: TypeTable, value: str | float) -> str:
    """For a value of the right kind. No nearest choice is offered: that of "not critical" is "critical"."""
    got = quoted(value) if isinstance(value, str) else _described(value)
    return f"expected {_expected(type_)}, got {got}{_cause(type_, value)}"


def surrogate_message(half: str) -> str:
    return f"{quoted(half)} is a lone surrogate, half of a character; send the whole character or none"


def unsafe_number_message() -> str:
    return f"expected a finite number no further from zero than {MAX_SAFE_NUMBER} (2^53 - 1)"


def too_short_message(limit: int, size: int, unit: str) -> str:
    return f"expected at least {counted(limit, unit)}, got {size:,}"


def too_long_message(limit: int, size: int, unit: str) -> str:
    return f"expected at most {counted(limit, unit)}, got {size:,}"


def mismatch_message(pattern: str, value: str) -> str:
    return f"expected a match for the pattern {pattern}, got {quoted(value)}"


def repeated_item_message(first: int) -> str:
    return f"this is the same as item {first}; send each item once"


def repeated_key_message(key: str) -> str:
    return f"the key {quoted(key)} comes twice; send it once"


def not_a_pair_message() -> str:
    return 'expected an object with just a "key", which is a string, and a "value"'


def not_json_message(text: str) -> str:
    return f"expected JSON in this string, got {quoted(text)}; a text needs quotes of its own inside it"


def no_result_message() -> str:
    return f'put your answer under the one key "{RESULT}", as in {{"{RESULT}": ...}}'


def missing_message(shape: Shape, field: ShapeField, value: dict[str, Any]) -> str:
    wanted = f"{field.name} ({_expected(field.type)})"
    if not field.required and (demand := shape.demand(field, value)):
        return f"{wanted} is required when {demand['words']}"
    is_always = "required" in shape.record["fields"].get(field.name, ())
    return f"{wanted} is required" if is_always else f"{_noun(shape)} needs {wanted}"


def null_message(shape: Shape, field: ShapeField, value: dict[str, Any]) -> str:
    if shape.needs(field, value):
        return f"{missing_message(shape, field, value)}; it cannot be null"
    return f"leave {field.name} out instead of sending null"


def forbidden_message(name: str, ban: ConditionTable) -> str:
    return f"leave {name} out unless {ban['words']}"


def injected_message(key: str) -> str:
    return f"leave {key} out; it is filled in after you reply"


def undeclared_message(shape: Shape, key: object, value: dict[str, Any]) -> str:
    if not isinstance(key, str):
        return f"a key must be a string, got {_described(key)}"
    if owners := shape.variant_fields.get(key):
        tags = listed(map(quoted, owners), "or")
        return f"leave {key} out of {_noun(shape)}; it is only for {shape.record['discriminator']} {tags}"
    if wrapped_answer(shape, key, value):
        if len(value) > 1:
            return f"{quoted(key)} holds fields that belong beside it; move them out, and remove that key"
        return f"remove the wrapper key {quoted(key)} and send the object inside it"
    meant = shape.renamed.get(key) or nearest(key, shape.fields)
    if meant is None:
        return f"{quoted(key)} is not a declared field; leave it out"
    if meant in value:
        return f"{quoted(key)} is not a declared field; leave it out, since {quoted(meant)} is there already"
    return f"{quoted(key)} is not a declared field; did you mean {quoted(meant)}?"


def _expected(type_: TypeTable) -> str:
    return type_.get("expected") or KINDS[type_["kind"]]


def _described(value: object) -> str:
    match value:
        case str():
            return f"the string {quoted(value)}"
        case int() | float() if abs(value) > MAX_SAFE_NUMBER:
            return "a huge number"
        case None | int() | float():
            return json.dumps(value)
        case list():
            return "a list"
        case dict():
            return "an object"
    return f"a Python {type(value).__name__}, which is not JSON"


def _cause(type_: TypeTable, value: object) -> str:
    if coercion := coercion_for(type_, value):
        return f"; {coercion.advice()}"
    if type_["kind"] != "record" and isinstance(value, dict) and len(value) == 1:
        return f"; send the value without the wrapper key {quoted(str(*value))}"
    return ""


def _noun(shape: Shape) -> str:
    return shape.record["variants"][shape.variant or ""]["noun"]


# json.fragments ---------------------------------------------------------------------------------------------
# Signs that a sound JSON value is not the whole answer: the rest of a broken one lies beside it.


_KEY = r'"[^"\\\n]{0,200}+"[ \t]*+:'
_VALUE_END = r"""(?:["'”\]}0-9]|true|false|null)"""
_REST_OF_LINE = r"[ \t\r]*+(?:```|$)"
_ITEM_START = rf"(?:^[ \t>]*+|{_VALUE_END},[ \t]*+)"  # where JSON, and no sentence, has a key

_KEY_BEFORE = re.compile(rf"{_ITEM_START}(?P<key>{_KEY})\s*+\Z", re.MULTILINE)
_ENDS_AT_A_QUOTE = re.compile(r'"[ \]}]++\Z')
_CLOSING_QUOTE = re.compile(rf'"(?:[ \t]*+,\s*+{_KEY}|\s*+[\]}}](?:\s*+[\]}}])*+(?!"))')
_ENDS_A_LATER_LINE = re.compile(rf'(?m)[^"]*+{_CLOSING_QUOTE.pattern}(?:(?<=:)|,|{_REST_OF_LINE})')
_NEAR = 300  # characters


def refuse_fragments(text: str, found: Sequence[Stretch], candidates: Sequence[Stretch], names: str) -> None:
    """Raises ParseError. `names` is a regular expression for the answer's fields."""
    prose = _prose(text, found)
    answered_at = candidates[-1].start if candidates else 0
    if re.search(names, prose) and (field := _field_outside(prose, names, answered_at)):
        raise _outside(field)
    for candidate in candidates:
        near = max(candidate.start - _NEAR, 0), candidate.start
        if prose.find(":", *near) != -1 and (key := _KEY_BEFORE.search(prose, *near)):
            raise _outside(key)


def refuse_early_end(text: str, value: Stretch, until: int) -> None:
    """Raises ParseError for `{"a": "the last "}" is lost"}`, which is sound as far as its first brace."""
    ending = _ENDS_AT_A_QUOTE.search(text, max(value.end - _NEAR, value.start), value.end)
    if not ending:
        return
    after = text[value.end : until]
    is_quoted = text[value.start - 1 : value.start] == '"'
    if (after.startswith('"') and not is_quoted) or _goes_on(after) or _ENDS_A_LATER_LINE.match(after):
        reason = 'this quote ends its string too early; inside a string, write a quote as \\"'
        raise ParseError("syntax", reason, ending.start())


def _goes_on(after: str) -> bool:
    """Whether a string closes on the first line, other than inside another value that is sound."""
    line = after.partition("\n")[0]
    if '"' not in line:
        return False
    closing = _CLOSING_QUOTE.search(_prose(after, filter(_is_sound, bracketed(line))))
    return bool(closing and closing.start() < len(line))


def _is_sound(stretch: Stretch) -> bool:
    try:
        decode(stretch.text)
    except ParseError:
        return False
    return True


def _prose(text: str, found: Iterable[Stretch]) -> str:
    """The text with each stretch turned into a number of the same length, which is a value too."""
    pieces = []
    end = 0
    for stretch in found:
        pieces += [text[end : stretch.start], "0" * len(stretch.text)]
        end = stretch.end
    return "".join([*pieces, text[end:]])


def _field_outside(prose: str, names: str, answered_at: int) -> re.Match[str] | None:
    """A field that no brace opens. Before the answer it may be quoted code, unless a brace closes it."""
    key = rf"""(?P<key>(?:\\?"|['“])(?:{names})(?:\\?"|['”])[ \t]*+:)"""
    paragraph = r"(?:[^{}`\n]++|\n(?![ \t\r]*+\n))*+"
    for run in re.finditer(rf"(?m){key}{paragraph}(?P<brace>\}}{_REST_OF_LINE})?", prose):
        if run["brace"]:
            return run
    in_a_sentence = r'[ \t]*+(?:"[^"\n]*+"|[-.\w]++)[ ]\w'  # `"complete": true means that`
    forms = (
        rf"(?:{_ITEM_START}|\{{\s*+){key}(?!{in_a_sentence})",
        rf"(?<!`)\{{\s*+(?P<key>(?:{names})[ \t]*+:)",
        rf'^(?P<key>(?:{names}):)[ \t]*+(?:"[^\n]*"|[-.0-9]++|true|false),?{_REST_OF_LINE}',
        rf"```(?i:json|yaml)\w*+\s++(?P<key>(?:{names})[ \t]*+:)",
    )
    matches = (re.compile(form, re.MULTILINE).search(prose, answered_at) for form in forms)
    return next(filter(None, matches), None)


def _outside(match: re.Match[str]) -> ParseError:
    reason = (
        "this key is not inside a JSON object; send one object, from { to }, with its keys in double quotes"
    )
    return ParseError("syntax", reason, match.start("key"))


# check.scalar_checks ----------------------------------------------------------------------------------------
# The checks of texts, numbers, booleans and enums.


Faults: TypeAlias = list[PendingFault] | None  # None when there are none, which costs nothing to make
Memo: TypeAlias = dict[tuple[int, int], Any]  # what one run has found out about unions
Check: TypeAlias = Callable[[Any, Memo], Faults]
Shortcut: TypeAlias = tuple[type | None, Callable[[Any], bool]]

NO_SHORTCUT: Shortcut = None, bool
_BOUNDS = {"minimum", "maximum", "exclusive_minimum", "exclusive_maximum"}
_USUAL = 2**28  # a wider range is slower to test
_SURROGATE = re.compile(r"[\ud800-\udfff]")


def fault(
    code: str, explain: Callable[..., str], *facts: object, key: str | None = None
) -> list[PendingFault]:
    return [PendingFault(code, partial(explain, *facts), (), key)]


def mistyped(type_: TypeTable, value: object) -> list[PendingFault]:
    return fault("null" if value is None else "type", mistyped_message, type_, value)


def size_faults(type_: Any, size: int, measure: str, unit: str) -> Faults:
    """For a text's `length` and a list's `items` alike."""
    if size < type_.get(f"min_{measure}", 0):
        return fault(f"min_{measure}", too_short_message, type_[f"min_{measure}"], size, unit)
    if size > type_.get(f"max_{measure}", size):
        return fault(f"max_{measure}", too_long_message, type_[f"max_{measure}"], size, unit)
    return None


def shortcut(type_: TypeTable) -> Shortcut:
    """The usual class of the type's values, and a built-in test that only a valid one passes.

    A value that passes both needs no check of its own, which would take several times as long.
    """
    limits = type_.keys() - {"kind", "expected", "values", "sentences", "lint"}  # the last two only warn
    match type_["kind"]:
        case "string" if not limits:
            return str, str.isascii
        case "enum" if not limits:
            return type(type_["values"][0]), frozenset(type_["values"]).__contains__
        case "integer" | "number" if limits <= _BOUNDS:
            low = max(type_.get("minimum", -_USUAL), type_.get("exclusive_minimum", -_USUAL) + 1)
            high = min(type_.get("maximum", _USUAL), type_.get("exclusive_maximum", _USUAL) - 1)
            return int, range(math.ceil(low), math.floor(high) + 1).__contains__
        case _:
            return NO_SHORTCUT


def string_check(type_: TypeTable, tables: Tables) -> Check:
    rules = list(_string_rules(type_, tables))

    def check(value: object, _: Memo) -> Faults:
        if not isinstance(value, str):
            return mistyped(type_, value)
        if not value.isascii() and (half := _SURROGATE.search(value)):
            return fault("surrogate", surrogate_message, half[0])
        faults = None
        for rule in rules:
            if broken := rule(value):
                faults = [*(faults or ()), *broken]
        return faults

    return check


def _string_rules(type_: TypeTable, tables: Tables) -> Iterator[Callable[[str], Faults]]:
    if "min_length" in type_ or "max_length" in type_:
        yield lambda text: size_faults(type_, len(text), "length", "character")
    if "pattern" in type_:
        search, shown = re.compile(type_["pattern"]["python"]).search, type_["pattern"]["ecma"]
        yield lambda text: None if search(text) else fault("pattern", mismatch_message, shown, text)
    if type_.get("format") in tables["formats"]:
        matches = re.compile(tables["formats"][type_["format"]]).fullmatch
        yield lambda text: None if matches(text) else fault("format", unexpected_message, type_, text)
    if "style" in type_:
        bans = [(re.compile(ban).search, advice) for ban, advice in tables["styles"][type_["style"]].items()]

        def style(text: str) -> Faults:
            broken = [advice for is_found, advice in bans if is_found(text)]
            return fault("style", "; ".join, broken) if broken else None

        yield style


def number_check(type_: TypeTable) -> Check:
    is_whole, endless = type_["kind"] == "integer", float("inf")
    least, most = type_.get("minimum", -endless), type_.get("maximum", endless)
    floor, ceiling = type_.get("exclusive_minimum", -endless), type_.get("exclusive_maximum", endless)

    def check(value: object, _: Memo) -> Faults:
        if not isinstance(value, (int, float)) or isinstance(value, bool):
            return mistyped(type_, value)
        if not abs(value) <= MAX_SAFE_NUMBER:  # put this way round, it catches NaN too
            return fault("unsafe_number", unsafe_number_message)
        if is_whole and value % 1:
            return mistyped(type_, value)
        if value < least or value <= floor:
            return fault("minimum", unexpected_message, type_, value)
        if value > most or value >= ceiling:
            return fault("maximum", unexpected_message, type_, value)
        return None

    return check


def boolean_check(type_: TypeTable) -> Check:
    def check(value: object, _: Memo) -> Faults:
        if not isinstance(value, bool):
            return mistyped(type_, value)
        return None if value is type_.get("const", value) else fault("enum", unexpected_message, type_, value)

    return check


def enum_check(type_: TypeTable) -> Check:
    values = frozenset(type_["values"])
    kinds = str if isinstance(type_["values"][0], str) else (int, float)

    def check(value: object, _: Memo) -> Faults:
        if not isinstance(value, kinds) or isinstance(value, bool):
            return mistyped(type_, value)
        return None if value in values else fault("enum", unexpected_message, type_, value)

    return check


# json.searching ---------------------------------------------------------------------------------------------
# The answer in a text that is not just sound JSON: it has prose, several values or a slip.


_MOST_STRETCHES = 100_000
_ENDS_AT_A_FENCE = re.compile(r"[^\s\]}`]\s++(?=```json\s*+(?:```\s*+)?\Z)", re.IGNORECASE)
_FOOTNOTE_OR_CHECKBOX = re.compile(r"\[(?:[0-9]+| )\]")
_SUBSCRIPT = re.compile(r"[A-Za-z0-9_)\]]\[[^{]*\]")
_FIRST_CHARACTERS = {"record": "{", "map": "{", "list": "[", "string": '"', "boolean": "tf"}


def search(contract: Contract, text: str, whole: Stretch, *, repair: bool) -> Extracted:
    """`whole` is the text less any fence around it. Raises ParseError."""
    candidates = _candidates(contract, text, whole)
    limits = [*(candidate.start for candidate in candidates[1:]), len(text)]
    readings = (_decoded(text, *each, repair=repair) for each in zip(candidates, limits, strict=True))
    chosen = next(readings)
    expected = _canonical(chosen.value) if len(candidates) > 1 else ""
    for again in readings:
        if _canonical(again.value) != expected:
            reason = f"this JSON value differs from that on line {line_at(text, chosen.start)}; send only one"
            raise ParseError("ambiguous", reason, again.start)
        chosen.dropped_commas.extend(again.dropped_commas)
    return chosen


def _candidates(contract: Contract, text: str, whole: Stretch) -> list[Stretch]:
    """What may be the answer. JSON that the prose merely quotes counts only if there is nothing else."""
    if ending := _ENDS_AT_A_FENCE.search(text, len(text.rstrip()) - 20):
        raise ParseError(
            "truncated", "the reply is cut off where its JSON should start; send all of it", ending.end()
        )
    stretches = _few(bracketed(text))
    found = [stretch for stretch in stretches if not _is_punctuation(stretch, text)]
    if contract.root["kind"] not in ("record", "list", "map"):
        found = _scalars_or(found, text)
    if found and not found[-1].is_closed and found[-1].end == len(text):
        return found[-1:]  # whatever came before it may have been only an example
    names = "|".join(map(re.escape, {*contract.field_names, *contract.unwrapped.field_names})) or "(?!)"
    resembles = _resemblance(contract, names)
    found = [stretch for stretch in found if not _is_inside_code(stretch) or resembles(stretch.text)]
    likely = _likely(found, contract, resembles)
    if all(stretch.is_closed for stretch in likely):  # or else that is the fault to report
        refuse_fragments(text, stretches, likely, names)
    if found:
        return likely or found
    if whole.text.startswith(("{", '"')):
        return [whole]  # the decoder will say what is wrong with it
    wanted = "one string, in double quotes" if contract.root["kind"] in ("string", "enum") else "one"
    raise ParseError("no_json", f"the reply holds no JSON value; send {wanted}")


def _few(stretches: Iterator[Stretch]) -> list[Stretch]:
    found = list(islice(stretches, _MOST_STRETCHES))
    if next(stretches, None):
        raise ParseError("ambiguous", f"the reply holds over {_MOST_STRETCHES:,} JSON values; send only one")
    return found


def _scalars_or(containers: list[Stretch], text: str) -> list[Stretch]:
    """A scalar on a line of its own may be an item, if an object or a list has lines of its own too."""
    if any(container.stands_alone or "\n" in container.text for container in containers):
        return containers
    return _few(scalar_lines(text)) or containers


def _is_punctuation(stretch: Stretch, text: str) -> bool:
    """`see [1]`, `- [ ] to do`, `rows[0]` and `string[]`."""
    if stretch.stands_alone or not stretch.is_closed:
        return False
    before = text[stretch.start - 1 : stretch.start]
    return bool(_FOOTNOTE_OR_CHECKBOX.fullmatch(stretch.text) or _SUBSCRIPT.fullmatch(before + stretch.text))


def _likely(found: list[Stretch], contract: Contract, resembles: Callable[[str], object]) -> list[Stretch]:
    """What resembles the answer, and whatever else has lines of its own, unless that is quoted code.

    A JSON fence is taken for a quote only above the answer. Below, that may have been a mere example.
    """
    answers = {each for each in found if resembles(each.text) and (each.stands_alone or not _is_sketch(each))}
    last_answer = max((each.start for each in answers if each.stands_alone or "\n" in each.text), default=-1)
    is_labelled = any(each.language and not each.is_other_language for each in answers)
    roots = contract.root, contract.unwrapped.root

    def is_rival(stretch: Stretch) -> bool:
        is_above = stretch.language is not None and stretch.start < last_answer
        is_quoted = (
            is_above or (answers and stretch.is_other_language) or (is_labelled and stretch.language == "")
        )
        return (
            stretch.stands_alone and not is_quoted and any(_may_start(root, stretch.text) for root in roots)
        )

    return [stretch for stretch in found if stretch in answers or is_rival(stretch)]


def _is_inside_code(stretch: Stretch) -> bool:
    """A value with lines of its own is not, since it may be the answer in a fence with the wrong label."""
    return stretch.is_other_language and not (stretch.is_closed and stretch.stands_alone)


def _resemblance(contract: Contract, names: str) -> Callable[[str], object]:
    """An object resembles the answer if it names one of its fields, and a list if its first item fits."""
    if contract.root["kind"] != "list":
        return re.compile(rf"""(?<!\w)(?:{names})['"”]?\s*+:""").search
    item = contract.type(contract.root["of"])
    return lambda source: source[0] == "[" and _may_start(item, source[1:].lstrip(), also="]")


def _may_start(type_: TypeTable, source: str, also: str = "") -> bool:
    if type_["kind"] in ("any", "nullable", "union"):
        return True
    if type_["kind"] == "enum" and isinstance(type_["values"][0], str):
        return source[:1] in '"' + also
    return source[:1] in _FIRST_CHARACTERS.get(type_["kind"], "-0123456789") + also


def _is_sketch(stretch: Stretch) -> bool:
    """`{"findings": [...]}`, or only its start, `{"findings": [`."""
    if len(stretch.text) >= 200:
        return False
    signs = re.sub(STRING, "0", stretch.text).rstrip()
    return "..." in signs or "…" in signs or (not stretch.is_closed and signs.endswith((",", ":", "[", "{")))


def _decoded(text: str, stretch: Stretch, until: int, *, repair: bool) -> Extracted:
    # An open stretch is decoded with what follows, which tells a cut from a slip in a finished reply.
    source = stretch.text if stretch.is_closed else text[stretch.start :]
    source, commas = without_trailing_commas(source) if repair else (source, [])
    try:
        value = decode(source)
    except ParseError as unreadable:
        if unreadable.offset is not None:
            unreadable.offset += stretch.start
        # A line break in a string throws the count of brackets off, so the text's end has a say too.
        runs_out = not stretch.is_closed and stretch.end == len(text)
        if unreadable.code == "syntax" and runs_out and not unfenced(source).text.endswith(("}", "]")):
            unreadable.reason += "; its brackets never close, so it may be cut off"
        raise
    refuse_early_end(text, stretch, until)
    return Extracted(value, source, stretch.start, [stretch.start + at for at in commas])


def _canonical(value: object) -> str:
    """For comparing: to Python, `true` equals `1`."""
    return json.dumps(value, sort_keys=True)


# check.checker ----------------------------------------------------------------------------------------------
# The verdict on a JSON value. The JavaScript port must agree with it on every path, code and message.
#
# A contract's tables are compiled once into small functions, each of which returns a value's faults. They come
# in a fixed order: fields as declared, depth first, and then an object's other keys, sorted.


_ANY: TypeTable = {"kind": "any"}
_TEXT: TypeTable = {"kind": "string"}


def check(contract: Contract, value: object) -> list[Fault]:
    """What is wrong with a decoded value; nothing, if it is valid."""
    is_unbounded = "is_unbounded" in contract.tables
    if not (is_unbounded and is_too_deep(value)):
        if contract.is_wrapped and not (isinstance(value, dict) and RESULT in value):
            return shortlist(fault("missing", no_result_message, key=RESULT))
        faults = check_of(contract, contract.root)(value, {})
        # Unless a type is unbounded, none is that deep, so a valid value needs no measuring.
        if not faults or is_unbounded or not is_too_deep(value):
            return shortlist(faults) if faults else []
    return [{"path": "", "code": "too_deep", "message": TOO_DEEP}]


def member_of(contract: Contract, union: TypeTable, value: object, memo: Memo) -> int:
    """The position of the first member that a checked value satisfies. Give one `memo` for a whole value."""
    members = enumerate(union["members"])
    return next(index for index, member in members if not check_of(contract, member["type"])(value, memo))


def check_of(contract: Contract, use: Use) -> Check:
    """Compiled on first use, so that a type can hold itself and a reply pays only for what it holds."""
    type_ = contract.type(use)
    if id(type_) not in contract.compiled:
        contract.compiled[id(type_)] = _compile(contract, type_)
    compiled: Check = contract.compiled[id(type_)]
    return compiled


def _compile(contract: Contract, type_: TypeTable) -> Check:
    match type_["kind"]:
        case "string":
            return string_check(type_, contract.tables)
        case "integer" | "number":
            return number_check(type_)
        case "boolean":
            return boolean_check(type_)
        case "enum":
            return enum_check(type_)
        case "any":
            return _any(contract)
        case "list":
            return _list(contract, type_)
        case "map":
            return _map(contract, type_)
        case "nullable":
            return lambda value, memo: None if value is None else check_of(contract, type_["of"])(value, memo)
        case "union":
            return _union(contract, type_)
        case "record":
            return _record(contract, type_)
        case _:
            assert_never(type_["kind"])


def _any(contract: Contract) -> Check:
    checks = {
        str: string_check(_TEXT, contract.tables),
        (int, float): number_check({"kind": "number"}),
        list: _list(contract, {"kind": "list", "of": _ANY}),
        dict: _map(contract, {"kind": "map", "of": _ANY}),
    }

    def check(value: object, memo: Memo) -> Faults:
        if value is None or isinstance(value, bool):
            return None
        for kinds, check_kind in checks.items():
            if isinstance(value, kinds):  # type: ignore[arg-type]
                return check_kind(value, memo)
        return mistyped(_ANY, value)

    return check


def _list(contract: Contract, type_: TypeTable) -> Check:
    has_limits = not type_.keys().isdisjoint(("min_items", "max_items", "unique_items"))
    usual, passes = shortcut(contract.type(type_["of"]))

    def check(value: object, memo: Memo) -> Faults:
        if not isinstance(value, list):
            return mistyped(type_, value)
        faults = []
        for item in value:
            if not (type(item) is usual and passes(item)):
                faults = _each(enumerate(value), check_of(contract, type_["of"]), memo)
                break
        if not (faults or has_limits):
            return None
        if "unique_items" in type_ and not faults:
            faults = list(islice(_repeats(value), MAX_COUNTED_FAULTS))
        return (size_faults(type_, len(value), "items", "item") or []) + faults

    return check


def _repeats(items: list[Any]) -> Iterator[PendingFault]:
    first_at: dict[Hashable, int] = {}
    for index, item in enumerate(items):
        if (first := first_at.setdefault(_comparable(item), index)) != index:
            yield fault("unique_items", repeated_item_message, first)[0].under(index)


def _comparable(value: Any) -> Hashable:
    """Equal for values that JSON Schema takes as equal: 1 and 1.0, but not 1 and true."""
    if isinstance(value, dict):
        return frozenset((key, _comparable(item)) for key, item in value.items())
    if isinstance(value, list):
        return "list", *map(_comparable, value)
    return ("boolean", value) if isinstance(value, bool) else value


def _map(contract: Contract, type_: TypeTable) -> Check:
    def check(value: object, memo: Memo) -> Faults:
        if not isinstance(value, dict):
            return mistyped(type_, value)
        keys = sorted_keys(value)
        doubtful = ((str(key), key) for key in keys if not (type(key) is str and key.isascii()))
        faults = _each(doubtful, check_of(contract, _TEXT), memo)
        return faults or _each(((key, value[key]) for key in keys), check_of(contract, type_["of"]), memo)

    return check


def _each(items: Iterable[tuple[Any, object]], check_item: Check, memo: Memo) -> list[PendingFault]:
    faults: list[PendingFault] = []
    for step, item in items:
        if found := check_item(item, memo):
            faults += (one.under(step) for one in found)
            if len(faults) >= MAX_COUNTED_FAULTS:
                break
    return faults


def _union(contract: Contract, type_: TypeTable) -> Check:
    def attempt(value: object, memo: Memo) -> Faults:
        failures = []
        for member in type_["members"]:
            if not (faults := check_of(contract, member["type"])(value, memo)):
                return None
            failures.append(faults)
        nearest = nearest_member(contract, type_, value, failures)
        if nearest is None:
            return mistyped(type_, value)
        return [one.read_as(type_["members"][nearest]["label"]) for one in failures[nearest]]

    def check(value: object, memo: Memo) -> Faults:
        if not isinstance(value, (dict, list)):
            return attempt(value, memo)
        # Members may hold the same union, and would each try it again at every level.
        key = id(type_), id(value)
        if key not in memo:
            memo[key] = attempt(value, memo), value  # the value is kept, so that no other takes its id
        faults: Faults = memo[key][0]
        return faults

    return check


def _record(contract: Contract, type_: TypeTable) -> Check:
    checks: dict[Shape, Check] = {}

    def check(value: object, memo: Memo) -> Faults:
        if not isinstance(value, dict):
            return mistyped(type_, value)
        shape = contract.shape(type_, value)
        if shape not in checks:
            checks[shape] = _shape(contract, shape)
        return checks[shape](value, memo)

    return check


def _shape(contract: Contract, shape: Shape) -> Check:
    fields = list(shape.fields.values())
    checks = {field.name: check_of(contract, field.type) for field in fields}
    required = {field.name for field in fields if field.required}
    shortcuts = {field.name: shortcut(field.type) for field in fields}
    conditional = [field for field in fields if "required_when" in field.table or "only_when" in field.table]

    def check(value: dict[Any, Any], memo: Memo) -> Faults:
        # Most objects are valid, so only one that is not is gone through field by field.
        found: dict[Any, Faults] = {}
        for key, item in value.items():
            usual, passes = shortcuts.get(key, NO_SHORTCUT)
            if type(item) is usual and passes(item):
                continue
            if key not in checks:
                found[key] = None
            elif inner := checks[key](item, memo):
                found[key] = inner
        doubtful = fields if found or not value.keys() >= required else conditional
        if not doubtful and not found:
            return None
        faults: list[PendingFault] = []
        for field in doubtful:
            faults += _field_faults(shape, field, value, found.get(field.name))
        if found:
            faults += islice(_undeclared(shape, value), MAX_COUNTED_FAULTS)
        return faults[:MAX_COUNTED_FAULTS]

    return check


def _field_faults(
    shape: Shape, field: ShapeField, value: dict[str, Any], inner: Faults
) -> list[PendingFault]:
    """`inner` is what is wrong with the field's own value."""
    name = field.name
    if name not in value:
        is_needed = shape.needs(field, value)
        return fault("missing", missing_message, shape, field, value, key=name) if is_needed else []
    if ban := shape.ban(field, value):
        return fault("forbidden", forbidden_message, name, ban, key=name)
    if value[name] is None and not takes_null(field.type):
        return fault("null", null_message, shape, field, value, key=name)
    return [one.under(name) for one in inner or ()]


def _undeclared(shape: Shape, value: dict[Any, Any]) -> Iterator[PendingFault]:
    for key in sorted_keys(key for key in value if key not in shape.fields):
        if key in shape.injected:
            yield from fault("injected", injected_message, key, key=key)
        # While the discriminator is at fault, any variant's field may turn out to be right.
        elif shape.variant is not None or key not in shape.variant_fields:
            yield from fault("undeclared", undeclared_message, shape, key, value, key=str(key))


def sorted_keys(keys: Iterable[Any]) -> list[Any]:
    """JavaScript reorders an object's keys, so both sort them, by UTF-16 code unit as it does."""
    return sorted(keys, key=lambda key: str(key).encode("utf-16-be", "surrogatepass"))


# check.conversion -------------------------------------------------------------------------------------------
# A copy of a value in its contract's own form. Nothing is guessed, and no item is dropped.
#
# It turns a profile's encoding back, fills in defaults and, if asked, repairs or projects. Whatever it cannot
# make sense of is left as it is, for the checker.


_PLAIN = Encoding()


class _Attempt(NamedTuple):
    """A value, converted as one member of a union."""

    value: Any
    faults: list[PendingFault]
    repairs: list[PendingFault]
    changes: int


class Converter:
    """For one value. `repair` mends mistakes and reports each; `project` drops undeclared keys.

    Without `fill`, defaults are left out.
    """

    def __init__(
        self,
        contract: Contract,
        encoding: Encoding = _PLAIN,
        *,
        repair: bool = False,
        project: bool = False,
        fill: bool = True,
    ) -> None:
        self._contract = contract
        self._encoding = encoding
        self._repair = repair
        self._project = project
        self._fill = fill
        self.faults: list[PendingFault] = []  # in the encoding itself
        self.repairs: list[PendingFault] = []
        self.wrapper: Steps = ()  # the key that was taken off
        self._changes = self._visited = 0
        self._checked: Memo = {}
        self._chosen: Memo = {}

    def converted(self, value: Any) -> Any:
        """Raises ParseError."""
        if "is_unbounded" in self._contract.tables and is_too_deep(value):
            raise ParseError("too_deep", TOO_DEEP)
        return self._value(self._contract.root, self._rewrapped(value) if self._repair else value, ())

    def _rewrapped(self, value: Any) -> Any:
        """Only at the root, and never around a scalar: `{"error": "no access"}` is not an answer."""
        contract = self._contract
        if contract.is_wrapped and isinstance(value, dict) and RESULT in value:
            return value
        root = contract.unwrapped.root
        if isinstance(value, dict) and len(value) == 1 and isinstance(key := next(iter(value)), str):
            is_record = root["kind"] == "record" and wrapped_answer(contract.shape(root, value), key, value)
            if is_record or (root["kind"] == "list" and isinstance(value[key], list)):
                self.wrapper, value = (key,), value[key]
                self._report("wrapper", lambda: f"removed the wrapper key {quoted(key)}", ())
        if not contract.is_wrapped:
            return value
        self._report("wrapper", lambda: f"put the value under the key {quoted(RESULT)}", ())
        return {RESULT: value}

    def _value(self, use: Use, value: Any, steps: Steps) -> Any:
        self._visited += 1
        if self._repair and self._visited > MAX_REPAIRED_VALUES:
            raise ParseError("too_large", f"repair stops at the limit of {MAX_REPAIRED_VALUES:,} values")
        if len(steps) > MAX_DEPTH:  # a default may hold itself, and so may a string that repair reads
            raise ParseError("too_deep", TOO_DEEP)
        type_ = self._contract.type(use)
        if self._repair and (coercion := coercion_for(type_, value)):
            self._report(coercion.code, coercion.repair, steps)
            value = coercion.meant
        match type_["kind"]:
            case "string" | "integer" | "number" | "boolean" | "enum":
                return value
            case "any":
                return self._decoded(value, steps) if self._encoding.json_text else value
            case "list":
                if not isinstance(value, list):
                    return value
                return [self._value(type_["of"], item, (*steps, index)) for index, item in enumerate(value)]
            case "map":
                return self._map(type_, value, steps)
            case "nullable":
                return None if value is None else self._value(type_["of"], value, steps)
            case "union":
                return self._union(type_, value, steps)
            case "record":
                return self._record(type_, value, steps) if isinstance(value, dict) else value
            case _:
                assert_never(type_["kind"])

    def _decoded(self, value: Any, steps: Steps) -> Any:
        try:
            decoded = decode(value) if isinstance(value, str) else value
        except ParseError:
            self._refuse("json_text", partial(not_json_message, value), steps)
            return value
        if is_too_deep(decoded):
            raise ParseError("too_deep", TOO_DEEP)
        return decoded

    def _map(self, type_: TypeTable, value: Any, steps: Steps) -> Any:
        if self._encoding.pairs and isinstance(value, list):
            pairs, value = value, {}
            for index, pair in enumerate(pairs):
                if not (
                    isinstance(pair, dict)
                    and pair.keys() == {"key", "value"}
                    and isinstance(pair["key"], str)
                ):
                    self._refuse("type", not_a_pair_message, (*steps, index))
                elif pair["key"] in value:
                    self._refuse("duplicate_key", partial(repeated_key_message, pair["key"]), (*steps, index))
                else:
                    value[pair["key"]] = self._value(type_["of"], pair["value"], (*steps, pair["key"]))
            return value
        if not isinstance(value, dict):
            return value
        return {key: self._value(type_["of"], item, (*steps, key)) for key, item in value.items()}

    def _record(self, type_: TypeTable, value: dict[str, Any], steps: Steps) -> dict[str, Any]:
        shape = self._shape(type_, value)
        if self._repair:
            value = self._renamed(shape, value, steps)
        nulls = self._stand_ins(shape, value) if None in value.values() else ()
        sent = {key: item for key, item in value.items() if key not in nulls}
        for key in () if self._encoding.nulls else nulls:
            self._report("null", lambda: "dropped the null", (*steps, key))
        converted = {}
        for name, field in shape.fields.items():
            if name in sent:
                converted[name] = self._value(field.type, sent.pop(name), (*steps, name))
            elif self._fill and "default" in field.table:
                converted[name] = self._default(field.type, field.table["default"], (*steps, name))
        if not self._project:
            return converted | sent
        self._changes += len(sent)
        return converted

    def _shape(self, record: TypeTable, value: dict[str, Any]) -> Shape:
        """The shape that the object will have once its discriminator is repaired."""
        shape = self._contract.shape(record, value)
        if not (self._repair and (tag := record.get("discriminator"))):
            return shape
        sent = next(
            (value[key] for key in (tag, *shape.fields[tag].table.get("was", ())) if key in value), None
        )
        coercion = coercion_for(shape.fields[tag].type, sent)
        return self._contract.shape(record, {tag: coercion.meant if coercion else sent})

    def _renamed(self, shape: Shape, value: dict[str, Any], steps: Steps) -> dict[str, Any]:
        for old, name in shape.renamed.items():
            if old in value and name not in value:
                value = {name if key == old else key: item for key, item in value.items()}
                self._report(
                    "renamed", partial("read {} as {}".format, quoted(old), quoted(name)), steps, old
                )
        return value

    def _stand_ins(self, shape: Shape, value: dict[str, Any]) -> dict[str, None]:
        """The keys that hold a null in place of being left out."""
        if not (self._encoding.nulls or self._repair):
            return {}
        optional = {name for name, field in shape.fields.items() if not field.required}
        droppable = optional | (shape.variant_fields.keys() - shape.fields.keys())
        nulls = [key for key in value if value[key] is None and key in droppable]
        others = {key: value[key] for key in value.keys() - nulls}

        def is_value(field: ShapeField) -> bool:
            if not self._encoding.nulls:
                return takes_null(field.type)
            # Here `any` has "null" in a string, and a field that is banned can be nothing but null.
            return field.type["kind"] == "nullable" and not shape.ban(field, others)

        return {key: None for key in nulls if not (key in optional and is_value(shape.fields[key]))}

    def _default(self, type_: TypeTable, default: Any, steps: Steps) -> Any:
        """It may leave out fields that have defaults of their own."""
        return Converter(self._contract)._value(type_, copy.deepcopy(default), steps)

    def _union(self, type_: TypeTable, value: Any, steps: Steps) -> Any:
        # Members may hold the same union, and would each convert it again at every level.
        key = id(type_), id(value)
        if key not in self._chosen or not isinstance(value, (dict, list)):
            outer = self.faults, self.repairs, self._changes
            self._chosen[key] = self._best_attempt(type_, value, steps), value
            self.faults, self.repairs, self._changes = outer
        chosen: _Attempt = self._chosen[key][0]
        self.faults += chosen.faults[: MAX_COUNTED_FAULTS - len(self.faults)]
        self.repairs += chosen.repairs[: MAX_COUNTED_FAULTS - len(self.repairs)]
        self._changes += chosen.changes
        return chosen.value

    def _best_attempt(self, type_: TypeTable, value: Any, steps: Steps) -> _Attempt:
        """As the first member that it satisfies with the fewest changes, or else as the nearest."""
        attempts, failures = [], []
        for member in type_["members"]:
            self.faults, self.repairs, self._changes = [], [], 0
            converted = self._value(member["type"], value, steps)
            attempts.append(_Attempt(converted, self.faults, self.repairs, self._changes))
            found = check_of(self._contract, member["type"])(converted, self._checked)
            failures.append([*(found or ()), *self.faults])
            if not failures[-1] and not self._changes:
                return attempts[-1]
        if passing := [attempt for attempt, faults in zip(attempts, failures, strict=True) if not faults]:
            return min(passing, key=lambda attempt: attempt.changes)
        nearest = nearest_member(self._contract, type_, value, failures)
        return _Attempt(value, [], [], 0) if nearest is None else attempts[nearest]

    def _refuse(self, code: str, explain: Callable[[], str], steps: Steps) -> None:
        if len(self.faults) < MAX_COUNTED_FAULTS:
            self.faults.append(PendingFault(code, explain, steps))

    def _report(self, code: str, repair: Callable[[], str], steps: Steps, key: str | None = None) -> None:
        self._changes += 1
        if len(self.repairs) < MAX_COUNTED_FAULTS:
            self.repairs.append(PendingFault(code, repair, steps, key))


# records ----------------------------------------------------------------------------------------------------
# Passing checked values on: walking them, cutting them down to a type, and gathering them from agents.


def walk(contract: Contract, value: Any) -> Iterator[tuple[Steps, TypeTable, Any]]:
    """The values in one that `parse` gives, with its place in the reply and its type, outer ones first.

    The value of a union or a nullable comes twice: with that type, and then with the one that it has.
    """
    memo: Memo = {}

    def visit(steps: Steps, use: Use, value: Any) -> Iterator[tuple[Steps, TypeTable, Any]]:
        type_ = contract.type(use)
        yield steps, type_, value
        match type_["kind"]:
            case "string" | "integer" | "number" | "boolean" | "enum" | "any":
                pass
            case "list" | "map" if contract.type(type_["of"])["kind"] in ("integer", "number", "boolean"):
                pass  # no caller looks at a bare number, and a reply may hold a million
            case "list" | "map":
                for step in range(len(value)) if isinstance(value, list) else sorted_keys(value):
                    yield from visit((*steps, step), type_["of"], value[step])
            case "nullable":
                yield from () if value is None else visit(steps, type_["of"], value)
            case "union":
                member = type_["members"][member_of(contract, type_, value, memo)]
                yield from visit(steps, member["type"], value)
            case "record":
                for name, field in contract.shape(type_, value).fields.items():
                    if name in value:
                        yield from visit((*steps, name), field.type, value[name])
            case _:
                assert_never(type_["kind"])

    return visit((RESULT,) if contract.is_wrapped else (), contract.unwrapped.root, value)


def project(contract: Contract, value: object) -> Any:
    """A copy with only the fields that the contract declares, at every level. Raises ContractError."""
    try:
        kept = Converter(contract.unwrapped, project=True).converted(value)
    except ParseError as error:
        raise ContractError([{"path": "", "code": error.code, "message": error.reason}]) from None
    if errors := check(contract.unwrapped, kept):
        raise ContractError(errors)
    return kept


def merge(tables: Tables, replies: Mapping[str, Any]) -> list[tuple[str, Any]]:
    """From each checked reply, the records that have a field for the sender's name, copied and stamped.

    Each comes with its record's name. One that lies inside another is stamped, and stays where it is.
    """
    merged: list[tuple[str, Any]] = []
    for name, reply in replies.items():
        if name not in tables["replies"]:
            raise LookupError(unknown("agent", name, tables["replies"]))
        contract = Contract(tables, name, admits=("code",))
        outer: Steps | None = None
        # All are found before any is stamped, since a stamp would hide which member of a union it is.
        for steps, type_, value in list(walk(contract, _unshared(reply))):
            if "stamped" in type_:
                injected = contract.shape(type_, value).injected
                value.update({field: contract.agent for field in injected if injected[field] == "agent"})
                if outer is None or steps[: len(outer)] != outer:
                    outer = steps
                    merged.append((type_["name"], value))
    return merged


def _unshared(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _unshared(item) for key, item in value.items()}
    return list(map(_unshared, value)) if isinstance(value, list) else value


# replies ----------------------------------------------------------------------------------------------------
# A reply's way to its verdict: read it, repair it if asked, check it, and weigh its quality.


_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*+m")


class Verdict(NamedTuple):
    value: Any  # None unless `ok`; what is inside, for a wrapped reply
    errors: list[Fault]
    warnings: list[Fault]
    repairs: list[Fault]
    line_of: Callable[[str], int | None] = lambda path: None  # from a JSON Pointer, where that is known
    wrapper: Steps = ()  # the key that a repair took off

    @classmethod
    def refusal(cls, code: str, message: str) -> "Verdict":
        """For a reply that is at fault as a whole."""
        return cls(None, [{"path": "", "code": code, "message": message}], [], [])

    @property
    def ok(self) -> bool:
        return not self.errors

    def plus(self, errors: Iterable[Fault] = (), warnings: Iterable[Fault] = ()) -> "Verdict":
        """With more faults found in its value, each given its line."""
        all_errors = [*self.errors, *_with_lines(errors, self.line_of)]
        all_warnings = [*self.warnings, *_with_lines(warnings, self.line_of)]
        return self._replace(
            value=None if all_errors else self.value, errors=all_errors, warnings=all_warnings
        )


def judge(
    contract: Contract, reply: object, *, repair: bool = False, profile: str = "direct", quality: bool = True
) -> Verdict:
    """`reply` is text, its UTF-8 bytes, or decoded JSON. Without `quality`, those checks are skipped."""
    encoding_of(profile)  # an unknown profile is the caller's mistake, whatever the reply
    if isinstance(reply, str | bytes):
        verdict = _judge_text(contract, reply, repair, profile)
    else:
        verdict = judge_value(contract, reply, repair=repair, profile=profile)
    if not (quality and verdict.ok):
        return verdict

    return verdict.plus(warnings=quality_warnings(contract, verdict.value))


def judge_value(contract: Contract, value: Any, *, repair: bool = False, profile: str = "direct") -> Verdict:
    """For decoded JSON, even a string."""
    encoding = encoding_of(profile)
    is_plain = not any(encoding) and "has_defaults" not in contract.tables
    errors = check(contract, value) if is_plain or repair else []
    if is_plain and not (errors and repair):
        return Verdict(None if errors else _inside(contract, value), errors, [], [])
    must_repair = bool(errors)
    verdict = _judge_converted(contract, value, Converter(contract, encoding, repair=must_repair))
    if verdict.ok or "has_defaults" not in contract.tables:
        return verdict
    # Messages must speak of what was sent, or a misspelt key would be told that its field is there already.
    as_sent = _judge_converted(contract, value, Converter(contract, encoding, repair=must_repair, fill=False))
    return verdict if as_sent.ok else as_sent


def _judge_converted(contract: Contract, value: Any, converter: Converter) -> Verdict:
    try:
        value = converter.converted(value)
    except ParseError as error:
        return Verdict.refusal(error.code, error.reason)
    errors = [*shortlist(converter.faults), *check(contract, value)]
    inside = None if errors else _inside(contract, value)
    return Verdict(inside, errors, [], shortlist(converter.repairs), wrapper=converter.wrapper)


def _inside(contract: Contract, reply: Any) -> Any:
    return reply[RESULT] if contract.is_wrapped else reply


def judge_passed_on(contract: Contract, reply: object) -> Verdict:
    """For a reply as it was sent or as `parse` gave it, which differ when it is wrapped."""
    verdict = judge(contract, reply, quality=False)
    if verdict.ok or not contract.is_wrapped:
        return verdict
    bare = judge_value(contract.unwrapped, reply)
    is_as_sent = isinstance(reply, str | bytes) or (isinstance(reply, dict) and RESULT in reply)
    return verdict if is_as_sent and not bare.ok else bare


def _judge_text(contract: Contract, reply: str | bytes, repair: bool, profile: str) -> Verdict:
    if is_too_large(reply):
        return Verdict.refusal("too_large", TOO_LARGE)
    try:
        text = reply.decode("utf-8-sig") if isinstance(reply, bytes) else reply.removeprefix("\ufeff")
    except UnicodeDecodeError:
        return Verdict.refusal("unreadable", "the reply is not UTF-8; save it as UTF-8")
    text = _TERMINAL_COLOUR.sub("", text) if "\x1b" in text else text
    try:
        text = without_reasoning(text)
        if "document" in contract.root and not is_json(text):
            return _judge_markdown(contract, text)
        found = extract(contract, text, repair=repair)
    except ParseError as error:
        return Verdict(None, [_worded(error, text)], [], [])
    verdict = judge_value(contract, found.value, repair=repair, profile=profile)
    line_of = line_finder(text, found.start, found.source, inside=verdict.wrapper)
    if not (verdict.errors or verdict.repairs or found.dropped_commas):
        return Verdict(verdict.value, [], [], [], line_of)
    repairs = [*_comma_repairs(found.dropped_commas, text), *_with_lines(verdict.repairs, line_of)]
    return Verdict(verdict.value, _with_lines(verdict.errors, line_of), [], repairs, line_of)


def _judge_markdown(contract: Contract, text: str) -> Verdict:
    # By name, because the package of a registry without documents has neither this nor markdown-it.
    reading = import_module(".markdown", __package__).read_document(contract, text)
    value = None if reading.errors else Converter(contract).converted(reading.value)
    return Verdict(value, list(reading.errors), list(reading.warnings), [], reading.line_of)


def _worded(error: ParseError, text: str) -> Fault:
    fault = PendingFault(error.code, lambda: error.reason, error.steps).worded()
    if error.offset is not None:
        fault["line"] = line_at(text, error.offset)
        fault["message"] += f" (column {column_at(text, error.offset)})"
    return fault


def _comma_repairs(offsets: list[int], text: str) -> list[Fault]:
    repairs = shortlist(PendingFault("trailing_comma", lambda: "dropped a trailing comma") for _ in offsets)
    for repair, offset in zip(repairs, offsets[:LISTED_FAULTS], strict=False):
        repair["line"] = line_at(text, offset)
    return repairs


def _with_lines(faults: Iterable[Fault], line_of: Callable[[str], int | None]) -> list[Fault]:
    return [{**fault, "line": line} if (line := line_of(fault["path"])) else fault for fault in faults]


# check.quality ----------------------------------------------------------------------------------------------
# Checks that no schema can state. They judge a valid value, and only ever warn.


_MOST_WEIGHED = 20_000  # characters of a text; by then its measure is plain
_MOST_WEIGHED_IN_ALL = 1_000_000  # of a reply; a character can take a microsecond or two
_LINTS = {
    "specific": (is_specific, "too vague; name a path, an identifier, a quoted term or a number"),
    "quantified": (is_quantified, "holds no number; say how many"),
}
# What a built example holds in place of a text, and the tags of a tool call that leaked into a value.
_FILLER = re.compile(r"\.{3,}|path/to/file\.*")
_TOOL_TAG = re.compile(r"</(?:\w+:)?(?:parameter|invoke|function_calls|tool_call)>\s*\Z|</\w+>\s*<parameter ")
_CODE_BLOCK = re.compile(r"^[ \t>]*+(?:(?:```++|~~~++)[^`\n]*+$|diff --git |@@ -[0-9])", re.MULTILINE)


def quality_warnings(contract: Contract, value: Any) -> list[Fault]:
    return shortlist(_warnings(contract, value))


def _warnings(contract: Contract, root: Any) -> Iterator[PendingFault]:
    record = contract.record
    # In markdown, code is an error. As JSON it can only warn, since JavaScript must reach the same verdict.
    bans_code = record is not None and "document" in record and not record["document"].get("code_blocks")
    weighed = 0
    for steps, type_, value in walk(contract, root):
        if type_["kind"] == "record":
            for name, message in _out_of_order(contract.shape(type_, value), value):
                yield PendingFault("at_least", partial(str, message), (*steps, name))
        elif type_["kind"] == "string" and weighed < _MOST_WEIGHED_IN_ALL:
            text = value[:_MOST_WEIGHED]
            if "sentences" in type_ or "lint" in type_:
                weighed += len(text)
            for code, message in _weaknesses(type_, text, bans_code):
                yield PendingFault(code, partial(str, message), steps)


def _weaknesses(type_: TypeTable, text: str, bans_code: bool) -> Iterator[tuple[str, str]]:
    if _FILLER.fullmatch(text):
        yield "filler", "this is the example's filler; write a real value"
    if "</" in text and _TOOL_TAG.search(text):
        yield "filler", "this holds the closing tag of a tool call; send the value alone"
    if "sentences" in type_:
        (least, most), (fewest, greatest) = type_["sentences"], sentence_counts(text)
        if greatest < least or fewest > most:
            wanted = counted(most, "sentence") if least == most else f"{least} to {counted(most, 'sentence')}"
            found = greatest if greatest < least else fewest
            yield "sentences", f"expected {wanted}, got {found:,}{' or more' * (len(text) == _MOST_WEIGHED)}"
    for lint in type_.get("lint", ()):
        passes, advice = _LINTS[lint]
        if not passes(text):
            yield lint, advice
    if bans_code and _CODE_BLOCK.search(text):
        yield "code_block", "holds a code block or a diff; say in words what it shows, and where it is"


def _out_of_order(shape: Shape, value: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    for name, field in shape.fields.items():
        floor = field.table.get("at_least", "")
        if None not in (value.get(name), value.get(floor)) and value[name] < value[floor]:
            yield name, f"{value[name]} is less than {floor}, which is {value[floor]}"
