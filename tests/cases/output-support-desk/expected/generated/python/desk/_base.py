# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
"""The base of every class. Pydantic holds the values, and the checker says which it may hold."""

from collections.abc import Mapping
from typing import Any, ClassVar, Self

from pydantic import MISSING, GetJsonSchemaHandler, ModelWrapValidatorHandler, ValidationError, model_validator
from pydantic_core import CoreSchema, InitErrorDetails, PydanticCustomError

from ._runtime import Contract
from ._runtime import Fault
from ._runtime import steps_of
from ._runtime import judge_value
from ._runtime import TypeTable
from ._values import CLASSES, Instance, builder, contract, fields_of, json_names, to_json

_NULL = {"type": "null"}
_ANNOTATIONS = {"default", "description", "title"}
# A class's callers expect Pydantic's names for faults. To Pydantic, any other is a `value_error`.
_ERROR_TYPES = {
    "missing": "missing",
    "undeclared": "extra_forbidden",
    "enum": "literal_error",
    "minimum": "greater_than_equal",
    "maximum": "less_than_equal",
    "min_length": "string_too_short",
    "max_length": "string_too_long",
    "min_items": "too_short",
    "max_items": "too_long",
}


class Model(Instance):
    __record__: ClassVar[str]
    __variant__: ClassVar[str | None] = None
    __sender__: ClassVar[str | None] = None  # the agent that it is narrowed for

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if vars(cls).keys() & {"__record__", "__variant__", "__sender__"}:
            CLASSES[cls.__record__, cls.__variant__, cls.__sender__] = cls

    @model_validator(mode="wrap")
    @classmethod
    def _keep_contract(cls, given: Any, build: ModelWrapValidatorHandler[Self]) -> Self:
        """The checker goes first, so that every fault is told at once, and before `"3"` becomes a number."""
        if isinstance(given, Mapping):
            return build(_checked_fields(cls, _by_json_name(cls, given)))
        built = build(given)
        if built is not given:  # it was read from an object's attributes
            _checked_fields(cls, fields_of(built))
        return built

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        """Unlike Pydantic's own, this checks the update."""
        copy = super().model_copy(deep=deep)
        names = json_names(type(self))
        changes = {names.get(name, name): item for name, item in (update or {}).items()}
        return self.model_validate(fields_of(copy) | changes) if changes else copy

    @classmethod
    def __get_pydantic_json_schema__(cls, core: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        schema = handler(core)
        own = handler.resolve_ref_schema(schema)
        hidden = _injected(cls) if handler.mode == "validation" else ()
        own["properties"] = {name: _tidied(one) for name, one in own["properties"].items() if name not in hidden}
        return schema


def validation_error(title: str, faults: list[Fault], given: Any) -> ValidationError:
    """With an entry for each fault, which frameworks show to the model or to the client."""

    def entry(fault: Fault) -> InitErrorDetails:
        steps, found = steps_of(fault["path"]), given
        try:
            for step in steps:
                found = found[step]
        except (LookupError, TypeError):
            found = None
        return {"type": PydanticCustomError(fault["code"], fault["message"]), "loc": steps, "input": found}

    return ValidationError.from_exception_data(title, [entry(fault) for fault in faults])


def _by_json_name(model: type[Model], given: Mapping[str, Any]) -> dict[str, Any]:
    """A field that is given under both of its names keeps both, and the checker refuses one."""
    names = {attribute: name for attribute, name in json_names(model).items() if name not in given}
    return {names.get(key, key): item for key, item in given.items() if item is not MISSING}


def _checked_fields(model: type[Model], given: dict[str, Any]) -> dict[str, Any]:
    """With defaults filled in, and with the member of each union chosen by the checker."""
    own, as_json = _contract_of(model), to_json(given)
    verdict = judge_value(own, as_json)
    if not verdict.ok:
        faults: list[Fault] = [{**one, "code": _ERROR_TYPES.get(one["code"], "value_error")} for one in verdict.errors]
        raise validation_error(model.__name__, faults, as_json)
    build, fields = builder(own, model.__sender__).build, own.shape(own.root, verdict.value).fields
    return {
        # Records are left to Pydantic, which keeps the instances that it is given.
        name: given[name]
        if given.get(name) is not None and _holds_records(own, fields[name].type)
        else build(fields[name].type, item, {})
        for name, item in verdict.value.items()
    }


def _contract_of(model: type[Model]) -> Contract:
    """The class of an agent's whole reply is held to that agent's contract."""
    if model.__sender__ and (reply := contract(model.__sender__, "code")).root["name"] == model.__record__:
        return reply
    return contract(model.__record__)


def _holds_records(own: Contract, type_: TypeTable) -> bool:
    seen = []
    while "of" in type_ and type_ not in seen:
        seen.append(type_)
        type_ = own.type(type_["of"])
    return type_["kind"] == "record"


def _injected(model: type[Model]) -> Mapping[str, str]:
    own = contract(model.__record__)
    return own.shape(own.root, {own.root.get("discriminator", ""): model.__variant__}).injected


def _tidied(schema: dict[str, Any]) -> dict[str, Any]:
    """Providers take `number` for `int | float`, and no limit beside an `anyOf`."""
    if "anyOf" not in schema:
        inner = (key for key in ("items", "additionalProperties") if isinstance(schema.get(key), dict))
        return schema | {key: _tidied(schema[key]) for key in inner}
    notes = {key: item for key, item in schema.items() if key in _ANNOTATIONS}
    limits = {key: item for key, item in schema.items() if key not in (*_ANNOTATIONS, "anyOf")}
    members = [_tidied(member) for member in schema["anyOf"]]
    if {"type": "number"} in members:
        members = [member for member in members if member != {"type": "integer"}]
    members = [member if member == _NULL else member | limits for member in members]
    return (members[0] if len(members) == 1 else {"anyOf": members}) | notes
