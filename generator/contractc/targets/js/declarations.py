"""The registry's types as TypeScript declarations."""

from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple, assert_never

from contractc import ir
from contractc.json_text import compact
from contractc.targets.js.syntax import key

_SCALARS = {"string": "string", "integer": "number", "number": "number", "boolean": "boolean"}
_WIDTH = 80


class Property(NamedTuple):
    description: str
    signature: str


class Interface(NamedTuple):
    name: str
    description: str
    properties: list[Property]
    base: str = ""


class Alias(NamedTuple):
    name: str
    description: str
    type: str


def declarations(registry: ir.Registry) -> list[Interface | Alias]:
    """Gives the declared types, each narrowed view with a class of its own, and those that differ as sent."""
    views = ir.walk(*(task.returns for task in registry.tasks.values() if task.returns))
    types = [type_ for type_ in (*registry.types.values(), *views) if type_.class_name]
    found: dict[str, Interface | Alias] = {}
    for type_, as_sent in [(one, as_sent) for as_sent in (False, True) for one in types]:
        if type_of(type_, as_sent) not in found:
            found |= {one.name: one for one in _declare(type_, found, as_sent)}
    return list(found.values())


def type_of(type_: ir.Type, as_sent: bool = False) -> str:
    """Gives the type of what `parse` gives or, `as_sent`, of a reply, which may leave out a default."""
    if type_.class_name:
        return _name(type_.class_name, as_sent and holds_default(type_))
    return _spelt_out(type_, as_sent)


def holds_default(type_: ir.Type) -> bool:
    return any(field.default for record in ir.records_in(type_) for field in record.all_fields)


def list_of(item: str) -> str:
    return f"({item})[]" if "|" in item else f"{item}[]"


def union(members: Iterable[str]) -> str:
    """Gives a union on one line if it is short, and else with a member to a line."""
    distinct = dict.fromkeys(members)
    flat = " | ".join(distinct) or "never"
    return flat if len(flat) <= _WIDTH else "".join(f"\n  | {member}" for member in distinct)


def _name(class_name: str, as_sent: bool) -> str:
    """Gives a class's name here. The module's own types are in a namespace, but its one class cannot be."""
    if as_sent:
        return f"$Sent${class_name}"
    return f"{class_name}_" if class_name == "ContractError" else class_name


def _spelt_out(type_: ir.Type, as_sent: bool) -> str:
    match type_:
        case ir.Scalar():
            return compact(type_.limits["const"]) if "const" in type_.limits else _SCALARS[type_.kind]
        case ir.Enum():
            return union(map(compact, type_.values))
        case ir.AnyValue():
            return "contractc.JsonValue"
        case ir.ListOf():
            return list_of(type_of(type_.item, as_sent))
        case ir.MapOf():
            return f"{{ [key: string]: {type_of(type_.value, as_sent)} }}"
        case ir.Nullable():
            return f"{type_of(type_.value, as_sent)} | null"
        case ir.AnyOf():
            members = (type_of(member, as_sent) for member in type_.members)
            return union(member.replace("\n  |", " |").removeprefix(" | ") for member in members)
        case ir.Record():
            return _name(type_.class_name, as_sent)
        case _:
            assert_never(type_)


def _declare(type_: ir.Type, declared: Container[str], as_sent: bool) -> Iterator[Interface | Alias]:
    name = type_of(type_, as_sent)
    if not isinstance(type_, ir.Record):
        yield Alias(name, _with_meanings(type_), _spelt_out(type_, as_sent))
    elif not type_.variants:
        yield Interface(name, type_.description, [_property(field, as_sent) for field in type_.fields])
    else:
        names = {_name(variant.class_name, as_sent): variant for variant in type_.variants}
        yield Alias(name, type_.description, union(names))
        if new := [variant for name, variant in names.items() if name not in declared]:
            common = [
                _property(field, as_sent) for field in type_.fields if field.name != type_.discriminator
            ]
            yield Interface(f"${name}", "", common)
            yield from (_variant(type_, variant, f"${name}", as_sent) for variant in new)


def _variant(record: ir.Record, variant: ir.Variant, base: str, as_sent: bool) -> Interface:
    """Gives what this variant adds to the base: its tag, its own fields, and required or barred ones."""
    branch = ir.branches_of(record)[variant.name]
    settled = [_property(own, as_sent) for own in branch.fields if own is not record.by_name.get(own.name)]
    barred = [Property("", f"{key(name)}?: never") for name in record.by_name if name not in branch.by_name]
    return Interface(_name(variant.class_name, as_sent), variant.description, settled + barred, base)


def _property(field: ir.Field, as_sent: bool) -> Property:
    """Gives a field's signature. Its description stands once, in the type that `parse` gives."""
    is_there = field.required or (field.default and not as_sent)
    signature = f"{key(field.name)}{'' if is_there else '?'}: {type_of(field.type, as_sent)}"
    return Property("" if as_sent else field.description, signature)


def _with_meanings(type_: ir.Type) -> str:
    values = type_.values if isinstance(type_, ir.Enum) else {}
    meanings = (f"- `{value}`: {meaning}" for value, meaning in values.items() if meaning)
    return "\n".join([type_.description, *meanings])
