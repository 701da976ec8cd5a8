"""Claude Code hooks that enforce the contracts: their configuration, a launcher script and its settings.

The logic is in `runtime.hook`, which the script loads from the generated Python package.
"""

import posixpath
import re
import shlex
from typing import Any

from contractc import ir
from contractc.json_text import pretty
from contractc.lowering.prompt.document_guide import document_guide
from contractc.lowering.prompt.io_sections import input_block
from contractc.targets.build import Build
from contractc.targets.python import package_name
from contractc.templating import fill
from contractc.workspace.outputs import File, Output

_SCRIPT = "enforce.py"
_LAUNCH_FAILED = "Contracts are not being checked: the hook did not start. Check `launcher` in the registry."


def render(build: Build, folder: str) -> list[Output]:
    """For a project whose agents are in `.claude/agents/`."""
    targets = build.registry.targets
    if "plugin" in targets.paths:
        build.problems.error(targets.at["hooks"], "the plugin has hooks of its own; turn one of the two off")
        return []
    # Where the path climbs out of the registry's folder, the project is taken to be where it stops.
    below_project = posixpath.join("${CLAUDE_PROJECT_DIR}", *folder.split("/")[_climb(folder) :])
    return hook_files(build, "hooks", folder, host_folder=below_project)


def hook_files(build: Build, target: str, folder: str, host_folder: str) -> list[Output]:
    """`host_folder` is how the host reaches `folder`."""
    registry = build.registry
    at = registry.targets.at[target]
    if reason := _why_no_package(registry.targets, folder):
        build.problems.error(at, f"hooks run from the generated Python package; {reason}")
        return []
    agents = [agent for agent in registry.agents.values() if agent.host == "claude"]
    records = [
        record
        for agent in agents
        for record in (agent.receives, agent.returns)
        if isinstance(record, ir.Record)
    ]
    has_documents = any(record.document for record in records)
    command = _command(registry.targets.hook_launcher, f"{host_folder}/{_SCRIPT}")
    package = f"{registry.targets.paths['python']}/{package_name(registry)}"
    files = {
        f"{folder}/hooks.json": pretty({"hooks": _subscriptions(agents, command)}),
        f"{folder}/{_SCRIPT}": fill(f"hooks/{_SCRIPT}", notice=build.notice, has_documents=has_documents),
        f"{folder}/enforce.json": pretty(_settings(build, agents, route(folder, package))),
        # Bytecode halves the time of a call, but must not show up as a change that an agent made.
        f"{package}/.gitignore": f"# {build.notice}\n__pycache__/\n",
    }
    return [File(posixpath.normpath(path), text, at) for path, text in files.items()]


def route(start: str, end: str) -> str | None:
    """The path between two folders, unless it would have to name one above the registry."""
    anywhere = "/?" * (_climb(end) + 1)  # so that the working folder plays no part
    is_known = _climb(start) <= _climb(end)
    return posixpath.relpath(f"{anywhere}/{end}", f"{anywhere}/{start}") if is_known else None


def _climb(folder: str) -> int:
    return folder.split("/").count("..")


def _why_no_package(targets: ir.Targets, folder: str) -> str | None:
    if "python" not in targets.paths:
        return "turn the `python` target on"
    if route(folder, targets.paths["python"]) is None:
        return f'write the path of the `python` target from "{"../" * _climb(folder)}", as for the hooks'
    return None


def _subscriptions(agents: list[ir.Agent], command: str) -> dict[str, Any]:
    run = {"hooks": [{"type": "command", "command": command}]}
    tools = ["Agent", "Task", "SendMessage", "StructuredOutput", "SubagentHandback"]
    return {
        "PreToolUse": [{"matcher": _one_of(tools), **run}],
        "SubagentStop": [{"matcher": _one_of([agent.agent_type for agent in agents]), **run}],
        # These two bring the orchestrator a reply, and so its flag.
        "PostToolUse": [{"matcher": _one_of(["Agent", "Task"]), **run}],
        "UserPromptSubmit": [run],
    }


def _one_of(names: list[str]) -> str:
    escaped = (re.sub(r"[\\^$.*+?()[\]{}|]", r"\\\g<0>", name) for name in names)
    return f"^({'|'.join(escaped)})$"


def _command(launcher: tuple[str, ...], script: str) -> str:
    """Python and uv exit 2 when they cannot start a script, which the host would take for a refusal."""
    words = " ".join(map(_shell_word, (*launcher, script)))
    return f"{words} || {{ echo {shlex.quote(_LAUNCH_FAILED)} >&2; exit 1; }}"


def _shell_word(word: str) -> str:
    """Quoted so that `${NAME}` is still expanded, and nothing else."""
    escaped = re.sub(r'["\\`]|\$(?!\{\w+\})', r"\\\g<0>", word)
    return word if shlex.quote(word) == word else f'"{escaped}"'


def _settings(build: Build, agents: list[ir.Agent], package: str | None) -> dict[str, Any]:
    registry = build.registry
    return {
        "$comment": build.notice,
        "package": package,
        "max_retries": registry.targets.hook_retries,
        "agents": {agent.agent_type: agent.name for agent in agents},
        "templates": {agent.receives.name: _template(agent) for agent in agents if agent.receives},
    }


def _template(agent: ir.Agent) -> str:
    assert agent.receives is not None
    if isinstance(agent.receives, ir.Record) and agent.receives.document:
        return document_guide(agent.receives).strip()
    return f"The agent's own prompt says what it takes:\n\n{input_block(agent).strip()}"
