"""Every schema and output block for the generated code, with each field spelt out once, under its name."""

from collections.abc import Iterable, Mapping
from typing import Any

from contractc import ir
from contractc.lowering.prompt.io_sections import field_lines, output_block
from contractc.lowering.schema.json_schema import FieldSchema, Schema, schema_for
from contractc.lowering.schema.provider_limits import refusal, why_refused
from contractc.runtime.tables import COMMON, Catalog

_FEW = 3  # names, which are as quickly read as "all"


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
    with_variants = (record for record in registry.records if record.variants and schemas)
    common = {one.name: [own.name for own in one.fields if not own.injected] for one in with_variants}
    packers = {profile: _SchemaPacker(common) for profile in profiles}
    lines = _BlockPacker()

    def packed(name: str, profile: str) -> Schema | str:
        type_ = registry.as_sent(name)
        reason = why_refused(type_, profile)
        return refusal(name, profile, reason) if reason else packers[profile].pack(schema_for(type_, profile))

    def entry(name: str) -> dict[str, Any] | str:
        type_ = registry.as_sent(name)
        is_declared = name != type_.name and type_ is registry.types.get(type_.name or "")
        if is_declared and not any(why_refused(type_, profile) for profile in profiles):
            return type_.name or ""
        return _shared({profile: packed(name, profile) for profile in profiles})

    # Replies come first, so that a field is spelt out as agents send it, which is the most common form.
    packed_schemas = {name: entry(name) for name in registry.contracts if schemas}
    fields = sorted({key for packer in packers.values() for key in packer.fields})
    return {
        "profiles": profiles,
        "setting": setting,
        "schemas": packed_schemas,
        "common_fields": common,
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
        names = next((names for names, other in groups if _same(other, entry)), None)
        if names is None:
            groups.append(([profile], entry))
        else:
            names.append(profile)
    return {" ".join(names): entry for names, entry in groups}


class _SchemaPacker:
    """For one profile. The first form of a field to come up is the one that its key stands for."""

    def __init__(self, common: Mapping[str, list[str]]) -> None:
        self.fields: dict[str, Schema] = {}
        self._first: dict[str, Schema] = {}
        self._common = common

    def pack(self, schema: Schema) -> Schema:
        packed = dict(schema)
        for keyword, value in schema.items():
            if keyword in ("properties", "$defs"):
                packed[keyword] = self._grouped({name: self._property(one) for name, one in value.items()})
            elif keyword in ("allOf", "anyOf"):
                packed[keyword] = [self.pack(entry) for entry in value]
            elif keyword == "required" and len(value) > _FEW and value == list(schema["properties"]):
                packed[keyword] = "all"
            elif isinstance(value, dict) and keyword != "default":
                packed[keyword] = self.pack(value)
        return packed

    def _property(self, schema: Schema | bool) -> Schema | str | bool:
        if isinstance(schema, bool):
            return schema
        if not isinstance(schema, FieldSchema):
            return self.pack(schema)
        if schema.key not in self._first:
            self._first[schema.key] = schema
            self.fields[schema.key] = self.pack(schema)
        return schema.key if _same(self._first[schema.key], schema) else self.pack(schema)

    def _grouped(self, properties: dict[str, Any]) -> dict[str, Any]:
        """With one entry for the common fields of a record with variants, where they stand in their order."""
        owners = (key.partition(".")[0] for key in properties.values() if isinstance(key, str))
        owner = next(filter(self._common.__contains__, owners), None)
        if owner is None or COMMON in properties:
            return properties
        common, names = self._common[owner], list(properties)
        lead = names[: names.index(common[0])] if common[0] in properties else []
        own = [name for name in names if name not in common or properties[name] != f"{owner}.{name}"]
        if list(dict.fromkeys([*lead, *common, *own])) != names:
            return properties
        return (
            {name: properties[name] for name in lead}
            | {COMMON: owner}
            | {name: properties[name] for name in own}
        )


def _same(one: Any, other: Any) -> bool:
    """Python takes 1 for true, and ignores the order of properties, in which a decoder writes them."""
    return one is other or (one == other and (isinstance(one, str) or repr(one) == repr(other)))


class _BlockPacker:
    def __init__(self) -> None:
        self.fields: dict[str, list[str]] = {}

    def pack(self, tasks: list[ir.Task], by_profile: Mapping[str, str]) -> dict[str, list[Any]]:
        records = (record for task in tasks if task.returns for record in ir.records_in(task.returns))
        by_first_line = {lines[0]: (key, lines) for record in records for key, lines in field_lines(record)}
        blocks = {names: self._parts(text, by_first_line) for names, text in _shared(by_profile).items()}
        if len(blocks) == 1 or len(set(map(len, blocks.values()))) > 1:
            return blocks
        # They differ in a few lines only, and each of those says which profiles it is for.
        rows = (dict(zip(blocks, parts, strict=True)) for parts in zip(*blocks.values(), strict=True))
        choices = (
            _shared({one: part for names, part in row.items() for one in names.split()}) for row in rows
        )
        return {" ".join(by_profile): [row if len(row) > 1 else next(iter(row.values())) for row in choices]}

    def _parts(self, text: str, by_first_line: Mapping[str, tuple[str, list[str]]]) -> list[Any]:
        lines, index = text.split("\n"), 0
        parts: list[Any] = []
        while index < len(lines):
            key, own = by_first_line.get(lines[index], ("", []))
            is_field = (
                own and lines[index : index + len(own)] == own and self.fields.setdefault(key, own) == own
            )
            parts.append([key] if is_field else lines[index])
            index += len(own) if is_field else 1
        return parts
