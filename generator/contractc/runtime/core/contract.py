"""A name looked up in the tables: the thing that a value is judged against."""

from collections.abc import Collection, Mapping
from functools import cached_property
from typing import Any

from .shapes import Shape
from .tables import RESULT, FieldTable, ReplyTable, Tables, TypeTable, Use
from .wording import unknown


class Contract:
    """What an agent returns, or a declared type.

    A type's values may hold injected fields. A reply may hold only those of the kinds that it `admits`.
    """

    def __init__(self, tables: Tables, name: str, *, admits: Collection[str] = (), reply: Any = None) -> None:
        """Looks the name up in the tables, unless `reply` is given."""
        if not reply and name not in tables["replies"] and name not in tables["types"]:
            raise LookupError(unknown("agent or type", name, [*tables["replies"], *tables["types"]]))
        self.tables = tables
        self.name = name
        self._reply: ReplyTable = reply or tables["replies"].get(name) or {"agent": "", "type": name}
        self.agent = self._reply["agent"]  # empty for a type
        self._admits = admits if self.agent else ("agent", "code")
        self.is_wrapped = self._reply.get("wrapped", False)
        self.root: TypeTable = self.type(self._reply["type"])  # of the whole reply
        if self.is_wrapped:
            result: FieldTable = {"type": self.root, "required": True}
            self.root = {"kind": "record", "name": "", "fields": {RESULT: result}}
        self._shapes: dict[tuple[str, str | None], Shape] = {}
        self.compiled: dict[object, Any] = {}  # what a module works out once for this contract

    @classmethod
    def of_type(cls, tables: Tables, use: Use) -> "Contract":
        """Gives the contract of a type that need have no name, such as what an agent receives."""
        return cls(tables, use if isinstance(use, str) else use["kind"], reply={"agent": "", "type": use})

    @cached_property
    def unwrapped(self) -> "Contract":
        """Gives the contract of the value that `parse` returns, without a `result` around it."""
        if not self.is_wrapped:
            return self
        return Contract(self.tables, self.name, admits=self._admits, reply={**self._reply, "wrapped": False})

    @property
    def record(self) -> TypeTable | None:
        """Gives the root, if it is a record."""
        return self.root if self.root["kind"] == "record" else None

    @cached_property
    def field_names(self) -> dict[str, bool]:
        """Gives the keys by which an object can be told to be the reply, and whether each is required.

        They are the present and former fields of its outermost records, and the `result` around them.
        """
        names = {RESULT: True} if self.is_wrapped else {}
        for record in self.outer_types:
            for part in (record, *record.get("variants", {}).values()):
                for name, field in part.get("fields", {}).items():
                    is_required = "required" in field or names.get(name, False)
                    names |= dict.fromkeys([name, *field.get("was", ())], is_required)
        return names

    @cached_property
    def outer_types(self) -> list[TypeTable]:
        """Gives the type inside any `result`, and those that it leads to without entering a record."""
        types = [self.unwrapped.root]
        for type_ in types:  # it grows on the way
            uses = [type_["of"]] if "of" in type_ else [member["type"] for member in type_.get("members", ())]
            types += [inner for inner in map(self.type, uses) if inner not in types]
        return types

    def type(self, use: Use) -> TypeTable:
        return self.tables["types"][use] if isinstance(use, str) else use

    def shape(self, record: TypeTable, value: Mapping[str, Any]) -> Shape:
        """Gives the shape that an object claims by its discriminator. Each is built on first use."""
        tag = value.get(record["discriminator"]) if "discriminator" in record else None
        key = record["name"], tag if isinstance(tag, str) else None
        if key not in self._shapes:
            tags = self._reply.get("tags", {}).get(record["name"])
            if key[1] is not None and key[1] not in (tags["values"] if tags else record["variants"]):
                return self.shape(record, {})
            self._shapes[key] = Shape(record, key[1], tags, self._admits, self.type)
        return self._shapes[key]
