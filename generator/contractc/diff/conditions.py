"""Changes to the conditions of a record without variants.

Fields and enum values that only one side has are changes of their own, so a condition is judged by what
it does to the values that both sides could hold.
"""

from collections.abc import Iterator, Mapping
from typing import TypeAlias

from contractc import ir
from contractc.diff.changes import LOOSENS, Change, Effect

# For each field that is tested, the values that pass, or None if any does.
_Tests: TypeAlias = Mapping[str, frozenset[ir.Choice] | None]


def condition_changes(old: ir.Record, new: ir.Record) -> Iterator[Change]:
    for record, other, effect, tense in ((new, old, Effect.REJECTS, "now"), (old, new, LOOSENS, "no longer")):
        for condition in record.conditions:
            field = new.by_name.get(condition.field)
            if field and not _holds_already(condition, record, other):
                yield Change(effect, f".{field.name}", f"is {tense} {_described(condition)}", field.at)


def _holds_already(condition: ir.Condition, record: ir.Record, other: ir.Record) -> bool:
    """Tells whether every value of `other` keeps a condition of `record`."""
    field = other.by_name.get(condition.field)
    tests = _passable(condition, record, other)
    alike = [
        _passable(candidate, record, other)
        for candidate in other.conditions
        if (candidate.effect, candidate.field) == (condition.effect, condition.field)
    ]
    if condition.effect == "only":
        return field is None or any(_implies(narrower, tests) for narrower in alike)
    if tests is None or (field and field.required):
        return True
    return any(_implies(tests, wider) for wider in alike)


def _passable(condition: ir.Condition, *records: ir.Record) -> _Tests | None:
    """Gives the tests cut down to what all these records allow, or None if no such value passes."""
    tests: dict[str, frozenset[ir.Choice] | None] = {}
    for name, values in condition.when:
        if not all(name in record.by_name for record in records):
            return None
        types = (ir.without_null(record.by_name[name].type) for record in records)
        choices = (type_.values for type_ in types if isinstance(type_, ir.Enum))
        tests[name] = None if values is None else frozenset(values).intersection(*choices)
    return None if frozenset() in tests.values() else tests


def _implies(first: _Tests | None, second: _Tests | None) -> bool:
    """Tells whether whatever passes the first tests passes the second."""
    if first is None or second is None:
        return first is None
    return all(name in first and _within(first[name], values) for name, values in second.items())


def _within(values: frozenset[ir.Choice] | None, others: frozenset[ir.Choice] | None) -> bool:
    return others is None or (values is not None and values <= others)


def _described(condition: ir.Condition) -> str:
    effect = "required" if condition.effect == "required" else "allowed only"
    return f"{effect} when {ir.when_words(condition.when)}"
