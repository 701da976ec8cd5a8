"""A Gemini CLI extension: its manifest, agents, skills and hooks."""

import posixpath
from collections.abc import Iterator
from functools import partial

from contractc.hosts import HOSTS
from contractc.hosts.roster import Roster
from contractc.json_text import pretty
from contractc.names import kebab_case
from contractc.targets.build import Build
from contractc.targets.host_files import host_files, markdown_file
from contractc.workspace.outputs import File, Output


def render(build: Build, folder: str) -> Iterator[Output]:
    registry, host = build.registry, HOSTS["gemini"]

    manifest = {
        "name": kebab_case(registry.name),
        "version": registry.targets.plugin_version,
        "description": registry.description or f"The agents of {registry.name}.",
    }
    path = posixpath.normpath(f"{folder}/gemini-extension.json")
    yield File(path, pretty(manifest), registry.targets.at["gemini"])
    yield from host_files(build, Roster(registry, host), partial(markdown_file, build))
