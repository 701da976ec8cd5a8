"""The `AGENTS` table of the Python and JavaScript registries."""

from typing import Any

from contractc import ir


def agent_row(agent: ir.Agent) -> dict[str, Any]:
    """Gives an agent's row of `AGENTS`. What is unset is None, so `tools` is None for every tool."""
    row = {
        "agent_type": agent.agent_type,
        "host": agent.host,
        "description": agent.description,
        "tools": None if agent.tools is None else list(agent.tools),
        "model": list(agent.model) if isinstance(agent.model, tuple) else agent.model,
        "effort": agent.effort,
        "color": agent.color,
        **_ends(agent),
        "meta": dict(agent.meta),
    }
    tasks = {task.key: {"description": task.description, **_ends(task)} for task in agent.tasks}
    return {**row, "tasks": tasks} if agent.has_named_tasks else row


def _ends(job: ir.Agent | ir.Task) -> dict[str, str | None]:
    ends = {"receives": job.receives, "returns": job.returns}
    return {key: ir.spelling_of(type_) if type_ else None for key, type_ in ends.items()}
