"""A value as an agent sends it under a profile: the reverse of the runtime's `conversion`."""

from collections.abc import Iterable
from typing import Any, assert_never

from contractc import ir
from contractc.caching import cached_on_node
from contractc.json_text import compact
from contractc.lowering.tables.contracts import tables_for, use_table
from contractc.runtime.check.checker import check
from contractc.runtime.core.contract import Contract
from contractc.runtime.core.profiles import Encoding

_PLAIN = Encoding()


@cached_on_node
def contract_for(type_: ir.Type) -> Contract:
    """Gives the contract of any type, even one that is not declared, or that an agent narrows."""
    return Contract.of_type(tables_for([type_]), use_table(type_))


def as_sent(type_: ir.Type, value: Any, encoding: Encoding = _PLAIN) -> Any:
    """Gives the value in the encoding, with only the type's fields. What does not fit stays as it is."""
    match type_:
        case ir.Scalar() | ir.Enum():
            return value
        case ir.AnyValue():
            return compact(value) if encoding.json_text else value
        case ir.ListOf():
            return (
                [as_sent(type_.item, item, encoding) for item in value] if isinstance(value, list) else value
            )
        case ir.MapOf():
            if not isinstance(value, dict):
                return value
            sent = {key: as_sent(type_.value, item, encoding) for key, item in value.items()}
            return [{"key": key, "value": item} for key, item in sent.items()] if encoding.pairs else sent
        case ir.Nullable():
            return None if value is None else as_sent(type_.value, value, encoding)
        case ir.AnyOf():
            fits = (one for one in type_.members if not check(contract_for(one), value))
            return as_sent(member, value, encoding) if (member := next(fits, None)) else value
        case ir.Record():
            return _record(type_, value, encoding) if isinstance(value, dict) else value
        case _:
            assert_never(type_)


def written_example(type_: ir.Type) -> Any:
    """Gives the first example of the type, or of a variant, that this agent could send, or None."""
    if not isinstance(type_, ir.Record):
        return first_sendable(type_, [type_.example])
    written = [*type_.examples, *(example for variant in type_.variants for example in variant.examples)]
    if tag := type_.discriminator:
        written = [example for example in written if example[tag] in type_.variant_index]
    return first_sendable(type_, written)


def first_sendable(type_: ir.Type, examples: Iterable[Any]) -> Any:
    """Gives the first example that this agent could send, without its injected fields, or None."""
    sent = (as_sent(type_, example) for example in examples if example is not None)
    return next((example for example in sent if not check(contract_for(type_), example)), None)


def _record(record: ir.Record, value: dict[str, Any], encoding: Encoding) -> dict[str, Any]:
    if isinstance(tag := value.get(record.discriminator or ""), str):
        record = ir.branches_of(record).get(tag, record)
    return {
        field.name: as_sent(field.type, value[field.name], encoding) if field.name in value else None
        for field in record.fields
        if encoding.nulls or field.name in value
    }
