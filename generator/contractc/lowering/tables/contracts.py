"""The IR as the JSON tables that drive the runtime."""

from collections.abc import Iterable
from typing import Any

from contractc import ir
from contractc.lowering.per_node import per_node
from contractc.lowering.prompt.placeholders import placeholder
from contractc.runtime.tables import AgentTable, LoopTable, RecordTable, Tables, TypeTable

_SCALAR_KEYS = ("kind", "minimum", "maximum", "min_length", "max_length", "style", "format")


def registry_tables(registry: ir.Registry) -> Tables:
    return tables_for(registry.types.values(), registry.agents.values(), registry.loops.values())


def tables_for(
    types: Iterable[ir.Type], agents: Iterable[ir.Agent] = (), loops: Iterable[ir.Loop] = ()
) -> Tables:
    """`types` are declared ones, and include every record that they or the agents use."""
    named = {type_.name: type_ for type_ in types if type_.name}
    records = [type_ for type_ in named.values() if isinstance(type_, ir.Record)]
    in_documents = {inner for record in records if record.document for inner in ir.records_in(record)}
    return {
        "types": {name: type_table(type_) for name, type_ in named.items()},
        "records": {record.name: _record(record, record in in_documents) for record in records},
        "agents": {agent.name: _agent(agent) for agent in agents},
        "loops": {loop.name: _loop(loop) for loop in loops},
    }


def type_table(type_: ir.Type) -> TypeTable:
    table: TypeTable
    match type_:
        case ir.Scalar():
            table = _given(
                **{key: getattr(type_, key) for key in _SCALAR_KEYS},
                pattern=type_.pattern and {"ecma": type_.pattern.ecma, "python": type_.pattern.python},
                sentences=list(type_.sentences or ()),
                lint=list(type_.lint),
            )
        case ir.Enum():
            table = {"kind": "enum", "values": list(type_.values)}
        case ir.ListOf():
            limits = {"min_items": type_.min_items, "max_items": type_.max_items}
            table = _given(kind="list", item=type_table(type_.item), **limits)
        case ir.Record():
            table = {"kind": "record", "record": type_.name}
    return table


def _given(**entries: Any) -> Any:
    """Leaves out what is false, empty or unset. Zero is a bound like any other."""
    return {key: value for key, value in entries.items() if value or type(value) in (int, float)}


def _record(record: ir.Record, in_document: bool) -> RecordTable:
    variants = {
        variant.name: _given(
            fields=[_field(own, in_document) for own in variant.fields],
            requires=list(variant.requires),
            conditions=[_condition(condition) for condition in variant.conditions],
        )
        for variant in record.variants
    }
    table: RecordTable = {"fields": [_field(common, in_document) for common in record.fields]}
    table |= _given(
        conditions=[_condition(condition) for condition in record.conditions],
        discriminator=record.discriminator,
        variants=variants,
        document=record.document and _document(record.document),
    )
    return table


@per_node
def _field(field: ir.Field, in_document: bool) -> Any:
    return {"name": field.name} | _given(
        type=type_table(field.type),
        required=field.required,
        injected=field.injected,
        at_least=field.at_least,
        changed_files=field.changed_files,
        heading=in_document and field.heading,
        placeholder=in_document and placeholder(field),
    )


def _condition(condition: ir.Condition) -> Any:
    when = [_given(field=test.field, values=list(test.values or ())) for test in condition.when]
    return {"effect": condition.effect, "field": condition.field, "when": when}


def _document(document: ir.Document) -> Any:
    sections = [
        _given(
            field=section.field,
            heading=_caption(section.heading),
            layout=section.layout,
            item=section.item and {"literals": [*section.item.literals], "fields": [*section.item.fields]},
        )
        for section in document.sections
    ]
    return {
        "title": _caption(document.title),
        **_given(code_blocks=document.code_blocks),
        "sections": sections,
    }


def _caption(caption: ir.Caption) -> Any:
    return {"text": caption.text, **_given(field=caption.field, after=caption.after)}


def _agent(agent: ir.Agent) -> AgentTable:
    table: AgentTable = _given(
        receives=agent.receives and agent.receives.name,
        returns=agent.returns and agent.returns.name,
        variants={record: list(kept) for record, kept in agent.variants.items()},
    )
    return table


def _loop(loop: ir.Loop) -> LoopTable:
    return {
        "workers": list(loop.workers),
        "work_field": loop.work_field,
        "done": list(loop.done),
        "reviewers": list(loop.reviewers),
        "verdict_field": loop.verdict_field,
        "outcomes": dict(loop.outcomes),
        "max_cycles": loop.max_cycles,
        "carry": list(loop.carry),
        "collect": list(loop.collect),
    }
