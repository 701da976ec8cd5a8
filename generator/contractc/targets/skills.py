"""Each skill: its prose, then the guide to each document and the outcomes of each loop."""

import re
from collections.abc import Iterator
from posixpath import normpath
from typing import Any

from contractc import ir
from contractc.lowering.prompt.document_guide import document_guide
from contractc.lowering.prompt.loop_guide import loop_guide
from contractc.runtime.core.wording import quoted
from contractc.targets.build import Build
from contractc.targets.templates import typed_regions
from contractc.templating import fill
from contractc.workspace import frontmatter
from contractc.workspace.conflicts import hunks
from contractc.workspace.outputs import File, Managed, Output
from contractc.workspace.regions import compose
from contractc.workspace.regions.wrapping import closed, shielded

# Claude Code puts a skill's arguments in place of these, unless exactly one backslash stands before them.
_ARGUMENT = re.compile(r"(?<!\\)(?=\$(?:\d|ARGUMENTS))")
# It has no escape for these: an argument after a backslash, one of its variables, or a command to run.
_ACTED_ON = re.compile(r"\\\$(?:\d+|ARGUMENTS)|\$\{CLAUDE_\w+\}|(?<!\S)!`[^`]+`")


def render(build: Build, folder: str) -> Iterator[File]:
    """For a host that takes a skill's text as it stands. A hand-written skill is copied."""
    for skill in build.registry.skills.values():
        if not skill.file or skill.file.path != _path(folder, skill):
            yield _whole_file(build, folder, skill, _chapters(skill))


def render_for_claude(build: Build, folder: str) -> Iterator[Output]:
    """With the generated parts of each hand-written skill."""
    in_plugin = "plugin" in build.registry.targets.paths
    for skill in build.registry.skills.values():
        chapters = {name: _escaped(build, skill, text) for name, text in _chapters(skill).items()}
        if skill.file:
            yield Managed(skill.file.path, "markdown", chapters, skill.at, _header(skill))
        # A plugin must work from a copy of its own folder, so it gets a copy of a hand-written file.
        if not skill.file or (in_plugin and skill.file.path != _path(folder, skill)):
            yield _whole_file(build, folder, skill, chapters)


def _path(folder: str, skill: ir.Skill) -> str:
    return normpath(f"{folder}/skills/{skill.name}/SKILL.md")


def _header(skill: ir.Skill) -> dict[str, Any]:
    """The other keys of a hand-written file, such as `argument-hint`, stay its author's."""
    path, text = skill.file or ("", "")
    header, _ = frontmatter.split(text)
    lines = header.split("\n")
    for hunk in reversed(hunks(lines)):  # what the other side of a merge typed is reported later
        lines[hunk.whole.start : hunk.whole.stop] = lines[hunk.ours.start : hunk.ours.stop]
    written = frontmatter.read("\n".join(lines), path).values if header else {}
    own = {"name": skill.name, "description": skill.description}
    return own | written | own


def _chapters(skill: ir.Skill) -> dict[str, str]:
    """By the names of their regions."""
    documents = {
        f"document:{record.name}": fill("skills/document.md", name=record.name, guide=document_guide(record))
        for record in skill.documents
    }
    return documents | {f"loop:{loop.name}": loop_guide(loop, level=2) for loop in skill.loops}


def _whole_file(build: Build, folder: str, skill: ir.Skill, chapters: dict[str, str]) -> File:
    source = skill.file or skill.prompt
    if source and (skill.file or "contractc:begin" in source.text):
        typed = typed_regions(build.registry, source)
        body = compose(source, chapters, skip_frontmatter=bool(skill.file), on_demand=typed)
    else:
        prose = [closed(source.text.strip("\n"))] if source and source.text.strip() else []
        body = shielded("\n".join([*prose, *chapters.values()]))
    text = fill("skills/SKILL.md", frontmatter=frontmatter.write(_header(skill), build.notice), body=body)
    return File(_path(folder, skill), text, skill.at)


def _escaped(build: Build, skill: ir.Skill, text: str) -> str:
    """Only what comes from the registry is escaped. The skill's own prose may well mean its arguments."""
    if found := _ACTED_ON.search(text):
        problem = f"a document or a loop of skill {quoted(skill.name)} has the text {quoted(found[0])}"
        effect = "which Claude Code replaces or runs when it loads a skill"
        build.problems.warn(skill.at, "skill_substitution", f"{problem}, {effect}; reword it")
    return _ARGUMENT.sub(r"\\", text)
