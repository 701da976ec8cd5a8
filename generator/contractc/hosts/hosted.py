"""An agent as one host gets it."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from contractc import ir


@dataclass
class HostedAgent:
    agent: ir.Agent
    name: str  # what an orchestrator there calls it by
    callees: tuple[str, ...] | None  # the only agents that it may delegate to, by such names
    has_hooks: bool
    settings: dict[str, Any] = field(default_factory=dict)  # the keys of its file
    hook_settings: dict[str, Any] = field(default_factory=dict)  # restrictions that are left to the hook
    caveats: list[str] = field(default_factory=list)  # how it differs there from what the registry says

    @property
    def receives(self) -> list[ir.Task]:
        """Gives the tasks that a prompt must fit one of. There are none if some task takes anything."""
        return list(self.agent.tasks) if all(task.receives for task in self.agent.tasks) else []

    @property
    def returns(self) -> list[ir.Task]:
        """Gives the tasks that a reply must fit one of. There are none if some task returns anything."""
        return list(self.agent.tasks) if all(task.returns for task in self.agent.tasks) else []


class AgentText(NamedTuple):
    """Holds an agent's file. One without frontmatter is all in `body`."""

    frontmatter: dict[str, Any] | None
    body: str
