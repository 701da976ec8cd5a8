"""The types that a schema file becomes, the places in them, and the names that they would like."""

import json
import re
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any, Literal, NamedTuple, TypeAlias
from urllib.parse import unquote

from contractc.diagnostics import CommandError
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
_LONGEST_QUOTE = 70
_PLURAL = re.compile(r"(?<=[^aeiou])(ies)$|(?:(?<=ss)|(?<=ch)|(?<=sh)|(?<=x)|(?<=tus))es$|(?<=[^siu])s$")


class Remark(NamedTuple):
    """A loss changes which values pass. A note does not."""

    code: Literal["import_loss", "import_note"]
    path: tuple[str, ...]
    text: str


@dataclass(eq=False, repr=False)
class NewType:
    """It gets its name last, when all the names that are wanted are known."""

    wanted_name: str
    is_named: bool = False  # by the schema's author, and not by us
    was_open: bool = False  # to keys that it does not declare
    spec: Spec = field(default_factory=dict)
    remarks: list[Remark] = field(default_factory=list)


class Place(NamedTuple):
    """A type that is written here is named after the last two steps to it, however deep it lies."""

    owner: NewType
    outer_word: str
    word: str
    path: tuple[str, ...] = ()
    depth: int = 0

    @property
    def name(self) -> str:
        repeats = self.word.startswith(self.outer_word) and self.word != self.outer_word
        name = self.word if repeats else self.outer_word + self.word
        return name if name[:1].isalpha() else f"Type{name}"

    def field(self, name: str) -> "Place":
        return self.part(name)._replace(path=(*self.path, name))

    def part(self, name: str) -> "Place":
        if self.depth >= MAX_DEPTH:
            raise CommandError.because(f"its nesting passes the limit of {MAX_DEPTH} levels; flatten it")
        word = pascal_case(" ".join(plain_words(name).split()[:_MOST_WORDS]))[:_LONGEST_WORD]
        return self._replace(outer_word=self.word, word=word or "Field", depth=self.depth + 1)

    def each(self, otherwise: str) -> "Place":
        """An item of `Findings` is a `Finding`, and an item of `History` is a `HistoryItem`."""
        inner = self.part(otherwise)
        singular = _PLURAL.sub(lambda ending: "y" if ending[1] else "", self.word)
        return inner if singular == self.word else self._replace(word=singular, depth=inner.depth)

    def lose(self, text: str) -> None:
        self.owner.remarks.append(Remark("import_loss", self.path, text))

    def note(self, text: str) -> None:
        self.owner.remarks.append(Remark("import_note", self.path, text))

    def lose_keyword(self, keyword: str, value: Any) -> None:
        self.lose(f"the registry cannot say {shown(keyword, value)}, so that is no longer checked")

    def list_leftovers(self, schema: Schema, kind: str) -> None:
        """All that nothing has taken out of the schema, apart from limits on other kinds of value."""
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
    """Empty if the title makes no name, as when it is a sentence."""
    name = pascal_case(plain_words(title))
    return name if name[:1].isalpha() and len(title.split()) <= _MOST_WORDS else ""


def name_at(reference: str, title: str) -> str:
    """The name that the author gave to what a `$ref` points at. Zod's `__schema0` is none."""
    file, _, pointer = reference.partition("#")
    match keys_of(pointer):
        case []:
            stem = PurePosixPath(unquote(file)).stem.removesuffix(".schema")
            return name_from(title) or name_from(stem) or name_from(f"type_{stem}") or "Type"
        case [*_, "$defs" | "definitions" | "schemas", key] if not key.startswith("__"):
            # Pydantic's key is `app__models__User` where two models have one name.
            return name_from(key.rpartition("__")[2]) or name_from(title)
    return name_from(title)
