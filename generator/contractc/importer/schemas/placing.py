"""Gives new types their names, and finds those that the registry has already."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from string import digits
from typing import Any

from contractc.importer.schemas.naming import NewType, Spec
from contractc.names import pascal_case, prefixed


def free_names(types: list[NewType], taken: Iterable[str], present: Mapping[str, Any]) -> dict[NewType, str]:
    """Gives each type a name that is free, for its variants' classes too. The author's own come first."""
    used = {pascal_case(name).casefold() for name in taken}
    used.update(*(_classes(name, spec) for name, spec in present.items()))
    candidates: dict[str, Iterator[str]] = {}
    names = {}
    for type_ in sorted(types, key=lambda type_: not type_.is_named):
        left = candidates.setdefault(type_.wanted_name, _numbered(type_.wanted_name))
        names[type_] = next(name for name in left if used.isdisjoint(_classes(name, type_.spec)))
        used |= _classes(names[type_], type_.spec)
    return {type_: names[type_] for type_ in types}


def existing_names(types: list[NewType], present: Mapping[str, Any]) -> dict[NewType, str]:
    """Gives the types that the registry has already, under their names or those with a number."""
    by_stem: dict[str, list[str]] = {}
    for name in present:
        by_stem.setdefault(name.rstrip(digits), []).append(name)
    names: dict[NewType, str] = {}
    for type_ in types:
        for name in by_stem.get(type_.wanted_name.rstrip(digits), ()):
            if type_ not in names and name.startswith(type_.wanted_name):
                names |= _matches(type_, name, present)
    return names


def written(spec: Spec, names: Mapping[NewType, str]) -> Spec:
    def named(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: named(inner) for key, inner in value.items()}
        if isinstance(value, list):
            return list(map(named, value))
        return names[value] if isinstance(value, NewType) else value

    return dict(named(spec))


def _matches(type_: NewType, name: str, present: Mapping[str, Any]) -> dict[NewType, str]:
    """Gives the registry's name for the type and each that it uses, or nothing if any of them differs."""
    pairs: dict[tuple[NewType, str], None] = {}
    waiting: list[tuple[Any, Any]] = [(type_, name)]
    while waiting:
        match waiting.pop():
            case NewType() as ours, str(theirs):
                if (ours, theirs) not in pairs:
                    pairs[ours, theirs] = None
                    waiting.append((ours.spec, present.get(theirs)))
            case dict(ours), dict(theirs) if ours.keys() == theirs.keys():
                waiting += [(ours[key], theirs[key]) for key in ours]
            case list(ours), list(theirs) if len(ours) == len(theirs):
                waiting += zip(ours, theirs, strict=True)
            case ours, theirs if ours != theirs:
                return {}
    return dict(pairs.keys())


def _classes(name: str, spec: Any) -> set[str]:
    variants = spec.get("variants") if isinstance(spec, dict) else None
    own = [prefixed(variant, pascal_case(name)) for variant in variants] if isinstance(variants, dict) else []
    return {class_name.casefold() for class_name in (pascal_case(name), *own)}


def _numbered(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name}{number}" for number in count(2))
