"""Warns of hand-written text that competes with what is generated."""

import re
from typing import NamedTuple

from contractc import ir
from contractc.diagnostics import Location, Problems
from contractc.workspace import frontmatter
from contractc.workspace.changes import FileChange
from contractc.workspace.disk import text_of
from contractc.workspace.regions.markers import MARKDOWN, Line, markers, split_lines, unfenced

_HEADING = re.compile(r" {0,3}(?:#{1,6}[ \t](.*)|\*\*([^*]*)\*\*:?[ \t]*)")
_USUAL_HEADINGS = {
    "input": re.compile(r"(?:expected )?inputs?(?: format| schema| contract)?"),
    "output": re.compile(
        r"(?:expected |required |final )?"
        r"(?:outputs?|(?:output|response|reply|return|report|result) (?:format|schema|contract|structure))"
    ),
}


class _Sections(NamedTuple):
    regions: dict[str, str]  # the first heading in each
    headings: list[tuple[Line, str]]  # those of the prose


def warn_of_second_sections(change: FileChange, will_write: bool, problems: Problems) -> None:
    """For a hand-written file. A heading that only resembles ours is named once, as the region is added."""
    if _USUAL_HEADINGS.keys().isdisjoint(change.regions):
        return
    before = _sections(text_of(change.old or b""))
    after = before if change.new == change.old else _sections(text_of(change.new or b""))
    for name in _USUAL_HEADINGS.keys() & after.regions.keys():
        is_new = name not in before.regions
        for line, words in (after if will_write else before).headings:
            if words == after.regions[name] or (is_new and _USUAL_HEADINGS[name].fullmatch(words)):
                problems.warn(line.at(change.path), "duplicate_section", _second_section(name))


def warn_of_prompts(registry: ir.Registry, problems: Problems) -> None:
    prompts = {agent.prompt for agent in registry.agents.values()}
    prompts |= {skill.prompt for skill in registry.skills.values()}
    for path, text in filter(None, prompts):
        header = frontmatter.split(text)[0]
        if re.search(r"^[\w-]+:", header, re.MULTILINE):
            effect = "none of its settings applies" + ", so it restricts no tool" * (
                "tools" in header.lower()
            )
            message = (
                f"this prompt starts with frontmatter, which is copied as prose: {effect}; "
                "move the settings to the registry, or name the file with `file` in place of `prompt`"
            )
            problems.warn(Location(path, 1, 1, text.partition("\n")[0]), "prompt_frontmatter", message)


def _second_section(name: str) -> str:
    return (
        f"this section competes with the generated {name} section, so the agent may get two formats; "
        "delete it, or give it another heading"
    )


def _sections(text: str) -> _Sections:
    lines = split_lines(text)[frontmatter.split(text)[0].count("\n") :]
    edges = {marker.line.number: marker for marker in markers(lines, MARKDOWN)}
    found, inside = _Sections({}, []), None
    for line in unfenced(lines):
        if marker := edges.get(line.number):
            inside = marker.name if marker.opens else None
            found.regions.setdefault(marker.name, "")
        elif heading := _HEADING.fullmatch(line.text):
            words = (heading[1] or heading[2] or "").strip("#*: \t").casefold()
            if inside is None:
                found.headings.append((line, words))
            elif not found.regions[inside]:
                found.regions[inside] = words
    return found
