"""For each record with variants, the tables from which an orchestrator dispatches its agents."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from contractc import ir
from contractc.diagnostics import Problems
from contractc.lowering.schema.json_schema import Schema, property_below_root
from contractc.names import constant_case, pascal_case
from contractc.runtime.core.wording import quoted

_ROW_KEYS = ("agent", "agentType", "schemaExtra", "requiredExtra")


class VariantTables(NamedTuple):
    record: ir.Record
    prop_types: Mapping[str, Schema]
    required: list[str]
    rows: list[dict[str, Any]]

    @property
    def prefix(self) -> str:
        return constant_case(self.record.name)

    @property
    def names(self) -> list[str]:
        return [f"{self.prefix}_{table}" for table in ("PROP_TYPES", "REQUIRED", "VARIANTS")]


def conditional_key(record: ir.Record) -> str:
    """Gives a row's key for what its variant alone requires, such as `requiredWhenDimension`."""
    return f"requiredWhen{pascal_case(record.discriminator or '')}"


def variant_tables(registry: ir.Registry, problems: Problems) -> list[VariantTables]:
    views: dict[str, list[tuple[ir.Task, ir.Record]]] = {}
    for task in registry.tasks.values():
        for view in ir.records_in(task.returns) if task.returns else ():
            views.setdefault(view.name, []).append((task, view))
    found = []
    for record in registry.records:
        if record.variants:
            _check_row_keys(record, problems)
            sent = ir.View(registry.types, "", ())[record.name]
            assert isinstance(sent, ir.Record)
            required = [common.name for common in sent.fields if common.required]
            members = {member.name: member for member in ir.members_of(sent)}
            common = {field.name: property_below_root(members[field.name], field) for field in sent.fields}
            tables = VariantTables(record, common, required, [])
            for task, view in views.get(record.name, ()):
                _add_rows(tables, task.name, registry.agents[task.agent].agent_type, view)
            found.append(_in_declared_order(tables))
    return found


def _in_declared_order(tables: VariantTables) -> VariantTables:
    order = {variant.name: index for index, variant in enumerate(tables.record.variants)}
    tag = tables.record.discriminator or ""
    return tables._replace(rows=sorted(tables.rows, key=lambda row: order[row[tag]]))


def _add_rows(tables: VariantTables, sender: str, agent_type: str, view: ir.Record) -> None:
    """Adds a row for each variant that an agent sends, with that variant's own form of each field."""
    members = {member.name: member for member in ir.members_of(view)}
    for variant in view.variants:
        own = (*variant.refined, *variant.fields)
        row = {
            view.discriminator or "": variant.name,
            "agent": sender,
            "agentType": agent_type,
            "schemaExtra": {field.name: property_below_root(members[field.name], field) for field in own},
            "requiredExtra": list(view.required_extra),
            conditional_key(view): list(view.required_only_for(variant)),
        }
        tables.rows.append({**row, **variant.meta})


def _check_row_keys(record: ir.Record, problems: Problems) -> None:
    ours = (*_ROW_KEYS, conditional_key(record))
    clash = f"is a key that every row of {constant_case(record.name)}_VARIANTS has already; rename it"
    if record.discriminator in ours:
        tag = record.by_name[record.discriminator]
        problems.error(tag.at, f"the discriminator {quoted(tag.name)} {clash}")
    for variant in record.variants:
        for key in variant.meta:
            if key in (*ours, record.discriminator):
                problems.error(variant.at, f"{quoted(key)}, in the meta of {quoted(variant.name)}, {clash}")
