"""Who acts next in a loop of work and review: a pure function of the replies so far."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from .core.faults import ContractError
from .core.tables import LoopTable
from .core.wording import quoted
from .step import Action, Step

_Reply: TypeAlias = Mapping[str, Any]


def next_step(table: LoopTable, history: Iterable[tuple[str, _Reply]]) -> Step:
    """Gives the step after these checked replies, oldest first. Agents outside the loop are passed over."""
    loop = _Loop(table)
    replies = []
    for index, (agent, reply) in enumerate(history):
        if agent in table["workers"]:
            loop.take_work(agent, reply[table["work_field"]])
        elif agent in table["reviewers"]:
            if refusal := loop.why_no_verdict_from(agent):
                code, message = refusal
                message = f"history[{index}]: {message}"
                raise ContractError([{"path": f"/{index}", "code": code, "message": message}])
            loop.take_verdict(agent, reply[table["verdict_field"]])
        else:
            continue
        replies.append(reply)
    carry, collected = _gather(table["carry"], replies[-1:]), _gather(table["collect"], replies)
    return Step(loop.action, loop.next_agent, loop.cycle, carry, collected)


class _Loop:
    """Where a loop stands after the replies that it has taken."""

    def __init__(self, table: LoopTable) -> None:
        self.table = table
        self.action: Action = "work"
        self.cycle = 0
        self.worker = table["workers"][0] if len(table["workers"]) == 1 else None
        self.reviewer: str | None = None

    @property
    def is_spent(self) -> bool:
        return self.cycle >= self.table["max_cycles"]

    @property
    def next_agent(self) -> str | None:
        if self.action in ("proceed", "escalate"):
            return None
        return self.reviewer if self.action == "review" else self.worker

    def take_work(self, agent: str, state: str) -> None:
        self.worker = agent
        if self.is_spent:
            self.action = "escalate"  # no review is left for it, and work is never accepted without one
        else:
            self.action = "review" if state in self.table["done"] else "decide"

    def take_verdict(self, agent: str, verdict: str) -> None:
        self.reviewer = agent
        self.cycle += 1
        outcome = self.table["outcomes"][verdict]
        self.action = "escalate" if self.is_spent and outcome != "proceed" else outcome

    def why_no_verdict_from(self, agent: str) -> tuple[str, str] | None:
        """Gives the code and message of the fault, if this agent may not give a verdict now."""
        if self.reviewer not in (None, agent):
            earlier = quoted(str(self.reviewer))
            return "reviewer_changed", f"{quoted(agent)} takes over from {earlier}; keep the same reviewer"
        if self.is_spent:
            return "too_many_cycles", f"cycle {self.cycle} was the last; start a new history to go on"
        if self.action != "review":
            return "verdict_without_work", "this verdict has no finished work before it"
        return None


def _gather(names: list[str], replies: list[_Reply]) -> dict[str, list[Any]]:
    """Gives the items of the named lists. Another record may use such a name for a text, which is skipped."""
    return {
        name: [item for reply in replies if isinstance(reply.get(name), list) for item in reply[name]]
        for name in names
    }
