"""The limits that a field or a declared type puts on the type that it names."""

from dataclasses import replace
from typing import Any, TypeVar

from contractc import ir
from contractc.diagnostics import Problems
from contractc.frontend.patterns import UnusablePattern, compile_pattern
from contractc.yaml12 import Node

_APPLIES_TO = {
    **dict.fromkeys(("minimum", "maximum"), "number"),
    **dict.fromkeys(
        ("min_length", "max_length", "pattern", "style", "format", "sentences", "lint"), "string"
    ),
}
_RANGES = (("minimum", "maximum"), ("min_length", "max_length"), ("min_items", "max_items"))
_LIST_KEYS = ("min_items", "max_items")
CONSTRAINT_KEYS = (*_APPLIES_TO, *_LIST_KEYS)

_Limited = TypeVar("_Limited", ir.Scalar, ir.ListOf)


def constrained(type_: ir.Type, spec: Node, problems: Problems) -> ir.Type:
    """`type_` within the limits in `spec`. Those on a list's text or numbers apply to each item."""
    given = {key: node for key in spec.entries if key in CONSTRAINT_KEYS and (node := spec.get(key))}
    return _apply(type_, given, problems)


def _apply(type_: ir.Type, given: dict[str, Node], problems: Problems) -> ir.Type:
    if not given:
        return type_
    if isinstance(type_, ir.ListOf):
        item = _apply(type_.item, {key: given[key] for key in given if key not in _LIST_KEYS}, problems)
        counts = {key: given[key] for key in given if key in _LIST_KEYS}
        return _tightened(replace(type_, item=item), counts, problems)
    kind = type_.kind if isinstance(type_, ir.Scalar) else type(type_).__name__.lower()
    fitting = {}
    for key, node in given.items():
        wanted = _APPLIES_TO.get(key, "list")
        if wanted == kind or (wanted, kind) == ("number", "integer"):
            fitting[key] = node
        else:
            fix = _alternative(key, kind)
            problems.error(node.at, f"`{key}` limits a {wanted}, not this {kind}; {fix}")
    return _tightened(type_, fitting, problems) if isinstance(type_, ir.Scalar) else type_


def _alternative(key: str, kind: str) -> str:
    keys = {"string": _RANGES[1], "number": _RANGES[0], "integer": _RANGES[0]}.get(kind)
    if keys and key.startswith(("min", "max")):
        return f"use `{keys[key.startswith('max')]}`"
    return "remove it, or change the type"


def _tightened(type_: _Limited, given: dict[str, Node], problems: Problems) -> _Limited:
    """A named type's own limits still hold, so a field can narrow them and never widen them."""
    changes = {key: _combined(key, getattr(type_, key), node, problems) for key, node in given.items()}
    type_ = replace(type_, name=None, **changes)
    for low, high in _RANGES:
        least, most = getattr(type_, low, None), getattr(type_, high, None)
        if least is None or most is None or not (node := given.get(high) or given.get(low)):
            continue
        if least > most or (getattr(type_, "kind", None) == "integer" and least > most // 1):
            problems.error(node.at, f"nothing fits between {low} {least} and {high} {most}; widen the range")
    return type_


def _combined(key: str, inherited: Any, node: Node, problems: Problems) -> Any:
    value = node.value
    if key.startswith(("min", "max")):
        value = int(value) if value == int(value) else value
        return value if inherited is None else (max if key.startswith("min") else min)(inherited, value)
    if key == "pattern":
        return _pattern(inherited, node, problems)
    if key == "style":
        return "paragraph" if inherited == "paragraph" else value
    if key == "lint":
        return tuple(dict.fromkeys((*inherited, *(item.value for item in node.items if not item.invalid))))
    if key == "sentences":
        return None if any(item.invalid for item in node.items) else _sentences(node, problems)
    return value


def _pattern(inherited: ir.Pattern | None, node: Node, problems: Problems) -> ir.Pattern | None:
    if inherited:
        problems.error(node.at, "this type has a pattern already; declare another type with both in one")
    try:
        return compile_pattern(node.value)
    except UnusablePattern as reason:
        problems.error(node.at, f"unusable pattern: {reason}")
        return None


def _sentences(node: Node, problems: Problems) -> tuple[int, int]:
    least, most = map(int, node.value)
    if least > most:
        problems.error(node.at, f"`sentences` is [min, max]; write [{most}, {least}]")
    return least, most
