"""What the kinds of two types say about the values that they share."""

from itertools import product
from typing import assert_never

from contractc import ir

# Every value of the first kind is one of the second.
_NARROWER = {
    ("integer", "number"),
    ("enum", "string"),
    ("integer enum", "integer"),
    ("integer enum", "number"),
}


def kind_of(type_: ir.Type) -> str:
    return "integer enum" if isinstance(type_, ir.Enum) and type_.is_numeric else type_.kind


def is_narrower(one: ir.Type, other: ir.Type) -> bool:
    """Tells whether one type's kind takes fewer values than the other's, whatever their limits."""
    return isinstance(other, ir.AnyValue) or (kind_of(one), kind_of(other)) in _NARROWER


def may_overlap(one: ir.Type, other: ir.Type) -> bool:
    """Tells whether a value might satisfy both. An empty list or map has no class, so it does not count."""
    if one.kind == other.kind and isinstance(one, ir.ListOf | ir.MapOf):
        one, other = *ir.parts_of(one), *ir.parts_of(other)
    return any(
        _records_overlap(first, second)
        if isinstance(first, ir.Record) and isinstance(second, ir.Record)
        else _surfaces_overlap(first, second)
        for first, second in product(ir.alternatives_of(one), ir.alternatives_of(other))
    )


def _records_overlap(one: ir.Record, other: ir.Record) -> bool:
    cases = (ir.cases_of(record).values() or [record] for record in (one, other))
    return any(
        _can_satisfy(first, second) and _can_satisfy(second, first) for first, second in product(*cases)
    )


def _can_satisfy(one: ir.Record, other: ir.Record) -> bool:
    """Tells whether `other` might take each field that `one` requires."""
    return all(
        field.name in other.by_name and _fields_overlap(field.type, other.by_name[field.name].type)
        for field in one.fields
        if field.required
    )


def _fields_overlap(one: ir.Type, other: ir.Type) -> bool:
    pairs = product(ir.alternatives_of(one), ir.alternatives_of(other))
    return (ir.takes_null(one) and ir.takes_null(other)) or any(_surfaces_overlap(*pair) for pair in pairs)


def _surfaces_overlap(one: ir.Type, other: ir.Type) -> bool:
    """Tells whether two types might share a value, without a look inside a list, a map or a record."""
    if isinstance(one, ir.Enum) and isinstance(other, ir.Enum):
        return not one.values.keys().isdisjoint(other.values)
    if "const" in one.limits and "const" in other.limits:
        return one.limits["const"] is other.limits["const"]
    first, second = _json_type(one), _json_type(other)
    return first is None or second is None or first == second


def _json_type(type_: ir.Type) -> str | None:
    """Gives the JSON kind of a type's values, or None if they may be of several."""
    match type_:
        case ir.Scalar():
            return "number" if type_.kind == "integer" else type_.kind
        case ir.Enum():
            return "number" if type_.is_numeric else "string"
        case ir.ListOf():
            return "array"
        case ir.MapOf() | ir.Record():
            return "object"
        case ir.AnyValue() | ir.Nullable() | ir.AnyOf():
            return None
        case _:
            assert_never(type_)
