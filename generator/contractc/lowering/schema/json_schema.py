"""A type as a closed JSON Schema. One pass serves every profile, and says in words what a profile drops."""

from collections.abc import Iterable
from typing import Any, TypeAlias, assert_never

from contractc import ir
from contractc.caching import cached_on_node
from contractc.lowering.phrases import (
    Limit,
    all_limits,
    clauses_words,
    default_words,
    field_limits,
    limits_of,
    meanings_of,
    test_words,
)
from contractc.lowering.schema.conditionals import conditionals, provided
from contractc.lowering.schema.coverage import keeps, kept_of
from contractc.lowering.schema.profiles import PROFILES, Profile
from contractc.markdown_text import sentence

Schema: TypeAlias = dict[str, Any]

_NULL = {"type": "null"}


class Properties(dict[str, Any]):
    """The `properties` of a record's schema, which know whose they are."""

    def __init__(self, record: ir.Record, schemas: Schema) -> None:
        super().__init__(schemas)
        self.record = record


@cached_on_node
def schema_for(type_: ir.Type, profile: str = "direct") -> Schema:
    """Gives a type's schema. Schemas share their parts, so copy one before changing it."""
    chosen = PROFILES[profile]
    # Tool APIs refuse a combinator or a conditional at the root.
    body = _object(type_, chosen, False) if isinstance(type_, ir.Record) else _body(type_, chosen)
    schema = _described(
        body, type_.description, _restated(type_, all_limits(type_), chosen), meanings_of(type_)
    )
    return _with_definitions(schema, type_, chosen)


def property_below_root(member: ir.Member, field: ir.Field) -> Schema:
    """Gives one form of a member, as the `direct` schema of a reply that holds its record has it."""
    return _member(member._replace(forms=(ir.FieldForm(field),)), PROFILES["direct"], True)


def field_schema(member: ir.Member, field: ir.Field, profile: str) -> Schema:
    """Gives one form of a member as a schema that stands alone, with its conditions in words."""
    chosen = PROFILES[profile]
    schema = _member(member._replace(forms=(ir.FieldForm(field),)), chosen, False)
    return _with_definitions(schema, field.type, chosen)


def without_descriptions(schema: Any) -> Any:
    """Gives a copy of a schema with none of its prose. A field that is called `description` stays."""
    if not isinstance(schema, dict):
        return [without_descriptions(one) for one in schema] if isinstance(schema, list) else schema
    bare = {}
    for keyword, value in schema.items():
        if keyword in ("properties", "$defs", "dependencies"):
            bare[keyword] = {name: without_descriptions(inner) for name, inner in value.items()}
        elif keyword != "description":
            bare[keyword] = value if keyword == "default" else without_descriptions(value)
    return bare


def field_descriptions(record: ir.Record, profile: str) -> dict[str, str]:
    """Gives the description that each field of a record without variants has in the record's schema."""
    return {
        one.name: _field_description(one.forms[0].field, PROFILES[profile], _conditions_in_words(one, False))
        for one in ir.members_of(record)
    }


def _with_definitions(schema: Schema, type_: ir.Type, profile: Profile) -> Schema:
    definitions = {one.name: _definition(one, profile) for one in ir.recursive_types_in(type_)}
    return {**schema, "$defs": definitions} if definitions else schema


def _definition(type_: ir.Type, profile: Profile) -> Schema:
    return _described(_body(type_, profile), type_.description)


def _shape(type_: ir.Type, profile: Profile) -> Schema:
    """Gives the schema of a type below the root, without its own description."""
    return {"$ref": f"#/$defs/{type_.name}"} if ir.is_recursive(type_) else _body(type_, profile)


@cached_on_node
def _body(type_: ir.Type, profile: Profile) -> Schema:
    limits = {key: value for limit in limits_of(type_) for key, value in kept_of(profile, limit).items()}
    match type_:
        case ir.Scalar():
            return {"type": type_.kind, **limits}
        case ir.Enum():
            return {"type": "integer" if type_.is_numeric else "string", "enum": list(type_.values)}
        case ir.AnyValue():
            return {"type": "string"} if profile.encoding.json_text else {}
        case ir.ListOf():
            return {"type": "array", **limits, "items": _held(type_.item, profile)}
        case ir.MapOf() if profile.encoding.pairs:
            pair = {"key": {"type": "string"}, "value": _held(type_.value, profile)}
            return {"type": "array", "items": _closed(pair, list(pair))}
        case ir.MapOf():
            return {"type": "object", "additionalProperties": _held(type_.value, profile)}
        case ir.Nullable():
            return _any_of([_shape(type_.value, profile), _NULL])
        case ir.AnyOf():
            return _any_of([_union_member(member, profile) for member in type_.members])
        case ir.Record() if type_.variants and profile.is_strict:
            branches = [_object(branch, profile, False) for branch in ir.branches_of(type_).values()]
            tags = [type_.discriminator or ""] if len(branches) > 1 else []
            return _any_of([_tag_first(branch, tags, profile) for branch in branches])
        case ir.Record():
            return _object(type_, profile, profile.conditionals)
        case _:
            assert_never(type_)


def _held(type_: ir.Type, profile: Profile) -> Schema:
    return _described(_shape(type_, profile), _own_description(type_))


def _own_description(type_: ir.Type) -> str:
    return "" if ir.is_recursive(type_) else type_.description  # that of a definition stands in `$defs`


