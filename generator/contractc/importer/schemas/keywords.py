"""What each keyword of JSON Schema does: it describes a value, limits one kind of value, or neither."""

from collections.abc import Container
from typing import Any, TypeAlias

from contractc import ir
from contractc.names import snake_case

Schema: TypeAlias = dict[str, Any]

# The registry has a key for each of these.
ANNOTATIONS = frozenset({"title", "description", "default", "examples"})
# These say nothing of a value, so nobody misses them.
BOOKKEEPING = frozenset({"$schema", "$id", "id", "$anchor", "$defs", "definitions", "$comment", "readOnly"})
COMBINATORS = frozenset({"$ref", "allOf", "anyOf", "oneOf", "type", "enum", "const", "nullable"})

_ON_NUMBERS = frozenset({"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"})
LIMITS_BY_KIND = {
    "string": frozenset({"minLength", "maxLength", "pattern", "format"}),
    "integer": _ON_NUMBERS,
    "number": _ON_NUMBERS,
    "boolean": frozenset(),
    "null": frozenset(),
    "array": frozenset({"items", "prefixItems", "additionalItems", "unevaluatedItems", "uniqueItems"})
    | {"minItems", "maxItems", "contains", "minContains", "maxContains"},
    "object": frozenset({"properties", "required", "additionalProperties", "unevaluatedProperties"})
    | {"patternProperties", "propertyNames", "minProperties", "maxProperties"}
    | {"dependencies", "dependentRequired", "dependentSchemas"},
}
LIMITS: frozenset[str] = frozenset().union(*LIMITS_BY_KIND.values())
# All that can make a value fail. A validator passes over any other keyword.
ASSERTIONS = LIMITS | COMBINATORS | {"not", "if", "then", "else", "$dynamicRef", "$recursiveRef"}


def take(schema: Schema, *keywords: str) -> dict[str, Any]:
    """Takes keywords out of the schema, and gives them the registry's spelling."""
    return {snake_case(keyword): schema.pop(keyword) for keyword in keywords if keyword in schema}


def take_limits(schema: Schema, kind: str) -> dict[str, Any]:
    """Takes out the keywords that are limits of that kind of type as they stand, and gives those limits."""
    return {
        key: schema.pop(one.keyword)
        for key, one in sorted(ir.CONSTRAINTS.items(), key=lambda entry: "max" in entry[0])  # as people write
        if kind in one.kinds and one.keyword in schema and not one.as_keyword
    }


def only(schema: Schema, keywords: Container[str]) -> Schema:
    return {keyword: value for keyword, value in schema.items() if keyword in keywords}


def without(schema: Schema, keywords: Container[str]) -> Schema:
    return {keyword: value for keyword, value in schema.items() if keyword not in keywords}


def kind_of(member: Schema) -> str:
    """Gives a member's `type`, which people often leave out where `properties` or `items` implies it."""
    is_object = not member.keys().isdisjoint(("properties", "additionalProperties"))
    return str(member.get("type", "object" if is_object else "array" if "items" in member else "any"))


def without_null(members: list[Schema]) -> list[Schema]:
    return [member for member in members if member.get("type") != "null"]


def allows_anything(schema: Any) -> bool:
    return schema is True or (isinstance(schema, dict) and ASSERTIONS.isdisjoint(schema))
