"""The one reply that an output block shows: the author's, or else one built from the fields."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice, product
from typing import Any

from contractc import ir
from contractc.json_text import compact
from contractc.lowering.members import branches_of
from contractc.lowering.per_node import per_node
from contractc.lowering.tables.contracts import tables_for, type_table
from contractc.runtime.checker import check
from contractc.runtime.contract import Contract

_MOST_CHARACTERS = 20_000  # of a built value, which a model would pay for on every call
_UNNAMED = ""  # no declared type has this name
_MOST_TRIES = 64  # combinations of the enum values that conditions test


@dataclass(frozen=True)
class NoExample:
    """Stands in for a value that cannot be built."""

    reason: str


@per_node
def example_for(agent: ir.Agent) -> Any:
    """A reply that the checker accepts, or a `NoExample`."""
    assert agent.returns is not None
    example = agent.examples[0] if agent.examples else _record(agent.returns)
    if not isinstance(example, NoExample) and (faults := check(_contract(agent.returns), example)):
        return NoExample(f"the one built is not valid ({faults[0]['message']}); give the agent `examples`")
    return example


def as_sent(type_: ir.Type, value: Any, nulls: bool) -> Any:
    """Only the fields that the type has, in its order; with `nulls`, all of them."""
    if isinstance(type_, ir.ListOf):
        return [as_sent(type_.item, item, nulls) for item in value]
    if not isinstance(type_, ir.Record):
        return value
    record = branches_of(type_).get(value[type_.discriminator], type_) if type_.discriminator else type_
    return {
        field.name: as_sent(field.type, value[field.name], nulls) if field.name in value else None
        for field in record.fields
        if nulls or field.name in value
    }


def _contract(type_: ir.Type) -> Contract:
    tables = tables_for(ir.records_in(type_))
    tables["types"][_UNNAMED] = type_table(type_)
    return Contract(tables, _UNNAMED)


def _fitting(type_: ir.Type, written: Iterable[Any]) -> Any:
    """An author's example may hold an injected field, or a variant that this agent does not send."""
    sent = [as_sent(type_, example, nulls=False) for example in written if example is not None]
    if not sent:
        return None
    contract = _contract(type_)
    return next((example for example in sent if not check(contract, example)), None)


@per_node
def _record(record: ir.Record) -> Any:
    written = [*record.examples, *(example for variant in record.variants for example in variant.examples)]
    kept = branches_of(record)
    if tag := record.discriminator:
        written = [example for example in written if example[tag] in kept]
    if (example := _fitting(record, written)) is not None:
        return example
    failure = None
    for plain in sorted(kept.values(), key=_placeholders_needed) or [record]:
        for values in islice(_candidates(plain), _MOST_TRIES):
            example = _filled(plain, values)
            if not isinstance(example, NoExample):
                return example
            failure = failure or example
    return failure


def _placeholders_needed(record: ir.Record) -> int:
    return sum(field.required and field.example is None for field in record.fields)


def _candidates(record: ir.Record) -> Iterator[dict[str, Any]]:
    """A value for every field. An enum value may call for what cannot be built, so each is tried."""
    values = {field.name: _field(field) for field in record.fields}
    tested = {test.field for condition in record.conditions for test in condition.when if test.values}
    choices = {
        field.name: dict.fromkeys([values[field.name], *field.type.values])
        for field in record.fields
        if field.name in tested and isinstance(field.type, ir.Enum)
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
    return all(field in present and (wanted is None or values.get(field) in wanted) for field, wanted in when)


@per_node
def _field(field: ir.Field) -> Any:
    example = _fitting(
        field.type, [field.example, field.preset if isinstance(field.type, ir.Scalar) else None]
    )
    return _default(field.type, field.name) if example is None else example


def _default(type_: ir.Type, name: str) -> Any:
    """`name` is the field to blame if there is none."""
    match type_:
        case ir.Record():
            return _record(type_)
        case ir.Enum():
            return next(iter(type_.values))
        case ir.ListOf():
            return _list(type_, name)
        case ir.Scalar(kind="string"):
            return _string(type_, name)
        case ir.Scalar(kind="boolean"):
            return True
        case ir.Scalar():
            return _number(type_)


def _list(type_: ir.ListOf, name: str) -> Any:
    if type_.max_items == 0:
        return []
    item = None if isinstance(type_.item, ir.Record) else _fitting(type_.item, [type_.item.example])
    item = _default(type_.item, name) if item is None else item
    if isinstance(item, NoExample):
        return item
    count = type_.min_items or 1
    if count > 1 and count * len(compact(item)) > _MOST_CHARACTERS:
        return _needs_example(name, "a large `min_items`")
    return [item] * count


def _string(type_: ir.Scalar, name: str) -> str | NoExample:
    if type_.pattern:
        return _needs_example(name, "a `pattern`")
    if (type_.min_length or 0) > _MOST_CHARACTERS:
        return _needs_example(name, "a large `min_length`")
    return ("path/to/file" if type_.format else "...").ljust(type_.min_length or 0, ".")[: type_.max_length]


def _number(type_: ir.Scalar) -> float:
    """One, or the nearest that the bounds allow."""
    is_whole = type_.kind == "integer"
    if type_.minimum is not None and type_.minimum > 1:
        return math.ceil(type_.minimum) if is_whole else type_.minimum
    if type_.maximum is not None and type_.maximum < 1:
        return math.floor(type_.maximum) if is_whole else type_.maximum
    return 1


def _needs_example(name: str, cause: str) -> NoExample:
    return NoExample(f'field "{name}" has {cause}; give that field an `example`')
