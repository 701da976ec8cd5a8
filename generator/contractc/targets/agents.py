"""An agent's prompt as a host gets it, and the generated parts of hand-written agents and skills."""

from collections.abc import Iterator

from contractc import ir
from contractc.hosts import CLAUDE_AGENTS, DEFAULT_HOST, HOSTS
from contractc.hosts.roster import Roster
from contractc.lowering.prompt.delegation import delegation_block
from contractc.lowering.prompt.io_sections import input_block, output_block
from contractc.targets import skills
from contractc.targets.build import Build
from contractc.targets.templates import typed_regions
from contractc.templating import fill
from contractc.workspace.managed import objections_to_taking_over
from contractc.workspace.outputs import Managed
from contractc.workspace.regions import compose


def hand_written_files(build: Build) -> Iterator[Managed]:
    """Gives the hand-written files to keep in step: all under `agents` or `claude`, or else a host's own."""
    paths = build.registry.targets.paths
    keeps_all = CLAUDE_AGENTS.target in paths or DEFAULT_HOST.target in paths
    return (one for one in _candidates(build, keeps_all) if keeps_all or _can_be_taken_over(build, one))


def _candidates(build: Build, keeps_all: bool) -> Iterator[Managed]:
    """Gives the generated parts of each hand-written agent and skill that a target asks for."""
    registry, paths = build.registry, build.registry.targets.paths
    rosters = {name: Roster(registry, host) for name, host in HOSTS.items()}
    for agent in registry.agents.values():
        own = rosters[agent.host]
        if agent.file and (keeps_all or own.host.target in paths):
            texts = {name: as_prompt(build, own, agent, text) for name, text in regions(own, agent).items()}
            yield Managed(agent.file.path, "markdown", texts, agent.at, own.hosted(agent).settings)
    for skill in registry.skills.values():
        host = DEFAULT_HOST if keeps_all else skills.host_in_place(skill, registry.targets)
        if skill.file and host:
            yield skills.hand_written_file(build, skill, host)


def _can_be_taken_over(build: Build, output: Managed) -> bool:
    """Tells whether a file can be kept in step with no loss, and warns if not.

    Release 1.1 left such a file alone under `agents: false`, so one that has drifted must not stop a run.
    """
    text = next(source.text for source in build.registry.sources if source.path == output.path)
    typed = typed_regions(build.registry, ir.Prose(output.path, text))
    objections = objections_to_taking_over(output._replace(on_demand=typed), text)
    for objection in objections:
        build.problems.warn(objection.at, "not_adopted", f"{objection.message}; until then it is left alone")
    return not objections


def body(roster: Roster, agent: ir.Agent) -> str:
    """Gives the agent's prose with its generated regions."""
    prose = agent.file or agent.prompt
    typed = typed_regions(roster.registry, prose)
    return compose(
        prose,
        regions(roster, agent),
        skip_frontmatter=agent.file is not None,
        on_demand=typed,
        prettier=roster.registry.prettier,
    )


def as_prompt(build: Build, roster: Roster, agent: ir.Agent, text: str) -> str:
    """Gives the text, changed only where the host would not take it as it is."""
    taken, why = roster.host.as_prompt(agent, text)
    if why:
        build.problems.warn(agent.at, "prompt_differs", why)
    return taken


def regions(roster: Roster, agent: ir.Agent) -> dict[str, str]:
    """Gives the text of each generated region of the agent's prompt, by its name."""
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
