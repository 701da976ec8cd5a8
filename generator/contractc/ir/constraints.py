"""One record for each key that limits a value. The resolver, the schemas, the prompts and `diff` read it."""

import operator
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from contractc.ir.formats import FORMATS
from contractc.json_text import compact
from contractc.markdown_text import code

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


class Constraint(NamedTuple):
    kinds: tuple[str, ...]  # the kinds of type that it can limit
    keywords: Callable[[Any], dict[str, Any]]  # of JSON Schema; none for advice, which refuses no value
    words: Callable[[Any], list[str]]
    is_within: Callable[[Any, Any], bool] = operator.eq  # whether the first allows only what the second does
    range: Range | None = None
    as_json: Callable[[Any], Any] = lambda value: value  # as the registry writes it
    brief: Callable[[Any], list[str]] | None = None  # for prompts, if their words differ from a schema's


def range_words(least: float | None, most: float | None, unit: str = "") -> str:
    if most is None:
        words = f"at least {least}"
    elif least is None:
        words = f"at most {most}"
    else:
        words = f"exactly {most}" if least == most else f"{least} to {most}"
    ending = "" if (least if most is None else most) == 1 else "s"
    return f"{words} {unit}{ending}" if unit else words


def _bounds(kinds: tuple[str, ...], range_: Range, low: str, high: str) -> dict[str, Constraint]:
    """`low` and `high` are the keywords of JSON Schema."""
    unit = range_.unit
    return {
        range_.low: Constraint(
            kinds, lambda n: {low: n}, lambda n: [range_words(n, None, unit)], operator.ge, range_
        ),
        range_.high: Constraint(
            kinds, lambda n: {high: n}, lambda n: [range_words(None, n, unit)], operator.le, range_
        ),
    }


def _lint_briefs(names: tuple[str, ...]) -> list[str]:
    if len(names) > 1:
        return ["naming paths or identifiers and giving counts", ""]
    return ["giving counts" if names == ("quantified",) else _LINT_WORDS["specific"]]


_TEXT, _NUMBER, _LIST = ("string",), ("number", "integer"), ("list",)

# In the order in which they are put in words.
CONSTRAINTS: Mapping[str, Constraint] = {
    "format": Constraint(
        _TEXT,
        lambda name: {"format": name} if FORMATS[name].pattern else {},
        lambda name: [FORMATS[name].words],
    ),
    "style": Constraint(
        _TEXT,
        # `^[^\n]*$` would be easier on the eye, but Python's `$` lets a final newline pass.
        lambda name: {"not": {"pattern": "|".join(STYLES[name])}},
        lambda name: [_STYLE_WORDS[name]],
        lambda name, other: STYLES[name].keys() >= STYLES[other].keys(),
        brief=lambda name: ["one line" if name == "line" else "one line, no fence or list"],
    ),
    **_bounds(_NUMBER, Range("minimum", "maximum"), "minimum", "maximum"),
    "exclusive_minimum": Constraint(
        _NUMBER, lambda n: {"exclusiveMinimum": n}, lambda n: [f"greater than {n}"], operator.ge
    ),
    "exclusive_maximum": Constraint(
        _NUMBER, lambda n: {"exclusiveMaximum": n}, lambda n: [f"less than {n}"], operator.le
    ),
    **_bounds(_TEXT, Range("min_length", "max_length", "character"), "minLength", "maxLength"),
    "pattern": Constraint(
        _TEXT,
        lambda pattern: {"pattern": pattern.ecma},
        lambda pattern: [f"matching the regex {code(pattern.ecma)}"],
        as_json=lambda pattern: pattern.ecma,
    ),
    "sentences": Constraint(
        _TEXT,
        lambda _: {},
        lambda counts: [range_words(counts[0], counts[1], "sentence")],
        lambda counts, other: counts[0] >= other[0] and counts[1] <= other[1],
        as_json=list,
    ),
    "lint": Constraint(
        _TEXT,
        lambda _: {},
        lambda names: [_LINT_WORDS[name] for name in names],
        lambda names, other: set(names) >= set(other),
        as_json=list,
        brief=_lint_briefs,
    ),
    **_bounds(_LIST, Range("min_items", "max_items", "item"), "minItems", "maxItems"),
    "unique_items": Constraint(_LIST, lambda _: {"uniqueItems": True}, lambda _: ["no item twice"]),
    "const": Constraint(
        ("boolean",), lambda value: {"const": value}, lambda value: [f"always {compact(value)}"]
    ),
}
