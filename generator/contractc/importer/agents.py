"""An agent file as a registry entry that says all that its settings say."""

import codecs
from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any

from contractc.diagnostics import CommandError, Location, Problems
from contractc.hosts import DEFAULT_HOST
from contractc.importer.agent_files import AgentFile, read_agent
from contractc.importer.draft import Draft, plain_words
from contractc.names import kebab_case
from contractc.workspace import frontmatter
from contractc.workspace.managed import refresh
from contractc.workspace.outputs import Managed


def adopt(draft: Draft, text: str, path: str, problems: Problems) -> str:
    """Adds the agent to the draft and returns its key, or raises CommandError with the cause."""
    if outside := draft.disk.why_outside(path):
        raise CommandError.because(f"it {outside}")
    file = draft.disk.real(path)
    warnings = Problems()  # shown only if the file is adopted
    agent = read_agent(file, text, path, warnings)
    key = next(
        key for key in _keys_for(agent.name, file.stem.removesuffix(".agent")) if key not in draft.names
    )
    host = {} if agent.host is DEFAULT_HOST else {"host": agent.host.name}
    entry = {"file": path, **host, **_settings({"name": agent.name, **agent.values}, key)}
    _rehearse(draft, key, entry, agent, warnings)
    draft.add("agents", key, entry)
    problems.extend(warnings.diagnostics)
    return key


def _keys_for(name: str, stem: str) -> Iterator[str]:
    """The agent's own name, then its file's, and then with a number."""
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


def _rehearse(draft: Draft, key: str, entry: Mapping[str, Any], file: AgentFile, warnings: Problems) -> None:
    """Does for this agent what `generate` will, and writes nothing."""
    path, trial = entry["file"], Problems()
    agent = draft.try_alone("agents", {key: entry}, trial).agents[key]
    content = draft.disk.read(path) or b""
    managed = Managed(path, "markdown", {}, Location(path), file.host.own_settings(agent))
    if objections := refresh(managed, content).objections:
        raise CommandError(objections)
    for _, message, at, code in trial.diagnostics:
        setting = at.source_line.strip().partition(":")[0] if at else ""
        warnings.warn(file.place_of(setting) if setting in file.values else Location(path), code, message)
    if content.startswith(codecs.BOM_UTF8):
        message = (
            "the file starts with a byte order mark, so its host may skip it or give it every tool; "
            "save it as UTF-8 without a BOM"
        )
        warnings.warn(Location(path, 1), "byte_order_mark", message)
