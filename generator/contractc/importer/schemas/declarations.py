"""The types to be made. Each is declared before it is converted, which is all that recursion needs."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from contractc.importer.schemas.files import SchemaFiles, is_a_type
from contractc.importer.schemas.keywords import Schema
from contractc.importer.schemas.members import Expander, annotations
from contractc.importer.schemas.naming import NewType, Place, Spec, name_at, name_from
from contractc.importer.schemas.restated import with_meanings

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
        self._types: dict[str, NewType] = {}  # by what each is made from, so that equal ones are one
        self._waiting: deque[Declaration] = deque()

    @property
    def types(self) -> list[NewType]:
        return list(self._types.values())

    def to_convert(self) -> Iterator[Declaration]:
        """The root, all that is declared on the way, and then each definition that nothing has used."""
        root = self.files.root
        roots = [root] if is_a_type(self.files.target(root)) else []
        for reference in (*roots, *self.files.definitions()):
            if reference == root or reference not in self.files.used:
                self.at(reference, Place(NewType(""), "", name_at(root, "")))
            while self._waiting:
                yield self._waiting.popleft()

    def at(self, reference: str, user: Place) -> NewType:
        """The type that a `$ref` points at. One that is only another `$ref` gets no type of its own."""
        passed = set()
        while reference not in self._types:
            target = with_meanings(self.files.target(reference))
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
        """A record or an enum that the schema writes where it is used."""
        key = repr((members, about))
        self._expander.spend(len(key) // _CHARACTERS_PER_STEP)
        if key not in self._types:
            self._expander.spend(_STEPS_PER_TYPE)
            place = _start(name_from(about.get("title", "")), user)
            self._types[key] = place.owner
            self._waiting.append(Declaration(place, members, about))
        return self._types[key]

    def converted(self, spec: Spec, user: Place) -> NewType:
        """A type that needs a name only because its user has no room for its keys."""
        return self._types.setdefault(repr(spec), NewType(user.name, spec=spec))


def _start(name: str, user: Place) -> Place:
    """The top of a new type, which is named after its first user unless it has a name."""
    if name:
        return Place(NewType(name, is_named=True), "", name)
    return Place(NewType(user.name), user.outer_word, user.word)
