"""Each skill: its prose, then the guide to each document and the outcomes of each loop."""

from collections.abc import Iterator

from contractc import ir
from contractc.lowering.prompt.document_guide import document_guide
from contractc.lowering.prompt.loop_guide import loop_guide
from contractc.targets.build import Build
from contractc.templating import fill
from contractc.workspace import frontmatter
from contractc.workspace.outputs import File
from contractc.workspace.regions.wrapping import closed, shielded


def render(build: Build, folder: str) -> Iterator[File]:
    for skill in build.registry.skills.values():
        header = frontmatter.write({"name": skill.name, "description": skill.description}, build.notice)
        text = fill("skills/SKILL.md", frontmatter=header, body=shielded("\n".join(_chapters(skill))))
        yield File(f"{folder}/skills/{skill.name}/SKILL.md", text, skill.at)


def _chapters(skill: ir.Skill) -> Iterator[str]:
    if skill.prompt and skill.prompt.text.strip():
        yield closed(skill.prompt.text.strip("\n"))
    for record in skill.documents:
        yield fill("skills/document.md", name=record.name, guide=document_guide(record))
    for loop in skill.loops:
        yield loop_guide(loop, level=2)
