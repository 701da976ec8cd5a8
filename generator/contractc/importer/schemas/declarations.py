"""The types to be made. Each is declared before it is converted, which is all that recursion needs."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from contractc.importer.schemas.files import SchemaFiles, is_a_type
from contractc.importer.schemas.keywords import Schema
from contractc.importer.schemas.members import Expander, annotations
from contractc.importer.schemas.naming import NewType, Place, Spec, name_at, name_from

_CHARACTERS_PER_STEP = 200
_STEPS_PER_TYPE = 40  # for compiling it


class Declaration(NamedTuple):
    place: Place
    members: list[Schema]
    about: Schema  # its annotations


class Declarations:
    def __init__(self, files: SchemaFiles, expander: Expander) -> None:
        self.files = files
        self._expander = expander
        self._types: dict[str, NewType] = {}  # by what each is made from, and for an unnamed one where
        self._sources: dict[NewType, tuple[str, NewType]] = {}  # what it is made from, and what holds it
        self._waiting: deque[Declaration] = deque()

    @property
    def types(self) -> list[NewType]:
        return list(self._types.values())

    def to_convert(self) -> Iterator[Declaration]:
        """Gives the root, all that is declared on the way, and then each definition that nothing used."""
        root = self.files.root
        roots = [root] if is_a_type(self.files.target(root)) else []
        for reference in (*roots, *self.files.definitions()):
            if reference == root or reference not in self.files.used:
                self.at(reference, Place(NewType(""), name_at(root, "")))
            while self._waiting:
                yield self._waiting.popleft()

    def name_of(self, member: Schema) -> str:
        """Gives the name that the schema's author gave to a member of a union, or an empty one."""
        if "$ref" not in member:
            return name_from(member.get("title", ""))
        return name_at(member["$ref"], self.files.target(member["$ref"]).get("title", ""))

    def at(self, reference: str, user: Place) -> NewType:
        """Gives the type that a `$ref` points at. One that is only another `$ref` is no type of its own."""
        passed = set()
        while reference not in self._types:
            target = self.files.target(reference)
            about = annotations(target)
            place = _start(name_at(reference, about.get("title", "")), user)
            members = self._expander.members(target, place)
            passed.add(reference)
            if len(members) == 1 and members[0].get("$ref", reference) not in passed:
                reference, user = members[0]["$ref"], place
            else:
                self._types[reference] = place.owner
                self._waiting.append(Declaration(place, members, about))
        return self._types[reference]

    def in_place(self, members: list[Schema], about: Schema, user: Place) -> NewType:
        """Gives the type of a record or an enum that the schema writes where it is used."""
        source, name = repr((members, about)), name_from(about.get("title", ""))
        self._expander.spend(len(source) // _CHARACTERS_PER_STEP)
        outer = user.owner
        while outer in self._sources:  # a merged `$ref` can hold a copy of itself
            if self._sources[outer][0] == source:
                return outer
            outer = self._sources[outer][1]
        key = source if name else _at(user, source)
        if key not in self._types:
            self._expander.spend(_STEPS_PER_TYPE)
            place = _start(name, user)
            self._types[key] = place.owner
            self._sources[place.owner] = source, user.owner
            self._waiting.append(Declaration(place, members, about))
        return self._types[key]

    def converted(self, spec: Spec, user: Place) -> NewType:
        """Gives a type that is declared only because its user has no room for its keys."""
        return self._types.setdefault(_at(user, repr(spec)), NewType(user.name, spec=spec))


def _at(user: Place, source: str) -> str:
    """Gives the key of an unnamed type. Equal ones are one only in the same field of one record."""
    return repr((user.owner, user.path[-1:], source))


def _start(name: str, user: Place) -> Place:
    """Gives the top of a new type, which is named after its first user unless it has a name."""
    return Place(NewType(name or user.name, is_named=bool(name)), name or user.name)
