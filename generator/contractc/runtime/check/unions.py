"""What tells the members of a union apart, other than the checks that a value passes."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..core.contract import Contract
from ..core.faults import PendingFault
from ..core.tables import TypeTable, Use

_FAULTS_OF_SHAPE = frozenset(["type", "null", "missing", "undeclared"])


class TaggedRecord(dict[str, Any]):
    """An object that knows its record, since its fields alone may also satisfy an earlier member."""

    def __init__(self, record: str, fields: Mapping[str, Any]) -> None:
        super().__init__(fields)
        self.record = record


def is_tagged_otherwise(contract: Contract, use: Use, value: object) -> bool:
    """Tells whether the value, or an item of it, is known to be another record than the type has there."""
    type_ = contract.type(use)
    if type_["kind"] == "nullable":
        return is_tagged_otherwise(contract, type_["of"], value)
    if isinstance(value, TaggedRecord):
        choices = [contract.type(member["type"]) for member in type_.get("members", ())] or [type_]
        return all(choice.get("name") != value.record for choice in choices)
    if "of" in type_ and isinstance(value, (dict, list)):
        items = value.values() if isinstance(value, dict) else value
        return any(is_tagged_otherwise(contract, type_["of"], item) for item in items)
    return False


def nearest_member(
    contract: Contract, union: TypeTable, value: object, failures: Sequence[Sequence[PendingFault]]
) -> int | None:
    """Gives the position of the member that a faulty value was meant as, or None if none is of its kind.

    The nearest has the fewest wrong tags, then the most of the object's keys, then the fewest faults of
    shape, and then the fewest faults of any kind.
    """
    distances = []
    for index, (member, faults) in enumerate(zip(union["members"], failures, strict=True)):
        if faults[0].target or faults[0].code not in ("type", "null"):
            type_ = contract.type(member["type"])
            shared = 0
            if type_["kind"] == "record" and isinstance(value, dict):
                shared = sum(name in value for name in contract.shape(type_, value).fields)
            wrong_tags = sum(one.target == (tag,) for tag in member.get("tags", ()) for one in faults)
            misshapen = sum(one.code in _FAULTS_OF_SHAPE for one in faults)
            distances.append((wrong_tags, -shared, misshapen, len(faults), index))
    return min(distances)[-1] if distances else None
