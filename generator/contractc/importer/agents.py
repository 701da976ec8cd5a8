"""An agent file as a registry entry that says all that its frontmatter says."""

import re
from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import Path
from typing import Any

from contractc.diagnostics import CommandError, Location, Problems
from contractc.importer.draft import Draft, plain_words
from contractc.names import kebab_case
from contractc.targets.agents import header as header_of
from contractc.workspace import frontmatter
from contractc.workspace.managed import refresh
from contractc.workspace.outputs import Managed

_SIGNS_OF_AN_AGENT = ("name", "description", "tools", "model")
_LATE_FRONTMATTER = re.compile(r"^---[ \t]*\n(name|description):", re.MULTILINE)
_UNTIL_MENDED = "its host may be skipping it or giving it every tool, until `contractc generate` mends it"


def adopt(draft: Draft, text: str, path: str, problems: Problems) -> str:
    """Adds the agent to the draft and returns its key, or raises CommandError with the cause."""
    if outside := draft.disk.why_outside(path):
        raise CommandError.because(f"it {outside}")
    header, _ = frontmatter.split(text)
    found = _read(header, text, path)
    file = draft.disk.real(path)
    stem = file.stem.removesuffix(".agent")
    name = found.values.get("name", stem)
    key = next(key for key in _keys_for(name, stem) if key not in draft.names)
    host = {"host": "copilot"} if _is_copilot(file) else {}
    entry = {"file": path, **host, **_settings({"name": name, **found.values}, key)}
    _rehearse(draft, key, entry)
    draft.add("agents", key, entry)
    _warn(header, found, problems)
    return key


def _read(header: str, text: str, path: str) -> frontmatter.Frontmatter:
    if not header and text.lstrip().startswith("---"):
        raise CommandError.because(
            "its frontmatter is never closed; end it with a `---` line", Location(path, 1)
        )
    if not header and _LATE_FRONTMATTER.search(text):
        cause = "the text above its frontmatter hides the agent from its host; make `---` the first line"
        raise CommandError.because(cause, Location(path, 1))
    if not header:
        raise CommandError.because("it has no frontmatter at its top; add one, with a `description`")
    found = frontmatter.read(header, path)
    values = found.values
    if not any(key in values for key in _SIGNS_OF_AN_AGENT):
        raise CommandError.because(
            "its frontmatter has no `name` or `description`; add them if it is an agent"
        )
    if "name" in values and not (isinstance(values["name"], str) and values["name"]):
        raise CommandError.because("`name` must be text; write one, in quotes", found.place_of("name"))
    if frontmatter.tool_list(values.get("tools")) is None and not isinstance(values["tools"], dict):
        raise CommandError.because(
            "`tools` must be a list of names, such as [Read, Grep]", found.place_of("tools")
        )
    return found


def _keys_for(name: str, stem: str) -> Iterator[str]:
    """The agent's own name, then its file's, and then with a number."""
    keys = [key for text in (name, stem) if (key := kebab_case(plain_words(text)))] or ["agent"]
    yield from keys
    yield from (f"{keys[0]}-{number}" for number in count(2))


def _is_copilot(file: Path) -> bool:
    return file.name.endswith(".agent.md") or "/.github/agents/" in file.as_posix()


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


def _rehearse(draft: Draft, key: str, entry: Mapping[str, Any]) -> None:
    """Does for this agent what `generate` will, and writes nothing."""
    agent = draft.try_alone("agents", {key: entry}).agents[key]
    managed = Managed(entry["file"], "markdown", {}, Location(entry["file"]), header_of(agent))
    if objections := refresh(managed, draft.disk.read(managed.path) or b"").objections:
        raise CommandError(objections)


def _warn(header: str, found: frontmatter.Frontmatter, problems: Problems) -> None:
    if fault := found.recovered_from:
        problems.warn(
            fault.at, "broken_frontmatter", f"recovered frontmatter that is not valid YAML; {_UNTIL_MENDED}"
        )
    elif header.count("---") > 2:
        at = next(entry.at for entry in found.entries if "---" in entry.source)
        message = f"Claude Code ends the frontmatter at the `---` in here; {_UNTIL_MENDED}"
        problems.warn(at, "broken_frontmatter", message)
