# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# ruff: noqa
"""A name looked up in the tables: the thing that a value is judged against."""

from collections.abc import Collection, Mapping
from typing import Any

from .shapes import Shape
from .tables import RecordTable, Tables, TypeTable
from .wording import unknown


class Contract:
    """What an agent returns, or a declared type. Only a type's values may carry injected fields."""

    def __init__(self, tables: Tables, name: str) -> None:
        agent = tables["agents"].get(name, {})
        if "returns" not in agent and name not in tables["types"]:
            returning = [other for other, table in tables["agents"].items() if "returns" in table]
            raise LookupError(unknown("agent or type", name, [*returning, *tables["types"]]))
        self.tables = tables
        self.name = name
        self.from_agent = "returns" in agent
        self.root: TypeTable = tables["types"][agent.get("returns", name)]
        self._narrowed: Mapping[str, list[str]] = agent.get("variants", {})
        self._shapes: dict[tuple[str, str | None], Shape] = {}
        self.compiled: dict[str, Any] = {}  # what a module works out once for this contract

    @property
    def record(self) -> RecordTable | None:
        """The root, if it is a record."""
        return self.tables["records"][self.root["record"]] if "record" in self.root else None

    def variants_of(self, record: str) -> Collection[str]:
        return self._narrowed.get(record) or self.tables["records"][record].get("variants", {}).keys()

    def shape(self, record: str, value: Mapping[str, Any]) -> Shape:
        """The shape that an object claims by its discriminator. Each is worked out on first use."""
        table = self.tables["records"][record]
        tag = value.get(table["discriminator"]) if "discriminator" in table else None
        variant = tag if isinstance(tag, str) else None
        if (record, variant) not in self._shapes:
            kept = self.variants_of(record)
            if variant is not None and variant not in kept:
                return self.shape(record, {})
            self._shapes[record, variant] = Shape(record, table, kept, variant, from_agent=self.from_agent)
        return self._shapes[record, variant]
