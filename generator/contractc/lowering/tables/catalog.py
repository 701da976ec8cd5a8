"""Every schema and output block for the generated code, with each field spelt out once, under its name."""

from collections.abc import Iterable, Mapping
from typing import Any

from contractc import ir
from contractc.lowering.prompt.io_sections import field_lines, output_block
from contractc.lowering.schema.json_schema import FieldSchema, Schema, schema_for
from contractc.lowering.schema.provider_limits import refusal, why_refused
from contractc.runtime.tables import Catalog


def catalog_for(
    registry: ir.Registry,
    profiles: Iterable[str],
    setting: str = "targets.schemas",
    *,
    schemas: bool = True,
    blocks: bool = True,
) -> Catalog:
    """`setting` is where the registry lists the profiles. `direct` is always among them."""
    profiles = list(dict.fromkeys(("direct", *profiles)))
    packers = {profile: _SchemaPacker() for profile in profiles}
    lines = _BlockPacker()

    def packed(name: str, profile: str) -> Schema | str:
        type_ = registry.as_sent(name)
        reason = why_refused(type_, profile)
        return refusal(name, profile, reason) if reason else packers[profile].pack(schema_for(type_, profile))

    # Replies come first, so that a field is spelt out as agents send it, which is the most common form.
    names = registry.contracts if schemas else ()
    packed_schemas = {
        name: _shared({profile: packed(name, profile) for profile in profiles}) for name in names
    }
    fields = sorted({key for packer in packers.values() for key in packer.fields})
    return {
        "profiles": profiles,
        "setting": setting,
        "schemas": packed_schemas,
        "field_schemas": {
            key: _shared({profile: one.fields[key] for profile, one in packers.items() if key in one.fields})
            for key in fields
        },
        "blocks": {
            name: lines.pack(tasks, {profile: output_block(registry, name, profile) for profile in profiles})
            for name, tasks in (_repliers(registry) if blocks else ())
        },
        "field_lines": dict(sorted(lines.fields.items())),
    }


def _repliers(registry: ir.Registry) -> Iterable[tuple[str, list[ir.Task]]]:
    """Each name that has an output block, with the tasks that the block shows."""
    for agent in registry.agents.values():
        tasks = [task for task in agent.tasks if task.returns]
        if tasks and agent.has_named_tasks:
            yield agent.name, tasks
        yield from ((task.name, [task]) for task in tasks)


def _shared(by_profile: Mapping[str, Any]) -> dict[str, Any]:
    groups: list[tuple[list[str], Any]] = []
    for profile, entry in by_profile.items():
        # The order of properties counts, since a decoder writes them in that order.
        names = next(
            (names for names, other in groups if other == entry and repr(other) == repr(entry)), None
        )
        if names is None:
            groups.append(([profile], entry))
        else:
            names.append(profile)
    return {" ".join(names): entry for names, entry in groups}


class _SchemaPacker:
    """For one profile. The first form of a field to come up is the one that its key stands for."""

    def __init__(self) -> None:
        self.fields: dict[str, Schema] = {}
        self._first: dict[str, Schema] = {}

    def pack(self, schema: Schema) -> Schema:
        packed = dict(schema)
        for keyword, value in schema.items():
            if keyword in ("properties", "$defs"):
                packed[keyword] = {name: self._property(inner) for name, inner in value.items()}
            elif keyword in ("allOf", "anyOf"):
                packed[keyword] = [self.pack(entry) for entry in value]
            elif isinstance(value, dict) and keyword != "default":
                packed[keyword] = self.pack(value)
        return packed

    def _property(self, schema: Schema | bool) -> Schema | str | bool:
        if not isinstance(schema, FieldSchema):
            return schema if isinstance(schema, bool) else self.pack(schema)
        if schema.key not in self._first:
            self._first[schema.key] = schema
            self.fields[schema.key] = self.pack(schema)
        first = self._first[schema.key]
        return (
            schema.key
            if first is schema or (first == schema and repr(first) == repr(schema))
            else self.pack(schema)
        )


class _BlockPacker:
    def __init__(self) -> None:
        self.fields: dict[str, list[str]] = {}

    def pack(self, tasks: list[ir.Task], by_profile: Mapping[str, str]) -> dict[str, list[Any]]:
        records = (record for task in tasks if task.returns for record in ir.records_in(task.returns))
        by_first_line = {lines[0]: (key, lines) for record in records for key, lines in field_lines(record)}
        return {names: self._parts(text, by_first_line) for names, text in _shared(by_profile).items()}

    def _parts(self, text: str, by_first_line: Mapping[str, tuple[str, list[str]]]) -> list[Any]:
        lines, index = text.split("\n"), 0
        parts: list[Any] = []
        while index < len(lines):
            key, own = by_first_line.get(lines[index], ("", []))
            is_field = (
                own and lines[index : index + len(own)] == own and self.fields.setdefault(key, own) == own
            )
            parts.append({"field": key} if is_field else lines[index])
            index += len(own) if is_field else 1
        return parts
