# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# ruff: noqa
"""Values that are wrong in form and plain in meaning. Errors name these causes, and repair mends them."""

import re
from typing import Any, NamedTuple

from .decoding import Unreadable, decode
from .shapes import Shape
from .tables import TypeTable
from .wording import quoted

_JSON_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][+-]?[0-9]+)?")


class Slip(NamedTuple):
    code: str
    meant: Any
    advice: str  # for the agent
    repair: str  # for the report


def slip_in(type_: TypeTable, value: object) -> Slip | None:
    """The slip, if `value` is text that can only stand for one value of the type."""
    if not isinstance(value, str):
        return None
    match type_["kind"]:
        case "integer" | "number" if _JSON_NUMBER.fullmatch(value):
            return Slip(
                "quoted_number", decode(value), "drop the quotes", f"read {quoted(value)} as a number"
            )
        case "boolean" if value in ("true", "false"):
            return Slip(
                "quoted_boolean", decode(value), "drop the quotes", f"read {quoted(value)} as {value}"
            )
        case "enum" if value not in type_["values"]:
            return _other_case(type_["values"], value)
        case "list":
            return _encoded(value, list, "list")
        case "record":
            return _encoded(value, dict, "object")
    return None


def _other_case(choices: list[str], value: str) -> Slip | None:
    folded = value.lower()
    matches = [choice for choice in choices if choice.lower() == folded]
    if len(matches) != 1:
        return None
    meant = quoted(matches[0])
    return Slip(
        "enum_case", matches[0], f"letter case counts, so write {meant}", f"read {quoted(value)} as {meant}"
    )


def _encoded(text: str, expected: type, noun: str) -> Slip | None:
    try:
        inner = decode(text)
    except Unreadable:
        return None
    advice = f"send the {noun} itself, not a string that holds its JSON"
    return (
        Slip("json_string", inner, advice, f"read the {noun} out of a string")
        if isinstance(inner, expected)
        else None
    )


def is_wrapper(shape: Shape, value: dict[str, Any]) -> bool:
    """Whether the object is one key around what should have stood in its place."""
    if len(value) != 1:
        return False
    [(key, inner)] = value.items()
    declared = key in shape.members and shape.members[key].type["kind"] == "record"
    return not declared and isinstance(inner, dict) and not shape.members.keys().isdisjoint(inner)
