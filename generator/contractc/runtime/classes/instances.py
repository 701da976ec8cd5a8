"""What every Pydantic class of the package has in common, and the way from its instances to JSON."""

from collections.abc import Mapping
from datetime import datetime
from decimal import Decimal
from typing import Annotated, Any, Generic, Self, TypeAlias, TypeVar

import pydantic
from pydantic import AwareDatetime, BaseModel, ConfigDict, PlainSerializer, WithJsonSchema
from pydantic_core import to_jsonable_python

from ..check.unions import TaggedRecord
from ..package.values import json_copy

_Inside = TypeVar("_Inside", covariant=True)

# Pydantic has it from 2.14. Before that, no field holds it, and it only says "leave out" to a constructor.
MISSING: Any = getattr(pydantic, "MISSING", object())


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

    def __json_fields__(self) -> dict[str, Any]:
        """Gives the fields that are not absent, by their names in JSON."""
        return dict(self)


class Result(Instance, Generic[_Inside]):
    """A reply that is no plain record, as a framework gets it from `output_type`."""

    result: _Inside

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Result) and self.result == other.result  # each agent has a subclass

    def __hash__(self) -> int:
        return hash(self.result)


class _DatetimeWithText(datetime):
    """A time that remembers how it was written, since its contract has a limit on the text."""

    text: str

    @classmethod
    def of(cls, text: str) -> Self:
        time = cls.fromisoformat(text.upper())
        time.text = text
        return time

    def __reduce_ex__(self, protocol: Any) -> Any:
        return *super().__reduce_ex__(protocol), vars(self)


def datetime_of(text: str, keep_text: bool) -> datetime:
    return _DatetimeWithText.of(text) if keep_text else datetime.fromisoformat(text.upper())


def _text_of_datetime(time: datetime) -> str:
    return getattr(time, "text", None) or str(to_jsonable_python(time))


_TimeText: TypeAlias = Annotated[str, WithJsonSchema({"type": "string", "format": "date-time"})]
DatetimeAsWritten: TypeAlias = Annotated[AwareDatetime, PlainSerializer(_text_of_datetime, _TimeText, "json")]


def instance_json(value: object) -> Any:
    """Gives a copy in JSON's own types of a value that may hold instances, dates and the like."""
    return json_copy(value, one_level_as_json)


def one_level_as_json(value: Any) -> Any:
    if isinstance(value, Instance):
        return value.__json_fields__()
    if isinstance(value, (list, tuple, bytes, TaggedRecord)):
        return value
    if isinstance(value, Mapping):
        return {key: item for key, item in value.items() if item is not MISSING}
    if isinstance(value, datetime):
        return _text_of_datetime(value)
    if isinstance(value, Decimal):
        return float(value)
    try:
        return to_jsonable_python(value)  # a subclass may hold an Enum, a UUID or a URL for a string
    except ValueError:
        return value
