# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
"""From JSON that the checker has passed to the package's own values, and back."""

from collections.abc import Mapping
from datetime import date, datetime
from functools import cache
from typing import Any, Generic, NamedTuple, TypeVar, assert_never

from pydantic import MISSING, BaseModel, ConfigDict

from ._runtime.checker import member_of
from ._runtime.contract import Contract
from ._runtime.limits import MAX_DEPTH
from ._runtime.scalar_checks import Memo
from ._runtime.shapes import Shape
from ._runtime.tables import TypeTable, Use
from ._tables import TABLES

_Value = TypeVar("_Value", covariant=True)


class Instance(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        protected_namespaces=(),
        serialize_by_alias=True,
        validate_by_name=True,
    )

    # A class is built on first use, so that a large package imports quickly. The setting is then taken
    # back, since it would defer FastAPI's adapters too, and FastAPI warns on the first request if they are.
    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        cls.model_config["defer_build"] = True

    @classmethod
    def __pydantic_init_subclass__(cls, **options: Any) -> None:
        cls.model_config["defer_build"] = False


class Result(Instance, Generic[_Value]):
    """A reply that is no plain record, as a framework gets it from `output_type`."""

    result: _Value


# By record and variant, and by the agent if the class is narrowed for one.
CLASSES: dict[tuple[str, str | None, str | None], type[Instance]] = {}


@cache
def contract(name: str, *admits: str) -> Contract:
    """`admits` has the kinds of injected field that a reply may hold."""
    return Contract(TABLES, name, admits=admits)


def to_json(value: Any, depth: int = 0) -> Any:
    """A copy in JSON's own types. What is no JSON, or too deep, is left for the checker."""
    if isinstance(value, (str, int, float)) or depth > MAX_DEPTH:
        return value
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, Instance):
        value = fields_of(value)
    if isinstance(value, Mapping):
        return {key: to_json(item, depth + 1) for key, item in value.items() if item is not MISSING}
    if isinstance(value, (list, tuple)):
        return [to_json(item, depth + 1) for item in value]
    return value


def fields_of(instance: Instance) -> dict[str, Any]:
    """The fields that are not absent, by their names in JSON."""
    names, given = json_names(type(instance)), instance.model_fields_set
    return {
        names[attribute]: item
        for attribute, item in vars(instance).items()
        if attribute in names and item is not MISSING and (item is not None or attribute in given)
    }


@cache
def json_names(model: type[Instance]) -> dict[str, str]:
    """For each attribute, in order."""
    model.model_rebuild()  # a field that names a later class has no alias until then
    return {name: name if field.alias is None else field.alias for name, field in model.model_fields.items()}


class Builder:
    """Builds values that need no more checking. One builder serves one whole value."""

    def __init__(self, contract: Contract, sender: str | None = None) -> None:
        self._contract = contract
        self._sender = sender or contract.name
        self._memo: Memo = {}

    def build(self, use: Use, value: Any) -> Any:
        type_ = self._contract.type(use)
        match type_["kind"]:
            case "record":
                return self._record(self._contract.shape(type_, value), value)
            case "integer" | "enum":
                return int(value) if isinstance(value, float) else value  # JSON may write 7 as 7.0
            case "string" if type_.get("format") == "date":
                return date.fromisoformat(value)
            case "string" if type_.get("format") == "date-time":
                return datetime.fromisoformat(value.upper())
            case "string" | "number" | "boolean" | "any":
                return value
            case "list":
                return [self.build(type_["of"], item) for item in value]
            case "map":
                return {key: self.build(type_["of"], item) for key, item in value.items()}
            case "nullable":
                return None if value is None else self.build(type_["of"], value)
            case "union":
                member = type_["members"][member_of(self._contract, type_, value, self._memo)]
                return self.build(member["type"], value)
            case _:
                assert_never(type_["kind"])

    def _record(self, shape: Shape, value: dict[str, Any]) -> Any:
        fields = value | {
            name: self.build(type_, value[name]) for name, type_ in _changing(shape) if name in value
        }
        model, absent, attributes = _blueprint(shape, self._sender)
        if attributes:
            fields = {attributes[name]: item for name, item in fields.items()}
        instance = model.__new__(model)
        # As when it is unpickled. `model_construct` does the same, and takes several times as long.
        instance.__setstate__({"__dict__": absent | fields, "__pydantic_fields_set__": set(fields)} | _NO_EXTRAS)
        return instance


@cache
def _changing(shape: Shape) -> list[tuple[str, TypeTable]]:
    """The fields that building may change. Most are text, and passing over them saves time."""

    def stays(type_: TypeTable) -> bool:
        if type_["kind"] == "enum":
            return isinstance(type_["values"][0], str)
        return type_["kind"] in ("string", "number", "boolean") and "date" not in type_.get("format", "")

    return [(name, field.type) for name, field in shape.fields.items() if not stays(field.type)]


_NO_EXTRAS = {"__pydantic_extra__": None, "__pydantic_private__": None}


class _Blueprint(NamedTuple):
    model: type[Instance]
    absent: dict[str, Any]  # what each attribute holds unless it is given
    attributes: dict[str, str] | None  # by name in JSON, unless each is called the same


@cache
def _blueprint(shape: Shape, sender: str) -> _Blueprint:
    record = shape.record["name"]
    model = CLASSES.get((record, shape.variant, sender)) or CLASSES[record, shape.variant, None]
    names = json_names(model)
    attributes = {name: attribute for attribute, name in names.items()}
    return _Blueprint(model, dict.fromkeys(names, MISSING), None if attributes == names else attributes)
