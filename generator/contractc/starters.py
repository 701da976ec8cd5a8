"""The files that a new project begins with, by where each goes."""

import re
from collections.abc import Container
from pathlib import Path

from contractc import ir, yaml12
from contractc.diagnostics import Problems
from contractc.frontend import load
from contractc.names import kebab_case
from contractc.resources import CODE_REVIEW
from contractc.templating import fill

EVIDENCE_CONTRACT = "evidence-contract"  # the example, and the skill of the shipped registry that explains it
_SHIPPED = CODE_REVIEW / "registry.yaml"
_ENTRY = re.compile(r"(?:  \S.*\n)(?:\n*    .*\n)*")  # a name in a section, and the lines under it


def registry_name(folder: Path) -> str:
    """Gives a name after the folder's. The suffix keeps the generated package from hiding the project's."""
    words = re.findall("[a-z][a-z0-9]*", kebab_case(folder.resolve().name)[:64])
    return "-".join([*(words or ["agent"]), "contracts"])


def starter(registry: Path) -> dict[Path, str]:
    """Gives a registry of one agent, and its prompt."""
    return {
        registry: fill("init/registry.yaml", name=registry_name(registry.parent)),
        registry.parent / "prompts" / "summarizer.md": fill("init/summarizer.md"),
    }


def code_review(registry: Path) -> dict[Path, str]:
    """Gives the whole shipped registry, and the prompts that it names."""
    own, *prompts = load(_SHIPPED, Problems()).sources
    return {registry: own.text} | {registry.parent / path: text for path, text in prompts}


def evidence_contract(registry: Path) -> dict[Path, str]:
    """Gives the shipped skill, its documents and its loop, and the agents that send those documents."""
    shipped = load(_SHIPPED, Problems())
    skill = shipped.skills[EVIDENCE_CONTRACT]
    documents = {record.name for record in skill.documents}
    agents = [one for one in shipped.agents.values() if one.returns and one.returns.name in documents]
    blocks = dict(block for agent in agents for block in agent.blocks)
    sections = _sections(shipped, blocks, {agent.name for agent in agents})
    text = fill("init/evidence-contract.yaml", name=registry_name(registry.parent), sections=sections)
    prompts = filter(None, [skill.prompt, *(agent.prompt for agent in agents), *blocks.values()])
    return {registry: text} | {registry.parent / path: text for path, text in prompts}


def evidence_contract_to_include() -> str:
    """Gives the evidence contract as one file, for a registry that has agents and prompts of its own."""
    sections = re.sub(r"(?m)^    (?:workers|prompt): .*\n", "", _sections(load(_SHIPPED, Problems()), (), ()))
    return fill("init/evidence-contract.yaml", name=None, sections=sections)


def _sections(shipped: ir.Registry, blocks: Container[str], agents: Container[str]) -> str:
    """Gives the shipped registry's own lines for the skill and all that it needs, comments included."""
    skill, text = shipped.skills[EVIDENCE_CONTRACT], shipped.sources[0].text
    wanted: dict[str, Container[str | None]] = {
        "types": {type_.name for type_ in ir.walk(*skill.documents)},
        "blocks": blocks,
        "agents": agents,
        "loops": {loop.name for loop in skill.loops},
        "skills": {skill.name},
    }
    root, lines = yaml12.compose(text, "", Problems()), text.splitlines(keepends=True)
    assert root
    sections = []
    for section, names in wanted.items():
        starts = (entry.key.at.line for entry in root.entries_of(section) if entry.name in names)
        if entries := [_ENTRY.findall("".join(lines[start - 1 :]))[0] for start in starts]:
            sections.append(f"{section}:\n" + "\n".join(entries))
    return "\n".join(sections)
