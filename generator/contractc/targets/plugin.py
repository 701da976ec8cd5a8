"""The manifest and the hooks that make a folder of generated agents a Claude Code plugin."""

import posixpath
import re
from typing import Any

from contractc import ir
from contractc.hosts import CLAUDE_AGENTS
from contractc.hosts.roster import Roster
from contractc.json_text import pretty
from contractc.names import kebab_case
from contractc.targets.build import Build
from contractc.targets.hooks import hook_files, route
from contractc.workspace.outputs import File, Output

_RESERVED = re.compile(r"\b(claude|anthropics?)\b|^cc-plugin-")


def render(build: Build, folder: str) -> list[Output]:
    targets = build.registry.targets
    if reason := _why_not_held(targets, folder):
        build.problems.error(targets.at["plugin"], reason)
        return []
    if reserved := _RESERVED.search(name := kebab_case(build.registry.name)):
        problem = (
            f'the plugin would be called "{name}", and `claude plugin validate` refuses "{reserved[0]}" there'
        )
        build.problems.warn(
            targets.at["plugin"], "reserved_plugin_name", f"{problem}; change the registry's `name`"
        )
    roster = Roster(build.registry, CLAUDE_AGENTS)
    path = posixpath.normpath(f"{folder}/.claude-plugin/plugin.json")
    return [
        File(path, pretty(_manifest(roster, folder)), targets.at["plugin"]),
        *hook_files(build, roster),
    ]


def _why_not_held(targets: ir.Targets, folder: str) -> str | None:
    """Gives the reason why a copy of the plugin's folder would lack the agents, if it would."""
    if "agents" not in targets.paths:
        return "the plugin needs the `agents` target; turn that on, or the plugin off"
    path = targets.paths["agents"]
    if ".." in (route(folder, path) or "..").split("/"):
        return (
            f'the `agents` target writes to "{path}", outside the plugin\'s folder "{folder}"; '
            "move it inside or, for agents in .claude/agents/, use the `claude` target instead of a plugin"
        )
    return None


def _manifest(roster: Roster, folder: str) -> dict[str, Any]:
    registry = roster.registry
    manifest: dict[str, Any] = {
        "name": kebab_case(registry.name),
        "version": registry.targets.plugin_version,
        "description": registry.description or f"The agents of {registry.name}.",
        "author": {"name": registry.targets.plugin_author},
    }
    # The host looks for agents/ and skills/ only at the top of the folder.
    inner = route(folder, registry.targets.paths["agents"])
    names = [hosted.agent.name for hosted in roster.agents]
    if inner != "." and names:
        manifest["agents"] = [f"./{inner}/agents/{name}.md" for name in names]
    if inner != "." and registry.skills:
        manifest["skills"] = f"./{inner}/skills"
    return manifest
