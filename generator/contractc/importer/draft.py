"""The registry as it will be: what it holds already, and the entries on their way into it."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from contractc import ir, yaml12
from contractc.diagnostics import CommandError, Diagnostic, Location, Problems
from contractc.frontend import load_text
from contractc.frontend.sources import folder_reader, read_file
from contractc.importer.splicing import splice
from contractc.names import words
from contractc.starters import registry_name
from contractc.templating import fill
from contractc.workspace.checksums import with_lf
from contractc.workspace.disk import Disk
from contractc.workspace.frontmatter.writing import block_lines
from contractc.workspace.manifest import manifest_path, parse_manifest

_BOM = "\ufeff"
_LONGEST_NAME = 64


class Draft:
    def __init__(self, path: Path) -> None:
        self.disk = Disk(path.parent)
        self._file_name = path.name
        self._read = folder_reader(path.parent)
        self._text = _text_of(path)
        self._root = yaml12.compose(with_lf(self._text.removeprefix(_BOM)), path.name, Problems())
        self._added: dict[str, dict[str, Any]] = {"types": {}, "agents": {}}
        self.types = {entry.name: entry.node.value for entry in self._entries("types")}
        self.names = {entry.name.casefold() for section in self._added for entry in self._entries(section)}
        self.sources = set(map(self.disk.real, self._sources()))
        self.generated = set(map(self.disk.real, self._generated()))

    def add(self, section: str, name: str, entry: Mapping[str, Any]) -> None:
        self._added[section][name] = entry
        self.names.add(name.casefold())
        if section == "types":
            self.types[name] = entry

    def try_alone(
        self, section: str, entries: Mapping[str, Any], problems: Problems | None = None
    ) -> ir.Registry:
        """Compiles entries as a registry of their own, so that one bad file cannot stop the others."""
        return self._load(alone(section, entries), problems)

    def checked_content(self) -> bytes:
        text = self._text.removeprefix(_BOM)
        try:
            for section, entries in self._added.items():
                text = splice(text, section, entries) if entries else text
            self._load(text)
        except CommandError as refusal:
            self._load(self._text.removeprefix(_BOM))  # if it was broken before, those are the errors to mend
            at = Location(self._file_name)
            errors = (found.message for found in refusal.diagnostics if found.severity == "error")
            raise CommandError(
                Diagnostic("error", f"nothing was imported: {why}", at) for why in errors
            ) from None
        return (_BOM * self._text.startswith(_BOM) + text).encode()

    def _load(self, text: str, problems: Problems | None = None) -> ir.Registry:
        return load_text(with_lf(text), self._file_name, self._read, problems or Problems())

    def _entries(self, section: str) -> list[yaml12.Entry]:
        return self._root.entries_of(section) if self._root else []

    def _sources(self) -> Iterator[str]:
        paths = [entry.node.value for entry in self._entries("blocks")]
        for section in ("agents", "roles", "skills"):
            paths += [entry.node.plain(key) for entry in self._entries(section) for key in ("file", "prompt")]
        return (path.replace("\\", "/") for path in paths if isinstance(path, str) and path.isprintable())

    def _generated(self) -> Iterator[str]:
        path = manifest_path(self._file_name)
        claims = parse_manifest(self.disk.text(path) or "", path, self.disk).claims
        return (file for file in claims if "markdown" not in claims[file])


def alone(section: str, entries: Mapping[str, Any]) -> str:
    """A registry of only these entries, with a line for each key."""
    return "\n".join(block_lines({"version": 1, "name": "trial", section: entries}))


def plain_words(name: str) -> str:
    """The words of a name, in the letters and at a length that a registry key may have."""
    unaccented = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name))
    return " ".join(words(re.sub("[^A-Za-z0-9]", " ", unaccented)))[:_LONGEST_NAME]


def _text_of(path: Path) -> str:
    """With its own line endings and BOM."""
    if not path.exists():
        return fill("import/registry.yaml", name=registry_name(path.parent))
    try:
        read_file(path)
    except OSError as error:
        raise CommandError.because(
            f"cannot read it: {error.strerror or error}", Location(path.name)
        ) from None
    return path.read_bytes().decode()
