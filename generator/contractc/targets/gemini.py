"""A Gemini CLI extension: its manifest, agents, skills and hooks."""

import posixpath
import re
from collections.abc import Iterator

from contractc.hosts import HOSTS
from contractc.hosts.host import HostedAgent
from contractc.hosts.roster import Roster
from contractc.json_text import pretty
from contractc.names import kebab_case
from contractc.targets.build import Build
from contractc.targets.host_files import host_files, markdown_file
from contractc.workspace.outputs import File, Output

# The host fills these in, fails every delegation for one that it does not know, and has no escape.
_PLACEHOLDER = re.compile(r"\$\{(\w+)\}", re.ASCII)
_FILLED_IN = ("query", "cliVersion", "activeModel", "today")


def render(build: Build, folder: str) -> Iterator[Output]:
    registry, host = build.registry, HOSTS["gemini"]

    def text_of(hosted: HostedAgent, prompt: str) -> str:
        meant = _FILLED_IN if hosted.agent.host == host.name else ()
        if word := next((word for word in _PLACEHOLDER.findall(prompt) if word not in meant), None):
            cause = (
                f"Gemini CLI would take `${{{word}}}` in the prompt of {hosted.agent.name} for a placeholder"
            )
            build.problems.warn(
                hosted.agent.at, "prompt_differs", f"{cause}, so there it reads `${{ {word} }}`"
            )
        spaced = _PLACEHOLDER.sub(
            lambda found: found[0] if found[1] in meant else f"${{ {found[1]} }}", prompt
        )
        return markdown_file(build, hosted, spaced)

    manifest = {
        "name": kebab_case(registry.name),
        "version": registry.targets.plugin_version,
        "description": registry.description or f"The agents of {registry.name}.",
    }
    path = posixpath.normpath(f"{folder}/gemini-extension.json")
    yield File(path, pretty(manifest), registry.targets.at["gemini"])
    yield from host_files(build, Roster(registry, host), text_of)
