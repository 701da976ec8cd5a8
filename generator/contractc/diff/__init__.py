"""What changed between two registries, and whom each change touches.

The comparison errs on one side only: a change that it cannot prove harmless is reported as breaking.
"""

from collections.abc import Iterator

from contractc import ir
from contractc.diagnostics import Location
from contractc.diff.affected_agents import AffectedAgents
from contractc.diff.agents import AgentComparison
from contractc.diff.changes import BREAKS, LEVELS, Change, Effect, entries, reworded
from contractc.diff.loops import loop_changes, skill_changes
from contractc.diff.targets import target_changes
from contractc.diff.types import declared_changes


def compare(old: ir.Registry, new: ir.Registry) -> list[Change]:
    """The gravest first, and otherwise in the registry's order."""
    top = Location(new.file_name)
    changes = [
        *reworded("registry", top, description=(old.description, new.description)),
        *target_changes(old, new),
        *_type_changes(old, new, top),
        *entries("agent", old.agents, new.agents, top, AgentComparison(old, new).changes),
        *entries("loop", old.loops, new.loops, top, loop_changes),
        *entries("skill", old.skills, new.skills, top, skill_changes),
    ]
    return sorted(changes, key=lambda change: LEVELS.index(change.level))


def _type_changes(old: ir.Registry, new: ir.Registry, top: Location) -> Iterator[Change]:
    """A change to a type is told once, with the agents that it reaches."""
    reach = AffectedAgents(old, new)

    def changes(name: str, before: ir.Type, after: ir.Type) -> Iterator[Change]:
        for change in declared_changes(name, before, after):
            senders, receivers = reach.agents(name, change.variants)
            change = change._replace(agents=tuple(sorted(senders | receivers)))
            if receivers and not senders and Effect.WIDENS in change.effect:
                change = change.unread_by_code()
            yield change.as_input_of(sorted(receivers))

    return entries("type", old.types, new.types, top, changes, removal=BREAKS)


__all__ = ["LEVELS", "Change", "Effect", "compare"]
