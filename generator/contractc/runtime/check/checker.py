"""The verdict on a JSON value. The JavaScript port must agree with it on every path, code and message.

A contract's tables are compiled once into small functions, each of which returns a value's faults. They come
in a fixed order: fields as declared, depth first, and then an object's other keys, sorted.
"""

from collections.abc import Hashable, Iterable, Iterator
from itertools import islice
from typing import Any, assert_never

from ..core.contract import Contract
from ..core.faults import Fault, PendingFault, shortlist
from ..core.limits import MAX_COUNTED_FAULTS, TOO_DEEP, is_too_deep
from ..core.shapes import Shape, ShapeField, takes_null
from ..core.tables import RESULT, TypeTable, Use
from .messages import (
    forbidden_message,
    injected_message,
    missing_message,
    no_result_message,
    null_message,
    repeated_item_message,
    undeclared_message,
)
from .scalar_checks import (
    NO_SHORTCUT,
    Check,
    Faults,
    Memo,
    boolean_check,
    enum_check,
    fault,
    mistyped,
    number_check,
    rule_faults,
    shortcut,
    string_check,
)
from .unions import TaggedRecord, is_tagged_otherwise, nearest_member

_ANY: TypeTable = {"kind": "any"}
_TEXT: TypeTable = {"kind": "string"}


def check(contract: Contract, value: object) -> list[Fault]:
    """Gives the faults of a decoded value, of which a valid one has none."""
    is_unbounded = "is_unbounded" in contract.tables
    if not (is_unbounded and is_too_deep(value)):
        if contract.is_wrapped and not (isinstance(value, dict) and RESULT in value):
            return shortlist(fault("missing", no_result_message, value, key=RESULT))
        faults = check_of(contract, contract.root)(value, {})
        # Unless a type is unbounded, none is that deep, so a valid value needs no measuring.
        if not faults or is_unbounded or not is_too_deep(value):
            return shortlist(faults) if faults else []
    return [{"path": "", "code": "too_deep", "message": TOO_DEEP}]


def member_of(contract: Contract, union: TypeTable, value: object, memo: Memo) -> int:
    """Gives the position of the first member that a checked value satisfies and is not tagged against.

    Give one `memo` for a whole value.
    """
    fallback = None
    for index, member in enumerate(union["members"]):
        if not check_of(contract, member["type"])(value, memo):
            if not is_tagged_otherwise(contract, member["type"], value):
                return index
            fallback = index if fallback is None else fallback
    return fallback or 0


def kept_as_member(contract: Contract, union: TypeTable, index: int, value: Any, memo: Memo) -> Any:
    """Gives a value that was changed as one member, tagged if it would now be taken for an earlier one."""

    def tagged(use: Use, value: Any) -> Any:
        type_ = contract.type(use)
        if type_["kind"] == "record":
            return TaggedRecord(type_["name"], value)
        if type_["kind"] == "union":
            return tagged(type_["members"][member_of(contract, type_, value, memo)]["type"], value)
        if value is None or "of" not in type_:
            return value
        if type_["kind"] == "map":
            return {key: tagged(type_["of"], item) for key, item in value.items()}
        return (
            [tagged(type_["of"], item) for item in value]
            if type_["kind"] == "list"
            else tagged(type_["of"], value)
        )

    is_mistaken = index and member_of(contract, union, value, memo) != index
    return tagged(union["members"][index]["type"], value) if is_mistaken else value


def check_of(contract: Contract, use: Use) -> Check:
    """Gives a type's check. It is compiled on first use, so that a type can hold itself."""
    type_ = contract.type(use)
    if id(type_) not in contract.compiled:
        contract.compiled[id(type_)] = _compile(contract, type_)
    compiled: Check = contract.compiled[id(type_)]
    return compiled


def _compile(contract: Contract, type_: TypeTable) -> Check:
    match type_["kind"]:
        case "string":
            return string_check(type_, contract.tables)
        case "integer" | "number":
            return number_check(type_)
        case "boolean":
            return boolean_check(type_)
        case "enum":
            return enum_check(type_)
        case "any":
            return _any(contract)
        case "list":
            return _list(contract, type_)
        case "map":
            return _map(contract, type_)
        case "nullable":
            return lambda value, memo: None if value is None else check_of(contract, type_["of"])(value, memo)
        case "union":
            return _union(contract, type_)
        case "record":
            return _record(contract, type_)
        case _:
            assert_never(type_["kind"])


def _any(contract: Contract) -> Check:
    checks = {
        str: string_check(_TEXT, contract.tables),
        (int, float): number_check({"kind": "number"}),
        list: _list(contract, {"kind": "list", "of": _ANY}),
        dict: _map(contract, {"kind": "map", "of": _ANY}),
    }

    def check(value: object, memo: Memo) -> Faults:
        if value is None or isinstance(value, bool):
            return None
        for kinds, check_kind in checks.items():
            if isinstance(value, kinds):  # type: ignore[arg-type]
                return check_kind(value, memo)
        return mistyped(_ANY, value)

    return check


def _list(contract: Contract, type_: TypeTable) -> Check:
    has_limits = "rules" in type_ or "unique_items" in type_
    usual, passes = shortcut(contract.type(type_["of"]))

    def check(value: object, memo: Memo) -> Faults:
        if not isinstance(value, list):
            return mistyped(type_, value)
        faults = []
        for item in value:
            if not (type(item) is usual and passes(item)):
                faults = _each(enumerate(value), check_of(contract, type_["of"]), memo)
                break
        if not (faults or has_limits):
            return None
        if "unique_items" in type_ and not faults:
            faults = list(islice(_repeats(value), MAX_COUNTED_FAULTS))
        return (rule_faults(type_, len(value)) or []) + faults

    return check


