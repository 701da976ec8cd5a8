"""The user's files as they stand. Paths are POSIX, from the registry's folder."""

import os
import posixpath
from collections.abc import Iterable
from fnmatch import filter as matching
from pathlib import Path

from contractc.diagnostics import CommandError, Location
from contractc.workspace.checksums import with_lf
from contractc.workspace.paths import path_from, why_outside, work_tree

TEMPORARY = ".contractc-{}.tmp"
BOM = "\ufeff"


class Disk:
    """The files of a project. It follows the links to a folder once, however many files are in it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self.tree = work_tree(folder)
        self._real_folders: dict[str, Path] = {}
        self._real_files: dict[str, tuple[Path, bool]] = {}
        self._faults: dict[Path, str | None] = {}

    def real(self, path: str) -> Path:
        """Gives the place that a path leads to once every link is followed."""
        return self._locate(path)[0]

    def is_link(self, path: str) -> bool:
        return self._locate(path)[1]

    def real_folder(self, folder: str) -> Path:
        if folder not in self._real_folders:
            self._real_folders[folder] = Path(os.path.realpath(self.folder / folder))
        return self._real_folders[folder]

    def why_outside(self, path: str) -> str | None:
        folder, name = posixpath.split(path)
        stays_in_folder = name.casefold() not in ("..", ".git") and not self.is_link(path)
        decisive = self.real_folder(folder) if stays_in_folder else self.real(path)
        if decisive not in self._faults:
            self._faults[decisive] = why_outside(decisive, self.tree)
        return self._faults[decisive]

    def read(self, path: str) -> bytes | None:
        """Gives a file's content, or None where there is no file."""
        real = self.real(path)
        return real.read_bytes() if real.is_file() else None

    def text(self, path: str) -> str | None:
        content = self.read(path)
        return None if content is None else text_of(content)

    def temporaries(self, paths: Iterable[str]) -> list[str]:
        """Gives what an interrupted run has left beside these files."""
        found = []
        for folder in {self.real(path).parent for path in paths}:
            names = matching(os.listdir(folder), TEMPORARY.format("*")) if folder.is_dir() else []  # noqa: PTH208
            found += [self.path_of(folder / name) for name in names]
        return sorted(found)

    def path_of(self, real: Path) -> str:
        return path_from(self.folder, real)

    def _locate(self, path: str) -> tuple[Path, bool]:
        if path not in self._real_files:
            folder, name = posixpath.split(path)
            file = self.real_folder(folder) / name
            is_link = file.is_symlink()
            self._real_files[path] = (Path(os.path.realpath(file)) if is_link else file, is_link)
        return self._real_files[path]


def text_of(content: bytes) -> str:
    """Gives the text with LF and no BOM, as it is compared and summed.

    Bytes that are not UTF-8 equal no text of ours.
    """
    return with_lf(content.decode("utf-8-sig", errors="surrogateescape"))


def decoded(content: bytes, path: str) -> tuple[str, str]:
    """Gives the byte order mark and the exact text of a file that will be written again."""
    try:
        text = content.decode()
    except UnicodeDecodeError:
        raise CommandError.because("this file is not UTF-8; save it as UTF-8", Location(path)) from None
    return BOM * text.startswith(BOM), text.removeprefix(BOM)
