"""One record for each key that limits a value.

The registry's schema, the resolver, the schemas, the prompts, both checkers, `import` and `diff` read it.
"""

import math
import operator
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from contractc.ir.formats import FORMATS
from contractc.json_text import compact
from contractc.markdown_text import code
from contractc.runtime.core.limits import MAX_SAFE_NUMBER
from contractc.runtime.core.tables import Operation

# What each style forbids: a pattern that matches a violation anywhere, and what to write instead. The
# patterns mean the same to Python and to any JSON Schema validator. None uses `$`, on which they disagree.
_LINE_BREAK = {r"[\n\r\v\f\u0085\u2028\u2029]": "write it on one line, with no line break"}
STYLES: Mapping[str, Mapping[str, str]] = {
    "line": _LINE_BREAK,
    "paragraph": {
        r"```|~~~": "write prose, with no run of three backticks or tildes",
        r"^[ \t]*([-*+\u2022]|[0-9]{1,9}[.)])[ \t]": "write prose, with no list marker in front",
        **_LINE_BREAK,
    },
}
_STYLE_WORDS = {
    "line": "one line",
    "paragraph": "one paragraph with no line break, code fence or list marker",
}
_LINT_WORDS = {
    "specific": "naming a path, an identifier, a quoted term or a number",
    "quantified": "with numbers",
}


class Pattern(NamedTuple):
    """One regular expression, spelt so that both engines match the same texts."""

    ecma: str  # for JSON Schema, and for `new RegExp(ecma, "u")`
    python: str  # for `re.search`, with no flags
    is_regular: bool  # no lookahead and no `\b`, which constrained decoders refuse


class Range(NamedTuple):
    """Two bounds that are put in words together."""

    low: str
    high: str
    unit: str = ""


class Test(NamedTuple):
    """How both checkers hold a value to a limit. A text or a list is tested by its size."""

    operation: Operation
    code: str  # of the fault
    expected: str  # what the fault's message asks for, with `{}` for the limit


class Constraint(NamedTuple):
    kinds: tuple[str, ...]  # the kinds of type that it can limit
    written: Mapping[str, Any]  # the JSON Schema of its value in the registry
    words: Callable[[Any], list[str]]  # for prompts and for descriptions in schemas
    keyword: str | None = None  # of JSON Schema; advice, which refuses no value, has none
    as_keyword: Callable[[Any], Any] | None = None  # that keyword's value, where it is not the limit itself
    lacking_in: tuple[str, ...] = ()  # the profiles whose providers do not take that keyword
    test: Test | None = None  # without one, it has a check of its own in the runtime, or is advice
    is_within: Callable[[Any, Any], bool] | None = None  # whether the first allows only what the second does
    combine: Callable[[Any, Any], Any] | None = None  # joins two of which neither is within the other
    range: Range | None = None
    as_json: Callable[[Any], Any] = lambda value: value  # as the registry writes it
    brief: Callable[[Any], list[str]] | None = None  # for prompts, if their words differ from a schema's

    def keywords(self, limit: Any) -> dict[str, Any]:
        """Gives the limit as keywords of JSON Schema."""
        value = self.as_keyword(limit) if self.as_keyword else limit
        return {self.keyword: value} if self.keyword and value is not None else {}

    def allows_no_more(self, limit: Any, other: Any) -> bool:
        """Tells whether every value that `limit` allows is allowed by `other` too."""
        return (self.is_within or operator.eq)(limit, other)


def range_words(least: float | None, most: float | None, unit: str = "") -> str:
    """Gives a range in words, such as "2 to 5 sentences"."""
    if most is None:
        words = f"at least {least}"
    elif least is None:
        words = f"at most {most}"
    else:
        words = f"exactly {most}" if least == most else f"{least} to {most}"
    ending = "" if (least if most is None else most) == 1 else "s"
    return f"{words} {unit}{ending}" if unit else words


def _bound(
    operation: Operation, keyword: str, lacking_in: tuple[str, ...], range_: Range | None = None
) -> Constraint:
    """Gives the record of a bound on a number."""
    words, is_lower = _COMPARISONS[operation], operation.startswith(">")
    expected = f"of {words} {{}}" if "=" in operation else f"{words} {{}}"  # after "an integer"
    safe = {"minimum": -MAX_SAFE_NUMBER, "maximum": MAX_SAFE_NUMBER}
    return Constraint(
        ("number", "integer"),
        {"description": f"The number must be {words} this.", "type": "number", **safe},
        lambda limit: [f"{words} {limit}"],
        keyword,
        lacking_in=lacking_in,
        test=Test(operation, "minimum" if is_lower else "maximum", expected),
        is_within=operator.ge if is_lower else operator.le,
        range=range_,
    )


def _size(operation: Operation, keyword: str, lacking_in: tuple[str, ...], range_: Range) -> Constraint:
    """Gives the record of a bound on the length of a text or a list."""
    words, is_lower = _COMPARISONS[operation], operation.startswith(">")
    return Constraint(
        ("list",) if range_ is _ITEMS else _TEXT,
        {"description": f"It must have {words} this many {range_.unit}s.", "type": "integer", "minimum": 0},
        lambda limit: [range_words(limit if is_lower else None, None if is_lower else limit, range_.unit)],
        keyword,
        lacking_in=lacking_in,
        test=Test(operation, range_.low if is_lower else range_.high, f"{words} {{}}"),
        is_within=operator.ge if is_lower else operator.le,
        range=range_,
    )


