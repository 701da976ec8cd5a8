"""The checks of texts, numbers, booleans and enums."""

import math
import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, TypeAlias

from ..core.faults import PendingFault
from ..core.limits import MAX_SAFE_NUMBER
from ..core.tables import Tables, TypeTable
from .messages import (
    mismatch_message,
    mistyped_message,
    surrogate_message,
    too_long_message,
    too_short_message,
    unexpected_message,
    unsafe_number_message,
)

Faults: TypeAlias = list[PendingFault] | None  # None when there are none, which costs nothing to make
Memo: TypeAlias = dict[tuple[int, int], Any]  # what one run has found out about unions
Check: TypeAlias = Callable[[Any, Memo], Faults]
Shortcut: TypeAlias = tuple[type | None, Callable[[Any], bool]]

NO_SHORTCUT: Shortcut = None, bool
_BOUNDS = {"minimum", "maximum", "exclusive_minimum", "exclusive_maximum"}
_USUAL = 2**28  # a wider range is slower to test
_SURROGATE = re.compile(r"[\ud800-\udfff]")


def fault(
    code: str, explain: Callable[..., str], *facts: object, key: str | None = None
) -> list[PendingFault]:
    return [PendingFault(code, partial(explain, *facts), (), key)]


def mistyped(type_: TypeTable, value: object) -> list[PendingFault]:
    return fault("null" if value is None else "type", mistyped_message, type_, value)


def size_faults(type_: Any, size: int, measure: str, unit: str) -> Faults:
    """For a text's `length` and a list's `items` alike."""
    if size < type_.get(f"min_{measure}", 0):
        return fault(f"min_{measure}", too_short_message, type_[f"min_{measure}"], size, unit)
    if size > type_.get(f"max_{measure}", size):
        return fault(f"max_{measure}", too_long_message, type_[f"max_{measure}"], size, unit)
    return None


def shortcut(type_: TypeTable) -> Shortcut:
    """The usual class of the type's values, and a built-in test that only a valid one passes.

    A value that passes both needs no check of its own, which would take several times as long.
    """
    limits = type_.keys() - {"kind", "expected", "values", "sentences", "lint"}  # the last two only warn
    match type_["kind"]:
        case "string" if not limits:
            return str, str.isascii
        case "enum" if not limits:
            return type(type_["values"][0]), frozenset(type_["values"]).__contains__
        case "integer" | "number" if limits <= _BOUNDS:
            low = max(type_.get("minimum", -_USUAL), type_.get("exclusive_minimum", -_USUAL) + 1)
            high = min(type_.get("maximum", _USUAL), type_.get("exclusive_maximum", _USUAL) - 1)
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
    if "min_length" in type_ or "max_length" in type_:
        yield lambda text: size_faults(type_, len(text), "length", "character")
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
    is_whole, endless = type_["kind"] == "integer", float("inf")
    least, most = type_.get("minimum", -endless), type_.get("maximum", endless)
    floor, ceiling = type_.get("exclusive_minimum", -endless), type_.get("exclusive_maximum", endless)

    def check(value: object, _: Memo) -> Faults:
        if not isinstance(value, (int, float)) or isinstance(value, bool):
            return mistyped(type_, value)
        if not abs(value) <= MAX_SAFE_NUMBER:  # put this way round, it catches NaN too
            return fault("unsafe_number", unsafe_number_message)
        if is_whole and value % 1:
            return mistyped(type_, value)
        if value < least or value <= floor:
            return fault("minimum", unexpected_message, type_, value)
        if value > most or value >= ceiling:
            return fault("maximum", unexpected_message, type_, value)
        return None

    return check


def boolean_check(type_: TypeTable) -> Check:
    def check(value: object, _: Memo) -> Faults:
        if not isinstance(value, bool):
            return mistyped(type_, value)
        return None if value is type_.get("const", value) else fault("enum", unexpected_message, type_, value)

    return check


def enum_check(type_: TypeTable) -> Check:
    values = frozenset(type_["values"])
    kinds = str if isinstance(type_["values"][0], str) else (int, float)

    def check(value: object, _: Memo) -> Faults:
        if not isinstance(value, kinds) or isinstance(value, bool):
            return mistyped(type_, value)
        return None if value in values else fault("enum", unexpected_message, type_, value)

    return check
