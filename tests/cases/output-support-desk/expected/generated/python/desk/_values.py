# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
"""From JSON that the checker has passed to the package's own values, and back."""

from collections.abc import Callable, Mapping
from datetime import date, datetime
from functools import cache
from typing import Any, Generic, TypeAlias, TypeVar, assert_never

from pydantic import MISSING, BaseModel, ConfigDict

from ._runtime import member_of
from ._runtime import Contract
from ._runtime import MAX_DEPTH
from ._runtime import Memo
from ._runtime import Shape
from ._runtime import TypeTable, Use
from ._tables import TABLES

_Maker: TypeAlias = Callable[[dict[str, Any], Memo], Any]
_Value = TypeVar("_Value", covariant=True)
_set = object.__setattr__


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
    """Builds values that need no more checking."""

    def __init__(self, contract: Contract, sender: str | None) -> None:
        self._contract = contract
        self._sender = sender or contract.name
        self._makers: dict[Shape, _Maker] = {}

    def build(self, use: Use, value: Any, memo: Memo) -> Any:
        """Give one `memo` for a whole value."""
        type_ = self._contract.type(use)
        match type_["kind"]:
            case "record":
                shape = self._contract.shape(type_, value)
                if shape not in self._makers:
                    self._makers[shape] = self._maker(shape)
                return self._makers[shape](value, memo)
            case "integer" | "enum":
                return int(value) if isinstance(value, float) else value  # JSON may write 7 as 7.0
            case "string" if type_.get("format") == "date":
                return date.fromisoformat(value)
            case "string" if type_.get("format") == "date-time":
                return datetime.fromisoformat(value.upper())
            case "string" | "number" | "boolean" | "any":
                return value
            case "list":
                return [self.build(type_["of"], item, memo) for item in value]
            case "map":
                return {key: self.build(type_["of"], item, memo) for key, item in value.items()}
            case "nullable":
                return None if value is None else self.build(type_["of"], value, memo)
            case "union":
                member = type_["members"][member_of(self._contract, type_, value, memo)]
                return self.build(member["type"], value, memo)
            case _:
                assert_never(type_["kind"])

    def _maker(self, shape: Shape) -> _Maker:
        """Most fields stay as they are, and the time that `parse` takes depends on passing over them."""
        types = {name: field.type for name, field in shape.fields.items() if not self._stays(field.type)}
        integers = [name for name in types if types[name]["kind"] in ("integer", "enum")]
        others = [(name, types[name]) for name in types if name not in integers]
        model = class_for(shape.record["name"], shape.variant, self._sender)
        attributes = {name: attribute for attribute, name in json_names(model).items()}
        absent = dict.fromkeys(attributes, MISSING)
        is_renamed = any(name != attribute for name, attribute in attributes.items())

        def make(value: dict[str, Any], memo: Memo) -> Any:
            fields = absent | value
            for name in integers:
                if type(fields[name]) is float:
                    fields[name] = int(value[name])
            for name, type_ in others:
                if name in value:
                    fields[name] = self.build(type_, value[name], memo)
            given = set(value)
            if is_renamed:
                fields = {attributes[name]: item for name, item in fields.items()}
                given = {attributes[name] for name in given}
            # What `model_construct` does, in a quarter of its time.
            instance = object.__new__(model)
            _set(instance, "__dict__", fields)
            _set(instance, "__pydantic_fields_set__", given)
            _set(instance, "__pydantic_extra__", None)
            _set(instance, "__pydantic_private__", None)
            return instance

        return make

    def _stays(self, type_: TypeTable) -> bool:
        if type_["kind"] == "list":
            type_ = self._contract.type(type_["of"])
        if type_["kind"] == "enum":
            return isinstance(type_["values"][0], str)
        return type_["kind"] in ("string", "number", "boolean", "any") and "date" not in type_.get("format", "")


@cache
def builder(contract: Contract, sender: str | None = None) -> Builder:
    """With a `sender`, it builds the classes that are narrowed for that agent."""
    return Builder(contract, sender)


def class_for(record: str, variant: str | None, sender: str) -> type[Instance]:
    return CLASSES.get((record, variant, sender)) or CLASSES[record, variant, None]
