"""A record as one flat list of names, in which belonging to a variant is a condition like any other."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from contractc.caching import cached_on_node
from contractc.ir.conditions import Condition, Test
from contractc.ir.types import Field, Record, Variant
from contractc.ir.walking import shape_of
from contractc.json_text import compact
from contractc.markdown_text import sentence


class Clause(NamedTuple):
    """A `Condition` on one member. With a `scope`, it says nothing unless that test holds."""

    effect: Literal["required", "only"]
    when: tuple[Test, ...]
    scope: Test | None = None


class FieldForm(NamedTuple):
    """A type that a name has. Where variants give it several, `when` says which variants have this one."""

    field: Field
    when: Test | None = None


class Member(NamedTuple):
    name: str
    forms: tuple[FieldForm, ...]
    required: bool
    clauses: tuple[Clause, ...]


@cached_on_node
def members_of(record: Record) -> tuple[Member, ...]:
    """Gives the record's members: the common fields in order, and then those of the variants."""
    owners: dict[str, dict[str, Field]] = {}
    for variant in record.variants:
        for own in variant.fields:
            owners.setdefault(own.name, {})[variant.name] = own
    clauses: dict[str, dict[Clause, None]] = {}
    for name, clause in _clauses(record, owners):
        clauses.setdefault(name, {})[clause] = None
    forms: dict[str, tuple[FieldForm, ...]] = {common.name: (FieldForm(common),) for common in record.fields}
    for name in {own.name for variant in record.variants for own in variant.refined}:
        forms[name] = _forms(record, _as_refined(record, name), record.by_name[name])
    forms |= {name: _forms(record, declared) for name, declared in owners.items()}
    required = {*(common.name for common in record.fields if common.required), *record.required_extra}
    return tuple(Member(name, forms[name], name in required, (*clauses.get(name, ()),)) for name in forms)


def _clauses(record: Record, owners: dict[str, dict[str, Field]]) -> Iterator[tuple[str, Clause]]:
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


def _can_hold(record: Record, test: Test) -> bool:
    """Tells whether a test can hold. It may be about a variant that this agent does not send."""
    if test.field != record.discriminator or test.values is None:
        return True
    return any(variant.name in test.values for variant in record.variants)


def _in_variant(record: Record, variant: Variant, condition: Condition, is_shared: bool) -> Clause | None:
    """Gives a variant's own condition, put so that it leaves the other variants alone."""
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


def _as_refined(record: Record, name: str) -> dict[str, Field]:
    """Gives a common field as each variant has it."""
    return {
        variant.name: next((own for own in variant.refined if own.name == name), record.by_name[name])
        for variant in record.variants
    }


def _forms(record: Record, declared: dict[str, Field], common: Field | None = None) -> tuple[FieldForm, ...]:
    by_shape: dict[Hashable, dict[str, Field]] = {}
    for variant, field in declared.items():
        by_shape.setdefault(shape_of(field.type), {})[variant] = field
    return tuple(
        FieldForm(_merged(alike, common), _is_one_of(record, *alike) if len(by_shape) > 1 else None)
        for alike in by_shape.values()
    )


def _merged(alike: dict[str, Field], common: Field | None) -> Field:
    """Gives one field for several variants, which says what each of them means by it."""
    first = next(iter(alike.values()))
    texts = {variant: field.description for variant, field in alike.items()}
    if len(set(texts.values())) == 1:
        return first
    usual = common.description if common and common.description in texts.values() else ""
    meanings = (f"For {compact(name)}: {text}" for name, text in texts.items() if text not in ("", usual))
    return replace(first, description=" ".join(map(sentence, [usual, *meanings])).lstrip())


def _is_one_of(record: Record, *variants: str) -> Test:
    assert record.discriminator is not None
    return Test(record.discriminator, variants)
