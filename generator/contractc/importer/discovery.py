"""Which files the paths on the command line stand for."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from contractc.hosts import HOSTS
from contractc.workspace import frontmatter
from contractc.workspace.disk import text_of

_OTHER_FOLDER = re.compile(
    r"/(\.git|node_modules|\.?venv|\.contractc_cache|ISSUE_TEMPLATE"
    r"|\.(claude|codex|gemini|opencode|github|agents)/(commands?|rules|prompts|instructions))$"
)
_AMONG_SKILLS = re.compile(r"/\.\w+/skills?/")
_FOR_AGENTS = re.compile(r"/agents?/|\.agent\.md$")
_AGENT_KEY = re.compile(r"^(name|tools|model|mode|permission):", re.MULTILINE)
_INSTRUCTIONS = re.compile(rb"^developer_instructions\s*=", re.MULTILINE)
_SCHEMA_KEYWORD = re.compile(rb'"(properties|\$defs|definitions|enum|anyOf|oneOf)"|json-schema\.org')


def candidates(paths: Sequence[Path]) -> list[Path]:
    """Gives each file once, with links followed, in the same order on every machine."""
    found = (file for path in paths for file in (sorted(_walk(path)) if path.is_dir() else [path]))
    return list(dict.fromkeys(Path(os.path.realpath(file)) for file in found))


def is_skill(file: Path) -> bool:
    return file.name.upper() == "SKILL.MD"


def _walk(top: Path) -> Iterator[Path]:
    """Gives the files below a folder, and passes over what is plainly no agent, skill or schema."""
    top, seen = top.resolve(), set()
    for folder, inner, names in os.walk(top, followlinks=True):
        seen.add(Path(folder).resolve())
        inner[:] = [name for name in sorted(inner) if _may_hold_any(Path(folder, name), seen)]
        files = [Path(folder, name) for name in names]
        if skills := list(filter(is_skill, files)):  # all else in there belongs to the skill
            inner.clear()
            yield from skills
        elif not _AMONG_SKILLS.search(f"{Path(folder).as_posix()}/"):
            is_named = Path(folder) == top and not top.name.startswith(".")  # `.github` has pages too
            yield from (file for file in files if _may_be_one(file, is_in_named_folder=is_named))


def _may_hold_any(folder: Path, seen: set[Path]) -> bool:
    return not _OTHER_FOLDER.search(folder.as_posix()) and folder.resolve() not in seen


def _may_be_one(file: Path, *, is_in_named_folder: bool) -> bool:
    match file.suffix.lower():
        case ".md" if not any(host.skips(file.as_posix()) for host in HOSTS.values()):
            return is_in_named_folder or bool(_FOR_AGENTS.search(file.as_posix())) or _has_agent_key(file)
        case ".toml" if file.is_file() and file.name != "config.toml":
            return any(host.holds(file) for host in HOSTS.values()) or bool(
                _INSTRUCTIONS.search(file.read_bytes())
            )
        case ".json":
            return file.is_file() and bool(_SCHEMA_KEYWORD.search(file.read_bytes()))
    return False


def _has_agent_key(file: Path) -> bool:
    """Tells whether the frontmatter has more of an agent's than a `description`, which any page may have."""
    return file.is_file() and bool(_AGENT_KEY.search(frontmatter.split(text_of(file.read_bytes()))[0]))
