"""The classes of `output_type`, which stand between a framework and `parse`."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any, ClassVar, NamedTuple

from pydantic import BaseModel, GetCoreSchemaHandler, GetJsonSchemaHandler, ValidationInfo
from pydantic_core import CoreSchema, core_schema

from ..core.contract import Contract
from ..core.faults import ContractError
from ..core.profiles import encoding_of
from ..package.functions import ParseOptions
from ..records import walk
from .base import Checked, OwnFields
from .errors import validation_error
from .instances import instance_json
from .narrowing import refuse_unfit_subclass
from .subclasses import parsing_of


class Output(NamedTuple):
    """What `output_type` was asked for, and the package's two functions that serve it."""

    name: Any  # an agent, a type or a class
    contract: Contract
    options: ParseOptions
    parse: Callable[[Any, object, ParseOptions, Any], Any]  # the last is Pydantic's context
    schema: Callable[[Any, str], dict[str, Any]]  # for a name and a profile


class _OutputClass(type(BaseModel)):  # type: ignore[misc]
    def __call__(cls: Any, /, **fields: Any) -> Any:
        return cls.model_validate(fields)

    def __instancecheck__(cls, instance: object) -> Any:
        if is_stand_in(cls):
            return isinstance(instance, cls.__bases__[-1])
        return super().__instancecheck__(instance)


def is_stand_in(model: object) -> bool:
    """Tells whether a class came from `output_type` itself. It then gives instances of its base."""
    return isinstance(model, type) and "__output__" in vars(model)


def output_class(base: type[Checked], title: str, output: Output) -> Any:
    """Gives a subclass that has the profile's schema, and validates with `parse`."""
    base.model_rebuild()  # its fields may name classes that only its own module can see
    description = output.schema(output.name, output.options.profile).get("description")
    members = {"__module__": base.__module__, "__doc__": description, "__output__": output}
    metaclass: Any = _OutputClass
    return metaclass(title, (base,) if issubclass(base, _ReadsReplies) else (_ReadsReplies, base), members)


class _ReadsReplies(Checked):
    __output__: ClassVar[Output]

    @classmethod
    def __pydantic_init_subclass__(cls, **options: Any) -> None:
        super().__pydantic_init_subclass__(**options)
        cls.__pydantic_custom_init__ = False  # an `__init__` would send the fields through `parse` again
        if not is_stand_in(cls):
            with suppress(NameError):  # a field names a class that comes later, so its first use will tell
                refuse_unfit_subclass(cls)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler, /) -> CoreSchema:
        output = cls.__output__

        def parse(reply: Any, info: ValidationInfo) -> Any:
            try:
                return output.parse(_name_of(cls), reply, output.options, info.context)
            except ContractError as error:
                raise validation_error(cls.__name__, error.errors, reply) from None

        def parse_once(reply: Any, validate: Callable[[Any], Any], info: ValidationInfo) -> Any:
            return validate(reply) if parsing_of(info) or isinstance(reply, OwnFields) else parse(reply, info)

        if is_stand_in(cls):
            dump = _serializer(output, core_schema.any_schema())
            return core_schema.with_info_plain_validator_function(parse, serialization=dump)
        own = super().__get_pydantic_core_schema__(source, handler)
        return core_schema.with_info_wrap_validator_function(
            parse_once, own, serialization=_serializer(output, own)
        )

    @classmethod
    def __get_pydantic_json_schema__(cls, core: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        # A dump is in the contract's own form, and a server's clients hold it to the schema of dumps.
        profile = cls.__output__.options.profile if handler.mode == "validation" else "direct"
        schema = cls.__output__.schema(_name_of(cls), profile)
        return {**_handed_over(schema, f"{cls.__name__}-{id(cls)}", handler), "title": cls.__name__}


def _name_of(model: type[_ReadsReplies]) -> Any:
    return model.__output__.name if is_stand_in(model) else model


def _serializer(output: Output, schema: CoreSchema) -> core_schema.SerSchema:
    """Gives a serializer whose dumps read back equal: an `any` that is read from JSON text is written so."""
    contract = output.contract
    reads_text = encoding_of(output.options.profile).json_text and "is_unbounded" in contract.tables

    def dump(instance: Any, dump_plainly: Callable[[Any], Any]) -> Any:
        dumped = dump_plainly(instance)
        value = instance_json(instance.result if contract.is_wrapped else instance) if reads_text else None
        for steps, type_, item in walk(contract, value) if reads_text else ():
            if type_["kind"] == "any":
                with suppress(LookupError):  # the caller may have left the field out
                    holder = dumped
                    for step in steps[:-1]:
                        holder = holder[step]
                    if holder[steps[-1]] == item:
                        holder[steps[-1]] = json.dumps(item, ensure_ascii=False)
        return dumped

    return core_schema.wrap_serializer_function_ser_schema(dump, schema=schema)


def _handed_over(schema: dict[str, Any], owner: str, handler: GetJsonSchemaHandler) -> dict[str, Any]:
    """Gives a copy without definitions. Pydantic must keep those, as OpenAPI has them in another place."""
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
