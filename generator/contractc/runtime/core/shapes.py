"""The fields that an object may hold once its variant is known, and the test of their conditions."""

from collections.abc import Callable, Collection, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from .tables import ConditionTable, FieldTable, TestTable, TypeTable, Use


class ShapeField(NamedTuple):
    name: str
    type: TypeTable
    required: bool
    table: FieldTable


class Shape:
    """A record's common fields, and those of `variant` if the object names one."""

    def __init__(
        self,
        record: TypeTable,
        variant: str | None,
        tags: TypeTable | None,
        admits: Collection[str],
        type_of: Callable[[Use], TypeTable],
    ) -> None:
        """Builds it with the discriminator narrowed to `tags`, and the injected kinds that it `admits`."""
        self.record = record
        self.variant = variant
        self._type_of = type_of
        own = record["variants"][variant].get("fields", {}) if variant is not None else {}
        tables = record.get("fields", {}) | own
        if tags:
            tables[record["discriminator"]] = {**tables[record["discriminator"]], "type": tags}
        self.injected = {name: table["injected"] for name, table in tables.items() if "injected" in table}
        self.fields = {
            name: ShapeField(name, type_of(table["type"]), "required" in table, table)
            for name, table in tables.items()
            if name not in self.injected or self.injected[name] in admits
        }
        self.renamed = {
            old: name for name, field in self.fields.items() for old in field.table.get("was", ())
        }

    @cached_property
    def variant_fields(self) -> Mapping[str, list[str]]:
        """Gives each field that a variant adds, with those of its variants that may be sent."""
        owners: dict[str, list[str]] = {}
        tag = self.record.get("discriminator")
        for variant in self.fields[tag].type["values"] if tag else ():
            for name in self.record["variants"][variant].get("fields", ()):
                if name not in self.record["fields"]:
                    owners.setdefault(name, []).append(variant)
        return owners

    def demand(self, field: ShapeField, value: Mapping[str, Any]) -> ConditionTable | None:
        """Gives the condition, if any, by which this object must hold an otherwise optional field."""
        for condition in field.table.get("required_when", ()):
            if all(_holds(test, value) for test in condition["tests"]):
                return condition
        return None

    def ban(self, field: ShapeField, value: Mapping[str, Any]) -> ConditionTable | None:
        """Gives the condition, if any, by which this object must not hold the field.

        One that tests a faulty field bans nothing: mending that field may be all it takes.
        """
        for condition in field.table.get("only_when", ()):
            if not all(_holds(test, value) or self._is_faulty(test, value) for test in condition["tests"]):
                return condition
        return None

    def needs(self, field: ShapeField, value: Mapping[str, Any]) -> bool:
        return field.required or self.demand(field, value) is not None

    def _is_faulty(self, test: TestTable, value: Mapping[str, Any]) -> bool:
        tested = self.fields[test["field"]]
        if tested.name not in value:
            return tested.required
        enum, found = tested.type, value[tested.name]
        if enum["kind"] == "nullable":
            return found is not None and not is_among(found, self._type_of(enum["of"])["values"])
        return not is_among(found, enum["values"])


def takes_null(type_: TypeTable) -> bool:
    return type_["kind"] in ("nullable", "any")


def is_among(value: object, choices: Collection[object]) -> bool:
    return not isinstance(value, bool) and value in choices  # to Python, True equals 1


def _holds(test: TestTable, value: Mapping[str, Any]) -> bool:
    found = value.get(test["field"])
    return is_among(found, test["values"]) if "values" in test else found is not None
