# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# ruff: noqa
"""What an orchestrator needs to start each agent."""

import json
from typing import Any, Literal, TypedDict


class AgentRow(TypedDict):
    agent_type: str  # what the host calls it by
    host: Literal["claude", "copilot"]
    description: str
    tools: list[str] | None  # None is every tool
    model: str | list[str] | None
    effort: str | int | None
    color: str | None
    receives: str | None
    returns: str | None
    meta: dict[str, Any]


AGENTS: dict[str, AgentRow] = json.loads(r"""
{
"billing": {"agent_type": "billing", "host": "claude", "description": "Use when: a message is about money", "tools": ["Read"], "model": null, "effort": null, "color": null, "receives": null, "returns": "Requests", "meta": {}}
}
""")
