"""Loops of work and review, and the skills that teach them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from contractc import ir
from contractc.frontend.scope import BROKEN, Scope
from contractc.frontend.sources import Sources
from contractc.frontend.type_expressions import record_at
from contractc.runtime.core.wording import listed, quoted
from contractc.yaml12 import Entry, Node


class _Side(NamedTuple):
    """The work or the verdict: its enum field, and each agent that sends it, with its own record."""

    record: ir.Record
    field: str
    values: list[str]
    senders: dict[str, ir.Record]


def resolve_loop(scope: Scope, entry: Entry, agents: Mapping[str, ir.Task]) -> ir.Loop | None:
    name, key, spec = entry
    work, verdict = (_side(scope, spec.get(side), agents) for side in ("work", "verdict"))
    if work is None or verdict is None:
        return None
    workers = (
        scope.known(spec.items_of("workers"), "agent", agents) if spec.get("workers") else [*work.senders]
    )
    for node in spec.items_of("workers"):
        if node.value in agents and node.value not in work.senders:
            scope.error(
                node.at, f"{quoted(node.value)} does not return {work.record.name}; name an agent that does"
            )
    reviewers = [agent for agent in verdict.senders if agent not in workers]
    if verdict.senders and not reviewers:
        scope.error(key.at, "every agent that gives the verdict also does the work; list the `workers`")
    records = [work.record, verdict.record, *work.senders.values(), *verdict.senders.values()]
    lists = dict.fromkeys(own.name for one in records for own in one.fields if _may_be_list(own.type))
    return ir.Loop(
        name=name,
        description=spec.text("description"),
        work=work.record,
        work_field=work.field,
        done=tuple(scope.known(spec.items_of("done"), "value", work.values)),
        verdict=verdict.record,
        verdict_field=verdict.field,
        outcomes=_outcomes(scope, spec, verdict),
        max_cycles=int(spec.plain("max_cycles", 1)),
        carry=tuple(scope.known(spec.items_of("carry"), "list field", lists)),
        collect=tuple(scope.known(spec.items_of("collect"), "list field", lists)),
        workers=tuple(workers),
        reviewers=tuple(reviewers),
        at=key.at,
    )


def _may_be_list(type_: ir.Type) -> bool:
    return type_ is BROKEN or isinstance(type_, ir.ListOf)


def _outcomes(scope: Scope, spec: Node, verdict: _Side) -> dict[str, Any]:
    entries = spec.entries_of("outcomes")
    given = scope.known([entry.key for entry in entries], "value", verdict.values)
    lacking = [value for value in verdict.values if value not in given]
    if spec.get("outcomes") and lacking and len(given) == len(entries):
        message = f"no outcome for {listed(map(quoted, lacking))}; give each proceed, rework or decide"
        scope.error(spec.place_of("outcomes"), message)
    return {entry.name: entry.node.value for entry in entries}


def _side(scope: Scope, node: Node | None, agents: Mapping[str, ir.Task]) -> _Side | None:
    if node is None:
        return None
    type_name, dot, name = node.value.partition(".")
    if not dot:
        scope.error(node.at, "a loop reads one enum field; write it as Type.field")
        return None
    record = record_at(scope, replace(node, value=type_name), "a loop")
    if record is None or not scope.known([replace(node, value=name)], "field", record.by_name):
        return None
    field = record.by_name[name]
    if not (isinstance(field.type, ir.Enum) and not field.type.is_numeric and field.required):
        if field.type is not BROKEN:
            scope.error(
                node.at, f"a loop reads {node.value} in every reply; make it a required enum of texts"
            )
        return None
    senders = {}
    for agent in agents.values():
        sent = agent.returns
        if not isinstance(sent, ir.Record) or name not in sent.by_name:
            continue
        if record.name not in (sent.name, *sent.derived_from):
            continue
        senders[agent.name] = sent
        own = sent.by_name[name]
        if not (
            own.required
            and isinstance(own.type, ir.Enum)
            and own.type.values.keys() <= field.type.values.keys()
        ):
            problem = f"the loop on {node.at.seen_from(own.at)} reads {sent.name}.{name} as {node.value}"
            scope.error(own.at, f"{problem}; keep it a required enum, with no new value")
    return _Side(record, name, list(map(str, field.type.values)), senders)


def resolve_skill(
    scope: Scope, entry: Entry, loops: Mapping[str, ir.Loop | None], sources: Sources
) -> ir.Skill:
    name, key, spec = entry
    documents = []
    for node in spec.items_of("documents"):
        record = record_at(scope, node, "documents")
        if record and "document" not in scope.declarations[record.name].node.entries:
            scope.error(
                node.at, f"{record.name} is no document; give it `document`, or take it off this list"
            )
        elif record:
            documents.append(record)
    if spec.get("prompt") and spec.get("file"):
        scope.error(spec.place_of("file"), "give either `prompt` or `file`, not both")
    taught = (loops[loop] for loop in scope.known(spec.items_of("loops"), "loop", loops))
    return ir.Skill(
        name=name,
        description=spec.text("description"),
        prompt=sources.prose_at(spec.get("prompt")),
        file=sources.prose_at(spec.get("file")),
        documents=tuple(documents),
        loops=tuple(loop for loop in taught if loop),
        at=key.at,
    )
