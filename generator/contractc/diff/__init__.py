"""What changed between two registries, and whom each change touches.

The comparison errs on one side only: a change that it cannot prove harmless is reported as breaking.
"""

from collections.abc import Callable, Iterator

from contractc import ir
from contractc.diagnostics import Location
from contractc.diff.affected_agents import AffectedAgents
from contractc.diff.agents import agent_changes
from contractc.diff.apis import api_changes, types_require_defaults
from contractc.diff.changes import (
    BREAKS,
    LEVELS,
    Change,
    Effect,
    Pair,
    entries,
    meta_changes,
    reworded,
    setting,
)
from contractc.diff.loops import loop_changes, skill_changes, strictness_changes
from contractc.diff.merging import merge_changes
from contractc.diff.python_api import python_changes
from contractc.diff.renames import renamed_types
from contractc.diff.targets import target_changes
from contractc.diff.tasks import TaskComparison
from contractc.diff.types import type_changes


def compare(old: ir.Registry, new: ir.Registry, rebase: Callable[[str], str] = str) -> list[Change]:
    """Gives every change, the gravest first, and otherwise in the registry's order.

    If the registry was moved, `rebase` gives an old path as it is written from the new folder.
    """
    top = Location(new.file_name)
    changes = [
        *reworded("registry", top, description=(old.description, new.description)),
        *setting(
            Effect.NONE, "registry", top, "log", *(side.log and side.log._asdict() for side in (old, new))
        ),
        *setting(Effect.NONE, "registry", top, "prettier", old.prettier, new.prettier),
        *target_changes(old, new, rebase),
        *_type_changes(old, new, top),
        *merge_changes(old, new),
        *python_changes(old, new),
        *api_changes(old, new),
        *_agent_changes(old, new, top),
        *entries("loop", old.loops, new.loops, top, loop_changes),
        *strictness_changes(old, new),
        *entries("skill", old.skills, new.skills, top, skill_changes),
    ]
    if not types_require_defaults(old.targets):
        changes = [change._replace(effect=change.effect & ~Effect.DEMANDS) for change in changes]
    return sorted(changes, key=lambda change: LEVELS.index(change.level))


def _type_changes(old: ir.Registry, new: ir.Registry, top: Location) -> Iterator[Change]:
    """Gives each change to a type once, with the agents that it reaches."""
    affected = AffectedAgents(old, new)
    # The rename of a field stands for that of the types named after it, which are compared at that field.
    followers = renamed_types(old, new)
    told = {
        change.message for names in followers.items() for change in setting(BREAKS, "", top, "type", *names)
    }
    either = {*followers, *followers.values()}
    old_types, new_types = (
        {name: type_ for name, type_ in side.types.items() if name not in either} for side in (old, new)
    )

    def changes(name: str, before: ir.Type, after: ir.Type) -> Iterator[Change]:
        for change in (
            *type_changes(Pair(name, after.at, before, after)),
            *meta_changes(name, after.at, before.meta, after.meta),
            *reworded(name, after.at, description=(before.description, after.description)),
        ):
            senders, receivers = affected.agents(name, change.variants)
            change = change._replace(agents=tuple(sorted(senders | receivers)))
            if receivers and not senders and Effect.WIDENS in change.effect:
                change = change.unread_by_code()
            yield change.as_input_of(sorted(receivers))

    found = entries("type", old_types, new_types, top, changes, removal=BREAKS)
    return (change for change in found if change.message not in told)


def _agent_changes(old: ir.Registry, new: ir.Registry, top: Location) -> Iterator[Change]:
    tasks = TaskComparison(old, new)

    def changes(name: str, before: ir.Agent, after: ir.Agent) -> Iterator[Change]:
        found = (*tasks.changes(before, after), *agent_changes(before, after))
        return (change._replace(agents=(name,)) for change in found)

    return entries("agent", old.agents, new.agents, top, changes)


__all__ = ["LEVELS", "Change", "Effect", "compare"]
