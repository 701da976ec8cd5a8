"""The checks of texts, numbers, booleans and enums."""

import math
import operator
import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, TypeAlias

from ..core.faults import PendingFault
from ..core.limits import MAX_SAFE_NUMBER
from ..core.tables import Operation, Tables, TypeTable
from .messages import (
    mismatch_message,
    mistyped_message,
    size_message,
    surrogate_message,
    unexpected_message,
    unsafe_number_message,
)

Faults: TypeAlias = list[PendingFault] | None  # None when there are none, which costs nothing to make
Memo: TypeAlias = dict[tuple[int, int], Any]  # what one run has found out about unions
Check: TypeAlias = Callable[[Any, Memo], Faults]
Shortcut: TypeAlias = tuple[type | None, Callable[[Any], bool]]

NO_SHORTCUT: Shortcut = None, bool
_OPERATIONS: dict[Operation, Callable[[Any, Any], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "==": operator.eq,
    "%": lambda number, step: number % step == 0,
}
_USUAL = 2**28  # a wider range is slower to test
_SURROGATE = re.compile(r"[\ud800-\udfff]")


def fault(
    code: str, explain: Callable[..., str], *facts: object, key: str | None = None
) -> list[PendingFault]:
    return [PendingFault(code, partial(explain, *facts), (), key)]


def mistyped(type_: TypeTable, value: object) -> list[PendingFault]:
    return fault("null" if value is None else "type", mistyped_message, type_, value)


def rule_faults(type_: TypeTable, subject: float) -> Faults:
    """Gives the fault of the first of the type's rules that a number, a boolean or a size breaks."""
    for rule in type_.get("rules", ()):
        if not _OPERATIONS[rule[0]](subject, rule[1]):
            if len(rule) > 3:
                return fault(rule[2], size_message, rule[3], subject)
            return fault(rule[2], unexpected_message, type_, subject)
    return None


def shortcut(type_: TypeTable) -> Shortcut:
    """Gives the usual class of the type's values, and a built-in test that only a valid one passes.

    A value that passes both needs no check of its own, which would take several times as long.
    """
    limits = type_.keys() - {"kind", "expected", "values", "sentences", "lint"}  # the last two only warn
    match type_["kind"]:
        case "string" if not limits:
            return str, str.isascii
        case "enum" if not limits:
            return type(type_["values"][0]), frozenset(type_["values"]).__contains__
        case "integer" | "number" if all(rule[0][0] in "<>" for rule in type_.get("rules", ())):
            bounds = {rule[0]: rule[1] for rule in type_.get("rules", ())}
            low = max(bounds.get(">=", -_USUAL), bounds.get(">", -_USUAL) + 1)
            high = min(bounds.get("<=", _USUAL), bounds.get("<", _USUAL) - 1)
            return int, range(math.ceil(low), math.floor(high) + 1).__contains__
        case _:
            return NO_SHORTCUT


def string_check(type_: TypeTable, tables: Tables) -> Check:
    rules = list(_string_rules(type_, tables))

    def check(value: object, _: Memo) -> Faults:
        if not isinstance(value, str):
            return mistyped(type_, value)
        if not value.isascii() and (half := _SURROGATE.search(value)):
            return fault("surrogate", surrogate_message, half[0])
        faults = None
        for rule in rules:
            if broken := rule(value):
                faults = [*(faults or ()), *broken]
        return faults

    return check


def _string_rules(type_: TypeTable, tables: Tables) -> Iterator[Callable[[str], Faults]]:
    if "rules" in type_:
        yield lambda text: rule_faults(type_, len(text))
    if "pattern" in type_:
        search, shown = re.compile(type_["pattern"]["python"]).search, type_["pattern"]["ecma"]
        yield lambda text: None if search(text) else fault("pattern", mismatch_message, shown, text)
    if type_.get("format") in tables["formats"]:
        matches = re.compile(tables["formats"][type_["format"]]).fullmatch
        yield lambda text: None if matches(text) else fault("format", unexpected_message, type_, text)
    if "style" in type_:
        bans = [(re.compile(ban).search, advice) for ban, advice in tables["styles"][type_["style"]].items()]

        def style(text: str) -> Faults:
            broken = [advice for is_found, advice in bans if is_found(text)]
            return fault("style", "; ".join, broken) if broken else None

        yield style


def number_check(type_: TypeTable) -> Check:
    is_whole = type_["kind"] == "integer"

    def check(value: object, _: Memo) -> Faults:
        if not isinstance(value, (int, float)) or isinstance(value, bool):
            return mistyped(type_, value)
        if not abs(value) <= MAX_SAFE_NUMBER:  # put this way round, it catches NaN too
            return fault("unsafe_number", unsafe_number_message)
        if is_whole and value % 1:
            return mistyped(type_, value)
        return rule_faults(type_, value)

    return check


def boolean_check(type_: TypeTable) -> Check:
    def check(value: object, _: Memo) -> Faults:
        if not isinstance(value, bool):
            return mistyped(type_, value)
        return rule_faults(type_, value)

    return check


def enum_check(type_: TypeTable) -> Check:
    values = frozenset(type_["values"])
    kinds = str if isinstance(type_["values"][0], str) else (int, float)

    def check(value: object, _: Memo) -> Faults:
        if not isinstance(value, kinds) or isinstance(value, bool):
            return mistyped(type_, value)
        return None if value in values else fault("enum", unexpected_message, type_, value)

    return check
