"""The files that a new project begins with, by where each goes."""

import re
from pathlib import Path

from contractc.names import kebab_case
from contractc.resources import CODE_REVIEW
from contractc.templating import fill


def registry_name(folder: Path) -> str:
    """Named after the folder. The suffix keeps the generated package from hiding the project's own."""
    words = re.findall("[a-z][a-z0-9]*", kebab_case(folder.resolve().name)[:64])
    return "-".join([*(words or ["agent"]), "contracts"])


def starter(registry: Path) -> dict[Path, str]:
    return {
        registry: fill("init/registry.yaml", name=registry_name(registry.parent)),
        registry.parent / "prompts" / "summarizer.md": fill("init/summarizer.md"),
    }


def code_review(registry: Path) -> dict[Path, str]:
    prompts = sorted((CODE_REVIEW / "prompts").rglob("*.md"))
    sources = {registry.parent / path.relative_to(CODE_REVIEW): path for path in prompts}
    sources = {registry: CODE_REVIEW / "registry.yaml", **sources}
    return {path: source.read_text(encoding="utf-8") for path, source in sources.items()}
