"""Times one call of each host's hook, started as that host starts it, on a valid reply."""

import json
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from uuid import uuid4

from measure import Command, Cost, once, typical

from contractc.diagnostics import Problems
from contractc.frontend import load
from contractc.hosts import HOSTS
from contractc.hosts.commands import SCRIPT, script_folder, shell_command
from contractc.hosts.roster import Roster

VERDICT = Path(__file__).resolve().parent / "probes/verdict.md"
NO_FINDINGS = '{"findings": [], "complete": true, "total_seen": 0}'
OTHER_HOSTS = """\
  copilot: { path: .github/agents, hooks: {} }
  codex: { path: .codex }
  opencode: { path: .opencode }
  gemini: {}
"""


def hook_calls(contractc: Path, folder: Path) -> Iterator[tuple[str, Cost]]:
    """Gives each case and its cost. `folder` holds the shipped registry, which gains the other hosts."""
    path = folder / "registry.yaml"
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace("\ntargets:\n", f"\ntargets:\n{OTHER_HOSTS}"), encoding="utf-8")
    once(contractc, "generate", cwd=folder)
    registry = load(path, Problems())
    rosters = [Roster(registry, host) for host in HOSTS.values()]
    yield (
        "JSON, in the slowest host",
        max(_hook_call(one, folder, "bug-detector", NO_FINDINGS) for one in rosters),
    )
    verdict = VERDICT.read_text(encoding="utf-8")
    for roster in rosters:
        yield f"markdown, in {roster.host.title}", _hook_call(roster, folder, "reviewer", verdict)
    # A file in the way stops even root from writing bytecode, as a read-only folder stops a user.
    for bytecode in list(folder.rglob("_contractc/__pycache__")):
        shutil.rmtree(bytecode)
        bytecode.touch()
    uncached = (_hook_call(roster, folder, "reviewer", verdict) for roster in rosters)
    yield "markdown, from a folder that takes no bytecode, in the slowest host", max(uncached)


def _hook_call(roster: Roster, folder: Path, agent: str, reply: str) -> Cost:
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
    [name_there] = (hosted.name for hosted in roster.agents if hosted.agent.name == agent)

    def event(text: str) -> str:
        return json.dumps(host.reply_event(name_there, f"benchmark-{uuid4()}", text))

    [cost] = typical(Command(tuple(command), folder, stdin=event(reply)), runs=19)
    # A hook that did not start would be quick too.
    refusal = once(*command, cwd=folder, stdin=event("Looks fine.")).output
    if "contract" in cost.output or "does not meet its contract" not in refusal:
        sys.exit(f"The hook of {host.title} is not checking: {cost.output}{refusal}")
    return cost
