"""The targets, which print the IR and decide nothing.

Every host's target is `host_files`. Each other one is a module with `render(build, folder)`.
"""

import re
from importlib import import_module

from contractc.hosts import CLAUDE_AGENTS, HOSTS
from contractc.hosts.roster import Roster
from contractc.lowering.schema.provider_limits import check_provider_limits
from contractc.targets import templates
from contractc.targets.agents import hand_written_files
from contractc.targets.build import Build
from contractc.targets.host_files import host_files
from contractc.targets.prettier import without_prettier_comments
from contractc.workspace.outputs import File, Output

_HOSTS_BY_TARGET = {host.target: host for host in (CLAUDE_AGENTS, *HOSTS.values())}
_DEVICE = re.compile(r"(?:^|/)(con|prn|aux|nul|com\d|lpt\d)(?=[./]|$)", re.IGNORECASE)


def render_all(build: Build) -> list[Output]:
    check_provider_limits(build.registry, build.problems)
    outputs: list[Output] = list(hand_written_files(build))
    for name, folder in build.registry.targets.paths.items():
        if host := _HOSTS_BY_TARGET.get(name):
            outputs += host_files(build, Roster(build.registry, host))
        else:
            outputs += import_module(f"contractc.targets.{name}").render(build, folder)
    if not build.registry.prettier:
        outputs = list(map(without_prettier_comments, outputs))
    outputs += templates.render(build)
    _warn_of_device_names(build, outputs)
    build.problems.raise_errors()
    return outputs


def _warn_of_device_names(build: Build, outputs: list[Output]) -> None:
    """Warns once of each name that Windows keeps for a device, whatever the file's extension."""
    first: dict[str, File] = {}
    for output in outputs:
        if isinstance(output, File) and (found := _DEVICE.search(output.path)):
            first.setdefault(found[1].casefold(), output)
    for name, file in first.items():
        problem = f'Windows reserves the name "{name}", so git cannot check out {file.path} there'
        build.problems.warn(file.at, "reserved_file_name", f"{problem}; rename it")
