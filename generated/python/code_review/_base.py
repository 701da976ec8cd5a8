# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# ruff: noqa
"""The base of every class. Pydantic holds the values, and the checker says which it may hold."""

from collections.abc import Mapping
from functools import cache
from typing import Any, ClassVar, Self

from pydantic import MISSING as MISSING
from pydantic import BaseModel, ConfigDict, ModelWrapValidatorHandler, ValidationInfo, model_validator

from ._runtime.checker import check
from ._runtime.contract import Contract
from ._runtime.faults import ContractError
from ._runtime.limits import MAX_DEPTH
from ._tables import TABLES

# As the context of a validation, it says that the checker has already passed the value.
CHECKED = object()


@cache
def contract(name: str) -> Contract:
    return Contract(TABLES, name)


class Model(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        defer_build=True,
        protected_namespaces=(),
        serialize_by_alias=True,
        validate_by_name=True,
    )
    __contract__: ClassVar[str]  # the agent or type that its values are checked against

    @model_validator(mode="wrap")
    @classmethod
    def _keep_contract(cls, given: Any, build: ModelWrapValidatorHandler[Self], info: ValidationInfo) -> Self:
        """Checks what was given, since in what was built `"3"` and `True` have become numbers."""
        built = build(given)
        if info.context is not CHECKED and built is not given:
            fields = _by_wire_name(cls, given) if isinstance(given, Mapping) else built
            if errors := check(contract(cls.__contract__), to_json(fields)):
                raise ContractError(errors)
        return built

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        """Unlike Pydantic's own, this checks the update."""
        copy = super().model_copy(deep=deep)
        if not update:
            return copy
        fields = _by_wire_name(type(self), {**vars(copy), **update})
        return self.model_validate({name: item for name, item in fields.items() if item is not MISSING})


def to_json(value: Any, depth: int = 0) -> Any:
    """Takes apart the instances in a value. What is no JSON, or too deep, is left for the checker."""
    if isinstance(value, str | int | float) or depth > MAX_DEPTH:
        return value
    if isinstance(value, Model):
        value = _by_wire_name(type(value), vars(value))
    if isinstance(value, Mapping):
        return {key: to_json(item, depth + 1) for key, item in value.items() if item is not MISSING}
    if isinstance(value, list | tuple):
        return [to_json(item, depth + 1) for item in value]
    return value


def _by_wire_name(model: type[Model], fields: Mapping[str, Any]) -> dict[str, Any]:
    aliases = {name: field.alias for name, field in model.model_fields.items() if field.alias is not None}
    return {aliases.get(name, name): item for name, item in fields.items()}
