"""Holds the registry against the agents and skills that lie in the hosts' folders.

It goes by the names of files alone, so a file that the registry does not name never becomes a source.
"""

import glob as patterns
import posixpath
import re
from collections.abc import Iterator

from contractc import ir
from contractc.diagnostics import Location, Problems
from contractc.frontend.sources import Glob
from contractc.hosts import CLAUDE_AGENTS, HOSTS
from contractc.hosts.commands import climb
from contractc.hosts.roster import Roster
from contractc.hosts.tools import tools_in
from contractc.runtime.core.wording import listed, quoted

_SKILL_FOLDERS = sorted({folder for host in HOSTS.values() for folder in host.reads_skills_in})


def check_host_folders(registry: ir.Registry, glob: Glob, problems: Problems) -> None:
    hosts = (host for host in (CLAUDE_AGENTS, *HOSTS.values()) if host.target in registry.targets.paths)
    # For each skill and its file, if it has one: the agents that name it, and the hosts that lack it.
    missing: dict[tuple[str, str], tuple[dict[str, ir.Agent], dict[str, None]]] = {}
    for roster in (Roster(registry, host) for host in hosts):
        folder = registry.targets.paths[roster.host.target]
        _warn_of_unregistered_agents(roster, folder, glob, problems)
        for agent, name, file in _missing_skills(roster, folder, glob):
            agents, titles = missing.setdefault((name, file), ({}, {}))
            agents[agent.name], titles[roster.host.title] = agent, None
    for (name, file), (agents, titles) in missing.items():
        problem = f"{listed(agents)}: the skill {quoted(name)} does not reach {listed(titles)}"
        fix = f"run `contractc import {file}`" if file else "declare it under `skills`"
        if name in registry.skills:
            fix = "give that target the `path` where the host looks"
        problems.warn(next(iter(agents.values())).at, "missing_skill", f"{problem}; {fix}")


def _warn_of_unregistered_agents(roster: Roster, folder: str, glob: Glob, problems: Problems) -> None:
    host, registry = roster.host, roster.registry
    place, name = posixpath.split(posixpath.normpath(f"{folder}/{host.agent_file.format('*')}"))
    # Hosts load any file of their kind below a folder called `agents`. Elsewhere only our own form tells.
    below = f"**/*{posixpath.splitext(name)[1]}" if posixpath.basename(place) == "agents" else name
    ours = {source.path for source in registry.sources} | set(map(roster.path_of, registry.agents.values()))
    found = glob(posixpath.join(patterns.escape(place), below))
    if others := [path for path in found if path not in ours and not host.skips(path)]:
        names = listed(posixpath.relpath(path, place or ".") for path in others)
        problem = (
            f"{place or '.'} holds {names}, which the registry lacks, so no contract or other host has it"
        )
        problems.warn(
            Location(others[0]), "unregistered_agent", f"{problem}; run `contractc import {place or '.'}`"
        )


def _missing_skills(roster: Roster, folder: str, glob: Glob) -> Iterator[tuple[ir.Agent, str, str]]:
    """Gives each agent that names a skill which the host does not get, with the skill and any file of it."""
    host, registry, project = roster.host, roster.registry, "../" * climb(folder)
    on_disk = {
        place: {path.split("/")[-2]: path for path in glob(f"{project}{place}/*/SKILL.md")}
        for place in _SKILL_FOLDERS
    }
    files = {name: path for skills in on_disk.values() for name, path in skills.items()}
    present = {name for place in host.reads_skills_in for name in on_disk[place]}
    present |= set(registry.skills if host.top_folder(folder) else ())
    absent = [name for name in files | dict(registry.skills) if name not in present]
    for agent in filter(roster.has, registry.agents.values()):
        # A skill that is nowhere in the project may be the user's own, in the agent's own host.
        listed_skills = tools_in(agent.frontmatter.get("skills"))
        named = [name for name in listed_skills if name in absent or agent.host != host.name]
        for name in (*named, *(name for name in absent if _mentions(agent, name))):
            if name not in present:
                yield agent, name, files.get(name, "")


def _mentions(agent: ir.Agent, skill: str) -> bool:
    """Tells whether the agent's prose has the skill's name as a word, in a line that speaks of a skill."""
    texts = (prose.text for prose in (agent.prompt, agent.file, *dict(agent.blocks).values()) if prose)
    lines = (line for text in texts if skill in text for line in text.splitlines() if "skill" in line.lower())
    return any(re.search(rf"(?<![\w-]){re.escape(skill)}(?![\w-])", line) for line in lines)
