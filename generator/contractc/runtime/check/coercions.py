"""Values that are wrong in form and plain in meaning. Errors name these causes, and `repair` mends them."""

import re
from typing import Any, NamedTuple, assert_never

from ..core.limits import is_too_deep
from ..core.tables import TypeTable
from ..core.wording import quoted
from ..json.decoding import ParseError, decode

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
