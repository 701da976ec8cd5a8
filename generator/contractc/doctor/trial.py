"""Runs a host's hook as that host would, and gives it a reply that meets no contract."""

import json
import os
import re
import subprocess
import tempfile
from collections.abc import Iterator

from contractc import ir
from contractc.doctor.findings import Finding
from contractc.doctor.placement import Placement
from contractc.hosts.commands import SCRIPT, script_folder, shell_command
from contractc.hosts.hosted import HostedAgent
from contractc.hosts.roster import Roster

_BAD_REPLY = "This is not what was asked for."
_CAUGHT = (
    "does not meet its contract",
    "breaks its contract",
)  # sent back, or flagged if no retry is allowed
_SHELL = ("powershell", "-NoProfile", "-Command") if os.name == "nt" else ("/bin/sh", "-c")
_SECONDS = 120  # a launcher such as uv may have to install something first


def try_hook(roster: Roster, placement: Placement) -> Iterator[Finding]:
    # Documents need a package that JSON does not, so one agent of each kind is tried.
    by_kind = {_returns_document(hosted): hosted for hosted in reversed(roster.agents) if hosted.returns}
    for hosted in by_kind.values():
        event = roster.host.reply_event(hosted.name, "doctor", _BAD_REPLY)
        answer, errors = _run(roster, placement, event)
        if not any(words in answer for words in _CAUGHT):
            yield Finding(
                "problem", f"A bad reply of {hosted.agent.name} got through. {_cause(answer, errors)}"
            )
            return
        yield Finding("ok", f"The hook caught a bad reply of {hosted.agent.name}.")
    if not by_kind:  # there is no reply to try, but the hook must still start
        answer, errors = _run(roster, placement, roster.host.reply_event("", "doctor", _BAD_REPLY))
        yield (
            Finding("problem", _cause(answer, errors))
            if answer or errors
            else Finding("ok", "The hook runs.")
        )


def _returns_document(hosted: HostedAgent) -> bool:
    return any(isinstance(task.returns, ir.Record) and task.returns.document for task in hosted.returns)


def _run(roster: Roster, placement: Placement, event: object) -> tuple[str, str]:
    """What the hook prints, and what it or its launcher complains of."""
    registry, host, hooks = roster.registry, roster.host, roster.hooks
    assert hooks is not None
    roots = {
        host.project_root: placement.project,
        host.package_root: placement.installed or placement.package,
    }
    variables = {
        name[2:-1]: str(root.absolute()) for name, root in roots.items() if name.startswith("$") and root
    }
    if host.runs_hooks_in_a_shell:
        line = shell_command(registry, host, hooks)
        command = [*_SHELL, re.sub(r"\$\{(\w+)\}", r"${env:\1}", line) if os.name == "nt" else line]
    else:
        script = (placement.folder / script_folder(registry, host, hooks) / SCRIPT).absolute()
        command = [*map(os.path.expandvars, hooks.launcher), str(script)]
    with tempfile.TemporaryDirectory() as notes:
        try:
            done = subprocess.run(
                command,
                input=json.dumps(event),
                cwd=placement.project,
                env={**os.environ, **variables, "TMPDIR": notes},
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=_SECONDS,
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            return "", str(error)
    return done.stdout.strip(), done.stderr.strip() if done.returncode else ""


def _cause(answer: str, errors: str) -> str:
    try:
        return str(json.loads(answer)["systemMessage"])
    except (KeyError, TypeError, ValueError):
        said = f" ({errors.splitlines()[-1]})" if errors else ""
        return f"The hook did not run{said}; check `launcher` in the registry, and run `contractc generate`."