def _lint_briefs(names: tuple[str, ...]) -> list[str]:
    if len(names) > 1:
        return ["naming paths or identifiers and giving counts", ""]
    return ["giving counts" if names == ("quantified",) else _LINT_WORDS["specific"]]


_COMPARISONS = {">=": "at least", "<=": "at most", ">": "greater than", "<": "less than"}
_TEXT = ("string",)
_VALUES = Range("minimum", "maximum")
_CHARACTERS = Range("min_length", "max_length", "character")
_ITEMS = Range("min_items", "max_items", "item")
_ANTHROPIC, _OPENAI, _GEMINI = "anthropic-strict", "openai-strict", "gemini"
_STRICT = (_ANTHROPIC, _OPENAI, _GEMINI)

# In the order in which they are put in words.
CONSTRAINTS: Mapping[str, Constraint] = {
    "format": Constraint(
        _TEXT,
        {
            "description": "What the text must be. A path is checked only by `validate --root`.",
            "enum": list(FORMATS),
        },
        lambda name: [FORMATS[name].words],
        "format",
        lambda name: name if FORMATS[name].pattern else None,
    ),
    "style": Constraint(
        _TEXT,
        {
            "description": "line: no line break. paragraph: also no code fence and no leading list marker.",
            "enum": list(STYLES),
        },
        lambda name: [_STYLE_WORDS[name]],
        "not",
        # `^[^\n]*$` would be easier on the eye, but Python's `$` lets a final newline pass.
        lambda name: {"pattern": "|".join(STYLES[name])},
        lacking_in=("portable", *_STRICT),
        is_within=lambda name, other: STYLES[name].keys() >= STYLES[other].keys(),
        brief=lambda name: ["one line" if name == "line" else "one line, no fence or list"],
    ),
    "minimum": _bound(">=", "minimum", (_ANTHROPIC,), _VALUES),
    "maximum": _bound("<=", "maximum", (_ANTHROPIC,), _VALUES),
    "exclusive_minimum": _bound(">", "exclusiveMinimum", (_ANTHROPIC, _GEMINI)),
    "exclusive_maximum": _bound("<", "exclusiveMaximum", (_ANTHROPIC, _GEMINI)),
    "multiple_of": Constraint(
        ("integer",),  # for fractions, the languages round differently
        {
            "description": "The integer must be a multiple of this whole number.",
            "type": "integer",
            "minimum": 1,
            "maximum": MAX_SAFE_NUMBER,
        },
        lambda step: [f"a multiple of {step}"],
        "multipleOf",
        lacking_in=(_ANTHROPIC, _GEMINI),
        test=Test("%", "multiple_of", "divisible by {}"),
        is_within=lambda step, other: step % other == 0,
        combine=math.lcm,
    ),
    "min_length": _size(">=", "minLength", _STRICT, _CHARACTERS),
    "max_length": _size("<=", "maxLength", _STRICT, _CHARACTERS),
    "pattern": Constraint(
        _TEXT,
        {
            "description": "An unanchored regular expression that means the same in Python and JavaScript.",
            "type": "string",
        },
        lambda pattern: [f"matching the regex {code(pattern.ecma)}"],
        "pattern",
        lambda pattern: pattern.ecma,
        # Anthropic's API documents it, but the SDK's own transform takes it out.
        lacking_in=(_ANTHROPIC, _GEMINI),
        as_json=lambda pattern: pattern.ecma,
    ),
    "sentences": Constraint(
        _TEXT,
        {
            "description": "Warn unless the text has [min, max] sentences.",
            "type": "array",
            "minItems": 2,
            "maxItems": 2,
            "items": {"type": "integer", "minimum": 0},
        },
        lambda counts: [range_words(counts[0], counts[1], "sentence")],
        is_within=lambda counts, other: counts[0] >= other[0] and counts[1] <= other[1],
        as_json=list,
    ),
    "lint": Constraint(
        _TEXT,
        {
            "description": "Warn unless the text names something (specific) or has a number (quantified).",
            "type": "array",
            "uniqueItems": True,
            "items": {"enum": list(_LINT_WORDS)},
        },
        lambda names: [_LINT_WORDS[name] for name in names],
        is_within=lambda names, other: set(names) >= set(other),
        combine=lambda names, more: tuple(dict.fromkeys((*names, *more))),
        as_json=list,
        brief=_lint_briefs,
    ),
    "min_items": _size(">=", "minItems", (), _ITEMS),
    "max_items": _size("<=", "maxItems", (_ANTHROPIC,), _ITEMS),
    "unique_items": Constraint(
        ("list",),
        {"description": "No item may come twice.", "type": "boolean"},
        lambda _: ["no item twice"],
        "uniqueItems",
        lacking_in=_STRICT,
    ),
    "const": Constraint(
        ("boolean",),
        {
            "description": "The only value that a boolean may have. "
            "For a text or a whole number, declare an enum of one value.",
            "type": "boolean",
        },
        lambda value: [f"always {compact(value)}"],
        "const",
        lacking_in=(_GEMINI,),
        test=Test("==", "enum", "{}"),
    ),
}

# The key of each limit that has a keyword, by that keyword.
LIMIT_KEYS: Mapping[str, str] = {one.keyword: key for key, one in CONSTRAINTS.items() if one.keyword}
