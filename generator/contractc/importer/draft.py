"""The registry as it will be: what it holds already, and the entries on their way into it."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from contractc import ir, yaml12
from contractc.diagnostics import CommandError, Diagnostic, Location, Problems
from contractc.frontend import load_text
from contractc.frontend.includes import with_includes
from contractc.frontend.shape import check_shape
from contractc.frontend.short_forms import in_long_form
from contractc.frontend.sources import Sources
from contractc.importer.splicing import splice
from contractc.names import words
from contractc.starters import registry_name
from contractc.targets.js.exports import exports_of
from contractc.targets.python.definitions import Definitions
from contractc.targets.python.identifiers import PythonNames
from contractc.templating import fill
from contractc.workspace.checksums import with_lf
from contractc.workspace.disk import BOM, Disk
from contractc.workspace.frontmatter.writing import block_lines
from contractc.workspace.inputs import Inputs, read_file
from contractc.workspace.manifest import manifest_path, read_manifest

_LONGEST_NAME = 64


class Draft:
    def __init__(self, path: Path) -> None:
        self.disk = Disk(path.parent)
        self._file_name = path.name
        self._inputs = Inputs(path.parent, path.name)
        self._text = _text_of(path)
        # Errors wait for `checked_content`, since the new entries may be what the registry lacks.
        text, unheard = with_lf(self._text.removeprefix(BOM)), Problems()
        sources = Sources(ir.Prose(path.name, text), self._inputs.read, self._inputs.glob, unheard)
        root = yaml12.compose(text, path.name, unheard)
        self._root = root and in_long_form(root, unheard)
        if self._root and self._root.get("include"):
            check_shape(self._root, unheard)
            self._root = with_includes(self._root, sources, unheard)
        self._added: dict[str, dict[str, Any]] = {"types": {}, "agents": {}}
        self.types = {entry.name: entry.node.value for entry in self._entries("types")}
        self.names = {entry.name.casefold() for section in self._added for entry in self._entries(section)}
        self._added["skills"] = {}  # whose names clash with no other's
        self.skills = {
            name: sources.path_at(file)
            if (file := node.get("file")) and isinstance(file.value, str)
            else None
            for name, _, node in self._entries("skills")
        }
        self.sources = set(map(self.disk.real, self._source_paths(sources)))
        self.generated = set(map(self.disk.real, self._generated()))

    def add(self, section: str, name: str, entry: Mapping[str, Any]) -> None:
        self._added[section][name] = entry
        if section == "skills":
            self.skills[name] = entry["file"]
        else:
            self.names.add(name.casefold())

    def add_types(self, long_form: Mapping[str, Any], short_form: Mapping[str, Any]) -> None:
        """Adds types, which are compared in their long form and written in their short one."""
        self.types |= long_form
        self.names.update(map(str.casefold, long_form))
        self._added["types"] |= short_form

    def read(self, path: str) -> str:
        """Gives the text of a file in the project, or raises CommandError with the cause."""
        try:
            return self._inputs.read(path)
        except OSError as error:
            raise CommandError.because(error.strerror or str(error)) from None

    def compiled(self) -> ir.Registry | None:
        """Gives the registry as it stands, or None if that does not compile."""
        try:
            return self._load(self._text.removeprefix(BOM))
        except CommandError:
            return None

    def try_alone(
        self, section: str, entries: Mapping[str, Any], problems: Problems | None = None
    ) -> ir.Registry:
        """Compiles entries as a registry of their own, so that one bad file cannot stop the others."""
        return self._load(alone(section, entries), problems)

    def try_types(self, entries: Mapping[str, Any]) -> None:
        """Raises CommandError unless the types compile, and have names that each target that is on takes."""
        problems = Problems()
        registry = self.try_alone("types", entries)
        off = {entry.name for entry in self._entries("targets") if entry.node.value is False}
        if "python" not in off:
            Definitions(registry, PythonNames(registry), problems)
        if "js" not in off:
            exports_of(registry, problems)
        problems.raise_errors()

    def try_returning(self, types: Mapping[str, Any], names: list[str]) -> None:
        """Raises CommandError unless an agent can return each of the named types."""
        agents = {f"{index}": {"description": "Tries.", "returns": name} for index, name in enumerate(names)}
        self._load("\n".join([alone("types", types), *block_lines({"agents": agents})]))

    def checked_content(self) -> bytes:
        text = self._text.removeprefix(BOM)
        try:
            for section, entries in self._added.items():
                text = splice(text, section, entries) if entries else text
            self._load(text)
        except CommandError as refusal:
            self._load(self._text.removeprefix(BOM))  # if it was broken before, those are the errors to mend
            at = Location(self._file_name)
            errors = (found.message for found in refusal.diagnostics if found.severity == "error")
            raise CommandError(
                Diagnostic("error", f"nothing was imported: {why}", at) for why in errors
            ) from None
        return (BOM * self._text.startswith(BOM) + text).encode()

    def _load(self, text: str, problems: Problems | None = None) -> ir.Registry:
        return load_text(
            with_lf(text), self._file_name, self._inputs.read, problems or Problems(), self._inputs.glob
        )

    def _entries(self, section: str) -> list[yaml12.Entry]:
        return self._root.entries_of(section) if self._root else []

    def _source_paths(self, sources: Sources) -> Iterator[str]:
        nodes: list[yaml12.Node | None] = [entry.node for entry in self._entries("blocks")]
        for section in ("agents", "roles", "skills"):
            nodes += [entry.node.get(key) for entry in self._entries(section) for key in ("file", "prompt")]
        return filter(None, (sources.path_at(node) for node in nodes if node and isinstance(node.value, str)))

    def _generated(self) -> Iterator[str]:
        path = manifest_path(self._file_name)
        claims = read_manifest(path, self.disk).claims
        return (file for file in claims if "markdown" not in claims[file])


def alone(section: str, entries: Mapping[str, Any]) -> str:
    """Gives a registry of only these entries, with a line for each key."""
    return "\n".join(block_lines({"version": 1, "name": "trial", section: entries}))


def plain_words(name: str) -> str:
    """Gives the words of a name, in the letters and at a length that a registry key may have."""
    unaccented = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name))
    return " ".join(words(re.sub("[^A-Za-z0-9]", " ", unaccented)))[:_LONGEST_NAME]


def _text_of(path: Path) -> str:
    """Gives the registry's text with its own line endings and BOM, or that of a new registry."""
    if not path.exists():
        return fill("import/registry.yaml", name=registry_name(path.parent))
    try:
        read_file(path)
    except OSError as error:
        raise CommandError.because(
            f"cannot read it: {error.strerror or error}", Location(path.name)
        ) from None
    return path.read_bytes().decode()
