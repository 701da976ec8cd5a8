"""Claude Code's agents and skills, and the generated parts of every host's hand-written agent files."""

from collections.abc import Iterator
from typing import Any

from contractc import ir
from contractc.hosts import HOSTS
from contractc.hosts.roster import Roster
from contractc.lowering.prompt.io_sections import why_no_example
from contractc.targets import skills
from contractc.targets.build import Build
from contractc.targets.host_files import (
    agent_path,
    as_prompt,
    body,
    markdown_file,
    regions,
    warn_of_differences,
)
from contractc.workspace.outputs import File, Managed, Output


def render(build: Build, folder: str) -> Iterator[Output]:
    registry = build.registry
    rosters = {name: Roster(registry, host) for name, host in HOSTS.items()}
    for agent in registry.agents.values():
        for task in agent.tasks:
            if reason := why_no_example(task):
                build.problems.warn(task.at, "no_example", reason)
        if agent.file:
            own = rosters[agent.host]
            texts = {name: as_prompt(build, own, agent, text) for name, text in regions(own, agent).items()}
            yield Managed(agent.file.path, "markdown", texts, agent.at, own.hosted(agent).settings)

    claude = rosters["claude"]
    warn_of_differences(build, claude)
    for hosted in claude.agents:
        agent, path = hosted.agent, agent_path(claude, hosted.agent)
        # A plugin must work from a copy of its own folder, so it gets a copy of a hand-written file.
        if not agent.file or ("plugin" in registry.targets.paths and agent.file.path != path):
            yield File(path, markdown_file(build, hosted, body(claude, agent)), agent.at)
    yield from skills.render_for_claude(build, folder)


def header(agent: ir.Agent) -> dict[str, Any]:
    """The settings that the agent's own keys give it, in the terms of its own host."""
    return HOSTS[agent.host].own_settings(agent)
