# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# ruff: noqa
"""Passing checked values on: walking them, cutting them down to a type, and gathering them from agents."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from .checker import check
from .contract import Contract
from .faults import ContractError
from .pointers import Steps
from .tables import Tables, TypeTable
from .wording import unknown


def walk(contract: Contract, value: Any) -> Iterator[tuple[Steps, TypeTable, Any]]:
    """Every value in a checked one, with its place and type: outer ones first, fields as declared."""

    def visit(steps: Steps, type_: TypeTable, value: Any) -> Iterator[tuple[Steps, TypeTable, Any]]:
        yield steps, type_, value
        if type_["kind"] == "list":
            for index, item in enumerate(value):
                yield from visit((*steps, index), type_["item"], item)
        elif type_["kind"] == "record":
            for name, member in contract.shape(type_["record"], value).members.items():
                if name in value:
                    yield from visit((*steps, name), member.type, value[name])

    return visit((), contract.root, value)


def project(contract: Contract, value: object) -> Any:
    """A copy with only the fields that the contract declares, at every level. Raises ContractError."""
    kept = _copy(contract, contract.root, value)
    if errors := check(contract, kept):
        raise ContractError(errors)
    return kept


def merge(tables: Tables, replies: Mapping[str, Any]) -> list[tuple[str, Any]]:
    """From each agent's checked reply, the records that have injected fields, copied and stamped.

    Each comes with its record's name. One that lies inside another is stamped, and stays where it is.
    """

    @cache
    def is_stamped(record: str) -> bool:
        table = tables["records"][record]
        groups = [table["fields"], *(own.get("fields", []) for own in table.get("variants", {}).values())]
        return any(field.get("injected") for fields in groups for field in fields)

    merged: list[tuple[str, Any]] = []
    for agent, reply in replies.items():
        if agent not in tables["agents"]:
            raise LookupError(unknown("agent", agent, tables["agents"]))
        contract = Contract(tables, agent)
        outer: Steps | None = None
        for steps, type_, value in walk(contract, _copy(contract, contract.root, reply)):
            if "record" in type_ and is_stamped(type_["record"]):
                value.update(dict.fromkeys(contract.shape(type_["record"], value).injected, agent))
                if outer is None or steps[: len(outer)] != outer:
                    outer = steps
                    merged.append((type_["record"], value))
    return merged


def _copy(contract: Contract, type_: TypeTable, value: object) -> Any:
    if type_["kind"] == "list" and isinstance(value, list):
        return [_copy(contract, type_["item"], item) for item in value]
    if type_["kind"] == "record" and isinstance(value, dict):
        members = contract.shape(type_["record"], value).members
        return {name: _copy(contract, members[name].type, value[name]) for name in members if name in value}
    return value
