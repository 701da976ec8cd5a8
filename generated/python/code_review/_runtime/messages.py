# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# ruff: noqa
"""The checker's flaws in words. Each says what to do, so that one retry is enough."""

import json
import re
from typing import Any

from .coercions import coercion_for, is_wrapper
from .limits import MAX_SAFE_NUMBER
from .shapes import Member, Shape
from .tables import ConditionTable, TypeTable
from .wording import counted, listed, nearest, quoted

_KINDS = {
    "string": "a string",
    "integer": "an integer",
    "number": "a number",
    "boolean": "true or false",
    "list": "a list",
    "record": "an object",
}


def mistyped(type_: TypeTable, value: object) -> str:
    return f"expected {_expected(type_)}, got {_described(value)}{_cause(type_, value)}"


def not_a_choice(type_: TypeTable, value: str) -> str:
    # No nearest choice is offered: the nearest to "not critical" is "critical".
    return f"expected {_expected(type_)}, got {quoted(value)}{_cause(type_, value)}"


def surrogate(half: str) -> str:
    return f"{quoted(half)} is a lone surrogate, half of a character; send the whole character or none"


def unsafe_number() -> str:
    return f"expected a finite number no further from zero than {MAX_SAFE_NUMBER} (2^53 - 1)"


def out_of_range(type_: TypeTable, value: float) -> str:
    return f"expected {_expected(type_)}, got {value}"


def too_short(limit: int, size: int, unit: str) -> str:
    return f"expected at least {counted(limit, unit)}, got {size:,}"


def too_long(limit: int, size: int, unit: str) -> str:
    return f"expected at most {counted(limit, unit)}, got {size:,}"


def mismatch(pattern: str, value: str) -> str:
    return f"expected a match for the pattern {pattern}, got {quoted(value)}"


def missing(shape: Shape, member: Member, value: dict[str, Any]) -> str:
    wanted = f"{member.name} ({_expected(member.type)})"
    if not member.required and (demand := shape.demand(member, value)):
        return f"{wanted} is required when {_when(demand)}"
    always = member.table.get("required") and member.table in shape.record["fields"]
    return f"{wanted} is required" if always else f"{_noun(shape)} needs {wanted}"


def null(shape: Shape, member: Member, value: dict[str, Any]) -> str:
    if shape.needs(member, value):
        return f"{missing(shape, member, value)}; it cannot be null"
    return f"leave {member.name} out instead of sending null"


def forbidden(ban: ConditionTable) -> str:
    return f"leave {ban['field']} out unless {_when(ban)}"


def injected(key: str) -> str:
    return f"leave {key} out; it is filled in after you reply"


def undeclared(shape: Shape, key: object, value: dict[str, Any]) -> str:
    if not isinstance(key, str):
        return f"a key must be a string, got {_described(key)}"
    if owners := shape.variant_fields.get(key):
        tags = listed(map(quoted, owners), "or")
        return f"leave {key} out of {_noun(shape)}; it is only for {shape.record['discriminator']} {tags}"
    if is_wrapper(shape, value):
        return f"remove the wrapper key {quoted(key)} and send the object inside it"
    meant = nearest(key, shape.members)
    if meant is None:
        return f"{quoted(key)} is not a declared field; leave it out"
    if meant in value:
        return f"{quoted(key)} is not a declared field; leave it out, since {quoted(meant)} is there already"
    return f"{quoted(key)} is not a declared field; did you mean {quoted(meant)}?"


def _expected(type_: TypeTable) -> str:
    if type_["kind"] == "enum":
        # Far more than other lists show: an agent cannot pick a choice that it is not told.
        return listed(map(quoted, type_["values"]), "or", most=40)
    kind, least, most = _KINDS[type_["kind"]], type_.get("minimum"), type_.get("maximum")
    if least is None:
        return kind if most is None else f"{kind} of at most {most}"
    return f"{kind} of at least {least}" if most is None else f"{kind} from {least} to {most}"


def _described(value: object) -> str:
    match value:
        case str():
            return f"the string {quoted(value)}"
        case int() if abs(value) > MAX_SAFE_NUMBER:
            return "a huge number"
        case None | int() | float():
            return json.dumps(value)
        case list():
            return "a list"
        case dict():
            return "an object"
    return f"a Python {type(value).__name__}, which is not JSON"


def _cause(type_: TypeTable, value: object) -> str:
    if slip := coercion_for(type_, value):
        return f"; {slip.advice()}"
    if type_["kind"] != "record" and isinstance(value, dict) and len(value) == 1:
        return f"; send the value without the wrapper key {quoted(str(*value))}"
    return ""


def _when(condition: ConditionTable) -> str:
    return " and ".join(
        f"{test['field']} is {listed(map(quoted, test['values']), 'or') if 'values' in test else 'present'}"
        for test in condition["when"]
    )


def _noun(shape: Shape) -> str:
    """`an intent finding`"""
    noun = f"{shape.variant} {re.sub('(?<=[a-z])(?=[A-Z])', ' ', shape.name).lower()}"
    return f"{'an' if noun[0] in 'aeiouAEIOU' else 'a'} {noun}"
