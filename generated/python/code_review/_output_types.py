# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
"""The classes of `output_type`, which stand between a framework and `parse`."""

from collections.abc import Callable
from typing import Any

from pydantic import BaseModel, GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic_core import CoreSchema, core_schema

from ._base import validation_error
from ._runtime import ContractError
from ._values import Instance


class _StandsForItsBase(type(BaseModel)):  # type: ignore[misc]
    def __instancecheck__(cls, instance: object) -> bool:
        return isinstance(instance, cls.__mro__[1])


def output_class(base: type[Instance], title: str, schema: dict[str, Any], parse: Callable[[Any], Any]) -> Any:
    """A subclass that is never instantiated: every way to build one gives what `parse` gives."""

    def validate(reply: Any) -> Any:
        try:
            return parse(reply)
        except ContractError as error:
            raise validation_error(title, error.errors, reply) from None

    def __new__(cls: type, /, **fields: Any) -> Any:
        return validate(fields)

    def __get_pydantic_core_schema__(cls: type, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        as_itself = core_schema.simple_ser_schema("any")
        return core_schema.no_info_plain_validator_function(validate, serialization=as_itself)

    def __get_pydantic_json_schema__(cls: type, core: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return {**_handed_over(schema, f"{title}-{id(schema)}", handler), "title": title}

    base.model_rebuild()  # its fields may name classes that only its own module can see
    members: dict[str, Any] = {
        "__module__": __package__,
        "__doc__": schema.get("description"),
        "__new__": __new__,
        "__get_pydantic_core_schema__": classmethod(__get_pydantic_core_schema__),
        "__get_pydantic_json_schema__": classmethod(__get_pydantic_json_schema__),
    }
    return _StandsForItsBase(title, (base,), members)


def _handed_over(schema: dict[str, Any], owner: str, handler: GetJsonSchemaHandler) -> dict[str, Any]:
    """A copy for Pydantic, which must keep the definitions itself, as OpenAPI has them in another place."""
    definitions = schema.get("$defs", {})
    references = {
        f"#/$defs/{name}": handler(core_schema.definition_reference_schema(f"{name}:{owner}"))["$ref"]
        for name in definitions
    }

    def redirected(value: Any, key: str = "") -> Any:
        if isinstance(value, dict):
            return {key: redirected(item, key) for key, item in value.items()}
        if isinstance(value, list):
            return [redirected(item) for item in value]
        return references.get(value, value) if key == "$ref" else value

    for name, definition in definitions.items():
        metadata = {"pydantic_js_updates": redirected(definition)}
        stand_in = core_schema.any_schema(ref=f"{name}:{owner}", metadata=metadata)
        handler(core_schema.definitions_schema(core_schema.any_schema(), [stand_in]))
    return {key: redirected(item) for key, item in schema.items() if key != "$defs"}
