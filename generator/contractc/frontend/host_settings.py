"""An agent's tools, model, effort and colour, held against its role and its host."""

from collections.abc import Iterator

from contractc import hosts, ir
from contractc.diagnostics import Location, Problems
from contractc.runtime.wording import listed, quoted, unknown
from contractc.yaml12 import Entry, Node


def resolve_tools(agent: Entry, spec: Node, problems: Problems) -> tuple[str, ...] | None:
    """None is every tool, which `*` says too."""
    granted = _granted(spec)
    is_all = "tools" not in spec.entries or "*" in granted
    allowed = [node.value for node in spec.items_of("allowed_tools")]
    if spec.get("allowed_tools"):
        limit = f"role {quoted(spec.text('role'))} allows {f'only {listed(allowed)}' if allowed else 'none'}"
        if is_all:
            problems.error(
                agent.key.at, f"{quoted(agent.name)} would get every tool, and {limit}; list `tools`"
            )
        for tool, at in granted.items():
            if not is_all and tool not in allowed and hosts.bare_tool(tool) not in allowed:
                problems.error(at, f"{quoted(tool)} is granted, and {limit}; remove it, or change the role")
    return None if is_all else tuple(granted)


def _granted(spec: Node) -> dict[str, Location]:
    node = spec.get("tools")
    if node and isinstance(node.value, str):
        return dict.fromkeys(hosts.split_tools(node.value), node.at)
    return {item.value: item.at for item in spec.items_of("tools")}


def warn_of_unknown_settings(agent: ir.Agent, spec: Node, problems: Problems) -> None:
    """Only warnings, since hosts learn new values faster than a compiler is released."""
    if not agent.description and "description" not in (*spec.entries, *agent.frontmatter):
        message = f"hosts do not load an agent without a `description`; give {agent.name} one"
        problems.warn(agent.at, "no_description", message)
    if agent.host == "claude":
        for at, message in _unknown_to_claude(agent, spec):
            problems.warn(at, "unknown_setting", message)
        return
    for key in ("effort", "color"):
        if spec.get(key):
            problems.warn(spec.place_of(key), "unknown_setting", f"Copilot is not known to take `{key}`")


def _unknown_to_claude(agent: ir.Agent, spec: Node) -> Iterator[tuple[Location, str]]:
    for tool, at in _granted(spec).items():
        name = hosts.bare_tool(tool)
        if name in hosts.NEVER_IN_A_SUBAGENT:
            yield at, f"Claude Code never gives {name} to a subagent"
        elif name not in (*hosts.CLAUDE_TOOLS, "*") and not name.startswith("mcp__"):
            yield at, f"Claude Code may drop the {unknown('tool', name, hosts.CLAUDE_TOOLS)}"
    for key, known in (
        ("model", hosts.CLAUDE_MODELS),
        ("effort", hosts.CLAUDE_EFFORTS),
        ("color", hosts.CLAUDE_COLORS),
    ):
        node = spec.get(key)
        if node is None or node.value in known or isinstance(node.value, int):
            continue
        if key != "model" or not hosts.is_claude_model(str(node.value)):
            yield node.at, f"Claude Code may not take the {unknown(key, str(node.value), known)}"
    if ":" in agent.host_name or agent.host_name.startswith("-"):
        yield spec.place_of("frontmatter"), "Claude Code does not take a name with `:` or a leading `-`"
