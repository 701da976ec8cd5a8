# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
# pyright: reportTypedDictNotRequiredAccess=false
import contextlib
import copy
import json
import math
import operator
import os
import pydantic
import re
import time
from bisect import bisect_right
from collections.abc import Awaitable, Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from functools import cache, cached_property, lru_cache, partial
from importlib import import_module
from itertools import chain, islice, repeat
from pathlib import Path
from pydantic import (
    AwareDatetime,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    ModelWrapValidatorHandler,
    PlainSerializer,
    SerializerFunctionWrapHandler,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
    WithJsonSchema,
    model_serializer,
    model_validator,
)
from pydantic.fields import FieldInfo
from pydantic_core import (
    CoreSchema,
    ErrorDetails,
    InitErrorDetails,
    PydanticCustomError,
    core_schema,
    to_jsonable_python,
)
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    ClassVar,
    Generic,
    Literal,
    NamedTuple,
    NotRequired,
    Required,
    Self,
    TypeAlias,
    TypeVar,
    TypedDict,
    Union,
    assert_never,
    get_args,
    get_origin,
)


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
    """Gives the text in quotes, short and on one line. What cannot be seen or encoded is escaped."""
    literal = json.dumps(text if len(text) <= 80 else text[:77] + "...", ensure_ascii=False)
    if literal.isprintable():
        return literal
    return "".join(char if char.isprintable() else json.dumps(char)[1:-1] for char in literal)


def counted(number: float, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(items: Iterable[str], conjunction: str = "and", most: int = 12) -> str:
    """Gives `a, b and c`, cut short when there are many."""
    names = list(items)
    if len(names) > most:
        names[most - 1 :] = [f"{len(names) - most + 1} more"]
    return f"{', '.join(names[:-1])} {conjunction} {names[-1]}" if len(names) > 1 else "".join(names)


def nearest(name: str, known: Iterable[str]) -> str | None:
    """Gives the known name that `name` is most likely a misspelling of."""
    import difflib  # only a failure pays for it

    folded = {candidate.casefold(): candidate for candidate in known}
    matches = difflib.get_close_matches(name[:200].casefold(), folded, n=1)
    return folded[matches[0]] if matches else None


def unknown(kind: str, name: str, known: Collection[str]) -> str:
    """Gives the message for an unknown name, with the nearest known one or else the choices."""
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
TOO_MANY_REPAIRS = f"repair stops at the limit of {MAX_REPAIRED_VALUES:,} values"
TOO_DEEP = f"the reply is nested deeper than the limit of {MAX_DEPTH} levels"


def is_too_large(reply: str | bytes) -> bool:
    if isinstance(reply, str) and len(reply) <= MAX_REPLY_BYTES < 4 * len(reply):
        reply = reply.encode(errors="replace")
    return len(reply) > MAX_REPLY_BYTES


def is_too_deep(value: object) -> bool:
    """Tells whether a value is nested too deep. It takes each container once, so a cycle is safe."""
    level: Iterable[object] = [value]
    for _ in range(MAX_DEPTH):
        containers = {id(each): each for each in level if isinstance(each, (dict, list)) and each}.values()
        if not containers:
            return False
        level = chain.from_iterable(each.values() if isinstance(each, dict) else each for each in containers)
    return any(isinstance(each, (dict, list)) for each in level)


# core.fences ------------------------------------------------------------------------------------------------
# The one definition of a code fence, which is CommonMark's. Every reader of replies and prompts uses it.


FENCE_MARKERS = ("```", "~~~")  # for `str.startswith`
FENCE_MARKER = r"(?:```++|~~~++)"  # for use inside other patterns
# A whole line that opens a fence, after its indent. With more backticks on it, it would be a code span.
FENCE_OPENER = r"(?:```++(?=[^`\n]*+$)|~~~++)"

_FENCE_OPENING_LINE = rf"(?m)^[ \t]*+({FENCE_OPENER})(.*)\n?"


class FencedBlock(NamedTuple):
    """A fence in a text, by offsets. One that is never closed runs to the end of the text."""

    start: int
    end: int
    content: slice
    language: str
    is_closed: bool


def fence_language(info: str) -> str:
    """Gives the language that the words after an opening marker name, in lower case, or an empty text."""
    return "".join(info.lower().split(maxsplit=1)[:1])


def closes_fence(marker: str, line: str) -> bool:
    """Tells whether the line, whatever its indent, closes a fence that was opened with `marker`."""
    line = line.strip(" \t\r\n")
    return line.startswith(marker) and not line.strip(marker[0])


def fenced_blocks(text: str) -> Iterator[FencedBlock]:
    """Gives the fences of a text in order, at any indent, since they may stand inside list items."""
    end = 0
    while opening := re.compile(_FENCE_OPENING_LINE).search(text, end):
        lines = re.compile(rf"(?m)^[ \t]*+{FENCE_MARKER}.*").finditer(text, opening.end())
        closing = next((line for line in lines if closes_fence(opening[1], line[0])), None)
        stop, end = closing.span() if closing else (len(text), len(text))
        content = slice(opening.end(), stop)
        yield FencedBlock(opening.start(), end, content, fence_language(opening[2]), closing is not None)


def sole_fenced_block(text: str) -> FencedBlock | None:
    """Gives the closed fence that holds the whole text, if there is one."""
    block = next(fenced_blocks(text), None)
    is_alone = block and block.is_closed and not (text[: block.start].strip() or text[block.end :].strip())
    return block if is_alone else None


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


# package.agents ---------------------------------------------------------------------------------------------
# The rows of `AGENTS`, which hold what an orchestrator needs to start each agent.


class TaskRow(TypedDict):
    description: str
    receives: str | None
    returns: str | None


class AgentRow(TypedDict):
    agent_type: str  # what the host calls it by
    host: str
    description: str
    tools: list[str] | None  # None is every tool
    model: str | list[str] | None
    effort: str | int | None
    color: str | None
    receives: str | None
    returns: str | None
    meta: dict[str, Any]
    tasks: NotRequired[dict[str, TaskRow]]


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
        """Builds it with the discriminator narrowed to `tags`, and the injected kinds that it `admits`."""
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
        """Gives each field that a variant adds, with those of its variants that may be sent."""
        owners: dict[str, list[str]] = {}
        tag = self.record.get("discriminator")
        for variant in self.fields[tag].type["values"] if tag else ():
            for name in self.record["variants"][variant].get("fields", ()):
                if name not in self.record["fields"]:
                    owners.setdefault(name, []).append(variant)
        return owners

    def demand(self, field: ShapeField, value: Mapping[str, Any]) -> ConditionTable | None:
        """Gives the condition, if any, by which this object must hold an otherwise optional field."""
        for condition in field.table.get("required_when", ()):
            if all(_holds(test, value) for test in condition["tests"]):
                return condition
        return None

    def ban(self, field: ShapeField, value: Mapping[str, Any]) -> ConditionTable | None:
        """Gives the condition, if any, by which this object must not hold the field.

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
    """Gives the JSON Pointer, such as `/findings/3/title`."""
    return "".join("/" + str(step).replace("~", "~0").replace("/", "~1") for step in steps)


def keys_of(path: str) -> list[str]:
    """Gives a pointer's steps, all as text."""
    return [key.replace("~1", "/").replace("~0", "~") for key in path.split("/")[1:]]


def steps_of(path: str) -> Steps:
    """Gives a pointer's steps. It cannot say whether digits are an index, so they are taken for one."""
    return tuple(int(key) if re.fullmatch("0|[1-9][0-9]{0,8}", key) else key for key in keys_of(path))


def place(steps: Steps) -> str:
    """Gives the place as a person writes it, such as `findings[3].title`."""
    return "".join(map(_accessor, steps)).removeprefix(".")


def _accessor(step: str | int) -> str:
    if isinstance(step, int):
        return f"[{step}]"
    return f".{step}" if _PLAIN_KEY.fullmatch(step) else f"[{quoted(step)}]"


def without_indexes(steps: Steps) -> tuple[str | None, ...]:
    """Gives steps that are equal for the same field of different items."""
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


# partial.prefixes -------------------------------------------------------------------------------------------
# Reads as much of a JSON value as has arrived. A fault ends the reading just as the end of the text does.


NOTHING: Any = object()  # in place of a value of which nothing can be shown yet

# A number is known to be whole only by what follows it.
_NEXT_TOKEN = re.compile(
    r"""[ \t\r\n]*+ (?:
        (?P<sign> [\[\]{}:,] )
      | " (?P<string> (?: [^"\\\x00-\x1f]++ | \\["\\/bfnrt] | \\u[0-9a-fA-F]{4} )*+ ) (?P<quote> " )?
      | (?P<number> -? (?:0|[1-9][0-9]*+) (?:\.[0-9]++)? (?:[eE][-+]?[0-9]++)? ) (?= [ \t\r\n,\]}] )
      | (?P<word> true | false | null ) )""",
    re.VERBOSE,
)
_HALF_A_PAIR = re.compile("[\ud800-\udbff]")


class Unfinished(NamedTuple):
    """A string, a list or an object whose end has not come."""

    value: Any


class PrefixReader:
    """Reads one value from `at`, and leaves `at` after the last token that it took."""

    def __init__(self, text: str, at: int = 0) -> None:
        self._text = text
        self.at = at

    def read(self) -> Any:
        """Gives the value, in which any part may be Unfinished, or else NOTHING."""
        return self._value(self._token(), 0)

    def _token(self) -> re.Match[str] | None:
        if token := _NEXT_TOKEN.match(self._text, self.at):
            self.at = token.end()
        return token

    def _value(self, token: re.Match[str] | None, depth: int) -> Any:
        if token is None:
            return NOTHING
        if (text := token["string"]) is not None:
            text = json.loads(f'"{text}"') if "\\" in text else text
            if token["quote"]:
                return text
            return Unfinished(text[:-1] if _HALF_A_PAIR.fullmatch(text[-1:]) else text)
        if token["sign"] in ("[", "{") and depth < MAX_DEPTH:
            return self._collection([] if token["sign"] == "[" else {}, depth + 1)
        if token["word"] or (token["number"] and abs(float(token["number"])) <= MAX_SAFE_NUMBER):
            return json.loads(token[0])
        return NOTHING

    def _collection(self, items: Any, depth: int) -> Any:
        closer = "]" if isinstance(items, list) else "}"
        token = self._token()
        if token and token["sign"] == closer:
            return items
        while self._add(items, token, depth):
            sign = (token := self._token()) and token["sign"]
            if sign == closer:
                return items
            if sign != ",":
                break
            token = self._token()
        return Unfinished(items)

    def _add(self, items: Any, token: re.Match[str] | None, depth: int) -> bool:
        """Adds the item or the member that starts at `token`, and tells whether it is whole."""
        if isinstance(items, list):
            if (item := self._value(token, depth)) is not NOTHING:
                items.append(item)
        else:
            key = self._value(token, depth)
            if (
                not isinstance(key, str)
                or key in items
                or not ((colon := self._token()) and colon["sign"] == ":")
            ):
                return False
            if (item := self._value(self._token(), depth)) is not NOTHING:
                items[key] = item
        return item is not NOTHING and not isinstance(item, Unfinished)


# check.prose ------------------------------------------------------------------------------------------------
# Measures of a text. Where one is in doubt, it is the writer who gets the benefit.


# The patterns stay text until they are used, since a hook loads this module and never calls it.
_INLINE_CODE = r"`[^`\n]++`"
_LIST_MARKER = r"(?m)^[ \t]*+(?:[-*+•]|[0-9]+[.)])[ \t]+"
_LETTER = r"[^\W_]"

_BREAK = r"(?P<stop>(?<![.!?…])[.!?…]++)[)\]\"'’”»*_]*+\s++|[。！？।॥؟۔።։။។]++|\n[ \t]*+\n"
_LAST_WORD = r"[\w./-]*$"
_NEVER_LAST = frozenset(["e.g", "i.e", "eg", "ie", "vs", "cf", "viz", "approx", "ca", "incl", "excl", "resp"])
_TITLES = frozenset(["Dr", "Mr", "Mrs", "Ms", "Prof"])
_SOMETIMES_LAST = r"(?i:etc|al|inc|ltd|fig|no|min|max|sec)|(?:[^\W\d]\.)*[^\W\d]"
_SPACE_AS_STOP = r"[\u0e00-\u0eff] +(?=[\u0e00-\u0eff])"  # Thai and Lao have no full stop

_NUMBER = (
    r"(?i)(?<![A-Za-z_\d/.])\d"
    r"|\b(?:zero|(?<!no )one(?! of\b)|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    r"|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
    r"|hundred|thousand|million|billion|dozen|half|both|twice|single)\b"
    r"|[〇零二两兩三四五六七八九十百千万萬]|一[つ件个個本行条次处]"
)
_NAME = (
    r"\d|`[^`\n]++`"
    r"|\w/(?!\w)|(?<!\w)[/\\.~][A-Za-z_]|\w[/\\][\w.]|\w\w\.[A-Za-z]|\w\.[A-Za-z]{2}"  # a path
    r"|\b(?:(?:Make|Docker|Gem|Proc|Jenkins)file|README|LICENSE|CHANGELOG)\b"
    r"|[^\W_]_|_[^\W_]|[a-z][A-Z]|[A-Z]{2}[a-z]{2}|\w\((?!s\))|\w::\w|(?<!\S)--?[A-Za-z]"  # an identifier
    r"|\"[^\"\n]++\"|(?<!\w)'[^'\n]{1,80}'(?!\w)|[“„«‘「『《]\s?\w"  # a quoted term
    r"|[\u3040-\u30ff\u4e00-\u9fff] ?[A-Za-z]"  # a Latin word among Chinese or Japanese ones is a name
)
_NOT_A_PATH = r"(?i)\b(?:and/or|either/or|he/she|his/her|n/a|w/o|i/o|yes/no|read/write)\b"


def sentence_counts(text: str) -> tuple[int, int]:
    """Gives the fewest and the most sentences that the text can be taken for."""
    text = re.sub(_LIST_MARKER, "\n\n", _without_code(text))
    fewest = most = start = 0
    for found in re.finditer(_BREAK, text):
        ends = _ends_sentence(text, found) if found["stop"] else True
        if ends is not False and re.compile(_LETTER).search(text, start, found.start()):
            fewest += ends is True
            most += 1
        if ends is not False:
            start = found.end()
    unfinished = bool(re.compile(_LETTER).search(text, start))
    most += unfinished + sum(1 for _ in re.finditer(_SPACE_AS_STOP, text))
    return max(fewest + unfinished, min(most, 1)), most


def is_quantified(text: str) -> bool:
    """Tells whether a text holds a number, in digits or words. One in a name, as in `utf8`, is none."""
    return bool(re.search(_NUMBER, re.sub(_LIST_MARKER, "", text)))


def is_specific(text: str) -> bool:
    """Tells whether a text names a path, an identifier, a quoted term or a number."""
    return is_quantified(text) or bool(
        re.search(_NAME, re.sub(_NOT_A_PATH, "", re.sub(_LIST_MARKER, "", text)))
    )


def _without_code(text: str) -> str:
    """Gives the text with one word in place of each fence and each code span."""
    for block in reversed(list(fenced_blocks(text))):
        text = f"{text[: block.start]}Code{text[block.end :]}"
    return re.sub(_INLINE_CODE, "Code", text)


def _ends_sentence(text: str, found: re.Match[str]) -> bool | None:
    """Tells whether a stop before a space ends a sentence, or gives None if there is no telling."""
    goes_on = text[found.end() : found.end() + 1].islower()
    if found["stop"] != ".":
        return None if goes_on or found["stop"][0] in ".…" else True
    last = re.search(_LAST_WORD, text[max(0, found.start() - 12) : found.start()])
    word = last[0] if last else ""
    if word.lower() in _NEVER_LAST or word in _TITLES:
        return False
    if re.fullmatch(_SOMETIMES_LAST, word):
        return False if goes_on and word.lower() == "etc" else None
    return None if goes_on and len(word) <= 4 else True  # perhaps an abbreviation that is not listed


# core.contract ----------------------------------------------------------------------------------------------
# A name looked up in the tables: the thing that a value is judged against.


class Contract:
    """What an agent returns, or a declared type.

    A type's values may hold injected fields. A reply may hold only those of the kinds that it `admits`.
    """

    def __init__(self, tables: Tables, name: str, *, admits: Collection[str] = (), reply: Any = None) -> None:
        """Looks the name up in the tables, unless `reply` is given."""
        if not reply and name not in tables["replies"] and name not in tables["types"]:
            raise LookupError(unknown("agent or type", name, [*tables["replies"], *tables["types"]]))
        self.tables = tables
        self.name = name
        self._reply: ReplyTable = reply or tables["replies"].get(name) or {"agent": "", "type": name}
        self.agent = self._reply["agent"]  # empty for a type
        self._admits = admits if self.agent else ("agent", "code")
        self.is_wrapped = self._reply.get("wrapped", False)
        self.root: TypeTable = self.type(self._reply["type"])  # of the whole reply
        if self.is_wrapped:
            result: FieldTable = {"type": self.root, "required": True}
            self.root = {"kind": "record", "name": "", "fields": {RESULT: result}}
        self._shapes: dict[tuple[str, str | None], Shape] = {}
        self.compiled: dict[object, Any] = {}  # what a module works out once for this contract

    @classmethod
    def of_type(cls, tables: Tables, use: Use) -> "Contract":
        """Gives the contract of a type that need have no name, such as what an agent receives."""
        return cls(tables, use if isinstance(use, str) else use["kind"], reply={"agent": "", "type": use})

    @cached_property
    def unwrapped(self) -> "Contract":
        """Gives the contract of the value that `parse` returns, without a `result` around it."""
        if not self.is_wrapped:
            return self
        return Contract(self.tables, self.name, admits=self._admits, reply={**self._reply, "wrapped": False})

    @property
    def record(self) -> TypeTable | None:
        """Gives the root, if it is a record."""
        return self.root if self.root["kind"] == "record" else None

    @cached_property
    def field_names(self) -> dict[str, bool]:
        """Gives the keys by which an object can be told to be the reply, and whether each is required.

        They are the present and former fields of its outermost records, and the `result` around them.
        """
        names = {RESULT: True} if self.is_wrapped else {}
        for record in self.outer_types:
            for part in (record, *record.get("variants", {}).values()):
                for name, field in part.get("fields", {}).items():
                    is_required = "required" in field or names.get(name, False)
                    names |= dict.fromkeys([name, *field.get("was", ())], is_required)
        return names

    @cached_property
    def outer_types(self) -> list[TypeTable]:
        """Gives the type inside any `result`, and those that it leads to without entering a record."""
        types = [self.unwrapped.root]
        for type_ in types:  # it grows on the way
            uses = [type_["of"]] if "of" in type_ else [member["type"] for member in type_.get("members", ())]
            types += [inner for inner in map(self.type, uses) if inner not in types]
        return types

    def type(self, use: Use) -> TypeTable:
        return self.tables["types"][use] if isinstance(use, str) else use

    def shape(self, record: TypeTable, value: Mapping[str, Any]) -> Shape:
        """Gives the shape that an object claims by its discriminator. Each is built on first use."""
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
    """Gives a short list, in which a thousand repeats of one fault do not hide a different one."""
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
        """Gives the message to send back to the agent."""
        return retry_prompt(self.errors)


def retry_prompt(errors: Sequence[Fault]) -> str:
    opening = "Your reply does not meet its contract. Mend these faults and send the whole reply again:"
    return "\n".join([opening, *(f"- {line}" for line in _summary(errors))])


def _summary(errors: Sequence[Fault]) -> list[str]:
    """Gives a line for each kind of fault: the same code at the same field of several items is one kind."""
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
# Where the parts of a JSON text stand: its brackets, and for a reply with faults, its keys and items.


# Patterns in this room stay text until they are used: a hook starts anew for each reply, and needs few.
# A string or a comment that is never closed still matches. Failing instead would make scans quadratic.
STRING = r'"(?:[^"\\\n]++|\\.)*+"?'
LOOSE_STRING = r""""(?:[^"\\]++|\\[\s\S])*+"?|(?<!\w)'(?:[^'\\]++|\\[\s\S])*+'?"""  # what `repair` can read
JSON_COMMENT = r"(?:(?<![a-z]:)//|\#[ ])[^\n]*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?"

# What may stand between one bracket and the next, in JSON that is sound and in JSON with slips.
STRICT_FILLING = rf'[^"\[\]{{}}`\\]++|{STRING}'
LOOSE_FILLING = rf"""[^"'/#\[\]{{}}`~]++|{LOOSE_STRING}|{JSON_COMMENT}|['/#]|~(?!~~)"""

_JSON_TOKEN = rf'(?P<string>{STRING})(?P<colon>\s*+:)?|[\[\]{{}},]|[^\s"\[\]{{}},]++'
_LONGEST_SOURCE = 1_000_000  # in a longer one, a line number is not worth the wait


def match_brackets(text: str, start: int, stop: int, filling: str) -> tuple[int, str]:
    """Gives the end of the brackets that open at `start`, and the closing ones that are still owed there.

    It ends early at `stop`, at anything but `filling`, and once the brackets are nested too deep.
    """
    end, owed = start, ""
    for step in re.compile(rf"(?:{filling})*+([\[\]{{}}]?)").finditer(text, start, stop):
        end, bracket = step.end(), step[1]
        if bracket:
            owed = "]" + owed if bracket == "[" else "}" + owed if bracket == "{" else owed[1:]
        if not (bracket and 0 < len(owed) <= MAX_DEPTH):
            break
    return end, owed


def positions(text: str) -> Iterator[tuple[Steps, int]]:
    """Gives the offset of the root, of each item and of each key, in a text that is well-formed so far."""
    if len(text) > _LONGEST_SOURCE:
        return
    steps: list[str | int] = []
    for token in re.finditer(_JSON_TOKEN, text):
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


def line_finder(
    source: str, line_of_offset: Callable[[int], int], inside: Steps
) -> Callable[[str], int | None]:
    """Gives a function from a pointer into the JSON `source`, or into a part `inside` it, to its line.

    A field that is not there gets the line of the object that lacks it.
    """
    offsets: dict[Steps, int] = {}

    def line_of(path: str) -> int | None:
        if not offsets:
            offsets.update(positions(source))
        steps = (*inside, *steps_of(path))
        offset = offsets.get(steps, offsets.get(steps[:-1]))
        return None if offset is None else line_of_offset(offset)

    return line_of


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def column_at(text: str, offset: int) -> int:
    return offset - text.rfind("\n", 0, offset)


# catalog ----------------------------------------------------------------------------------------------------
# Schemas, output blocks and whole prompts, put together from the catalog.


def unpack_schema(catalog: Catalog, name: str, profile: str) -> dict[str, Any]:
    """Gives a fresh copy of a schema, since providers' SDKs change the schemas that they are given."""

    def whole(schema: Any) -> Any:
        if not isinstance(schema, dict):
            return schema
        if "properties" in schema:
            schema = {**schema, "properties": with_groups(schema["properties"])}
        if schema.get("required") == "all":
            schema["required"] = list(schema["properties"])
        return with_subschemas(schema, whole, copy.deepcopy)

    def with_groups(given: dict[str, Any]) -> dict[str, Any]:
        if not isinstance(groups := given.get(GROUPS), list):
            return given
        front = dict.fromkeys(list(given)[: list(given).index(GROUPS)])
        grouped = {key: field(group, key) for group in groups for key in catalog["field_schemas"][group]}
        merged = front | grouped | given
        return {key: inner for key, inner in merged.items() if inner is not None and key != GROUPS}

    def field(group: str, key: str) -> Any:
        entry = catalog["field_schemas"][group][key]
        return field(entry, key) if isinstance(entry, str) else _for_profile(entry, profile)

    packed = _from_catalog(catalog, catalog["schemas"], "agent or type", name, profile)
    if isinstance(packed, str):
        raise ValueError(packed)
    schema: dict[str, Any] = whole(packed)
    return schema


def with_subschemas(
    schema: Mapping[str, Any], change: Callable[[Any], Any], other: Callable[[Any], Any] = lambda data: data
) -> dict[str, Any]:
    """Gives the schema with `change` applied to each schema just inside it, and `other` to all the rest."""

    def changed(keyword: str, value: Any) -> Any:
        if keyword in ("properties", "$defs"):
            return {name: change(inner) for name, inner in value.items()}
        if keyword in ("allOf", "anyOf"):
            return list(map(change, value))
        return change(value) if keyword != "default" and isinstance(value, dict) else other(value)

    return {keyword: changed(keyword, value) for keyword, value in schema.items()}


def unpack_block(catalog: Catalog, agent: str, profile: str) -> str:
    """Gives the part of an agent's prompt that says what to return."""
    parts = _from_catalog(catalog, catalog["blocks"], "agent", agent, profile)
    lines = ([part] if isinstance(part, str) else catalog["field_lines"][part["field"]] for part in parts)
    return "\n".join(line for group in lines for line in group)


def unpack_prompt(
    catalog: Catalog,
    prompts: Mapping[str, list[Any]],
    agent: str,
    profile: str,
    variables: Mapping[str, str] | None = None,
) -> str:
    """Gives an agent's whole prompt. Each part of one is a text, a `variable` or the `output` block."""
    if agent not in prompts:
        raise LookupError(unknown("agent", agent, prompts))
    encoding_of(profile)
    parts, given = prompts[agent], variables or {}
    declared = [part["variable"] for part in parts if isinstance(part, dict) and "variable" in part]
    for name in (*given, *declared):
        if name not in declared:
            raise ValueError(f"the prompt of {quoted(agent)} has no variable {quoted(name)}; leave it out")
        if name not in given:
            raise ValueError(f"the prompt of {quoted(agent)} needs the variable {quoted(name)}")
        if not isinstance(given[name], str):
            raise TypeError(f"the variable {quoted(name)} must be a string")

    def text_of(part: dict[str, str]) -> str:
        return given[part["variable"]] if "variable" in part else unpack_block(catalog, agent, profile)

    return "".join(part if isinstance(part, str) else text_of(part) for part in parts)


def _from_catalog(catalog: Catalog, entries: Mapping[str, Any], kind: str, name: str, profile: str) -> Any:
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
    return next(entry for profiles, entry in entries.items() if profile in profiles.split())


# check.unions -----------------------------------------------------------------------------------------------
# What tells the members of a union apart, other than the checks that a value passes.


_FAULTS_OF_SHAPE = frozenset(["type", "null", "missing", "undeclared"])


class TaggedRecord(dict[str, Any]):
    """An object that knows its record, since its fields alone may also satisfy an earlier member."""

    def __init__(self, record: str, fields: Mapping[str, Any]) -> None:
        super().__init__(fields)
        self.record = record


def is_tagged_otherwise(contract: Contract, use: Use, value: object) -> bool:
    """Tells whether the value, or an item of it, is known to be another record than the type has there."""
    type_ = contract.type(use)
    if type_["kind"] == "nullable":
        return is_tagged_otherwise(contract, type_["of"], value)
    if isinstance(value, TaggedRecord):
        choices = [contract.type(member["type"]) for member in type_.get("members", ())] or [type_]
        return all(choice.get("name") != value.record for choice in choices)
    if "of" in type_ and isinstance(value, (dict, list)):
        items = value.values() if isinstance(value, dict) else value
        return any(is_tagged_otherwise(contract, type_["of"], item) for item in items)
    return False


def nearest_member(
    contract: Contract, union: TypeTable, value: object, failures: Sequence[Sequence[PendingFault]]
) -> int | None:
    """Gives the position of the member that a faulty value was meant as, or None if none is of its kind.

    The nearest has the fewest wrong tags, then the most of the object's keys, then the fewest faults of
    shape, and then the fewest faults of any kind.
    """
    distances = []
    for index, (member, faults) in enumerate(zip(union["members"], failures, strict=True)):
        if faults[0].target or faults[0].code not in ("type", "null"):
            type_ = contract.type(member["type"])
            shared = 0
            if type_["kind"] == "record" and isinstance(value, dict):
                shared = sum(name in value for name in contract.shape(type_, value).fields)
            wrong_tags = sum(one.target == (tag,) for tag in member.get("tags", ()) for one in faults)
            misshapen = sum(one.code in _FAULTS_OF_SHAPE for one in faults)
            distances.append((wrong_tags, -shared, misshapen, len(faults), index))
    return min(distances)[-1] if distances else None


# log --------------------------------------------------------------------------------------------------------
# The log: one line of JSON for each reply that was checked, which `contractc stats` sums up.
#
# A line holds only names that the registry declares, so it can be shared where the replies cannot.


LOG_FOLDER = ".contractc_log"
LOG_VARIABLE = "CONTRACTC_LOG"
_LOG_FILE_BYTES = 4 * 2**20  # a full file is set aside, so that old lines can be deleted a file at a time
_MOST_LOG_BYTES = 32 * 2**20  # for the full files, and as much again for the replies
_LEAST_FILE_BYTES = 32 * 2**10  # what a small file counts as, which caps their number too


class Attempt(NamedTuple):
    """One reply of an agent, and what was wrong with it."""

    host: str
    agent: str
    prompt: str  # the text, of which only a checksum is logged; empty if it is unknown
    number: int  # 1 for the first reply of a run
    is_last: bool  # whether the run ends here even if the reply has faults
    contract: Contract
    faults: list[Fault]
    reply: object


def log_folder(project: Path | None = None) -> Path | None:
    """Gives the folder to log in, or None if the log is off. Pass `project` if its registry has `log`."""
    if named := os.environ.get(LOG_VARIABLE):
        return Path(named)
    return project / LOG_FOLDER if project else None


def log_attempt(folder: Path, attempt: Attempt, *, keep_reply: bool = False) -> None:
    """Appends the attempt to the log. It never raises, since a log must not change a verdict."""
    with suppress(Exception):
        _make_log_folder(folder)
        line = _log_line(attempt)
        if keep_reply:
            with suppress(Exception):  # the line is worth having without it
                line["reply"] = _keep_reply(folder, attempt.reply)
        current = folder / "attempts.jsonl"
        # The system appends each write whole, so hooks that run at once need no lock.
        with current.open("ab", buffering=0) as file:
            file.write(json.dumps(line, separators=(",", ":")).encode() + b"\n")
            is_full = file.tell() >= _LOG_FILE_BYTES
        if is_full:
            current.rename(folder / f"attempts-{_unique_name()}.jsonl")
            _delete_oldest(folder.glob("attempts-*.jsonl"))


def _log_line(attempt: Attempt) -> dict[str, object]:
    import hashlib  # slow to load, and most calls of a hook log nothing

    checksum = hashlib.sha256(attempt.prompt.encode(errors="replace")).hexdigest()[:12]
    faults = dict.fromkeys(
        (_masked_path(attempt.contract, one["path"]), one["code"]) for one in attempt.faults
    )
    return {
        "time": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()),
        "host": attempt.host,
        "agent": attempt.agent,
        "prompt": checksum if attempt.prompt else "",
        "attempt": attempt.number,
        "outcome": "valid" if not faults else "unverified" if attempt.is_last else "retry",
        "faults": [{"path": path, "code": code} for path, code in faults if code != "too_many"],
    }


