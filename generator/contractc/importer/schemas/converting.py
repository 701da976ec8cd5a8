"""From a schema's members to a `type` with its limits.

A keyword is taken out of its schema when it is used, so whatever is left over can be listed as lost.
What the registry cannot say goes unchecked, so a value that passed before still passes.
"""

from typing import Any

from contractc.importer.schemas.declarations import Declarations
from contractc.importer.schemas.files import SchemaFiles
from contractc.importer.schemas.keywords import (
    ANNOTATIONS,
    Schema,
    kind_of,
    take,
    take_limits,
    without,
    without_null,
)
from contractc.importer.schemas.members import Expander, annotations
from contractc.importer.schemas.naming import NewType, Place, Spec
from contractc.importer.schemas.scalars import boolean_limits, number_limits, text_limits
from contractc.importer.schemas.unions import (
    Variants,
    as_variants,
    enums_joined,
    is_name,
    is_one_enum,
    word_for,
)

_ANY = {"type": "any"}
# A list or a map can limit the text or the numbers in it, and say nothing else of what it holds.
_NEEDS_A_NAME = {"description", "example", "min_items", "max_items", "unique_items"}


class Converter:
    def __init__(self, files: SchemaFiles, makes_variants: bool) -> None:
        self._makes_variants = makes_variants
        self.expander = Expander(files)
        self.declarations = Declarations(files, self.expander)

    def type_of(self, members: list[Schema], about: Schema, place: Place) -> Spec:
        """Gives a `type` with its limits. A record or an enum is only declared, and converted later."""
        values = without_null(members)
        if not values:
            allowed = "only null" if members else "no value"
            place.lose(f"the registry has no type that allows {allowed}, so any value passes")
            return dict(_ANY)
        if len(values) == 1:
            values = [without(values[0], ANNOTATIONS)]
        spec: Spec
        if is_one_enum(values) or self.is_record(values) or self.variants_in(values, place):
            spec = {"type": self.declarations.in_place(values, about, place)}
        else:
            spec = self._plain(dict(values[0]), place) if len(values) == 1 else self._union(values, place)
        return {**spec, "nullable": True} if len(values) < len(members) and spec != _ANY else spec

    def is_record(self, members: list[Schema]) -> bool:
        """Tells whether the members are one record. Any other object is a map."""
        if len(members) != 1 or kind_of(schema := members[0]) != "object":
            return False
        if schema.get("properties") or schema.get("required") or self.listed_keys(schema):
            return True
        others = schema.get("additionalProperties", "properties" not in schema)
        return others is False and "patternProperties" not in schema

    def listed_keys(self, schema: Schema) -> list[str]:
        """Gives the keys of a map that takes them from an enum, which makes it a record."""
        keys = self.expander.constants(schema.get("propertyNames", True))
        return keys if all(map(is_name, keys)) and not schema.get("properties") else []

    def variants_in(self, members: list[Schema], place: Place) -> Variants | None:
        """Gives the members as variants, unless they are none or have names of their own to keep."""
        names = (self.declarations.name_of(member) for member in members)
        may_be_records = all("$ref" in member or kind_of(member) == "object" for member in members)
        if len(members) < 2 or not (may_be_records and self._makes_variants) or any(names):
            return None
        return as_variants(self.expander.inlined(members, place), self.expander.constants)

    def _plain(self, schema: Schema, place: Place) -> Spec:
        spec: Spec
        match kind := kind_of(schema):
            case _ if "$ref" in schema:
                spec = {"type": self.declarations.at(schema.pop("$ref"), place)}
            case "string":
                spec = {"type": kind, **text_limits(schema, place)}
            case "integer" | "number":
                if "multipleOf" in schema and schema["multipleOf"] % 1 == 0:
                    kind = "integer"  # as is each multiple of a whole number
                spec = {"type": kind, **number_limits(schema, kind)}
            case "boolean":
                spec = {"type": kind, **boolean_limits(schema)}
            case "array":
                spec = self._list(schema, place)
            case "object":
                spec = self._map(schema, place)
            case _:
                spec = dict(_ANY)
        place.list_leftovers(schema, kind)
        return spec

    def _union(self, members: list[Schema], place: Place) -> Spec:
        types = {}
        groups = enums_joined(members)
        declared = [
            group for group in groups if "enum" in group[0] or kind_of(group[0]) in ("object", "array")
        ]
        tagged = as_variants(members, self.expander.constants)
        for group in groups:
            inner = place.part(word_for(group[0], members, tagged)) if len(declared) > 1 else place.item()
            spec = self._inner(group, annotations(group[0]) if len(group) == 1 else {}, inner)
            type_ = spec["type"] if len(spec) == 1 else self.declarations.converted(spec, inner)
            types[repr(type_)] = type_
        first, *others = types.values()
        return (
            dict(_ANY)
            if "any" in types.values()
            else {"type": {"any_of": [first, *others]} if others else first}
        )

    def _list(self, schema: Schema, place: Place) -> Spec:
        limits = take_limits(schema, "list")
        items, rest = schema.pop("prefixItems", []), schema.pop("items", True)
        if isinstance(rest, list):  # a tuple, as drafts before 2020-12 write it
            items, rest = rest, schema.pop("additionalItems", True)
        if rest is False:
            limits["max_items"] = min(len(items), limits.get("max_items", len(items)))
        elif "max_items" not in limits or limits["max_items"] > len(items):
            items = [*items, rest]
        if any(item != items[0] for item in items):
            place.lose("the registry has no tuple, so each item may have any of its types; make it a record")
        item = self._content(items, place.item())
        return {**item, "type": [item["type"]], **limits}

    def _map(self, schema: Schema, place: Place) -> Spec:
        take(schema, "properties", "required")  # both are empty, or it would be a record
        if schema.get("propertyNames") in ({"type": "string"}, {}, True):
            del schema["propertyNames"]
        values = list(schema.get("patternProperties", {}).values())
        if (others := schema.pop("additionalProperties", False)) is not False:
            values.append(others)
        value = self._content(values, place.item())
        return {**value, "type": {"map": value["type"]}}

    def _content(self, schemas: list[Any], place: Place) -> Spec:
        """Gives what a list or a map holds, if each value in it fits one of the schemas."""
        schema = {"anyOf": schemas} if schemas else True
        spec = self._inner(self.expander.members(schema, place), annotations(schema), place)
        return {"type": self.declarations.converted(spec, place)} if spec.keys() & _NEEDS_A_NAME else spec

    def _inner(self, members: list[Schema], about: Schema, place: Place) -> Spec:
        spec = self.type_of(members, about, place)
        return with_null_as_member(spec if isinstance(spec["type"], NewType) else described(spec, about))


def with_null_as_member(spec: Spec) -> Spec:
    """Gives the type with null in an `any_of`, for the places that cannot have `nullable`."""
    if not spec.get("nullable"):
        return spec
    type_ = spec["type"]
    members = type_.get("any_of", [type_]) if isinstance(type_, dict) else [type_]
    return without(spec, {"nullable"}) | {"type": {"any_of": [*members, None]}}


def described(spec: Spec, about: Schema) -> Spec:
    description = {"description": about["description"]} if about.get("description") else {}
    if examples := about.get("examples"):
        return description | spec | ({"examples": examples} if "fields" in spec else {"example": examples[0]})
    return description | spec
