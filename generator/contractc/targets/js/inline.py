"""The `registry` region of a workflow script, which can import nothing and so gets a copy."""

from collections.abc import Collection
from dataclasses import replace

from contractc import ir
from contractc.lowering.tables.catalog import catalog_for
from contractc.lowering.tables.contracts import registry_tables
from contractc.names import constant_case
from contractc.targets.build import Build
from contractc.targets.js.body import body
from contractc.targets.js.exports import Exports
from contractc.templating import fill
from contractc.workspace.outputs import Managed

_MAX_SCRIPT_CHARACTERS = 524_288  # Claude Code refuses a longer workflow


def inline(build: Build, exports: Exports, script: ir.Script) -> Managed:
    registry = build.registry if script.agents is None else _needed_by(script.agents, build.registry)
    tables = registry_tables(registry)
    catalog = catalog_for(registry, dict.fromkeys(("direct", *script.profiles)))
    region = fill(
        "js/region.js",
        notice=build.notice,
        name=_constant(registry.name),
        body=body(exports.only(registry.agents, registry.types), tables, catalog),
    )
    return Managed(
        script.path, "javascript", {"registry": region}, script.at, max_characters=_MAX_SCRIPT_CHARACTERS
    )


def _constant(registry_name: str) -> str:
    name = constant_case(registry_name)
    return "_JSON" if name == "JSON" else name  # the one global in capitals


def _needed_by(names: Collection[str], registry: ir.Registry) -> ir.Registry:
    """These agents, what they exchange, and the loops that they can run."""
    agents = {name: agent for name, agent in registry.agents.items() if name in names}
    loops = (
        replace(
            loop,
            workers=tuple(name for name in loop.workers if name in agents),
            reviewers=tuple(name for name in loop.reviewers if name in agents),
        )
        for loop in registry.loops.values()
    )
    return replace(
        registry,
        agents=agents,
        types=_exchanged(agents.values(), registry),
        loops={loop.name: loop for loop in loops if loop.workers and loop.reviewers},
    )


def _exchanged(agents: Collection[ir.Agent], registry: ir.Registry) -> dict[str, ir.Type]:
    """The declared types that the agents use, without the variants that none of them does."""
    roots = [root for agent in agents for root in (agent.receives, agent.returns) if root]
    variants = {variant.name for root in roots for inner in ir.records_in(root) for variant in inner.variants}
    view = ir.View("", variants | _stamped_variants(registry), keep_injected=True)
    used: dict[str | None, ir.Type] = {}
    for declared in (registry.types[name] for name in {root.name for root in roots}):
        assert isinstance(declared, ir.Record)
        for record in ir.records_in(view.of(declared)):
            held = (ir.innermost(field.type) for field in record.all_fields)
            used |= {type_.name: type_ for type_ in (record, *held)}
    return {
        name: used[name] if isinstance(declared, ir.Record) else declared
        for name, declared in registry.types.items()
        if name in used
    }


def _stamped_variants(registry: ir.Registry) -> set[str]:
    """They stay, because one injected field makes `merge` list the record in all its variants."""
    variants = (variant for record in registry.records for variant in record.variants)
    return {variant.name for variant in variants if any(field.injected for field in variant.fields)}
