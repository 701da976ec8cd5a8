"""The many spellings of a schema, brought down to one: a list of members, of which a value must fit any.

A member is a lone `$ref`, or a schema with at most one `type` and no `anyOf`, `oneOf` or `const`.
"""

from collections.abc import Iterable
from typing import Any

from contractc.diagnostics import CommandError
from contractc.importer.schemas.files import SchemaFiles
from contractc.importer.schemas.keywords import (
    ANNOTATIONS,
    ASSERTIONS,
    BOOKKEEPING,
    COMBINATORS,
    Schema,
    allows_anything,
    only,
    without,
)
from contractc.importer.schemas.merging import merge
from contractc.importer.schemas.naming import NewType, Place, name_at
from contractc.importer.schemas.unions import MOST_COMPARED, may_overlap
from contractc.limits import MAX_DEPTH

NULL: Schema = {"type": "null"}

# A step is about one merged property. A small file that takes many is multiplying itself out.
_FREE_STEPS = 20_000
_MOST_STEPS = 300_000
_KINDS = {str: "string", bool: "boolean", int: "integer", float: "number", list: "array", dict: "object"}
_OVERLAP = "`oneOf` becomes `any_of`, so a value that fits several of its branches now passes"


class Expander:
    def __init__(self, files: SchemaFiles) -> None:
        self._files = files
        self._steps = 0
        self._depth = 0
        self._nowhere = Place(NewType(""), "")

    def members(self, schema: Any, place: Place) -> list[Schema]:
        """Gives the schema's members. They lack its own annotations, which `annotations` gives."""
        self.spend(1)
        if not isinstance(schema, dict):
            return [{}] if schema else []
        if allows_anything(schema.get("not")):
            return []
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise CommandError.because(
                f"its `$ref`s go round in a circle, or nest past the limit of {MAX_DEPTH} levels; "
                "let recursion pass through `properties` or `items`"
            )
        members = self._combined(schema, place)
        self._depth -= 1
        return _distinct([*members, NULL] if schema.get("nullable") is True else members)

    def inlined(self, members: Iterable[Schema], place: Place) -> list[Schema]:
        """Gives the members with what each `$ref` points at in its stead, but without its name."""
        found: list[Schema] = []
        seen = set()
        waiting = list(members)[::-1]
        while waiting:
            member = waiting.pop()
            if "$ref" not in member:
                found.append(member)
            elif (reference := member["$ref"]) not in seen:
                seen.add(reference)
                target = self._files.target(reference)
                about = only(target, ANNOTATIONS - {"title"}) | without(member, {"$ref"})
                waiting += [about | inner for inner in reversed(self.members(target, place))]
        return found

    def inlined_members(self, schema: Any) -> list[Schema]:
        """Gives the schema's members, inlined. Their losses are listed only where it is converted."""
        return self.inlined(self.members(schema, self._nowhere), self._nowhere)

    def constants(self, schema: Any) -> list[Any]:
        """Gives all the values that a schema allows, if it lists them."""
        members = self.inlined_members(schema)
        listed = all(allows_anything(without(own, {"type", "enum"})) for own in members)
        values = [member.get("enum") for member in members]
        return [value for own in values for value in own or ()] if listed and all(values) else []

    def spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > min(_FREE_STEPS + self._files.characters, _MOST_STEPS):
            raise CommandError.because(
                "it is too large once its unions and `allOf`s are multiplied out; split it, or simplify them"
            )

    def _combined(self, schema: Schema, place: Place) -> list[Schema]:
        own = _with_numeric_bounds(without(schema, ANNOTATIONS | BOOKKEEPING | COMBINATORS))
        parts = [self._reference(schema["$ref"], place)] if "$ref" in schema else []
        parts += [self.members(part, place) for part in schema.get("allOf", ())]
        if kinds := schema.get("type"):
            parts.append([{"type": kind} for kind in (kinds if isinstance(kinds, list) else [kinds])])
        if "enum" in schema:
            parts.append(_enums(schema["enum"]))
        if "const" in schema:
            parts.append(_enums([schema["const"]]))
        unions = [self._branches(schema[union], place) for union in ("anyOf", "oneOf") if union in schema]
        match unions and own.pop("discriminator", None):
            case {"propertyName": str(tag)}:  # OpenAPI and Pydantic both require it, even if it has a default
                if rule := self._tag_rule(unions[-1], tag, place):
                    unions[-1:] = list(map(self._with_its_name, unions[-1])), [rule]
        members: list[Schema] = [{}]
        for part in (*parts, [own], *unions):
            members = [both for one in members for other in part for both in self._both(one, other, place)]
        if len(schema.get("oneOf", ())) > 1 and place.owner is not self._nowhere.owner:
            inlined = self.inlined(members, place)
            self.spend(min(len(inlined), MOST_COMPARED) ** 2 // 8)
            if may_overlap(inlined, self.constants):
                place.lose(_OVERLAP)
        return members

    def _reference(self, reference: str, place: Place) -> list[Schema]:
        try:
            target = self._files.target(reference)
        except CommandError as cause:
            place.lose(f"`$ref: {reference.removesuffix('#')}` is not followed, so any value passes: {cause}")
            return [{}]
        return [{}] if allows_anything(target) or _is_json(target, reference) else [{"$ref": reference}]

    def _branches(self, branches: list[Any], place: Place) -> list[Schema]:
        return [annotations(branch) | member for branch in branches for member in self.members(branch, place)]

    def _tag_rule(self, branches: list[Schema], tag: str, place: Place) -> Schema:
        """Gives a schema that requires a union's tag, or an empty one if every branch does already."""
        records = [member for member in self.inlined(branches, place) if tag in member.get("properties", ())]
        if all(tag in record.get("required", ()) for record in records):
            return {}
        place.field(tag).note("it is the union's `discriminator`, so it is required")
        return {"required": [tag]}

    def _with_its_name(self, member: Schema) -> Schema:
        """Gives a `$ref` with its target's name as a title, which a merged copy of it then keeps."""
        name = name_at(member["$ref"], "") if "$ref" in member else ""
        return member | {"title": name} if name else member

    def _both(self, first: Schema, second: Schema, place: Place) -> list[Schema]:
        self.spend(1 + len(first.get("properties", ())) + len(second.get("properties", ())))
        if allows_anything(first) or allows_anything(second):
            return [first | second]
        ones, others = self.inlined([first], place), self.inlined([second], place)
        self.spend(len(ones) * len(others))
        merged = [both for one in ones for other in others if (both := merge(one, other)) is not None]
        # A `$ref` that the other schema adds nothing to stays a name.
        return [first] if merged == ones else [second] if merged == others else merged


def annotations(schema: Any) -> Schema:
    """Gives a schema's annotations, and those of the parts of an `allOf` or the one branch beside null."""
    if not isinstance(schema, dict):
        return {}
    branches = [branch for branch in (*schema.get("anyOf", ()), *schema.get("oneOf", ())) if branch != NULL]
    found: Schema = {}
    for part in (*schema.get("allOf", ()), *(branches if len(branches) == 1 else ())):
        found |= annotations(part)
    return found | only(schema, ANNOTATIONS)


def _is_json(schema: Schema, reference: str) -> bool:
    """Tells whether it is Zod's spelling of any JSON value, a recursive union that providers refuse."""
    scalars = [{"type": kind} for kind in ("string", "number", "boolean", "null")]
    itself = {"$ref": reference}
    an_object = {"type": "object", "propertyNames": {"type": "string"}, "additionalProperties": itself}
    return only(schema, ASSERTIONS) == {"anyOf": [*scalars, {"type": "array", "items": itself}, an_object]}


def _enums(values: list[Any]) -> list[Schema]:
    """Gives a member for each kind of value, and for each fraction, since no enum holds those."""
    groups: dict[tuple[str, float], list[Any]] = {}
    for written in values:
        value = int(written) if isinstance(written, float) and written.is_integer() else written
        kind = _KINDS.get(type(value), "null")
        groups.setdefault((kind, value if kind == "number" else 0), []).append(value)
    return [NULL if kind == "null" else {"type": kind, "enum": own} for (kind, _), own in groups.items()]


def _with_numeric_bounds(schema: Schema) -> Schema:
    """Gives the schema with a bound where draft 4 has a flag beside `minimum` or `maximum`."""
    for bound, exclusive in (("minimum", "exclusiveMinimum"), ("maximum", "exclusiveMaximum")):
        if isinstance(schema.get(exclusive), bool) and schema.pop(exclusive) and bound in schema:
            schema[exclusive] = schema.pop(bound)
    return schema


def _distinct(members: list[Schema]) -> list[Schema]:
    return list({repr(member): member for member in members}.values()) if len(members) > 1 else members
