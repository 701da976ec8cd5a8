"""A Claude Code agent's tools in Copilot's names, and everything that is lost on the way."""

from collections.abc import Iterator
from typing import NamedTuple

from contractc import hosts, ir
from contractc.runtime.wording import listed

_COPILOT_NAMES = {tool: name for name, tools in hosts.COPILOT_TOOLS.items() for tool in tools} | {
    "Task": "agent"
}
_RESTRICTING_KEYS = ("permissionMode", "maxTurns", "hooks", "isolation")


class CopilotTools(NamedTuple):
    tools: list[str] | None  # None is every tool
    caveats: list[str]


def copilot_tools(agent: ir.Agent) -> CopilotTools:
    caveats = [
        f"Copilot has no `{key}`, so that limit does not hold"
        for key in _RESTRICTING_KEYS
        if key in agent.frontmatter
    ]
    denied = list(_denied(agent))
    if agent.tools is None and not denied:
        return CopilotTools(None, caveats)
    if agent.tools is None:
        caveats.append(
            "Copilot has no `disallowedTools`, so it gets the other built-in tools and no MCP tool"
        )
    granted = list(_COPILOT_NAMES) if agent.tools is None else agent.tools
    barred = {_copilot_name(hosts.bare_tool(tool)) for tool in denied} - {None}
    names: dict[str, None] = {}
    for tool in granted:
        name = _copilot_name(tool)
        if name is None:
            lacks = "cannot restrict a tool as" if "(" in tool else "has no tool like"
            caveats.append(f"Copilot {lacks} {tool}, so it is left out")
        elif not any(other and _overlap(name, other) for other in barred):
            names[name] = None
        elif tool not in denied:
            caveats.append(f"Copilot's `{name}` also does what `disallowedTools` bars, so {tool} is left out")
    for name in names:
        gained = [tool for tool in hosts.COPILOT_TOOLS.get(name, ()) if tool not in granted]
        if gained and len(gained) < len(hosts.COPILOT_TOOLS[name]):
            caveats.append(
                f"Copilot's `{name}` is wider than what it was granted, and also covers {listed(gained)}"
            )
    return CopilotTools(list(names), caveats)


def _denied(agent: ir.Agent) -> Iterator[str]:
    value = agent.frontmatter.get("disallowedTools") or []
    for item in value if isinstance(value, list) else [value]:
        yield from hosts.split_tools(str(item))


def _copilot_name(tool: str) -> str | None:
    if not tool.startswith("mcp__"):
        return _COPILOT_NAMES.get(tool)
    server, _, name = tool.removeprefix("mcp__").partition("__")
    return f"{server}/{name or '*'}"


def _overlap(one: str, other: str) -> bool:
    same_server = one.partition("/")[0] == other.partition("/")[0]
    return one == other or (same_server and (one.endswith("/*") or other.endswith("/*")))
