"""The types that a schema file becomes, the places in them, and the names that they would like."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from string import ascii_lowercase
from typing import Any, Literal, NamedTuple, TypeAlias
from urllib.parse import unquote

from contractc.diagnostics import CommandError
from contractc.frontend.short_forms import name_in_place, variant_name
from contractc.importer.draft import plain_words
from contractc.importer.schemas.keywords import (
    ANNOTATIONS,
    ASSERTIONS,
    LIMITS,
    LIMITS_BY_KIND,
    Schema,
    without,
)
from contractc.limits import MAX_DEPTH
from contractc.names import pascal_case
from contractc.runtime.core.pointers import keys_of

Spec: TypeAlias = dict[str, Any]  # a type or a field as the registry writes it, with a NewType for each name

_MOST_WORDS = 4
_LONGEST_WORD = 40
_LONGEST_NAME = 80
_LONGEST_QUOTE = 70


class Remark(NamedTuple):
    """A warning about a type. A loss changes which values pass, and a note does not."""

    code: Literal["import_loss", "import_note"]
    path: tuple[str, ...]
    text: str


@dataclass(eq=False, repr=False)
class NewType:
    """A type on its way into the registry. It gets its name last, when all the wanted names are known."""

    wanted_name: str
    is_named: bool = False  # by the schema's author, and not by us
    was_open: bool = False  # to keys that it does not declare
    spec: Spec = field(default_factory=dict)
    remarks: list[Remark] = field(default_factory=list)


class Place(NamedTuple):
    """A place in a new type, with the name that the registry gives to a type that is declared there."""

    owner: NewType
    name: str
    path: tuple[str, ...] = ()
    depth: int = 0

    def field(self, name: str) -> "Place":
        return self.part(name)._replace(path=(*self.path, name))

    def variant(self, name: str) -> "Place":
        return self._below(variant_name(self.name, plain_words(name)))._replace(path=(*self.path, name))

    def part(self, word: str) -> "Place":
        return self._below(name_in_place(self.name, plain_words(word)[:_LONGEST_WORD] or "Field"))

    def item(self) -> "Place":
        """Gives the place of what a list, a map or a union holds. In a field, it has that field's name."""
        return self.part("Item") if self.name == self.owner.wanted_name else self._below(self.name)

    def _below(self, name: str) -> "Place":
        if self.depth >= MAX_DEPTH:
            raise CommandError.because(f"its nesting passes the limit of {MAX_DEPTH} levels; flatten it")
        if len(name) > _LONGEST_NAME:
            name = f"Inner{name[-_LONGEST_WORD:].lstrip(ascii_lowercase)}"
        return self._replace(name=name, depth=self.depth + 1)

    def lose(self, text: str) -> None:
        self.owner.remarks.append(Remark("import_loss", self.path, text))

    def note(self, text: str) -> None:
        self.owner.remarks.append(Remark("import_note", self.path, text))

    def lose_keyword(self, keyword: str, value: Any) -> None:
        self.lose(f"the registry cannot say {shown(keyword, value)}, so that is no longer checked")

    def list_leftovers(self, schema: Schema, kind: str) -> None:
        """Reports all that nothing has taken out of the schema, apart from limits on other kinds of value."""
        needless = ANNOTATIONS | {"type"} | (LIMITS - LIMITS_BY_KIND.get(kind, LIMITS))
        for part in (without(schema, {"allOf"}), *schema.get("allOf", ())):
            for keyword, value in without(part, needless).items():
                if keyword in ASSERTIONS:
                    self.lose_keyword(keyword, value)
                else:
                    self.note(f"{shown(keyword, value)} is left out; validators ignore it too")


def shown(keyword: str, value: Any) -> str:
    text = f"{json.dumps(keyword, ensure_ascii=False)[1:-1]}: {json.dumps(value, ensure_ascii=False)}"
    return f"`{text}`" if len(text) <= _LONGEST_QUOTE else f"`{text[: _LONGEST_QUOTE - 3]}...`"


def name_from(title: str) -> str:
    """Gives the type name that a title makes, or an empty one if it makes none, as a sentence does."""
    name = pascal_case(plain_words(title))
    return name if name[:1].isalpha() and len(title.split()) <= _MOST_WORDS else ""


def name_at(reference: str, title: str) -> str:
    """Gives the name that the author gave to what a `$ref` points at. Zod's `__schema0` is none."""
    file, _, pointer = reference.partition("#")
    match keys_of(pointer):
        case []:
            stem = PurePosixPath(unquote(file)).stem.removesuffix(".schema")
            return name_from(title) or name_from(stem) or name_from(f"type_{stem}") or "Type"
        case [*_, "$defs" | "definitions" | "schemas", key] if not key.startswith("__"):
            # Pydantic's key is `app__models__User` where two models have one name.
            return name_from(key.rpartition("__")[2]) or name_from(title)
    return name_from(title)


def uses_in(value: Any) -> Iterator[NewType]:
    """Gives each new type that a spec names, as often as it does."""
    if isinstance(value, NewType):
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from uses_in(inner)
