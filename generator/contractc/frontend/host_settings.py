"""An agent's tools and other settings, held against its role and its hosts."""

from collections.abc import Iterator

from contractc import ir
from contractc.diagnostics import Location, Problems
from contractc.hosts import DEFAULT_HOST, HOSTS, Host, bare_tool, split_tools
from contractc.hosts.settings import SettingWarning
from contractc.runtime.core.wording import listed, quoted
from contractc.yaml12 import Entry, Node


def resolve_tools(agent: Entry, spec: Node, problems: Problems) -> tuple[str, ...] | None:
    """Gives the agent's tools, or None for every tool, which `*` says too."""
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


class SettingsChecker:
    """Holds agents' settings against their hosts. What many agents do alike is one warning."""

    def __init__(self, problems: Problems) -> None:
        self._problems = problems
        self._found: dict[str, dict[Location, str]] = {}  # for each message, its places with their agents

    def check(self, agent: ir.Agent, spec: Node) -> None:
        if not agent.description and "description" not in (*spec.entries, *agent.frontmatter):
            message = f"hosts do not load an agent without a `description`; give {agent.name} one"
            self._problems.warn(agent.at, "no_description", message)
        for at, message in _setting_warnings(agent, spec):
            self._found.setdefault(message, {}).setdefault(at, agent.name)
        own = HOSTS[agent.host]
        if agent.delegates_to and not own.grant(agent).has("Agent") and (tool := own.own_tool("Agent")):
            message = f"{agent.name} has no tool to delegate with; add {tool} to its `tools`"
            self._problems.warn(spec.place_of("delegates_to"), "cannot_delegate", message)

    def report(self) -> None:
        for message, places in self._found.items():
            agents = f"{listed(dict.fromkeys(places.values()))}: " if len(places) > 1 else ""
            self._problems.warn(next(iter(places)), "unknown_setting", agents + message)


def _setting_warnings(agent: ir.Agent, spec: Node) -> Iterator[tuple[Location, str]]:
    own = HOSTS[agent.host]
    settings = own.own_settings(agent)
    for key in ("effort", "color"):
        if spec.get(key) and key not in own.own_keys:
            yield spec.place_of(key), f"{own.title} is not known to take `{key}`"
            settings.pop(key, None)
    frontmatter = spec.get("frontmatter") or spec
    for warning in own.setting_warnings(settings):
        yield _place(warning, frontmatter if warning.key in frontmatter.entries else spec), warning.message
    for host, keys in _keys_by_host(spec):
        for warning in host.setting_warnings(keys.value):
            yield _place(warning, keys), warning.message


def _granted(spec: Node) -> dict[str, Location]:
    node = spec.get("tools")
    if node and isinstance(node.value, str):
        return dict.fromkeys(split_tools(node.value), node.at)
    if HOSTS[spec.plain("host", DEFAULT_HOST.name)].has_spaces_in_tools:
        return {item.value: item.at for item in spec.items_of("tools")}
    # `[Read Grep]` is one item to YAML.
    return {tool: item.at for item in spec.items_of("tools") for tool in split_tools(item.value)}


def _keys_by_host(spec: Node) -> Iterator[tuple[Host, Node]]:
    return (
        (HOSTS[name], keys)
        for name, _, keys in spec.entries_of("hosts")
        if name in HOSTS and not keys.invalid
    )


def _place(warning: SettingWarning, keys: Node) -> Location:
    items = (item for item in keys.items_of(warning.key) if warning.item in split_tools(str(item.value)))
    return next(items, keys.get(warning.key) or keys).at
