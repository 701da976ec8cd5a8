"""The hand-written files that a registry names."""

import posixpath
from collections.abc import Callable
from typing import TypeAlias

from contractc import ir
from contractc.diagnostics import Location, Problems
from contractc.runtime.core.wording import quoted
from contractc.yaml12 import Node

# Gives the text at a path from the registry's folder, with LF and no BOM, or raises OSError.
Read: TypeAlias = Callable[[str], str]
# Gives the paths of the files that match a pattern, in order. Both start from the registry's folder.
Glob: TypeAlias = Callable[[str], list[str]]


def path_at(node: Node, problems: Problems) -> str | None:
    """Gives a path in the one spelling that is the same on every machine."""
    path = node.value.replace("\\", "/")
    if path.startswith(("/", "~")) or path[1:3] == ":/" or not path.isprintable():
        problems.error(node.at, f"{quoted(node.value)} is not a path from the registry's folder; write one")
        return None
    return str(posixpath.normpath(path))


class Sources:
    """Reads each file once, and remembers what was read."""

    def __init__(
        self, registry: ir.Prose, read: Read, glob: Glob, problems: Problems, read_prose: Read | None = None
    ) -> None:
        self.found = {registry.path: registry}
        self.glob = glob
        # Messages may give the registry a folder, as `diff` does to the one that it compares with.
        self._shown_folder, self.root_path = posixpath.split(registry.path)
        self._folders: dict[str, str] = {}  # of each included file, by its name in messages
        self._read = read
        self._read_prose = read_prose or read
        self._problems = problems

    def path_at(self, node: Node) -> str | None:
        """Gives a path from the registry's folder, in whichever file it is written."""
        path = path_at(node, self._problems)
        return path and posixpath.normpath(posixpath.join(self._folders.get(node.at.path, ""), path))

    def prose_at(self, node: Node | None) -> ir.Prose | None:
        path = self.path_at(node) if node else None
        return self.prose(path, node.at) if node and path else None

    def prose(self, path: str, at: Location, *, may_be_missing: bool = False) -> ir.Prose | None:
        """Gives a hand-written file, or None if it cannot be read. `at` is where the file is named."""
        return self._file(self._read_prose, path, at, may_be_missing)

    def included(self, path: str, at: Location) -> ir.Prose | None:
        """Gives an included file, under the path that messages show.

        The paths in it will start from its own folder.
        """
        shown = posixpath.normpath(posixpath.join(self._shown_folder, path))
        self._folders[shown] = posixpath.dirname(path)
        file = self._file(self._read, path, at)
        return file and file._replace(path=shown)

    def _file(self, read: Read, path: str, at: Location, may_be_missing: bool = False) -> ir.Prose | None:
        try:
            if path not in self.found:
                self.found[path] = ir.Prose(path, read(path))
        except FileNotFoundError:
            whose = "the registry's" if posixpath.basename(at.path) == self.root_path else "this file's"
            if not may_be_missing:
                advice = f"create it, or give its path from {whose} folder"
                self._problems.error(at, f"there is no file {quoted(path)}; {advice}")
        except OSError as error:
            self._problems.error(at, f"cannot read {quoted(path)}: {error.strerror or error}")
        return self.found.get(path)
