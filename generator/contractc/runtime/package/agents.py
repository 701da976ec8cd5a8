"""The rows of `AGENTS`, which hold what an orchestrator needs to start each agent."""

from typing import Any, NotRequired, TypedDict


class TaskRow(TypedDict):
    description: str
    receives: str | None
    returns: str | None


class AgentRow(TypedDict):
    agent_type: str  # what the host calls it by
    host: str
    description: str
    tools: list[str] | None  # None is every tool
    model: str | list[str] | None
    effort: str | int | None
    color: str | None
    receives: str | None
    returns: str | None
    meta: dict[str, Any]
    tasks: NotRequired[dict[str, TaskRow]]
