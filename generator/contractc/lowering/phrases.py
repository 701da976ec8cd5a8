"""A contract's rules in words. Schemas' descriptions, prompts and the reference page all use these."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from contractc import ir
from contractc.json_text import compact
from contractc.lowering.members import Clause, Member
from contractc.lowering.per_node import per_node
from contractc.runtime.styles import violation_pattern

_STYLES = {"line": "one line", "paragraph": "one paragraph with no line break, code fence or list marker"}
_LINTS = {
    "specific": "naming a path, an identifier, a quoted term or a number",
    "quantified": "with numbers",
}
_LINE_BREAK = re.compile(r"[\n\r\v\f\x1c-\x1e\x85\u2028\u2029]")
# Where a backslash keeps the start of a list item from opening a fence, a comment or any other block.
_BLOCK_OPENER = re.compile(r"^(\d+(?=[.)](?: |$))|(?=```|~~~|[<#>]|\[.*\]:|[-*+] |[-*+_ ]+$))")


class Limit(NamedTuple):
    """A rule on a value. One with no `keywords` is advice, which JSON Schema cannot express."""

    words: str
    keywords: Mapping[str, Any]
    is_regular: bool = True  # false for a pattern that constrained decoders refuse


@per_node
def limits_of(type_: ir.Type) -> tuple[Limit, ...]:
    """A type's own limits, without those of its items."""
    match type_:
        case ir.Scalar():
            return tuple(_scalar_limits(type_))
        case ir.ListOf():
            return tuple(_bounds({"minItems": type_.min_items, "maxItems": type_.max_items}, "item"))
    return ()


def all_limits(type_: ir.Type) -> list[Limit]:
    """A type's own limits, then those of its items."""
    if not isinstance(type_, ir.ListOf):
        return list(limits_of(type_))
    each = "in each item, " if isinstance(type_.item, ir.ListOf) else "each "
    inner = (limit._replace(words=each + limit.words) for limit in all_limits(type_.item))
    return [*limits_of(type_), *inner]


def field_limits(field: ir.Field) -> list[Limit]:
    order = [Limit(f"not less than {code(field.at_least)}", {})] if field.at_least else []
    return [*all_limits(field.type), *order]


def field_words(field: ir.Field) -> str:
    """A field's type and limits, such as `list of strings, at most 10 items, each one line`."""
    return ", ".join([type_words(field.type), *(limit.words for limit in field_limits(field))])


def type_words(type_: ir.Type, plural: bool = False) -> str:
    ending = "s" if plural else ""
    match type_:
        case ir.Scalar():
            return type_.kind + ending
        case ir.Enum():
            choices = _either(type_.values)
            return f"strings, each {choices}" if plural else choices
        case ir.ListOf():
            return f"list{ending} of {type_words(type_.item, plural=True)}"
        case ir.Record():
            return f"{type_.name} object{ending}"


def meanings_of(type_: ir.Type) -> list[str]:
    """What the values of an enum, or of a list of one, mean."""
    inner = ir.innermost(type_)
    values = inner.values if isinstance(inner, ir.Enum) else {}
    return [f"{compact(value)}: {one_line(meaning)}" for value, meaning in values.items() if meaning]


def presence_words(member: Member) -> str:
    """`required` or `optional`, then the conditions. A field that is not always allowed has only those."""
    conditions = clauses_words(member.clauses)
    if member.required:
        return "; ".join(["required", *conditions])
    is_always_allowed = all(clause.effect == "required" for clause in member.clauses)
    return "; ".join(["optional", *conditions] if is_always_allowed else conditions)


def clauses_words(clauses: Iterable[Clause]) -> list[str]:
    effects: dict[tuple[tuple[ir.Test, ...], ir.Test | None], set[str]] = {}
    for effect, when, scope in clauses:
        effects.setdefault((when, scope), set()).add(effect)
    phrases = []
    for (when, scope), both in effects.items():
        tests = " and ".join(map(test_words, when))
        phrase = f"required when {tests}, and only then" if len(both) > 1 else f"{min(both)} when {tests}"
        phrases.append(f"{phrase}, if {test_words(scope)}" if scope else phrase)
    return phrases


def test_words(test: ir.Test) -> str:
    return f"{code(test.field)} is {_either(test.values) if test.values else 'given'}"


def sentence(words: str) -> str:
    return words if not words or words.endswith((*".!?:。！？",)) else f"{words}."


def one_line(text: str) -> str:
    return " ".join(text.split())


def list_item(text: str) -> str:
    """Text that stays text after a list's marker."""
    return _BLOCK_OPENER.sub(r"\1\\", one_line(text))


def code(text: str) -> str:
    """A markdown code span that holds any text, on one line."""
    text = _LINE_BREAK.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
    ticks = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    padding = " " if text.strip("` ") != text else ""
    return f"{ticks}{padding}{text}{padding}{ticks}"


def _either(values: Iterable[str]) -> str:
    *others, last = map(compact, values)
    return f"{', '.join(others)} or {last}" if others else last


def _scalar_limits(scalar: ir.Scalar) -> Iterator[Limit]:
    if scalar.format:
        yield Limit("a file path", {})
    if scalar.style:
        # `^[^\n]*$` would be easier on the eye, but Python's `$` lets a final newline pass.
        yield Limit(_STYLES[scalar.style], {"not": {"pattern": violation_pattern(scalar.style)}})
    yield from _bounds({"minimum": scalar.minimum, "maximum": scalar.maximum})
    yield from _bounds({"minLength": scalar.min_length, "maxLength": scalar.max_length}, "character")
    if pattern := scalar.pattern:
        yield Limit(f"matching the regex {code(pattern.ecma)}", {"pattern": pattern.ecma}, pattern.is_regular)
    if scalar.sentences:
        yield Limit(_range_words(*scalar.sentences, "sentence"), {})
    yield from (Limit(_LINTS[lint], {}) for lint in scalar.lint)


def _bounds(keywords: Mapping[str, float | None], unit: str = "") -> Iterator[Limit]:
    least, most = keywords.values()
    if given := {keyword: bound for keyword, bound in keywords.items() if bound is not None}:
        yield Limit(_range_words(least, most, unit), given)


def _range_words(least: float | None, most: float | None, unit: str) -> str:
    if most is None:
        words = f"at least {least}"
    elif least is None:
        words = f"at most {most}"
    else:
        words = f"exactly {most}" if least == most else f"{least} to {most}"
    ending = "" if (least if most is None else most) == 1 else "s"
    return f"{words} {unit}{ending}" if unit else words
