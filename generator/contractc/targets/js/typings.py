"""`registry.d.ts`: the declared types, and the types of all that the module exports."""

from collections.abc import Iterable
from typing import Any

from contractc import ir
from contractc.json_text import compact
from contractc.runtime.core.profiles import PROFILE_NAMES
from contractc.targets.build import Build
from contractc.targets.js.declarations import declarations, holds_default, type_of, union
from contractc.targets.js.exports import Exports
from contractc.targets.js.syntax import jsdoc, key
from contractc.targets.js.variants import VariantTables, conditional_key
from contractc.templating import fill

_META_TYPES = {str: "string", int: "number", float: "number", bool: "boolean", type(None): "null"}


def typings(build: Build, exports: Exports) -> str:
    registry = build.registry
    text = fill(
        "js/registry.d.ts",
        jsdoc=jsdoc,
        key=key,
        one_of=_one_of,
        notice=build.notice,
        declarations=declarations(registry),
        contracts={name: type_of(type_) for name, type_ in registry.contracts.items()},
        sent={
            name: type_of(one, as_sent=True) for name, one in registry.contracts.items() if holds_default(one)
        },
        agents=registry.agents,
        hosts=dict.fromkeys(("claude", "copilot", *(agent.host for agent in registry.agents.values()))),
        responders=[name for name, task in registry.tasks.items() if task.returns],
        wrapped=[name for name, task in registry.tasks.items() if task.is_wrapped],
        with_tasks=[name for name, agent in registry.agents.items() if agent.has_named_tasks],
        merged=union(_stamped(record) for record in registry.records if record.is_stamped),
        loops={name: _loop_types(loop, registry) for name, loop in registry.loops.items()},
        profiles=PROFILE_NAMES,
        held_profiles=("direct", *registry.targets.profiles),
        exports=exports,
        names=exports.names,
        type_name=_type_of_ends(registry),
        row_types=_row_types,
    )
    return text.replace(" \n", "\n")  # the space before a union that starts on the next line


def table_types(registry: ir.Registry, exports: Exports) -> dict[str, str]:
    """Gives the type of each key in the exported tables whose type follows from their contents."""
    types = {"AGENTS[...].receives and .returns": _type_of_ends(registry)}
    for tables in exports.records:
        types |= {
            f"{tables.prefix}_VARIANTS[...].{name.rstrip('?')}": one
            for name, one in _row_types(tables).items()
        }
    return types


def _type_of_ends(registry: ir.Registry) -> str:
    ends = (end for task in registry.tasks.values() for end in (task.receives, task.returns) if end)
    return "ContractName" if all(end.name for end in ends) else "string"


def _one_of(names: Iterable[str]) -> str:
    return union(map(compact, names))


def _stamped(record: ir.Record) -> str:
    stamps = "; ".join(f"{key(field.name)}: string" for field in record.fields if field.injected == "agent")
    return f"{type_of(record)} & {{ {stamps} }}" if stamps else type_of(record)


def _loop_types(loop: ir.Loop, registry: ir.Registry) -> dict[str, Any]:
    agents = [registry.tasks[name] for name in (*loop.workers, *loop.reviewers)]
    records = [task.returns for task in agents if isinstance(task.returns, ir.Record)]

    def list_type(name: str) -> str:
        types = (record.by_name[name].type for record in records if name in record.by_name)
        return f"({union(type_of(type_.item) for type_ in types if isinstance(type_, ir.ListOf))})[]"

    return {
        "agents": [agent.name for agent in agents],
        "lists": {
            "carry": {name: list_type(name) for name in loop.carry},
            "collected": {name: list_type(name) for name in loop.collect},
        },
    }


def _row_types(tables: VariantTables) -> dict[str, str]:
    """Gives the types of a row's own keys: its tag, its conditional list, and those of `meta`."""
    record = tables.record
    meta: dict[str, list[str]] = {}
    for variant in record.variants:
        for name, value in variant.meta.items():
            meta.setdefault(name, []).append(_META_TYPES.get(type(value), "any"))
    tag = record.discriminator or ""
    return {
        key(tag): f"{type_of(record)}[{compact(tag)}]",
        key(conditional_key(record)): "readonly string[]",
        **{
            key(name) + ("" if len(types) == len(record.variants) else "?"): union(types)
            for name, types in meta.items()
        },
    }
