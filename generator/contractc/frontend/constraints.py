"""The limits that a field, a declared type or a variant's `refine` puts on the type that it names."""

import math
from dataclasses import replace
from itertools import product
from typing import Any

from contractc import ir
from contractc.frontend.patterns import UnusablePattern, compile_pattern, why_slow
from contractc.frontend.scope import BROKEN, Scope
from contractc.json_text import compact
from contractc.yaml12 import Node


def constrained(scope: Scope, use: ir.Use, spec: Node) -> ir.Use:
    """Gives the type within the limits in `spec`. A named type's own limits still hold."""
    return _Limiter(scope, is_refining=False).apply(use, _given(spec, *ir.CONSTRAINTS))


def refined(scope: Scope, use: ir.Use, spec: Node) -> ir.Use:
    """Gives the type as a variant narrows it: an enum may lose values, and a looser limit is an error."""
    return _Limiter(scope, is_refining=True).apply(use, _given(spec, *ir.CONSTRAINTS, "enum"))


def _given(spec: Node, *keys: str) -> dict[str, Node]:
    return {key: node for key in spec.entries if key in keys and (node := spec.get(key))}


def _kinds(key: str) -> tuple[str, ...]:
    return ("enum",) if key == "enum" else ir.CONSTRAINTS[key].kinds


class _Limiter:
    def __init__(self, scope: Scope, *, is_refining: bool) -> None:
        self._scope = scope
        self._is_refining = is_refining
        self._entered: set[ir.Type] = set()

    def apply(self, use: ir.Use, given: dict[str, Node]) -> ir.Use:
        """Gives the limited type. A limit that does not fit a list, map or nullable goes to what it holds."""
        if not given or (type_ := self._scope.unless_record(use)) is BROKEN:
            return use
        kind = type_.kind if type_ else "record"
        own = {key: node for key, node in given.items() if kind in _kinds(key)}
        others = {key: node for key, node in given.items() if key not in own}
        if isinstance(type_, ir.ListOf | ir.MapOf | ir.Nullable) and type_ not in self._entered:
            self._entered.add(type_)
            # A map's values are not counted by a limit that was written for the map.
            counts = [key for key in others if kind == "map" and "list" in _kinds(key)]
            self._refuse({key: others.pop(key) for key in counts}, kind)
            type_ = replace(type_, of=self.apply(type_.of, others))
        else:
            self._refuse(others, kind)
            if not own or not isinstance(type_, ir.Scalar | ir.Enum):
                return use
        return self._tightened(replace(type_, name=None, class_name=None), own)

    def _refuse(self, given: dict[str, Node], kind: str) -> None:
        for key, node in given.items():
            article = "an" if _kinds(key)[0][0] in "aeiou" else "a"
            called = "`any` value" if kind == "any" else kind
            problem = f"`{key}` limits {article} {_kinds(key)[0]}, not this {called}"
            self._scope.error(node.at, f"{problem}; {_alternative(key, kind)}")

    def _tightened(self, type_: ir.Type, given: dict[str, Node]) -> ir.Type:
        if isinstance(type_, ir.Enum):
            kept = self._scope.known(given["enum"].items, "value", type_.values)
            values = {value: meaning for value, meaning in type_.values.items() if value in kept}
            return replace(type_, values=values or type_.values, example=None)
        limits = dict(type_.limits)
        for key, node in given.items():
            if (value := self._read(key, node)) is not None:
                limits[key] = self._combined(key, limits[key], value, node) if key in limits else value
        type_ = replace(type_, limits=limits)
        self._check_room(type_, given)
        return type_

    def _read(self, key: str, node: Node) -> Any:
        """Gives the limit as the IR holds it, or None if it sets no limit or is at fault."""
        value = node.value
        if any(item.invalid for item in node.items) or value == [] or (key == "unique_items" and not value):
            return None
        if key == "pattern":
            try:
                pattern = compile_pattern(value)
            except UnusablePattern as reason:
                self._scope.error(node.at, f"unusable pattern: {reason}")
                return None
            if slowness := why_slow(value):
                self._scope.problems.warn(node.at, "slow_pattern", slowness)
            return pattern
        if key == "sentences" and value[0] > value[1]:
            self._scope.error(node.at, f"`sentences` is [min, max]; write [{value[1]}, {value[0]}]")
        return tuple(map(_whole, value)) if isinstance(value, list) else _whole(value)

    def _combined(self, key: str, inherited: Any, value: Any, node: Node) -> Any:
        """Gives the one limit that stands for a named type's own and a new one of the same key."""
        constraint = ir.CONSTRAINTS[key]
        if constraint.combine:
            return constraint.combine(inherited, value)
        if constraint.allows_no_more(value, inherited):
            return value
        if key == "pattern":
            self._scope.error(
                node.at, "this type has a pattern already; declare another type with both in one"
            )
        elif self._is_refining or not constraint.is_within:
            written = compact(constraint.as_json(inherited))
            self._scope.error(node.at, f"`{key}` is {written} already, and can only be tightened here")
        return inherited if constraint.keyword else value  # advice is simply replaced

    def _check_room(self, type_: ir.Type, given: dict[str, Node]) -> None:
        """Reports a lower and an upper bound that leave no value between them."""
        tests = {key: test.operation for key in type_.limits if (test := ir.CONSTRAINTS[key].test)}
        lows, highs = ([key for key in tests if tests[key][0] == sign] for sign in "><")
        steps = [key for key in tests if tests[key] == "%"]
        step = None if type_.kind == "number" else math.lcm(*(type_.limits[key] for key in steps))
        for low, high in product(lows, highs):
            node = next((given[key] for key in (high, low, *steps) if key in given), None)
            least, most = type_.limits[low], type_.limits[high]
            if node and not _has_room(least, tests[low] == ">", most, tests[high] == "<", step):
                nothing = f"no multiple of {step}" if steps else "nothing"
                bounds = f"{low} {least} and {high} {most}"
                self._scope.error(node.at, f"{nothing} fits between {bounds}; widen the range")


def _has_room(least: float, is_open_below: bool, most: float, is_open_above: bool, step: int | None) -> bool:
    """Tells whether the range holds a multiple of `step`, or without one any number."""
    if step is None:
        return least < most if is_open_below or is_open_above else least <= most
    first = math.floor(least) + 1 if is_open_below else math.ceil(least)
    first += -first % step
    return first < most if is_open_above else first <= most


def _whole(value: Any) -> Any:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _alternative(key: str, kind: str) -> str:
    if kind == "union":
        return "declare the member that it limits as a type of its own"
    ranges = [one.range for one in ir.CONSTRAINTS.values() if one.range and kind in one.kinds]
    if ranges and key.startswith(("min", "max")):
        return f"use `{ranges[0].high if key.startswith('max') else ranges[0].low}`"
    return "remove it, or change the type"
