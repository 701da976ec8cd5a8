"""Changes to loops, whose stored values are histories, and to the skills that teach them."""

from collections.abc import Iterator
from itertools import product

from contractc import ir
from contractc.diff.changes import BREAKS, Change, Effect, kept, members, reworded, setting, text_of
from contractc.diff.renames import renames


def loop_changes(name: str, old: ir.Loop, new: ir.Loop) -> Iterator[Change]:
    at = new.at
    work, verdict = renames(old.work, new.work), renames(old.verdict, new.verdict)
    for key, new_names, before, after in (
        ("work field", work, old.work_field, new.work_field),
        ("verdict field", verdict, old.verdict_field, new.verdict_field),
    ):
        yield from setting(BREAKS, name, at, key, new_names.get(before, before), after)
    for kind, key in (("worker", "workers"), ("reviewer", "reviewers"), ("done value", "done")):
        yield from members(
            name, at, kind, getattr(old, key), getattr(new, key), Effect.REJECTS, Effect.SURPRISES
        )
    for kind, key in (("carried field", "carry"), ("collected field", "collect")):
        fields = [(work | verdict).get(field, field) for field in getattr(old, key)]
        yield from members(name, at, kind, fields, getattr(new, key), Effect.LOSES, Effect.NONE)
    for value, was, now in kept(old.outcomes, new.outcomes):
        yield from setting(Effect.SURPRISES, name, at, f"the outcome of {value}", was, now)
    effect = Effect.REJECTS if new.max_cycles < old.max_cycles else Effect.SURPRISES
    yield from setting(effect, name, at, "max_cycles", old.max_cycles, new.max_cycles)
    yield from reworded(name, at, description=(old.description, new.description))


def strictness_changes(old: ir.Registry, new: ir.Registry) -> Iterator[Change]:
    """Gives the strict documents that refuse more, since a loop lets work through on more values."""
    for name, before, after in kept(old.types, new.types):
        if isinstance(before, ir.Record) and isinstance(after, ir.Record) and _is_strict(before, after):
            had, has = _passing(old, before), _passing(new, after)
            for field in after.fields:
                gained = has.get(field.name, set()) - had.get(field.name, set())
                if values := [value for value in _values(before.by_name.get(field.name)) if value in gained]:
                    message = f"{ir.either(values)} now lets work through, so no text beside it may go unread"
                    yield Change(Effect.REJECTS, f"{name}.{field.name}", message, field.at)


def _is_strict(*records: ir.Record) -> bool:
    return all(record.document and record.document.strict for record in records)


def _values(field: ir.Field | None) -> list[ir.Choice]:
    return [*field.type.values] if field and isinstance(field.type, ir.Enum) else []


def _passing(registry: ir.Registry, record: ir.Record) -> dict[str, set[ir.Choice]]:
    """Gives the values of each field that let work through. Where no loop reads the record, all do."""
    passing: dict[str, set[ir.Choice]] = {}
    for loop, field in product(registry.loops.values(), record.by_name):
        if (values := loop.passing(record, field)) is not None:
            passing.setdefault(field, set()).update(values)
    return passing or {field.name: {*_values(field)} for field in record.fields}


def skill_changes(name: str, old: ir.Skill, new: ir.Skill) -> Iterator[Change]:
    for kind, key in (("document", "documents"), ("loop", "loops")):
        before, after = ([taught.name for taught in getattr(skill, key)] for skill in (old, new))
        yield from members(name, new.at, kind, before, after, Effect.NONE, Effect.NONE)
    prompts = text_of(old.prompt), text_of(new.prompt)
    yield from reworded(name, new.at, description=(old.description, new.description), prompt=prompts)
