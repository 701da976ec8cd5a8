# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# ruff: noqa
"""Which fields an object may hold, once its variant is known, and when each must be there."""

from collections.abc import Collection, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from .tables import ConditionTable, FieldTable, RecordTable, TestTable, TypeTable


class Member(NamedTuple):
    """A field as one shape has it."""

    name: str
    type: TypeTable
    required: bool
    required_when: list[ConditionTable]
    only_when: list[ConditionTable]
    table: FieldTable


class Shape:
    """A record's common fields, and those of `variant` if the object names one of the `kept`."""

    def __init__(
        self, name: str, record: RecordTable, kept: Collection[str], variant: str | None, *, from_agent: bool
    ) -> None:
        self.name = name
        self.record = record
        self.kept = kept
        self.variant = variant
        self._own = record["variants"][variant] if variant is not None else {}
        fields = [*record["fields"], *self._own.get("fields", ())]
        self.injected = [field["name"] for field in fields if field.get("injected")]
        sent = (field for field in fields if not (from_agent and field.get("injected")))
        self.members = {field["name"]: self._member(field) for field in sent}

    def _member(self, field: FieldTable) -> Member:
        name, type_ = field["name"], field["type"]
        if name == self.record.get("discriminator"):
            type_ = {"kind": "enum", "values": list(self.kept) if self.variant is None else [self.variant]}
        required = field.get("required", False) or name in self._own.get("requires", ())
        conditions = (*self.record.get("conditions", ()), *self._own.get("conditions", ()))
        mine = [condition for condition in conditions if condition["field"] == name]
        required_when = [condition for condition in mine if condition["effect"] == "required"]
        only_when = [condition for condition in mine if condition["effect"] == "only"]
        return Member(name, type_, required and not field.get("injected"), required_when, only_when, field)

    @cached_property
    def variant_fields(self) -> Mapping[str, list[str]]:
        """Each field that a kept variant adds, and the variants that have it."""
        owners: dict[str, list[str]] = {}
        for variant in self.kept:
            for field in self.record["variants"][variant].get("fields", ()):
                owners.setdefault(field["name"], []).append(variant)
        return owners

    def demand(self, member: Member, value: Mapping[str, Any]) -> ConditionTable | None:
        """The condition, if any, by which this object must hold an otherwise optional member."""
        for condition in member.required_when:
            if all(_holds(test, value) for test in condition["when"]):
                return condition
        return None

    def ban(self, member: Member, value: Mapping[str, Any]) -> ConditionTable | None:
        """The condition, if any, by which this object must not hold the member.

        One that tests a faulty field bans nothing: mending that field may be all it takes.
        """
        for condition in member.only_when:
            tests = condition["when"]
            if not all(_holds(test, value) or self._is_faulty(test["field"], value) for test in tests):
                return condition
        return None

    def needs(self, member: Member, value: Mapping[str, Any]) -> bool:
        return member.required or self.demand(member, value) is not None

    def _is_faulty(self, enum_field: str, value: Mapping[str, Any]) -> bool:
        if (member := self.members.get(enum_field)) is None:
            return False
        return (
            value[enum_field] not in member.type.get("values", ()) if enum_field in value else member.required
        )


def _holds(test: TestTable, value: Mapping[str, Any]) -> bool:
    found = value.get(test["field"])
    return found in test["values"] if "values" in test else found is not None
