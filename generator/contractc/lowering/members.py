"""A record as one flat list of names, in which belonging to a variant is a condition like any other."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from contractc import ir
from contractc.json_text import compact
from contractc.lowering.per_node import per_node


class Clause(NamedTuple):
    """An `ir.Condition` on one member. With a `scope`, it says nothing unless that test holds."""

    effect: Literal["required", "only"]
    when: tuple[ir.Test, ...]
    scope: ir.Test | None = None


class Form(NamedTuple):
    """A type that a name has. Where variants give it several, `when` says which variants have this one."""

    field: ir.Field
    when: ir.Test | None = None


class Member(NamedTuple):
    name: str
    forms: tuple[Form, ...]
    required: bool
    clauses: tuple[Clause, ...]


@per_node
def members_of(record: ir.Record) -> tuple[Member, ...]:
    """The common fields in order, then those of the variants."""
    owners: dict[str, dict[str, ir.Field]] = {}
    for variant in record.variants:
        for own in variant.fields:
            owners.setdefault(own.name, {})[variant.name] = own
    clauses: dict[str, dict[Clause, None]] = {}
    for name, clause in _clauses(record, owners):
        clauses.setdefault(name, {})[clause] = None
    forms = {common.name: (Form(common),) for common in record.fields} | {
        name: _forms(record, declared) for name, declared in owners.items()
    }
    required = {*(common.name for common in record.fields if common.required), *record.required_extra}
    return tuple(Member(name, forms[name], name in required, (*clauses.get(name, ()),)) for name in forms)


@per_node
def branches_of(record: ir.Record) -> dict[str, ir.Record]:
    """The plain record that each variant amounts to, without the fields that it can never hold."""
    branches = {}
    for variant in record.variants:
        case = record.case(variant)
        # All that `case` leaves of the discriminator's tests are those that fail.
        barred = {
            condition.field
            for condition in case.conditions
            if any(test.field == record.discriminator for test in condition.when)
        }
        fields = tuple(member for member in case.fields if member.name not in barred)
        branches[variant.name] = replace(case, fields=fields) if barred else case
    return branches


def _clauses(record: ir.Record, owners: dict[str, dict[str, ir.Field]]) -> Iterator[tuple[str, Clause]]:
    for effect, name, when in record.conditions:
        if effect == "only" or all(_can_hold(record, test) for test in when):
            yield name, Clause(effect, when)
    needed_by: dict[str, list[str]] = {}
    for variant in record.variants:
        for name in record.required_only_for(variant):
            needed_by.setdefault(name, []).append(variant.name)
        for condition in variant.conditions:
            is_shared = len(owners.get(condition.field, ())) != 1
            if clause := _in_variant(record, variant, condition, is_shared):
                yield condition.field, clause
    for name, variants in needed_by.items():
        yield name, Clause("required", (_is_one_of(record, *variants),))
    for name, declared in owners.items():
        if len(declared) < len(record.variants):
            yield name, Clause("only", (_is_one_of(record, *declared),))


def _can_hold(record: ir.Record, test: ir.Test) -> bool:
    """A common field's condition may be about a variant that this agent does not send."""
    if test.field != record.discriminator or test.values is None:
        return True
    return any(variant.name in test.values for variant in record.variants)


def _in_variant(
    record: ir.Record, variant: ir.Variant, condition: ir.Condition, is_shared: bool
) -> Clause | None:
    """A variant's own condition, put so that it leaves the other variants alone."""
    effect, _, when = condition
    is_this = _is_one_of(record, variant.name) if len(record.variants) > 1 else None
    if effect == "only":
        return Clause(effect, when, is_this if is_shared else None)
    if any(
        test.field == record.discriminator and test.values and variant.name not in test.values
        for test in when
    ):
        return None
    others = (test for test in when if test.field != record.discriminator)
    return Clause(effect, (is_this, *others) if is_this else when)


def _forms(record: ir.Record, declared: dict[str, ir.Field]) -> tuple[Form, ...]:
    by_shape: dict[Hashable, dict[str, ir.Field]] = {}
    for variant, field in declared.items():
        by_shape.setdefault(ir.shape_of(field.type), {})[variant] = field
    return tuple(
        Form(_merged(alike), _is_one_of(record, *alike) if len(by_shape) > 1 else None)
        for alike in by_shape.values()
    )


def _merged(alike: dict[str, ir.Field]) -> ir.Field:
    """One field for several variants, which says what each of them means by it."""
    first = next(iter(alike.values()))
    if all(field.description == first.description for field in alike.values()):
        return first
    meanings = (
        f"For {compact(name)}: {field.description}" for name, field in alike.items() if field.description
    )
    return replace(first, description=" ".join(meanings))


def _is_one_of(record: ir.Record, *variants: str) -> ir.Test:
    assert record.discriminator is not None
    return ir.Test(record.discriminator, variants)
