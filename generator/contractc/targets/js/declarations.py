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
    """The declared types, and then each narrowed view that has a class of its own."""
    views = ir.walk(*(task.returns for task in registry.tasks.values() if task.returns))
    found: dict[str, Interface | Alias] = {}
    for type_ in (*registry.types.values(), *views):
        if type_.class_name and type_of(type_) not in found:
            found |= {one.name: one for one in _declare(type_, found)}
    return list(found.values())


def type_of(type_: ir.Type) -> str:
    return _name(type_.class_name) if type_.class_name else _spelt_out(type_)


def list_of(item: str) -> str:
    return f"({item})[]" if "|" in item else f"{item}[]"


def union(members: Iterable[str]) -> str:
    """On one line if it is short, and else a member to a line."""
    distinct = dict.fromkeys(members)
    flat = " | ".join(distinct) or "never"
    return flat if len(flat) <= _WIDTH else "".join(f"\n  | {member}" for member in distinct)


def _name(class_name: str) -> str:
    """The module's own types are in a namespace, out of the way. Its one class cannot be."""
    return f"{class_name}_" if class_name == "ContractError" else class_name


def _spelt_out(type_: ir.Type) -> str:
    match type_:
        case ir.Scalar():
            return compact(type_.limits["const"]) if "const" in type_.limits else _SCALARS[type_.kind]
        case ir.Enum():
            return union(map(compact, type_.values))
        case ir.AnyValue():
            return "contractc.JsonValue"
        case ir.ListOf():
            return list_of(type_of(type_.item))
        case ir.MapOf():
            return f"{{ [key: string]: {type_of(type_.value)} }}"
        case ir.Nullable():
            return f"{type_of(type_.value)} | null"
        case ir.AnyOf():
            return union(
                type_of(member).replace("\n  |", " |").removeprefix(" | ") for member in type_.members
            )
        case ir.Record():
            return _name(type_.class_name)
        case _:
            assert_never(type_)


def _declare(type_: ir.Type, declared: Container[str]) -> Iterator[Interface | Alias]:
    name = type_of(type_)
    if not isinstance(type_, ir.Record):
        yield Alias(name, _with_meanings(type_), _spelt_out(type_))
    elif not type_.variants:
        yield Interface(name, type_.description, [_property(field) for field in type_.fields])
    else:
        yield Alias(name, type_.description, union(_name(variant.class_name) for variant in type_.variants))
        if new := [variant for variant in type_.variants if _name(variant.class_name) not in declared]:
            common = [_property(field) for field in type_.fields if field.name != type_.discriminator]
            yield Interface(f"${name}", "", common)
            yield from (_variant(type_, variant, f"${name}") for variant in new)


def _variant(record: ir.Record, variant: ir.Variant, base: str) -> Interface:
    """Adds to the base what this variant settles: the tag, its own fields, and required or barred ones."""
    branch = ir.branches_of(record)[variant.name]
    settled = [_property(field) for field in branch.fields if field is not record.by_name.get(field.name)]
    barred = [Property("", f"{key(name)}?: never") for name in record.by_name if name not in branch.by_name]
    return Interface(_name(variant.class_name), variant.description, settled + barred, base)


def _property(field: ir.Field) -> Property:
    return Property(
        field.description,
        f"{key(field.name)}{'' if field.required or field.default else '?'}: {type_of(field.type)}",
    )


def _with_meanings(type_: ir.Type) -> str:
    values = type_.values if isinstance(type_, ir.Enum) else {}
    meanings = (f"- `{value}`: {meaning}" for value, meaning in values.items() if meaning)
    return "\n".join([type_.description, *meanings])
