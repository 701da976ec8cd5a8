"""Every schema and output block for the generated code, with each field spelt out once, under its name."""

from collections.abc import Iterable, Mapping
from typing import Any

from contractc import ir
from contractc.lowering.prompt.definitions import field_lines
from contractc.lowering.prompt.io_sections import output_block
from contractc.lowering.schema.json_schema import Schema, schema_for
from contractc.lowering.schema.provider_limits import refusal, why_refused
from contractc.lowering.tables.schema_packing import SchemaPacker, groups_of, is_same
from contractc.runtime.core.tables import Catalog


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
    groups = groups_of(registry.records) if schemas else {}
    packers = {profile: SchemaPacker(registry.types, groups) for profile in profiles}
    lines = _BlockPacker()

    def packed(name: str, profile: str) -> Schema | str:
        type_ = registry.as_sent(name)
        if why_refused(type_, profile):
            # The reason counts fields, and would change with each one that is added.
            command = f"contractc schema {name} --profile {profile}"
            return refusal(name, profile, f"is more than the provider takes; `{command}` says why")
        schema: Schema = packers[profile].pack(schema_for(type_, profile))
        return schema

    def entry(name: str) -> dict[str, Any] | str:
        type_ = registry.as_sent(name)
        is_declared = name != type_.name and type_ is registry.types.get(type_.name or "")
        if is_declared and not any(why_refused(type_, profile) for profile in profiles):
            return type_.name or ""
        return _shared({profile: packed(name, profile) for profile in profiles})

    # Replies come first, so that a field is spelt out as agents send it, which is the most common form.
    packed_schemas = {name: entry(name) for name in registry.contracts if schemas}

    def field(group: str, name: str) -> dict[str, Any]:
        forms = {profile: one.fields.get((group, name)) for profile, one in packers.items()}
        shared = _shared({profile: form for profile, form in forms.items() if form is not None})
        return {"required": True, **shared} if groups[group][name].is_required else shared

    return {
        "profiles": profiles,
        "setting": setting,
        "schemas": packed_schemas,
        "field_groups": {group: {name: field(group, name) for name in groups[group]} for group in groups},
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
        names = next((names for names, other in groups if is_same(other, entry)), None)
        if names is None:
            groups.append(([profile], entry))
        else:
            names.append(profile)
    return {" ".join(names): entry for names, entry in groups}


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