def _masked_path(contract: Contract, path: str) -> str:
    """Gives the pointer with `*` for each index, key of a map and undeclared key, which a reply chose."""
    types: list[Use] = [contract.root]
    steps = []
    for key in keys_of(path):
        found = [step for type_ in types for step in _steps_into(contract, type_, key)]
        steps.append(key if any(is_field for is_field, _ in found) else "*")
        types = list({id(inner): inner for _, inner in found}.values())
    return pointer(tuple(steps))


def _steps_into(contract: Contract, use: Use, key: str) -> Iterator[tuple[bool, Use]]:
    """Gives each type that the key may lead to, and whether it does so as the name of a field."""
    type_ = contract.type(use)
    if type_["kind"] in ("list", "map"):
        yield False, type_["of"]
    elif type_["kind"] == "nullable":
        yield from _steps_into(contract, type_["of"], key)
    for member in type_.get("members", ()):
        yield from _steps_into(contract, member["type"], key)
    for fields in (
        type_.get("fields", {}),
        *(one.get("fields", {}) for one in type_.get("variants", {}).values()),
    ):
        if key in fields:
            yield True, fields[key]["type"]


def _make_log_folder(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    # A folder that already has files is the user's, and git must go on seeing those.
    if not any(folder.iterdir()):
        (folder / ".gitignore").write_bytes(b"*\n")


def _keep_reply(folder: Path, reply: object) -> str:
    """Saves the reply as it was sent, and gives its path from the log's folder."""
    text = reply if isinstance(reply, str | bytes) else json.dumps(reply)
    path = folder / "replies" / f"reply-{_unique_name()}.txt"
    path.parent.mkdir(mode=0o700, exist_ok=True)
    path.write_bytes(text.encode(errors="surrogatepass") if isinstance(text, str) else text)
    _delete_oldest(path.parent.glob("reply-*.txt"))
    return f"replies/{path.name}"


def _unique_name() -> str:
    """Gives a name that sorts by time, and that no other writer has."""
    return f"{time.time_ns()}-{os.urandom(4).hex()}"


def _delete_oldest(files: Iterable[Path]) -> None:
    """Deletes the files, among those that the log named, that do not fit beside the newer ones."""
    size = 0
    for file in sorted(files, reverse=True):
        if re.fullmatch(r"\w+-\d+-[0-9a-f]{8}", file.stem):
            with suppress(FileNotFoundError):  # another hook has just deleted it
                size += max(file.stat().st_size, _LEAST_FILE_BYTES)
                if size > _MOST_LOG_BYTES:
                    file.unlink()


# loops ------------------------------------------------------------------------------------------------------
# Who acts next in a loop of work and review: a pure function of the replies so far.


_Reply: TypeAlias = Mapping[str, Any]


def next_step(table: LoopTable, history: Iterable[tuple[str, _Reply]]) -> Step:
    """Gives the step after these checked replies, oldest first. Agents outside the loop are passed over."""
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
        """Gives the code and message of the fault, if this agent may not give a verdict now."""
        if self.reviewer not in (None, agent):
            earlier = quoted(str(self.reviewer))
            return "reviewer_changed", f"{quoted(agent)} takes over from {earlier}; keep the same reviewer"
        if self.is_spent:
            return "too_many_cycles", f"cycle {self.cycle} was the last; start a new history to go on"
        if self.action != "review":
            return "verdict_without_work", "this verdict has no finished work before it"
        return None


def _gather(names: list[str], replies: list[_Reply]) -> dict[str, list[Any]]:
    """Gives the items of the named lists. Another record may use such a name for a text, which is skipped."""
    return {
        name: [item for reply in replies if isinstance(reply.get(name), list) for item in reply[name]]
        for name in names
    }


# json.decoding ----------------------------------------------------------------------------------------------
# One JSON text into its value: the standard decoder, with duplicate keys refused and causes named.


_CURLY_CLOSING_QUOTE = r'[”“][ \t]*+(?:,[ \t]*+"?)?\Z'
_UNFINISHED_TOKEN = r"[-+.\w\\]*+\s*+"
_STRAIGHT_QUOTE = 'close the string with a straight quote, "'

# By how the decoder's own message starts.
_ADVICE = {
    "Invalid \\escape": "write a backslash as \\\\, and put none before a pipe or an apostrophe",
    "Invalid \\u": "\\u takes four hex digits; write a backslash as \\\\",
    "Invalid control": 'close the string with ", or inside it write a line break as \\n and a tab as \\t',
    "Expecting value": 'expected a value, such as a number, true, false, null or "text" in straight quotes',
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


def decode(text: str, decoder: json.JSONDecoder | None = None) -> Any:
    """Gives the value, or raises ParseError. NaN and the infinities are left for the checker to refuse."""
    try:
        return (decoder or _DECODER).decode(text)
    except json.JSONDecodeError as error:
        raise _diagnosed(text, error) from None
    except ValueError:  # a hook for every integer is slow, so only a text that needs it gets it
        return decode(text, json.JSONDecoder(object_pairs_hook=_object, parse_int=_integer))
    except RecursionError:
        raise ParseError("too_deep", TOO_DEEP) from None
    except _RepeatedKey as repeated:
        raise _located(text, *repeated.args) from None


def is_valid_json(text: str) -> bool:
    try:
        decode(text)
    except ParseError:
        return False
    return True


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
    """Gives a long integer as a float, which is as unsafe, since `int` refuses thousands of digits."""
    return int(digits) if len(digits) < 20 else float(digits)


_DECODER = json.JSONDecoder(object_pairs_hook=_object)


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
    advice = next((advice for start, advice in _ADVICE.items() if error.msg.startswith(start)), error.msg)
    if re.search(_CURLY_CLOSING_QUOTE, before[-20:]):
        advice = _STRAIGHT_QUOTE
    elif rest.startswith(("//", "/*", "#")):
        advice = "JSON has no comments, so leave it out, and write in full whatever it stands for"
    elif rest.startswith(">") and "\n" in text[len(before) : error.pos]:
        advice = "send the JSON without a > before each line"
    return ParseError("syntax", f"invalid JSON at {quoted(rest[:16])}: {advice}", error.pos)


def _unfinished(text: str, error: json.JSONDecodeError) -> ParseError:
    """Gives the error for open JSON. A reply is cut off only if it stops there; else it lacks brackets."""
    is_unterminated = error.msg.startswith("Unterminated")
    written = text if is_unterminated else text[: error.pos]
    _, owed = match_brackets(written, 0, len(written), STRICT_FILLING)
    in_string = is_unterminated or error.msg.startswith("Invalid control")
    if in_string and owed and written.rstrip("` ").endswith(owed):
        return ParseError("syntax", f"this string is never closed; {_STRAIGHT_QUOTE}", error.pos)
    if re.fullmatch(_UNFINISHED_TOKEN, text[len(written) :]):
        reason = "the reply is cut off before its JSON ends; send all of it, in fewer words if need be"
    else:
        reason = f"the JSON stops before its end; send all of it, with the closing {owed or 'quote'}"
    return ParseError("truncated", reason, error.pos)


def _stops(rest: str, error: json.JSONDecodeError) -> bool:
    """Tells whether the JSON stops at its fault, with at most a fence or a note after it."""
    at_a_fence = error.msg.startswith("Expecting") and rest.startswith(FENCE_MARKERS)
    return at_a_fence or not ("}" in rest or rest.count("]") > rest.count("["))


# package.prompts --------------------------------------------------------------------------------------------
# Whole prompts, which a package holds only if its registry asks for them.


Prompts: TypeAlias = Mapping[str, list[Any]] | None


def whole_prompt(
    catalog: Catalog, prompts: Prompts, agent: str, profile: str, variables: Mapping[str, str] | None
) -> str:
    if prompts is None:
        advice = "write `prompts: true` under targets.python in the registry, then run `contractc generate`"
        raise LookupError(f"the package holds no prompts; {advice}")
    return unpack_prompt(catalog, prompts, agent, profile, variables)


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
    """A text and the value that it stands for. It is worded on demand, since few of many are listed."""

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
    """Gives the coercion, if `value` is text that can only stand for one value of the type."""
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


# json.reasoning ---------------------------------------------------------------------------------------------
# A model's reasoning blocks, such as `<think>`. What it drafts there is never its answer.


_TAG_NAME = "(?i:think|thinking|thought|reasoning)"
_TAG = rf"(?:<|\[(?=/?THINK\]))(?P<slash>/?)(?P<name>{_TAG_NAME})(?:[ ][^<>/\n]{{0,200}}+)?(?:>|(?<=THINK)\])"
_TAG_START = rf"</?{_TAG_NAME}"

# The runs of backticks are bounded, so that only a few searches for a closing run can fail.
# A fence counts only if the next marker closes it, since reasoning may leave one open above the answer's.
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
_MARKDOWN_FOLLOWS = r"[ \t]*+(?=[^\s{\[])"
_BLANKS = bytes(byte if byte in b"\r\n" else ord(" ") for byte in range(256))


def without_reasoning(text: str) -> str:
    """Gives the text with each block blanked, so that what is left keeps its lines and columns.

    Raises ParseError for a block that is never closed.
    """
    # A search for one character is far quicker than one for a pattern.
    if not (("<" in text and re.search(_TAG_START, text)) or "THINK]" in text):
        return text
    pieces = []
    kept_from = 0
    for start, end in _reasoning_blocks(text):
        blank = text[start:end].encode("ascii", "replace").translate(_BLANKS).decode()
        pieces.append(text[kept_from:start])
        kept_from = end
        # Markdown would take a heading for code if blanks stood before it, so its column gives way.
        if (not start or text[start - 1] == "\n" or "\n" in blank) and (
            gap := re.compile(_MARKDOWN_FOLLOWS).match(text, end)
        ):
            blank, kept_from = blank.rstrip(" "), gap.end()
        pieces.append(blank)
    return "".join([*pieces, text[kept_from:]])


def _reasoning_blocks(text: str) -> list[tuple[int, int]]:
    """Gives where each block starts and ends. Blocks with nothing between them are one."""
    blocks: list[tuple[int, int]] = []
    opened: dict[str, re.Match[str]] = {}
    for tag in (token for token in re.finditer(_TAG_OR_TEXT, text) if token["name"]):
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


# json.repairs -----------------------------------------------------------------------------------------------
# The repairs of JSON as text. Each rewrites one token, and the decoder still has the last word.


TEXT_REPAIRS = {
    "trailing_comma": "dropped a trailing comma",
    "comment": "dropped a comment",
    "bare_key": "put a key in double quotes",
    "single_quotes": "read single quotes as double quotes",
    "line_break": "read a line break in a string as \\n",
}

_GAP = rf"(?:\s++|{JSON_COMMENT})*+"
_NEXT_SLIP = rf"""(?x)
    (?: "(?:[^"\\\r\n]++|\\.)*+" | [\w$-]++(?!\s*+:) | [^\w$"'/\#,\[{{-]++ | ,(?!{_GAP}[\]}}])
      | [\[{{] (?: {_GAP} [,\]}}] )?  # a comment with nothing beside it may stand for the items, so it stays
    )*+
    (?: (?P<string>(?:{LOOSE_STRING})\w*+) | (?P<comment>{JSON_COMMENT}) | (?P<bare_key>[\w$-]++)
      | (?P<trailing_comma>,) | [\s\S] | \Z )
"""
_STANDS_FOR_DATA = r"""\.\.\.|…|[{}]|["']\s*+:"""  # in a comment
_END_OF_LIST = r"\s*+,?\s*+\]"  # a comment there may stand for more items, so it stays
_STARTS_AN_ITEM = r""",[ \t\r]*+\n\s*+\\?["'“]"""  # in a string, whose closing quote may have been lost
# In this order. An escaped backslash goes first, so that no later step takes its second half for an escape.
_RESPELT = {"\\\\": "\\u005c", "\\'": "'", '\\"': '"', '"': '\\"', "\r\n": "\\n", "\n": "\\n", "\r": "\\r"}


class TextRepair(NamedTuple):
    code: str
    start: int  # of the token, in the reply
    end: int
    new_end: int  # in the repaired text


class JsonSource(NamedTuple):
    """The text that is decoded, and the repairs by which it differs from the reply."""

    text: str
    start: int  # in the reply
    repairs: tuple[TextRepair, ...] = ()

    def in_reply(self, offset: int) -> int:
        """Gives the offset in the reply for one in this text."""
        if count := bisect_right(self.repairs, offset, key=lambda repair: repair.new_end):
            return offset + self.repairs[count - 1].end - self.repairs[count - 1].new_end
        return offset + self.start


def repair_text(text: str, start: int) -> JsonSource:
    """Gives the text at `start` in the reply, with those slips mended that can mean only one thing."""
    pieces: list[str] = []
    repairs: list[TextRepair] = []
    end = length = 0
    for count, slip in enumerate(re.finditer(_NEXT_SLIP, text)):
        if count > MAX_REPAIRED_VALUES:
            raise ParseError("too_large", TOO_MANY_REPAIRS)
        kind = slip.lastgroup
        if not kind or (kind == "comment" and re.compile(_END_OF_LIST).match(text, slip.end())):
            continue
        mended, codes = _mended_token(kind, slip[kind])
        pieces += text[end : slip.start(kind)], mended
        length += slip.start(kind) - end + len(mended)
        end = slip.end()
        repairs += (TextRepair(code, start + slip.start(kind), start + end, length) for code in codes)
    return JsonSource("".join([*pieces, text[end:]]), start, tuple(repairs))


def _mended_token(kind: str, token: str) -> tuple[str, list[str]]:
    """Gives the token as JSON and the codes of its repairs, or the token itself if it is in doubt."""
    if kind == "bare_key":
        return f'"{token}"', [kind]
    if kind != "string":
        is_cut_off = token.startswith("/*") and not token.endswith("*/", 2)
        return (token, []) if is_cut_off or re.search(_STANDS_FOR_DATA, token) else (" ", [kind])
    closed = re.fullmatch(rf".((?:[^\\{token[0]}]++|\\[^\r\n])*+){token[0]}", token)  # with no word after it
    if not closed or re.search(_STARTS_AN_ITEM, inside := closed[1]):
        return token, []
    for old, new in _RESPELT.items():
        inside = inside.replace(old, new)
    slips = {"single_quotes": token[0] == "'", "line_break": "\n" in token or "\r" in token}
    return f'"{inside}"', [code for code, is_made in slips.items() if is_made]


# json.spans -------------------------------------------------------------------------------------------------
# The parts of a model's text that are JSON, or were meant to be, and how each stands in the text.
#
# Scanning resumes after a span, never inside it. So it takes linear time, and a complete object
# inside a broken or cut-off one is never seen as a value of its own.


MOST_SPANS = 100_000
JSON_SCALAR = rf"{STRING}|-?[0-9][-+.0-9eE]*+|true|false|null"

# Brackets in prose, such as `{name}`, `if (x) {`, `"["`, `[a link]` and `[0, 10)`, open nothing.
_JSON_OPENING = r"""(?x)
      \{ (?! \{ | (?<="\{) "\W ) [\s>]*+                  # a brace before
      (?: ["}] | /[/*] | \#[ ]                            # what JSON has next, or a comment,
        | ['“] [^'”\n{]*+ (?: ['”] \s*+ : | '? \Z )       # a key in the wrong quotes,
        | [\w$-]++ "? \s*+ : \s*+ (?: [-0-9\[{"'/] | true | false | null )  # a bare key and a JSON value,
        | [\w$-]*+ [\s:]*+ [a-z]{0,4}+ \Z )               # or the end
    | \{ (?<! [^\n]\{ ) \s*+ \w++ \s*+ :                  # at the start of a line, any bare key will do
    | \[ (?! (?<=["']\[) ["']\W )                         # a bracket whose unquoted items lead to more JSON
      (?: [-+.,0-9\s]++ | (?<=[0-9])[eE] | true | false | null )*+
      (?: [\[\]{"] | '[^'\n]*+(?:'|\Z) | ``` | [a-z]{0,4}+ \s*+ \Z )
    | \[ (?<! [^\n]\[ ) \s*+ (?: ' | /[/*] | \#[ ] )      # at the start of a line, so will a comment
"""
_OPENS_A_LINE = rf"\s*+(?:{FENCE_MARKER}\w*+\s*+)?"
_ENDS_A_LINE = r"[ \t\r]*+(?:```|\Z|\n(?!\s*+[),;]))"  # an argument or an item has more after it
_REST_OF_CODE_SPAN = r"[^`\n]{0,1000}+(?=`)"


class JsonSpan(NamedTuple):
    start: int
    text: str
    is_closed: bool = True
    # It has lines of its own, stands in a sentence, is all of some quoted code, or is a part of such code.
    setting: Literal["alone", "sentence", "quoted", "code"] = "alone"
    language: str | None = None  # of the fence around it, which is "" if that names none

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def whole_span(text: str) -> JsonSpan:
    """Gives the whole text, less a fence around it, which a model may put on one line or leave open."""
    fence = re.match(rf"(?i)\s*+(?:{FENCE_MARKER}[ \t]*+(?:[a-z][-+\w]*+[^\n`\[{{]*+\n|json\b)?\s*+)?", text)
    start = fence.end() if fence else 0
    return JsonSpan(start, text[start:].rstrip().rstrip("`~").rstrip())


def first_fenced_blocks(text: str) -> list[FencedBlock]:
    """Gives the fences of a text. If there are too many to go through, the rest is taken for code."""
    blocks = list(islice(fenced_blocks(text), MOST_SPANS + 1))
    rest = [FencedBlock(one.start, len(text), slice(len(text)), "code", False) for one in blocks[MOST_SPANS:]]
    return blocks[:MOST_SPANS] + rest


def bracketed_spans(text: str) -> Iterator[JsonSpan]:
    """Gives the outermost objects and lists. One that is never closed ends with its code or the text."""
    blocks = iter(first_fenced_blocks(text))
    block: FencedBlock | None = next(blocks, None)
    end, in_code_span, line_lead = 0, False, ""
    while opening := re.compile(_JSON_OPENING).search(text, end):
        start = opening.start()
        while block and block.end <= start:
            block = next(blocks, None)
        language = block.language if block and block.start <= start else None
        is_other_language = bool(language and not language.startswith("json"))
        _, new_line, lead = text[end:start].rpartition("\n")
        line_lead = lead if new_line or not end else line_lead  # what stands before the line's first span
        opens_line = (new_line or not end) and re.fullmatch(_OPENS_A_LINE, lead)
        in_code_span = (in_code_span and not new_line) != bool(len(re.findall("`+", lead)) % 2)
        stop = max(block.content.stop, start + 1) if block and is_other_language else len(text)
        end, is_closed = _span_end(text, start, stop, in_code_span)
        span = JsonSpan(start, text[start:end], is_closed, "sentence", language)
        if opens_line and (not is_closed or re.compile(_ENDS_A_LINE).match(text, end)):
            span = span._replace(setting="quoted" if is_other_language else "alone")
        elif in_code_span and re.compile(_REST_OF_CODE_SPAN).match(text, end):
            span = span._replace(setting="quoted" if text[start - 1] + text[end] == "``" else "code")
        elif is_other_language or language == "" or line_lead.startswith(("    ", "\t")):
            span = span._replace(setting="code")
        elif line_lead[-10:].rstrip().endswith(("=", "(", "return")):
            span = span._replace(setting="quoted")
        yield span


def scalar_spans(text: str) -> Iterator[JsonSpan]:
    """Gives the scalars that have a line to themselves, since `not "critical"` must not pass for one."""
    lines = re.finditer(rf"(?m)^[ \t]*+(?:```++(?:json)?[ \t]*+)?({JSON_SCALAR})(?={_ENDS_A_LINE})", text)
    return (JsonSpan(line.start(1), line[1]) for line in lines)


def _span_end(text: str, start: int, stop: int, in_code_span: bool) -> tuple[int, bool]:
    """Gives the end of the span, and whether its brackets are closed there."""
    # A whole value may have backticks in its strings. A fragment of one ends at the first.
    rest = re.compile(_REST_OF_CODE_SPAN).match(text, start) if in_code_span else None
    if rest and match_brackets(text, start, stop, STRICT_FILLING)[1]:
        stop = rest.end()
    end, owed = match_brackets(text, start, stop, LOOSE_FILLING)
    if len(owed) > MAX_DEPTH:
        raise ParseError("too_deep", TOO_DEEP, end - 1)
    return end, not owed


# check.wrappers ---------------------------------------------------------------------------------------------
# A key around the whole answer: when a fault names it, and when `repair` may take it off or put it on.


# Any other key may say something that its value does not, as `errors` does.
_NEUTRAL_KEYS = (
    "result",
    "answer",
    "response",
    "reply",
    "output",
    "data",
    "content",
    "value",
    "item",
    "json",
)
_TOOL_CALL_KEYS = ("argument", "parameter", "input", "properties")


def holds_fields(value: object, names: Collection[str]) -> bool:
    """Tells whether one of the names is a key somewhere in the value, or in JSON inside one of its texts."""
    if isinstance(value, str):
        return any(f'"{name}":' in value for name in names)
    if isinstance(value, dict):
        return any(key in names or holds_fields(item, names) for key, item in value.items())
    return isinstance(value, list) and any(holds_fields(item, names) for item in value)


def wrapper_key(contract: Contract, value: object) -> str | None:
    """Gives the one key of an object that only names the answer under it, which is an object or a list."""
    if not (isinstance(value, dict) and len(value) == 1 and isinstance(key := next(iter(value)), str)):
        return None
    root, inner = contract.unwrapped.root, value[key]
    own_names = (contract.name, *(type_.get("name", "") for type_ in contract.outer_types))
    is_neutral = _folded_key(key) in map(
        _folded_key, filter(None, (*_NEUTRAL_KEYS, *_TOOL_CALL_KEYS, *own_names))
    )
    if root["kind"] != "record":
        return key if is_neutral and root["kind"] == "list" and isinstance(inner, list) else None
    fields = contract.shape(root, value).fields
    if key in fields:  # it is a wrapper only if the field cannot be an object
        is_neutral = fields[key].type["kind"] not in ("record", "map", "any", "nullable", "union")
    elif encoded := coercion_for(root, inner):
        inner = encoded.meant
    return key if is_neutral and isinstance(inner, dict) and fields.keys() & inner.keys() else None


def may_be_result(contract: Contract, value: Any) -> bool:
    """Tells whether `result` may be put around a value. `{"error": "no access"}` is no map of answers."""
    return not isinstance(value, dict) or not contract.field_names.keys().isdisjoint(value)


def _folded_key(name: str) -> str:
    return re.sub(r"[\W_]|s\Z", "", name.lower())


# json.leftovers ---------------------------------------------------------------------------------------------
# Signs that a sound JSON value is not the whole answer: pieces of a broken one lie beside it.


_BLANK = "\0"  # stands for each character of a span
_CODE_SPAN = r"`(?<!``)[^`\n]++`(?!`)"
# A comma and another item, or at once a span that is longer than a footnote.
_MORE_ITEMS = rf"[\s\]}}]*+,\s*+(?:{STRING}\s*+[:,\]]|{_BLANK})|[ \t]*+{_BLANK}{{5}}"
_STRAY_CLOSER = rf"""(?x)
    {_CODE_SPAN} | [\[{{(] [^\[\]{{}}()"{_BLANK}]*+ [\]}})] | [ ]["'][\]}}]++["']  # these are prose
    | (?: ["'0-9{_BLANK}] | true | false | null ) \s*+ ,? \s*+ (?P<piece>[\]}}])
"""
_LOOSE_KEY_ADVICE = "this key is outside any JSON object; send one, from { to }, with keys in double quotes"
_STRAY_ADVICE = 'this is the rest of broken JSON; check the brackets, and in a string, write a quote as \\"'


def refuse_leftovers(text: str, spans: Sequence[JsonSpan], answers: Sequence[JsonSpan], names: str) -> None:
    """Raises ParseError for a piece of JSON outside the spans. `names` matches the answer's fields."""
    start, end = (answers[-1].start, answers[-1].end) if answers else (0, 0)
    # Broken JSON in a sentence after the answer may be the rest of it, so its brackets stay in sight.
    later = (span for span in spans if 0 < end <= span.start and span.setting == "sentence")
    broken = {span for span in later if not is_valid_json(span.text)}
    prose = _blanked(text, ((span.start, span.end) for span in spans if span not in broken))
    if (key := _loose_key(prose, names, start, end)) is not None:
        raise ParseError("syntax", _LOOSE_KEY_ADVICE, key)
    if unclosed := [span.start for span in broken if not span.is_closed]:
        raise ParseError("syntax", _STRAY_ADVICE, min(unclosed))
    if answers and (re.compile(_MORE_ITEMS).match(prose, end) or _has_stray_closer(prose, end - 1)):
        raise ParseError("syntax", _STRAY_ADVICE, end)


def _loose_key(prose: str, names: str, start: int, end: int) -> int | None:
    """Gives the offset of a key that no brace opens, given where the answer starts and ends."""
    field = rf"""(?mx) {_CODE_SPAN} | (?P<piece>
        (?: \\?["'“] (?:{names}) \\?["'”] | ^ (?:{names}) ) [ \t]*+ : [ \t]*+
        (?: [\[{{{_BLANK}] | (?:{JSON_SCALAR})? [ \t\r]*+ (?: [,)}}\\] | $ ) )
      | \{{ \s*+ (?:{names}) [ \t]*+ : )"""
    if own_key := re.compile(rf"(?m)^[ \t>]*+{STRING}:\s*+\Z").search(prose, max(start - 200, 0), start):
        return own_key.start()
    # Above the answer, a field may be quoted from a file. If a bracket closes it, it was an answer too.
    first = _first_piece(field, prose, 0)
    if first is None or first >= end or _has_stray_closer(prose, first):
        return first
    return _first_piece(field, prose, end)


def _has_stray_closer(prose: str, start: int) -> bool:
    """Tells whether a bracket follows a value and closes nothing. Later fences are quoted code."""
    later = ((block.start, block.end) for block in first_fenced_blocks(prose) if block.start > start)
    return _first_piece(_STRAY_CLOSER, _blanked(prose, later), start) is not None


def _first_piece(pattern: str, prose: str, start: int) -> int | None:
    found = re.compile(pattern).finditer(prose, start)
    return next((one.start("piece") for one in found if one["piece"]), None)


def _blanked(text: str, ranges: Iterable[tuple[int, int]]) -> str:
    pieces: list[str] = []
    kept_from = 0
    for start, end in ranges:
        pieces += text[kept_from:start], _BLANK * (end - start)
        kept_from = end
    return "".join([*pieces, text[kept_from:]])


# check.messages ---------------------------------------------------------------------------------------------
# The checker's faults in words. Each says what to do, so that one retry is enough.


def mistyped_message(type_: TypeTable, value: object) -> str:
    return f"expected {_expected(type_)}, got {_described(value)}{_cause(type_, value)}"


def unexpected_message(type_: TypeTable, value: str | float) -> str:
    """Gives the words for a value of the right kind, with no nearest choice: "not high" is near "high"."""
    got = quoted(value) if isinstance(value, str) else _described(value)
    return f"expected {_expected(type_)}, got {got}{_cause(type_, value)}"


def surrogate_message(half: str) -> str:
    return f"{quoted(half)} is a lone surrogate, half of a character; send the whole character or none"


def unsafe_number_message() -> str:
    return f"expected a finite number no further from zero than {MAX_SAFE_NUMBER} (2^53 - 1)"


def size_message(expected: str, size: int) -> str:
    return f"expected {expected}, got {size:,}"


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


def no_result_message(value: object) -> str:
    if isinstance(value, str):  # it may be prose or undecoded JSON, which does not belong under the key
        return mistyped_message({"kind": "record", "expected": f'{{"{RESULT}": ...}}'}, value)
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
    if holds_fields(value[key], shape.fields.keys() - value.keys()):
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


# json.extraction --------------------------------------------------------------------------------------------
# The one JSON value in a model's text. When there is any doubt which it is, there is none.


_ENDS_AT_A_FENCE = r"(?i)[^\s\]}`]\s++(?=```json\s*+(?:```\s*+)?\Z)"


class FoundJson(NamedTuple):
    value: Any
    source: JsonSource


def find_json(contract: Contract, text: str, *, repair: bool) -> FoundJson:
    """Gives the value that a reply holds as its answer. Raises ParseError."""
    whole = whole_span(text)
    with contextlib.suppress(ParseError):  # if it was meant as JSON alone, the fault turns up again below
        return FoundJson(decode(whole.text), JsonSource(whole.text, whole.start))
    if ending := re.compile(_ENDS_AT_A_FENCE).search(text, len(text.rstrip()) - 20):
        reason = "the reply is cut off where its JSON should start; send all of it"
        raise ParseError("truncated", reason, ending.end())
    spans = _all_spans(contract, text)
    if spans and not spans[-1].is_closed and spans[-1].end == len(text):
        _read_span(text, spans[-1], repair)  # it raises: whatever came before may have been only an example
    candidates = _candidate_spans(contract, text, spans)
    found = [_read_span(text, span, repair) for span in candidates]
    refuse_leftovers(text, spans, candidates, _own_keys(contract))
    if any(_counts_as_answer(contract, text, *pair) for pair in zip(candidates, found, strict=True)):
        return _the_one(text, found)
    if not candidates and whole.text.startswith(("{", '"', "'")) and not re.match(r"\{\s*+\}", whole.text):
        return _read_span(text, whole, repair)  # a scalar with a slip, or else the decoder says what is wrong
    if spans:
        raise ParseError("no_json", "the reply only quotes JSON; send the answer with no text around it")
    wanted = "one string, in double quotes" if contract.root["kind"] in ("string", "enum") else "one"
    raise ParseError("no_json", f"the reply holds no JSON value; send {wanted}")


def is_json_alone(text: str) -> bool:
    """Tells whether a text is valid JSON and nothing else, bare or in one fence."""
    return is_valid_json(whole_span(text).text)


def is_json(text: str) -> bool:
    """Tells whether a reply that may be markdown is JSON instead, sound or not: bare, or alone in a fence."""
    body = whole_span(text).text
    if re.match(r'\{\s*+(?:"|\Z)', body):
        return not re.search(r"(?m)^ {0,3}#", body)
    return body.startswith("[" * MAX_DEPTH) or is_valid_json(body)


def _all_spans(contract: Contract, text: str) -> list[JsonSpan]:
    spans = _few_spans(bracketed_spans(text))
    # A scalar on a line of its own may be an item, if an object or a list has lines of its own too.
    has_container = any(span.setting == "alone" or "\n" in span.text for span in spans)
    if has_container or contract.root["kind"] in ("record", "list", "map"):
        return spans
    return _few_spans(scalar_spans(text)) or spans


def _few_spans(spans: Iterator[JsonSpan]) -> list[JsonSpan]:
    found = list(islice(spans, MOST_SPANS))
    if next(spans, None):
        raise ParseError("ambiguous", f"the reply holds over {MOST_SPANS:,} JSON values; send only one")
    return found


def _candidate_spans(contract: Contract, text: str, spans: list[JsonSpan]) -> list[JsonSpan]:
    """Gives the spans that may be the answer: those that name a field, and those with lines of their own."""
    # An object in the prose may share a field with the items of a list, and still be no list.
    names = {"[": _any_of(contract.field_names), "{": _own_keys(contract)}
    keys = {bracket: re.compile(rf"""(?<!\w)(?:{one})['"”]?\s*+:""") for bracket, one in names.items()}
    bracketed = (span for span in spans if span.text[0] in keys)
    named = {span for span in bracketed if keys[span.text[0]].search(span.text) and not _is_sketch(span)}
    last = max((span for span in named if span.setting == "alone" or "\n" in span.text), default=None)

    def is_candidate(span: JsonSpan) -> bool:
        if span.setting == "sentence" and not contract.field_names:  # as in `Mine: [5, 6]`
            return text.endswith(": ", 0, span.start)
        if span.setting != "alone" or (contract.unwrapped.record and span.text[0] != "{"):
            return False
        # A fence is quoted code if it is above the answer, or has no label where the answer's has one.
        if not last or span.language is None:
            return True
        return span.start > last.start and (span.language != "" or not last.language)

    return [span for span in spans if span in named or is_candidate(span)]


def _is_sketch(span: JsonSpan) -> bool:
    """Tells whether a span in a sentence only shows a form: `{"findings": [...]}`, or `{"findings": [`."""
    if span.setting == "alone" or len(span.text) >= 200:
        return False
    signs = re.sub(STRING, "0", span.text).rstrip()
    return "..." in signs or "…" in signs or signs.endswith((",", ":", "[", "{"))


def _counts_as_answer(contract: Contract, text: str, span: JsonSpan, found: FoundJson) -> bool:
    """Tells whether a value says enough to be the answer, rather than something that the prose is about."""
    if span.setting == "alone":
        return bool(found.source.text.strip("[]{}, \t\r\n"))
    # "I cannot honestly say {"issues": []}" has the form of a clean result, so only a colon can offer that.
    is_hollow = not re.sub(rf"{STRING}\s*+:", "", found.source.text).strip("[]{}, \t\r\n")
    if is_hollow and not text[max(span.start - 20, 0) : span.start].rstrip("`* \t\r\n").endswith(":"):
        return False
    looks_like_code = span.setting == "quoted" or found.source.repairs
    names = (name for name, is_required in contract.field_names.items() if is_required or not looks_like_code)
    key = rf'(?<!\\)"(?:{_any_of(names)})"\s*+:'
    return span.setting != "code" and bool(re.search(key, found.source.text))


def _read_span(text: str, span: JsonSpan, repair: bool) -> FoundJson:
    # An open span is decoded with what follows, which tells a cut from a slip in a finished reply.
    written = span.text if span.is_closed else text[span.start :]
    source = repair_text(written, span.start) if repair else JsonSource(written, span.start)
    try:
        return FoundJson(decode(source.text), source)
    except ParseError as error:
        error.offset = None if error.offset is None else source.in_reply(error.offset)
        # A stray quote throws the count of brackets off, so the text's end has a say too.
        runs_out = not span.is_closed and span.end == len(text)
        if error.code == "syntax" and runs_out and not whole_span(written).text.endswith(("}", "]")):
            error.reason += "; its brackets never close, so it may be cut off"
        raise


def _the_one(text: str, found: list[FoundJson]) -> FoundJson:
    """Gives the first value, or raises ParseError unless the others equal it."""
    # They are compared as text, since to Python `true` equals `1`.
    expected = json.dumps(found[0].value, sort_keys=True) if found[1:] else ""
    for again in found[1:]:
        if json.dumps(again.value, sort_keys=True) != expected:
            reason = f"this JSON value differs from that on line {line_at(text, found[0].source.start)}"
            raise ParseError("ambiguous", f"{reason}; send only one", again.source.start)
    return max(found, key=lambda one: len(one.source.repairs))  # so that a repair is never unreported


def _own_keys(contract: Contract) -> str:
    """Gives a pattern for the keys that the reply itself may have, if it is an object."""
    is_list = contract.unwrapped.root["kind"] == "list"
    return _any_of(contract.root.get("fields", ()) if is_list else contract.field_names)


def _any_of(names: Iterable[str]) -> str:
    return "|".join(map(re.escape, names)) or "(?!)"


# check.scalar_checks ----------------------------------------------------------------------------------------
# The checks of texts, numbers, booleans and enums.


Faults: TypeAlias = list[PendingFault] | None  # None when there are none, which costs nothing to make
Memo: TypeAlias = dict[tuple[int, int], Any]  # what one run has found out about unions
Check: TypeAlias = Callable[[Any, Memo], Faults]
Shortcut: TypeAlias = tuple[type | None, Callable[[Any], bool]]

NO_SHORTCUT: Shortcut = None, bool
_OPERATIONS: dict[Operation, Callable[[Any, Any], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "==": operator.eq,
    "%": lambda number, step: number % step == 0,
}
_USUAL = 2**28  # a wider range is slower to test
_SURROGATE = re.compile(r"[\ud800-\udfff]")


def fault(
    code: str, explain: Callable[..., str], *facts: object, key: str | None = None
) -> list[PendingFault]:
    return [PendingFault(code, partial(explain, *facts), (), key)]


def mistyped(type_: TypeTable, value: object) -> list[PendingFault]:
    return fault("null" if value is None else "type", mistyped_message, type_, value)


def rule_faults(type_: TypeTable, subject: float) -> Faults:
    """Gives the fault of the first of the type's rules that a number, a boolean or a size breaks."""
    for rule in type_.get("rules", ()):
        if not _OPERATIONS[rule[0]](subject, rule[1]):
            if len(rule) > 3:
                return fault(rule[2], size_message, rule[3], subject)
            return fault(rule[2], unexpected_message, type_, subject)
    return None


def shortcut(type_: TypeTable) -> Shortcut:
    """Gives the usual class of the type's values, and a built-in test that only a valid one passes.

    A value that passes both needs no check of its own, which would take several times as long.
    """
    limits = type_.keys() - {"kind", "expected", "values", "sentences", "lint"}  # the last two only warn
    match type_["kind"]:
        case "string" if not limits:
            return str, str.isascii
        case "enum" if not limits:
            return type(type_["values"][0]), frozenset(type_["values"]).__contains__
        case "integer" | "number" if all(rule[0][0] in "<>" for rule in type_.get("rules", ())):
            bounds = {rule[0]: rule[1] for rule in type_.get("rules", ())}
            low = max(bounds.get(">=", -_USUAL), bounds.get(">", -_USUAL) + 1)
            high = min(bounds.get("<=", _USUAL), bounds.get("<", _USUAL) - 1)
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
    if "rules" in type_:
        yield lambda text: rule_faults(type_, len(text))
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
    is_whole = type_["kind"] == "integer"

    def check(value: object, _: Memo) -> Faults:
        if not isinstance(value, (int, float)) or isinstance(value, bool):
            return mistyped(type_, value)
        if not abs(value) <= MAX_SAFE_NUMBER:  # put this way round, it catches NaN too
            return fault("unsafe_number", unsafe_number_message)
        if is_whole and value % 1:
            return mistyped(type_, value)
        return rule_faults(type_, value)

    return check


def boolean_check(type_: TypeTable) -> Check:
    def check(value: object, _: Memo) -> Faults:
        if not isinstance(value, bool):
            return mistyped(type_, value)
        return rule_faults(type_, value)

    return check


def enum_check(type_: TypeTable) -> Check:
    values = frozenset(type_["values"])
    kinds = str if isinstance(type_["values"][0], str) else (int, float)

    def check(value: object, _: Memo) -> Faults:
        if not isinstance(value, kinds) or isinstance(value, bool):
            return mistyped(type_, value)
        return None if value in values else fault("enum", unexpected_message, type_, value)

    return check


# check.checker ----------------------------------------------------------------------------------------------
# The verdict on a JSON value. The JavaScript port must agree with it on every path, code and message.
#
# A contract's tables are compiled once into small functions, each of which returns a value's faults. They come
# in a fixed order: fields as declared, depth first, and then an object's other keys, sorted.


_ANY: TypeTable = {"kind": "any"}
_TEXT: TypeTable = {"kind": "string"}


def check(contract: Contract, value: object) -> list[Fault]:
    """Gives the faults of a decoded value, of which a valid one has none."""
    is_unbounded = "is_unbounded" in contract.tables
    if not (is_unbounded and is_too_deep(value)):
        if contract.is_wrapped and not (isinstance(value, dict) and RESULT in value):
            return shortlist(fault("missing", no_result_message, value, key=RESULT))
        faults = check_of(contract, contract.root)(value, {})
        # Unless a type is unbounded, none is that deep, so a valid value needs no measuring.
        if not faults or is_unbounded or not is_too_deep(value):
            return shortlist(faults) if faults else []
    return [{"path": "", "code": "too_deep", "message": TOO_DEEP}]


def member_of(contract: Contract, union: TypeTable, value: object, memo: Memo) -> int:
    """Gives the position of the first member that a checked value satisfies and is not tagged against.

    Give one `memo` for a whole value.
    """
    fallback = None
    for index, member in enumerate(union["members"]):
        if not check_of(contract, member["type"])(value, memo):
            if not is_tagged_otherwise(contract, member["type"], value):
                return index
            fallback = index if fallback is None else fallback
    return fallback or 0


def kept_as_member(contract: Contract, union: TypeTable, index: int, value: Any, memo: Memo) -> Any:
    """Gives a value that was changed as one member, tagged if it would now be taken for an earlier one."""

    def tagged(use: Use, value: Any) -> Any:
        type_ = contract.type(use)
        if type_["kind"] == "record":
            return TaggedRecord(type_["name"], value)
        if type_["kind"] == "union":
            return tagged(type_["members"][member_of(contract, type_, value, memo)]["type"], value)
        if value is None or "of" not in type_:
            return value
        if type_["kind"] == "map":
            return {key: tagged(type_["of"], item) for key, item in value.items()}
        return (
            [tagged(type_["of"], item) for item in value]
            if type_["kind"] == "list"
            else tagged(type_["of"], value)
        )

    is_mistaken = index and member_of(contract, union, value, memo) != index
    return tagged(union["members"][index]["type"], value) if is_mistaken else value


def check_of(contract: Contract, use: Use) -> Check:
    """Gives a type's check. It is compiled on first use, so that a type can hold itself."""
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
    has_limits = "rules" in type_ or "unique_items" in type_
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
        return (rule_faults(type_, len(value)) or []) + faults

    return check


def _repeats(items: list[Any]) -> Iterator[PendingFault]:
    first_at: dict[Hashable, int] = {}
    for index, item in enumerate(items):
        if (first := first_at.setdefault(_comparable(item), index)) != index:
            yield fault("unique_items", repeated_item_message, first)[0].under(index)


def _comparable(value: Any) -> Hashable:
    """Gives the same key for values that JSON Schema takes as equal: 1 and 1.0, but not 1 and true."""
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
    discriminator = type_.get("discriminator")
    checks: dict[str | None, Check] = {}  # by variant, which is quicker to find than the shape

    def check(value: object, memo: Memo) -> Faults:
        if not isinstance(value, dict):
            return mistyped(type_, value)
        variant = value.get(discriminator)
        if not ((variant is None or isinstance(variant, str)) and variant in checks):
            shape = contract.shape(type_, value)
            variant = shape.variant
            checks[variant] = checks.get(variant) or _shape(contract, shape)
        return checks[variant](value, memo)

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
        doubtful = fields if found or required.difference(value) else conditional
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
    """Gives the faults of one field, given those of its own value as `inner`."""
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
    """Gives the keys sorted by UTF-16 code unit, as in JavaScript, whose objects lose their order."""
    return sorted(keys, key=lambda key: str(key).encode("utf-16-be", "surrogatepass"))


# classes.errors ---------------------------------------------------------------------------------------------
# The checker's faults as Pydantic's errors, and Pydantic's errors as faults.


# A class's callers expect Pydantic's names for faults. To Pydantic, any other is a `value_error`.
_PYDANTIC_CODES = {
    "missing": "missing",
    "undeclared": "extra_forbidden",
    "enum": "literal_error",
    "minimum": "greater_than_equal",
    "maximum": "less_than_equal",
    "multiple_of": "multiple_of",
    "min_length": "string_too_short",
    "max_length": "string_too_long",
    "min_items": "too_short",
    "max_items": "too_long",
}
_NOWHERE = object()


def with_pydantic_codes(faults: Iterable[Fault]) -> list[Fault]:
    return [{**fault, "code": _PYDANTIC_CODES.get(fault["code"], "value_error")} for fault in faults]


def validation_error(
    title: str, faults: Iterable[Fault], given: Any, others: Iterable[ErrorDetails] = ()
) -> ValidationError:
    """Gives an error with an entry for each fault, which frameworks show to the model or to the client."""

    def entry(code: Any, message: Any, steps: Steps, found: Any) -> InitErrorDetails:
        return {"type": PydanticCustomError(code, message), "loc": steps, "input": found}

    entries = []
    for fault in faults:
        found = given
        for step in (steps := steps_of(fault["path"])):
            found = _item_at(found, step)
        # Frameworks show the steps, so the message loses its own place, or that of the object around it.
        message = fault["message"].removeprefix(f"{place(steps)}: ").removeprefix(f"{place(steps[:-1])}: ")
        entries.append(entry(fault["code"], message, steps, None if found is _NOWHERE else found))
    entries += [entry(other["type"], other["msg"], other["loc"], other["input"]) for other in others]
    return ValidationError.from_exception_data(title, entries)


def faults_of_error(error: ValidationError, given: Any) -> list[Fault]:
    """Gives the faults that a subclass found in the JSON `given`, each with its whole place."""
    return shortlist(_pending_fault(*found) for found in _located_errors(error.errors(), 0, given, ()))


def _located_errors(
    errors: Sequence[ErrorDetails], depth: int, value: Any, steps: Steps
) -> Iterator[tuple[Steps, ErrorDetails]]:
    """Gives each error with its steps into the value. Of a union, it gives those of the nearest member.

    Pydantic puts the name of each member that it tried among the steps, where the value has no such key.
    """
    groups: dict[str | int, list[ErrorDetails]] = {}
    for error in errors:
        if len(error["loc"]) == depth:
            yield steps, error
        else:
            groups.setdefault(error["loc"][depth], []).append(error)
    members = []
    for step, group in groups.items():
        item = _item_at(value, step)
        is_absent_field = (
            isinstance(value, dict) and group[0]["type"] == "missing" and group[0]["loc"][-1] == step
        )
        if item is not _NOWHERE or is_absent_field:
            yield from _located_errors(group, depth + 1, item, (*steps, step))
        else:
            members.append(group)
    if members:
        yield from _located_errors(_nearest_of_members(members, depth), depth + 1, value, steps)


def _nearest_of_members(members: list[list[ErrorDetails]], depth: int) -> list[ErrorDetails]:
    """Gives the errors of the member with the fewest wrong tags, and then the fewest errors.

    A wrong tag is a field whose value is not among a member's choices, though another member takes it.
    """
    faulty = [{error["loc"][depth + 1 :] for error in errors} for errors in members]

    def is_wrong_tag(error: ErrorDetails) -> bool:
        steps = error["loc"][depth + 1 :]
        is_choice = error["type"] in ("literal_error", "enum", "const") and len(steps) == 1
        return is_choice and any(steps not in places for places in faulty)

    return min(members, key=lambda errors: (sum(map(is_wrong_tag, errors)), len(errors)))


def _pending_fault(steps: Steps, error: ErrorDetails) -> PendingFault:
    if error["type"] == "model_type":  # Pydantic's words ask for an instance of a Python class
        return mistyped({"kind": "record"}, error["input"])[0]._replace(steps=steps)
    message = error["msg"].removeprefix("Value error, ")
    is_about_key = error["type"] in ("missing", "undeclared", "injected", "forbidden", "null")
    if steps and is_about_key and "url" not in error:
        steps, key = steps[:-1], str(steps[-1])  # the checker words these of the object around the key
    else:
        key = None
    return PendingFault(error["type"], lambda: message, steps, key)


def _item_at(value: Any, step: str | int) -> Any:
    if isinstance(value, dict):
        return value.get(step, value.get(str(step), _NOWHERE))
    if isinstance(value, list) and isinstance(step, int) and step < len(value):
        return value[step]
    return _NOWHERE


# check.conversion -------------------------------------------------------------------------------------------
# A copy of a value in its contract's own form. Nothing is guessed, and no item is dropped.
#
# It turns a profile's encoding back and, if asked, repairs or projects. Whatever it cannot make sense
# of is left as it is, for the checker.


_PLAIN = Encoding()


class _Attempt(NamedTuple):
    """A value, converted as one member of a union."""

    value: Any
    faults: list[PendingFault]
    repairs: list[PendingFault]
    changes: int


class Converter:
    """Converts one value. `repair` mends mistakes and reports each, and `project` drops undeclared keys."""

    def __init__(
        self, contract: Contract, encoding: Encoding = _PLAIN, *, repair: bool = False, project: bool = False
    ) -> None:
        self._contract = contract
        self._encoding = encoding
        self._repair = repair
        self._project = project
        self.faults: list[PendingFault] = []  # in the encoding itself
        self.repairs: list[PendingFault] = []
        self.wrapper: Steps = ()  # the key that was taken off
        self._changes = 0  # repairs, dropped keys, and values that are not in the profile's form
        self._visited = 0
        self._checked: Memo = {}
        self._chosen: Memo = {}

    def converted(self, value: Any) -> Any:
        """Gives a whole reply, converted. Raises ParseError."""
        if "is_unbounded" in self._contract.tables and is_too_deep(value):
            raise ParseError("too_deep", TOO_DEEP)
        return self.convert(self._contract.root, self._rewrapped(value) if self._repair else value, ())

    def _rewrapped(self, value: Any) -> Any:
        """Gives the reply without a needless key around it, and with the `result` that it needs."""
        contract = self._contract
        if contract.is_wrapped and isinstance(value, dict) and RESULT in value:
            return value
        if (key := wrapper_key(contract, value)) is not None:
            self.wrapper, value = (key,), value[key]
            self._report("wrapper", lambda: f"removed the wrapper key {quoted(key)}", ())
        if not (contract.is_wrapped and may_be_result(contract, value)):
            return value
        self._report("wrapper", lambda: f"put the value under the key {quoted(RESULT)}", ())
        return {RESULT: value}

    def convert(self, use: Use, value: Any, steps: Steps = ()) -> Any:
        """Gives a value of any type in the contract, converted. Raises ParseError."""
        self._visited += 1
        if self._repair and self._visited > MAX_REPAIRED_VALUES:
            raise ParseError("too_large", TOO_MANY_REPAIRS)
        if len(steps) > MAX_DEPTH:  # a string that repair reads may hold another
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
                return [self.convert(type_["of"], item, (*steps, index)) for index, item in enumerate(value)]
            case "map":
                return self._map(type_, value, steps)
            case "nullable":
                return None if value is None else self.convert(type_["of"], value, steps)
            case "union":
                return self._union(type_, value, steps)
            case "record":
                return self._record(type_, value, steps) if isinstance(value, dict) else value
            case _:
                assert_never(type_["kind"])

    def _decoded(self, value: Any, steps: Steps) -> Any:
        self._changes += not isinstance(value, str)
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
                    value[pair["key"]] = self.convert(type_["of"], pair["value"], (*steps, pair["key"]))
            return value
        if not isinstance(value, dict):
            return value
        self._changes += self._encoding.pairs
        return {key: self.convert(type_["of"], item, (*steps, key)) for key, item in value.items()}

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
                converted[name] = self.convert(field.type, sent.pop(name), (*steps, name))
            elif self._encoding.nulls and name not in value:
                self._changes += 1
        if not self._project:
            return converted | sent
        self._changes += len(sent)
        return converted

    def _shape(self, record: TypeTable, value: dict[str, Any]) -> Shape:
        """Gives the shape that the object will have once its discriminator is repaired."""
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
        """Gives the keys that hold a null in place of being left out."""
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
        """Gives the value as the first member that it satisfies with fewest changes, or the nearest."""
        attempts, failures, passing = [], [], []
        for index, member in enumerate(type_["members"]):
            self.faults, self.repairs, self._changes = [], [], 0
            converted = self.convert(member["type"], value, steps)
            attempts.append(_Attempt(converted, self.faults, self.repairs, self._changes))
            found = check_of(self._contract, member["type"])(converted, self._checked)
            failures.append([*(found or ()), *self.faults])
            if not failures[-1]:
                passing.append(
                    (is_tagged_otherwise(self._contract, member["type"], value), self._changes, index)
                )
                if not any(passing[-1][:2]):
                    break
        if not passing:
            nearest = nearest_member(self._contract, type_, value, failures)
            return _Attempt(value, [], [], 0) if nearest is None else attempts[nearest]
        index = min(passing)[-1]
        kept = kept_as_member(self._contract, type_, index, attempts[index].value, self._checked)
        return attempts[index]._replace(value=kept)

    def _refuse(self, code: str, explain: Callable[[], str], steps: Steps) -> None:
        if len(self.faults) < MAX_COUNTED_FAULTS:
            self.faults.append(PendingFault(code, explain, steps))

    def _report(self, code: str, repair: Callable[[], str], steps: Steps, key: str | None = None) -> None:
        self._changes += 1
        if len(self.repairs) < MAX_COUNTED_FAULTS:
            self.repairs.append(PendingFault(code, repair, steps, key))


# check.defaults ---------------------------------------------------------------------------------------------
# Filling in defaults. That comes after the check, so no default has a say in a verdict or in a member.


def checked_and_filled(contract: Contract, value: Any) -> tuple[Any, list[Fault]]:
    """Gives the value, with its defaults if it is valid, and its faults."""
    if (errors := check(contract, value)) or "has_defaults" not in contract.tables:
        return value, errors
    try:
        value = _with_defaults(contract, contract.root, value, {}, 0)
    except ParseError as error:  # a default holds itself
        return value, [{"path": "", "code": error.code, "message": error.reason}]
    return value, check(contract, value) if "defaults_may_fail" in contract.tables else []


def _with_defaults(contract: Contract, use: Use, value: Any, memo: Memo, depth: int) -> Any:
    """Gives a copy of a checked value with its defaults, which may have defaults of their own."""
    if not isinstance(value, (dict, list)):
        return value
    if depth > MAX_DEPTH:
        raise ParseError("too_deep", TOO_DEEP)
    type_ = contract.type(use)
    match type_["kind"]:
        case "list" if isinstance(value, list):
            return [_with_defaults(contract, type_["of"], item, memo, depth + 1) for item in value]
        case "map" if isinstance(value, dict):
            return {key: _with_defaults(contract, type_["of"], value[key], memo, depth + 1) for key in value}
        case "nullable":
            return _with_defaults(contract, type_["of"], value, memo, depth)
        case "union":
            index = member_of(contract, type_, value, memo)
            filled = _with_defaults(contract, type_["members"][index]["type"], value, memo, depth)
            return kept_as_member(contract, type_, index, filled, memo)
        case "record" if isinstance(value, dict):
            filled = {}
            for name, field in contract.shape(type_, value).fields.items():
                if name in value or "default" in field.table:
                    item = value[name] if name in value else copy.deepcopy(field.table["default"])
                    filled[name] = _with_defaults(contract, field.type, item, memo, depth + 1)
            return filled
        case "string" | "integer" | "number" | "boolean" | "enum" | "any" | "list" | "map" | "record":
            return value
        case _:
            assert_never(type_["kind"])


# package.values ---------------------------------------------------------------------------------------------
# From JSON that the checker has passed to the package's own values, and back.


_Build: TypeAlias = Callable[[Any, Memo], Any]


def json_copy(value: Any, convert: Callable[[Any], Any], depth: int = 0) -> Any:
    """Gives a copy in JSON's types. What `convert` cannot make JSON, or is too deep, stays as it is."""
    if type(value) in (str, int, float, bool) or depth > MAX_DEPTH:
        return value
    value = convert(value)
    if isinstance(value, Mapping):
        return tagged_as(value, {key: json_copy(item, convert, depth + 1) for key, item in value.items()})
    if isinstance(value, (list, tuple)):
        return [json_copy(item, convert, depth + 1) for item in value]
    return value


def tagged_as(value: object, fields: dict[str, Any]) -> dict[str, Any]:
    """Gives the fields with any tag that `value` has, so that they stay the same member of a union."""
    return TaggedRecord(value.record, fields) if isinstance(value, TaggedRecord) else fields


class Builder:
    """Builds plain values that need no more checking. Like its check, a type's builder is compiled once."""

    def __init__(self, contract: Contract) -> None:
        self.contract = contract
        self._compiled: dict[int, _Build] = {}

    def build(self, use: Use, value: Any, memo: Memo) -> Any:
        """Gives the package's value for checked JSON. Pass one `memo` for a whole value."""
        return self._builder_of(use)(value, memo)

    def from_text(self, type_: TypeTable, text: str) -> Any:
        return text

    def constructor(self, shape: Shape) -> Callable[[dict[str, Any]], Any]:
        """Gives the function that makes a record of its built fields, and leaves their dict as it is."""
        return lambda fields: tagged_as(fields, dict(fields))

    def _builder_of(self, use: Use) -> _Build:
        type_ = self.contract.type(use)
        if id(type_) not in self._compiled:
            self._compiled[id(type_)] = self._compile(type_)
        return self._compiled[id(type_)]

    def _compile(self, type_: TypeTable) -> _Build:
        match type_["kind"]:
            case "record":
                return self._record_builder(type_)
            case "integer" | "enum":  # JSON may write 7 as 7.0
                return lambda value, _: int(value) if isinstance(value, float) else value
            case "string":
                return lambda value, _: self.from_text(type_, value)
            case "number" | "boolean" | "any":
                return lambda value, _: value
            case "list":
                return lambda value, memo: list(map(self._builder_of(type_["of"]), value, repeat(memo)))
            case "map":
                return lambda value, memo: {key: self.build(type_["of"], value[key], memo) for key in value}
            case "nullable":
                return lambda value, memo: None if value is None else self.build(type_["of"], value, memo)
            case "union":
                return partial(self._build_member, type_)
            case _:
                assert_never(type_["kind"])

    def _build_member(self, union: TypeTable, value: Any, memo: Memo) -> Any:
        return self.build(union["members"][member_of(self.contract, union, value, memo)]["type"], value, memo)

    def _record_builder(self, record: TypeTable) -> _Build:
        discriminator = record.get("discriminator")
        builders: dict[str | None, _Build] = {}

        def build_record(value: Any, memo: Memo) -> Any:
            if (variant := value.get(discriminator)) not in builders:
                builders[variant] = self._shape_builder(self.contract.shape(record, value))
            return builders[variant](value, memo)

        return build_record

    def _shape_builder(self, shape: Shape) -> _Build:
        # Most fields stay as they are, and the time that `parse` takes depends on passing over them.
        types = {name: field.type for name, field in shape.fields.items() if not self._stays(field.type)}
        integers = [name for name in types if types[name]["kind"] in ("integer", "enum")]
        others = [(name, types[name]) for name in types if name not in integers]
        construct = self.constructor(shape)

        def build_shape(value: dict[str, Any], memo: Memo) -> Any:
            built = {}
            for name in integers:
                if type(value.get(name)) is float:
                    built[name] = int(value[name])
            for name, type_ in others:
                if name in value:
                    built[name] = self.build(type_, value[name], memo)
            return construct(tagged_as(value, value | built) if built else value)

        return build_shape

    def _stays(self, type_: TypeTable) -> bool:
        if type_["kind"] == "list":
            type_ = self.contract.type(type_["of"])
        if type_["kind"] == "enum":
            return isinstance(type_["values"][0], str)
        is_scalar = type_["kind"] in ("string", "number", "boolean", "any")
        return is_scalar and "date" not in type_.get("format", "")


# partial.shaping --------------------------------------------------------------------------------------------
# Gives the start of a value its contract's own form, and holds back whatever could still change.


class Shaper:
    """Shows only what is of its declared type. Limits and conditions are left to the verdict."""

    def __init__(self, contract: Contract, encoding: Encoding) -> None:
        self._contract = contract
        self._encoding = encoding

    def shown(self, use: Use, sent: Any) -> Any:
        """Gives what can be shown of a value that PrefixReader gave, or NOTHING."""
        type_ = self._contract.type(use)
        is_whole = not isinstance(sent, Unfinished)
        value = sent if is_whole else sent.value
        match type_["kind"]:
            case "string":
                fits = isinstance(value, str) and (is_whole or "format" not in type_)
            case "integer":
                fits = type(value) is int or (type(value) is float and value.is_integer())
            case "number":
                fits = type(value) in (int, float)
            case "boolean":
                fits = not check_of(self._contract, type_)(value, {})  # a `const` may be a union's tag
            case "enum":
                fits = is_whole and is_among(value, type_["values"])
            case "any":
                if self._encoding.json_text and isinstance(value, str):
                    sent = PrefixReader(f"{value} " if is_whole else value).read()
                return _as_plain_data(sent)
            case "list":
                return self._list(type_, value) if isinstance(value, list) else NOTHING
            case "map":
                return self._map(type_, value)
            case "nullable":
                return None if value is None else self.shown(type_["of"], sent)
            case "union":
                return self._union(type_, sent)
            case "record":
                return self._record(type_, value, is_whole) if isinstance(value, dict) else NOTHING
            case _:
                assert_never(type_["kind"])
        return value if fits else NOTHING

    def _list(self, type_: TypeTable, items: list[Any]) -> list[Any]:
        """Gives the items before the first that cannot be shown, so that none is passed over."""
        shown = []
        for item in items:
            if (one := self.shown(type_["of"], item)) is NOTHING:
                break
            shown.append(one)
        return shown

    def _map(self, type_: TypeTable, value: Any) -> Any:
        if self._encoding.pairs and isinstance(value, list):
            pairs, value = map(_inside_unfinished, value), {}
            for pair in pairs:
                if isinstance(pair, dict) and isinstance(pair.get("key"), str) and "value" in pair:
                    value.setdefault(pair["key"], pair["value"])
        if not isinstance(value, dict):
            return NOTHING
        entries = ((key, self.shown(type_["of"], item)) for key, item in value.items())
        return {key: item for key, item in entries if item is not NOTHING}

    def _record(self, type_: TypeTable, value: dict[str, Any], is_whole: bool) -> dict[str, Any]:
        variant, known = self._contract.shape(type_, value), self._contract.shape(type_, {})
        shown = {}
        for key, item in value.items():
            if key == type_.get("discriminator"):
                known = variant  # a field that came before its tag was shown as a common one, and stays so
            if not (field := known.fields.get(key) or variant.fields.get(key)):
                continue
            if item is None and self._encoding.nulls and not variant.fields.get(key, field).required:
                # This null stands for leaving the field out, unless the field may be there and takes null.
                may_be_there = "only_when" not in field.table or (is_whole and not variant.ban(field, value))
                if not (field.type["kind"] == "nullable" and may_be_there):
                    continue
            if (one := self.shown(field.type, item)) is not NOTHING:
                shown[key] = one
        return shown

    def _union(self, type_: TypeTable, sent: Any) -> Any:
        """Shows a list or an object once it can be only one member, or has ended."""
        members = [self._contract.type(member["type"]) for member in type_["members"]]
        value = _inside_unfinished(sent)
        if not isinstance(value, (list, dict)):
            return next(
                (one for member in members if (one := self.shown(member, sent)) is not NOTHING), NOTHING
            )
        kinds = {"list" if isinstance(value, list) else "record"}
        if isinstance(value, list) == self._encoding.pairs:
            kinds.add("map")
        members = [member for member in members if member["kind"] in kinds]
        for key, item in value.items() if isinstance(value, dict) and len(members) > 1 else ():
            members = [member for member in members if self._may_hold(member, key, item)] or members
        if len(members) == 1:
            return self.shown(members[0], sent)
        return NOTHING if isinstance(sent, Unfinished) else self._as_parsed(type_, value)

    def _may_hold(self, member: TypeTable, key: str, item: Any) -> bool:
        if member["kind"] == "map":
            return True
        shape = self._contract.shape(member, {})
        if key not in shape.fields:
            return key in shape.variant_fields
        return (
            not isinstance(item, (str, int, float)) or self.shown(shape.fields[key].type, item) is not NOTHING
        )

    def _as_parsed(self, union: TypeTable, value: Any) -> Any:
        """Gives a whole value as the member that `parse` takes it for, or NOTHING if it is none."""
        converter = Converter(self._contract, self._encoding)
        try:
            converted = converter.convert(union, value)
        except ParseError:
            return NOTHING
        return NOTHING if converter.faults or check_of(self._contract, union)(converted, {}) else converted


def _inside_unfinished(sent: Any) -> Any:
    return sent.value if isinstance(sent, Unfinished) else sent


def _as_plain_data(sent: Any) -> Any:
    if not isinstance(sent, Unfinished):
        return sent
    if isinstance(sent.value, dict):
        return {key: _as_plain_data(item) for key, item in sent.value.items()}
    return list(map(_as_plain_data, sent.value)) if isinstance(sent.value, list) else sent.value


# records ----------------------------------------------------------------------------------------------------
# Passing checked values on: walking them, cutting them down to a type, and gathering them from agents.


def walk(contract: Contract, value: Any) -> Iterator[tuple[Steps, TypeTable, Any]]:
    """Gives each value inside one that `parse` gave, with its place and its type, outer ones first.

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
    """Gives a copy with only the fields that the contract declares, at every level. Raises ContractError."""
    try:
        kept = Converter(contract.unwrapped, project=True).converted(value)
    except ParseError as error:
        raise ContractError([{"path": "", "code": error.code, "message": error.reason}]) from None
    kept, errors = checked_and_filled(contract.unwrapped, kept)
    if errors:
        raise ContractError(errors)
    return kept


def merge(tables: Tables, replies: Mapping[str, Any]) -> list[tuple[str, Any]]:
    """Gives the records in checked replies that have a field for the sender's name, copied and stamped.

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
        fields = {key: _unshared(item) for key, item in value.items()}
        return TaggedRecord(value.record, fields) if isinstance(value, TaggedRecord) else fields
    return list(map(_unshared, value)) if isinstance(value, list) else value


# replies ----------------------------------------------------------------------------------------------------
# A reply's way to its verdict: read it, repair it if asked, check it, and weigh its quality.


# It gets the whole reply in the contract's own form, before the check, and gives what is to be checked.
Prepare: TypeAlias = Callable[[Any], Any] | None

_TERMINAL_COLOUR = r"\x1b\[[0-9;]*+m"
_NO_REPLY = "there is no reply; the model may have refused or been blocked, so look at what the provider sent"


class Verdict(NamedTuple):
    value: Any  # None unless `ok`; what is inside, for a wrapped reply
    errors: list[Fault]
    warnings: list[Fault]
    repairs: list[Fault]
    line_of: Callable[[str], int | None] = lambda path: None  # from a JSON Pointer, where that is known
    wrapper: Steps = ()  # the key that a repair took off

    @classmethod
    def refusal(cls, code: str, message: str) -> "Verdict":
        """Gives the verdict on a reply that is at fault as a whole."""
        return cls(None, [{"path": "", "code": code, "message": message}], [], [])

    @property
    def ok(self) -> bool:
        return not self.errors

    def plus(self, errors: Iterable[Fault] = (), warnings: Iterable[Fault] = ()) -> "Verdict":
        """Gives the verdict with more faults that were found in its value, each with its line."""
        all_errors = [*self.errors, *_with_lines(errors, self.line_of)]
        all_warnings = [*self.warnings, *_with_lines(warnings, self.line_of)]
        return self._replace(
            value=None if all_errors else self.value, errors=all_errors, warnings=all_warnings
        )


def judge(
    contract: Contract,
    reply: object,
    *,
    repair: bool = False,
    profile: str = "direct",
    quality: bool = True,
    prepare: Prepare = None,
) -> Verdict:
    """Gives the verdict on text, its UTF-8 bytes or decoded JSON. `quality` adds those warnings."""
    encoding_of(profile)  # an unknown profile is the caller's mistake, whatever the reply
    if isinstance(reply, str | bytes):
        verdict = _judge_text(contract, reply, repair, profile, prepare)
    else:
        verdict = _judge_decoded(contract, reply, repair, profile, prepare)
    if not (quality and verdict.ok):
        return verdict

    return verdict.plus(warnings=quality_warnings(contract, verdict.value))


def judge_value(
    contract: Contract, value: Any, *, repair: bool = False, profile: str = "direct", prepare: Prepare = None
) -> Verdict:
    """Gives the verdict on decoded JSON, even if that is a string."""
    encoding = encoding_of(profile)
    if not (repair or any(encoding)):
        return _judge_plain(contract, value, prepare)
    converter = Converter(contract, encoding)
    try:
        plain = converter.converted(value) if any(encoding) else value
        if repair and (converter.faults or check(contract, plain)):
            converter = Converter(contract, encoding, repair=True)
            plain = converter.converted(value)
    except ParseError as error:
        return Verdict.refusal(error.code, error.reason)
    verdict = _judge_plain(contract, plain, prepare)
    errors, repairs = [*shortlist(converter.faults), *verdict.errors], shortlist(converter.repairs)
    return Verdict(None if errors else verdict.value, errors, [], repairs, wrapper=converter.wrapper)


def judge_passed_on(contract: Contract, reply: object) -> Verdict:
    """Gives the verdict on a reply as it was sent or as `parse` gave it, which differ when it is wrapped."""
    verdict = judge(contract, reply, quality=False)
    if verdict.ok or not contract.is_wrapped:
        return verdict
    bare = judge_value(contract.unwrapped, reply)
    is_as_sent = isinstance(reply, str | bytes) or (isinstance(reply, dict) and RESULT in reply)
    return verdict if is_as_sent and not bare.ok else bare


def _judge_plain(contract: Contract, value: Any, prepare: Prepare) -> Verdict:
    """Gives the verdict on a value that is in the contract's own form."""
    value, errors = checked_and_filled(contract, prepare(value) if prepare else value)
    return Verdict(None if errors else value[RESULT] if contract.is_wrapped else value, errors, [], [])


def _judge_decoded(
    contract: Contract, reply: object, repair: bool, profile: str, prepare: Prepare
) -> Verdict:
    if reply is None and not takes_null(contract.root):  # an SDK gives that for a refused request
        return Verdict.refusal("null", _NO_REPLY)
    return judge_value(contract, reply, repair=repair, profile=profile, prepare=prepare)


def _judge_text(
    contract: Contract, reply: str | bytes, repair: bool, profile: str, prepare: Prepare
) -> Verdict:
    if is_too_large(reply):
        return Verdict.refusal("too_large", TOO_LARGE)
    try:
        text = reply.decode("utf-8-sig") if isinstance(reply, bytes) else reply.removeprefix("\ufeff")
    except UnicodeDecodeError:
        return Verdict.refusal("unreadable", "the reply is not UTF-8; save it as UTF-8")
    text = re.sub(_TERMINAL_COLOUR, "", text) if "\x1b" in text else text
    answer = text
    try:
        answer = without_reasoning(text)
        if "document" in contract.root and not is_json(answer):
            return _judge_markdown(contract, answer, prepare)
        value, source = find_json(contract, answer, repair=repair)
        # A tag in a string with slips looks like reasoning, and blanking it would change that string.
        if source.repairs and answer[source.start : source.in_reply(len(source.text))] not in text:
            value, source = find_json(contract, answer, repair=False)
    except ParseError as error:
        return Verdict(None, [_worded(error, answer)], [], [])
    verdict = _judge_decoded(contract, value, repair, profile, prepare)
    line_of = line_finder(source.text, lambda at: line_at(answer, source.in_reply(at)), verdict.wrapper)
    if not (verdict.errors or verdict.repairs or source.repairs):
        return Verdict(verdict.value, [], [], [], line_of)
    repairs = [*_text_repairs(source.repairs, answer), *_with_lines(verdict.repairs, line_of)]
    return Verdict(verdict.value, _with_lines(verdict.errors, line_of), [], repairs, line_of)


def _judge_markdown(contract: Contract, text: str, prepare: Prepare) -> Verdict:
    # By name, because the package of a registry without documents does not have this module.
    reading = import_module(".markdown", __package__).read_document(contract, text)
    verdict = Verdict(None, list(reading.errors), list(reading.warnings), [], reading.line_of)
    if reading.errors:
        return verdict
    value = Converter(contract).converted(reading.value)  # it puts the fields in their declared order
    value, errors = checked_and_filled(contract, prepare(value) if prepare else value)
    return verdict._replace(value=value).plus(errors)


def _worded(error: ParseError, text: str) -> Fault:
    fault = PendingFault(error.code, lambda: error.reason, error.steps).worded()
    if error.offset is not None:
        fault["line"] = line_at(text, error.offset)
        fault["message"] += f" (column {column_at(text, error.offset)})"
    return fault


def _text_repairs(repairs: Sequence[TextRepair], text: str) -> list[Fault]:
    listed = shortlist(PendingFault(one.code, partial(TEXT_REPAIRS.__getitem__, one.code)) for one in repairs)
    for fault, repair in zip(listed, repairs[:LISTED_FAULTS], strict=False):
        fault["line"] = line_at(text, repair.start)
    return listed


def _with_lines(faults: Iterable[Fault], line_of: Callable[[str], int | None]) -> list[Fault]:
    return [{**fault, "line": line} if (line := line_of(fault["path"])) else fault for fault in faults]


# classes.instances ------------------------------------------------------------------------------------------
# What every Pydantic class of the package has in common, and the way from its instances to JSON.


_Inside = TypeVar("_Inside", covariant=True)

# Pydantic has it from 2.14. Before that, no field holds it, and it only says "leave out" to a constructor.
MISSING: Any = getattr(pydantic, "MISSING", object())


class Instance(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        protected_namespaces=(),
        serialize_by_alias=True,
        validate_by_name=True,
    )

    # A class is built on first use, so that a large package imports quickly. The setting is then taken
    # back, since it would defer FastAPI's adapters too, and FastAPI warns on the first request if they are.
    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        cls.model_config["defer_build"] = True

    @classmethod
    def __pydantic_init_subclass__(cls, **options: Any) -> None:
        cls.model_config["defer_build"] = False

    def __json_fields__(self) -> dict[str, Any]:
        """Gives the fields that are not absent, by their names in JSON."""
        return dict(self)


class Result(Instance, Generic[_Inside]):
    """A reply that is no plain record, as a framework gets it from `output_type`."""

    result: _Inside

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Result) and self.result == other.result  # each agent has a subclass

    def __hash__(self) -> int:
        return hash(self.result)


class _DatetimeWithText(datetime):
    """A time that remembers how it was written, since its contract has a limit on the text."""

    text: str

    @classmethod
    def of(cls, text: str) -> Self:
        time = cls.fromisoformat(text.upper())
        time.text = text
        return time

    def __reduce_ex__(self, protocol: Any) -> Any:
        return *super().__reduce_ex__(protocol), vars(self)


def datetime_of(text: str, keep_text: bool) -> datetime:
    return _DatetimeWithText.of(text) if keep_text else datetime.fromisoformat(text.upper())


def _text_of_datetime(time: datetime) -> str:
    return getattr(time, "text", None) or str(to_jsonable_python(time))


_TimeText: TypeAlias = Annotated[str, WithJsonSchema({"type": "string", "format": "date-time"})]
DatetimeAsWritten: TypeAlias = Annotated[AwareDatetime, PlainSerializer(_text_of_datetime, _TimeText, "json")]


def instance_json(value: object) -> Any:
    """Gives a copy in JSON's own types of a value that may hold instances, dates and the like."""
    return json_copy(value, one_level_as_json)


def one_level_as_json(value: Any) -> Any:
    if isinstance(value, Instance):
        return value.__json_fields__()
    if isinstance(value, (list, tuple, bytes, TaggedRecord)):
        return value
    if isinstance(value, Mapping):
        return {key: item for key, item in value.items() if item is not MISSING}
    if isinstance(value, datetime):
        return _text_of_datetime(value)
    if isinstance(value, Decimal):
        return float(value)
    try:
        return to_jsonable_python(value)  # a subclass may hold an Enum, a UUID or a URL for a string
    except ValueError:
        return value


# partial.drafts ---------------------------------------------------------------------------------------------
# Finds the answer in a reply that is still arriving. The JavaScript port must give the same value.


_MOST_VALUES_TRIED = 1000
# `parse` can look ahead to tell a mere mention of a tag. Here every tag counts that is not quoted as code.
_REASONING_TAG = r"(?<![`\\])(?:</?(?:think|thinking|thought|reasoning)(?: [^<>/\n]{0,200})?>|\[/?THINK\])"
_VALUE_ON_A_LINE = (
    r'(?<![^\n>\]\ufeff])[ \t]*+(?:`++(?:json)?[ \t]*+)?(?=[-0-9"{]|\[(?!/?THINK)|true|false|null)'
)
_OBJECT_IN_A_SENTENCE = r'(?<!`)(?=\{[ \t\r\n]*+")'
_TAG_OR_VALUE = re.compile(
    f"(?P<tag>{_REASONING_TAG})|(?P<on_a_line>{_VALUE_ON_A_LINE})|{_OBJECT_IN_A_SENTENCE}",
    re.IGNORECASE | re.ASCII,
)


class _PartialDict(dict[str, Any]):
    """The outermost object of a partial value, which `refuse_partial` knows by its class."""


class _PartialList(list[Any]):
    """The outermost list of a partial value."""


def partial_value(contract: Contract, reply: str | bytes | None, profile: str = "direct") -> Any:
    """Gives what has arrived of a reply as plain data, out of its `result`, or None if nothing has."""
    shaper = Shaper(contract, encoding_of(profile))
    if not reply or is_too_large(reply):
        return None
    # Bytes may end inside a character.
    text = reply.decode(errors="ignore") if isinstance(reply, bytes) else reply
    value = _answer_so_far(contract, shaper, text)
    if contract.is_wrapped and value is not NOTHING:
        value = value.get(RESULT)
    if isinstance(value, (dict, list)):
        return _PartialDict(value) if isinstance(value, dict) else _PartialList(value)
    return None if value is NOTHING else value


def refuse_partial(reply: object) -> None:
    """Raises TypeError for a partial value, since the start of a reply may happen to meet its contract."""
    if isinstance(reply, (_PartialDict, _PartialList)):
        raise TypeError("this is a partial value, which is only a draft; pass the whole reply")


def _answer_so_far(contract: Contract, shaper: Shaper, text: str) -> Any:
    """Gives the first value outside reasoning that has anything of the contract's in it."""
    answer, open_tags = NOTHING, list[str]()
    at = prose_start = tried = 0
    while tried < _MOST_VALUES_TRIED and (found := _TAG_OR_VALUE.search(text, at)):
        at = found.end()
        if found["tag"]:
            tag = found["tag"].split()[0].strip("<>[]/").lower()
            if found["tag"][1] != "/":
                open_tags += [] if tag in open_tags else [tag]
            elif tag in open_tags[1:]:
                open_tags.remove(tag)
            else:
                # With no opening tag, a chat template wrote it, and all before this was reasoning.
                answer = answer if open_tags else NOTHING
                open_tags, prose_start = [], at
        elif open_tags:
            at += 1
        else:
            is_in_document = "document" in contract.root and text.find("#", prose_start, at) != -1
            reader = PrefixReader(text, at)
            sent = reader.read()
            at, tried = max(reader.at, at + 1), tried + 1
            if sent is not NOTHING and not is_in_document and answer in (NOTHING, {}, []):
                shown = shaper.shown(contract.root, sent)
                if shown is not NOTHING and (shown or found["on_a_line"] is not None):
                    answer = shown
    return answer


# check.quality ----------------------------------------------------------------------------------------------
# Checks that no schema can state. They judge a valid value, and only ever warn.


_MOST_WEIGHED = 20_000  # characters of a text; by then its measure is plain
_MOST_WEIGHED_IN_ALL = 1_000_000  # of a reply; a character can take a microsecond or two
_LINTS = {
    "specific": (is_specific, "too vague; name a path, an identifier, a quoted term or a number"),
    "quantified": (is_quantified, "holds no number; say how many"),
}
# A form's placeholder, and what the examples of older prompts hold in place of a text.
_FILLER = r"<(?:string|one line|a file path)(?:[,;. ].*)?>|\.{3,}|path/to/file\.*"
# The tags of a tool call that leaked into a value.
_TOOL_TAG = r"</(?:\w+:)?(?:parameter|invoke|function_calls|tool_call)>\s*\Z|</\w+>\s*<parameter "
_CODE_BLOCK = rf"(?m)^[ \t>]*+(?:{FENCE_OPENER}|diff --git |@@ -[0-9])"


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
    if re.fullmatch(_FILLER, text):
        yield "filler", "this is the prompt's filler; write a real value"
    if "</" in text and re.search(_TOOL_TAG, text):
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
    if bans_code and re.search(_CODE_BLOCK, text):
        yield "code_block", "holds a code block or a diff; say in words what it shows, and where it is"


def _out_of_order(shape: Shape, value: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    for name, field in shape.fields.items():
        floor = field.table.get("at_least", "")
        if None not in (value.get(name), value.get(floor)) and value[name] < value[floor]:
            yield name, f"{value[name]} is less than {floor}, which is {value[floor]}"


# classes.building -------------------------------------------------------------------------------------------
# Instances of the generated classes, from JSON that the checker has passed.


class InstanceBuilder(Builder):
    """`class_of` gives the class for a shape, and `absent` is what a field holds when it is left out."""

    def __init__(self, contract: Contract, class_of: Callable[[Shape], type[Instance]], absent: Any) -> None:
        super().__init__(contract)
        self._class_of = class_of
        self._absent = absent

    def from_text(self, type_: TypeTable, text: str) -> Any:
        if type_.get("format") == "date-time":
            return datetime_of(text, keep_text="pattern" in type_ or "rules" in type_)
        return date.fromisoformat(text) if type_.get("format") == "date" else text

    def constructor(self, shape: Shape) -> Callable[[dict[str, Any]], Any]:
        # A copy of an empty instance does the job of `model_construct` in a third of its time.
        model = self._class_of(shape)
        attributes = {name: attribute for attribute, name in json_names(model).items()}
        empty = model.model_construct()
        vars(empty).clear()
        vars(empty).update(dict.fromkeys(attributes.values(), self._absent))
        copy = BaseModel.model_copy  # the class's own would check the fields again
        if all(name == attribute for name, attribute in attributes.items()):
            return lambda fields: copy(empty, update=fields)
        return lambda fields: copy(empty, update={attributes[name]: item for name, item in fields.items()})


def json_names(model: type[Instance]) -> dict[str, str]:
    """Gives the name in JSON of each attribute, in order."""
    model.model_rebuild()  # a field that names a later class has no alias until then
    return {attribute: field.alias or attribute for attribute, field in model.model_fields.items()}


# classes.leniency -------------------------------------------------------------------------------------------
# What a class takes and `parse` does not: a string that Pydantic would convert, and None for "left out".


_READ_AS: dict[str, Any] = {
    "integer": int,
    "number": int | float,
    "boolean": bool,
    "date": date,
    "date-time": AwareDatetime,
}


def leniently_read(contract: Contract, use: Use, value: Any, drop_none: bool) -> Any:
    """Gives a copy of JSON with its strings converted. What still does not fit is left for the checker."""
    checked: Memo = {}
    chosen: Memo = {}

    def fits(use: Use, value: Any) -> bool:
        return not check_of(contract, use)(value, checked)

    def read(use: Use, value: Any) -> Any:
        type_ = contract.type(use)
        match type_["kind"], value:
            case "record", dict():
                shape = contract.shape(type_, value)
                kept = (key for key in value if not (drop_none and is_left_out(shape, key, value)))
                fields = shape.fields
                record = {
                    key: read(fields[key].type, value[key]) if key in fields else value[key] for key in kept
                }
                return tagged_as(value, record)
            case "list", list():
                return [read(type_["of"], item) for item in value]
            case "map", dict():
                return {key: read(type_["of"], item) for key, item in value.items()}
            case "nullable", _:
                return read(type_["of"], value)
            case "union", _ if not fits(type_, value):
                # Members may hold the same union, and would each read it again at every level.
                if (key := (id(type_), id(value))) not in chosen:
                    readings = (read(member["type"], value) for member in type_["members"])
                    chosen[key] = next((one for one in readings if fits(type_, one)), value)
                return chosen[key]
            case _, str() if not fits(type_, value):
                return _from_string(type_, value)
        return value

    return value if is_too_deep(value) else read(use, value)


def is_left_out(shape: Shape, key: str, value: dict[str, Any]) -> bool:
    """Tells whether a key holds a None that cannot mean null, and so stands for leaving the field out."""
    if value[key] is not None:
        return False
    if not (field := shape.fields.get(key)):
        return key in shape.variant_fields
    return not field.required and not (takes_null(field.type) and not shape.ban(field, value))


def _from_string(type_: TypeTable, text: str) -> Any:
    kind = type_.get("format", type_["kind"])
    try:
        return instance_json(_string_reader(kind).validate_python(text)) if kind in _READ_AS else text
    except ValidationError:
        return text


@cache
def _string_reader(kind: str) -> TypeAdapter[Any]:
    return TypeAdapter(_READ_AS[kind])


# package.functions ------------------------------------------------------------------------------------------
# The work behind the package's functions, whose signatures and docstrings are in its `_api.py`.


class ParseOptions(NamedTuple):
    profile: str
    repair: bool
    strict: bool


class Package:
    """One registry's contracts. It gives plain values, as `style: stdlib` does."""

    def __init__(self, tables: Tables, catalog: Callable[[], Catalog], prompts: Prompts) -> None:
        self.tables = tables
        self.catalog = catalog
        self._prompts = prompts
        self.contract = cache(self._contract)
        self.builder = cache(self.new_builder)

    def _contract(self, name: str, *admits: str) -> Contract:
        """Gives the contract of a name. `admits` has the kinds of injected field that a reply may hold."""
        return Contract(self.tables, name, admits=admits)

    def new_builder(self, contract: Contract) -> Builder:
        return Builder(contract)

    def to_json(self, value: object) -> Any:
        """Gives a copy in JSON's types of what a caller passed, which may not be a draft."""
        refuse_partial(value)
        return json_copy(value, self.one_level_as_json)

    def one_level_as_json(self, value: Any) -> Any:
        return value

    def contract_for(self, name: Any) -> Contract:
        """Gives the contract for the `name` of `parse` or `ask`."""
        return self.contract(name)

    def parse(self, name: Any, reply: object, options: ParseOptions) -> Any:
        contract = self.contract_for(name)
        return self.built(contract, accepted_value(self.verdict(contract, reply, options), options))

    def verdict(self, contract: Contract, reply: object, options: ParseOptions, **more: Any) -> Verdict:
        profile, repair, strict = options
        return judge(contract, self.to_json(reply), repair=repair, profile=profile, quality=strict, **more)

    def built(self, contract: Contract, checked: object) -> Any:
        return self.builder(contract).build(contract.unwrapped.root, checked, {})

    def project(self, type_name: str, value: object) -> Any:
        if isinstance(value, str):
            with suppress(ParseError):  # the checker then says that a text is no record
                value = decode(value)
        contract = self.contract(type_name)
        return self.built(contract, project(contract, self.to_json(value)))

    def merge(self, replies: Mapping[str, object]) -> list[Any]:
        checked = {agent: self._one_reply(agent, reply, at=agent) for agent, reply in replies.items()}
        return [self.built(self.contract(record), value) for record, value in merge(self.tables, checked)]

    def render(self, value: object, name: str | None) -> str:
        if not (name := name or getattr(value, "__record__", None)):
            raise TypeError("render needs to know the type of this value; call render(value, name)")
        contract = self.contract(name)
        if "document" not in contract.root:
            raise ValueError(
                f"{quoted(name)} is not a document; give the record a `document` in the registry"
            )
        # By name, because only a registry with documents gets this file.
        markdown = import_module(".markdown", __package__)
        return str(markdown.render_document(contract, self._passed_on(name, value)))

    def next_step(self, loop: str, history: Iterable[tuple[str, object]]) -> Step:
        if loop not in self.tables["loops"]:
            raise LookupError(unknown("loop", loop, self.tables["loops"]))
        table = self.tables["loops"][loop]
        everyone = {*self.tables["agents"], *self.tables["replies"]}
        outsiders = everyone - {*table["workers"], *table["reviewers"]}
        checked = (
            (agent, {} if agent in outsiders else self._one_reply(agent, reply, at=index))
            for index, (agent, reply) in enumerate(history)
        )
        return next_step(table, checked)

    def logged_name(self, name: Any) -> str:
        return str(name)

    def logged_prompt(self, agent: str, profile: str) -> str:
        """Gives as much of an agent's prompt as the package holds, by which the log tells versions apart."""
        try:
            parts = (self._prompts or {}).get(agent.partition(".")[0], [])
            return "".join(map(str, parts)) + unpack_block(self.catalog(), agent, profile)
        except LookupError:  # it is a type, or the profile was not generated
            return ""

    def _passed_on(self, name: str, reply: object) -> Any:
        """Gives the value of a reply as it was sent or parsed. It may hold `injected: code` fields."""
        verdict = judge_passed_on(self.contract(name, "code"), self.to_json(reply))
        if not verdict.ok:
            raise ContractError(verdict.errors)
        return verdict.value

    def _one_reply(self, agent: str, reply: object, at: str | int) -> Any:
        """Gives the value of one of several replies, or raises faults that say which it is."""
        if agent not in self.tables["replies"]:
            raise LookupError(unknown("agent", agent, self.tables["replies"]))
        try:
            return self._passed_on(agent, reply)
        except ContractError as error:
            faults: list[Fault] = [
                {**fault, "path": pointer((at,)) + fault["path"], "message": f"{agent}: {fault['message']}"}
                for fault in error.errors
            ]
            raise ContractError(faults) from None


def accepted_value(verdict: Verdict, options: ParseOptions) -> Any:
    """Gives the verdict's value, or raises ContractError."""
    if faults := verdict.errors or (verdict.warnings if options.strict else []):
        raise ContractError(faults)
    return verdict.value


class Conversation:
    """One run of `ask`. It raises for a mistake of the caller's before a model is paid for."""

    def __init__(self, package: Package, name: Any, max_retries: int, options: ParseOptions) -> None:
        self._contract = package.contract_for(name)
        encoding_of(options.profile)
        if max_retries < 0:
            raise ValueError(f"max_retries is {max_retries}; use 0 to call only once")
        self._package, self._name, self._max_retries, self._options = package, name, max_retries, options
        self._replies = 0
        self._value: Any = None

    def run(self, call: Callable[[str | None], object]) -> Any:
        feedback = None
        while feedback := self._feedback_on(call(feedback)):
            pass
        return self._value

    async def run_async(self, call: Callable[[str | None], Awaitable[object]]) -> Any:
        feedback = None
        while feedback := self._feedback_on(await call(feedback)):
            pass
        return self._value

    def _feedback_on(self, reply: object) -> str | None:
        """Gives what to send back, or None for a valid reply. Raises ContractError for the last bad one."""
        if isinstance(reply, Awaitable):
            raise TypeError("`call` gave an awaitable and no reply; use `ask_async`, or await it in `call`")
        self._replies += 1
        # SDKs give None for a refusal, which asking again does not mend.
        is_last = self._replies > self._max_retries or reply is None
        try:
            self._value = self._package.parse(self._name, reply, self._options)
        except ContractError as error:
            self._log(error.errors, is_last)
            if is_last:
                raise
            return error.retry_prompt()
        self._log([], is_last)
        return None

    def _log(self, faults: list[Fault], is_last: bool) -> None:
        if folder := log_folder():
            agent = self._package.logged_name(self._name)
            prompt = self._package.logged_prompt(agent, self._options.profile)
            attempt = Attempt("python", agent, prompt, self._replies, is_last, self._contract, faults, None)
            log_attempt(folder, attempt)


# classes.binding --------------------------------------------------------------------------------------------
# A class together with its contract.


@dataclass(frozen=True)
class Binding:
    """What a generated class is held to. Users' subclasses share that of the class they extend."""

    generated: type[Instance]
    contract: Contract
    shape: Shape
    builder: Builder
    names: Mapping[str, str]  # from each attribute to its name in JSON
    takes_none: bool  # for a field that is left out

    def verdict(self, contract: Contract, given: Any, is_exact: bool) -> Verdict:
        """Gives the verdict on a record's fields, or on the value of one field."""
        value = instance_json(given)
        if (verdict := judge_value(contract, value)).ok or is_exact:
            return verdict
        return judge_value(contract, leniently_read(contract, contract.root, value, self.takes_none))

    def for_pydantic(self, type_: TypeTable, given: Any, checked: Any, mode: str) -> Any:
        """Gives what Pydantic is to validate for a field, with each union's member chosen by the checker.

        Records are left to Pydantic, which keeps the instances that it is given. So are strings that must be
        converted, since only Pydantic knows whether its caller asked for `strict`.
        """
        items = given if isinstance(given, list) else [given]
        must_convert = mode != "string" and all(isinstance(item, str) for item in items) and given != checked
        if given is not None and (must_convert or self._holds_records(type_)):
            return given
        return self.builder.build(type_, checked, {})

    def _holds_records(self, type_: TypeTable) -> bool:
        seen = []
        while "of" in type_ and type_ not in seen:
            seen.append(type_)
            type_ = self.contract.type(type_["of"])
        return type_["kind"] == "record" and not self.contract.is_wrapped  # a `Result` declares no class


# classes.subclasses -----------------------------------------------------------------------------------------
# The contract's check, in the middle of a subclass's own validators.
#
# Pydantic runs a subclass as it runs any model. Between the `before` validators of each field and the rest
# stands a gate, which notes the value and stops one that breaks the contract. The record is then checked as a
# whole on the noted values, so that the contract's faults and the subclass's own are told together.


_AROUND_A_FIELD = ("default", "function-before", "function-after", "function-wrap")


@dataclass
class Parsing:
    """A call of `parse` that was given a subclass."""

    model: type[Instance]
    contract: Contract
    context: Any  # Pydantic's, which tells this validation from any that the user's validators start
    checked: Any = None  # the reply as JSON, after the `before` validators


class _Noted(NamedTuple):
    """The fields of the record that is being validated."""

    given: dict[str, Any]  # after the model's own `before` validators
    gated: dict[str, Any]  # those that came as far as their gates, as they were then
    is_assignment: bool


PARSING: ContextVar[Parsing | None] = ContextVar("parsing", default=None)
_NOTED: ContextVar[_Noted] = ContextVar("noted")


def parsing_of(info: ValidationInfo) -> Parsing | None:
    """Gives the call of `parse` that this validation belongs to, if any."""
    parsing = PARSING.get()
    return parsing if parsing and parsing.context is info.context else None


def noted_fields(given: Mapping[str, Any], by_json_name: dict[str, Any]) -> Mapping[str, Any]:
    """Gives the fields that Pydantic is to go on with. In an assignment, they become the instance's own."""
    noted = _NOTED.get()
    noted.given.update(by_json_name)
    return given if noted.is_assignment else by_json_name


def validate_subclass(
    model: type[Instance], binding: Binding, given: Any, validate: Callable[[Any], Any], info: ValidationInfo
) -> Any:
    """Gives the instance that `validate` makes, or raises its errors together with the contract's faults."""
    noted, built, errors = _Noted({}, {}, is_assignment=isinstance(given, model)), None, []

    def went_to_own_init() -> bool:
        """Tells whether Pydantic called the user's `__init__`, which has validated the fields by itself."""
        return model.__pydantic_custom_init__ and not (noted.given or noted.gated)

    token = _NOTED.set(noted)
    try:
        if (built := validate(given)) is given or went_to_own_init():
            return built
    except ValidationError as error:
        errors = error.errors()
        if went_to_own_init() or not (noted.given or noted.gated or any(one["loc"] for one in errors)):
            raise  # it did not come as far as the fields
    finally:
        _NOTED.reset(token)

    parsing = parsing_of(info)
    is_reply = parsing is not None and parsing.model is model
    added = {one.alias or name for name, one in model.model_fields.items() if name not in binding.names}
    fields = {name: item for name, item in (noted.given | noted.gated).items() if name not in added}
    fields = {name: fields[name] for name in fields if not _is_absent(binding, name, fields, noted, parsing)}
    verdict = binding.verdict(
        parsing.contract if parsing and is_reply else binding.contract, fields, bool(parsing)
    )

    # Where a field did not reach its gate, the contract has seen a value that was not ready for it.
    failed = {one["loc"][0] for one in errors if one["loc"] and not _is_wrong_literal(one)}
    unready = failed & noted.given.keys() - noted.gated.keys()
    unready &= binding.shape.fields.keys()
    faults = [one for one in verdict.errors if unready.isdisjoint(keys_of(one["path"])[:1])]
    faulty = {key for fault in faults for key in keys_of(fault["path"])[:1]}
    others = [one for one in errors if faulty.isdisjoint(one["loc"][:1])]
    if faults or others:
        faults = faults if parsing else with_pydantic_codes(faults)
        raise validation_error(model.__name__, faults, instance_json(fields), others)
    if parsing and is_reply:
        parsing.checked = instance_json(fields)
    return built


def _is_wrong_literal(error: ErrorDetails) -> bool:
    return error["type"] == "literal_error" and len(error["loc"]) == 1


def _is_absent(
    binding: Binding, name: str, fields: dict[str, Any], noted: _Noted, parsing: Parsing | None
) -> bool:
    """Tells whether a field stands for nothing. A validator may give None for that, and a reply may not."""
    was_sent_null = parsing is not None and noted.given.get(name, MISSING) is None
    return fields[name] is MISSING or (not was_sent_null and is_left_out(binding.shape, name, fields))


def add_gates(model: type[Instance], binding: Binding, schema: Any) -> None:
    """Puts a gate into each of the contract's fields in the core schema of a subclass."""
    while schema["type"] != "model-fields":
        schema = schema["schema"]
    for attribute, name in binding.names.items():
        holder, is_prepared = schema["fields"][attribute], False
        while holder["schema"]["type"] in _AROUND_A_FIELD and "ref" not in holder["schema"]:
            holder = holder["schema"]
            is_prepared |= holder["type"] in ("function-before", "function-wrap")
            if isinstance(holder.get("function", {}).get("function"), _Gate):
                return  # Pydantic asks again wherever the class is used
        if not (field := binding.shape.fields.get(name)):
            continue
        gate = _Gate(binding, field)
        # Any literal may be a union's tag, which Pydantic must see as it is. And it must run the user's code
        # inside a value before that is checked.
        gate.is_tag = holder["schema"]["type"] == "literal" and not is_prepared
        if gate.is_tag or any(_own_code_in(model.model_fields[attribute].annotation)):
            _label_members(holder["schema"])
            holder["schema"] = core_schema.with_info_after_validator_function(gate, holder["schema"])
        else:
            gate.builds = True
            holder["schema"] = core_schema.with_info_before_validator_function(gate, holder["schema"])


def _label_members(schema: Any) -> None:
    """Numbers the members of each union. Pydantic's own labels are alike for all of the package's classes."""
    if schema["type"] == "union":
        choices = (choice[0] if isinstance(choice, tuple) else choice for choice in schema["choices"])
        schema["choices"] = [(choice, f"member {number}") for number, choice in enumerate(choices, 1)]
        for choice, _ in schema["choices"]:
            _label_members(choice)
    for key in ("schema", "items_schema", "values_schema"):
        if isinstance(schema.get(key), dict) and "ref" not in schema:
            _label_members(schema[key])


class _Gate:
    def __init__(self, binding: Binding, field: ShapeField) -> None:
        self.builds = self.is_tag = False
        self._binding, self._field = binding, field
        tables, name = binding.contract.tables, binding.contract.name
        reply = {**tables["replies"].get(name, {"agent": ""}), "type": field.type, "wrapped": False}
        self._contract = Contract(tables, name, admits=("agent", "code"), reply=reply)

    def __call__(self, value: Any, info: ValidationInfo) -> Any:
        if not (noted := _NOTED.get(None)):
            return value  # it is assigned to a class that is not frozen
        field = self._field
        noted.gated[field.name] = noted.given.get(field.name, value) if self.is_tag else value
        if value is MISSING or (value is None and not field.required and not takes_null(field.type)):
            return value
        verdict = self._binding.verdict(self._contract, value, is_exact=parsing_of(info) is not None)
        if not verdict.ok:
            raise PydanticCustomError("breaks_contract", "{fault}", {"fault": verdict.errors[0]["message"]})
        return (
            self._binding.for_pydantic(field.type, value, verdict.value, info.mode) if self.builds else value
        )


def _own_code_in(annotation: Any) -> Iterator[bool]:
    yield isinstance(annotation, BeforeValidator) or is_users_class(annotation)
    for argument in get_args(annotation):
        yield from _own_code_in(argument)


def is_users_class(model: Any) -> bool:
    """Tells whether this is a subclass that the user wrote of a generated class."""
    generated = getattr(model, "__generated__", model)
    return isinstance(model, type) and generated is not model


# classes.base -----------------------------------------------------------------------------------------------
# The base of the generated classes. Pydantic holds the values, and the checker says which it may hold.


ClassKey: TypeAlias = tuple[str, str | None, str | None]  # a record, its variant, and the agent it is for

_NULL_SCHEMA = {"type": "null"}
_SCHEMA_NOTES = {"default", "description", "title"}


class OwnFields(dict[str, Any]):
    """Fields that are in the contract's own form, whatever the profile of the class that gets them."""


class Checked(Instance):
    """A class whose optional fields hold `MISSING` when they are left out."""

    __record__: ClassVar[str]
    __variant__: ClassVar[str | None] = None
    __sender__: ClassVar[str | None] = None  # the agent that it is narrowed for
    __generated__: ClassVar[type["Checked"]]  # the class itself, or the one that a user's subclass extends
    __absent__: ClassVar[Any] = MISSING
    # The package sets these:
    __classes__: ClassVar[dict[ClassKey, type["Checked"]]]
    __binding_of__: ClassVar[Callable[[type["Checked"]], Binding]]

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if vars(cls).keys() & {"__record__", "__variant__", "__sender__"}:
            cls.__generated__ = cls.__classes__[cls.__record__, cls.__variant__, cls.__sender__] = cls
        elif is_users_class(cls) and not cls.model_config.get("alias_generator"):
            # Pydantic forgets the alias of a field that is declared again.
            names = json_names(cls.__generated__)
            if any(attribute != name for attribute, name in names.items()):
                cls.model_config["alias_generator"] = lambda attribute: names.get(attribute, attribute)

    @classmethod
    def __pydantic_init_subclass__(cls, **options: Any) -> None:
        super().__pydantic_init_subclass__(**options)
        # The first validators run nearest to the fields, and those of a mixin may have come ahead of ours.
        validators = cls.__pydantic_decorators__.model_validators
        for name in [name for name in validators if name not in vars(Checked)]:
            validators[name] = validators.pop(name)

    @model_validator(mode="before")
    @classmethod
    def _after_own_before_validators(cls, given: Any, info: ValidationInfo) -> Any:
        """Notes a subclass's fields as its own `before` validators left them, since this one runs last."""
        if is_users_class(cls) and isinstance(given, Mapping):
            return noted_fields(given, _by_json_name(cls, given, info))
        return given

    @model_validator(mode="wrap")
    @classmethod
    def _keep_contract(cls, given: Any, build: ModelWrapValidatorHandler[Self], info: ValidationInfo) -> Self:
        """Gives the instance. The checker goes first, to tell every fault before True becomes a number."""
        built: Self
        if is_users_class(cls):
            built = validate_subclass(cls, binding_of(cls), given, build, info)
        elif isinstance(given, Mapping):
            built = build(_checked_fields(cls, _by_json_name(cls, given, info), info))
        elif (built := build(given)) is not given:  # it was read from an object's attributes
            _checked_fields(cls, built.__json_fields__(), info)
        return built

    def __json_fields__(self) -> dict[str, Any]:
        binding, given = binding_of(type(self)), self.model_fields_set
        fields = TaggedRecord(self.__record__, {})
        # A field that a subclass adds is among them, so that the checker refuses it and it is not lost.
        for attribute, name in (
            json_names(type(self)) if is_users_class(type(self)) else binding.names
        ).items():
            item, field = vars(self).get(attribute, MISSING), binding.shape.fields.get(name)
            is_null = item is None and attribute in given and (not field or takes_null(field.type))
            if is_null or (item is not None and item is not MISSING):
                fields[name] = item
        return fields

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        """Gives a copy. Unlike Pydantic's own method, this checks the update."""
        copy = super().model_copy(deep=deep)
        if not update:
            return copy
        names = json_names(type(self))
        changes = {names.get(name, name): item for name, item in update.items()}
        checked = self.model_validate(OwnFields(copy.__json_fields__() | changes))
        for name in self.__private_attributes__:
            if hasattr(copy, name):
                setattr(checked, name, getattr(copy, name))
        return checked

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler, /) -> CoreSchema:
        schema = handler(source)
        if is_users_class(cls):
            add_gates(cls, binding_of(cls), handler.resolve_ref_schema(schema))
        return schema

    @classmethod
    def __get_pydantic_json_schema__(cls, core: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        schema = handler(core)
        own = handler.resolve_ref_schema(schema)
        hidden = binding_of(cls).shape.injected if handler.mode == "validation" else ()
        properties = own["properties"].items()
        own["properties"] = {name: _tidied(one) for name, one in properties if name not in hidden}
        return schema


class CheckedWithNone(Checked):
    """A class whose optional fields hold None when they are left out."""

    __absent__ = None

    @model_serializer(mode="wrap")
    def _leave_out_absent(self, dump: SerializerFunctionWrapHandler):  # type: ignore[no-untyped-def]
        # A return type would take the place of the class in its JSON Schema.
        present, names = self.__json_fields__(), binding_of(type(self)).names
        dumped = dump(self).items()
        return {key: item for key, item in dumped if item is not None or names.get(key, key) in present}


def binding_of(model: type[Checked]) -> Binding:
    return model.__binding_of__(model.__generated__)


def _by_json_name(model: type[Checked], given: Mapping[str, Any], info: ValidationInfo) -> dict[str, Any]:
    """Gives the fields under their names in JSON. A constructor may use attribute names, and a reply may not.

    A field that is given under both names keeps both, and the checker refuses one.
    """
    known = {} if parsing_of(info) else binding_of(model).names
    names = {attribute: name for attribute, name in known.items() if name not in given}
    return {names.get(key, key): item for key, item in given.items() if item is not MISSING}


def _checked_fields(model: type[Checked], given: dict[str, Any], info: ValidationInfo) -> dict[str, Any]:
    """Gives the fields for Pydantic to validate, with their defaults, or raises ValidationError."""
    binding, is_exact = binding_of(model), parsing_of(info) is not None
    contract = binding.contract
    verdict = binding.verdict(contract, given, is_exact)
    if not verdict.ok:
        faults = verdict.errors if is_exact else with_pydantic_codes(verdict.errors)
        raise validation_error(model.__name__, faults, instance_json(given))
    checked = {"result": verdict.value} if contract.is_wrapped else verdict.value
    fields = contract.shape(contract.root, checked).fields
    return {
        name: binding.for_pydantic(fields[name].type, given.get(name), item, info.mode)
        for name, item in checked.items()
    }


def _tidied(schema: dict[str, Any]) -> dict[str, Any]:
    """Gives a schema as providers take it: `number` for `int | float`, and no limit beside an `anyOf`."""
    if "anyOf" not in schema:
        inner = (key for key in ("items", "additionalProperties") if isinstance(schema.get(key), dict))
        return schema | {key: _tidied(schema[key]) for key in inner}
    notes = {key: item for key, item in schema.items() if key in _SCHEMA_NOTES}
    limits = {key: item for key, item in schema.items() if key not in (*_SCHEMA_NOTES, "anyOf")}
    members = [_tidied(member) for member in schema["anyOf"]]
    if {"type": "number"} in members:
        members = [member for member in members if member != {"type": "integer"}]
    members = [member if member == _NULL_SCHEMA else member | limits for member in members]
    return (members[0] if len(members) == 1 else {"anyOf": members}) | notes


# classes.narrowing ------------------------------------------------------------------------------------------
# A contract's schema, narrowed to what a subclass declares.
#
# Each member of the subclass's annotation is matched with the branches of the schema that it fits. What the
# profile has no keyword for goes into the description, and what fits no branch raises TypeError.


_Schema: TypeAlias = dict[str, Any]

_NULL_BRANCH = {"type": "null"}
_LOWER_LIMITS = ("minimum", "exclusiveMinimum", "minLength", "minItems")
_UPPER_LIMITS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")
_OTHER_LIMITS = ("pattern", "format", "multipleOf", "uniqueItems", "minProperties", "maxProperties")


class _Option(NamedTuple):
    """One member of an annotation, with the metadata of each `Annotated` around it."""

    annotation: Any
    metadata: tuple[Any, ...]


class Narrowing:
    """`keywords` are those that the schema's profile takes for any limit."""

    def __init__(self, schema: _Schema, encoding: Encoding, keywords: Collection[str]) -> None:
        self._root = schema
        self._definitions: dict[str, _Schema] = dict(schema.get("$defs", {}))
        self._encoding = encoding
        self._keywords = keywords
        self._open: dict[type[Checked], str | None] = {}  # with the definition of one that holds itself

    def schema_of(self, model: type[Checked]) -> _Schema:
        narrowed = self._record(self._root, model)
        return narrowed | {"$defs": self._definitions} if self._definitions else narrowed

    def _record(self, schema: _Schema, model: type[Checked]) -> _Schema:
        if model in self._open:
            name = self._open[model] = (
                self._open[model] or f"{model.__name__}Narrowed{len(self._definitions)}"
            )
            self._definitions.setdefault(name, {})
            return {"$ref": f"#/$defs/{name}"}
        refuse_unfit_subclass(model)
        binding = binding_of(model)
        # Where a record's variants share one object, it has the fields of them all.
        properties = {
            name: one for name, one in schema["properties"].items() if name in binding.names.values()
        }
        required = {name for name in schema["required"] if name in properties}
        if tag := binding.shape.record.get("discriminator"):
            properties[tag] = properties[tag] | {"enum": [model.__variant__]}
        self._open[model] = None
        for attribute, name in binding.names.items():
            declared, generated = (one.model_fields[attribute] for one in (model, binding.generated))
            if name in properties and _declaration(declared) != _declaration(generated):
                where = f"{model.__name__}.{attribute}"
                field = binding.shape.fields[name]
                properties[name] = self._field(properties[name], declared, field, binding.contract, where)
                required |= {name} if declared.is_required() else set()
        narrowed = schema | {
            "properties": properties,
            "required": [one for one in properties if one in required],
        }
        if definition := self._open.pop(model):
            self._definitions[definition] = {key: one for key, one in narrowed.items() if key != "$defs"}
        return narrowed

    def _field(
        self, schema: _Schema, declared: FieldInfo, field: ShapeField, contract: Contract, where: str
    ) -> _Schema:
        options = list(_options_in(declared.annotation, tuple(declared.metadata)))
        if not takes_null(field.type):  # None then only says that the field may be left out
            options = [option for option in options if option.annotation is not NoneType]
        notes = [declared.description, schema.get("description")]
        if _holds_any(contract, field.type):  # a profile may carry it as text, which no keyword can narrow
            branches = [one for one in self._branches(schema) if one != _NULL_BRANCH]
            notes += ["It must fit this schema:", " or ".join(json.dumps(_schema_of(one)) for one in options)]
        else:
            branches = self._narrowed_branches(schema, options, where)
        if self._encoding.nulls and not declared.is_required() and _NULL_BRANCH not in branches:
            branches.append(_NULL_BRANCH)
        return _with_notes(_one_of(branches), *notes)

    def _narrowed_branches(self, schema: _Schema, options: list[_Option], where: str) -> list[_Schema]:
        if float in (option.annotation for option in options):
            options = [option for option in options if option.annotation is not int]
        narrowed = []
        for option in options:
            found = [one for branch in self._branches(schema) if (one := self._fitted(branch, option, where))]
            values = [] if _class_in(option) or _item_in(option) else _values_of(_schema_of(option))
            strays = [value for value in values if not any(value in one.get("enum", ()) for one in found)]
            if strays or not (found or option.annotation is NoneType):
                stray = (
                    repr(strays[0]) if strays else getattr(option.annotation, "__name__", option.annotation)
                )
                raise TypeError(f"{where} takes {stray}, which its contract does not; change the registry")
            narrowed += [one for one in found if one not in narrowed]
        return narrowed

    def _branches(self, schema: _Schema) -> Iterator[_Schema]:
        """Gives the alternatives of a schema, without the notes of the field that they stand in."""
        if "$ref" in schema:
            yield from self._branches(self._definitions[schema["$ref"].removeprefix("#/$defs/")])
        elif "anyOf" in schema:
            for branch in schema["anyOf"]:
                own = branch.get("description")
                yield from (_with_notes(one, own) for one in self._branches(branch))
        else:
            yield {key: item for key, item in schema.items() if key not in ("description", "default")}

    def _fitted(self, branch: _Schema, option: _Option, where: str) -> _Schema | None:
        """Gives the branch, narrowed to the option, or None if they have no value in common."""
        if model := _class_in(option):
            return self._record(branch, model) if _is_schema_of(branch, model) else None
        if option.annotation is Any or hasattr(option.annotation, "__value__"):  # an alias that holds itself
            return branch
        own = _schema_of(option)
        if not (item := _item_in(option)):
            fitted = _common_values(branch, own.get("anyOf", [own])[0])
            return fitted and self._limited(fitted, own)

        def inner(schema: _Schema) -> _Schema:
            branches = self._narrowed_branches(schema, list(_options_in(item[0], ())), where)
            return _with_notes(_one_of(branches), schema.get("description"))

        pair = branch.get("items", {}).get("properties", {})
        if own["type"] == "object" and self._encoding.pairs and pair.keys() == {"key", "value"}:
            changed = {"items": branch["items"] | {"properties": pair | {"value": inner(pair["value"])}}}
        elif isinstance(
            branch.get(key := "items" if own["type"] == "array" else "additionalProperties"), dict
        ):
            changed = {key: inner(branch[key])}
        else:
            return None
        return self._limited(branch | changed, own)

    def _limited(self, branch: _Schema, own: _Schema) -> _Schema:
        limited, in_words = dict(branch), []
        for keyword in (*_LOWER_LIMITS, *_UPPER_LIMITS, *_OTHER_LIMITS):
            if keyword not in own or own[keyword] == branch.get(keyword):
                continue
            if keyword not in self._keywords or (keyword in branch and keyword in _OTHER_LIMITS):
                in_words.append(f"{keyword} {json.dumps(own[keyword], ensure_ascii=False)}")
            else:
                both = [one[keyword] for one in (own, branch) if keyword in one]
                limited[keyword] = max(both) if keyword in _LOWER_LIMITS else min(both)
        return _with_notes(limited, f"It must also keep {', '.join(in_words)}." if in_words else None)


def refuse_unfit_subclass(model: type[Checked]) -> None:
    """Raises TypeError if the fields of a class cannot be those of a reply."""
    binding = binding_of(model)
    name, shape = model.__name__, binding.shape
    if shape.record.get("variants") and not model.__variant__:
        raise TypeError(
            f"{name} cannot hold the fields of its record's variants; extend the class of each variant"
        )
    if model.model_config.get("extra") != "forbid":
        raise TypeError(
            f"{name} takes extra keys, but its contract does not; drop them in a `before` validator"
        )
    for attribute, key in json_names(model).items():
        if attribute not in binding.names:
            raise TypeError(f"{name}.{attribute} is no field of its contract; add it to the registry")
        if key != binding.names[attribute]:
            raise TypeError(
                f"{name}.{attribute} has an alias that its contract lacks; rename it in the registry"
            )
        if (
            key in shape.fields
            and shape.fields[key].required
            and not model.model_fields[attribute].is_required()
        ):
            raise TypeError(
                f"{name}.{attribute} has a default, but its contract requires it; change the registry"
            )


def _declaration(field: FieldInfo) -> object:
    return field.annotation, field.metadata, field.description, field.is_required()


def _options_in(annotation: Any, metadata: tuple[Any, ...]) -> Iterator[_Option]:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        own = (
            one
            for item in arguments[1:]
            for one in (item.metadata if isinstance(item, FieldInfo) else [item])
        )
        limits = (one for one in own if not isinstance(one, Discriminator))
        yield from _options_in(arguments[0], (*limits, *metadata))
    elif origin in (Union, UnionType):
        for argument in arguments:
            yield from _options_in(argument, () if argument is NoneType else metadata)
    elif hasattr(annotation, "__value__") and annotation.__name__ not in str(annotation.__value__):
        yield from _options_in(annotation.__value__, metadata)
    elif annotation is not MISSING:
        yield _Option(annotation, metadata)


def _class_in(option: _Option) -> type[Checked] | None:
    is_class = isinstance(option.annotation, type) and issubclass(option.annotation, Checked)
    return option.annotation if is_class else None


def _item_in(option: _Option) -> tuple[Any, ...]:
    """Gives the annotation of what a list or a map holds, alone in a tuple. For other types it is empty."""
    origin, arguments = get_origin(option.annotation), get_args(option.annotation)
    if not (isinstance(origin, type) and issubclass(origin, Collection)):
        return ()
    return arguments[1:] if issubclass(origin, Mapping) else arguments[:1]


def _schema_of(option: _Option) -> _Schema:
    annotation: Any = Annotated[option.annotation, *option.metadata] if option.metadata else option.annotation
    return TypeAdapter(annotation).json_schema()


def _values_of(schema: _Schema) -> list[Any]:
    values = [schema["const"]] if "const" in schema else schema.get("enum", [])
    return [value for value in values if value is not None]


def _common_values(branch: _Schema, own: _Schema) -> _Schema | None:
    """Gives the branch with only the kind and the values that a plain type has too, or None for none."""
    if values := _values_of(own):
        kinds = {"string": (str,), "integer": (int,), "number": (int, float), "boolean": (bool,)}
        allowed = (one for one in values if type(one) in kinds.get(branch["type"], ()))
        values = [one for one in allowed if one in (_values_of(branch) or [one])]
        return branch | {"enum": values} if values else None
    if {own.get("type"), branch["type"]} == {"integer", "number"}:
        return branch | {"type": "integer"}
    return branch if own.get("type") == branch["type"] and "properties" not in own else None


def _is_schema_of(branch: _Schema, model: type[Checked]) -> bool:
    """Tells whether a branch is that of the class's record and variant, by its keys and its tags."""
    shape, properties = binding_of(model).shape, branch.get("properties")
    if properties is None:
        return False
    if tag := shape.record.get("discriminator"):
        tags = properties.get(tag, {}).get("enum", ())
        return model.__variant__ in tags if model.__variant__ else bool(tags)
    if properties.keys() - shape.injected != shape.fields.keys() - shape.injected:
        return False
    enums = (
        (field.type.get("values"), properties.get(field.name, {}).get("enum"))
        for field in shape.fields.values()
    )
    return all(own == listed for own, listed in enums if own and listed)


def _holds_any(contract: Contract, use: Use, seen: tuple[Use, ...] = ()) -> bool:
    type_ = contract.type(use)
    parts = [type_["of"]] if "of" in type_ else [member["type"] for member in type_.get("members", ())]
    inner = (_holds_any(contract, part, (*seen, use)) for part in parts if part not in seen)
    return type_["kind"] == "any" or any(inner)


def _one_of(branches: list[_Schema]) -> _Schema:
    return branches[0] if len(branches) == 1 and "$ref" not in branches[0] else {"anyOf": branches}


def _with_notes(schema: _Schema, *notes: str | None) -> _Schema:
    text = " ".join(dict.fromkeys(filter(None, [*notes, schema.get("description")])))
    return schema | {"description": text} if text else schema


# classes.output_types ---------------------------------------------------------------------------------------
# The classes of `output_type`, which stand between a framework and `parse`.


class Output(NamedTuple):
    """What `output_type` was asked for, and the package's two functions that serve it."""

    name: Any  # an agent, a type or a class
    contract: Contract
    options: ParseOptions
    parse: Callable[[Any, object, ParseOptions, Any], Any]  # the last is Pydantic's context
    schema: Callable[[Any, str], dict[str, Any]]  # for a name and a profile


class _OutputClass(type(BaseModel)):  # type: ignore[misc]
    def __call__(cls: Any, /, **fields: Any) -> Any:
        return cls.model_validate(fields)

    def __instancecheck__(cls, instance: object) -> Any:
        if is_stand_in(cls):
            return isinstance(instance, cls.__bases__[-1])
        return super().__instancecheck__(instance)


def is_stand_in(model: object) -> bool:
    """Tells whether a class came from `output_type` itself. It then gives instances of its base."""
    return isinstance(model, type) and "__output__" in vars(model)


def output_class(base: type[Checked], title: str, output: Output) -> Any:
    """Gives a subclass that has the profile's schema, and validates with `parse`."""
    base.model_rebuild()  # its fields may name classes that only its own module can see
    description = output.schema(output.name, output.options.profile).get("description")
    members = {"__module__": base.__module__, "__doc__": description, "__output__": output}
    metaclass: Any = _OutputClass
    return metaclass(title, (base,) if issubclass(base, _ReadsReplies) else (_ReadsReplies, base), members)


class _ReadsReplies(Checked):
    __output__: ClassVar[Output]

    @classmethod
    def __pydantic_init_subclass__(cls, **options: Any) -> None:
        super().__pydantic_init_subclass__(**options)
        cls.__pydantic_custom_init__ = False  # an `__init__` would send the fields through `parse` again
        if not is_stand_in(cls):
            with suppress(NameError):  # a field names a class that comes later, so its first use will tell
                refuse_unfit_subclass(cls)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler, /) -> CoreSchema:
        output = cls.__output__

        def parse(reply: Any, info: ValidationInfo) -> Any:
            try:
                return output.parse(_name_of(cls), reply, output.options, info.context)
            except ContractError as error:
                raise validation_error(cls.__name__, error.errors, reply) from None

        def parse_once(reply: Any, validate: Callable[[Any], Any], info: ValidationInfo) -> Any:
            return validate(reply) if parsing_of(info) or isinstance(reply, OwnFields) else parse(reply, info)

        if is_stand_in(cls):
            dump = _serializer(output, core_schema.any_schema())
            return core_schema.with_info_plain_validator_function(parse, serialization=dump)
        own = super().__get_pydantic_core_schema__(source, handler)
        return core_schema.with_info_wrap_validator_function(
            parse_once, own, serialization=_serializer(output, own)
        )

    @classmethod
    def __get_pydantic_json_schema__(cls, core: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        # A dump is in the contract's own form, and a server's clients hold it to the schema of dumps.
        profile = cls.__output__.options.profile if handler.mode == "validation" else "direct"
        schema = cls.__output__.schema(_name_of(cls), profile)
        return {**_handed_over(schema, f"{cls.__name__}-{id(cls)}", handler), "title": cls.__name__}


def _name_of(model: type[_ReadsReplies]) -> Any:
    return model.__output__.name if is_stand_in(model) else model


def _serializer(output: Output, schema: CoreSchema) -> core_schema.SerSchema:
    """Gives a serializer whose dumps read back equal: an `any` that is read from JSON text is written so."""
    contract = output.contract
    reads_text = encoding_of(output.options.profile).json_text and "is_unbounded" in contract.tables

    def dump(instance: Any, dump_plainly: Callable[[Any], Any]) -> Any:
        dumped = dump_plainly(instance)
        value = instance_json(instance.result if contract.is_wrapped else instance) if reads_text else None
        for steps, type_, item in walk(contract, value) if reads_text else ():
            if type_["kind"] == "any":
                with suppress(LookupError):  # the caller may have left the field out
                    holder = dumped
                    for step in steps[:-1]:
                        holder = holder[step]
                    if holder[steps[-1]] == item:
                        holder[steps[-1]] = json.dumps(item, ensure_ascii=False)
        return dumped

    return core_schema.wrap_serializer_function_ser_schema(dump, schema=schema)


def _handed_over(schema: dict[str, Any], owner: str, handler: GetJsonSchemaHandler) -> dict[str, Any]:
    """Gives a copy without definitions. Pydantic must keep those, as OpenAPI has them in another place."""
    definitions = schema.get("$defs", {})
    references = {
        f"#/$defs/{name}": handler(core_schema.definition_reference_schema(f"{name}:{owner}"))["$ref"]
        for name in definitions
    }

    def redirected(value: Any, key: str = "") -> Any:
        if isinstance(value, dict):
            return {key: redirected(item, key) for key, item in value.items()}
        if isinstance(value, list):
            return [redirected(item) for item in value]
        return references.get(value, value) if key == "$ref" else value

    for name, definition in definitions.items():
        metadata = {"pydantic_js_updates": redirected(definition)}
        stand_in = core_schema.any_schema(ref=f"{name}:{owner}", metadata=metadata)
        handler(core_schema.definitions_schema(core_schema.any_schema(), [stand_in]))
    return {key: redirected(item) for key, item in schema.items() if key != "$defs"}


# classes.package --------------------------------------------------------------------------------------------
# The package's functions, where they give Pydantic classes and take users' subclasses.


_CLASSES_KEPT = 1024  # a program may make a subclass for each request


class PydanticPackage(Package):
    """`base` is that of the generated classes. `keywords` has the limits that each profile can state."""

    def __init__(
        self,
        tables: Tables,
        catalog: Callable[[], Catalog],
        prompts: Prompts,
        base: type[Checked],
        keywords: Mapping[str, Collection[str]],
    ) -> None:
        super().__init__(tables, catalog, prompts)
        self._base = base
        self._keywords = keywords
        self._classes: dict[ClassKey, type[Checked]] = {}
        base.__classes__, base.__binding_of__ = self._classes, staticmethod(cache(self._binding))
        self.output_type = lru_cache(_CLASSES_KEPT)(self._output_type)
        self._schema = lru_cache(_CLASSES_KEPT)(self._narrowed_schema)
        self._result_class = cache(self._new_result_class)

    def one_level_as_json(self, value: Any) -> Any:
        return one_level_as_json(value)

    def new_builder(self, contract: Contract) -> Builder:
        return self._builder_for(contract, contract.name)

    def contract_for(self, name: Any) -> Contract:
        if isinstance(name, str):
            return self.contract(name)
        self._schema(name, "direct")  # this raises for what cannot be honoured
        return self.contract(self._names_of(name)[0])

    def logged_name(self, name: Any) -> str:
        if isinstance(name, str):
            return name
        first, *others = self._names_of(name)
        return name.__record__ if others else first

    def parse(self, name: Any, reply: object, options: ParseOptions, context: Any = None) -> Any:
        if is_stand_in(name):
            return self._parse_whole(name.__output__.name, reply, options, context)
        contract = self.contract_for(name)
        if isinstance(reply, Instance):  # it is in no profile's form, and has no `result` around it
            contract = contract if isinstance(reply, Result) else contract.unwrapped
            options = options._replace(profile="direct")
        if not isinstance(name, str) and not isinstance(reply, name):
            return self._parse_as(name, contract, reply, options, context)
        value = accepted_value(self.verdict(contract, reply, options), options)
        return self.built(contract, value) if isinstance(name, str) else reply

    def result_class_named(self, name: str) -> Any:
        """Gives an agent's `Result` by its own name, under which a pickle or a checkpoint has stored it."""
        agent = name.removeprefix("Result[").removesuffix("]").replace(":", ".")
        if name == agent or agent not in self.tables["replies"]:
            raise AttributeError(name)
        return self._result_class(agent)

    def _parse_as(
        self, model: type[Checked], contract: Contract, reply: object, options: ParseOptions, context: Any
    ) -> Any:
        parsing = Parsing(model, contract, {} if context is None else context)
        instances: list[Checked] = []
        faults: list[Fault] = []

        def validate(value: Any) -> Any:
            token = PARSING.set(parsing)
            try:
                # A `before` validator may change its input in place.
                instances.append(
                    model.model_validate(instance_json(value), context=parsing.context, by_name=False)
                )
            except ValidationError as error:
                found = faults_of_error(error, value)
                # Of a reply that is no object, the contract says more, such as that it needs a `result`.
                if isinstance(value, dict) or (found[0]["path"], found[0]["code"]) != ("", "type"):
                    faults.extend(found)
            finally:
                PARSING.reset(token)
            return value if parsing.checked is None else parsing.checked

        verdict = self.verdict(contract, reply, options, prepare=validate)
        if faults:
            raise ContractError(verdict._replace(errors=[]).plus(faults).errors)
        accepted_value(verdict, options)
        return instances[0]

    def _parse_whole(self, name: Any, reply: object, options: ParseOptions, context: Any) -> Any:
        """Gives what a framework needs, which is an instance also where `parse` gives what is inside."""
        value = self.parse(name, reply, options, context)
        if isinstance(name, str) and self.contract(name).is_wrapped:
            return self._result_class(name).model_construct(result=value)
        return value

    def _output_type(self, name: Any, options: ParseOptions) -> Any:
        name = name.__output__.name if is_stand_in(name) else name
        contract = self.contract_for(name)
        if not contract.record:
            raise ValueError(
                f"a framework needs an object, and {quoted(name)} is none; name an agent that returns it"
            )
        output = Output(name, contract, options, self._parse_whole, self._schema)
        if isinstance(name, str) and contract.is_wrapped:
            title = "".join(filter(str.isalnum, name.title())) + "Reply"
            return output_class(self._result_class(name), title, output)
        base = self._class_for(contract.root["name"], None, name) if isinstance(name, str) else name
        return output_class(base, base.__name__, output)

    def _narrowed_schema(self, name: Any, profile: str) -> dict[str, Any]:
        name = name.__output__.name if is_stand_in(name) else name
        if isinstance(name, str):
            return unpack_schema(self.catalog(), name, profile)
        schema = unpack_schema(self.catalog(), self._names_of(name)[0], profile)
        return Narrowing(schema, encoding_of(profile), self._keywords[profile]).schema_of(name)

    def _names_of(self, model: Any) -> list[str]:
        """Gives the agents whose whole reply a class stands for, or else its record."""
        if not (
            isinstance(model, type) and issubclass(model, self._base) and hasattr(model, "__generated__")
        ):
            raise TypeError(f"{model!r} is neither a name nor a subclass of one of this package's classes")
        if output := getattr(model, "__output__", None):
            return [output.name] if isinstance(output.name, str) else self._names_of(output.name)
        if (contract := self._contract_of(model)).agent:
            return [contract.name]
        # An agent's contract differs from its record's in that it refuses injected fields.
        agents = [
            name
            for name, reply in self.tables["replies"].items()
            if reply["type"] == model.__record__ and "wrapped" not in reply and "tags" not in reply
        ]
        return agents or [model.__record__]

    def _contract_of(self, model: type[Checked]) -> Contract:
        """Gives the contract of a class. That of an agent's whole reply is held to that agent's."""
        if (
            model.__sender__
            and (reply := self.contract(model.__sender__, "code")).root["name"] == model.__record__
        ):
            return reply
        return self.contract(model.__record__)

    def _binding(self, model: type[Checked]) -> Binding:
        contract = self._contract_of(model)
        shape = contract.shape(contract.root, {contract.root.get("discriminator", ""): model.__variant__})
        builder = self._builder_for(contract, model.__sender__)
        return Binding(
            model, contract, shape, builder, json_names(model), takes_none=model.__absent__ is None
        )

    def _builder_for(self, contract: Contract, sender: str | None) -> Builder:
        def class_of(shape: Shape) -> type[Checked]:
            return self._class_for(shape.record["name"], shape.variant, sender)

        return InstanceBuilder(contract, class_of, self._base.__absent__)

    def _class_for(self, record: str, variant: str | None, sender: str | None) -> type[Checked]:
        return self._classes.get((record, variant, sender)) or self._classes[record, variant, None]

    def _new_result_class(self, agent: str) -> Any:
        """Gives a `Result` that knows its agent, and so can be built again from its dump."""
        members = {"__module__": self._base.__module__, "__record__": "", "__sender__": agent}
        return type(f"Result[{agent.replace('.', ':')}]", (self._base, Result), members)
