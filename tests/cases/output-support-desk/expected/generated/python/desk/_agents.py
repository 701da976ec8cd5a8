# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
"""What an orchestrator needs to start each agent."""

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


AGENTS: dict[str, AgentRow] = {
  "billing": {
    "agent_type": "billing",
    "host": "claude",
    "description": "Use when: a message is about money",
    "tools": ["Read"],
    "model": None,
    "effort": None,
    "color": None,
    "receives": None,
    "returns": "Requests",
    "meta": {},
  },
}
