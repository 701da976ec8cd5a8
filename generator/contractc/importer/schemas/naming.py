"""Names for the types of one schema file, which may leave most of them unnamed."""

import re
from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any, NamedTuple, TypeAlias

from contractc.importer.draft import plain_words
from contractc.importer.schemas.losses import RECURSIVE, UnsupportedSchema
from contractc.limits import MAX_DEPTH
from contractc.names import pascal_case

Spec: TypeAlias = dict[str, Any]  # a type or a field, as the registry writes it


class Place(NamedTuple):
    label: str  # in messages: `Order.lines`
    type_name: str  # for a type that has no name of its own: `OrderLines`
    depth: int = 0
    within: frozenset[tuple[int, ...]] = frozenset()  # the objects around it

    def inside(self, field: str = "") -> "Place":
        if self.depth >= MAX_DEPTH:
            raise UnsupportedSchema(f"its nesting passes the limit of {MAX_DEPTH} levels")
        label = f"{self.label}.{field}" if field else self.label
        return Place(label, self.type_name + pascal_case(plain_words(field)), self.depth + 1, self.within)

    def entering(self, properties: Mapping[str, Any]) -> "Place":
        """Merging and unions copy an object, but not the schemas of its properties, so those identify it."""
        identity = tuple(map(id, properties.values()))
        if identity in self.within:
            raise UnsupportedSchema(RECURSIVE)
        return self._replace(within=self.within | {identity})


class Declared:
    def __init__(self) -> None:
        self.by_name: dict[str, Spec] = {}
        self._classes: set[str] = set()
        self._unnamed: dict[str, str] = {}

    def reserve(self, *wishes: str) -> str:
        """The first wish that can be made a name, with a number if that is taken."""
        wish = next((wish for wish in wishes if plain_words(wish)[:1].isalpha()), f"Type{wishes[-1]}")
        if not re.fullmatch(r"[A-Z]\w{,63}", wish, re.ASCII):
            wish = pascal_case(plain_words(wish))
        name = next(name for name in numbered(wish) if pascal_case(name).casefold() not in self._classes)
        self._classes.add(pascal_case(name).casefold())
        return name

    def name_for(self, spec: Spec, title: str, place: Place) -> str:
        """Declares a type that the schema writes in place. Equal ones are one type."""
        if repr(spec) not in self._unnamed:
            name = self._unnamed[repr(spec)] = self.reserve(title, place.type_name)
            self.by_name[name] = spec
        return self._unnamed[repr(spec)]


def numbered(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name}{number}" for number in count(2))
