"""Filling in defaults. That comes after the check, so no default has a say in a verdict or in a member."""

import copy
from typing import Any, assert_never

from ..core.contract import Contract
from ..core.faults import Fault
from ..core.limits import MAX_DEPTH, TOO_DEEP
from ..core.tables import Use
from ..json.decoding import ParseError
from .checker import check, kept_as_member, member_of
from .scalar_checks import Memo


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
