"""A registry in several files, read as if it were one."""

import fnmatch
import glob
import posixpath
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from contractc.diagnostics import CommandError, Location, Problems
from contractc.frontend.shape import check_shape
from contractc.frontend.short_forms import in_long_form
from contractc.frontend.sources import Sources, path_at
from contractc.limits import MAX_DEPTH, MAX_NODES
from contractc.runtime.core.wording import listed, quoted, unknown
from contractc.yaml12 import Entry, Node, compose

_SECTIONS = ("types", "blocks", "roles", "agents", "skills", "loops")
_ROOT_KEYS = ("version", "name", "description", "namespace", "warnings", "log", "prettier", "targets")
_WILDCARD = re.compile(r"[*?[]")


def compose_file(text: str, path: str, problems: Problems) -> Node | None:
    """Gives the YAML of one of the registry's files, or None if it has none."""
    if marker := re.search(r"^<{7,} .*", text, re.MULTILINE):
        at = Location(path, text.count("\n", 0, marker.start()) + 1, 1, marker[0])
        raise CommandError.because(
            "settle this merge conflict first; `contractc generate` then settles the rest", at
        )
    root = compose(text, path, problems)
    return None if root is None or root.value is None else in_long_form(root, problems)


def with_includes(root: Node, sources: Sources, problems: Problems) -> Node:
    """Gives the root, whose sections go on with the entries of each included file.

    Every node keeps its place.
    """
    if not root.get("include"):
        return root
    files = [root, *_Includes(root, sources, problems).below(root, (sources.root_path,))]
    entries = dict(root.entries)
    for section in _SECTIONS:
        if written := [file.entries[section] for file in files if file.get(section)]:
            entries[section] = _joined(written, problems)
    return root.with_entries(entries)


def matching_among(pattern: str, paths: Iterable[str]) -> list[str]:
    """Gives what a glob would find on a disk that held only these files, such as those of a commit."""
    return sorted(path for path in paths if _matches(pattern.split("/"), path.split("/")))


def _matches(pattern: list[str], path: list[str]) -> bool:
    if not (pattern and path):
        return not (pattern or path)
    is_hidden = path[0].startswith(".") and not pattern[0].startswith(".")
    if pattern[0] == "**":
        rest = pattern[1:] or ["*"]
        return _matches(rest, path) or (not is_hidden and _matches(pattern, path[1:]))
    return not is_hidden and fnmatch.fnmatchcase(path[0], pattern[0]) and _matches(pattern[1:], path[1:])


class _Includes:
    def __init__(self, root: Node, sources: Sources, problems: Problems) -> None:
        self._sources = sources
        self._problems = problems
        self._seen = {sources.root_path}
        self._size = root.size

    def below(self, file: Node, chain: tuple[str, ...]) -> Iterator[Node]:
        """Gives each file that `file` leads to, once. `chain` holds the paths from the root to `file`."""
        for node in file.items_of("include"):
            for path in self._paths(node, chain):
                if path not in self._seen and (included := self._file(path, node, len(chain))):
                    yield included
                    yield from self.below(included, (*chain, path))

    def _paths(self, node: Node, chain: tuple[str, ...]) -> list[str]:
        if not _WILDCARD.search(node.value):
            path = self._sources.path_at(node)
            if path in chain:
                cycle = " -> ".join([*chain[chain.index(path) :], path])
                self._problems.error(node.at, f"these files include each other ({cycle}); remove this entry")
            return [path] if path else []
        if (pattern := path_at(node, self._problems)) is None:
            return []
        folder = glob.escape(posixpath.dirname(chain[-1]))
        paths = self._sources.glob(posixpath.normpath(posixpath.join(folder, pattern)))
        if not paths:
            message = f"no file matches {quoted(node.value)}; a glob starts from this file's folder"
            self._problems.warn(node.at, "empty_glob", message)
        return paths

    def _file(self, path: str, node: Node, depth: int) -> Node | None:
        self._seen.add(path)
        if depth > MAX_DEPTH or self._size > MAX_NODES:
            limit = f"{MAX_DEPTH} levels" if depth > MAX_DEPTH else f"{MAX_NODES:,} nodes"
            raise CommandError.because(
                f"the included files pass the limit of {limit}; cut them down", node.at
            )
        prose = self._sources.included(path, node.at)
        file = prose and compose_file(prose.text, prose.path, self._problems)
        if not file:
            return None
        self._size += file.size
        return self._checked(file)

    def _checked(self, file: Node) -> Node | None:
        keys = (*_SECTIONS, "include")
        if not isinstance(file.value, dict):
            self._problems.error(file.at, f"an included file is a mapping, with any of {listed(keys)}")
            return None
        for name, key, _ in file.entries.values():
            if name in _ROOT_KEYS:
                problem = f"an included file takes no `{name}`"
                self._problems.error(key.at, f"{problem}; keep that in {self._sources.root_path} alone")
            elif name not in keys:
                self._problems.error(key.at, unknown("key", name, keys))
        file = file.with_entries({name: entry for name, entry in file.entries.items() if name in keys})
        check_shape(replace(file, value={"version": 1, "name": "included", **file.value}), self._problems)
        return file


def _joined(sections: list[Entry], problems: Problems) -> Entry:
    entries: dict[str, Entry] = {}
    for section in sections:
        for entry in section.node.entries.values():
            if (first := entries.setdefault(entry.name, entry)) is not entry:
                here, there = (f"{one.key.at.path}:{one.key.at.line}" for one in (entry, first))
                problem = f"the {section.name.removesuffix('s')} {quoted(entry.name)} is declared twice"
                problems.error(entry.key.at, f"{problem}, at {there} and at {here}; keep one, or rename one")
    return sections[0]._replace(node=sections[0].node.with_entries(entries))
