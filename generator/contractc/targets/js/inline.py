"""The `registry` region of a workflow script, which can import nothing and so gets a copy."""

from collections.abc import Iterable
from dataclasses import replace

from contractc import ir
from contractc.lowering.tables.catalog import catalog_for
from contractc.names import constant_case
from contractc.targets.build import Build
from contractc.targets.js.body import body, catalog_parts
from contractc.targets.js.exports import Exports
from contractc.templating import fill
from contractc.workspace.outputs import Managed

_MAX_SCRIPT_CHARACTERS = 524_288  # Claude Code refuses a longer workflow


def inline(build: Build, exports: Exports, script: ir.Script) -> Managed:
    registry = needed_by(script, build.registry)
    held = {part: part in catalog_parts(script.parts) for part in ("schemas", "blocks")}
    catalog = catalog_for(registry, script.profiles, f"the `inline` entry for {script.path}", **held)
    kept = exports.only(registry.agents, registry.types, script.parts)
    region = fill(
        "js/region.js",
        notice=build.notice,
        name=_constant(registry.name),
        exports=kept,
        body=body(build, registry, kept, catalog),
    )
    return Managed(
        script.path, "javascript", {"registry": region}, script.at, max_characters=_MAX_SCRIPT_CHARACTERS
    )


def _constant(registry_name: str) -> str:
    name = constant_case(registry_name)
    return "_JSON" if name == "JSON" else name  # the one global in capitals


def needed_by(script: ir.Script, registry: ir.Registry) -> ir.Registry:
    """Gives the registry cut down to the script's agents and types, and the loops that those can run."""
    if script.agents is None:
        return registry
    agents = {name: agent for name, agent in registry.agents.items() if name in script.agents}
    tasks = {task.name: task for agent in agents.values() for task in agent.tasks}
    loops = (
        replace(
            loop,
            workers=tuple(name for name in loop.workers if name in tasks),
            reviewers=tuple(name for name in loop.reviewers if name in tasks),
        )
        for loop in registry.loops.values()
    )
    exchanged = [end for task in tasks.values() for end in (task.receives, task.returns) if end]
    return replace(
        registry,
        agents=agents,
        types=_types_in([*exchanged, *(registry.types[name] for name in script.types)], registry),
        loops={loop.name: loop for loop in loops if loop.workers and loop.reviewers},
    )


def _types_in(roots: Iterable[ir.Type], registry: ir.Registry) -> dict[str, ir.Type]:
    """Gives the declared types that the roots hold, without the variants that none of them does."""
    held = ir.walk(*roots)
    variants = {name for one in held if isinstance(one, ir.Record) for name in one.variant_index}
    view = ir.View(registry.types, "", variants | _stamped_variants(registry), keep_injected=True)
    used = {one.name for one in ir.walk(*(view[one.name] for one in held if one.name))}
    return {name: view[name] for name in registry.types if name in used}


def _stamped_variants(registry: ir.Registry) -> set[str]:
    """Gives the variants with an injected field. One such makes `merge` list its record in every variant."""
    variants = (variant for record in registry.records for variant in record.variants)
    return {variant.name for variant in variants if any(field.injected for field in variant.fields)}
