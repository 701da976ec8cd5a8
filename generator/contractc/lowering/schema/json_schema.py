"""A type as a closed JSON Schema. One pass serves every profile, and says in words what a profile drops."""

from collections.abc import Iterable
from typing import Any, TypeAlias

from contractc import ir
from contractc.lowering.members import Member, branches_of, members_of
from contractc.lowering.per_node import per_node
from contractc.lowering.phrases import (
    Limit,
    all_limits,
    clauses_words,
    field_limits,
    limits_of,
    meanings_of,
    sentence,
    test_words,
)
from contractc.lowering.schema.conditionals import conditionals, provided
from contractc.lowering.schema.coverage import keeps, kept_of
from contractc.lowering.schema.profiles import PROFILES, Profile

Schema: TypeAlias = dict[str, Any]

_NULL = {"type": "null"}


def schema_for(type_: ir.Type, profile: str = "direct") -> Schema:
    """Schemas share their parts, so copy one before changing it. None has a `$ref`."""
    chosen = PROFILES[profile]
    # Tool APIs refuse a combinator or a conditional at the root.
    shape = _object(type_, chosen, False) if isinstance(type_, ir.Record) else _shape(type_, chosen)
    return _described(shape, type_.description, _restated(all_limits(type_), chosen), meanings_of(type_))


@per_node
def _shape(type_: ir.Type, profile: Profile) -> Schema:
    """A type below the root, without its own description."""
    limits = {key: value for limit in limits_of(type_) for key, value in kept_of(profile, limit).items()}
    match type_:
        case ir.Scalar():
            return {"type": type_.kind, **limits}
        case ir.Enum():
            return {"type": "string", "enum": list(type_.values)}
        case ir.ListOf():
            items = _described(_shape(type_.item, profile), type_.item.description)
            return {"type": "array", **limits, "items": items}
        case ir.Record() if type_.variants and profile.is_strict:
            return _any_of([_object(branch, profile, False) for branch in branches_of(type_).values()])
        case ir.Record():
            return _object(type_, profile, profile.conditionals)


@per_node
def _object(record: ir.Record, profile: Profile, with_conditionals: bool) -> Schema:
    members = members_of(record)
    schema: Schema = {
        "type": "object",
        "properties": {member.name: _member(member, profile, with_conditionals) for member in members},
        "required": [member.name for member in members if member.required or profile.nulls],
        "additionalProperties": False,
    }
    if with_conditionals and (entries := [*conditionals(members), *_forms_by_variant(members, profile)]):
        schema["allOf"] = entries
    return schema


def _forms_by_variant(members: Iterable[Member], profile: Profile) -> list[Schema]:
    return [
        provided(when, {"properties": {member.name: _shape(field.type, profile)}})
        for member in members
        for field, when in member.forms
        if when
    ]


def _member(member: Member, profile: Profile, with_conditionals: bool) -> Schema:
    clauses = member.clauses
    # A validator's message for a `false` schema explains nothing, so such a rule is always put in words.
    if clauses and with_conditionals and all(clause.effect == "required" for clause in clauses):
        clauses = ()
    conditions = tuple(clauses_words(clauses)) if clauses else ()
    is_nullable = profile.nulls and not member.required
    if len(member.forms) == 1:
        return _field(member.forms[0].field, profile, conditions, is_nullable)
    forms = [
        _field(field, profile, (f"for when {test_words(when)}",), False)
        for field, when in member.forms
        if when
    ]
    return _described(_any_of([*forms, _NULL] if is_nullable else forms), "", conditions)


@per_node
def _field(field: ir.Field, profile: Profile, conditions: tuple[str, ...], is_nullable: bool) -> Schema:
    shape = _shape(field.type, profile)
    if is_nullable:
        shape = _any_of([*shape.get("anyOf", [shape]), _NULL])
    rules = [*_restated(field_limits(field), profile), *conditions]
    return _described(shape, field.description or field.type.description, rules, meanings_of(field.type))


def _any_of(branches: list[Schema]) -> Schema:
    return branches[0] if len(branches) == 1 else {"anyOf": branches}


def _restated(limits: Iterable[Limit], profile: Profile) -> list[str]:
    """What the profile drops, and a `not`, since "must NOT be valid" tells a model nothing."""
    return [limit.words for limit in limits if "not" in limit.keywords or not keeps(profile, limit)]


def _described(shape: Schema, text: str, rules: Iterable[str] = (), meanings: Iterable[str] = ()) -> Schema:
    notes = [*(rule[0].upper() + rule[1:] for rule in rules), *meanings]
    if notes:
        text = " ".join(map(sentence, filter(None, [text.strip(), *notes])))
    return {"description": text, **shape} if text else shape
