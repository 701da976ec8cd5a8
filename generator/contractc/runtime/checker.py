"""The verdict on a JSON value. The JavaScript port must agree with it on every path and code.

A contract's tables are compiled once into small functions, each of which returns a value's flaws.
They come in a fixed order: fields as declared, depth first, and then an object's other keys, sorted.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import chain
from typing import Any, TypeAlias

from . import messages
from .contract import Contract
from .faults import Fault, PendingFault, shortlist
from .limits import MAX_SAFE_NUMBER, TOO_DEEP, is_too_deep
from .shapes import Member, Shape
from .styles import STYLES
from .tables import TypeTable

Check: TypeAlias = Callable[[Any], Iterable[PendingFault]]

_SURROGATE = re.compile(r"[\ud800-\udfff]")


def check(contract: Contract, value: object) -> list[Fault]:
    """What is wrong with a decoded value; nothing, if it is valid."""
    if "check" not in contract.compiled:
        contract.compiled["check"] = _compile(contract, contract.root)
    faults = shortlist(contract.compiled["check"](value))
    if faults and is_too_deep(value):  # no type is that deep, so a valid value needs no measuring
        return [{"path": "", "code": "too_deep", "message": TOO_DEEP}]
    return faults


def _compile(contract: Contract, type_: TypeTable) -> Check:
    match type_["kind"]:
        case "string":
            return _string(type_)
        case "integer" | "number":
            return _number(type_)
        case "boolean":
            return lambda value: () if isinstance(value, bool) else _mistyped(type_, value)
        case "enum":
            return _enum(type_)
        case "list":
            return _list(type_, _compile(contract, type_["item"]))
        case "record":
            return _record(contract, type_)


def _flaw(
    code: str, explain: Callable[..., str], *facts: object, key: str | None = None
) -> list[PendingFault]:
    return [PendingFault(code, partial(explain, *facts), (), key)]


def _mistyped(type_: TypeTable, value: object) -> list[PendingFault]:
    return _flaw("null" if value is None else "type", messages.mistyped, type_, value)


def _string(type_: TypeTable) -> Check:
    def text(value: object) -> Iterable[PendingFault]:
        if not isinstance(value, str):
            return _mistyped(type_, value)
        if not value.isascii() and (half := _SURROGATE.search(value)):
            return _flaw("surrogate", messages.surrogate, half[0])
        return ()

    if type_.keys().isdisjoint(("min_length", "max_length", "pattern", "style")):
        return text
    pattern = re.compile(type_["pattern"]["python"]) if "pattern" in type_ else None
    bans = [(re.compile(ban.pattern), ban.advice) for ban in STYLES.get(type_.get("style", ""), ())]

    def constrained(value: str) -> Iterator[PendingFault]:
        if len(value) < type_.get("min_length", 0):
            yield from _flaw("min_length", messages.too_short, type_["min_length"], len(value), "character")
        if len(value) > type_.get("max_length", len(value)):
            yield from _flaw("max_length", messages.too_long, type_["max_length"], len(value), "character")
        if pattern and not pattern.search(value):
            yield from _flaw("pattern", messages.mismatch, type_["pattern"]["ecma"], value)
        if advice := [advice for ban, advice in bans if ban.search(value)]:
            yield from _flaw("style", "; ".join, advice)

    return lambda value: text(value) or constrained(value)


def _number(type_: TypeTable) -> Check:
    whole = type_["kind"] == "integer"
    least, most = type_.get("minimum", -MAX_SAFE_NUMBER), type_.get("maximum", MAX_SAFE_NUMBER)

    def number(value: object) -> Iterable[PendingFault]:
        if not isinstance(value, (int, float)) or isinstance(value, bool):
            return _mistyped(type_, value)
        if not abs(value) <= MAX_SAFE_NUMBER:  # put this way round, it catches NaN too
            return _flaw("unsafe_number", messages.unsafe_number)
        if whole and value % 1:
            return _mistyped(type_, value)
        if not least <= value <= most:
            return _flaw("minimum" if value < least else "maximum", messages.out_of_range, type_, value)
        return ()

    return number


def _enum(type_: TypeTable) -> Check:
    values = frozenset(type_["values"])

    def enum(value: object) -> Iterable[PendingFault]:
        if not isinstance(value, str):
            return _mistyped(type_, value)
        return () if value in values else _flaw("enum", messages.not_a_choice, type_, value)

    return enum


def _list(type_: TypeTable, check_item: Check) -> Check:
    def items(value: object) -> Iterator[PendingFault]:
        if not isinstance(value, list):
            yield from _mistyped(type_, value)
            return
        if len(value) < type_.get("min_items", 0):
            yield from _flaw("min_items", messages.too_short, type_["min_items"], len(value), "item")
        if len(value) > type_.get("max_items", len(value)):
            yield from _flaw("max_items", messages.too_long, type_["max_items"], len(value), "item")
        for index, item in enumerate(value):
            for flaw in check_item(item):
                yield flaw.under(index)

    return items


def _record(contract: Contract, type_: TypeTable) -> Check:
    @cache  # on first use, so that a reply pays only for the variants that it holds
    def checks_for(shape: Shape) -> list[tuple[str, Member, Check]]:
        return [(name, member, _compile(contract, member.type)) for name, member in shape.members.items()]

    def record(value: object) -> Iterable[PendingFault]:
        if not isinstance(value, dict):
            return _mistyped(type_, value)
        shape = contract.shape(type_["record"], value)
        flaws = _members(shape, checks_for(shape), value)
        return flaws if value.keys() <= shape.members.keys() else chain(flaws, _strangers(shape, value))

    return record


def _members(
    shape: Shape, checks: list[tuple[str, Member, Check]], value: dict[str, Any]
) -> Iterator[PendingFault]:
    for name, member, check_member in checks:
        if name not in value:
            if member.required or (member.required_when and shape.demand(member, value)):
                yield from _flaw("missing", messages.missing, shape, member, value, key=name)
        elif member.only_when and (ban := shape.ban(member, value)):
            yield from _flaw("forbidden", messages.forbidden, ban, key=name)
        elif (item := value[name]) is None:
            yield from _flaw("null", messages.null, shape, member, value, key=name)
        else:
            for flaw in check_member(item):
                yield flaw.under(name)


def _strangers(shape: Shape, value: dict[Any, Any]) -> Iterator[PendingFault]:
    """JavaScript reorders an object's keys, so both sort them, by UTF-16 code unit as it does."""
    strangers = (key for key in value if key not in shape.members)
    for key in sorted(strangers, key=lambda key: str(key).encode("utf-16-be", "surrogatepass")):
        if key in shape.injected:
            yield from _flaw("injected", messages.injected, key, key=key)
        # While the discriminator is at fault, any variant's field may turn out to be right.
        elif shape.variant is not None or key not in shape.variant_fields:
            yield from _flaw("undeclared", messages.undeclared, shape, key, value, key=str(key))
