"""Instances of the generated classes, from JSON that the checker has passed."""

from collections.abc import Callable
from datetime import date
from typing import Any

from pydantic import BaseModel

from ..core.contract import Contract
from ..core.shapes import Shape
from ..core.tables import TypeTable
from ..package.values import Builder
from .instances import Instance, datetime_of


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
        # A copy of an empty instance does the job of `model_construct` in a third of its time.
        model = self._class_of(shape)
        attributes = {name: attribute for attribute, name in json_names(model).items()}
        empty = model.model_construct()
        vars(empty).clear()
        vars(empty).update(dict.fromkeys(attributes.values(), self._absent))
        copy = BaseModel.model_copy  # the class's own would check the fields again
        if all(name == attribute for name, attribute in attributes.items()):
            return lambda fields: copy(empty, update=fields)
        return lambda fields: copy(empty, update={attributes[name]: item for name, item in fields.items()})


def json_names(model: type[Instance]) -> dict[str, str]:
    """Gives the name in JSON of each attribute, in order."""
    model.model_rebuild()  # a field that names a later class has no alias until then
    return {attribute: field.alias or attribute for attribute, field in model.model_fields.items()}
