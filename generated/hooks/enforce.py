# Generated from registry.yaml. Edit that, then run `contractc generate`.
#
# /// script
# requires-python = ">=3.11"
# dependencies = []
# ///

# fmt: off
# ruff: noqa
"""Claude Code's hook for these contracts. It reads an event from standard input and prints the answer.

Whatever goes wrong, it lets the event pass and marks the reply, so that no agent is trapped. This file also
runs on an older Python for that reason. To try the hook on this machine, run it with `--check`.
"""

import gc
import json
import os
import sys
from pathlib import Path

SCRIPT = Path(__file__).resolve()
IS_CHECK = "--check" in sys.argv


def main():
    stdin = b"" if IS_CHECK else sys.stdin.buffer.read()
    if sys.version_info < (3, 11):
        return in_newer_python(stdin)
    try:
        keep_bytecode()
        sys.path.append(str(SCRIPT.parent))  # last, so that no file there passes for a standard module
        from _contractc.hook import answer
        from _contractc.hook import run_check

        settings = dict(read_json("enforce.json"), folder=SCRIPT.parent)
        if IS_CHECK:
            return run_check(settings, SCRIPT)
        event = read_event(stdin)
        if event is None:
            return unchecked(stdin, "standard input is not a hook event; to try the hook, pass --check")
        response = answer(read_json("_contractc/tables.txt"), settings, event)
        gc.freeze()  # or the exit would look through every module
        return say(response)
    except OSError as error:
        return unchecked(stdin, str(error))
    except Exception as error:
        return unchecked(stdin, f"{type(error).__name__}: {error}; run `contractc generate`")


def keep_bytecode():
    """Sends bytecode to a private temporary folder if it cannot go beside the source, as it halves a call."""
    usual = SCRIPT.parent / "_contractc" / "__pycache__"
    if hasattr(os, "getuid") and (sys.dont_write_bytecode or not can_write(usual)):
        spare = Path(os.environ.get("TMPDIR") or "/tmp", f"contractc-bytecode-{os.getuid()}")
        # Code is loaded from there, so it must be a real folder that nobody else can write to.
        if can_write(spare) and (spare.lstat().st_uid, spare.lstat().st_mode & 0o777) == (os.getuid(), 0o700):
            sys.pycache_prefix, sys.dont_write_bytecode = str(spare), False


def can_write(folder):
    try:
        folder.mkdir(0o700, exist_ok=True)
    except OSError:
        return False
    return os.access(folder, os.W_OK)


def in_newer_python(stdin):
    """Runs this script with the newest python3.N on the path that works."""
    import shutil
    import subprocess

    found = (shutil.which(f"python3.{minor}") for minor in range(25, 10, -1))
    for python in [] if "--again" in sys.argv else filter(None, found):
        command = [python, str(SCRIPT), "--again"] + ["--check"] * IS_CHECK
        done = subprocess.run(command, input=stdin, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        if done.returncode == 0 or done.stdout:  # a version manager has stubs that only fail
            sys.stdout.buffer.write(done.stdout)
            return done.returncode
    return unchecked(stdin, f"{sys.executable} is older than Python 3.11; put a newer python3.N on the PATH")


def unchecked(stdin, why):
    """Tells the user, and marks the reply if this event brings one to an orchestrator."""
    notice = f"Contracts are not being checked: {why}."
    if IS_CHECK:
        print(f"problem  {notice}")
        return 1
    answer = {"systemMessage": notice}
    event = read_event(stdin) or {}
    name, named = event.get("hook_event_name"), event.get("tool_input", event)
    agent = next(filter(None, map(named.get, ("subagent_type", "agent_name", "agentType", "agent_type"))), None)
    flag = f"UNVERIFIED: the reply of {agent or 'any agent that has a contract'} could not be checked: {why}."
    if agent and not has_contract(agent):
        return say(answer)
    if "stopReason" in event or "stop_reason" in event:  # Copilot CLI
        reply = event.get("response") or event.get("last_assistant_message", "")
        answer["modifiedResponse"] = f"{flag}\n\n{reply}"
    elif name in ("PostToolUse", "AfterTool") or "<task-notification>" in event.get("prompt", ""):
        answer["hookSpecificOutput"] = {"hookEventName": name, "additionalContext": flag}
    return say(answer)


def has_contract(agent):
    try:
        return "file" in read_json("enforce.json")["agents"].get(agent, {})
    except (OSError, ValueError):
        return True


def read_event(stdin):
    try:
        return {key: value for key, value in json.loads(stdin).items() if value is not None}
    except (AttributeError, ValueError, RecursionError):
        return None


def read_json(path):
    return json.loads((SCRIPT.parent / path).read_bytes())


def say(answer):
    if answer:
        print(json.dumps(answer))
    return 0


if __name__ == "__main__":
    # Nearly all that a call allocates is modules, so looking for garbage only takes time.
    gc.set_threshold(100000)
    sys.exit(main())
