"""Warns where the agents that a host gets will not work there as the registry says."""

from contractc import ir
from contractc.diagnostics import Problems
from contractc.hosts import DEFAULT_HOST
from contractc.hosts.roster import Roster
from contractc.runtime.core.wording import listed, quoted, unknown


def warn_of_roster(roster: Roster, problems: Problems) -> None:
    _warn_of_differences(roster, problems)
    _warn_of_names(roster, problems)
    _warn_of_absent_agents(roster, problems)
    for hosted in roster.agents:
        _warn_of_loops(roster.registry, hosted.agent, problems)


def _warn_of_differences(roster: Roster, problems: Problems) -> None:
    """Gives one warning for all the agents that differ in the same way, as those of one role do."""
    concerned: dict[str, list[ir.Agent]] = {}
    for hosted in roster.agents:
        for caveat in dict.fromkeys(hosted.caveats):
            concerned.setdefault(caveat, []).append(hosted.agent)
    for caveat, agents in concerned.items():
        problems.warn(agents[0].at, "tools_differ", f"{listed(agent.name for agent in agents)}: {caveat}")


def _warn_of_names(roster: Roster, problems: Problems) -> None:
    first_with: dict[str, ir.Agent] = {}
    for hosted in roster.agents:
        first, agent = first_with.setdefault(hosted.name, hosted.agent), hosted.agent
        # The frontend has warned already of two agents that were written for one host with one name.
        if (first.host, first.host_name) != (agent.host, agent.host_name):
            both = f"agents {quoted(agent.name)} and {quoted(first.name)} ({first.at.seen_from(agent.at)})"
            message = f"{both} are both {quoted(hosted.name)} in {roster.host.title}, which loads only one"
            problems.warn(agent.at, "same_host_name", message)
    for hosted in roster.agents:
        for name in roster.host.named_agents(hosted.settings):
            if name not in first_with:
                place = f"in {roster.host.title}, {hosted.agent.name}"
                problem = f"{place} refers to the {unknown('agent', name, first_with)}"
                problems.warn(hosted.agent.at, "unknown_agent", problem)


def _warn_of_absent_agents(roster: Roster, problems: Problems) -> None:
    """Warns if the user has set a host up through a target that passes over other hosts' agents."""
    host, registry = roster.host, roster.registry
    if host.takes_others_agents or not roster.hooks or DEFAULT_HOST.target in registry.targets.paths:
        return
    if absent := [name for name, agent in registry.agents.items() if not roster.has(agent)]:
        problem = f"`{roster.hooks.target}` gives {host.title} only its own agents, and not {listed(absent)}"
        problems.warn(roster.hooks.at, "unknown_agent", f"{problem}; the `{host.name}` target gives it all")


def _warn_of_loops(registry: ir.Registry, agent: ir.Agent, problems: Problems) -> None:
    """Warns if an orchestrator that is held to a list cannot reach both sides of one of its loops."""
    for loop in (registry.loops[name] for name in agent.loops if agent.delegates_to):
        for side in (loop.workers, loop.reviewers):
            names = dict.fromkeys(registry.tasks[task].agent for task in side)
            if names and names.keys().isdisjoint(agent.delegates_to):
                problem = f"{agent.name} runs the loop {quoted(loop.name)}, which needs {listed(names, 'or')}"
                problems.warn(agent.at, "cannot_delegate", f"{problem}; add that to its `delegates_to`")
