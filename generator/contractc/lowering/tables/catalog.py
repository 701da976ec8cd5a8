"""Every schema and output block for the generated code.

A field that stands as its record declares it is written once, so that rewording it changes one place.
An entry depends only on its own contract and the records that it holds.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import islice
from typing import Any, TypeAlias

from contractc import ir
from contractc.ir.remembering import remembered
from contractc.lowering.prompt.definitions import field_lines
from contractc.lowering.prompt.io_sections import output_block
from contractc.lowering.schema.json_schema import Properties, Schema, schema_for
from contractc.lowering.schema.provider_limits import refusal, why_refused
from contractc.runtime.catalog import with_subschemas
from contractc.runtime.core.profiles import encoding_of
from contractc.runtime.core.tables import GROUPS, Catalog

_Groups: TypeAlias = Mapping[str, Mapping[str, Schema | None]]  # the schemas of fields, by group and name
_Tags: TypeAlias = Mapping[str, tuple[str | None, int]]  # each record's discriminator and number of variants


def catalog_for(
    registry: ir.Registry,
    profiles: Iterable[str],
    setting: str = "targets.schemas",
    *,
    schemas: bool = True,
    blocks: bool = True,
) -> Catalog:
    """Gives the catalog of `direct` and these profiles. `setting` is where the registry lists them."""
    profiles = list(dict.fromkeys(("direct", *profiles)))
    catalog: Catalog = {
        "profiles": profiles,
        "setting": setting,
        "schemas": {},
        "field_schemas": {},
        "blocks": {},
        "field_lines": {},
    }
    if schemas:
        packers = {profile: _SchemaPacker.of(registry, profile) for profile in profiles}
        catalog["schemas"] = {name: _schema_entry(registry, name, packers) for name in registry.contracts}
        catalog["field_schemas"] = {
            group: {name: _field_entry(registry, group, name, packers) for name in fields}
            for group, fields in packers["direct"].groups.items()
        }
    if blocks:
        lines = {record.name: list(field_lines(record)) for record in registry.records}
        used: dict[str, list[str]] = {}
        for name, tasks in _repliers(registry):
            records = (record for task in tasks if task.returns for record in ir.records_in(task.returns))
            held = [field for record in records for field in lines.get(record.name, ())]
            texts = _by_profile({profile: output_block(registry, name, profile) for profile in profiles})
            catalog["blocks"][name] = {key: list(_block_parts(text, held)) for key, text in texts.items()}
            parts = (part for block in catalog["blocks"][name].values() for part in block)
            keys = {part["field"] for part in parts if isinstance(part, dict)}
            used.update(field for field in held if field[0] in keys)
        catalog["field_lines"] = dict(sorted(used.items()))
    return catalog


class _SchemaPacker:
    """Takes the declared fields out of one profile's schemas. `Catalog` describes the result."""

    def __init__(self, profile: str, groups: _Groups, tags: _Tags) -> None:
        self.groups = groups
        self._profile = profile
        self._tags = tags
        self._requires_all = encoding_of(profile).nulls

    @classmethod
    def of(cls, registry: ir.Registry, profile: str) -> "_SchemaPacker":
        records = registry.records
        groups = {key: fields for one in records for key, fields in _field_groups(one, profile) if fields}
        return cls(profile, groups, {one.name: (one.discriminator, len(one.variants)) for one in records})

    def packed_schema(self, type_: ir.Type, declared: Mapping[str, ir.Type]) -> Any:
        """Gives the type's packed schema. It gets only the groups that it can use, so most edits spare it."""
        groups: dict[str, Mapping[str, Schema | None]] = {}
        records = [record for record in ir.records_in(type_) if record.name in self._tags]
        for record in records:
            keys = [*self._groups_of(record), *(f"{record.name}[{one.name}]" for one in record.variants)]
            groups |= {key: self.groups[key] for key in keys if key in self.groups}
            # A field that the agent narrows is never as declared, and as declared it holds every variant.
            whole = declared[record.name]
            assert isinstance(whole, ir.Record)
            narrowed = [own.name for own in record.fields if own.type is not whole.by_name[own.name].type]
            groups[record.name] = {**groups.get(record.name, {}), **dict.fromkeys(narrowed)}
        return _packed(type_, self._profile, groups, {one.name: self._tags[one.name] for one in records})

    def pack(self, schema: Any) -> Any:
        if not isinstance(schema, dict):
            return schema
        if isinstance(properties := schema.get("properties"), Properties):
            schema = {**schema, "properties": self._with_groups(properties)}
            # JavaScript puts keys that look like numbers first, and would list them so.
            in_order = [key for key in properties if not key.isdecimal()]
            if self._requires_all and schema["required"] == in_order:
                schema["required"] = "all"
        return with_subschemas(schema, self.pack)

    def _with_groups(self, properties: Properties) -> Mapping[str, Any]:
        """Gives the groups of the record's fields, and the properties that differ from theirs."""
        groups = [group for group in self._groups_of(properties.record) if group in self.groups]
        grouped = {name: schema for group in groups for name, schema in self.groups[group].items()}
        if not grouped or GROUPS in properties or GROUPS in grouped:
            return properties
        own = {name: schema for name, schema in properties.items() if not _is_same(grouped.get(name), schema)}
        absent = {name: None for name in grouped if name not in properties}
        # A strict profile may have moved a tag to the front.
        for front in ({}, dict(islice(properties.items(), 1))):
            if [name for name in {**front, **grouped, **own} if name in properties] == list(properties):
                return {**front, GROUPS: groups, **own, **absent}
        return properties

    def _groups_of(self, record: ir.Record) -> list[str]:
        """Gives the groups of a record that is as declared, or narrowed to some of its variants."""
        discriminator, variants = self._tags.get(record.name, (None, 0))
        if not discriminator:
            return [record.name]
        tag = record.by_name[discriminator].type
        assert isinstance(tag, ir.Enum)
        if len(tag.values) == 1:
            return [record.name, f"{record.name}[{next(iter(tag.values))}]"]
        return [record.name, f"{record.name}[]"] if len(tag.values) == variants else [record.name]


