"""The checker's faults in words. Each says what to do, so that one retry is enough."""

import json
from typing import Any

from ..core.limits import MAX_SAFE_NUMBER
from ..core.shapes import Shape, ShapeField
from ..core.tables import RESULT, ConditionTable, TypeTable
from ..core.wording import KINDS, listed, nearest, quoted
from .coercions import coercion_for
from .wrappers import holds_fields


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
