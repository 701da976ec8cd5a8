"""Changes to a value that cannot change what it means. Nothing is guessed, and no item is dropped."""

from collections.abc import Callable
from typing import Any

from .coercions import coercion_for, is_wrapper
from .contract import Contract
from .decoding import ParseError
from .faults import PendingFault
from .limits import MAX_COUNTED_FAULTS, MAX_REPAIRED_VALUES
from .pointers import Steps
from .shapes import Shape
from .tables import TypeTable
from .wording import quoted


class Repairer:
    """Works on a copy. `repair` mends slips and reports each; `nulls` only drops nulls, silently."""

    def __init__(self, contract: Contract, *, repair: bool, nulls: bool) -> None:
        self._contract = contract
        self.repair = repair
        self.nulls = nulls
        self.repairs: list[PendingFault] = []
        self.wrapper: Steps = ()
        self._visited = 0

    def mended(self, value: Any) -> Any:
        """Raises ParseError."""
        if self.repair and self._is_wrapped(value):
            [(key, value)] = value.items()
            self.wrapper = (key,)
            self._report("wrapper", lambda: f"removed the wrapper key {quoted(key)}", ())
        return self._value(self._contract.root, value, ())

    def _is_wrapped(self, value: object) -> bool:
        """Only at the root, and never around a scalar: `{"error": "no access"}` is not an answer."""
        root = self._contract.root
        if not isinstance(value, dict) or len(value) != 1 or not isinstance(next(iter(value)), str):
            return False
        if root["kind"] == "record":
            return is_wrapper(self._contract.shape(root["record"], value), value)
        return root["kind"] == "list" and isinstance(next(iter(value.values())), list)

    def _value(self, type_: TypeTable, value: Any, steps: Steps) -> Any:
        self._visited += 1
        if self.repair and self._visited > MAX_REPAIRED_VALUES:
            raise ParseError("too_large", f"repair stops at the limit of {MAX_REPAIRED_VALUES:,} values")
        if not value:
            return value
        if self.repair and (slip := coercion_for(type_, value)):
            self._report(slip.code, slip.repair, steps)
            value = slip.meant
        if type_["kind"] == "list" and isinstance(value, list):
            return [self._value(type_["item"], item, (*steps, index)) for index, item in enumerate(value)]
        if type_["kind"] == "record" and isinstance(value, dict):
            return self._record(type_["record"], value, steps)
        return value

    def _record(self, record: str, value: dict[str, Any], steps: Steps) -> dict[str, Any]:
        shape = self._shape(record, value)
        mended = {}
        for key, item in value.items():
            member = shape.members.get(key)
            is_optional = not member.required if member else key in shape.variant_fields
            if item is not None or not is_optional:
                mended[key] = self._value(member.type, item, (*steps, key)) if member else item
            elif not self.nulls:
                self._report("null", lambda: "dropped the null", (*steps, key))
        return mended

    def _shape(self, record: str, value: dict[str, Any]) -> Shape:
        """The shape that the object will have once its discriminator is mended."""
        shape = self._contract.shape(record, value)
        tag = shape.record.get("discriminator")
        if self.repair and tag and (slip := coercion_for(shape.members[tag].type, value.get(tag))):
            return self._contract.shape(record, {tag: slip.meant})
        return shape

    def _report(self, code: str, repair: Callable[[], str], steps: Steps) -> None:
        if len(self.repairs) < MAX_COUNTED_FAULTS:
            self.repairs.append(PendingFault(code, repair, steps))
