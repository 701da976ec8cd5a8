"""The IR as the JSON tables that drive the runtime, with every rule decided and worded."""

import re
from collections.abc import Iterable
from typing import Any, assert_never

from contractc import ir
from contractc.caching import cached_on_node
from contractc.lowering.tables.documents import document_table
from contractc.lowering.tables.expectations import expected
from contractc.lowering.tables.limits import limit_tables
from contractc.runtime.core.tables import (
    AgentTable,
    FieldTable,
    LoopTable,
    ReplyTable,
    Tables,
    TypeTable,
    Use,
)
from contractc.runtime.core.wording import KINDS


@cached_on_node
def registry_tables(registry: ir.Registry) -> Tables:
    tables = tables_for(registry.types.values(), registry.tasks.values(), registry.loops.values())
    tables["agents"] = {name: _agent(agent) for name, agent in registry.agents.items()}
    return tables


def tables_for(
    types: Iterable[ir.Type], tasks: Iterable[ir.Task] = (), loops: Iterable[ir.Loop] = ()
) -> Tables:
    """Gives the tables of the declared `types` and all that they hold, which must cover the tasks' types."""
    roots, tasks, loops = list(types), list(tasks), list(loops)
    named = {type_.name: type_ for type_ in (*ir.walk(*roots)[::-1], *roots) if type_.name}
    ends = (end for task in tasks for end in (task.receives, task.returns) if end and not end.name)
    held = ir.walk(*roots, *ends)
    records = [type_ for type_ in held if isinstance(type_, ir.Record)]
    formats, styles = ({one.limits[key] for one in held if key in one.limits} for key in ("format", "style"))
    tables: Tables = {
        "types": {
            name: _record(type_, loops) if isinstance(type_, ir.Record) else _type(type_)
            for name, type_ in sorted(named.items())
        },
        "replies": {task.name: _reply(task, task.returns) for task in tasks if task.returns},
        "agents": {},
        "loops": {loop.name: _loop(loop) for loop in loops},
        "formats": {name: pattern for name in sorted(formats) if (pattern := ir.FORMATS[name].pattern)},
        "styles": {name: dict(ir.STYLES[name]) for name in sorted(styles)},
    }
    has_defaults = any(own.default for record in records for own in record.all_fields)
    is_unbounded = any(isinstance(one, ir.AnyValue) or ir.is_recursive(one) for one in held)
    has_unique_items = any("unique_items" in one.limits for one in held)
    tables |= _given(
        has_defaults=has_defaults,
        defaults_may_fail=has_defaults and (is_unbounded or has_unique_items),
        is_unbounded=is_unbounded,
    )
    return tables


def use_table(type_: ir.Type) -> Use:
    return type_.name or _type(type_)


@cached_on_node
def _type(type_: ir.Type) -> TypeTable:
    table: Any = {"kind": type_.kind, **limit_tables(type_)}
    match type_:
        case ir.Scalar() | ir.AnyValue() | ir.Record():
            pass
        case ir.Enum():
            table["values"] = list(type_.values)
        case ir.ListOf() | ir.MapOf():
            table["of"] = use_table(ir.follow(type_.of))
        case ir.Nullable() | ir.AnyOf():
            table = _choice(type_)
        case _:
            assert_never(type_)
    if (words := expected(type_)) != KINDS.get(type_.kind):
        table["expected"] = words
    result: TypeTable = table
    return result


def _choice(type_: ir.Nullable | ir.AnyOf) -> Any:
    """Gives the table of a choice, with null on the outside and unions inside unions spelt out."""
    if isinstance(type_, ir.Nullable) and not ir.takes_null(type_.value):
        return {"kind": "nullable", "of": use_table(type_.value)}
    alternatives = ir.alternatives_of(type_)
    if ir.takes_null(type_):
        inner = alternatives[0] if len(alternatives) == 1 else ir.AnyOf(of=alternatives, at=type_.at)
        return {"kind": "any"} if ir.takes_null(inner) else {"kind": "nullable", "of": use_table(inner)}
    members = (
        _given(type=use_table(one), label=ir.spelling_of(one), tags=ir.tags_of(one)) for one in alternatives
    )
    return {"kind": "union", "members": list(members)}


def _given(**entries: Any) -> Any:
    """Gives the entries that are not false, empty or unset."""
    return {key: value for key, value in entries.items() if value}


def _record(record: ir.Record, loops: list[ir.Loop]) -> TypeTable:
    common = _fields(record)
    variants = {}
    for name, case in ir.cases_of(record).items():
        changed = {key: table for key, table in _fields(case).items() if table != common.get(key)}
        changed.pop(record.discriminator or "", None)
        variants[name] = {"noun": _noun(name, record), **_given(fields=changed), **_order(changed)}
    table: TypeTable = {"kind": "record", "name": record.name, "fields": common}
    table |= _order(common)
    table |= _given(
        discriminator=record.discriminator,
        variants=variants,
        stamped=record.is_stamped,
        document=record.document and document_table(record, loops),
    )
    return table


def _order(fields: dict[str, FieldTable]) -> Any:
    """Gives the fields' order where JavaScript would lose it, as it puts keys like numbers first."""
    return {"order": list(fields)} if any(map(str.isdecimal, fields)) else {}


def _fields(record: ir.Record) -> dict[str, FieldTable]:
    tables: Any = {own.name: _field(own) for own in record.fields}
    for effect, name, when in record.conditions:
        tests = [_given(field=test.field, values=list(test.values or ())) for test in when]
        key, condition = f"{effect}_when", {"tests": tests, "words": ir.when_words(when)}
        tables[name] = {**tables[name], key: [*tables[name].get(key, ()), condition]}
    return dict(tables)


@cached_on_node
def _field(field: ir.Field) -> Any:
    table = _given(
        type=use_table(field.type),
        required=field.required,
        injected=field.injected,
        was=list(field.was),
        at_least=field.at_least,
        changed_files=field.changed_files,
    )
    return table | {"default": field.default.value} if field.default else table


def _noun(variant: str, record: ir.Record) -> str:
    noun = f"{variant} {re.sub('(?<=[a-z])(?=[A-Z])', ' ', record.name).lower()}"
    return f"{'an' if noun[0] in 'aeiouAEIOU' else 'a'} {noun}"


def _reply(task: ir.Task, returns: ir.Type) -> ReplyTable:
    narrowed = (record for record in ir.records_in(returns) if record.name in task.variants)
    tags = {record.name: _type(record.by_name[record.discriminator or ""].type) for record in narrowed}
    table: ReplyTable = _given(agent=task.agent, type=use_table(returns), wrapped=task.is_wrapped, tags=tags)
    return table


def _agent(agent: ir.Agent) -> AgentTable:
    inputs = [use_table(task.receives) for task in agent.tasks if task.receives]
    replies = [task.name for task in agent.tasks if task.returns]
    ends: dict[str, list[Any]] = {"receives": inputs, "returns": replies}
    table: AgentTable = _given(**{key: end for key, end in ends.items() if len(end) == len(agent.tasks)})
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
