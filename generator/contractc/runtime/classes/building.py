"""Instances of the generated classes, from JSON that the checker has passed."""

from collections.abc import Callable
from datetime import date
from typing import Any

from ..core.contract import Contract
from ..core.shapes import Shape
from ..core.tables import TypeTable
from ..package.values import Builder
from .instances import Instance, datetime_of

_set_slot = object.__setattr__  # the class's own refuses, since it is frozen


class InstanceBuilder(Builder):
    """`class_of` gives the class for a shape, and `absent` is what a field holds when it is left out."""

    def __init__(self, contract: Contract, class_of: Callable[[Shape], type[Instance]], absent: Any) -> None:
        super().__init__(contract)
        self._class_of = class_of
        self._absent = absent

    def from_text(self, type_: TypeTable, text: str) -> Any:
        if type_.get("format") == "date-time":
            return datetime_of(text, keep_text="pattern" in type_ or "rules" in type_)
        return date.fromisoformat(text) if type_.get("format") == "date" else text

    def constructor(self, shape: Shape) -> Callable[[dict[str, Any]], Any]:
        model = self._class_of(shape)
        attributes = {name: attribute for attribute, name in json_names(model).items()}
        is_renamed = any(name != attribute for name, attribute in attributes.items())
        absent = dict.fromkeys(attributes.values(), self._absent)

        def construct(fields: dict[str, Any]) -> Instance:
            # This sets what `model_construct` does, which would double the time that `parse` takes.
            given = {attributes[name]: item for name, item in fields.items()} if is_renamed else fields
            instance = object.__new__(model)
            _set_slot(instance, "__dict__", absent | given)
            _set_slot(instance, "__pydantic_fields_set__", set(given))
            _set_slot(instance, "__pydantic_extra__", None)
            _set_slot(instance, "__pydantic_private__", None)
            return instance

        return construct


def json_names(model: type[Instance]) -> dict[str, str]:
    """Gives the name in JSON of each attribute, in order."""
    model.model_rebuild()  # a field that names a later class has no alias until then
    return {attribute: field.alias or attribute for attribute, field in model.model_fields.items()}
