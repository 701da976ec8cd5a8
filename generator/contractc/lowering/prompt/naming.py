"""Decides which types a form refers to by name and defines once. It spells out all others in place."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import TypeAlias

from contractc import ir
from contractc.lowering.phrases import is_defined_separately

MOST_NESTED = 3  # records inside one another, beyond which the indentation is hard to follow
_MOST_REPEATED = 6  # fields and enum values of a type that is clearer repeated than named

Named: TypeAlias = frozenset[ir.Type]


def named_types(roots: Iterable[ir.Type]) -> Named:
    """Gives the types that hold themselves, lie deep, or would be spelt out twice at some length."""
    roots = list(roots)
    types = list(filter(_can_be_named, ir.walk(*roots, parts=shown_parts)))
    # Each task has a view of its own of a type, but equal views are drawn once. A root is always drawn.
    holders = {identity_of(type_): type_ for type_ in types if type_ not in roots}.values()
    uses = Counter(held.name for holder in (*roots, *holders) for held in _held_by(holder))
    uses.update(root.name for root in roots)
    named = {one for one in types if one.name and uses[one.name] > 1 and not _is_brief(one)}
    ahead = [(type_, 1) for root in roots for type_ in _outermost(root)]
    seen = set()
    for type_, depth in ahead:  # it grows as it is read
        if isinstance(type_, ir.Record) and depth > MOST_NESTED and not _is_brief(type_):
            named.add(type_)
        if type_ not in seen:
            seen.add(type_)
            below = (1 if type_ in named else depth) + isinstance(type_, ir.Record)
            ahead += ((held, below) for held in _held_by(type_))
    return frozenset(named)


def identity_of(type_: ir.Type) -> Hashable:
    """Gives a value that is equal for two tasks' views of a type, unless their variants or rules differ."""
    return type_.name, *((*one.variant_index, one.rules, one.avoid) for one in ir.records_in(type_))


def sent_members(record: ir.Record) -> list[ir.Member]:
    """Gives the record's members without the injected ones, which no prompt shows."""
    return [member for member in ir.members_of(record) if not member.forms[0].field.injected]


def shown_parts(type_: ir.Type) -> Sequence[ir.Type]:
    """Gives the types that the type's form holds directly, once for each place."""
    if isinstance(type_, ir.Record):
        return [field.type for member in sent_members(type_) for field, _ in member.forms]
    return ir.parts_of(type_)


def has_own_notes(type_: ir.Type) -> bool:
    """Tells whether the type is explained under its own name, and not with each field that holds it."""
    return isinstance(type_, ir.Record) or is_defined_separately(type_)


def _can_be_named(type_: ir.Type) -> bool:
    return has_own_notes(type_) or (isinstance(type_, ir.Enum) and bool(type_.name))


def _outermost(type_: ir.Type) -> Iterator[ir.Type]:
    """Gives the type itself if it can be named, or else the first such types inside it, once for each use."""
    if _can_be_named(type_):
        yield type_
    else:
        yield from _held_by(type_)


def _held_by(type_: ir.Type) -> Iterator[ir.Type]:
    return (held for part in shown_parts(type_) for held in _outermost(part))


def _is_brief(type_: ir.Type) -> bool:
    """Tells whether the type is a few bare values or plain fields, with no description to repeat."""
    if isinstance(type_, ir.Enum):
        return len(type_.values) <= _MOST_REPEATED and not any(type_.values.values())
    fields = type_.all_fields if isinstance(type_, ir.Record) else ()
    is_plain = all(isinstance(ir.innermost(one.type), ir.Scalar) and not one.description for one in fields)
    return is_plain and 0 < len(fields) <= _MOST_REPEATED
