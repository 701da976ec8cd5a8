"""Each host's options: its folder, its share of the agents, its models and its hooks."""

import posixpath
import re
import shlex
from collections.abc import Mapping

from contractc import ir
from contractc.diagnostics import Problems
from contractc.frontend.scope import Scope
from contractc.frontend.sources import path_at
from contractc.hosts import CLAUDE_AGENTS, HOSTS, Host
from contractc.runtime.core.wording import nearest, quoted
from contractc.yaml12 import Node


def resolve_hosts(
    scope: Scope, options: Mapping[str, Node], paths: Mapping[str, str], agents: Mapping[str, ir.Agent]
) -> dict[str, ir.HostTarget]:
    """Gives each host's set-up by the key of its target, given the targets that are on."""
    found = {}
    if claude_agents := _claude_agents(options, paths, scope.problems):
        found[CLAUDE_AGENTS.target] = claude_agents
    for host in HOSTS.values():
        if node := options.get(host.target):
            folder = paths[host.target]
            chosen = (
                tuple(scope.known(node.items_of("agents"), "agent", agents)) if node.get("agents") else None
            )
            models = _models(host, node, agents, scope.problems)
            found[host.target] = ir.HostTarget(
                folder, chosen, models, _hooks(host, node, folder, scope.problems), node.at
            )
    return found


def _claude_agents(
    options: Mapping[str, Node], paths: Mapping[str, str], problems: Problems
) -> ir.HostTarget | None:
    """Gives the set-up that the `agents` target makes together with `plugin` or `hooks`."""
    hooks = None
    if node := options.get("plugin"):
        hooks = _with_options(
            CLAUDE_AGENTS,
            "plugin",
            node,
            posixpath.normpath(f"{paths['plugin']}/hooks"),
            problems,
            is_packaged=True,
        )
    elif node := options.get("hooks"):
        hooks = _with_options(CLAUDE_AGENTS, "hooks", node, paths["hooks"], problems, is_packaged=False)
    node = options.get("agents") or node
    return ir.HostTarget(paths.get("agents", "."), None, {}, hooks, node.at) if node else None


def _hooks(host: Host, options: Node, folder: str, problems: Problems) -> ir.Hooks | None:
    node = options.get("hooks")
    if not (node.value is not False if node else host.has_hooks_by_default):
        return None
    given = node.get("path") if node else None
    usual = posixpath.normpath(f"{host.top_folder(folder) or folder}/{host.hooks_folder}")
    path = (path_at(given, problems) if given else None) or usual
    return _with_options(host, host.target, options, path, problems, is_packaged=host.is_always_packaged)


def _with_options(
    host: Host, target: str, options: Node, folder: str, problems: Problems, *, is_packaged: bool
) -> ir.Hooks:
    launcher = _launcher(options.get("launcher"), problems) or ("python3",)
    on_windows = _launcher(options.get("windows_launcher"), problems) or launcher
    if on_windows != launcher and not host.has_windows_command:
        problem = f"{host.title} has one command for every system, and ignores `windows_launcher`"
        problems.warn(options.place_of("windows_launcher"), "unknown_setting", f"{problem}; set `launcher`")
        on_windows = launcher  # or a trial on Windows would pass where the host fails
    max_retries, evidence = int(options.plain("max_retries", 3)), options.plain("evidence", False)
    return ir.Hooks(target, folder, launcher, on_windows, max_retries, evidence, options.at, is_packaged)


def _launcher(node: Node | None, problems: Problems) -> tuple[str, ...]:
    """Gives the words of a command. A backslash in a path becomes `/`, which Windows takes too."""
    if node is None:
        return ()
    if not isinstance(node.value, str):
        return tuple(node.value)
    try:
        return tuple(shlex.split(re.sub(r"\\(?=[\w.])", "/", node.value)))
    except ValueError as error:
        problems.error(node.at, f"cannot split this command ({error}); give it as a list")
        return ()


def _models(host: Host, options: Node, agents: Mapping[str, ir.Agent], problems: Problems) -> dict[str, str]:
    used = dict.fromkeys(model for agent in agents.values() for model in agent.models)
    entries = [entry for entry in options.entries_of("models") if not entry.node.invalid]
    for name, key, node in entries:
        if name not in used:
            hint = f"; did you mean {quoted(meant)}?" if (meant := nearest(name, used)) else ""
            problems.warn(key.at, "unused_model", f"no agent has the model {quoted(name)}{hint}")
        for warning in host.setting_warnings({"model": node.value}):
            problems.warn(node.at, "unknown_setting", warning.message)
    return {name: node.value for name, _, node in entries}
