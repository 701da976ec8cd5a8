"""New types in the registry's short forms: each that is used once is declared where it is used."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from contractc.frontend.short_forms import name_in_place, variant_name
from contractc.importer.schemas.keywords import without
from contractc.importer.schemas.naming import NewType, Spec, uses_in
from contractc.lowering.own_schemas import TYPE_KEYS

_DEEPEST = 3  # levels of types in place; any more are hard to read


def shortened(new: Mapping[NewType, str], names: Mapping[NewType, str]) -> dict[str, Spec]:
    """Gives the entries of `types` that declare all the `new` ones. `names` also has those that exist."""
    return _Shortener(new, names).entries()


class _Shortener:
    def __init__(self, new: Mapping[NewType, str], names: Mapping[NewType, str]) -> None:
        uses = Counter(used for type_ in new for used in uses_in(type_.spec))
        self._new = new
        self._names = names
        self._movable = {type_ for type_ in new if uses[type_] == 1 and not type_.is_named}
        self._written: set[NewType] = set()

    def entries(self) -> dict[str, Spec]:
        # A type comes after its first user, so by its turn it is known whether it has moved.
        ordered = sorted(self._new, key=self._movable.__contains__)
        found = {type_: self._declaration(type_, 0) for type_ in ordered if type_ not in self._written}
        return {name: found[type_] for type_, name in self._new.items() if type_ in found}

    def _declaration(self, type_: NewType, depth: int) -> Spec:
        self._written.add(type_)
        name, spec = self._names[type_], dict(type_.spec)
        for key in spec.keys() & {"type", "any_of"}:
            spec[key] = self._use(spec[key], name_in_place(name, "Item"), depth)
        if "variants" in spec:
            variants = spec["variants"].items()
            spec["variants"] = {
                key: self._record(variant_name(name, key), one, depth) for key, one in variants
            }
        return self._record(name, spec, depth)

    def _record(self, name: str, spec: Spec, depth: int) -> Spec:
        if "fields" not in spec:
            return spec
        fields = spec["fields"].items()
        return spec | {
            "fields": {key: self._field(one, name_in_place(name, key), depth) for key, one in fields}
        }

    def _field(self, spec: Spec, name: str, depth: int) -> Any:
        type_, own = self._use(spec["type"], name, depth), without(spec, {"type"})
        if isinstance(type_, dict) and type_.keys() <= set(TYPE_KEYS):
            return own | type_ if "fields" in type_ else type_ | own
        return spec | {"type": type_} if own or isinstance(type_, dict) else type_

    def _use(self, use: Any, name: str, depth: int) -> Any:
        if isinstance(use, list):
            return [self._use(item, name, depth) for item in use]
        if isinstance(use, dict):
            return {key: self._use(inner, name, depth) for key, inner in use.items()}
        if not isinstance(use, NewType):
            return use
        if use not in self._movable or use in self._written or depth == _DEEPEST:
            return self._names[use]
        spec = self._declaration(use, depth + 1)
        # With nothing beside it, `type` or `any_of` declares no type that has a name.
        is_implied = self._names[use] == name and list(spec) not in (["type"], ["any_of"])
        return spec if is_implied else {"name": self._names[use], **spec}
