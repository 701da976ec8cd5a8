"""Which targets are on, where each writes, and their options."""

import posixpath

from contractc import ir
from contractc.diagnostics import Location, Problems
from contractc.frontend.host_targets import resolve_hosts
from contractc.frontend.scope import Scope
from contractc.frontend.sources import Sources, path_at
from contractc.frontend.template_files import resolve_template
from contractc.hosts import CLAUDE_AGENTS, DEFAULT_HOST, HOSTS
from contractc.yaml12 import Node

_DEFAULT_FOLDERS = {
    CLAUDE_AGENTS.target: CLAUDE_AGENTS.default_folder,
    "schemas": "generated/schemas",
    "python": "generated/python",
    "js": "generated/js",
    "plugin": "generated",
    "hooks": "generated/hooks",
    **{host.target: host.default_folder for host in HOSTS.values()},
    "docs": "generated/docs",
    "editor": "generated",
}
_ON_BY_DEFAULT = ("schemas", "python", "js")
_DEFAULT_PROFILES = ("direct", "portable")
_DEFAULT_PARTS = ("tables", "schemas", "blocks", "checks")


def is_on(root: Node, target: str) -> bool:
    return _options(root, target) is not None


def resolve_targets(scope: Scope, root: Node, agents: dict[str, ir.Agent], sources: Sources) -> ir.Targets:
    unset = Node({}, Location(root.at.path))
    # An agent with no file of its own has nowhere to go but its host's target.
    needed = {agent.host for agent in agents.values() if not agent.file} - {DEFAULT_HOST.name}
    if is_on(root, "plugin") or not is_on(root, DEFAULT_HOST.target):
        needed.add(CLAUDE_AGENTS.target)
    options = {
        target: found
        for target in _DEFAULT_FOLDERS
        if (found := _options(root, target, also_default=target in needed))
    }
    schemas, python, js, plugin, docs = (
        options.get(target, unset) for target in ("schemas", "python", "js", "plugin", "docs")
    )
    paths = {target: _folder(target, node, scope.problems) for target, node in options.items()}
    if docs.get("inline") and not docs.get("path"):  # only the tables are wanted
        del paths["docs"]
    profiles = tuple(schemas.plain("profiles", _DEFAULT_PROFILES))
    parts = tuple(js.plain("parts", _DEFAULT_PARTS))
    scripts = (_script(scope, node, profiles, parts, agents) for node in js.items_of("inline"))
    pages = ((path_at(node, scope.problems), node.at) for node in docs.items_of("inline"))
    templates = (
        resolve_template(node, sources, scope.problems)
        for node in (root.get("targets") or unset).items_of("templates")
    )
    return ir.Targets(
        paths=paths,
        profiles=profiles,
        schema_types=tuple(scope.known(schemas.items_of("types"), "type", scope.declarations)),
        python_style=python.plain("style", "pydantic"),
        python_absent=python.plain("absent", "missing"),
        python_snake_case=python.plain("attributes") == "snake_case",
        python_prompts=python.plain("prompts", False),
        js_module=js.plain("module", True),
        js_parts=parts,
        js_aliases=js.plain("aliases", {}),
        js_inline=tuple(script for script in scripts if script),
        docs_inline=tuple(ir.Page(path, at) for path, at in pages if path),
        templates=tuple(template for template in templates if template),
        plugin_version=plugin.plain("version", "1.0.0"),
        plugin_author=plugin.plain("author", root.text("name")),
        hosts=resolve_hosts(scope, options, paths, agents),
        at={target: options.get(target, unset).at for target in _DEFAULT_FOLDERS},
    )


def _options(root: Node, target: str, *, also_default: bool = False) -> Node | None:
    """Gives a target's options, or None if it is off."""
    targets = root.get("targets")
    node = targets.get(target) if targets else None
    if node is None:
        return Node({}, Location(root.at.path)) if also_default or target in _ON_BY_DEFAULT else None
    return None if node.value is False else node


def _folder(target: str, options: Node, problems: Problems) -> str:
    node = options.get("path")
    path = (path_at(node, problems) if node else None) or _DEFAULT_FOLDERS[target]
    # These targets add agents/ and skills/, and the host would load .claude/agents/skills/ as agents.
    if target in (CLAUDE_AGENTS.target, DEFAULT_HOST.target) and posixpath.basename(path) == "agents":
        return posixpath.dirname(path) or "."
    return path


def _script(
    scope: Scope,
    node: Node,
    profiles: tuple[str, ...],
    parts: tuple[ir.Part, ...],
    agents: dict[str, ir.Agent],
) -> ir.Script | None:
    path_node = node if isinstance(node.value, str) else node.get("path")
    path = path_at(path_node, scope.problems) if path_node else None
    chosen = tuple(scope.known(node.items_of("agents"), "agent", agents)) if node.get("agents") else None
    types = tuple(scope.known(node.items_of("types"), "type", scope.declarations))
    profiles, parts = tuple(node.plain("profiles", profiles)), tuple(node.plain("parts", parts))
    return ir.Script(path, chosen, types, profiles, parts, node.at) if path else None
