"""The JSON Schemas that datamodel-code-generator writes the classes from.

Pydantic is told only the limits that it judges as the checker does. The others, such as patterns, go to the
class's own JSON Schema alone, and the base class runs the checker.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, assert_never

from contractc import ir
from contractc.targets.python.codegen import RUNTIME, reference

Schema: TypeAlias = dict[str, Any]

SCHEMA_ONLY = "x-json_schema_extra"
_DATE_FORMATS = ("date", "date-time")
_AS_WRITTEN = f"{RUNTIME}.DatetimeAsWritten"
_BOUNDS = {"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"}
_SIZES = {"minLength", "maxLength", "minItems", "maxItems"}
_TEXT_LIMITS = ("pattern", "min_length", "max_length")
_NULL = {"type": "null"}


class SchemaWriter:
    """Writes the schemas of one definition. `name_of` gives the definition that stands for a type."""

    def __init__(self, name_of: Callable[[ir.Type], str], *, with_limits: bool) -> None:
        self.uses: list[str] = []
        self._name_of = name_of
        self._with_limits = with_limits

    def use(self, type_: ir.Type) -> Schema:
        return self._reference(type_) if type_.class_name else self.spelt_out(type_)

    def spelt_out(self, type_: ir.Type) -> Schema:
        match type_:
            case ir.Scalar() if "const" in type_.limits:
                return {"type": "boolean", "enum": [type_.limits["const"]]}
            case ir.Scalar() if self._with_limits and _has_limit_on_its_spelling(type_):
                return {"type": "string", "customTypePath": _AS_WRITTEN, **self._limits(type_)}
            case ir.Scalar():
                # With `int` in its type, 85 is not dumped as 85.0.
                kind = ["integer", "number"] if type_.kind == "number" else type_.kind
                return {"type": kind, **self._limits(type_)}
            case ir.Enum():
                return {"type": "integer" if type_.is_numeric else "string", "enum": list(type_.values)}
            case ir.AnyValue():
                return {}
            case ir.ListOf():
                return {"type": "array", "items": self._inner(type_.item), **self._limits(type_)}
            case ir.MapOf():
                return {"type": "object", "additionalProperties": self._inner(type_.value)}
            case ir.Nullable():
                return _or_null(self.use(type_.value))
            case ir.AnyOf():
                members = map(self._inner, type_.members)
                return {"anyOf": [one for member in members for one in member.get("anyOf", [member])]}
            case ir.Record():
                return self._reference(type_)
            case _:
                assert_never(type_)

    def _inner(self, type_: ir.Type) -> Schema:
        """Gives the schema of a type inside a list, a map or a union, where limits need a definition."""
        return self._reference(type_) if self._limits(ir.without_null(type_)) else self.use(type_)

    def _reference(self, type_: ir.Type) -> Schema:
        self.uses.append(self._name_of(type_))
        return reference(self.uses[-1])

    def _limits(self, type_: ir.Type) -> Schema:
        if not (self._with_limits and type_.limits) or "const" in type_.limits:
            return {}
        keywords: Schema = {}
        for key, limit in type_.limits.items():
            keywords |= ir.CONSTRAINTS[key].keywords(limit)
        keywords.pop("not", None)  # a style, which providers refuse and the description states
        known = {key: value for key, value in keywords.items() if _pydantic_knows(type_, key, value)}
        others = {key: value for key, value in keywords.items() if key not in known}
        return known | ({SCHEMA_ONLY: others} if others else {})


def is_date(type_: ir.Type) -> bool:
    return type_.limits.get("format") in _DATE_FORMATS


def _has_limit_on_its_spelling(type_: ir.Type) -> bool:
    """Tells whether the type is a time that may break its contract if it is written in another way."""
    return type_.limits.get("format") == "date-time" and not type_.limits.keys().isdisjoint(_TEXT_LIMITS)


def _pydantic_knows(type_: ir.Type, keyword: str, value: Any) -> bool:
    if is_date(type_):
        return keyword == "format"
    # For `int | float` it would write `ge` and `le` into the JSON Schema.
    return keyword in _SIZES or (keyword in _BOUNDS and type_.kind == "integer" and isinstance(value, int))


def _or_null(schema: Schema) -> Schema:
    """Gives the schema with null too. Limits beside an `anyOf` would make the library invent a name."""
    kinds = schema.get("type")
    if kinds in (None, "object") or "enum" in schema:
        return {"anyOf": [*schema.get("anyOf", [schema]), _NULL]}
    return {**schema, "type": [*([kinds] if isinstance(kinds, str) else kinds), "null"]}
