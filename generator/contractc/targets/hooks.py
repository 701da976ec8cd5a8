"""A host's hooks: its configuration, a script that it starts, and the script's settings.

The logic is in `runtime.hook`, which is bundled beside the script.
"""

import json
import posixpath
from typing import Any

from contractc import ir
from contractc.hosts import CLAUDE_AGENTS
from contractc.hosts.commands import SCRIPT, climb, hooks_file, script_folder, shell_command
from contractc.hosts.roster import Roster
from contractc.json_text import pretty
from contractc.lowering.bundle import with_runtime
from contractc.lowering.prompt.delegation import how_to_write, title_of
from contractc.lowering.tables.literals import literal
from contractc.targets.build import Build
from contractc.templating import fill
from contractc.workspace.outputs import File, Output


def render(build: Build, folder: str) -> list[Output]:
    """The `hooks` target, for a project whose agents are in `.claude/agents/`."""
    targets = build.registry.targets
    if "plugin" in targets.paths:
        build.problems.error(targets.at["hooks"], "the plugin has hooks of its own; turn one of the two off")
        return []
    return hook_files(build, Roster(build.registry, CLAUDE_AGENTS))


def hook_files(build: Build, roster: Roster) -> list[Output]:
    registry, host, hooks = build.registry, roster.host, roster.hooks
    if hooks is None:
        return []
    folder = script_folder(registry, host, hooks)
    has_documents = any(record.document for record in registry.records)
    script = fill(
        f"hooks/{SCRIPT}",
        notice=build.notice,
        host=host.title,
        settings=host.script_settings,
        module=host.name,
        has_documents=has_documents,
    )
    files = {
        hooks_file(registry, host, hooks): _configuration(build, roster, hooks),
        f"{folder}/{host.script_settings}": pretty(_settings(build, roster, hooks)),
    }
    modules = with_runtime({SCRIPT: script}, also=["markdown"] if has_documents else [])
    files[f"{folder}/{SCRIPT}"] = modules.pop(SCRIPT)
    modules["_tables.py"] = f"TABLES = {literal(build.tables, 'python', 2)}\n"
    files |= {f"{folder}/{path}": build.python_header + text for path, text in modules.items()}
    # Bytecode halves the time of a call, but must not show up as a change that an agent made.
    files[f"{folder}/_runtime/.gitignore"] = f"# {build.notice}\n__pycache__/\n"
    return [File(posixpath.normpath(path), text, hooks.at) for path, text in files.items()]


def route(start: str, end: str) -> str | None:
    """The path between two folders, unless it would have to name one above the registry."""
    anywhere = "/?" * (climb(end) + 1)  # so that the working folder plays no part
    is_known = climb(start) <= climb(end)
    return posixpath.relpath(f"{anywhere}/{end}", f"{anywhere}/{start}") if is_known else None


def _configuration(build: Build, roster: Roster, hooks: ir.Hooks) -> str:
    registry, host = build.registry, roster.host
    if host.runs_hooks_in_a_shell:
        commands = shell_command(registry, host, hooks), shell_command(registry, host, hooks)
        return pretty(host.hook_config(*commands))
    script = f"{route(hooks.folder, script_folder(registry, host, hooks))}/{SCRIPT}"
    values = {"launcher": hooks.launcher, "script": script}
    values["receiving"] = tuple(hosted.name for hosted in roster.agents if hosted.receives)
    values["returning"] = tuple(hosted.name for hosted in roster.agents if hosted.returns)
    literals = {name: json.dumps(value, indent=2) for name, value in values.items()}
    return fill(f"hooks/{host.name}.js", notice=build.notice, **literals)


def _settings(build: Build, roster: Roster, hooks: ir.Hooks) -> dict[str, Any]:
    agents: dict[str, Any] = {}
    templates: dict[str, str] = {}
    for hosted in roster.agents:
        inputs = [task.receives for task in hosted.receives if task.receives and roster.host.checks_prompts]
        templates |= {title_of(type_): how_to_write(type_) for type_ in inputs}
        titles = {"receives": list(map(title_of, inputs))} if inputs else {}
        agents[hosted.name] = {"name": hosted.agent.name, **titles, **hosted.hook_settings}
    return {
        "$comment": build.notice,
        "host": roster.host.name,
        "max_retries": hooks.max_retries,
        "agents": agents,
        "templates": templates,
    }
