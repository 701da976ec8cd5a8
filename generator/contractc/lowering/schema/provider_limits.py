"""The sizes and shapes for which a provider refuses a schema."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from contractc import ir
from contractc.caching import cached_on_node
from contractc.diagnostics import Problems
from contractc.lowering.schema.json_schema import schema_for
from contractc.lowering.schema.places import Place, places_in
from contractc.lowering.schema.profiles import PROFILES, Profile
from contractc.lowering.schema.provider_warnings import provider_warnings

_MOST_NAMED = 30
_LARGE_ENUM = 250
# Our own limit. Each branch repeats the common fields, so variants inside variants multiply.
_MOST_BRANCHED_FIELDS = 100_000


class _Measure(NamedTuple):
    of: Callable[[Place], int]
    advice: str
    total: Callable[[Iterable[int]], int] = sum


def _enum_characters(place: Place) -> int:
    return sum(len(str(value)) for value in place.schema.get("enum", ()))


_SPLIT = "split the work between agents"
_SHORTEN = "use fewer or shorter values"

MEASURES: Mapping[str, _Measure] = {
    "optional fields": _Measure(
        lambda place: place.is_optional, "make some required, or give the agent fewer variants"
    ),
    "unions": _Measure(
        lambda place: "anyOf" in place.schema, "use fewer unions, nullable fields and records with variants"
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
    """Reports each schema that a provider would refuse, of those that the registry asks for by name."""
    targets = registry.targets
    requests = [(None, targets.schema_types, targets.profiles)]
    for agents, types, profiles in [
        *requests,
        *((one.agents, (), one.profiles) for one in targets.js_inline),
    ]:
        tasks = (task for task in registry.tasks.values() if agents is None or task.agent in agents)
        wanted = {task.name: task.at for task in tasks if task.returns}
        for name, at in (wanted | {name: registry.types[name].at for name in types}).items():
            for profile in profiles:
                if reason := why_refused(registry.as_sent(name), profile):
                    problems.error(at, refusal(name, profile, reason))
                    continue
                for code, warning in provider_warnings(registry.as_sent(name), profile):
                    problems.warn(at, code, refusal(name, profile, warning))


def refusal(name: str, profile: str, reason: str) -> str:
    return f'the {profile} schema of "{name}" {reason}'


@cached_on_node
def why_refused(type_: ir.Type, profile: str) -> str | None:
    """Gives the reason why the provider would refuse a type's schema, worded to follow its name, or None."""
    if reason := _why_no_recursion(type_, PROFILES[profile]):
        return reason
    spelt_out = {type_, *ir.recursive_types_in(type_)}
    if PROFILES[profile].is_strict and sum(map(_branched_fields, spelt_out)) > _MOST_BRANCHED_FIELDS:
        return (
            f"passes the limit of {_MOST_BRANCHED_FIELDS:,} fields once each variant is spelt out;"
            " nest fewer records with variants"
        )
    limits = PROFILES[profile].limits
    places = places_in(schema_for(type_, profile)) if limits else []
    for unit, most in limits.items():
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


def _why_no_recursion(root: ir.Type, profile: Profile) -> str | None:
    if profile.recursion == "any":
        return None
    only_optional = profile.recursion == "optional"
    for type_ in ir.recursive_types_in(root):
        if cycle := ir.cycle_in(type_, _always_there if only_optional else ir.parts_of):
            takes = "takes that only through an optional field" if only_optional else "does not take that"
            advice = "make a field on the way optional" if only_optional else "flatten the type"
            problem = f"has a type that holds itself ({' -> '.join(cycle)}), and the provider {takes}"
            return f"{problem}; {advice}, or leave this profile out"
    return None


def _always_there(type_: ir.Type) -> Iterable[ir.Type]:
    if not isinstance(type_, ir.Record):
        return ir.parts_of(type_)
    return (own.type for branch in _branches(type_) for own in branch.fields if own.required)


def _branches(record: ir.Record) -> Iterable[ir.Record]:
    return ir.branches_of(record).values() or [record]


@cached_on_node
def _branched_fields(type_: ir.Type) -> int:
    """Gives the number of fields once each variant is spelt out.

    A type that holds itself counts at the root alone.
    """
    is_record = isinstance(type_, ir.Record)
    parts = (
        [own.type for one in _branches(type_) for own in one.fields]
        if isinstance(type_, ir.Record)
        else ir.parts_of(type_)
    )
    return sum(is_record + (0 if ir.is_recursive(part) else _branched_fields(part)) for part in parts)


def _largest(shares: Counter[str]) -> str:
    named = [path if share == 1 else f"{path} ({share})" for path, share in shares.most_common(_MOST_NAMED)]
    rest = len(shares) - len(named)
    return ", ".join(named) + (f" and {rest} more" if rest else "")
