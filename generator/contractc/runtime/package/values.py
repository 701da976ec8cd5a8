"""From JSON that the checker has passed to the package's own values, and back."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias, assert_never

from ..check.checker import member_of
from ..check.scalar_checks import Memo
from ..check.unions import TaggedRecord
from ..core.contract import Contract
from ..core.limits import MAX_DEPTH
from ..core.shapes import Shape
from ..core.tables import TypeTable, Use

_RecordBuilder: TypeAlias = Callable[[dict[str, Any], Memo], Any]


def json_copy(value: Any, convert: Callable[[Any], Any] = lambda value: value, depth: int = 0) -> Any:
    """Gives a copy in JSON's types. What `convert` cannot make JSON, or is too deep, stays as it is."""
    if type(value) in (str, int, float, bool) or depth > MAX_DEPTH:
        return value
    value = convert(value)
    if isinstance(value, Mapping):
        return tagged_as(value, {key: json_copy(item, convert, depth + 1) for key, item in value.items()})
    if isinstance(value, (list, tuple)):
        return [json_copy(item, convert, depth + 1) for item in value]
    return value


def tagged_as(value: object, fields: dict[str, Any]) -> dict[str, Any]:
    """Gives the fields with any tag that `value` has, so that they stay the same member of a union."""
    return TaggedRecord(value.record, fields) if isinstance(value, TaggedRecord) else fields


class Builder:
    """Builds plain values that need no more checking."""

    def __init__(self, contract: Contract) -> None:
        self.contract = contract
        self._records: dict[Shape, _RecordBuilder] = {}

    def build(self, use: Use, value: Any, memo: Memo) -> Any:
        """Gives the package's value for checked JSON. Pass one `memo` for a whole value."""
        type_ = self.contract.type(use)
        match type_["kind"]:
            case "record":
                shape = self.contract.shape(type_, value)
                if shape not in self._records:
                    self._records[shape] = self._record_builder(shape)
                return self._records[shape](value, memo)
            case "integer" | "enum":
                return int(value) if isinstance(value, float) else value  # JSON may write 7 as 7.0
            case "string":
                return self.from_text(type_, value)
            case "number" | "boolean" | "any":
                return value
            case "list":
                return [self.build(type_["of"], item, memo) for item in value]
            case "map":
                return {key: self.build(type_["of"], item, memo) for key, item in value.items()}
            case "nullable":
                return None if value is None else self.build(type_["of"], value, memo)
            case "union":
                member = type_["members"][member_of(self.contract, type_, value, memo)]
                return self.build(member["type"], value, memo)
            case _:
                assert_never(type_["kind"])

    def from_text(self, type_: TypeTable, text: str) -> Any:
        return text

    def constructor(self, shape: Shape) -> Callable[[dict[str, Any]], Any]:
        """Gives the function that makes a record of its built fields."""
        return lambda fields: fields

    def _record_builder(self, shape: Shape) -> _RecordBuilder:
        # Most fields stay as they are, and the time that `parse` takes depends on passing over them.
        types = {name: field.type for name, field in shape.fields.items() if not self._stays(field.type)}
        integers = [name for name in types if types[name]["kind"] in ("integer", "enum")]
        others = [(name, types[name]) for name in types if name not in integers]
        construct = self.constructor(shape)

        def build_record(value: dict[str, Any], memo: Memo) -> Any:
            fields = dict(value) if type(value) is dict else tagged_as(value, dict(value))
            for name in integers:
                if type(fields.get(name)) is float:
                    fields[name] = int(value[name])
            for name, type_ in others:
                if name in value:
                    fields[name] = self.build(type_, value[name], memo)
            return construct(fields)

        return build_record

    def _stays(self, type_: TypeTable) -> bool:
        if type_["kind"] == "list":
            type_ = self.contract.type(type_["of"])
        if type_["kind"] == "enum":
            return isinstance(type_["values"][0], str)
        is_scalar = type_["kind"] in ("string", "number", "boolean", "any")
        return is_scalar and "date" not in type_.get("format", "")
