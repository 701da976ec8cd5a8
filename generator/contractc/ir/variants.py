"""What each variant of a record amounts to. Nothing else works out which fields a variant has or needs."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from contractc.caching import cached_on_node
from contractc.ir.conditions import Condition
from contractc.ir.types import Enum, Field, Record, Variant


def with_requirements_settled(record: Record) -> Record:
    """Turns each `required_when` on the discriminator alone into a requirement of the variants it names."""

    def requiring(condition: Condition) -> Iterable[object]:
        test, *others = condition.when
        is_settled = condition.effect == "required" and test.field == record.discriminator and not others
        return test.values if is_settled and test.values else ()

    def open_(conditions: Iterable[Condition]) -> tuple[Condition, ...]:
        return tuple(condition for condition in conditions if not requiring(condition))

    def settled(variant: Variant) -> Variant:
        conditions = (*record.conditions, *variant.conditions)
        needed = [*variant.requires, *(one.field for one in conditions if variant.name in requiring(one))]
        own_names = {own.name for own in variant.fields}
        return replace(
            variant,
            fields=tuple(
                replace(own, required=True) if own.name in needed else own for own in variant.fields
            ),
            requires=tuple(name for name in dict.fromkeys(needed) if name not in own_names),
            conditions=open_(variant.conditions),
        )

    return replace(record, conditions=open_(record.conditions), variants=tuple(map(settled, record.variants)))


@cached_on_node
def cases_of(record: Record) -> Mapping[str, Record]:
    """Gives the plain record that each variant amounts to, with tests of the discriminator settled.

    A field that the variant leaves as it is stays the same object. One that it can never hold keeps the
    condition that bars it.
    """
    return {variant.name: _case(record, variant) for variant in record.variants}


@cached_on_node
def branches_of(record: Record) -> Mapping[str, Record]:
    """Gives the cases, without the fields that each can never hold."""
    branches = {}
    for name, case in cases_of(record).items():
        barred = {
            condition.field
            for condition in case.conditions
            if any(test.field == record.discriminator for test in condition.when)
        }
        fields = tuple(own for own in case.fields if own.name not in barred)
        branches[name] = replace(case, fields=fields) if barred else case
    return branches


def _case(record: Record, variant: Variant) -> Record:
    required = set(variant.requires)
    conditions = []
    for condition in (*record.conditions, *variant.conditions):
        left = tuple(test for test in condition.when if test.field != record.discriminator)
        applies = all(
            test.values is None or variant.name in test.values
            for test in condition.when
            if test.field == record.discriminator
        )
        if applies and left:
            conditions.append(condition._replace(when=left))
        elif applies and condition.effect == "required":
            required.add(condition.field)
        elif not applies and condition.effect == "only":
            conditions.append(condition)

    def settled(own: Field) -> Field:
        if own.name == record.discriminator:
            return replace(own, of=Enum(values={variant.name: variant.description}, at=own.at))
        return replace(own, required=True) if own.name in required else own

    fields = {**record.by_name, **{own.name: own for own in (*variant.refined, *variant.fields)}}
    return replace(
        record,
        class_name=variant.class_name,
        fields=tuple(map(settled, fields.values())),
        conditions=tuple(conditions),
        discriminator=None,
        variants=(),
    )
