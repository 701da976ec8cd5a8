"""The one reply that an output block shows: the author's, or else one built from the fields.

A model leans towards the values that it is shown, so a built one comes from the middle of what is allowed.
"""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice, product
from typing import Any, TypeAlias, assert_never

from contractc import ir
from contractc.caching import cached_on_node
from contractc.json_text import compact
from contractc.lowering.prompt.encoding import as_sent, contract_for
from contractc.runtime.check.checker import check

_MOST_CHARACTERS = 20_000  # of a built value, which a model would pay for on every call
_MOST_TRIES = 64  # combinations of the enum values that conditions test

_Outer: TypeAlias = frozenset[ir.Type]  # the recursive types around a value, which it must not hold again


@dataclass(frozen=True)
class NoExample:
    """Stands in for a value that cannot be built."""

    reason: str


_ENDLESS = NoExample("its types hold themselves; give the agent `examples`")


@cached_on_node
def example_for(task: ir.Task) -> Any:
    """A value of `returns` that the checker accepts, or a `NoExample`."""
    assert task.returns is not None
    example = task.examples[0] if task.examples else _value(task.returns, task.name, frozenset())
    if not isinstance(example, NoExample) and (faults := check(contract_for(task.returns), example)):
        return NoExample(f"the one built is not valid ({faults[0]['message']}); give the agent `examples`")
    return example


def _fitting(type_: ir.Type, written: Iterable[Any]) -> Any:
    """An author's example may hold an injected field, or a variant that this agent does not send."""
    sent = (as_sent(type_, example) for example in written if example is not None)
    return next((example for example in sent if not check(contract_for(type_), example)), None)


