"""The `AGENTS` table of the Python and JavaScript registries."""

from typing import Any

from contractc import ir


def agent_row(agent: ir.Agent) -> dict[str, Any]:
    """Every row has every key, with None for what is unset. So `tools` is None for all and [] for none."""
    return {
        "agent_type": agent.agent_type,
        "host": agent.host,
        "description": agent.description,
        "tools": None if agent.tools is None else list(agent.tools),
        "model": list(agent.model) if isinstance(agent.model, tuple) else agent.model,
        "effort": agent.effort,
        "color": agent.color,
        "receives": agent.receives and agent.receives.name,
        "returns": agent.returns and agent.returns.name,
        "meta": dict(agent.meta),
    }
