"""An entry of `types`: an enum, a record, a record with variants, or a name for any other type."""

from typing import Any

from contractc.importer.schemas.conditions import attach, take_conditions
from contractc.importer.schemas.converting import Converter, described, with_null_as_member
from contractc.importer.schemas.keywords import Schema, kind_of, take, without, without_null
from contractc.importer.schemas.members import annotations
from contractc.importer.schemas.naming import NewType, Place, Spec, shown
from contractc.importer.schemas.unions import Variants, is_name, is_one_enum

_NAMES_A_SIBLING = {"requires", "required_when", "only_when", "at_least"}
_REQUIRED_WITH_DEFAULT = (
    'a required field has no `default`; in Zod, keep it with `toJSONSchema`\'s {io: "input"}'
)
_NO_DEFAULT = (
    "it has no `default`, so it is absent when left out; "
    "if a `default_factory` filled it in, add that value, as in `default: []`"
)


def define_all(converter: Converter) -> list[NewType]:
    """Gives every type that the schema file becomes."""
    for place, members, about in converter.declarations.to_convert():
        place.owner.spec = described(_definition(converter, members, place), about)
    return converter.declarations.types


def _definition(converter: Converter, members: list[Schema], place: Place) -> Spec:
    values = without_null(members)
    is_nullable = len(values) < len(members)
    if is_one_enum(values):
        return _enum(values, place) | ({"nullable": True} if is_nullable else {})
    variants = converter.variants_in(values, place)
    if variants or converter.is_record(values):
        if not is_nullable:
            return (
                _variants(converter, variants, place)
                if variants
                else {"fields": _fields(converter, dict(values[0]), place)}
            )
        place = place.part("Value")  # a record takes no `nullable`, so it is a second type
    match spec := converter.type_of(members, {}, place):
        case {"type": NewType() | {"any_of": _}} if len(members) > 1:
            type_ = with_null_as_member(spec)["type"]
            return type_ if isinstance(type_, dict) else spec
    return spec


def _enum(members: list[Schema], place: Place) -> Spec:
    meanings: dict[Any, str] = {}
    for member in members:
        meaning = member.get("description", member.get("title", "")) if len(member["enum"]) == 1 else ""
        meanings |= dict.fromkeys(member["enum"], meaning)
        place.list_leftovers(without(member, {"enum"}), member["type"])
    if any(meanings.values()) and members[0]["type"] == "integer":
        return {
            "description": " ".join(f"{value}: {text}" for value, text in meanings.items() if text),
            "enum": list(meanings),
        }
    return {"enum": meanings if any(meanings.values()) else list(meanings)}


def _variants(converter: Converter, union: Variants, place: Place) -> Spec:
    """Gives a record with variants. A field that all have alike is a common one, unless it names another."""
    tag, members = union
    own = {}
    for name, member in members.items():
        properties, required = without(member["properties"], {tag}), set(member["required"]) - {tag}
        schema = member | {"properties": properties, "required": sorted(required)}
        own[name] = _fields(converter, schema, place.variant(name))
    first, *others = own.values()
    common = {
        name: field
        for name, field in first.items()
        if all(repr(other.get(name)) == repr(field) for other in others)
        and _NAMES_A_SIBLING.isdisjoint(field)
    }
    variants = {name: described({"fields": without(own[name], common)}, members[name]) for name in members}
    tag_field: Spec = {"type": "string", "required": True}
    descriptions = {annotations(member["properties"][tag]).get("description") for member in members.values()}
    if len(descriptions) == 1 and (description := descriptions.pop()):
        tag_field["description"] = description
    return {
        "discriminator": tag,
        "fields": {tag: tag_field, **common},
        "variants": {
            name: spec if spec["fields"] else without(spec, {"fields"}) for name, spec in variants.items()
        },
    }


def _fields(converter: Converter, schema: Schema, place: Place) -> dict[str, Spec]:
    says_so = not schema.keys().isdisjoint(("additionalProperties", "unevaluatedProperties"))
    others = schema.pop("additionalProperties", schema.pop("unevaluatedProperties", True))
    if keys := converter.listed_keys(schema):
        del schema["propertyNames"]
    elif not says_so:
        place.owner.was_open = True
    elif others is not False:
        place.lose(
            f"a record is closed, so the keys that {shown('additionalProperties', others)} allows are refused"
        )
    conditions = list(take_conditions(schema, place, converter.expander.constants))
    properties, required = schema.pop("properties", {}), dict.fromkeys(schema.pop("required", ()))
    for name in (test.field for condition in conditions for test in condition.when if not test.values):
        members = converter.expander.inlined_members(properties.get(name, True))
        if any(kind_of(member) in ("null", "any") for member in members):
            place.field(name).lose("a condition does not count null as given, so null here requires nothing")
    fields = {}
    for name in dict.fromkeys([*properties, *keys, *required]):
        if not is_name(name):
            place.lose(f"the registry cannot have a field with {shown('name', name)}, so that key is refused")
        elif field := _field(
            converter, name, properties.get(name, others), name in required, place.field(name)
        ):
            fields[name] = field
    for condition in conditions:
        attach(condition, fields, place)
    place.list_leftovers(schema, "object")
    return fields


def _field(converter: Converter, name: str, schema: Any, is_required: bool, place: Place) -> Spec | None:
    about, members = annotations(schema), converter.expander.members(schema, place)
    if not members and not is_required:
        return None  # no value fits, and a closed record refuses it already
    title = about.get("title", "")
    if _letters(title) == _letters(name):
        if title and not is_required and "default" not in about:
            place.note(_NO_DEFAULT)
        title = ""  # Pydantic gives every field its own name as a title
    spec = converter.type_of(members, {"title": title} if title else {}, place)
    if title and not isinstance(spec["type"], NewType):
        about.setdefault("description", title)
    if len(members) == 1 and "$ref" in members[0]:
        about = take(converter.declarations.files.target(members[0]["$ref"]), "default") | about
    if is_required and "default" in about and converter.expander.constants(schema) != [about["default"]]:
        place.note(_REQUIRED_WITH_DEFAULT)
    presence = {"required": True} if is_required else take(about, "default")
    return {"type": spec["type"], **presence} | described(spec, about)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text)).casefold()
