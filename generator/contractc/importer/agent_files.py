"""Which host an agent file is for, and what it says."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from contractc import ir
from contractc.diagnostics import CommandError, Location, Problems
from contractc.hosts import Host, host_of
from contractc.workspace import frontmatter, toml_agents
from contractc.workspace.regions import compose

_LATE_FRONTMATTER = re.compile(r"^---[ \t]*\n(name|description|mode):", re.MULTILINE)
_UNTIL_MENDED = "its host may be skipping it or giving it every tool, until `contractc generate` mends it"


class AgentFile(NamedTuple):
    host: Host
    name: str  # in its host
    values: Mapping[str, Any]
    place_of: Callable[[str], Location]


def read_agent(file: Path, text: str, path: str, problems: Problems) -> AgentFile:
    """Gives the agent in a file. Raises CommandError if there is none, or its host could not read it."""
    if toml_agents.is_toml(path):
        toml = toml_agents.read(text, path)
        host = host_of(file, toml.settings)
        agent = AgentFile(host, toml.settings.get("name", host.name_from(file)), toml.settings, toml.place_of)
    else:
        agent = _read_markdown(file, text, path, problems)
    if not (isinstance(agent.name, str) and agent.name):
        raise CommandError.because("`name` must be text; write one, in quotes", agent.place_of("name"))
    if "tools" in agent.values and (cause := _why_no_tools(agent.values["tools"], agent.host)):
        raise CommandError.because(cause, agent.place_of("tools"))
    return agent


def prose_of(text: str, path: str) -> str:
    """Gives the words that an agent's or a skill's author wrote, so that two files can be compared."""
    is_toml = toml_agents.is_toml(path)
    markdown = toml_agents.read(text, path).instructions if is_toml else frontmatter.split(text)[1]
    without_regions = compose(ir.Prose(path, f"---\n---\n{markdown}"), {}, skip_frontmatter=True)
    return " ".join(unicodedata.normalize("NFC", without_regions).split())


def _why_no_tools(tools: object, host: Host) -> str | None:
    if reason := host.why_unloadable(tools):  # which the registry cannot mend, as it keeps the spelling
        return reason
    if frontmatter.tool_list(tools) is None and not isinstance(tools, dict):
        return "`tools` must be a list of names, such as [Read, Grep]"
    return None


def _read_markdown(file: Path, text: str, path: str, problems: Problems) -> AgentFile:
    header = header_of(text, path)
    found = frontmatter.read(header, path)
    host = host_of(file, found.values)
    if found.values.keys().isdisjoint(host.signs_of_an_agent):
        raise CommandError.because(
            "its frontmatter has no `name` or `description`; add them if it is an agent"
        )
    if fault := found.recovered_from:
        message = f"recovered frontmatter that is not valid YAML; {_UNTIL_MENDED}"
        problems.warn(fault.at, "broken_frontmatter", message)
    elif header.count("---") > 2 and host.ends_frontmatter_at_any_dashes:
        at = next(entry.at for entry in found.entries if "---" in entry.source)
        message = f"{host.title} ends the frontmatter at the `---` in here; {_UNTIL_MENDED}"
        problems.warn(at, "broken_frontmatter", message)
    return AgentFile(host, found.values.get("name", host.name_from(file)), found.values, found.place_of)


def header_of(text: str, path: str) -> str:
    """Gives the frontmatter of a markdown file, or raises CommandError with the reason why it has none."""
    if header := frontmatter.split(text)[0]:
        return header
    if text.lstrip().startswith("---"):
        cause = "its frontmatter is never closed; end it with a `---` line"
    elif _LATE_FRONTMATTER.search(text):
        cause = "the text above its frontmatter hides that from its host; make `---` the first line"
    else:
        raise CommandError.because("it has no frontmatter at its top; add one, with a `description`")
    raise CommandError.because(cause, Location(path, 1))
