"""OpenCode's agents and skills, and the plugin that stands in for hooks there."""

from collections.abc import Iterator
from functools import partial

from contractc.hosts import HOSTS
from contractc.hosts.roster import Roster
from contractc.targets.build import Build
from contractc.targets.host_files import host_files, markdown_file
from contractc.workspace.outputs import Output


def render(build: Build, folder: str) -> Iterator[Output]:
    return host_files(build, Roster(build.registry, HOSTS["opencode"]), partial(markdown_file, build))
