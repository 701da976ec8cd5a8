"""Schemas with the fields of each record and variant taken out into a group, so that each is written once."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from contractc import ir
from contractc.lowering.schema.json_schema import Properties, Schema
from contractc.runtime.core.tables import GROUPS


class GroupedField(NamedTuple):
    is_shared: bool  # the group holds its schema, and not only its place
    is_required: bool


class SchemaPacker:
    """For one profile. The first form of a field to come up is the one that its group holds."""

    def __init__(
        self, types: Mapping[str, ir.Type], groups: Mapping[str, Mapping[str, GroupedField]]
    ) -> None:
        self._types = types
        self.fields: dict[tuple[str, str], Schema] = {}  # by group and name
        self._groups = groups
        self._first: dict[tuple[str, str], Schema] = {}

    def pack(self, schema: Any) -> Any:
        if isinstance(schema, bool):
            return schema
        packed = dict(schema)
        for keyword, value in schema.items():
            if isinstance(value, Properties):
                packed |= self._object(value, schema["required"])
            elif keyword in ("properties", "$defs"):
                packed[keyword] = {name: self.pack(inner) for name, inner in value.items()}
            elif keyword in ("allOf", "anyOf"):
                packed[keyword] = list(map(self.pack, value))
            elif isinstance(value, dict) and keyword != "default":
                packed[keyword] = self.pack(value)
        return packed

    def _object(self, properties: Properties, required: list[str]) -> Schema:
        names = [member.name for member in ir.members_of(properties.record)]
        groups = [] if GROUPS in properties else self._groups_for(properties.record)
        own: dict[str, Any] = {}
        shared = set()
        for group in groups:
            for name in (name for name, field in self._groups[group].items() if field.is_shared):
                if name not in properties:
                    own[name] = None
                elif self._is_as_in(group, name, properties[name]):
                    shared.add(name)
        own |= {name: self.pack(properties[name]) for name in names if name not in shared}
        packed: Schema = {"properties": {GROUPS: groups, **own} if groups else own}
        if names != list(properties):
            packed["$first"] = next(iter(properties))
        marked = [
            name for group in groups for name, field in self._groups[group].items() if field.is_required
        ]
        # JavaScript puts keys that look like numbers first, and would list them so.
        if len(required) > 1 and not any(map(str.isdecimal, names)) and required in (marked, names):
            packed["required"] = "as grouped" if required == marked else "all"
        return packed

    def _groups_for(self, record: ir.Record) -> list[str]:
        """`record` is as declared, as an agent narrows it, or as one of its variants has it."""
        declared = self._types.get(record.name)
        if not isinstance(declared, ir.Record):
            return []
        if not declared.discriminator:
            return [record.name]
        tag = record.by_name[declared.discriminator].type
        assert isinstance(tag, ir.Enum)
        if len(tag.values) == 1:
            return [record.name, f"{record.name}[{next(iter(tag.values))}]"]
        return (
            [record.name, f"{record.name}[]"] if len(tag.values) == len(declared.variants) else [record.name]
        )

    def _is_as_in(self, group: str, name: str, schema: Schema) -> bool:
        if (group, name) not in self._first:
            self._first[group, name] = schema
            self.fields[group, name] = self.pack(schema)
        return is_same(self._first[group, name], schema)


def groups_of(records: Iterable[ir.Record]) -> dict[str, dict[str, GroupedField]]:
    """The fields of each group, in order."""
    groups = {}
    for record in records:
        groups[record.name] = {
            own.name: GroupedField(_is_shared(own) and own.name != record.discriminator, own.required)
            for own in record.fields
        }
        for variant in record.variants:
            fields = {own.name: GroupedField(_is_shared(own), own.required) for own in variant.fields}
            groups[f"{record.name}[{variant.name}]"] = fields
        if len(record.variants) > 1:
            added = (own for variant in record.variants for own in variant.fields)
            groups[f"{record.name}[]"] = {own.name: GroupedField(_is_shared(own), False) for own in added}
    return groups


def _is_shared(field: ir.Field) -> bool:
    """No agent sends an injected field, and each narrows in its own way one that holds variants."""
    return not (field.injected or any(record.variants for record in ir.records_in(field.type)))


def is_same(one: Any, other: Any) -> bool:
    """Python takes 1 for true, and ignores the order of properties, in which a decoder writes them."""
    return one is other or (one == other and (isinstance(one, str) or repr(one) == repr(other)))
