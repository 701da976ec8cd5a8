"""Values that are wrong in form and plain in meaning. Errors name these causes, and repair mends them."""

import re
from typing import Any, NamedTuple

from .decoding import ParseError, decode
from .shapes import Shape
from .tables import TypeTable
from .wording import quoted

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
    """It is put into words only on demand, since a reply may hold far more slips than are listed."""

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
    """The slip, if `value` is text that can only stand for one value of the type."""
    if not isinstance(value, str):
        return None
    match type_["kind"]:
        case "integer" | "number" if _JSON_NUMBER.fullmatch(value):
            return Coercion("quoted_number", value, decode(value))
        case "boolean" if value in ("true", "false"):
            return Coercion("quoted_boolean", value, decode(value))
        case "enum" if value not in type_["values"]:
            return _other_case(type_["values"], value)
        case "list":
            return _encoded(value, list)
        case "record":
            return _encoded(value, dict)
    return None


def _other_case(choices: list[str], value: str) -> Coercion | None:
    folded = value.lower()
    matches = [choice for choice in choices if choice.lower() == folded]
    return Coercion("enum_case", value, matches[0]) if len(matches) == 1 else None


def _encoded(text: str, expected: type) -> Coercion | None:
    try:
        inner = decode(text)
    except ParseError:
        return None
    return Coercion("json_string", text, inner) if isinstance(inner, expected) else None


def is_wrapper(shape: Shape, value: dict[str, Any]) -> bool:
    """Whether the object is one key around what should have stood in its place."""
    if len(value) != 1:
        return False
    [(key, inner)] = value.items()
    declared = key in shape.members and shape.members[key].type["kind"] == "record"
    return not declared and isinstance(inner, dict) and not shape.members.keys().isdisjoint(inner)
