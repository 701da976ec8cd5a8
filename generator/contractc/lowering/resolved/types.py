"""Types and fields as `resolve` gives them. Null is a flag on a type, so no template has to unwrap it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, assert_never

from contractc import ir
from contractc.caching import cached_on_node
from contractc.lowering.phrases import field_words, presence_words


class ResolvedField(dict[str, Any]):
    """A field's JSON, which knows its source for `field_schema`. A template cannot reach a private name."""

    _source: tuple[ir.Member, ir.Field]


def source_of(field: object) -> tuple[ir.Member, ir.Field] | None:
    """Gives the member and its form that a field's JSON was made from, or None for any other value."""
    return field._source if isinstance(field, ResolvedField) else None


@cached_on_node
def use(type_: ir.Type) -> dict[str, Any]:
    """Gives a type where it is used. What a declared one holds, perhaps itself, is left to its definition."""
    name, inner = type_.name, ir.without_null(type_)
    outer = type_
    while not name and isinstance(outer, ir.Nullable):
        outer = outer.value
        name = outer.name
    return {
        "kind": inner.kind,
        "name": name,
        "nullable": ir.takes_null(type_),
        "limits": {key: ir.CONSTRAINTS[key].as_json(value) for key, value in inner.limits.items()},
        **({} if name and not isinstance(inner, ir.Enum) else _contents(inner)),
    }


@cached_on_node
def definition(type_: ir.Type, as_sent: bool = False) -> dict[str, Any]:
    """Gives a declared type and all that it holds. `as_sent` narrows a common field as its variants do."""
    about = {"description": type_.description, "example": type_.example, "meta": dict(type_.meta)}
    return (
        use(type_) | about | (_record(type_, as_sent) if isinstance(type_, ir.Record) else _contents(type_))
    )


def _contents(type_: ir.Type) -> dict[str, Any]:
    match type_:
        case ir.Scalar() | ir.AnyValue():
            return {}
        case ir.Enum():
            choices = [{"value": value, "description": meaning} for value, meaning in type_.values.items()]
            return {"choice_kind": "integer" if type_.is_numeric else "string", "choices": choices}
        case ir.ListOf():
            return {"item": use(type_.item)}
        case ir.MapOf():
            return {"value": use(type_.value)}
        case ir.Nullable():
            return _contents(type_.value)
        case ir.AnyOf():
            return {"members": [use(member) for member in type_.members]}
        case ir.Record():
            return _record(type_, False)
        case _:
            assert_never(type_)


def _record(record: ir.Record, as_sent: bool) -> dict[str, Any]:
    fields = [_field(_in_any_variant(record, member, as_sent), member) for member in ir.members_of(record)]
    return {
        "fields": fields[: len(record.fields)],
        "all_fields": fields,
        "conditions": _conditions(record.conditions),
        "discriminator": record.discriminator,
        "variants": [_variant(variant, ir.branches_of(record)[variant.name]) for variant in record.variants],
        "document": record.document and _document(record.document),
        "rules": [rule._asdict() for rule in record.rules],
        "avoid": list(record.avoid),
        "examples": list(record.examples),
        "derived_from": list(record.derived_from),
    }


def _in_any_variant(record: ir.Record, member: ir.Member, as_sent: bool) -> ir.Field:
    """Gives one field that takes whatever a variant may put under the name."""
    first, *others = (form.field for form in member.forms)
    common = record.by_name.get(member.name)
    shapes = (ir.shape_of(form.field.type) for form in member.forms)
    if common and (not as_sent or (others and ir.shape_of(common.type) in shapes)):
        return common
    if not others:
        return first
    return replace(first, of=ir.AnyOf(of=tuple(field.of for field in (first, *others)), at=first.at))


def _variant(variant: ir.Variant, branch: ir.Record) -> dict[str, Any]:
    fields = {member.name: _field(member.forms[0].field, member) for member in ir.members_of(branch)}
    for name in fields.keys() & variant.field_examples.keys():
        fields[name]["example"] = variant.field_examples[name]
    return {
        "name": variant.name,
        "description": variant.description,
        "fields": [fields[own.name] for own in variant.fields if own.name in fields],
        "requires": list(variant.requires),
        "refines": [common.name for common in variant.refined],
        "all_fields": list(fields.values()),
        "conditions": _conditions(one for one in branch.conditions if one.field in fields),
        "examples": list(variant.examples),
        "meta": dict(variant.meta),
    }


def _field(field: ir.Field, member: ir.Member) -> dict[str, Any]:
    entry = {
        "name": field.name,
        "type": use(field.type),
        "required": member.required,
        "description": field.description,
        "example": field.example,
        "has_default": field.default is not None,
        "default": field.default.value if field.default else None,
        "injected": field.injected,
        "at_least": field.at_least,
        "was": list(field.was),
        "meta": dict(field.meta),
        "presence_words": presence_words(member),
        "type_words": field_words(field),
    }
    resolved = ResolvedField(entry)
    resolved._source = member, field
    return resolved


def _conditions(conditions: Iterable[ir.Condition]) -> list[dict[str, Any]]:
    return [
        {
            "field": field,
            "effect": effect,
            "when": [{"field": test.field, "one_of": test.values and list(test.values)} for test in when],
        }
        for effect, field, when in conditions
    ]


def _document(document: ir.Document) -> dict[str, Any]:
    sections = list(map(_section, document.sections))
    return {"title": str(document.title), "strict": document.strict, "sections": sections}


def _section(section: ir.Section) -> dict[str, Any]:
    return {
        "field": section.field,
        "heading": "" if section.place == "lead" else str(section.heading),
        "layout": "label" if section.place == "label" else section.layout,
        "item": section.item and str(section.item),
        "ticked": section.ticked,
        "remark": section.remark,
        "sections": list(map(_section, section.sections)),
    }
