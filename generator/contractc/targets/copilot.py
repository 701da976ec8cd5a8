"""GitHub Copilot agent files."""

from collections.abc import Iterator
from typing import Any

from contractc import ir
from contractc.hosts.copilot import copilot_tools
from contractc.targets.agents import body, header, whole_file
from contractc.targets.build import Build
from contractc.workspace.outputs import File

_MAX_BODY = 30_000


def render(build: Build, folder: str) -> Iterator[File]:
    for agent in build.registry.agents.values():
        if agent.host == "copilot" and agent.file:
            continue  # Copilot reads that file itself
        text = body(build, agent)
        if len(text) > _MAX_BODY:
            problem = (
                f"the prompt of {agent.name} has {len(text):,} characters, and Copilot takes {_MAX_BODY:,}"
            )
            build.problems.error(agent.at, f"{problem}; shorten it, or turn the copilot target off")
        values = header(agent) if agent.host == "copilot" else _translated_header(build, agent)
        yield File(f"{folder}/{agent.name}.agent.md", whole_file(build, values, text), agent.at)


def _translated_header(build: Build, agent: ir.Agent) -> dict[str, Any]:
    """The model, effort, colour and other keys are Claude Code's, and stay behind."""
    tools, caveats = copilot_tools(agent)
    for caveat in caveats:
        build.problems.warn(agent.at, "tools_differ", f"{agent.name}: {caveat}")
    values: dict[str, Any] = {"name": agent.host_name, "description": agent.description}
    return values if tools is None else {**values, "tools": tools}
