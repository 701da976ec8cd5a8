"""Which member of a union a faulty value was meant to be."""

from collections.abc import Sequence

from ..core.contract import Contract
from ..core.faults import PendingFault
from ..core.tables import TypeTable


def nearest_member(
    contract: Contract, union: TypeTable, value: object, failures: Sequence[Sequence[PendingFault]]
) -> int | None:
    """Its position, given the faults under each member. None if no member is of the value's kind.

    The nearest has the fewest wrong tags, then the most of the object's keys, then the fewest faults.
    """
    distances = []
    for index, (member, faults) in enumerate(zip(union["members"], failures, strict=True)):
        if faults[0].target or faults[0].code not in ("type", "null"):
            type_ = contract.type(member["type"])
            shared = 0
            if type_["kind"] == "record" and isinstance(value, dict):
                shared = sum(name in value for name in contract.shape(type_, value).fields)
            wrong_tags = sum(one.target == (tag,) for tag in member.get("tags", ()) for one in faults)
            distances.append((wrong_tags, -shared, len(faults), index))
    return min(distances)[-1] if distances else None
