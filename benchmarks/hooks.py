"""One call of each host's hook, started as that host starts it, on a markdown verdict."""

import json
import os
import sys
from collections.abc import Iterator
from pathlib import Path

from measure import Cost, once, typical

from contractc.diagnostics import Problems
from contractc.frontend import load
from contractc.hosts import HOSTS
from contractc.hosts.commands import SCRIPT, script_folder, shell_command
from contractc.hosts.roster import Roster

VERDICT = Path(__file__).resolve().parent / "probes/verdict.md"
OTHER_HOSTS = """\
  copilot: { path: .github/agents, hooks: {} }
  codex: { path: .codex }
  opencode: { path: .opencode }
  gemini: {}
"""


def hook_calls(contractc: Path, folder: Path) -> Iterator[tuple[str, Cost]]:
    """`folder` holds the shipped registry, to which the other hosts are added."""
    path = folder / "registry.yaml"
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace("\ntargets:\n", f"\ntargets:\n{OTHER_HOSTS}"), encoding="utf-8")
    once(contractc, "generate", cwd=folder)
    registry = load(path, Problems())
    for host in HOSTS.values():
        yield host.title, _hook_call(Roster(registry, host), folder)


def _hook_call(roster: Roster, folder: Path) -> Cost:
    registry, host, hooks = roster.registry, roster.host, roster.hooks
    assert hooks is not None
    if host.runs_hooks_in_a_shell:
        roots = {host.project_root: folder, host.package_root: (folder / hooks.folder).parent}
        line = shell_command(registry, host, hooks)
        for name, root in roots.items():
            line = line.replace(name, str(root)) if name.startswith("$") else line
        command = ["/bin/sh", "-c", line]
    else:
        command = [*hooks.launcher, f"{script_folder(registry, host, hooks)}/{SCRIPT}"]
    [reviewer] = (hosted.name for hosted in roster.agents if hosted.agent.name == "reviewer")

    def event(reply: str) -> str:
        return json.dumps(host.reply_event(reviewer, f"benchmark-{os.getpid()}", reply))

    cost = typical(*command, cwd=folder, runs=19, stdin=event(VERDICT.read_text(encoding="utf-8")))
    # A hook that did not start would be quick too.
    refusal = once(*command, cwd=folder, stdin=event("Looks fine.")).output
    if "contract" in cost.output or "does not meet its contract" not in refusal:
        sys.exit(f"The hook of {host.title} is not checking: {cost.output}{refusal}")
    return cost
