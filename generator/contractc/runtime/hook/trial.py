"""Tries a hook on a bad reply, for `--check` and for `contractc doctor`."""

import json
import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from ..log import LOG_VARIABLE
from .session_state import TEMPORARY_FOLDER
from .settings import Event, Settings

_TRIAL_SECONDS = 120  # a launcher such as uv may have to install a Python first


def run_check(settings: Settings, script: Path) -> int:
    """Prints what the script does when its launcher starts it, and gives the exit code."""
    check = settings["check"]
    launcher = check["windows_launcher"] if os.name == "nt" else check["launcher"]
    # A launcher's path may start at the project, which is where a teammate runs this.
    os.environ.setdefault("CLAUDE_PROJECT_DIR", str(Path.cwd()))
    command = [*map(os.path.expandvars, launcher), str(script)]
    results = list(try_events(command, check["events"], Path.cwd(), {}))
    for is_ok, message in results:
        print(f"{'ok' if is_ok else 'problem':7}  {message}")
    for note in check["notes"]:
        print(f"note     {note}")
    return 0 if all(is_ok for is_ok, _ in results) else 1


def try_events(
    command: Sequence[str], events: Mapping[str, Event], cwd: Path, variables: Mapping[str, str]
) -> Iterator[tuple[bool, str]]:
    """Gives each trial's success and its result in words. `events` are by agent, or under "" for none."""
    for agent, event in events.items():
        if cause := _why_not_caught(command, event, cwd, variables, has_contract=bool(agent)):
            yield False, f"A bad reply of {agent} got through. {cause}" if agent else cause
            return
        yield True, f"The hook caught a bad reply of {agent}." if agent else "The hook runs."


def _why_not_caught(
    command: Sequence[str], event: Event, cwd: Path, variables: Mapping[str, str], *, has_contract: bool
) -> str | None:
    import subprocess
    import tempfile

    fix = "check `launcher` in the registry, and run `contractc generate`."
    try:
        with tempfile.TemporaryDirectory(dir=TEMPORARY_FOLDER) as notes:
            # The trial has its own notes and its own log, which shows how the hook judged.
            environment = {**os.environ, **variables, "TMPDIR": notes, LOG_VARIABLE: notes}
            done = subprocess.run(
                command,
                input=json.dumps({**event, "cwd": str(cwd)}),
                cwd=cwd,
                env=environment,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=_TRIAL_SECONDS,
            )
            logged = "".join(file.read_text(encoding="utf-8") for file in Path(notes).glob("*.jsonl"))
    except (OSError, subprocess.TimeoutExpired) as error:
        return f"The hook did not run ({error}); {fix}"
    if done.returncode:
        last_words = done.stderr.strip().rpartition("\n")[2] or f"exit code {done.returncode}"
        return f"The hook did not run ({last_words}); {fix}"
    try:
        said = dict(json.loads(done.stdout or "{}"))
    except (TypeError, ValueError):
        return f"The hook printed what no host can read ({done.stdout.splitlines()[0][:80]}); {fix}"
    is_caught = bool(said) and '"code"' in logged and '"unchecked"' not in logged
    if is_caught if has_contract else not said:
        return None
    return str(said.get("systemMessage") or f"The hook answered {json.dumps(said)}; {fix}")
