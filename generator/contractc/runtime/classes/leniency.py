"""What a class takes and `parse` does not: a string that Pydantic would convert, and None for "left out"."""

from datetime import date
from functools import cache
from typing import Any

from pydantic import AwareDatetime, TypeAdapter, ValidationError

from ..check.checker import check_of
from ..check.scalar_checks import Memo
from ..core.contract import Contract
from ..core.limits import is_too_deep
from ..core.shapes import Shape, takes_null
from ..core.tables import TypeTable, Use
from ..package.values import tagged_as
from .instances import instance_json

_READ_AS: dict[str, Any] = {
    "integer": int,
    "number": int | float,
    "boolean": bool,
    "date": date,
    "date-time": AwareDatetime,
}


def leniently_read(contract: Contract, use: Use, value: Any, drop_none: bool) -> Any:
    """Gives a copy of JSON with its strings converted. What still does not fit is left for the checker."""
    checked: Memo = {}
    chosen: Memo = {}

    def fits(use: Use, value: Any) -> bool:
        return not check_of(contract, use)(value, checked)

    def read(use: Use, value: Any) -> Any:
        type_ = contract.type(use)
        match type_["kind"], value:
            case "record", dict():
                shape = contract.shape(type_, value)
                kept = (key for key in value if not (drop_none and is_left_out(shape, key, value)))
                fields = shape.fields
                record = {
                    key: read(fields[key].type, value[key]) if key in fields else value[key] for key in kept
                }
                return tagged_as(value, record)
            case "list", list():
                return [read(type_["of"], item) for item in value]
            case "map", dict():
                return {key: read(type_["of"], item) for key, item in value.items()}
            case "nullable", _:
                return read(type_["of"], value)
            case "union", _ if not fits(type_, value):
                # Members may hold the same union, and would each read it again at every level.
                if (key := (id(type_), id(value))) not in chosen:
                    readings = (read(member["type"], value) for member in type_["members"])
                    chosen[key] = next((one for one in readings if fits(type_, one)), value)
                return chosen[key]
            case _, str() if not fits(type_, value):
                return _from_string(type_, value)
        return value

    return value if is_too_deep(value) else read(use, value)


def is_left_out(shape: Shape, key: str, value: dict[str, Any]) -> bool:
    """Tells whether a key holds a None that cannot mean null, and so stands for leaving the field out."""
    if value[key] is not None:
        return False
    if not (field := shape.fields.get(key)):
        return key in shape.variant_fields
    return not field.required and not (takes_null(field.type) and not shape.ban(field, value))


def _from_string(type_: TypeTable, text: str) -> Any:
    kind = type_.get("format", type_["kind"])
    try:
        return instance_json(_string_reader(kind).validate_python(text)) if kind in _READ_AS else text
    except ValidationError:
        return text


@cache
def _string_reader(kind: str) -> TypeAdapter[Any]:
    return TypeAdapter(_READ_AS[kind])
