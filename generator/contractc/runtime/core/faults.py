"""What is wrong with a reply, and how to tell the agent that wrote it."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import islice
from typing import NamedTuple, NotRequired, TypedDict

from .limits import LISTED_FAULTS, MAX_COUNTED_FAULTS, MAX_LISTED_FAULTS
from .pointers import Steps, place, pointer, steps_of, without_indexes

_MOST_GROUPS = 20
_MOST_PLACES = 3


class Fault(TypedDict):
    """An error, a warning or a repair. `path` is a JSON Pointer to the field at fault."""

    path: str
    code: str
    message: str
    line: NotRequired[int]


class PendingFault(NamedTuple):
    """A fault not yet put into words, which costs time that only the listed ones are worth."""

    code: str
    explain: Callable[[], str]
    steps: Steps = ()
    key: str | None = None  # the field at fault, when the message is about the object around it
    member: str = ""  # what the innermost union around it was read as

    def under(self, step: str | int) -> "PendingFault":
        return PendingFault(self.code, self.explain, (step, *self.steps), self.key, self.member)

    def read_as(self, member: str) -> "PendingFault":
        return self if self.member else self._replace(member=member)

    @property
    def target(self) -> Steps:
        return self.steps if self.key is None else (*self.steps, self.key)

    def worded(self) -> Fault:
        where = f"{place(self.steps)}: " if self.steps else ""
        member = f" (read as {self.member}, the nearest choice)" if self.member else ""
        return {"path": pointer(self.target), "code": self.code, "message": where + self.explain() + member}


def shortlist(pending: Iterable[PendingFault]) -> list[Fault]:
    """Gives a short list, in which a thousand repeats of one fault do not hide a different one."""
    faults: list[Fault] = []
    kinds: set[Hashable] = set()
    found = 0
    for fault in islice(pending, MAX_COUNTED_FAULTS):
        found += 1
        kind = (fault.code, without_indexes(fault.target))
        if found <= LISTED_FAULTS or (kind not in kinds and len(faults) < MAX_LISTED_FAULTS):
            kinds.add(kind)
            faults.append(fault.worded())
    if found > len(faults):
        more = f"{'at least ' if found == MAX_COUNTED_FAULTS else ''}{found - len(faults):,} more"
        faults.append({"path": "", "code": "too_many", "message": f"{more} like these are not listed"})
    return faults


class ContractError(ValueError):
    """A value breaks its contract."""

    def __init__(self, errors: list[Fault]) -> None:
        super().__init__(errors)
        self.errors = errors

    def __str__(self) -> str:
        return "\n".join(_summary(self.errors))

    def retry_prompt(self) -> str:
        """Gives the message to send back to the agent."""
        return retry_prompt(self.errors)


def retry_prompt(errors: Sequence[Fault]) -> str:
    opening = "Your reply does not meet its contract. Mend these faults and send the whole reply again:"
    return "\n".join([opening, *(f"- {line}" for line in _summary(errors))])


def _summary(errors: Sequence[Fault]) -> list[str]:
    """Gives a line for each kind of fault: the same code at the same field of several items is one kind."""
    groups: dict[Hashable, list[Fault]] = {}
    for error in errors:
        field = without_indexes(steps_of(error["path"]))
        groups.setdefault((error["code"], field if None in field else error["message"]), []).append(error)
    lines = [_group_line(*group) for group in islice(groups.values(), _MOST_GROUPS)]
    if len(groups) > _MOST_GROUPS:
        lines.append("there are more faults than these; check every field against the contract")
    return lines


def _group_line(first: Fault, *repeats: Fault) -> str:
    text = f"line {first['line']}: {first['message']}" if "line" in first else first["message"]
    others = [path for path in dict.fromkeys(repeat["path"] for repeat in repeats) if path != first["path"]]
    if not others:
        return text
    places = ", ".join(place(steps_of(path)) for path in others[:_MOST_PLACES])
    more = f" and {len(others) - _MOST_PLACES:,} more" if len(others) > _MOST_PLACES else ""
    return f"{text} (likewise {places}{more})"