def _union_member(type_: ir.Type, profile: Profile) -> Schema:
    shape = _tag_first(_shape(type_, profile), ir.tags_of(type_), profile)
    rules = _restated(type_, all_limits(type_), profile)
    return _described(shape, _own_description(type_), rules, meanings_of(type_))


def _tag_first(schema: Schema, tags: list[str], profile: Profile) -> Schema:
    if not (profile.tags_first and tags and "properties" in schema):
        return schema
    properties = schema["properties"]
    return {**schema, "properties": Properties(properties.record, {tags[0]: None, **properties})}


@cached_on_node
def _object(record: ir.Record, profile: Profile, with_conditionals: bool) -> Schema:
    members = ir.members_of(record)
    properties = Properties(record, {one.name: _member(one, profile, with_conditionals) for one in members})
    schema = _closed(
        properties, [member.name for member in members if member.required or profile.encoding.nulls]
    )
    if with_conditionals and (entries := [*conditionals(members), *_forms_by_variant(members, profile)]):
        schema["allOf"] = entries
    return schema


def _closed(properties: Schema, required: list[str]) -> Schema:
    return {"type": "object", "properties": properties, "required": required, "additionalProperties": False}


def _forms_by_variant(members: Iterable[ir.Member], profile: Profile) -> list[Schema]:
    return [
        provided(when, {"properties": {member.name: _shape(field.type, profile)}})
        for member in members
        for field, when in member.forms
        if when
    ]


def _member(member: ir.Member, profile: Profile, with_conditionals: bool) -> Schema:
    conditions = _conditions_in_words(member, with_conditionals)
    adds_null = profile.encoding.nulls and not member.required
    if len(member.forms) == 1:
        return _field(member.forms[0].field, profile, conditions, adds_null)
    forms = [
        _field(field, profile, (f"for when {test_words(when)}",), False)
        for field, when in member.forms
        if when
    ]
    return _described(_any_of([*forms, _NULL] if adds_null else forms), "", conditions)


def _conditions_in_words(member: ir.Member, with_conditionals: bool) -> tuple[str, ...]:
    clauses = member.clauses
    # A validator's message for a `false` schema explains nothing, so such a rule is always put in words.
    if not clauses or (with_conditionals and all(clause.effect == "required" for clause in clauses)):
        return ()
    return tuple(clauses_words(clauses))


@cached_on_node
def _field(field: ir.Field, profile: Profile, conditions: tuple[str, ...], adds_null: bool) -> Schema:
    shape = _shape(field.type, profile)
    if adds_null:
        shape = _any_of([shape, _NULL])
    if field.default and profile.takes_default:
        shape = _beside(shape) | {"default": field.default.value}
    return _described(shape, _field_description(field, profile, conditions))


def _field_description(field: ir.Field, profile: Profile, conditions: tuple[str, ...]) -> str:
    rules = [*_restated(field.type, field_limits(field), profile), *conditions]
    if field.default and not profile.takes_default:
        rules.append(_default_rule(field.type, field.default, profile))
    text = field.description or _own_description(ir.without_null(field.type))
    return _description(text, rules, meanings_of(field.type))


def _default_rule(type_: ir.Type, default: ir.Default, profile: Profile) -> str:
    """Gives a default in words.

    Where every field must be sent, only null can ask for it, unless null is a value.
    """
    rule = f"it is {default_words(default)}"
    if not profile.encoding.nulls or default.value is None:
        return rule
    if ir.is_nullable(type_):
        return f"{rule}, which you must write out, since null stays null"
    return f"{rule}, which null stands for"


def _any_of(branches: list[Schema]) -> Schema:
    flat = [
        one for branch in branches for one in (branch["anyOf"] if list(branch) == ["anyOf"] else [branch])
    ]
    flat = [one for one in flat if one is not _NULL] + [_NULL] * any(one is _NULL for one in flat)
    return flat[0] if len(flat) == 1 else {"anyOf": flat}


def _beside(shape: Schema) -> Schema:
    """Gives a shape that other keywords may stand beside, which providers do not allow for a `$ref`."""
    return {"anyOf": [shape]} if "$ref" in shape else shape


def _restated(type_: ir.Type, limits: Iterable[Limit], profile: Profile) -> list[str]:
    """Gives in words what the profile drops or encodes.

    A `not` is among them, since "must NOT be valid" tells a model nothing.
    """
    dropped = [limit.words for limit in limits if "not" in limit.keywords or not keeps(profile, limit)]
    kinds = {one.kind for one in ir.layers_of(type_)}
    if "map" in kinds and profile.encoding.pairs:
        dropped.append("a map, as a list of keys and values in which no key comes twice")
    if "any" in kinds and profile.encoding.json_text:
        dropped.append("a value of any kind, as JSON in a string")
    return dropped


def _described(shape: Schema, text: str, rules: Iterable[str] = (), meanings: Iterable[str] = ()) -> Schema:
    text = _description(text, rules, meanings)
    return {"description": text, **_beside(shape)} if text else shape


def _description(text: str, rules: Iterable[str], meanings: Iterable[str]) -> str:
    notes = [*(rule[0].upper() + rule[1:] for rule in rules), *meanings]
    return " ".join(map(sentence, filter(None, [text.strip(), *notes]))) if notes else text
