"""What the targets of all hosts write alike: an agent's prompt, its file, and the warnings on the way."""

from collections.abc import Callable, Iterator
from posixpath import normpath

from contractc import ir
from contractc.hosts.host import HostedAgent
from contractc.hosts.roster import Roster
from contractc.lowering.prompt.delegation import delegation_block
from contractc.lowering.prompt.io_sections import input_block, output_block
from contractc.runtime.core.wording import listed, quoted, unknown
from contractc.targets import skills
from contractc.targets.build import Build
from contractc.targets.hooks import hook_files
from contractc.targets.templates import typed_regions
from contractc.templating import fill
from contractc.workspace import frontmatter
from contractc.workspace.outputs import File, Output
from contractc.workspace.regions import compose


def host_files(build: Build, roster: Roster, text_of: Callable[[HostedAgent, str], str]) -> Iterator[Output]:
    """The agents, skills and hooks of a host. `text_of` makes an agent's file of its settings and prompt."""
    assert roster.target is not None
    host, folder = roster.host, roster.target.folder
    warn_of_differences(build, roster)
    _check_names(build, roster)
    for hosted in roster.agents:
        if not roster.reads_itself(agent := hosted.agent):
            prompt = as_prompt(build, roster, agent, body(roster, agent))
            yield File(agent_path(roster, agent), text_of(hosted, prompt), agent.at)
    if top := host.top_folder(folder):
        yield from skills.render(build, top)
    yield from hook_files(build, roster)


def agent_path(roster: Roster, agent: ir.Agent) -> str:
    assert roster.target is not None
    return normpath(f"{roster.target.folder}/{roster.host.agent_file.format(agent.name)}")


def markdown_file(build: Build, hosted: HostedAgent, text: str) -> str:
    return fill("agents/agent.md", frontmatter=frontmatter.write(hosted.settings, build.notice), body=text)


def body(roster: Roster, agent: ir.Agent) -> str:
    prose = agent.file or agent.prompt
    typed = typed_regions(roster.registry, prose)
    return compose(prose, regions(roster, agent), skip_frontmatter=agent.file is not None, on_demand=typed)


def as_prompt(build: Build, roster: Roster, agent: ir.Agent, text: str) -> str:
    """The text, changed only where the host would not take it as it is."""
    taken, why = roster.host.as_prompt(agent, text)
    if why:
        build.problems.warn(agent.at, "prompt_differs", why)
    return taken


def regions(roster: Roster, agent: ir.Agent) -> dict[str, str]:
    found = {
        f"block:{name}": fill("agents/block.md", source=source.path, text=source.text.removesuffix("\n"))
        for name, source in agent.blocks
    }
    if any(task.receives for task in agent.tasks):
        found["input"] = input_block(agent)
    if agent.delegates_to or agent.loops:
        found["delegation"] = delegation_block(roster.registry, agent, roster.delegates(agent))
    if any(task.returns for task in agent.tasks):
        found["output"] = output_block(roster.registry, agent.name)
    return found


def warn_of_differences(build: Build, roster: Roster) -> None:
    """One warning for all the agents that differ in the same way, as those of one role do."""
    concerned: dict[str, list[ir.Agent]] = {}
    for hosted in roster.agents:
        for caveat in dict.fromkeys(hosted.caveats):
            concerned.setdefault(caveat, []).append(hosted.agent)
        _check_loops(build, hosted.agent)
    for caveat, agents in concerned.items():
        build.problems.warn(
            agents[0].at, "tools_differ", f"{listed(agent.name for agent in agents)}: {caveat}"
        )


def _check_loops(build: Build, agent: ir.Agent) -> None:
    """An orchestrator that is held to a list must be able to reach both sides of its loops."""
    for loop in (build.registry.loops[name] for name in agent.loops if agent.delegates_to):
        for side in (loop.workers, loop.reviewers):
            names = dict.fromkeys(build.registry.tasks[task].agent for task in side)
            if names and names.keys().isdisjoint(agent.delegates_to):
                problem = f"{agent.name} runs the loop {quoted(loop.name)}, which needs {listed(names, 'or')}"
                build.problems.warn(agent.at, "cannot_delegate", f"{problem}; add that to its `delegates_to`")


def _check_names(build: Build, roster: Roster) -> None:
    """Two agents of one `host` with one name have been warned of already."""
    first_with: dict[str, ir.Agent] = {}
    for hosted in roster.agents:
        first, agent = first_with.setdefault(hosted.name, hosted.agent), hosted.agent
        if (first.host, first.host_name) != (agent.host, agent.host_name):
            both = f"agents {quoted(agent.name)} and {quoted(first.name)} ({first.at.seen_from(agent.at)})"
            message = f"{both} are both {quoted(hosted.name)} in {roster.host.title}, which loads only one"
            build.problems.warn(agent.at, "same_host_name", message)
    for hosted in roster.agents:
        for name in roster.host.named_agents(hosted.settings):
            if name not in first_with:
                place = f"in {roster.host.title}, {hosted.agent.name}"
                problem = f"{place} refers to the {unknown('agent', name, first_with)}"
                build.problems.warn(hosted.agent.at, "unknown_agent", problem)
