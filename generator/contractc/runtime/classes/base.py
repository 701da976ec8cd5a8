"""The base of the generated classes. Pydantic holds the values, and the checker says which it may hold."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Self, TypeAlias

from pydantic import (
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    ModelWrapValidatorHandler,
    SerializerFunctionWrapHandler,
    ValidationInfo,
    model_serializer,
    model_validator,
)
from pydantic_core import CoreSchema

from ..check.unions import TaggedRecord
from ..core.shapes import takes_null
from .binding import Binding
from .building import json_names
from .errors import validation_error, with_pydantic_codes
from .instances import MISSING, Instance, instance_json
from .subclasses import add_gates, is_users_class, noted_fields, parsing_of, validate_subclass

ClassKey: TypeAlias = tuple[str, str | None, str | None]  # a record, its variant, and the agent it is for

_NULL_SCHEMA = {"type": "null"}
_SCHEMA_NOTES = {"default", "description", "title"}


class OwnFields(dict[str, Any]):
    """Fields that are in the contract's own form, whatever the profile of the class that gets them."""


class Checked(Instance):
    """A class whose optional fields hold `MISSING` when they are left out."""

    __record__: ClassVar[str]
    __variant__: ClassVar[str | None] = None
    __sender__: ClassVar[str | None] = None  # the agent that it is narrowed for
    __generated__: ClassVar[type["Checked"]]  # the class itself, or the one that a user's subclass extends
    __absent__: ClassVar[Any] = MISSING
    # The package sets these:
    __classes__: ClassVar[dict[ClassKey, type["Checked"]]]
    __binding_of__: ClassVar[Callable[[type["Checked"]], Binding]]

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if vars(cls).keys() & {"__record__", "__variant__", "__sender__"}:
            cls.__generated__ = cls.__classes__[cls.__record__, cls.__variant__, cls.__sender__] = cls
        elif is_users_class(cls) and not cls.model_config.get("alias_generator"):
            # Pydantic forgets the alias of a field that is declared again.
            names = json_names(cls.__generated__)
            if any(attribute != name for attribute, name in names.items()):
                cls.model_config["alias_generator"] = lambda attribute: names.get(attribute, attribute)

    @classmethod
    def __pydantic_init_subclass__(cls, **options: Any) -> None:
        super().__pydantic_init_subclass__(**options)
        # The first validators run nearest to the fields, and those of a mixin may have come ahead of ours.
        validators = cls.__pydantic_decorators__.model_validators
        for name in [name for name in validators if name not in vars(Checked)]:
            validators[name] = validators.pop(name)

    @model_validator(mode="before")
    @classmethod
    def _after_own_before_validators(cls, given: Any, info: ValidationInfo) -> Any:
        """Notes a subclass's fields as its own `before` validators left them, since this one runs last."""
        if is_users_class(cls) and isinstance(given, Mapping):
            return noted_fields(given, _by_json_name(cls, given, info))
        return given

    @model_validator(mode="wrap")
    @classmethod
    def _keep_contract(cls, given: Any, build: ModelWrapValidatorHandler[Self], info: ValidationInfo) -> Self:
        """Gives the instance. The checker goes first, to tell every fault before True becomes a number."""
        built: Self
        if is_users_class(cls):
            built = validate_subclass(cls, binding_of(cls), given, build, info)
        elif isinstance(given, Mapping):
            built = build(_checked_fields(cls, _by_json_name(cls, given, info), info))
        elif (built := build(given)) is not given:  # it was read from an object's attributes
            _checked_fields(cls, built.__json_fields__(), info)
        return built

    def __json_fields__(self) -> dict[str, Any]:
        binding, given = binding_of(type(self)), self.model_fields_set
        fields = TaggedRecord(self.__record__, {})
        # A field that a subclass adds is among them, so that the checker refuses it and it is not lost.
        for attribute, name in (
            json_names(type(self)) if is_users_class(type(self)) else binding.names
        ).items():
            item, field = vars(self).get(attribute, MISSING), binding.shape.fields.get(name)
            is_null = item is None and attribute in given and (not field or takes_null(field.type))
            if is_null or (item is not None and item is not MISSING):
                fields[name] = item
        return fields

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        """Gives a copy. Unlike Pydantic's own method, this checks the update."""
        copy = super().model_copy(deep=deep)
        if not update:
            return copy
        names = json_names(type(self))
        changes = {names.get(name, name): item for name, item in update.items()}
        checked = self.model_validate(OwnFields(copy.__json_fields__() | changes))
        for name in self.__private_attributes__:
            if hasattr(copy, name):
                setattr(checked, name, getattr(copy, name))
        return checked

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler, /) -> CoreSchema:
        schema = handler(source)
        if is_users_class(cls):
            add_gates(cls, binding_of(cls), handler.resolve_ref_schema(schema))
        return schema

    @classmethod
    def __get_pydantic_json_schema__(cls, core: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        schema = handler(core)
        own = handler.resolve_ref_schema(schema)
        hidden = binding_of(cls).shape.injected if handler.mode == "validation" else ()
        properties = own["properties"].items()
        own["properties"] = {name: _tidied(one) for name, one in properties if name not in hidden}
        return schema


class CheckedWithNone(Checked):
    """A class whose optional fields hold None when they are left out."""

    __absent__ = None

    @model_serializer(mode="wrap")
    def _leave_out_absent(self, dump: SerializerFunctionWrapHandler):  # type: ignore[no-untyped-def]
        # A return type would take the place of the class in its JSON Schema.
        present, names = self.__json_fields__(), binding_of(type(self)).names
        dumped = dump(self).items()
        return {key: item for key, item in dumped if item is not None or names.get(key, key) in present}


def binding_of(model: type[Checked]) -> Binding:
    return model.__binding_of__(model.__generated__)


def _by_json_name(model: type[Checked], given: Mapping[str, Any], info: ValidationInfo) -> dict[str, Any]:
    """Gives the fields under their names in JSON. A constructor may use attribute names, and a reply may not.

    A field that is given under both names keeps both, and the checker refuses one.
    """
    known = {} if parsing_of(info) else binding_of(model).names
    names = {attribute: name for attribute, name in known.items() if name not in given}
    return {names.get(key, key): item for key, item in given.items() if item is not MISSING}


def _checked_fields(model: type[Checked], given: dict[str, Any], info: ValidationInfo) -> dict[str, Any]:
    """Gives the fields for Pydantic to validate, with their defaults, or raises ValidationError."""
    binding, is_exact = binding_of(model), parsing_of(info) is not None
    contract = binding.contract
    verdict = binding.verdict(contract, given, is_exact)
    if not verdict.ok:
        faults = verdict.errors if is_exact else with_pydantic_codes(verdict.errors)
        raise validation_error(model.__name__, faults, instance_json(given))
    checked = {"result": verdict.value} if contract.is_wrapped else verdict.value
    fields = contract.shape(contract.root, checked).fields
    return {
        name: binding.for_pydantic(fields[name].type, given.get(name), item, info.mode)
        for name, item in checked.items()
    }


def _tidied(schema: dict[str, Any]) -> dict[str, Any]:
    """Gives a schema as providers take it: `number` for `int | float`, and no limit beside an `anyOf`."""
    if "anyOf" not in schema:
        inner = (key for key in ("items", "additionalProperties") if isinstance(schema.get(key), dict))
        return schema | {key: _tidied(schema[key]) for key in inner}
    notes = {key: item for key, item in schema.items() if key in _SCHEMA_NOTES}
    limits = {key: item for key, item in schema.items() if key not in (*_SCHEMA_NOTES, "anyOf")}
    members = [_tidied(member) for member in schema["anyOf"]]
    if {"type": "number"} in members:
        members = [member for member in members if member != {"type": "integer"}]
    members = [member if member == _NULL_SCHEMA else member | limits for member in members]
    return (members[0] if len(members) == 1 else {"anyOf": members}) | notes
