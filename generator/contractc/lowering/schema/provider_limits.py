"""The sizes past which a provider refuses a schema."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from contractc import ir
from contractc.diagnostics import Problems
from contractc.lowering.members import branches_of
from contractc.lowering.per_node import per_node
from contractc.lowering.schema.json_schema import Schema, schema_for
from contractc.lowering.schema.profiles import PROFILES

_MOST_NAMED = 30
_LARGE_ENUM = 250
# Our own limit. Each branch repeats the common fields, so variants inside variants multiply.
_MOST_BRANCHED_FIELDS = 100_000


class _Place(NamedTuple):
    """A schema inside a schema. `name` is set where it is the whole of a property."""

    schema: Schema
    path: str = ""
    level: int = 0  # how many objects are around it
    name: str | None = None
    is_optional: bool = False


class _Measure(NamedTuple):
    of: Callable[[_Place], int]
    advice: str
    total: Callable[[Iterable[int]], int] = sum


def _enum_characters(place: _Place) -> int:
    return sum(map(len, place.schema.get("enum", ())))


_SPLIT = "split the work between agents"
_SHORTEN = "use fewer or shorter values"

MEASURES: Mapping[str, _Measure] = {
    "optional fields": _Measure(
        lambda place: place.is_optional, "make some required, or give the agent fewer variants"
    ),
    "unions": _Measure(lambda place: "anyOf" in place.schema, "use records with variants in fewer places"),
    "objects with no field": _Measure(
        lambda place: place.schema.get("properties") == {}, "give the record a field that the agent sends"
    ),
    "fields": _Measure(lambda place: place.name is not None, _SPLIT),
    "levels of objects": _Measure(
        lambda place: place.level + 1 if "properties" in place.schema else 0, "nest records less deeply", max
    ),
    "enum values": _Measure(lambda place: len(place.schema.get("enum", ())), "use a string for a large enum"),
    "characters in names and enum values": _Measure(
        lambda place: len(place.name or "") + _enum_characters(place), _SHORTEN
    ),
    "characters in an enum of over 250 values": _Measure(
        lambda place: _enum_characters(place) if len(place.schema.get("enum", ())) > _LARGE_ENUM else 0,
        _SHORTEN,
        max,
    ),
}


def check_provider_limits(registry: ir.Registry, problems: Problems) -> None:
    """Reports each agent whose schema a provider would refuse, in any profile that the registry asks for."""
    targets = registry.targets
    requests = [(None, targets.profiles), *((script.agents, script.profiles) for script in targets.js_inline)]
    for names, profiles in requests:
        for agent in registry.agents.values() if names is None else map(registry.agents.__getitem__, names):
            for profile in profiles:
                if agent.returns and (reason := why_refused(agent.returns, profile)):
                    problems.error(agent.at, refusal(agent.name, profile, reason))


def refusal(name: str, profile: str, reason: str) -> str:
    return f'the {profile} schema of "{name}" {reason}'


@per_node
def why_refused(type_: ir.Type, profile: str) -> str | None:
    """How a type's schema is too large, worded to follow its name, or None."""
    if PROFILES[profile].is_strict and _branched_fields(type_) > _MOST_BRANCHED_FIELDS:
        return (
            f"passes the limit of {_MOST_BRANCHED_FIELDS:,} fields once each variant is spelt out;"
            " nest fewer records with variants"
        )
    ceilings = PROFILES[profile].ceilings
    places = _places(schema_for(type_, profile)) if ceilings else []
    for unit, most in ceilings.items():
        measure = MEASURES[unit]
        sizes = list(map(measure.of, places))
        if (size := measure.total(sizes)) > most:
            shares: Counter[str] = Counter()
            for place, share in zip(places, sizes, strict=True):
                if share > (most if measure.total is max else 0):
                    path = place.path or "the root"
                    shares[path] = measure.total([shares[path], share])
            return (
                f"has too many {unit}: {size}, where the provider takes {most}; {measure.advice}. "
                f"These count, in each variant that has them: {_largest(shares)}"
            )
    return None


@per_node
def _branched_fields(type_: ir.Type) -> int:
    record = ir.innermost(type_)
    if not isinstance(record, ir.Record):
        return 0
    branches = branches_of(record).values() or [record]
    return sum(1 + _branched_fields(field.type) for branch in branches for field in branch.fields)


def _places(root: Schema) -> list[_Place]:
    places = [_Place(root)]
    for schema, path, level, _, _ in places:  # it grows as it is read
        places += (_Place(branch, path, level) for branch in schema.get("anyOf", ()))
        if "items" in schema:
            places.append(_Place(schema["items"], f"{path}[]", level))
        if "properties" in schema:
            required = set(schema["required"])
            for name, inner in schema["properties"].items():
                inner_path = f"{path}.{name}" if path else name
                places.append(_Place(inner, inner_path, level + 1, name, name not in required))
    return places


def _largest(shares: Counter[str]) -> str:
    named = [path if share == 1 else f"{path} ({share})" for path, share in shares.most_common(_MOST_NAMED)]
    rest = len(shares) - len(named)
    return ", ".join(named) + (f" and {rest} more" if rest else "")
