"""Fields that `was` ties to an earlier name. A rename is told once, not wherever the name stands."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from contractc import ir
from contractc.diff.changes import kept
from contractc.frontend.short_forms import name_in_place, variant_name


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


def renamed_types(old: ir.Registry, new: ir.Registry) -> dict[str, str]:
    """Gives the new name of each type that is named after a renamed field, by its old one."""
    found = {}
    for owner, before, after in _owners_of_fields(old, new):
        for earlier, later in renames(before, after).items():
            stems = name_in_place(owner, earlier), name_in_place(owner, later)
            for name in filter(None, (type_.name for type_ in ir.walk(before.by_name[earlier].type))):
                successor = name.replace(*stems, 1)
                if name not in new.types and successor in new.types and successor not in old.types:
                    found[name] = successor
    return found


def _owners_of_fields(old: ir.Registry, new: ir.Registry) -> Iterator[tuple[str, ir.Record, ir.Record]]:
    """Gives each record and variant that both sides have, under the name that its types start with."""
    for name, before, after in kept(old.types, new.types):
        if isinstance(before, ir.Record) and isinstance(after, ir.Record):
            yield name, before, after
            for variant, old_case, new_case in kept(ir.cases_of(before), ir.cases_of(after)):
                yield variant_name(name, variant), old_case, new_case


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
