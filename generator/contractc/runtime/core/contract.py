"""A name looked up in the tables: the thing that a value is judged against."""

from collections.abc import Collection, Mapping
from functools import cached_property
from typing import Any

from .shapes import Shape
from .tables import RESULT, ReplyTable, Tables, TypeTable, Use
from .wording import unknown


class Contract:
    """What an agent returns, or a declared type.

    A type's values may hold injected fields. A reply may hold only those of the kinds that it `admits`.
    """

    def __init__(self, tables: Tables, name: str, *, admits: Collection[str] = (), reply: Any = None) -> None:
        """With `reply`, the name is not looked up."""
        if not reply and name not in tables["replies"] and name not in tables["types"]:
            raise LookupError(unknown("agent or type", name, [*tables["replies"], *tables["types"]]))
        self.tables = tables
        self.name = name
        self._reply: ReplyTable = reply or tables["replies"].get(name) or {"agent": "", "type": name}
        self.agent = self._reply["agent"]  # empty for a type
        self._admits = admits if self.agent else ("agent", "code")
        self.is_wrapped = self._reply.get("wrapped", False)
        self.root = self.type(self._reply["type"])  # of the whole reply
        if self.is_wrapped:
            result = {"type": self.root, "required": True}
            self.root = {"kind": "record", "name": "", "fields": {RESULT: result}}  # type: ignore[dict-item]
        self._shapes: dict[tuple[str, str | None], Shape] = {}
        self.compiled: dict[object, Any] = {}  # what a module works out once for this contract

    @classmethod
    def of_type(cls, tables: Tables, use: Use) -> "Contract":
        """For a type that need have no name, such as what an agent receives."""
        return cls(tables, use if isinstance(use, str) else use["kind"], reply={"agent": "", "type": use})

    @cached_property
    def unwrapped(self) -> "Contract":
        """For the value that `parse` gives, without a `result` around it."""
        if not self.is_wrapped:
            return self
        return Contract(self.tables, self.name, admits=self._admits, reply={**self._reply, "wrapped": False})

    @property
    def record(self) -> TypeTable | None:
        """The root, if it is a record."""
        return self.root if self.root["kind"] == "record" else None

    @property
    def field_names(self) -> list[str]:
        """The keys by which an object can be told to be the reply."""
        root = self.type(self.root["of"]) if self.root["kind"] == "nullable" else self.root
        records = [self.type(member["type"]) for member in root.get("members", ())] or [root]
        return [name for record in records for name in record.get("fields", ())]

    def type(self, use: Use) -> TypeTable:
        return self.tables["types"][use] if isinstance(use, str) else use

    def shape(self, record: TypeTable, value: Mapping[str, Any]) -> Shape:
        """The shape that an object claims by its discriminator. Each is put together on first use."""
        tag = value.get(record["discriminator"]) if "discriminator" in record else None
        key = record["name"], tag if isinstance(tag, str) else None
        if key not in self._shapes:
            tags = self._reply.get("tags", {}).get(record["name"])
            if key[1] is not None and key[1] not in (tags["values"] if tags else record["variants"]):
                return self.shape(record, {})
            self._shapes[key] = Shape(record, key[1], tags, self._admits, self.type)
        return self._shapes[key]
