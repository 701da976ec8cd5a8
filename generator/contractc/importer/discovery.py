"""Which files the paths on the command line stand for."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

_OTHER_FOLDER = re.compile(
    r"/(\.git|node_modules|\.?venv|\.contractc_cache|ISSUE_TEMPLATE"
    r"|\.(claude|codex|gemini|opencode|github|agents)/(commands?|skills?|rules|prompts|instructions))$"
)
_OTHER_MARKDOWN = re.compile(
    r"(README.*|CHANGELOG|CONTRIBUTING|LICENSE|AGENTS|CLAUDE|GEMINI|(?i:SKILL)|.*\.prompt|.*[.-]instructions)\.md"
)
_TURNED_OFF = re.compile(r"/\.gemini/agents/(_|.*/)")  # Gemini CLI loads neither these nor a subfolder
_INSTRUCTIONS = re.compile(rb"^developer_instructions\s*=", re.MULTILINE)
_SCHEMA_KEYWORD = re.compile(rb'"(properties|\$defs|definitions|enum|anyOf|oneOf)"|json-schema\.org')


def candidates(paths: Sequence[Path]) -> list[Path]:
    """Each file once, with links followed, in the same order on every machine."""
    found = (file for path in paths for file in (sorted(_walk(path)) if path.is_dir() else [path]))
    return list(dict.fromkeys(Path(os.path.realpath(file)) for file in found))


def _walk(top: Path) -> Iterator[Path]:
    """A file that is named is always tried. In a folder, what is plainly something else is passed over."""
    seen = set()
    for folder, inner, names in os.walk(top.resolve(), followlinks=True):
        seen.add(Path(folder).resolve())
        inner[:] = [name for name in sorted(inner) if _may_hold_any(Path(folder, name), seen)]
        yield from filter(_may_be_one, (Path(folder, name) for name in names))


def _may_hold_any(folder: Path, seen: set[Path]) -> bool:
    return not _OTHER_FOLDER.search(folder.as_posix()) and folder.resolve() not in seen


def _may_be_one(file: Path) -> bool:
    match file.suffix.lower():
        case ".md":
            return not _OTHER_MARKDOWN.fullmatch(file.name) and not _TURNED_OFF.search(file.as_posix())
        case ".toml" if file.is_file() and file.name != "config.toml":
            return "/.codex/agents/" in file.as_posix() or bool(_INSTRUCTIONS.search(file.read_bytes()))
        case ".json":
            return file.is_file() and bool(_SCHEMA_KEYWORD.search(file.read_bytes()))
    return False
