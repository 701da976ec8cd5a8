"""Reads a host's settings, for what turns its hooks off and for hooks that have lost their script."""

import json
import re
import shlex
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from contractc.doctor.findings import Finding, shown
from contractc.hosts import Host
from contractc.hosts.commands import SCRIPT

_STRING_OR_COMMENT = re.compile(r'("(?:[^"\\]|\\.)*")|//[^\n]*|/\*.*?\*/', re.DOTALL)


def switches(host: Host, project: Path) -> Iterator[Finding]:
    """Gives a problem for each setting that turns the hooks off."""
    for pattern, key, off in host.hook_switches:
        top = host.user_folder() if pattern.startswith("~/") else project
        for file in top.glob(pattern.removeprefix("~/")):
            value = setting(file, key, has_comments=True)
            if value is off or (isinstance(value, list) and off in value):
                yield Finding("problem", f"`{key}` in {shown(file)} turns the hooks off; remove it.")


def lost_scripts(host: Host, project: Path) -> Iterator[Finding]:
    """Gives a finding for hooks that were copied by hand, and whose script is no longer generated."""
    for file in (file for pattern in host.reads_hooks_in for file in project.glob(pattern)):
        entries = setting(file, "hooks.SessionStart")
        for entry in entries if isinstance(entries, list) else ():
            script = _script_of(entry).removeprefix(f"{host.project_root}/")
            if Path(script).name == SCRIPT and "$" not in script and not (project / script).exists():
                yield Finding("to do", f"Delete the hooks in {shown(file)} that run {script}, which is gone.")


def setting(file: Path, key: str, *, has_comments: bool = False) -> Any:
    """Gives the value of a dotted key in a JSON or TOML file, or None if there is none to read."""
    try:
        text = file.read_text(encoding="utf-8-sig")
        if file.suffix == ".toml":
            value = tomllib.loads(text)
        else:
            value = json.loads(_STRING_OR_COMMENT.sub(r"\1", text) if has_comments else text)
        for step in key.split("."):
            value = value[step]
    except (OSError, KeyError, TypeError, ValueError):
        return None
    return value


def _script_of(entry: Any) -> str:
    """Gives the last word of an entry's command, or nothing if the entry has another form than ours."""
    with suppress(LookupError, TypeError, ValueError):
        return shlex.split(str(entry["hooks"][0]["command"]))[-1]
    return ""
