"""Agents, with their roles applied."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from typing import Any

from contractc import ir
from contractc.diagnostics import Location
from contractc.frontend.agent_prose import markdown_of
from contractc.frontend.host_settings import SettingsChecker, resolve_tools
from contractc.frontend.scope import Scope
from contractc.frontend.sources import Sources
from contractc.frontend.tasks import TaskResolver
from contractc.frontend.type_expressions import type_at
from contractc.hosts import CLAUDE_AGENTS, DEFAULT_HOST
from contractc.names import kebab_case
from contractc.runtime.core.wording import quoted
from contractc.yaml12 import Entry, Node

_OWN_KEYS = ("description", "tools", "model", "effort", "color")


class AgentResolver:
    def __init__(
        self, scope: Scope, root: Node, sources: Sources, tasks: TaskResolver, *, in_plugin: bool
    ) -> None:
        self.scope = scope
        self.sources = sources
        self.tasks = tasks
        self.settings = SettingsChecker(scope.problems)
        namespace = kebab_case(root.text("name")) if in_plugin else root.text("namespace")
        self.type_prefix = f"{namespace}:" if namespace else ""
        if root.text("namespace") not in ("", namespace):
            problem = f"the `plugin` target names the plugin {quoted(namespace)}"
            scope.error(root.place_of("namespace"), f"{problem}; remove `namespace`, or turn that target off")
        self.agent_names = dict.fromkeys(entry.name for entry in root.entries_of("agents"))
        self.loop_names = [entry.name for entry in root.entries_of("loops")]
        self.roles = {entry.name: entry.node for entry in root.entries_of("roles")}
        self.blocks = {
            name: None if node.invalid else sources.prose_at(node)
            for name, _, node in root.entries_of("blocks")
        }

    def resolve_all(self, entries: list[Entry]) -> dict[str, ir.Agent]:
        for role in self.roles.values():  # even one that no agent has yet
            self.scope.known(role.items_of("blocks"), "block", self.blocks)
            for key in ("receives", "returns"):
                type_at(self.scope, role.get(key))
        agents = {entry.name: self._resolve(entry) for entry in entries}
        self.settings.report()
        self._check_distinct(list(agents.values()))
        return agents

    def _resolve(self, entry: Entry) -> ir.Agent:
        name, key, own = entry
        spec, block_nodes = self._with_role(own)
        blocks = dict.fromkeys(self.scope.known(block_nodes, "block", self.blocks))
        frontmatter = self._frontmatter(spec)
        host_name = frontmatter.pop("name", name)
        host = spec.plain("host", DEFAULT_HOST.name)
        output = spec.get("output") or Node({}, key.at)
        tools = resolve_tools(entry, spec, self.scope.problems)
        model = spec.plain("model")
        if spec.get("prompt") and spec.get("file"):
            self.scope.error(spec.place_of("file"), "give either `prompt` or `file`, not both")
        agent = ir.Agent(
            name=name,
            host=host,
            host_name=host_name,
            agent_type=f"{self.type_prefix}{host_name}" if host == CLAUDE_AGENTS.name else host_name,
            description=spec.plain("description", ""),
            tools=tools,
            has_wildcard=tools is None and "tools" in spec.entries,
            model=tuple(model) if isinstance(model, list) else model,
            effort=spec.plain("effort"),
            color=spec.plain("color"),
            frontmatter=frontmatter,
            hosts={host: keys.value for host, _, keys in spec.entries_of("hosts") if not keys.invalid},
            prompt=self.sources.prose_at(spec.get("prompt")),
            file=markdown_of(self.sources.prose_at(spec.get("file")), host, key.at, self.scope.problems),
            blocks=tuple(ir.Block(block, source) for block in blocks if (source := self.blocks[block])),
            tasks=self.tasks.tasks_of(entry, spec),
            variables=tuple(node.value for node in spec.items_of("variables")),
            output_heading=output.text("heading") or "Output",
            output_template=self.sources.prose_at(output.get("template")),
            delegates_to=tuple(self.scope.known(spec.items_of("delegates_to"), "agent", self.agent_names)),
            loops=tuple(self.scope.known(spec.items_of("loops"), "loop", self.loop_names)),
            meta=spec.plain("meta", {}),
            at=key.at,
        )
        if not own.invalid and (own.plain("role") in self.roles or "role" not in own.entries):
            self.settings.check(agent, spec)
        self._check_variables(agent, spec.items_of("variables"))
        return agent

    def _check_variables(self, agent: ir.Agent, variables: list[Node]) -> None:
        sources = filter(None, (agent.prompt, agent.file, *(block.source for block in agent.blocks)))
        used = {name for one in sources if variables for name in agent.split_at_variables(one.text)[1::2]}
        for node in variables:
            if node.value not in used:
                problem = f"the prose of {quoted(agent.name)} has no {{{{ {node.value} }}}}"
                self.scope.error(node.at, f"{problem}; write it there, or take it out of `variables`")

    def _with_role(self, own: Node) -> tuple[Node, list[Node]]:
        """Gives the agent's keys over its role's, and the blocks of both."""
        node = own.get("role")
        if not node or not self.scope.known([node], "role", self.roles):
            return own, own.items_of("blocks")
        role = self.roles[node.value]
        has_prose = "prompt" in own.entries or "file" in own.entries
        defaults = {
            key: role.entries[key] for key in role.entries if not (has_prose and key in ("prompt", "file"))
        }
        entries = defaults | own.entries
        if (shared := role.get("hosts")) and (hosts := own.get("hosts")):
            entries["hosts"] = entries["hosts"]._replace(node=_merged(shared, hosts))
        return replace(own, entries=entries), role.items_of("blocks") + own.items_of("blocks")

    def _frontmatter(self, spec: Node) -> dict[str, Any]:
        entries = [entry for entry in spec.entries_of("frontmatter") if not entry.node.invalid]
        for name, key, node in entries:
            # Other hosts write `tools` as a mapping, which is only passed on. A list would dodge the role.
            hides_tools = name == "tools" and (spec.get("allowed_tools") or not isinstance(node.value, dict))
            if hides_tools or (name in _OWN_KEYS and name in spec.entries):
                self.scope.error(
                    key.at, f"`{name}` is a key of the agent itself; take it out of `frontmatter`"
                )
        return {entry.name: entry.node.value for entry in entries}

    def _check_distinct(self, agents: list[ir.Agent]) -> None:
        error, warn = self.scope.error, self.scope.problems.warn
        for agent in agents:
            if type_entry := self.scope.declarations.get(agent.name):
                place = type_entry.key.at.seen_from(agent.at)
                error(agent.at, f"{quoted(agent.name)} is also a type, on {place}; rename one")
        for at, both in _sharing(agents, lambda agent: agent.name.casefold()):
            error(at, f"{both} differ only in case, as file names cannot; rename one")
        for at, both in _sharing(agents, lambda agent: agent.file and agent.file.path):
            error(at, f"{both} have the same `file`; to share prose, use `prompt`")
        for at, both in _sharing(agents, lambda agent: (agent.host, agent.host_name)):
            warn(at, "same_host_name", f"{both} have one name in their host, which loads only one")


def _merged(shared: Node, own: Node) -> Node:
    """Gives two mappings merged at every depth, so that an agent's key sheds no other of its role's."""
    if not (isinstance(shared.value, dict) and isinstance(own.value, dict)):
        return own
    # The agent's keys come last, since in some hosts the last rule wins.
    entries = {name: entry for name, entry in shared.entries.items() if name not in own.entries}
    for name, entry in own.entries.items():
        entries[name] = (
            entry._replace(node=_merged(base, entry.node)) if (base := shared.get(name)) else entry
        )
    return replace(own, value={name: entry.node.value for name, entry in entries.items()}, entries=entries)


def _sharing(agents: list[ir.Agent], trait: Callable[[ir.Agent], Hashable]) -> Iterator[tuple[Location, str]]:
    """Gives the place of each agent that shares a trait with an earlier one, and the two in words."""
    first_with: dict[Hashable, ir.Agent] = {}
    for agent in filter(trait, agents):
        if (first := first_with.setdefault(trait(agent), agent)) is not agent:
            yield (
                agent.at,
                f"agents {quoted(agent.name)} and {quoted(first.name)} ({first.at.seen_from(agent.at)})",
            )
