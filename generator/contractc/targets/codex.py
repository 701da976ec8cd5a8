"""Codex's agents, which are TOML, and its skills and hooks."""

from collections.abc import Iterator

import tomlkit
import tomlkit.exceptions

from contractc.hosts import HOSTS
from contractc.hosts.host import HostedAgent
from contractc.hosts.roster import Roster
from contractc.targets.build import Build
from contractc.targets.host_files import host_files
from contractc.workspace.outputs import Output


def render(build: Build, folder: str) -> Iterator[Output]:
    def text_of(hosted: HostedAgent, prompt: str) -> str:
        # Codex drops an agent whose instructions are blank.
        instructions = tomlkit.string(prompt if prompt.strip() else hosted.agent.description, multiline=True)
        try:
            toml = tomlkit.dumps({**hosted.settings, "developer_instructions": instructions})
        except tomlkit.exceptions.ConvertError:
            problem = f"a setting of {hosted.agent.name} for Codex is null, which TOML cannot hold"
            build.problems.error(hosted.agent.at, f"{problem}; leave that key out")
            return ""
        return f"# {build.notice}\n{toml}"

    return host_files(build, Roster(build.registry, HOSTS["codex"]), text_of)
