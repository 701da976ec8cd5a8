"""The one walk over a type and all that it holds, and the questions that rest on it."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import assert_never

from contractc.caching import cached_on_node
from contractc.ir.constraints import CONSTRAINTS
from contractc.ir.types import AnyOf, AnyValue, Enum, ListOf, MapOf, Nullable, Record, Scalar, Type, follow


@cached_on_node
def parts_of(type_: Type) -> tuple[Type, ...]:
    """Gives the types that a type holds directly."""
    match type_:
        case Scalar() | Enum() | AnyValue():
            return ()
        case ListOf() | MapOf() | Nullable():
            return (follow(type_.of),)
        case AnyOf():
            return type_.members
        case Record():
            refined = (own for variant in type_.variants for own in variant.refined)
            return tuple(own.type for own in (*type_.all_fields, *refined))
        case _:
            assert_never(type_)


def walk(*roots: Type, parts: Callable[[Type], Sequence[Type]] = parts_of) -> list[Type]:
    """Gives the roots and every type in them, each once, outer ones first."""
    found: dict[Type, None] = {}
    ahead = list(reversed(roots))
    while ahead:
        if (type_ := ahead.pop()) not in found:
            found[type_] = None
            ahead += reversed(parts(type_))
    return list(found)


@cached_on_node
def types_in(root: Type) -> tuple[Type, ...]:
    """Gives the walk from one root, which several targets ask for."""
    return tuple(walk(root))


@cached_on_node
def records_in(root: Type) -> list[Record]:
    return [type_ for type_ in types_in(root) if isinstance(type_, Record)]


@cached_on_node
def is_recursive(type_: Type) -> bool:
    """Tells whether a type is a declared one that holds itself."""
    return bool(type_.name) and type_ in walk(*parts_of(type_))


@cached_on_node
def recursive_types_in(root: Type) -> list[Type]:
    return [type_ for type_ in types_in(root) if type_.name and is_recursive(type_)]


def cycle_in(type_: Type, parts: Callable[[Type], Iterable[Type]] = parts_of) -> list[str]:
    """Gives the names on a shortest way from a type back to itself, if there is one."""
    ways: list[tuple[Type, list[str]]] = [(type_, [type_.name or ""])]
    seen = set()
    for here, names in ways:  # it grows as it is read
        for part in parts(here):
            longer = [*names, part.name] if part.name else names
            if part is type_:
                return longer
            if part not in seen:
                seen.add(part)
                ways.append((part, longer))
    return []


def without_null(type_: Type) -> Type:
    while isinstance(type_, Nullable):
        type_ = type_.value
    return type_


@cached_on_node
def layers_of(type_: Type) -> list[Type]:
    """Gives the type itself, and what its lists, maps and nullables hold, down to a type of another kind."""
    return walk(type_, parts=lambda one: parts_of(one) if isinstance(one, ListOf | MapOf | Nullable) else ())


def innermost(type_: Type) -> Type:
    return layers_of(type_)[-1]


def _alternatives(type_: Type) -> tuple[Type, ...]:
    return parts_of(type_) if isinstance(type_, AnyOf | Nullable) else ()


@cached_on_node
def alternatives_of(type_: Type) -> tuple[Type, ...]:
    """Gives what a value other than null can be, in order, with unions inside unions spelt out."""
    return tuple(one for one in walk(type_, parts=_alternatives) if not _alternatives(one))


@cached_on_node
def takes_null(type_: Type) -> bool:
    return any(isinstance(one, Nullable | AnyValue) for one in walk(type_, parts=_alternatives))


def is_nullable(type_: Type) -> bool:
    """Tells whether null is one of a type's listed values. For `any` it is only one of all."""
    return takes_null(type_) and not isinstance(type_, AnyValue)


def tags_of(type_: Type) -> list[str]:
    """Gives the fields whose value tells a record from the other members of a union."""
    if not isinstance(type_, Record):
        return []
    return [own.name for own in type_.fields if _has_one_value(own.type) or own.name == type_.discriminator]


def _has_one_value(type_: Type) -> bool:
    return len(type_.values) == 1 if isinstance(type_, Enum) else "const" in type_.limits


def shape_of(type_: Type) -> Hashable:
    """Gives a key that is equal for two types that take the same values, whatever their descriptions say."""
    if isinstance(type_, Record) or is_recursive(type_):
        return type_.name
    limits = frozenset(item for item in type_.limits.items() if CONSTRAINTS[item[0]].keywords(item[1]))
    inside = frozenset(type_.values) if isinstance(type_, Enum) else tuple(map(shape_of, parts_of(type_)))
    return type_.kind, limits, inside


def spelling_of(type_: Type) -> str:
    """Gives a type as a registry names it, without its limits: `Finding`, `[string]` or `{map: integer}`."""
    if type_.name:
        return type_.name
    inside = [spelling_of(part) for part in parts_of(type_)]
    match type_:
        case Scalar() | AnyValue() | Record():
            return type_.kind
        case Enum():
            return "integer" if type_.is_numeric else "string"
        case ListOf():
            return f"[{inside[0]}]"
        case MapOf():
            return f"{{map: {inside[0]}}}"
        case Nullable():
            return f"{{any_of: [{inside[0]}, null]}}"
        case AnyOf():
            return f"{{any_of: [{', '.join(inside)}]}}"
        case _:
            assert_never(type_)
