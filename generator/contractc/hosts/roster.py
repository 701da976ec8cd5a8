"""The registry's agents as one host gets them."""

from functools import cached_property

from contractc import ir
from contractc.hosts import HOSTS
from contractc.hosts.host import Host, HostedAgent
from contractc.runtime.core.wording import listed


class Roster:
    def __init__(self, registry: ir.Registry, host: Host) -> None:
        self.registry = registry
        self.host = host
        # With its target off, a host still has the hand-written files that it reads itself.
        self.target = registry.targets.hosts.get(host.name)
        self.hooks = self.target.hooks if self.target else None

    @cached_property
    def agents(self) -> list[HostedAgent]:
        return [self.hosted(agent) for agent in self.registry.agents.values() if self.has(agent)]

    def has(self, agent: ir.Agent) -> bool:
        if self.reads_itself(agent):
            return True
        is_taken = agent.host == self.host.name or self.host.takes_others_agents
        chosen = self.target.agents if self.target else ()
        return is_taken and (chosen is None or agent.name in chosen)

    def reads_itself(self, agent: ir.Agent) -> bool:
        """Whether the agent's hand-written file is this host's, so that no copy is needed."""
        return agent.host == self.host.name and agent.file is not None

    def delegates(self, agent: ir.Agent) -> dict[str, ir.Agent]:
        """Those of the agent's `delegates_to` that are here, by this host's names."""
        others = (self.registry.agents[name] for name in agent.delegates_to)
        return {self.host.name_of(other): other for other in others if self.has(other)}

    def hosted(self, agent: ir.Agent) -> HostedAgent:
        host = self.host
        hosted = HostedAgent(agent, host.name_of(agent), self._callees(agent), self.hooks is not None)
        extra = agent.hosts.get(host.name, {})
        if agent.host == host.name:
            hosted.settings = host.own_settings(agent)
        else:
            self._translate(hosted, has_own_tools=host.tools_key in extra)
        host.complete(hosted)
        hosted.settings |= extra
        if absent := [name for name in agent.delegates_to if not self.has(self.registry.agents[name])]:
            hosted.caveats.append(f"{host.title} does not get {listed(absent)}, which it delegates to")
        return hosted

    def _translate(self, hosted: HostedAgent, *, has_own_tools: bool) -> None:
        """The effort, the colour and all other keys are its own host's, and stay behind."""
        agent, host = hosted.agent, self.host
        hosted.settings = {"name": hosted.name, "description": agent.description}
        models = self.target.models if self.target else {}
        if model := next((models[name] for name in agent.models if name in models), None):
            hosted.settings["model"] = model
        grant = HOSTS[agent.host].grant(agent)
        hosted.caveats += [f"`{key}` does not carry over to {host.title}" for key in grant.other_limits]
        if not has_own_tools:
            host.restrict(hosted, grant)

    def _callees(self, agent: ir.Agent) -> tuple[str, ...] | None:
        if agent.delegates_to:
            return tuple(self.delegates(agent))
        own = HOSTS[agent.host]
        if (names := own.listed_callees(agent)) is None:
            return None
        ours = {own.name_of(other): other for other in self.registry.agents.values()}
        return tuple(self.host.name_of(ours[name]) if name in ours else name for name in names)
