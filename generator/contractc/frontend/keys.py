"""What to say of a key that the registry's schema does not know, or that a mapping lacks."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any

from contractc.diagnostics import Location
from contractc.lowering.own_schemas import KIND_KEYS
from contractc.runtime.core.wording import listed, nearest, quoted
from contractc.yaml12 import Entry, Node

# What people bring along from JSON Schema, where a near spelling would be the wrong advice.
_FOREIGN_KEYS = {
    "additionalProperties": "a record is closed; for any text as keys, write `type: {map: T}`",
    "optional": "a field is optional unless it has `required: true`",
    **dict.fromkeys(("anyOf", "oneOf"), "write a union as `any_of: [A, B]`"),
    **{key: f"`{key}` stands in place of `type`, so remove one of the two" for key in KIND_KEYS},
    "properties": "a record has `fields`, in place of `type`",
    "items": "write a list as `type: [T]`",
}
# Keys of a field that people also try on its type, or in a variant's `refine`.
_MISPLACED_KEYS = {
    "default": "a default belongs to a field, so write it where the field is declared",
    "required": "write it where the field is declared, or list the field under a variant's `requires`",
}
_FREE_TEXT_KEYS = (
    "description",
    "example",
    "heading",
    "item",
    "preset",
    "title",
    "rule",
    "weak",
    "good",
    "pattern",
    "text",
)
_OTHER_NAMES = {
    **dict.fromkeys(("anyOf", "oneOf", "one_of"), "any_of"),
    **dict.fromkeys(("javascript", "typescript", "ts"), "js"),
}
_SECTIONS = ("fields", "types", "agents", "tasks", "loops", "skills")  # which hold entries, likeliest first
_INSTEAD_OF_TYPE = ("anyOf", "oneOf", "properties")


def unknown_keys(node: Node, known: Mapping[str, Any]) -> Iterator[tuple[Location, str]]:
    """Gives a message for each key that is not in `known`. Entries that lack the same line above are one."""
    sections: set[str | None] = set()
    for before, entry in pairwise([None, *node.entries.values()]):
        if entry is None or entry.name in known:
            continue
        problem, section = f"unknown key {quoted(entry.name)}", _section_of(entry, known)
        if before and _ends_a_text(entry, before):
            yield (
                entry.key.at,
                f"{problem}; inside {{ }} a comma ends the {before.name}, so put that text in quotes",
            )
        elif section is None or section not in sections:
            keys = f"The keys here are {listed(known, most=len(known))}"
            yield entry.key.at, f"{problem}{_advice(entry.name, section, known)} {keys}"
        sections.add(section)


def missing_keys(node: Node, name: str, schema: Any) -> Iterator[str]:
    """Gives a message for each missing key, unless an unknown key is a misspelling of it."""
    known = schema["properties"]
    strays = [key for key in node.entries if key not in known]
    meant = {"type" if key in _INSTEAD_OF_TYPE else _meant(key, known) for key in strays}
    for key in schema["required"]:
        if key not in node.entries and key not in meant:
            yield f"{name} needs {quoted(key)}. {known[key]['description']}"


def _ends_a_text(entry: Entry, before: Entry) -> bool:
    follows_comma = entry.key.at.source_line[: entry.key.at.column - 1].rstrip().endswith(",")
    return (
        entry.node.value is None
        and follows_comma
        and before.name in _FREE_TEXT_KEYS
        and ":" not in entry.name
    )


def _section_of(entry: Entry, known: Mapping[str, Any]) -> str | None:
    """Gives the key under which it would be a good entry."""
    if not entry.node.entries or entry.name in _FOREIGN_KEYS:
        return None
    schemas = {key: known[key].get("additionalProperties") for key in _SECTIONS if key in known}
    keys = {key: schema["properties"] for key, schema in schemas.items() if isinstance(schema, dict)}
    return next((key for key in keys if entry.node.entries.keys() <= keys[key].keys()), None)


def _meant(key: str, known: Mapping[str, Any]) -> str | None:
    spelt = _OTHER_NAMES.get(key, key.partition(":")[0])
    return spelt if spelt in known else nearest(key, known)


def _advice(key: str, section: str | None, known: Mapping[str, Any]) -> str:
    if section:
        return f"; indent it, and any like it, under a line `{section}:`."
    if key.partition(":")[0] in known:
        return "; put a space after the colon."
    if key == "map" and "any_of" in known:
        return "; write a map as `type: {map: T}`."
    if key in _FOREIGN_KEYS and "type" in known and _OTHER_NAMES.get(key) not in known:
        return f"; {_FOREIGN_KEYS[key]}."
    if key in _MISPLACED_KEYS and "pattern" in known:
        return f"; {_MISPLACED_KEYS[key]}."
    return f"; did you mean {quoted(meant)}?" if (meant := _meant(key, known)) else "."
