"""A host's hooks: its configuration, a script that it starts, and the script's settings.

The logic is in `runtime.hook`, which the script loads from the generated Python package.
"""

import json
import posixpath
from typing import Any

from contractc import ir
from contractc.hosts import HOSTS
from contractc.hosts.commands import SCRIPT, below_project, climb, hooks_file, script_folder, shell_command
from contractc.hosts.roster import Roster
from contractc.json_text import pretty
from contractc.lowering.prompt.delegation import how_to_write, title_of
from contractc.targets.build import Build
from contractc.targets.python import package_name
from contractc.templating import fill
from contractc.workspace.outputs import File, Output


def render(build: Build, folder: str) -> list[Output]:
    """The `hooks` target, for a project whose agents are in `.claude/agents/`."""
    targets = build.registry.targets
    if "plugin" in targets.paths:
        build.problems.error(targets.at["hooks"], "the plugin has hooks of its own; turn one of the two off")
        return []
    return hook_files(build, Roster(build.registry, HOSTS["claude"]))


def hook_files(build: Build, roster: Roster) -> list[Output]:
    registry, host, hooks = build.registry, roster.host, roster.hooks
    if hooks is None:
        return []
    folder = script_folder(registry, host, hooks)
    if reason := _why_no_package(registry.targets, folder):
        problem = f"{host.title}'s hooks run from the generated Python package"
        build.problems.error(hooks.at, f"{problem}; {reason}")
        return []
    package = f"{registry.targets.paths['python']}/{package_name(registry)}"
    script = fill(
        f"hooks/{SCRIPT}",
        notice=build.notice,
        host=host.title,
        settings=host.script_settings,
        has_documents=any(record.document for record in registry.records),
    )
    files = {
        hooks_file(registry, host, hooks): _configuration(build, roster, hooks),
        f"{folder}/{SCRIPT}": script,
        f"{folder}/{host.script_settings}": pretty(_settings(build, roster, hooks, package, folder)),
    }
    if host.name == next(name for name, target in registry.targets.hosts.items() if target.hooks):
        # Bytecode halves the time of a call, but must not show up as a change that an agent made.
        files[f"{package}/.gitignore"] = f"# {build.notice}\n__pycache__/\n"
    return [File(posixpath.normpath(path), text, hooks.at) for path, text in files.items()]


def route(start: str, end: str) -> str | None:
    """The path between two folders, unless it would have to name one above the registry."""
    anywhere = "/?" * (climb(end) + 1)  # so that the working folder plays no part
    is_known = climb(start) <= climb(end)
    return posixpath.relpath(f"{anywhere}/{end}", f"{anywhere}/{start}") if is_known else None


def _why_no_package(targets: ir.Targets, folder: str) -> str | None:
    if "python" not in targets.paths:
        return "turn the `python` target on, or the hooks off"
    if route(folder, targets.paths["python"]) is None:
        return f'write the path of the `python` target from "{"../" * climb(folder)}", as for the hooks'
    return None


def _configuration(build: Build, roster: Roster, hooks: ir.Hooks) -> str:
    registry, host = build.registry, roster.host
    config = host.hook_config(shell_command(registry, host, hooks), roster.agents)
    if host.runs_hooks_in_a_shell:
        return pretty(config)
    script = f"{route(hooks.folder, script_folder(registry, host, hooks))}/{SCRIPT}"
    values = {"launcher": hooks.launcher, "script": script, **config}
    literals = {name: json.dumps(value, indent=2) for name, value in values.items()}
    return fill(f"hooks/{host.name}.js", notice=build.notice, **literals)


def _settings(build: Build, roster: Roster, hooks: ir.Hooks, package: str, folder: str) -> dict[str, Any]:
    agents: dict[str, Any] = {}
    templates: dict[str, str] = {}
    for hosted in roster.agents:
        inputs = [task.receives for task in hosted.receives if task.receives and roster.host.checks_prompts]
        templates |= {title_of(type_): how_to_write(type_) for type_ in inputs}
        titles = {"receives": list(map(title_of, inputs))} if inputs else {}
        agents[hosted.name] = {"name": hosted.agent.name, **titles, **hosted.hook_settings}
    # The script looks for these from each folder above it, so a link or a moved copy still finds the package.
    places = (below_project(route(folder, package) or package), below_project(package))
    return {
        "$comment": build.notice,
        "host": roster.host.name,
        "package": list(dict.fromkeys(places)),
        "max_retries": hooks.max_retries,
        "agents": agents,
        "templates": templates,
    }
