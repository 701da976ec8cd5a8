"""Fields that `was` ties to an earlier name. A rename is told once, not wherever the name stands."""

from collections.abc import Mapping
from dataclasses import replace

from contractc import ir


def renames(old: ir.Type, new: ir.Type) -> dict[str, str]:
    """Gives the new name of each renamed common field, by its old one."""
    if not (isinstance(old, ir.Record) and isinstance(new, ir.Record)):
        return {}
    found = {}
    for field in new.fields:
        earlier = [name for name in field.was if name in old.by_name]
        if earlier and field.name not in old.by_name:
            found[earlier[0]] = field.name
    return found


def with_new_names(old: ir.Record, new: ir.Record) -> ir.Record:
    """Gives the old record with the new names of its common fields. Its variants stay as they are."""
    names = renames(old, new)
    if not names:
        return old
    return replace(
        old,
        fields=tuple(_field(field, names) for field in old.fields),
        conditions=tuple(_condition(condition, names) for condition in old.conditions),
        discriminator=_renamed(old.discriminator, names),
    )


def _renamed(name: str | None, names: Mapping[str, str]) -> str | None:
    return name and names.get(name, name)


def _field(field: ir.Field, names: Mapping[str, str]) -> ir.Field:
    return replace(field, name=names.get(field.name, field.name), at_least=_renamed(field.at_least, names))


def _condition(condition: ir.Condition, names: Mapping[str, str]) -> ir.Condition:
    when = tuple(ir.Test(names.get(name, name), values) for name, values in condition.when)
    return ir.Condition(condition.effect, names.get(condition.field, condition.field), when)
