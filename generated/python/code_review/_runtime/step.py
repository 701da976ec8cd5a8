# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
"""What `next_step` answers."""

from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

Action: TypeAlias = Literal["work", "review", "rework", "decide", "proceed", "escalate"]


@dataclass(frozen=True)
class Step:
    """What to do now. `carry` and `collected` have a list, perhaps empty, for each field the loop names."""

    action: Action
    agent: str | None  # None when the loop is over, or the choice is the orchestrator's
    cycle: int  # the verdicts so far
    carry: dict[str, list[Any]]  # from the latest reply
    collected: dict[str, list[Any]]  # from all of them
