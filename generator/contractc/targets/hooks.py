"""Writes a host's hooks: its configuration, the script that it starts, and what that script reads.

The logic is in `runtime.hook`. It is bundled, with the tables, in one private folder beside the script.
"""

import json
import posixpath
from collections.abc import Iterator
from typing import Any

from contractc import ir
from contractc.hosts import CLAUDE_AGENTS, HOSTS
from contractc.hosts.commands import (
    SCRIPT,
    climb,
    hooks_file,
    powershell_command,
    script_folder,
    script_in_command,
    shell_command,
)
from contractc.hosts.hosted import HostedAgent
from contractc.hosts.roster import Roster
from contractc.json_text import pretty
from contractc.lowering.bundle import with_runtime
from contractc.lowering.prompt.delegation import how_to_write, title_of
from contractc.names import kebab_case
from contractc.targets.build import Build
from contractc.templating import fill
from contractc.workspace.outputs import Entries, File, Output

_PRIVATE = "_contractc"
_TABLES = "tables.txt"  # it is JSON, but Copilot would load a .json there as more hooks
_BAD_REPLY = "This is not what was asked for."


def render(build: Build, folder: str) -> list[Output]:
    """Gives the `hooks` target's files, for a project whose agents are in `.claude/agents/`."""
    targets = build.registry.targets
    if "plugin" in targets.paths:
        build.problems.error(targets.at["hooks"], "the plugin has hooks of its own; turn one of the two off")
        return []
    return hook_files(build, Roster(build.registry, CLAUDE_AGENTS))


def hook_files(build: Build, roster: Roster) -> list[Output]:
    if (hooks := roster.hooks) is None:
        return []
    folder = script_folder(build.registry, roster.host, hooks)
    files = {roster.host.script_settings: pretty(_settings(build, roster, hooks)), **_program(build, roster)}
    beside = (File(posixpath.normpath(f"{folder}/{path}"), text, hooks.at) for path, text in files.items())
    return [_configuration(build, roster, hooks), *beside]


def route(start: str, end: str) -> str | None:
    """Gives the path between two folders, unless it would have to name one above the registry."""
    anywhere = "/?" * (climb(end) + 1)  # so that the working folder plays no part
    is_known = climb(start) <= climb(end)
    return posixpath.relpath(f"{anywhere}/{end}", f"{anywhere}/{start}") if is_known else None


def trial_events(roster: Roster) -> dict[str, Any]:
    """Gives a bad reply of one agent that returns JSON and of one that returns a document, by their names."""
    kinds = {_returns_document(hosted): hosted for hosted in reversed(roster.agents) if hosted.returns}
    # With no reply to try, the hook must still start.
    names = {hosted.agent.name: hosted.name for hosted in kinds.values()} or {"": ""}
    return {name: roster.host.reply_event(there, "trial", _BAD_REPLY) for name, there in names.items()}


def loaded_file(roster: Roster, agent: ir.Agent) -> str:
    """Gives the path of the file from which the host loads the agent."""
    return agent.file.path if agent.file and roster.reads_itself(agent) else roster.path_of(agent)


def lists_changes(hosted: HostedAgent) -> bool:
    """Tells whether a reply of the agent may hold a `changed_files` list."""
    records = (record for task in hosted.returns if task.returns for record in ir.records_in(task.returns))
    return any(field.changed_files for record in records for field in record.all_fields)


def _returns_document(hosted: HostedAgent) -> bool:
    return any(isinstance(task.returns, ir.Record) and task.returns.document for task in hosted.returns)


def _configuration(build: Build, roster: Roster, hooks: ir.Hooks) -> Output:
    registry, host = build.registry, roster.host
    path = hooks_file(registry, host, hooks)
    if not host.runs_hooks_in_a_shell:
        values = {
            "id": f"contracts.{kebab_case(registry.name)}",
            "launcher": hooks.launcher,
            "windows_launcher": hooks.windows_launcher,
            "script": f"{route(hooks.folder, script_folder(registry, host, hooks))}/{SCRIPT}",
            "returning": [hosted.name for hosted in roster.agents if hosted.returns],
        }
        literals = {name: json.dumps(value, indent=2) for name, value in values.items()}
        return File(path, fill(f"hooks/{host.name}.js", notice=build.notice, **literals), hooks.at)
    config = host.hook_config(shell_command(registry, host, hooks), powershell_command(registry, host, hooks))
    if host.shares_hooks_file:
        return Entries(path, config, script_in_command(registry, host, hooks), hooks.at)
    return File(path, pretty(config), hooks.at)


