"""GitHub Copilot's agents, skills and hooks."""

from collections.abc import Iterator

from contractc.hosts import HOSTS
from contractc.hosts.host import HostedAgent
from contractc.hosts.roster import Roster
from contractc.targets.build import Build
from contractc.targets.host_files import host_files, markdown_file
from contractc.workspace.outputs import Output

_MAX_PROMPT = 30_000  # as documented; Copilot CLI takes more


def render(build: Build, folder: str) -> Iterator[Output]:
    def text_of(hosted: HostedAgent, prompt: str) -> str:
        if len(prompt) > _MAX_PROMPT:
            size = f"the prompt of {hosted.agent.name} has {len(prompt):,} characters"
            limit = f"Copilot takes {_MAX_PROMPT:,} outside its command line"
            build.problems.warn(hosted.agent.at, "prompt_too_long", f"{size}, and {limit}; shorten it")
        return markdown_file(build, hosted, prompt)

    return host_files(build, Roster(build.registry, HOSTS["copilot"]), text_of)
