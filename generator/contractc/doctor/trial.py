"""Runs a host's hook with the command that the host would use, and gives it a bad reply."""

import os
from collections.abc import Iterator

from contractc.doctor.findings import Finding
from contractc.doctor.placement import Placement
from contractc.hosts.commands import SCRIPT, powershell_command, shell_command
from contractc.hosts.roster import Roster
from contractc.runtime.hook.trial import try_events
from contractc.targets.hooks import trial_events


def try_hook(roster: Roster, placement: Placement) -> Iterator[Finding]:
    registry, host, hooks = roster.registry, roster.host, roster.hooks
    assert hooks is not None
    if not host.runs_hooks_in_a_shell:
        launcher = hooks.windows_launcher if os.name == "nt" else hooks.launcher
        command = [*map(os.path.expandvars, launcher), str(placement.scripts.absolute() / SCRIPT)]
    elif os.name == "nt":
        command = ["powershell", "-NoProfile", "-Command", powershell_command(registry, host, hooks)]
    else:
        command = ["/bin/sh", "-c", shell_command(registry, host, hooks)]
    package = placement.installed or placement.package
    roots = {host.project_root: placement.project, host.package_root: package}
    variables = {name[2:-1]: str(root.absolute()) for name, root in roots.items() if root and "$" in name}
    for is_ok, message in try_events(command, trial_events(roster), placement.project, variables):
        yield Finding("ok" if is_ok else "problem", message)
