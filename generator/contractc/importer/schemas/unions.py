"""The two kinds of union that the registry has words for: enums, and records told apart by a tag."""

import re
from typing import Any

from contractc.importer.schemas.document import Schema, SchemaFile
from contractc.importer.schemas.naming import Spec

_ONE_LINE = re.compile(r"\S([^\n\r\u2028\u2029]*\S)?")
_BESIDE_A_CHOICE = {"const", "enum", "type", "description", "title"}
_NAMES_A_SIBLING = {"requires", "required_when", "only_when", "at_least"}


def choices_of(schema: Any) -> list[Any] | None:
    match schema:
        case {"const": value}:
            return [value]
        case {"enum": list(values)}:
            return values
    return None


def are_names(choices: list[Any]) -> bool:
    """Whether they can be the values of a registry enum."""
    return bool(choices) and all(isinstance(name, str) and _ONE_LINE.fullmatch(name) for name in choices)


def as_enum(branches: list[Schema]) -> tuple[list[Any], dict[str, str]] | None:
    """The values and their meanings, if each branch only lists values."""
    values: list[Any] = []
    meanings: dict[str, Any] = {}
    for branch in branches:
        choices = choices_of(branch)
        if choices is None or not _BESIDE_A_CHOICE.issuperset(branch):
            return None
        values += choices
        meanings |= dict.fromkeys(map(str, choices), branch.get("description", branch.get("title", "")))
    return values, meanings


def as_variants(branches: list[Schema], document: SchemaFile) -> tuple[str, dict[str, Schema]] | None:
    """The field whose value tells the branches apart, and the branch for each value."""
    if not all("properties" in branch for branch in branches):
        return None
    for tag in branches[0]["properties"]:
        tags = [_tag_values(branch["properties"].get(tag), document) for branch in branches]
        variants = {value: branch for values, branch in zip(tags, branches, strict=True) for value in values}
        if all(tags) and len(variants) == sum(map(len, tags)):
            return tag, variants
    return None


def record_of(tag: str, variants: dict[str, Spec]) -> Spec:
    """A field that every variant has in the same form becomes a common one, unless it names another."""
    first, *others = (variant["fields"] for variant in variants.values())
    common = {
        name: field
        for name, field in first.items()
        if all(other.get(name) == field for other in others) and _NAMES_A_SIBLING.isdisjoint(field)
    }
    for variant in variants.values():
        if own := {name: field for name, field in variant.pop("fields").items() if name not in common}:
            variant["fields"] = own
    fields = {tag: {"type": "string", "required": True}, **common}
    return {"discriminator": tag, "fields": fields, "variants": variants}


def _tag_values(schema: Any, document: SchemaFile) -> list[str]:
    choices = choices_of(schema) or (
        choices_of(document.expanded(schema)) if isinstance(schema, dict) else None
    )
    return choices if choices and are_names(choices) else []
