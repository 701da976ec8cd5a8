"""Passing checked values on: walking them, cutting them down to a type, and gathering them from agents."""

from collections.abc import Iterator, Mapping
from typing import Any, assert_never

from .check.checker import member_of, sorted_keys
from .check.conversion import Converter
from .check.defaults import checked_and_filled
from .check.scalar_checks import Memo
from .check.unions import TaggedRecord
from .core.contract import Contract
from .core.faults import ContractError
from .core.pointers import Steps
from .core.tables import RESULT, Tables, TypeTable, Use
from .core.wording import unknown
from .json.decoding import ParseError


def walk(contract: Contract, value: Any) -> Iterator[tuple[Steps, TypeTable, Any]]:
    """Gives each value inside one that `parse` gave, with its place and its type, outer ones first.

    The value of a union or a nullable comes twice: with that type, and then with the one that it has.
    """
    memo: Memo = {}

    def visit(steps: Steps, use: Use, value: Any) -> Iterator[tuple[Steps, TypeTable, Any]]:
        type_ = contract.type(use)
        yield steps, type_, value
        match type_["kind"]:
            case "string" | "integer" | "number" | "boolean" | "enum" | "any":
                pass
            case "list" | "map" if contract.type(type_["of"])["kind"] in ("integer", "number", "boolean"):
                pass  # no caller looks at a bare number, and a reply may hold a million
            case "list" | "map":
                for step in range(len(value)) if isinstance(value, list) else sorted_keys(value):
                    yield from visit((*steps, step), type_["of"], value[step])
            case "nullable":
                yield from () if value is None else visit(steps, type_["of"], value)
            case "union":
                member = type_["members"][member_of(contract, type_, value, memo)]
                yield from visit(steps, member["type"], value)
            case "record":
                for name, field in contract.shape(type_, value).fields.items():
                    if name in value:
                        yield from visit((*steps, name), field.type, value[name])
            case _:
                assert_never(type_["kind"])

    return visit((RESULT,) if contract.is_wrapped else (), contract.unwrapped.root, value)


def project(contract: Contract, value: object) -> Any:
    """Gives a copy with only the fields that the contract declares, at every level. Raises ContractError."""
    try:
        kept = Converter(contract.unwrapped, project=True).converted(value)
    except ParseError as error:
        raise ContractError([{"path": "", "code": error.code, "message": error.reason}]) from None
    kept, errors = checked_and_filled(contract.unwrapped, kept)
    if errors:
        raise ContractError(errors)
    return kept


def merge(tables: Tables, replies: Mapping[str, Any]) -> list[tuple[str, Any]]:
    """Gives the records in checked replies that have a field for the sender's name, copied and stamped.

    Each comes with its record's name. One that lies inside another is stamped, and stays where it is.
    """
    merged: list[tuple[str, Any]] = []
    for name, reply in replies.items():
        if name not in tables["replies"]:
            raise LookupError(unknown("agent", name, tables["replies"]))
        contract = Contract(tables, name, admits=("code",))
        outer: Steps | None = None
        # All are found before any is stamped, since a stamp would hide which member of a union it is.
        for steps, type_, value in list(walk(contract, _unshared(reply))):
            if "stamped" in type_:
                injected = contract.shape(type_, value).injected
                value.update({field: contract.agent for field in injected if injected[field] == "agent"})
                if outer is None or steps[: len(outer)] != outer:
                    outer = steps
                    merged.append((type_["name"], value))
    return merged


def _unshared(value: Any) -> Any:
    if isinstance(value, dict):
        fields = {key: _unshared(item) for key, item in value.items()}
        return TaggedRecord(value.record, fields) if isinstance(value, TaggedRecord) else fields
    return list(map(_unshared, value)) if isinstance(value, list) else value
