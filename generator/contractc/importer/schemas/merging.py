"""Two schemas that must both hold, as one."""

from typing import Any

from contractc import ir
from contractc.importer.schemas.keywords import ASSERTIONS, Schema, allows_anything

_CONDITIONAL = ("if", "then", "else")
_HOLDS_A_SCHEMA = ("items", "additionalProperties", "propertyNames")


def merge(first: Schema, second: Schema) -> Schema | None:
    """Gives one schema for both, or None if no value fits. What cannot be merged gathers under `allOf`."""
    merged = dict(first)
    rest = [*first.get("allOf", ()), *second.get("allOf", ())]
    if "if" in second:
        rest.append({keyword: second[keyword] for keyword in _CONDITIONAL if keyword in second})
    for keyword, value in second.items():
        if keyword in ("allOf", *_CONDITIONAL) or (own := merged.setdefault(keyword, value)) == value:
            continue
        if keyword == "type":
            if {own, value} != {"integer", "number"}:
                return None
            merged[keyword] = "integer"
        elif keyword == "enum":
            allowed = set(map(repr, value))
            merged[keyword] = [choice for choice in own if repr(choice) in allowed]
        elif keyword == "properties":
            shared = {name: {"allOf": [own[name], value[name]]} for name in own if name in value}
            merged[keyword] = {**own, **value, **shared}
        elif keyword == "required":
            merged[keyword] = list(dict.fromkeys([*own, *value]))
        elif keyword in _HOLDS_A_SCHEMA and list not in (type(own), type(value)):
            merged[keyword] = False if own is False or value is False else {"allOf": [own, value]}
        elif (both := _both_limits(keyword, own, value)) is not None:
            merged[keyword] = both
        elif keyword in ASSERTIONS:
            rest.append({keyword: value})
    for part in (first, second):
        # Its rule on other keys also held for those that only the other part declares.
        others = part.get("additionalProperties", True)
        if not allows_anything(others) and len(merged.get("properties", ())) > len(
            part.get("properties", ())
        ):
            rest.append({"additionalProperties": others})
    if merged.get("enum") == []:
        return None
    return {**merged, "allOf": list({repr(part): part for part in rest}.values())} if rest else merged


def _both_limits(keyword: str, first: Any, second: Any) -> Any:
    """Gives the one value of a limit's keyword that says as much as the two, or None if there is none."""
    constraint = ir.CONSTRAINTS.get(ir.LIMIT_KEYS.get(keyword, ""))
    if constraint is None or constraint.as_keyword or not constraint.is_within:
        return None
    if constraint.is_within(first, second) or constraint.is_within(second, first):
        return first if constraint.is_within(first, second) else second
    is_whole = isinstance(first, int) and isinstance(second, int)
    return constraint.combine(first, second) if constraint.combine and is_whole else None
