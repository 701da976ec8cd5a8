"""An agent's tools and other settings, held against its role and its hosts."""

from collections.abc import Iterator

from contractc import ir
from contractc.diagnostics import Location, Problems
from contractc.hosts import HOSTS, Host, bare_tool, split_tools
from contractc.hosts.host import Doubt
from contractc.runtime.core.wording import listed, quoted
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
            if not is_all and tool not in allowed and bare_tool(tool) not in allowed:
                problems.error(at, f"{quoted(tool)} is granted, and {limit}; remove it, or change the role")
        for host, keys in _keys_by_host(spec):
            if host.tools_key in keys.entries:
                problem = f"`{host.tools_key}` here would replace the agent's tools, and {limit}"
                problems.error(keys.place_of(host.tools_key), f"{problem}; remove it, or change the role")
    return None if is_all else tuple(granted)


def warn_of_unknown_settings(agent: ir.Agent, spec: Node, problems: Problems) -> None:
    if not agent.description and "description" not in (*spec.entries, *agent.frontmatter):
        message = f"hosts do not load an agent without a `description`; give {agent.name} one"
        problems.warn(agent.at, "no_description", message)
    own = HOSTS[agent.host]
    settings = own.own_settings(agent)
    for key in ("effort", "color"):
        if spec.get(key) and key not in own.own_keys:
            problems.warn(spec.place_of(key), "unknown_setting", f"{own.title} is not known to take `{key}`")
            settings.pop(key, None)
    frontmatter = spec.get("frontmatter") or spec
    for doubt in own.doubts(settings):
        keys = frontmatter if doubt.key in frontmatter.entries else spec
        problems.warn(_place(doubt, keys), "unknown_setting", doubt.message)
    for host, keys in _keys_by_host(spec):
        for doubt in host.doubts(keys.value):
            problems.warn(_place(doubt, keys), "unknown_setting", doubt.message)
    if agent.delegates_to and not own.grant(agent).has("Agent") and (tool := own.own_tool("Agent")):
        message = f"{agent.name} has no tool to delegate with; add {tool} to its `tools`"
        problems.warn(spec.place_of("delegates_to"), "cannot_delegate", message)


def _granted(spec: Node) -> dict[str, Location]:
    node = spec.get("tools")
    if node and isinstance(node.value, str):
        return dict.fromkeys(split_tools(node.value), node.at)
    if HOSTS[spec.plain("host", "claude")].has_spaces_in_tools:
        return {item.value: item.at for item in spec.items_of("tools")}
    # `[Read Grep]` is one item to YAML.
    return {tool: item.at for item in spec.items_of("tools") for tool in split_tools(item.value)}


def _keys_by_host(spec: Node) -> Iterator[tuple[Host, Node]]:
    return (
        (HOSTS[name], keys)
        for name, _, keys in spec.entries_of("hosts")
        if name in HOSTS and not keys.invalid
    )


def _place(doubt: Doubt, keys: Node) -> Location:
    items = (
        item for item in keys.items_of(doubt.key) if doubt.item and doubt.item in split_tools(str(item.value))
    )
    return next(items, keys.get(doubt.key) or keys).at
