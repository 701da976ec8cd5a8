"""The hand-written files that one run reads. The cache and `generate --watch` follow exactly these."""

import glob
import posixpath
from functools import cached_property
from pathlib import Path

from contractc.limits import MAX_BYTES
from contractc.workspace.manifest import generated_files
from contractc.workspace.paths import why_outside, work_tree


class Inputs:
    """Paths are POSIX, from the registry's folder."""

    def __init__(self, folder: Path, registry_file: str = "") -> None:
        self.folder = folder
        self.registry_file = registry_file
        self.texts: dict[str, str | None] = {}  # None for a file that could not be read
        self.matches: dict[str, list[str]] = {}  # of each glob
        self.compared: list[str] = []  # the outputs, which are read only to be compared
        self._tree = work_tree(folder)

    @property
    def found(self) -> dict[str, str]:
        return {path: text for path, text in self.texts.items() if text is not None}

    def read(self, path: str) -> str:
        """Gives the text with LF and no BOM, which stays the same for the whole run. Raises OSError."""
        path = posixpath.normpath(path)
        if (text := self.texts.get(path)) is None:
            if reason := why_outside(self.folder / path, self._tree):
                raise OSError(f"it {reason}")
            self.texts[path] = None
            text = self.texts[path] = read_file(self.folder / path)
        return text

    def glob(self, pattern: str) -> list[str]:
        """Gives the files that match, without those that the registry generates."""
        if pattern not in self.matches:
            self.matches[pattern] = [
                path for path in matching(self.folder, pattern) if path not in self._generated
            ]
        return self.matches[pattern]

    @cached_property
    def _generated(self) -> set[str]:
        return generated_files(lambda path: read_file(self.folder / path), self.registry_file)


def read_file(path: Path) -> str:
    if path.stat().st_size > MAX_BYTES:
        raise OSError(f"it passes the limit of {MAX_BYTES >> 20} MB; make it smaller")
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise OSError(f"line {line} is not UTF-8; save the file as UTF-8") from None


def matching(folder: Path, pattern: str) -> list[str]:
    """Gives the files that a glob names, in order.

    As in a shell, `*` passes over names that start with a dot.
    """
    paths = glob.iglob(pattern, root_dir=folder, recursive=True)  # noqa: PTH207  (Path.glob takes those too)
    return sorted({posixpath.normpath(Path(path).as_posix()) for path in paths if (folder / path).is_file()})
