"""The real Claude Code, cut off from this machine's settings and pointed at a scripted model."""

import json
import os
import subprocess
import tempfile
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from support.claude_api import MessagesRequest
from support.clone import bare_python
from support.scripted_api import ScriptedApi

CLAUDE = Path(find_spec("claude_agent_sdk").origin).parent / "_bundled" / "claude"


class Run(NamedTuple):
    stdout: str
    requests: dict  # by the keys of the script

    @property
    def result(self):
        return json.loads(self.stdout)


def claude_variables(url):
    return {
        "ANTHROPIC_BASE_URL": url,
        "ANTHROPIC_API_KEY": "dummy",
        "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
        "DISABLE_AUTOUPDATER": "1",
    }


def run_scripted(command, folder, script, exit_code=0):
    """Runs Claude Code, or a program that starts it, in an environment that holds nothing else."""
    with (
        ScriptedApi(MessagesRequest, script) as api,
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home,
    ):
        path = f"{bare_python().parent}{os.pathsep}{os.defpath}"
        environment = {"PATH": path, "HOME": home, **claude_variables(api.url)}
        done = subprocess.run(
            command,
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )
    assert done.returncode == exit_code, done.stdout + done.stderr
    return Run(done.stdout, api.requests)


def claude(folder, script, *options):
    """Runs one `claude -p` session."""
    return run_scripted([CLAUDE, "-p", "Begin.", "--output-format", "json", *options], folder, script)


def validate_plugin(folder):
    return run_scripted([CLAUDE, "plugin", "validate", folder, "--strict"], folder, {}).stdout
