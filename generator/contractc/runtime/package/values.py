"""From JSON that the checker has passed to the package's own values, and back."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import repeat
from typing import Any, TypeAlias, assert_never

from ..check.checker import member_of
from ..check.scalar_checks import Memo
from ..check.unions import TaggedRecord
from ..core.contract import Contract
from ..core.limits import MAX_DEPTH
from ..core.shapes import Shape
from ..core.tables import TypeTable, Use

_Build: TypeAlias = Callable[[Any, Memo], Any]


def json_copy(value: Any, convert: Callable[[Any], Any], depth: int = 0) -> Any:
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
    """Builds plain values that need no more checking. Like its check, a type's builder is compiled once."""

    def __init__(self, contract: Contract) -> None:
        self.contract = contract
        self._compiled: dict[int, _Build] = {}

    def build(self, use: Use, value: Any, memo: Memo) -> Any:
        """Gives the package's value for checked JSON. Pass one `memo` for a whole value."""
        return self._builder_of(use)(value, memo)

    def from_text(self, type_: TypeTable, text: str) -> Any:
        return text

    def constructor(self, shape: Shape) -> Callable[[dict[str, Any]], Any]:
        """Gives the function that makes a record of its built fields, and leaves their dict as it is."""
        return lambda fields: tagged_as(fields, dict(fields))

    def _builder_of(self, use: Use) -> _Build:
        type_ = self.contract.type(use)
        if id(type_) not in self._compiled:
            self._compiled[id(type_)] = self._compile(type_)
        return self._compiled[id(type_)]

    def _compile(self, type_: TypeTable) -> _Build:
        match type_["kind"]:
            case "record":
                return self._record_builder(type_)
            case "integer" | "enum":  # JSON may write 7 as 7.0
                return lambda value, _: int(value) if isinstance(value, float) else value
            case "string":
                return lambda value, _: self.from_text(type_, value)
            case "number" | "boolean" | "any":
                return lambda value, _: value
            case "list":
                return lambda value, memo: list(map(self._builder_of(type_["of"]), value, repeat(memo)))
            case "map":
                return lambda value, memo: {key: self.build(type_["of"], value[key], memo) for key in value}
            case "nullable":
                return lambda value, memo: None if value is None else self.build(type_["of"], value, memo)
            case "union":
                return partial(self._build_member, type_)
            case _:
                assert_never(type_["kind"])

    def _build_member(self, union: TypeTable, value: Any, memo: Memo) -> Any:
        return self.build(union["members"][member_of(self.contract, union, value, memo)]["type"], value, memo)

    def _record_builder(self, record: TypeTable) -> _Build:
        discriminator = record.get("discriminator")
        builders: dict[str | None, _Build] = {}

        def build_record(value: Any, memo: Memo) -> Any:
            if (variant := value.get(discriminator)) not in builders:
                builders[variant] = self._shape_builder(self.contract.shape(record, value))
            return builders[variant](value, memo)

        return build_record

    def _shape_builder(self, shape: Shape) -> _Build:
        # Most fields stay as they are, and the time that `parse` takes depends on passing over them.
        types = {name: field.type for name, field in shape.fields.items() if not self._stays(field.type)}
        integers = [name for name in types if types[name]["kind"] in ("integer", "enum")]
        others = [(name, types[name]) for name in types if name not in integers]
        construct = self.constructor(shape)

        def build_shape(value: dict[str, Any], memo: Memo) -> Any:
            built = {}
            for name in integers:
                if type(value.get(name)) is float:
                    built[name] = int(value[name])
            for name, type_ in others:
                if name in value:
                    built[name] = self.build(type_, value[name], memo)
            return construct(tagged_as(value, value | built) if built else value)

        return build_shape

    def _stays(self, type_: TypeTable) -> bool:
        if type_["kind"] == "list":
            type_ = self.contract.type(type_["of"])
        if type_["kind"] == "enum":
            return isinstance(type_["values"][0], str)
        is_scalar = type_["kind"] in ("string", "number", "boolean", "any")
        return is_scalar and "date" not in type_.get("format", "")
