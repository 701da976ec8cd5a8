"""Changes to loops, whose stored values are histories, and to the skills that teach them."""

from collections.abc import Iterator

from contractc import ir
from contractc.diff.changes import BREAKS, Change, Effect, members, reworded, setting


def loop_changes(name: str, old: ir.Loop, new: ir.Loop) -> Iterator[Change]:
    at = new.at
    yield from setting(BREAKS, name, at, "work field", old.work_field, new.work_field)
    yield from setting(BREAKS, name, at, "verdict field", old.verdict_field, new.verdict_field)
    for kind, key in (("worker", "workers"), ("reviewer", "reviewers"), ("done value", "done")):
        yield from members(
            name, at, kind, getattr(old, key), getattr(new, key), Effect.REJECTS, Effect.SURPRISES
        )
    for kind, key in (("carried field", "carry"), ("collected field", "collect")):
        yield from members(name, at, kind, getattr(old, key), getattr(new, key), Effect.LOSES, Effect.NONE)
    for verdict in filter(old.outcomes.__contains__, new.outcomes):
        outcomes = old.outcomes[verdict], new.outcomes[verdict]
        yield from setting(Effect.SURPRISES, name, at, f"the outcome of {verdict}", *outcomes)
    effect = Effect.REJECTS if new.max_cycles < old.max_cycles else Effect.SURPRISES
    yield from setting(effect, name, at, "max_cycles", old.max_cycles, new.max_cycles)
    yield from reworded(name, at, description=(old.description, new.description))


def skill_changes(name: str, old: ir.Skill, new: ir.Skill) -> Iterator[Change]:
    for kind, key in (("document", "documents"), ("loop", "loops")):
        before, after = ([taught.name for taught in getattr(skill, key)] for skill in (old, new))
        yield from members(name, new.at, kind, before, after, Effect.NONE, Effect.NONE)
    yield from reworded(
        name, new.at, description=(old.description, new.description), prompt=(old.prompt, new.prompt)
    )
