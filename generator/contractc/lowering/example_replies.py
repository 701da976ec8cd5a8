"""A valid reply for the function `example` of users' templates: the author's, or one built from the fields.

No prompt shows a built one, since a small model sends its values back as the answer.
"""

import math
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice, product
from typing import Any, TypeAlias, assert_never

from contractc import ir
from contractc.caching import cached_on_node
from contractc.json_text import compact
from contractc.lowering.prompt.encoding import contract_for, first_sendable, written_example
from contractc.runtime.check.checker import check
from contractc.runtime.core.pointers import keys_of

NO_EXAMPLE: Any = object()  # stands in for a value that cannot be built, since null is a value
_MOST_CHARACTERS = 20_000
_MOST_TRIES = 64  # combinations of the enum values that conditions test

_Outer: TypeAlias = frozenset[ir.Type]  # the recursive types around a value, which it must not hold again


def example_for(task: ir.Task) -> Any:
    """Gives a value of `returns` that the checker accepts, or `NO_EXAMPLE`."""
    assert task.returns is not None
    return task.examples[0] if task.examples else _value(task.returns, frozenset())


@cached_on_node
def _value(type_: ir.Type, outer: _Outer) -> Any:
    """Gives the first candidate for the type that is valid and not too long, or `NO_EXAMPLE`."""
    if type_ in outer or len(outer) > 3:
        return NO_EXAMPLE
    if (written := written_example(type_)) is not None:
        return written
    candidates = _candidates(type_, outer | {type_} if ir.is_recursive(type_) else outer)
    valid = (one for one in candidates if not check(contract_for(type_), one))
    return next((one for one in valid if len(compact(one)) <= _MOST_CHARACTERS), NO_EXAMPLE)


def _candidates(type_: ir.Type, outer: _Outer) -> Iterator[Any]:
    limits = type_.limits
    inner = (one for part in ir.parts_of(type_) if (one := _value(part, outer)) is not NO_EXAMPLE)
    match type_:
        case ir.Scalar() if type_.kind == "boolean":
            yield from (False, True)
        case ir.Scalar() if type_.kind == "string":
            text = ir.FORMATS[limits["format"]].example if "format" in limits else "..."
            length = min(limits.get("min_length", 0), _MOST_CHARACTERS)
            yield text.ljust(length, ".")[: limits.get("max_length")]
        case ir.Scalar():
            yield from _numbers(type_)
        case ir.Enum():
            yield list(type_.values)[len(type_.values) // 2]
        case ir.AnyValue():
            yield "..."
        case ir.ListOf():
            count = max(1, limits.get("min_items", 0))
            yield from ([item] * count for item in inner if count * len(compact(item)) <= _MOST_CHARACTERS)
            yield []
        case ir.MapOf():
            yield from (*({"...": value} for value in inner), {})
        case ir.Nullable():
            yield from (*inner, None)
        case ir.AnyOf():
            yield from inner
        case ir.Record():
            yield from _records(type_, outer)
        case _:
            assert_never(type_)


def _numbers(type_: ir.Scalar) -> list[float]:
    """Gives numbers near the middle of the range or, with an open end, near to one."""
    limits = type_.limits
    least = max(limits.get("minimum", -math.inf), limits.get("exclusive_minimum", -math.inf))
    most = min(limits.get("maximum", math.inf), limits.get("exclusive_maximum", math.inf))
    middle: float = min(max(1, least), most) if math.isinf(most - least) else (least + most) / 2
    step = limits.get("multiple_of", 1)
    below = math.floor(middle) // step * step
    is_narrow = type_.kind == "number" and most - least < 2  # a whole number would be at one end
    return [middle] * is_narrow + [below, below + step, below - step, middle]


def _records(record: ir.Record, outer: _Outer) -> Iterator[dict[str, Any]]:
    """Gives objects of the required fields, and of those with an example wherever the conditions allow."""
    branches = [(ir.branches_of(record)[one.name], one.field_examples) for one in record.variants]
    for plain, refined in branches or [(record, {})]:
        written = {
            own.name: first_sendable(own.type, [refined.get(own.name), own.example]) for own in plain.fields
        }
        built = {own.name: _value(own.type, outer) for own in plain.fields}
        usual = built | {name: value for name, value in written.items() if value is not None}
        # An enum value may call for a field that cannot be built, so each is tried.
        tested = {test.field for condition in plain.conditions for test in condition.when if test.values}
        choices = {
            own.name: dict.fromkeys([usual[own.name], *enum.values])
            for own in plain.fields
            if own.name in tested and isinstance(enum := ir.without_null(own.type), ir.Enum)
        }
        for chosen in islice(product(*choices.values()), _MOST_TRIES):
            values = usual | dict(zip(choices, chosen, strict=True))
            with suppress(LookupError):
                example = _completed(record, values, {own.name for own in plain.fields if own.required})
                for name in (name for name, value in written.items() if value is not None):
                    with suppress(LookupError):
                        example = _completed(record, values, {*example, name})
                yield example


def _completed(record: ir.Record, values: Mapping[str, Any], names: set[str]) -> dict[str, Any]:
    """Gives the named values and those that the checker then misses, or raises `LookupError`."""
    example = {name: value for name, value in values.items() if name in names and value is not NO_EXAMPLE}
    if not (faults := check(contract_for(record), example)):
        return example
    if missing := {keys_of(one["path"])[0] for one in faults if one["code"] == "missing"} - names:
        return _completed(record, values, names | missing)
    raise LookupError
