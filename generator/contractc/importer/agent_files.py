"""Which host an agent file is for, and what it says."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from contractc.diagnostics import CommandError, Location, Problems
from contractc.workspace import frontmatter, toml_agents

_SIGNS_OF_AN_AGENT = ("name", "description", "tools", "model")
_LATE_FRONTMATTER = re.compile(r"^---[ \t]*\n(name|description|mode):", re.MULTILINE)
_OPENCODE_FOLDER = re.compile(r".*/\.?opencode/agents?/(.*)\.md")
_UNTIL_MENDED = "its host may be skipping it or giving it every tool, until `contractc generate` mends it"

# What each host does with `tools` in another form. The registry cannot mend that, as it keeps the spelling.
_STRICT_TOOLS = {
    "codex": (dict, "Codex has no list of tools, and drops an agent with one; remove `tools`"),
    "gemini": (list, "Gemini CLI drops an agent whose `tools` is no list; write one, such as [read_file]"),
    "opencode": (
        dict,
        "OpenCode does not start if `tools` is a list or a string; restrict it with `permission`",
    ),
}


class AgentFile(NamedTuple):
    host: str
    name: str  # in its host
    values: Mapping[str, Any]
    place_of: Callable[[str], Location]


def read_agent(file: Path, text: str, path: str, problems: Problems) -> AgentFile:
    """Raises CommandError with the cause if it is no agent, or its host could not read it either."""
    if file.name.upper() == "SKILL.MD":
        raise CommandError.because("it is a skill, not an agent; declare it under `skills` in the registry")
    if toml_agents.is_toml(path):
        toml = toml_agents.read(text, path)
        agent = AgentFile("codex", toml.settings.get("name", file.stem), toml.settings, toml.place_of)
    else:
        agent = _read_markdown(file, text, path, problems)
    if not (isinstance(agent.name, str) and agent.name):
        raise CommandError.because("`name` must be text; write one, in quotes", agent.place_of("name"))
    if "tools" in agent.values and (cause := _why_no_tools(agent.values["tools"], agent.host)):
        raise CommandError.because(cause, agent.place_of("tools"))
    return agent


def _why_no_tools(tools: object, host: str) -> str | None:
    if host in _STRICT_TOOLS and not isinstance(tools, _STRICT_TOOLS[host][0]):
        return _STRICT_TOOLS[host][1]
    if frontmatter.tool_list(tools) is None and not isinstance(tools, dict):
        return "`tools` must be a list of names, such as [Read, Grep]"
    return None


def _read_markdown(file: Path, text: str, path: str, problems: Problems) -> AgentFile:
    header = _header(text, path)
    found = frontmatter.read(header, path)
    host = _host(file, found.values)
    if not found.values or (host != "opencode" and found.values.keys().isdisjoint(_SIGNS_OF_AN_AGENT)):
        raise CommandError.because(
            "its frontmatter has no `name` or `description`; add them if it is an agent"
        )
    if fault := found.recovered_from:
        message = f"recovered frontmatter that is not valid YAML; {_UNTIL_MENDED}"
        problems.warn(fault.at, "broken_frontmatter", message)
    elif header.count("---") > 2 and host in ("claude", "copilot"):
        at = next(entry.at for entry in found.entries if "---" in entry.source)
        message = f"Claude Code ends the frontmatter at the `---` in here; {_UNTIL_MENDED}"
        problems.warn(at, "broken_frontmatter", message)
    in_opencode = _OPENCODE_FOLDER.fullmatch(file.as_posix())  # where a subfolder is part of the name
    name: Any = found.values.get("name", in_opencode[1] if in_opencode else file.stem.removesuffix(".agent"))
    return AgentFile(host, name, found.values, found.place_of)


def _header(text: str, path: str) -> str:
    if header := frontmatter.split(text)[0]:
        return header
    if text.lstrip().startswith("---"):
        cause = "its frontmatter is never closed; end it with a `---` line"
    elif _LATE_FRONTMATTER.search(text):
        cause = "the text above its frontmatter hides that from its host; make `---` the first line"
    else:
        raise CommandError.because("it has no frontmatter at its top; add one, with a `description`")
    raise CommandError.because(cause, Location(path, 1))


def _host(file: Path, values: Mapping[str, Any]) -> str:
    """By the folder where a host looks. Elsewhere, only OpenCode's keys give a file away."""
    place = file.as_posix()
    if place.endswith(".agent.md") or "/.github/agents/" in place:
        return "copilot"
    if "/.gemini/agents/" in place or (file.parent.parent / "gemini-extension.json").is_file():
        return "gemini"
    has_opencode_keys = values.get("mode") in ("subagent", "primary") or isinstance(
        values.get("permission"), dict
    )
    if _OPENCODE_FOLDER.fullmatch(place) or (has_opencode_keys and "/.claude/agents/" not in place):
        return "opencode"
    return "claude"
