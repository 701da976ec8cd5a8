"""An agent file as a registry entry that says all that its settings say."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import Any, NamedTuple

from contractc import ir
from contractc.diagnostics import CommandError, Location, Problems
from contractc.hosts import DEFAULT_HOST, HOSTS
from contractc.hosts.roster import Roster
from contractc.importer.agent_files import AgentFile, prose_of, read_agent
from contractc.importer.draft import Draft, plain_words
from contractc.names import kebab_case
from contractc.runtime.core.wording import listed, quoted
from contractc.workspace import frontmatter
from contractc.workspace.frontmatter.writing import flow
from contractc.workspace.managed import refresh
from contractc.workspace.outputs import Managed
from contractc.workspace.prose_warnings import warn_of_byte_order_mark


class _Version(NamedTuple):
    """Identifies one host's file of an agent."""

    name: str  # folded, since each host has its own way to write one
    host: str
    prose: str


class _Adopted(NamedTuple):
    registry: ir.Registry
    agent: ir.Agent
    entry: dict[str, Any] | None  # None if the registry had it before


class AgentImporter:
    """Adds agent files to a draft. Those of several hosts with one name and one prose become one agent."""

    def __init__(self, draft: Draft, paths: Sequence[str]) -> None:
        self._draft = draft
        self._adopted: dict[_Version, _Adopted] = {}
        self._versions: dict[str, _Version] = {}  # by their paths
        if paths and (registry := draft.compiled()):
            for agent in registry.agents.values():
                if agent.file:
                    path = agent.file.path
                    self._versions[path] = _version(agent.host_name, agent.host, draft.read(path), path)
                    self._adopted[self._versions[path]] = _Adopted(registry, agent, None)
        for path in paths:
            with contextlib.suppress(CommandError):  # `adopt` reports it
                self._read(path, Problems())

    def rank(self, path: str) -> int:
        """Gives a file's turn. The first of an agent's files gives it its terms, so that follows `HOSTS`."""
        return list(HOSTS).index(self._versions[path].host) if path in self._versions else 0

    def adopt(self, path: str, problems: Problems) -> str | None:
        """Adds the agent and gives its key, or None if the registry had it already. Raises CommandError."""
        warnings = Problems()  # shown only if the file is adopted
        file, version = self._read(path, warnings), self._versions[path]
        for host in HOSTS:
            if host != version.host and (same := self._adopted.get(version._replace(host=host))):
                return _join(same, file, path, problems)
        rivals = [
            place
            for place, other in self._versions.items()
            if other.name == version.name and other.host != version.host and other.prose != version.prose
        ]
        name = f"{file.name} {version.host}" if rivals else file.name
        stem = self._draft.disk.real(path).stem.removesuffix(".agent")
        key = next(key for key in _keys_for(name, stem) if key not in self._draft.names)
        host_key = {} if file.host is DEFAULT_HOST else {"host": file.host.name}
        entry = {"file": path, **host_key, **_settings({"name": file.name, **file.values}, key)}
        registry = _rehearse(self._draft, key, entry, file, warnings)
        self._draft.add("agents", key, entry)
        self._adopted.setdefault(version, _Adopted(registry, registry.agents[key], entry))
        problems.extend(warnings.diagnostics)
        if rivals:
            cause = f"{listed(rivals)} has this name too, but other prose"
            problems.warn(Location(path), "import_note", f"{cause}, so this agent is called {quoted(key)}")
        return key

    def _read(self, path: str, problems: Problems) -> AgentFile:
        text = self._draft.read(path)
        file = read_agent(self._draft.disk.real(path), text, path, problems)
        self._versions[path] = _version(file.name, file.host.name, text, path)
        return file


def _version(name: str, host: str, text: str, path: str) -> _Version:
    return _Version("".join(filter(str.isalnum, name.casefold())), host, prose_of(text, path))


def _join(same: _Adopted, file: AgentFile, path: str, problems: Problems) -> str | None:
    """Keeps under `hosts` whatever another host's file of an agent says that a translation would not."""
    host, agent = file.host, same.agent
    assert agent.file is not None
    translated = Roster(same.registry, host).hosted(agent).settings
    differing = {key: value for key, value in file.values.items() if translated.get(key) != value}
    steps = [f"delete this file, and let the `{host.name}` target write it"]
    if differing and same.entry is None:
        steps.insert(0, f"give that agent `hosts: {flow({host.name: differing})}`")
    elif differing and same.entry is not None:
        same.entry.setdefault("hosts", {}).setdefault(host.name, differing)
    cause = f"this is the agent {quoted(agent.name)}, whose prose is in {agent.file.path}"
    problems.warn(Location(path), "import_note", f"{cause}; {', then '.join(steps)}")
    return None if same.entry is None else agent.name


def _keys_for(name: str, stem: str) -> Iterator[str]:
    """Gives the keys to try: the agent's own name, then its file's, and then the first with a number."""
    keys = [key for text in (name, stem) if (key := kebab_case(plain_words(text)))] or ["agent"]
    yield from keys
    yield from (f"{keys[0]}-{number}" for number in count(2))


def _settings(values: Mapping[str, Any], key: str) -> dict[str, Any]:
    own: dict[str, Any] = {}
    others: dict[str, Any] = {}
    for setting, value in values.items():
        if setting == "tools" and not isinstance(value, dict):
            own[setting] = frontmatter.tool_list(value)
        elif _has_own_key(setting, value):
            own[setting] = value
        elif (setting, value) != ("name", key):
            others[setting] = value
    return {**own, "frontmatter": others} if others else own


def _has_own_key(setting: str, value: Any) -> bool:
    match setting, value:
        case ("description" | "model" | "effort" | "color", str()):
            return bool(value)
        case ("model", list()):
            return all(isinstance(model, str) for model in value)
    return setting == "effort" and type(value) is int


def _rehearse(
    draft: Draft, key: str, entry: Mapping[str, Any], file: AgentFile, warnings: Problems
) -> ir.Registry:
    """Gives a registry of this agent alone, after doing for it all that `generate` will, short of writing."""
    path, trial = entry["file"], Problems()
    registry = draft.try_alone("agents", {key: entry}, trial)
    managed = Managed(path, "markdown", {}, Location(path), file.host.own_settings(registry.agents[key]))
    change = refresh(managed, draft.disk.read(path) or b"")
    if change.objections:
        raise CommandError(change.objections)
    for _, message, at, code in trial.diagnostics:
        setting = at.source_line.strip().partition(":")[0] if at else ""
        warnings.warn(file.place_of(setting) if setting in file.values else Location(path), code, message)
    warn_of_byte_order_mark(change, warnings)
    return registry