@remembered
def _packed(type_: ir.Type, profile: str, groups: _Groups, tags: _Tags) -> Any:
    return _SchemaPacker(profile, groups, tags).pack(schema_for(type_, profile))


def _field_groups(record: ir.Record, profile: str) -> Iterator[tuple[str, dict[str, Schema]]]:
    """Gives the schemas of a record's common fields, of each variant's, and of all its variants' together."""
    properties = schema_for(record, profile)["properties"]
    yield record.name, {field.name: properties[field.name] for field in record.fields}
    for variant in record.variants:
        if own := (*variant.refined, *variant.fields):
            case = ir.cases_of(record)[variant.name]
            alone = replace(case, name="", fields=tuple(case.by_name[field.name] for field in own))
            yield f"{record.name}[{variant.name}]", dict(schema_for(alone, profile)["properties"])
    if len(record.variants) > 1:
        added = {name: schema for name, schema in properties.items() if name not in record.by_name}
        yield f"{record.name}[]", added


def _field_entry(
    registry: ir.Registry, group: str, name: str, packers: Mapping[str, _SchemaPacker]
) -> dict[str, Any] | str:
    """Gives a field's schemas, or the name of the record from which it is taken unchanged."""
    record = registry.types.get(group)
    for base in record.derived_from if isinstance(record, ir.Record) else ():
        pairs = ((one.groups.get(base, {}).get(name), one.groups[group][name]) for one in packers.values())
        if all(_is_same(*pair) for pair in pairs):
            return base
    return _by_profile({profile: one.pack(one.groups[group][name]) for profile, one in packers.items()})


def _schema_entry(
    registry: ir.Registry, name: str, packers: Mapping[str, _SchemaPacker]
) -> dict[str, Any] | str:
    """Gives a contract's schemas, or the name of the type that an agent returns just as it is declared."""
    type_ = registry.as_sent(name)
    refused = [profile for profile in packers if why_refused(type_, profile)]
    if type_.name and name != type_.name and type_ is registry.types.get(type_.name) and not refused:
        return type_.name

    def schema(profile: str) -> Any:
        if profile not in refused:
            return packers[profile].packed_schema(type_, registry.types)
        # The reason counts fields, and would change with each one that is added.
        command = f"contractc schema {name} --profile {profile}"
        return refusal(name, profile, f"is more than the provider takes; `{command}` says why")

    return _by_profile({profile: schema(profile) for profile in packers})


def _repliers(registry: ir.Registry) -> Iterator[tuple[str, list[ir.Task]]]:
    """Gives each name that has an output block, with the tasks that the block shows."""
    for agent in registry.agents.values():
        tasks = [task for task in agent.tasks if task.returns]
        if tasks and agent.has_named_tasks:
            yield agent.name, tasks
        yield from ((task.name, [task]) for task in tasks)


def _block_parts(text: str, fields: Iterable[tuple[str, list[str]]]) -> Iterator[str | dict[str, str]]:
    """Gives a block's lines, with a field's key in place of the lines of that field."""
    by_first_line = {lines[0]: (key, lines) for key, lines in fields}
    lines, index = text.split("\n"), 0
    while index < len(lines):
        key, own = by_first_line.get(lines[index], ("", []))
        is_field = own and lines[index : index + len(own)] == own
        yield {"field": key} if is_field else lines[index]
        index += len(own) if is_field else 1


def _by_profile(entries: Mapping[str, Any]) -> dict[str, Any]:
    """Gives one entry for the profiles that agree, under their names with spaces between them."""
    groups: list[tuple[list[str], Any]] = []
    for profile, entry in entries.items():
        names = next((names for names, other in groups if _is_same(other, entry)), None)
        if names is None:
            groups.append(([profile], entry))
        else:
            names.append(profile)
    return {" ".join(names): entry for names, entry in groups}


def _is_same(one: Any, other: Any) -> bool:
    """Tells whether two values are the same JSON. `==` takes 1 for true, and ignores the order of keys."""
    return one is other or (one == other and (isinstance(one, str) or repr(one) == repr(other)))
