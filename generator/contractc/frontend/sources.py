"""The hand-written files that a registry names."""

import posixpath
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

from contractc import ir
from contractc.diagnostics import Problems
from contractc.limits import MAX_BYTES
from contractc.runtime.wording import quoted
from contractc.workspace.paths import why_outside, work_tree
from contractc.yaml12 import Node

# Gives the text at a path from the registry's folder, with LF and no BOM, or raises OSError.
Read: TypeAlias = Callable[[str], str]


def read_file(path: Path) -> str:
    if path.stat().st_size > MAX_BYTES:
        raise OSError(f"it passes the limit of {MAX_BYTES >> 20} MB; make it smaller")
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise OSError(f"line {line} is not UTF-8; save the file as UTF-8") from None


def folder_reader(folder: Path) -> Read:
    tree = work_tree(folder)

    def read(path: str) -> str:
        if reason := why_outside(folder / path, tree):
            raise OSError(f"it {reason}")
        return read_file(folder / path)

    return read


def path_at(node: Node, problems: Problems) -> str | None:
    """A path in the one spelling that is the same on every machine."""
    path = node.value.replace("\\", "/")
    if path.startswith(("/", "~")) or path[1:3] == ":/" or not path.isprintable():
        problems.error(node.at, f"{quoted(node.value)} is not a path from the registry's folder; write one")
        return None
    return str(posixpath.normpath(path))


class Sources:
    """Reads each file once, and remembers what was read."""

    def __init__(self, registry: ir.Prose, read: Read, problems: Problems) -> None:
        self.found = {registry.path: registry}
        self._read = read
        self._problems = problems

    def prose_at(self, node: Node | None) -> ir.Prose | None:
        if node is None or (path := path_at(node, self._problems)) is None:
            return None
        try:
            if path not in self.found:
                self.found[path] = ir.Prose(path, self._read(path))
        except FileNotFoundError:
            message = (
                f"there is no file {quoted(path)}; create it, or give its path from the registry's folder"
            )
            self._problems.error(node.at, message)
        except OSError as error:
            self._problems.error(node.at, f"cannot read {quoted(path)}: {error.strerror or error}")
        return self.found.get(path)
