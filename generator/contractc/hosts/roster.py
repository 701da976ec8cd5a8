"""The registry's agents as one host gets them."""

from collections.abc import Iterator
from functools import cached_property
from posixpath import normpath

from contractc import ir
from contractc.hosts import DEFAULT_HOST, HOSTS
from contractc.hosts.host import Host
from contractc.hosts.hosted import HostedAgent
from contractc.hosts.tools import Grant, mcp_parts
from contractc.runtime.core.wording import listed


class Roster:
    def __init__(self, registry: ir.Registry, host: Host) -> None:
        targets = registry.targets.hosts
        self.registry = registry
        self.host = host if host.target in targets else host.fallback or host
        # With its target off, a host still has the hand-written files that it reads itself.
        self.target = targets.get(self.host.target)
        self.hooks = self.target.hooks if self.target else None

    @cached_property
    def agents(self) -> list[HostedAgent]:
        return [self.hosted(agent) for agent in self.registry.agents.values() if self.has(agent)]

    def has(self, agent: ir.Agent) -> bool:
        """Tells whether the host gets the agent. Another host's gives way to one of its own of that name."""
        if self.reads_itself(agent):
            return True
        if not self.target or not (self.target.agents is None or agent.name in self.target.agents):
            return False
        if agent.host == self.host.name:
            return True
        names = (self.host.name_of(agent), agent.host_name)
        return self.host.takes_others_agents and self._own_names.isdisjoint(names)

    def reads_itself(self, agent: ir.Agent) -> bool:
        """Tells whether the host reads the agent's hand-written file, so that no copy is needed."""
        if agent.host != self.host.name or agent.file is None:
            return False
        targets = self.registry.targets
        return not self.target or self.host.loads_in_place(agent.file.path, self.path_of(agent), targets)

    def path_of(self, agent: ir.Agent) -> str:
        """Gives the path of the file that the host's target writes for the agent."""
        assert self.target is not None
        return normpath(f"{self.target.folder}/{self.host.agent_file.format(agent.name)}")

    def delegates(self, agent: ir.Agent) -> dict[str, ir.Agent]:
        """Gives those of the agent's `delegates_to` that are here, by this host's names."""
        others = (self.registry.agents[name] for name in agent.delegates_to)
        return {self.host.name_of(other): other for other in others if self.has(other)}

    def hosted(self, agent: ir.Agent) -> HostedAgent:
        host = self.host
        hosted = HostedAgent(agent, host.name_of(agent), self._callees(agent), self.hooks is not None)
        grant = HOSTS[agent.host].grant(agent)
        if agent.host == host.name:
            hosted.settings = host.own_settings(agent)
        else:
            self._translate(hosted, grant)
        host.complete(hosted, sorted({server for server, _ in self._mcp_tools}) if grant.mcp_tools else ())
        host.add_keys(hosted, agent.hosts.get(host.name, {}))
        if absent := [name for name in agent.delegates_to if not self.has(self.registry.agents[name])]:
            hosted.caveats.append(f"{host.title} does not get {listed(absent)}, which it delegates to")
        hosted.caveats += self._confusions(grant)
        return hosted

    def _translate(self, hosted: HostedAgent, grant: Grant) -> None:
        """Sets the name, description, model and tools. All other keys are its own host's, and stay behind."""
        agent, host = hosted.agent, self.host
        hosted.settings = {"name": hosted.name, "description": agent.description}
        models = self.target.models if self.target else {}
        if model := next((models[name] for name in agent.models if name in models), None):
            hosted.settings["model"] = model
        # It names no host, so it is one warning however many are on.
        hosted.caveats += [f"`{key}` does not carry over to other hosts" for key in grant.other_limits]
        if "tools" not in agent.hosts.get(host.name, {}) or host.tools_key != "tools":
            host.restrict(hosted, _translatable(hosted, grant))

    def _callees(self, agent: ir.Agent) -> tuple[str, ...] | None:
        if agent.delegates_to:
            return tuple(self.delegates(agent))
        own = HOSTS[agent.host]
        if (names := own.listed_callees(agent)) is None:
            return None
        agents = self.registry.agents.values()
        ours = {name: other for other in agents for name in (own.name_of(other), other.agent_type)}
        return tuple(self.host.name_of(ours[name]) if name in ours else name for name in names)

    def _confusions(self, grant: Grant) -> Iterator[str]:
        """Gives a caveat for each of these MCP names that the host spells like another in the registry."""
        for server, tool in grant.mcp_tools:
            for spelling in self._spellings(server, tool):
                if len(names := self._mcp_names[spelling]) > 1:
                    yield f"{self.host.title} spells {listed(sorted(names))} alike, and may mix them up"

    def _spellings(self, server: str, tool: str) -> dict[str, str]:
        """Gives the real names of a server and of its tool, by this host's spelling of each."""
        return {self.host.mcp_name(server, name): f"`{server}/{name}`" for name in ("*", tool)}

    @cached_property
    def _mcp_names(self) -> dict[str, set[str]]:
        names: dict[str, set[str]] = {}
        for server, tool in self._mcp_tools:
            for spelling, name in self._spellings(server, tool).items():
                names.setdefault(spelling, set()).add(name)
        return names

    @cached_property
    def _mcp_tools(self) -> set[tuple[str, str]]:
        agents = self.registry.agents.values()
        return {parts for agent in agents for parts in HOSTS[agent.host].grant(agent).mcp_tools}

    @cached_property
    def _own_names(self) -> set[str]:
        own = (agent for agent in self.registry.agents.values() if agent.host == self.host.name)
        return {self.host.name_of(agent) for agent in own if self.has(agent)}


def _translatable(hosted: HostedAgent, grant: Grant) -> Grant:
    """Gives the grant without the tools that only the agent's own host has.

    Their caveat names no other host, so it is one warning however many hosts are on.
    """
    own = HOSTS[hosted.agent.host]
    lost = [tool for tool in grant.tools or () if not (mcp_parts(tool) or DEFAULT_HOST.own_tool(tool))]
    if own is DEFAULT_HOST or not lost:
        return grant
    hosted.caveats.append(f"no other host has a tool like {own.title}'s {listed(lost, 'or')}")
    return grant._replace(tools=tuple(tool for tool in grant.tools or () if tool not in lost))
