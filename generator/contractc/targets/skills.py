"""Each skill: its prose, then the guide to each document and the outcomes of each loop."""

from collections.abc import Iterator
from posixpath import normpath
from typing import Any

from contractc import ir
from contractc.hosts import HOSTS, Host
from contractc.lowering.prompt.document_guide import document_guide
from contractc.lowering.prompt.loop_guide import loop_guide
from contractc.targets.build import Build
from contractc.targets.templates import typed_regions
from contractc.templating import fill
from contractc.workspace import frontmatter
from contractc.workspace.conflicts import hunks
from contractc.workspace.outputs import File, Managed
from contractc.workspace.regions import compose
from contractc.workspace.regions.wrapping import closed, shielded


def whole_files(build: Build, host: Host, folder: str) -> Iterator[File]:
    """Gives the skills that a host's target writes, with a copy of each hand-written one that it needs."""
    copies = host.copies_skill(build.registry.targets)
    for skill in build.registry.skills.values():
        if not skill.file or (copies and skill.file.path != _path(folder, skill)):
            yield _whole_file(build, folder, skill, _chapters(build, host, skill))


def hand_written_file(build: Build, skill: ir.Skill, host: Host) -> Managed:
    """Gives the generated parts of a hand-written skill, as this host needs them."""
    assert skill.file is not None
    return Managed(skill.file.path, "markdown", _chapters(build, host, skill), skill.at, _header(skill))


def host_in_place(skill: ir.Skill, targets: ir.Targets) -> Host | None:
    """Gives the host that gets no copy of a hand-written skill, since the file is where that would go."""
    for host in HOSTS.values():
        top = host.target in targets.paths and host.top_folder(targets.paths[host.target])
        if top and skill.file and skill.file.path == _path(top, skill):
            return host
    return None


def _path(folder: str, skill: ir.Skill) -> str:
    return normpath(f"{folder}/skills/{skill.name}/SKILL.md")


def _header(skill: ir.Skill) -> dict[str, Any]:
    """Gives the frontmatter, in which a hand-written file keeps its other keys, such as `argument-hint`."""
    path, text = skill.file or ("", "")
    header, _ = frontmatter.split(text)
    lines = header.split("\n")
    for hunk in reversed(hunks(lines)):  # what the other side of a merge typed is reported later
        lines[hunk.whole.start : hunk.whole.stop] = lines[hunk.ours.start : hunk.ours.stop]
    written = frontmatter.read("\n".join(lines), path).values if header else {}
    own = {"name": skill.name, "description": skill.description}
    return own | written | own


def _chapters(build: Build, host: Host, skill: ir.Skill) -> dict[str, str]:
    """Gives the generated parts of a skill, by the names of their regions."""
    documents = {
        f"document:{record.name}": fill("skills/document.md", name=record.name, guide=document_guide(record))
        for record in skill.documents
    }
    loops = {f"loop:{loop.name}": loop_guide(loop, level=2) for loop in skill.loops}
    return {name: host.as_skill(skill, text, build.problems) for name, text in (documents | loops).items()}


def _whole_file(build: Build, folder: str, skill: ir.Skill, chapters: dict[str, str]) -> File:
    source = skill.file or skill.prompt
    if source and (skill.file or "contractc:begin" in source.text):
        typed = typed_regions(build.registry, source)
        body = compose(
            source,
            chapters,
            skip_frontmatter=bool(skill.file),
            on_demand=typed,
            prettier=build.registry.prettier,
        )
    else:
        prose = [closed(source.text.strip("\n"))] if source and source.text.strip() else []
        body = "\n".join([*prose, *chapters.values()])
        body = shielded(body) if build.registry.prettier else body
    text = fill("skills/SKILL.md", frontmatter=frontmatter.write(_header(skill), build.notice), body=body)
    return File(_path(folder, skill), text, skill.at, source=build.source_of(source))
