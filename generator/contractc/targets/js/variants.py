"""For each record with variants, the tables from which an orchestrator dispatches its agents."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from contractc import ir
from contractc.diagnostics import Problems
from contractc.lowering.schema.json_schema import Schema, properties_below_root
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
    """`requiredWhenDimension`"""
    return f"requiredWhen{pascal_case(record.discriminator or '')}"


def variant_tables(registry: ir.Registry, problems: Problems) -> list[VariantTables]:
    rows: dict[tuple[str, str], list[dict[str, Any]]] = {}
    for task in registry.tasks.values():
        for view in ir.records_in(task.returns) if task.returns else ():
            for variant, row in _rows(task.name, registry.agents[task.agent].agent_type, view):
                rows.setdefault((view.name, variant), []).append(row)
    found = []
    for record in registry.records:
        if record.variants:
            _check_row_keys(record, problems)
            sent = ir.View(registry.types, "", ())[record.name]
            assert isinstance(sent, ir.Record)
            required = [common.name for common in sent.fields if common.required]
            in_order = [
                row for variant in record.variants for row in rows.get((record.name, variant.name), ())
            ]
            found.append(VariantTables(record, _fragments(sent, sent.fields), required, in_order))
    return found


def _rows(sender: str, agent_type: str, view: ir.Record) -> Iterator[tuple[str, dict[str, Any]]]:
    for variant in view.variants:
        row = {
            view.discriminator or "": variant.name,
            "agent": sender,
            "agentType": agent_type,
            "schemaExtra": _fragments(view, (*variant.refined, *variant.fields)),
            "requiredExtra": list(view.required_extra),
            conditional_key(view): list(view.required_only_for(variant)),
        }
        yield variant.name, {**row, **variant.meta}


def _fragments(record: ir.Record, fields: tuple[ir.Field, ...]) -> dict[str, Schema]:
    """As a dispatch schema has them, where a record with variants is never the root."""
    properties = properties_below_root(record)
    return {field.name: properties[field.name] for field in fields}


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