@cached_on_node
def _value(type_: ir.Type, name: str, outer: _Outer) -> Any:
    """`name` is the field to blame if there is none."""
    if type_ in outer or len(outer) > 3:
        return _ENDLESS
    if (written := _fitting(type_, [type_.example])) is not None:
        return written
    outer = outer | {type_} if ir.is_recursive(type_) else outer
    match type_:
        case ir.Scalar() if type_.kind == "boolean":
            return type_.limits.get("const", False)  # an echoed `true` could approve something
        case ir.Scalar():
            return _string(type_, name) if type_.kind == "string" else _number(type_)
        case ir.Enum():
            return list(type_.values)[len(type_.values) // 2]
        case ir.AnyValue():
            return "..."
        case ir.ListOf():
            return _list(type_, name, outer)
        case ir.MapOf():
            value = _value(type_.value, name, outer)
            return {} if value is _ENDLESS else value if isinstance(value, NoExample) else {"...": value}
        case ir.Nullable():
            return None if isinstance(value := _value(type_.value, name, outer), NoExample) else value
        case ir.AnyOf():
            values = [_value(member, name, outer) for member in type_.members]
            return next((value for value in values if not isinstance(value, NoExample)), values[0])
        case ir.Record():
            return _record(type_, outer)
        case _:
            assert_never(type_)


def _record(record: ir.Record, outer: _Outer) -> Any:
    written = [*record.examples, *(example for variant in record.variants for example in variant.examples)]
    kept = ir.branches_of(record)
    if tag := record.discriminator:
        written = [example for example in written if example[tag] in kept]
    if (example := _fitting(record, written)) is not None:
        return example
    plains = (_with_examples(kept[variant.name], variant.field_examples) for variant in record.variants)
    failure = None
    for plain in sorted(plains, key=_placeholders_needed) or [record]:
        for values in islice(_candidates(plain, outer), _MOST_TRIES):
            example = _filled(plain, values)
            if not isinstance(example, NoExample):
                return example
            failure = failure or example
    return failure


def _with_examples(record: ir.Record, examples: Mapping[str, Any]) -> ir.Record:
    fields = (
        replace(own, example=examples[own.name]) if own.name in examples else own for own in record.fields
    )
    return replace(record, fields=tuple(fields)) if examples else record


def _placeholders_needed(record: ir.Record) -> int:
    return sum(field.required and field.example is None for field in record.fields)


def _candidates(record: ir.Record, outer: _Outer) -> Iterator[dict[str, Any]]:
    """A value for every field. An enum value may call for what cannot be built, so each is tried."""
    values = {field.name: _field(field, outer) for field in record.fields}
    tested = {test.field for condition in record.conditions for test in condition.when if test.values}
    choices = {
        field.name: dict.fromkeys([values[field.name], *enum.values])
        for field in record.fields
        if field.name in tested and isinstance(enum := ir.without_null(field.type), ir.Enum)
    }
    for chosen in product(*choices.values()):
        yield values | dict(zip(choices, chosen, strict=True))


def _filled(record: ir.Record, values: Mapping[str, Any]) -> Any:
    """The required fields, and those that the author gave an example wherever the conditions allow."""
    present = _with_required(record, values, {field.name for field in record.fields if field.required})
    if failure := _why_not(record, values, present):
        return failure
    for field in record.fields:
        if field.example is not None and field.name not in present:
            wider = _with_required(record, values, {*present, field.name})
            present = present if _why_not(record, values, wider) else wider
    example = {field.name: values[field.name] for field in record.fields if field.name in present}
    if len(compact(example)) > _MOST_CHARACTERS:
        return NoExample(f'a "{record.name}" built from its fields is too long to show; give it `examples`')
    return example


def _with_required(record: ir.Record, values: Mapping[str, Any], present: set[str]) -> set[str]:
    while missing := {
        field
        for effect, field, when in record.conditions
        if effect == "required" and field not in present and _holds(when, values, present)
    }:
        present = present | missing
    return present


def _why_not(record: ir.Record, values: Mapping[str, Any], present: set[str]) -> NoExample | None:
    barred = (
        field
        for effect, field, when in record.conditions
        if effect == "only" and not _holds(when, values, present)
    )
    if not present <= values.keys() or not present.isdisjoint(barred):
        return NoExample(f'no simple value meets the conditions of "{record.name}"; give it `examples`')
    return next(
        (value for name, value in values.items() if name in present and isinstance(value, NoExample)), None
    )


def _holds(when: Iterable[ir.Test], values: Mapping[str, Any], present: set[str]) -> bool:
    sent = {field: values[field] for field in present if values.get(field) is not None}
    return all(field in sent and (wanted is None or sent[field] in wanted) for field, wanted in when)


@cached_on_node
def _field(field: ir.Field, outer: _Outer) -> Any:
    example = _fitting(
        field.type, [field.example, field.preset if isinstance(field.type, ir.Scalar) else None]
    )
    return _value(field.type, field.name, outer) if example is None else example


def _list(type_: ir.ListOf, name: str, outer: _Outer) -> Any:
    item, count = _value(type_.item, name, outer), type_.limits.get("min_items", 0)
    if type_.limits.get("max_items") == 0 or (item is _ENDLESS and not count):
        return []
    if isinstance(item, NoExample):
        return item
    if count <= 1:
        return [item]
    if "unique_items" in type_.limits:
        return _needs_example(name, "several `unique_items`")
    is_long = count * len(compact(item)) > _MOST_CHARACTERS
    return _needs_example(name, "a large `min_items`") if is_long else [item] * count


def _string(type_: ir.Scalar, name: str) -> str | NoExample:
    limits = type_.limits
    if "pattern" in limits:
        return _needs_example(name, "a `pattern`")
    if limits.get("min_length", 0) > _MOST_CHARACTERS:
        return _needs_example(name, "a large `min_length`")
    text = ir.FORMATS[limits["format"]].example if "format" in limits else "..."
    return text.ljust(limits.get("min_length", 0), ".")[: limits.get("max_length")]


def _number(type_: ir.Scalar) -> float:
    """The middle of its range or, with an open end, the allowed whole number that is nearest to one."""
    limits = type_.limits
    least = max(limits.get("minimum", -math.inf), limits.get("exclusive_minimum", -math.inf))
    most = min(limits.get("maximum", math.inf), limits.get("exclusive_maximum", math.inf))
    middle: float = min(max(1, least), most) if math.isinf(most - least) else (least + most) / 2
    below = math.floor(middle)
    wholes = [below, below + 1, below - 1]
    is_narrow = type_.kind == "number" and most - least < 2  # a whole number would be at one end
    candidates = [middle] if is_narrow else wholes
    return next((number for number in candidates if not check(contract_for(type_), number)), middle)


def _needs_example(name: str, cause: str) -> NoExample:
    return NoExample(f'field "{name}" has {cause}; give that field an `example`')
