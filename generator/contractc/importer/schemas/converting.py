"""From schemas to registry entries.

A keyword is taken out of its schema when it is used, so whatever is left over can be listed as lost.
"""

from contextlib import suppress
from typing import Any
from urllib.parse import unquote

from contractc.diagnostics import CommandError
from contractc.importer.draft import plain_words
from contractc.importer.schemas.conditions import attach, take_conditions
from contractc.importer.schemas.document import Schema, SchemaFile, name_in
from contractc.importer.schemas.losses import RECURSIVE, Losses, UnsupportedSchema
from contractc.importer.schemas.naming import Declared, Place, Spec
from contractc.importer.schemas.restated import split_meanings, take_rules
from contractc.importer.schemas.scalars import nearest_to_choices, number_limits, take, text_limits
from contractc.importer.schemas.unions import are_names, as_enum, as_variants, choices_of, record_of
from contractc.names import pascal_case

_MOST_FIELDS = 100_000


class Converter:
    def __init__(self, document: SchemaFile, losses: Losses) -> None:
        self._document = document
        self._losses = losses
        self._types = Declared()
        self._referenced: dict[str, str | UnsupportedSchema] = {}
        self._fields_made = 0

    def convert(self, stem: str) -> dict[str, Spec]:
        """The root and every definition, each after the types that it names."""
        top = Place("", pascal_case(plain_words(stem)))
        for reference in self._document.references():
            try:
                if reference not in self._document.followed:
                    self._named(reference, top)
            except UnsupportedSchema as cause:
                self._losses.note(name_in(reference).strip("#") or top.type_name, f"left out, since {cause}")
        return self._types.by_name

    def _named(self, reference: str, user: Place) -> str:
        if reference not in self._referenced:
            self._referenced[reference] = UnsupportedSchema(RECURSIVE)
            try:
                self._referenced[reference] = self._declare_target(reference, user)
            except UnsupportedSchema as cause:
                self._referenced[reference] = cause
        self._document.followed.add(reference)
        outcome = self._referenced[reference]
        if isinstance(outcome, UnsupportedSchema):
            raise outcome
        return outcome

    def _declare_target(self, reference: str, user: Place) -> str:
        schema, allows_null = self._document.plain(self._document.target(reference))
        title, key = schema.pop("title", ""), name_in(reference)
        is_named = reference.count("/") == 2 and "/properties/" not in reference and not key.startswith("__")
        if reference == "#" and schema.keys() == {"$ref"}:
            return self._named(unquote(str(schema["$ref"])), user)
        name = self._types.reserve(key if is_named else title, user.type_name)
        place = Place(name, name, user.depth).inside()
        if allows_null:
            self._losses.note(name, "the registry has no null, so that is no longer allowed")
        self._types.by_name[name] = self._spec(
            self._document.expanded(schema) if "$ref" in schema else schema, place
        )
        return name

    def _spec(self, schema: Schema, place: Place, meanings: dict[str, str] | None = None) -> Spec:
        """Any of the kinds of type. `schema` is plain, and is used up."""
        description = schema.pop("description", "")
        if meanings is None:
            description, meanings = split_meanings(description, _names_in(schema))
        spec = self._shape(schema, place, meanings)
        examples = schema.pop("examples") if isinstance(schema.get("examples"), list) else []
        if examples and "fields" in spec:
            spec["examples"] = examples
        elif examples:
            spec["example"], *others = examples
            schema.update({"examples": others} if others else {})
        for keyword, value in schema.items():
            if (keyword, value) != ("default", None):  # an optional field's, whose null is listed
                self._losses.keyword(place.label, keyword, value)
        return {"description": description, **spec} if description else spec

    def _shape(self, schema: Schema, place: Place, meanings: dict[str, str]) -> Spec:
        if "$ref" in schema:
            return {"type": self._named(unquote(str(schema.pop("$ref"))), place)}
        for union in ("anyOf", "oneOf"):
            if union in schema and "properties" not in schema:
                return self._union(schema, union, place)
        if (choices := choices_of(schema)) is not None:
            take(schema, "const", "enum", "type")
            if are_names(choices):
                values = {choice: meanings.get(choice, "") for choice in choices}
                return {"enum": values if any(values.values()) else list(values)}
            schema.update(nearest_to_choices(choices, place.label, self._losses))
        match kind := self._kind(schema, place):
            case "string":
                return {"type": kind, **text_limits(schema)}
            case "integer" | "number":
                return {"type": kind, **number_limits(schema, kind, place.label, self._losses)}
            case "boolean":
                return {"type": kind}
            case "array":
                return self._list(schema, place, meanings)
            case "object":
                return {"fields": self._fields(schema, place)}
        raise UnsupportedSchema("it may be any value" if kind is None else "the registry has no null")

    def _kind(self, schema: Schema, place: Place) -> Any:
        implied = "object" if "properties" in schema else "array" if "items" in schema else None
        kind = schema.pop("type", implied)
        if isinstance(kind, list) and kind:
            self._losses.note(place.label, f"the registry has no unions, so only `type: {kind[0]}` is kept")
            return kind[0]
        return kind

    def _list(self, schema: Schema, place: Place, meanings: dict[str, str]) -> Spec:
        if "prefixItems" in schema or isinstance(schema.get("items"), list):
            raise UnsupportedSchema("it is a tuple (`prefixItems`); make it a record")
        items, allows_null = self._document.plain(schema.pop("items", True))
        if allows_null:
            self._losses.note(place.label, "the registry has no null, so no item may be null")
        title = items.pop("title", "")
        inner = place.inside()._replace(type_name=f"{place.type_name}Item")
        item = self._spec(items, inner, meanings or None)
        # A list's own keys can limit the text or the numbers in it, and say nothing else of its items.
        if "type" not in item or item.keys() & {"description", "example", "min_items", "max_items"}:
            item = {"type": self._types.name_for(item, title, inner)}
        return {**item, "type": [item["type"]], **take(schema, "minItems", "maxItems")}

    def _union(self, schema: Schema, keyword: str, place: Place) -> Spec:
        written = schema.pop(keyword)
        take(schema, "discriminator")
        branches = []
        with suppress(UnsupportedSchema):
            branches = [self._document.expanded(branch) for branch in written]
        if branches and (enum := as_enum(branches)):
            schema["enum"], meanings = enum
            return self._shape(schema, place, meanings)
        if branches and (tagged := as_variants(branches, self._document)):
            take(schema, "type")
            return self._variants(*tagged, place)
        return self._one_branch(schema, keyword, written, place)

    def _one_branch(self, schema: Schema, keyword: str, branches: list[Any], place: Place) -> Spec:
        """The first that can be said, but a number before an integer, which it takes in."""
        for branch in sorted(branches, key=lambda branch: branch != {"type": "number"}):
            with suppress(UnsupportedSchema):
                plain = {**take(schema, "type"), **self._document.plain(branch)[0]}
                spec = self._spec(plain, place.inside())
                loss = f"the registry has no union without a tag, so only one branch of `{keyword}` is kept"
                self._losses.note(place.label, loss)
                return spec
        raise UnsupportedSchema(f"no branch of its `{keyword}` is a type that the registry has")

    def _variants(self, tag: str, branches: dict[str, Schema], place: Place) -> Spec:
        variants = {}
        for name, branch in branches.items():
            if tag not in branch.get("required", ()):
                self._losses.note(f"{place.label}.{tag}", "it tells the variants apart, so it is required")
            own = {key: value for key, value in branch.items() if key != "title"}
            own["properties"] = {key: value for key, value in branch["properties"].items() if key != tag}
            own["required"] = [key for key in branch.get("required", ()) if key != tag]
            variants[name] = self._spec(own, place.inside(name))
        return record_of(tag, variants)

    def _fields(self, schema: Schema, place: Place) -> dict[str, Spec]:
        others = [take(schema, key) for key in ("additionalProperties", "unevaluatedProperties")]
        is_closed = any(value is False for taken in others for value in taken.values())
        if not schema.get("properties") and not is_closed and "required" not in schema:
            raise UnsupportedSchema(
                "it is an open map, which providers cannot enforce; make it a list of records"
            )
        if not is_closed:
            self._losses.note(place.label, "records are closed, so `additionalProperties` are now refused")
        conditions = list(take_conditions(schema, place.label, self._losses))
        required = dict.fromkeys(schema.pop("required", ()))
        members = schema.pop("properties", {})
        place = place.entering(members)
        fields = {}
        for name in {**members, **required}:
            member = members.get(name, True)
            try:
                fields[name] = self._field(name, member, name in required, place.inside(name))
                conditions += take_rules(name, fields[name])
            except UnsupportedSchema as cause:
                self._losses.note(f"{place.label}.{name}", f"left out, since {cause}")
        for condition in conditions:
            attach(condition, fields, place.label, self._losses)
        return fields

    def _field(self, name: str, member: Any, is_required: bool, place: Place) -> Spec:
        self._fields_made += 1
        if self._fields_made > _MOST_FIELDS:
            raise CommandError.because(f"once expanded, it passes the limit of {_MOST_FIELDS:,} fields")
        if name == "__proto__":
            raise UnsupportedSchema("JavaScript cannot hold that name")
        schema, allows_null = self._document.plain(member)
        title = schema.pop("title", "")
        if plain_words(title).casefold() == plain_words(name).casefold():
            title = ""  # Pydantic gives every field its own name as a title
        spec = self._spec(schema, place)
        if "type" not in spec:
            about: Spec = {key: spec.pop(key) for key in ("description", "example") if key in spec}
            spec = {"type": self._types.name_for(spec, title, place), **about}
        elif title and spec.setdefault("description", title) != title:
            self._losses.keyword(place.label, "title", title)
        if allows_null:
            self._losses.note(place.label, "the registry has no null, so leave the field out instead")
        return {
            "type": spec.pop("type"),
            **({"required": True} if is_required and not allows_null else {}),
            **spec,
        }


def _names_in(schema: Any) -> list[str]:
    """The values of the enum that the schema is, or is a list of."""
    while isinstance(schema, dict) and "items" in schema:
        schema = schema["items"]
    return [choice for choice in choices_of(schema) or () if isinstance(choice, str)]