def _repeats(items: list[Any]) -> Iterator[PendingFault]:
    first_at: dict[Hashable, int] = {}
    for index, item in enumerate(items):
        if (first := first_at.setdefault(_comparable(item), index)) != index:
            yield fault("unique_items", repeated_item_message, first)[0].under(index)


def _comparable(value: Any) -> Hashable:
    """Gives the same key for values that JSON Schema takes as equal: 1 and 1.0, but not 1 and true."""
    if isinstance(value, dict):
        return frozenset((key, _comparable(item)) for key, item in value.items())
    if isinstance(value, list):
        return "list", *map(_comparable, value)
    return ("boolean", value) if isinstance(value, bool) else value


def _map(contract: Contract, type_: TypeTable) -> Check:
    def check(value: object, memo: Memo) -> Faults:
        if not isinstance(value, dict):
            return mistyped(type_, value)
        keys = sorted_keys(value)
        doubtful = ((str(key), key) for key in keys if not (type(key) is str and key.isascii()))
        faults = _each(doubtful, check_of(contract, _TEXT), memo)
        return faults or _each(((key, value[key]) for key in keys), check_of(contract, type_["of"]), memo)

    return check


def _each(items: Iterable[tuple[Any, object]], check_item: Check, memo: Memo) -> list[PendingFault]:
    faults: list[PendingFault] = []
    for step, item in items:
        if found := check_item(item, memo):
            faults += (one.under(step) for one in found)
            if len(faults) >= MAX_COUNTED_FAULTS:
                break
    return faults


def _union(contract: Contract, type_: TypeTable) -> Check:
    def attempt(value: object, memo: Memo) -> Faults:
        failures = []
        for member in type_["members"]:
            if not (faults := check_of(contract, member["type"])(value, memo)):
                return None
            failures.append(faults)
        nearest = nearest_member(contract, type_, value, failures)
        if nearest is None:
            return mistyped(type_, value)
        return [one.read_as(type_["members"][nearest]["label"]) for one in failures[nearest]]

    def check(value: object, memo: Memo) -> Faults:
        if not isinstance(value, (dict, list)):
            return attempt(value, memo)
        # Members may hold the same union, and would each try it again at every level.
        key = id(type_), id(value)
        if key not in memo:
            memo[key] = attempt(value, memo), value  # the value is kept, so that no other takes its id
        faults: Faults = memo[key][0]
        return faults

    return check


def _record(contract: Contract, type_: TypeTable) -> Check:
    discriminator = type_.get("discriminator")
    checks: dict[str | None, Check] = {}  # by variant, which is quicker to find than the shape

    def check(value: object, memo: Memo) -> Faults:
        if not isinstance(value, dict):
            return mistyped(type_, value)
        variant = value.get(discriminator)
        if not ((variant is None or isinstance(variant, str)) and variant in checks):
            shape = contract.shape(type_, value)
            variant = shape.variant
            checks[variant] = checks.get(variant) or _shape(contract, shape)
        return checks[variant](value, memo)

    return check


def _shape(contract: Contract, shape: Shape) -> Check:
    fields = list(shape.fields.values())
    checks = {field.name: check_of(contract, field.type) for field in fields}
    required = {field.name for field in fields if field.required}
    shortcuts = {field.name: shortcut(field.type) for field in fields}
    conditional = [field for field in fields if "required_when" in field.table or "only_when" in field.table]

    def check(value: dict[Any, Any], memo: Memo) -> Faults:
        # Most objects are valid, so only one that is not is gone through field by field.
        found: dict[Any, Faults] = {}
        for key, item in value.items():
            usual, passes = shortcuts.get(key, NO_SHORTCUT)
            if type(item) is usual and passes(item):
                continue
            if key not in checks:
                found[key] = None
            elif inner := checks[key](item, memo):
                found[key] = inner
        doubtful = fields if found or required.difference(value) else conditional
        if not doubtful and not found:
            return None
        faults: list[PendingFault] = []
        for field in doubtful:
            faults += _field_faults(shape, field, value, found.get(field.name))
        if found:
            faults += islice(_undeclared(shape, value), MAX_COUNTED_FAULTS)
        return faults[:MAX_COUNTED_FAULTS]

    return check


def _field_faults(
    shape: Shape, field: ShapeField, value: dict[str, Any], inner: Faults
) -> list[PendingFault]:
    """Gives the faults of one field, given those of its own value as `inner`."""
    name = field.name
    if name not in value:
        is_needed = shape.needs(field, value)
        return fault("missing", missing_message, shape, field, value, key=name) if is_needed else []
    if ban := shape.ban(field, value):
        return fault("forbidden", forbidden_message, name, ban, key=name)
    if value[name] is None and not takes_null(field.type):
        return fault("null", null_message, shape, field, value, key=name)
    return [one.under(name) for one in inner or ()]


def _undeclared(shape: Shape, value: dict[Any, Any]) -> Iterator[PendingFault]:
    for key in sorted_keys(key for key in value if key not in shape.fields):
        if key in shape.injected:
            yield from fault("injected", injected_message, key, key=key)
        # While the discriminator is at fault, any variant's field may turn out to be right.
        elif shape.variant is not None or key not in shape.variant_fields:
            yield from fault("undeclared", undeclared_message, shape, key, value, key=str(key))


def sorted_keys(keys: Iterable[Any]) -> list[Any]:
    """Gives the keys sorted by UTF-16 code unit, as in JavaScript, whose objects lose their order."""
    return sorted(keys, key=lambda key: str(key).encode("utf-16-be", "surrogatepass"))