def _program(build: Build, roster: Roster) -> dict[str, str]:
    """Gives the script and its private files, by their paths from its folder."""
    host, tables = roster.host, _tables(build, roster)
    names = {"settings": host.script_settings, "private": _PRIVATE, "tables": _TABLES}
    script = fill(f"hooks/{SCRIPT}", notice=build.notice, title=host.title, host=host.name, **names)
    has_documents = any("document" in table for table in tables["types"].values())
    modules = with_runtime({SCRIPT: script}, also=["markdown"] if has_documents else [])
    script = modules.pop(SCRIPT).replace("from _runtime.", f"from {_PRIVATE}.")
    private = {
        **{posixpath.basename(path): build.python_header + text for path, text in modules.items()},
        _TABLES: pretty({"$comment": build.notice, **tables}),
        # Bytecode must not show up as a change that an agent made.
        ".gitignore": f"# {build.notice}\n__pycache__/\n",
        ".gitattributes": f"# {build.notice}\n* linguist-generated\n",
    }
    return {SCRIPT: script, **{f"{_PRIVATE}/{name}": text for name, text in private.items()}}


def _tables(build: Build, roster: Roster) -> dict[str, Any]:
    """Gives the part of the registry's tables that this host's prompts and replies can reach."""
    registry, tables = build.registry, build.tables
    replies = [task for hosted in roster.agents for task in hosted.returns]
    ends = [task.returns for task in replies if task.returns]
    ends += [type_ for hosted in roster.agents for type_ in _inputs(roster, hosted)]
    # An agent may get only some variants of a record, whose table has them all.
    declared = (registry.types.get(type_.name or "", type_) for type_ in ir.walk(*ends))
    used = {type_.name for type_ in ir.walk(*declared, *ends)}
    return {
        **tables,
        "types": {name: table for name, table in tables["types"].items() if name in used},
        "replies": {task.name: tables["replies"][task.name] for task in replies},
        "agents": {hosted.agent.name: tables["agents"][hosted.agent.name] for hosted in roster.agents},
        "loops": {},
    }


def _inputs(roster: Roster, hosted: HostedAgent) -> list[ir.Type]:
    return [task.receives for task in hosted.receives if task.receives and roster.host.checks_prompts]


def _settings(build: Build, roster: Roster, hooks: ir.Hooks) -> dict[str, Any]:
    """Gives what `runtime.hook.settings` describes."""
    registry, host = build.registry, roster.host
    check = {
        "launcher": hooks.launcher,
        "windows_launcher": hooks.windows_launcher,
        "events": trial_events(roster),
        "notes": [f"This does not show that {host.title} loads the hook.", *host.to_approve, *host.escapes],
    }
    inputs = (type_ for hosted in roster.agents for type_ in _inputs(roster, hosted))
    optional = {
        "evidence": hooks.evidence,
        "log": registry.log and registry.log._asdict(),
        "other_hooks": dict(_other_hooks(roster)),
    }
    return {
        "$comment": build.notice,
        "host": host.name,
        "registry": registry.file_name,
        "max_retries": hooks.max_retries,
        **{key: value for key, value in optional.items() if value},
        "agents": {hosted.name: _agent_settings(roster, hooks, hosted) for hosted in roster.agents},
        "templates": {title_of(type_): how_to_write(type_) for type_ in inputs},
        "check": check,
    }


def _agent_settings(roster: Roster, hooks: ir.Hooks, hosted: HostedAgent) -> dict[str, Any]:
    agent = hosted.agent
    settings: dict[str, Any] = {"name": agent.name}
    if hosted.returns:
        folder = script_folder(roster.registry, roster.host, hooks)
        settings["file"] = route(folder, loaded_file(roster, agent)) or ""
    if inputs := _inputs(roster, hosted):
        settings["receives"] = list(map(title_of, inputs))
    if hooks.evidence and lists_changes(hosted):
        settings["lists_changes"] = True
    return settings | hosted.hook_settings


def _other_hooks(roster: Roster) -> Iterator[tuple[str, dict[str, Any]]]:
    """Gives each host that would run this hook beside its own, with where its own is and whom it checks."""
    for name in roster.host.hooks_also_run_in:
        other = Roster(roster.registry, HOSTS[name])
        if other.hooks:
            file = posixpath.basename(hooks_file(roster.registry, other.host, other.hooks))
            place = f"{other.host.reads_hooks_in[0].partition('/*')[0]}/{file}"
            yield name, {"file": place, "agents": [hosted.name for hosted in other.agents]}
