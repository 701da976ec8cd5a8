"""The files of a commit, seen from the folder that the registry was in then."""

import os
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from contractc import yaml12
from contractc.diagnostics import CommandError
from contractc.frontend.includes import matching_among
from contractc.runtime.core.wording import listed
from contractc.runtime.hook.evidence import names_in
from contractc.workspace.checksums import with_lf
from contractc.workspace.git import git

_YAML_SUFFIXES = (".yaml", ".yml", ".json")


class CommitFiles:
    """It reads a commit as `Inputs` reads the disk. The folder need not exist any more."""

    def __init__(self, commit: str, ref: str, tree: Path, folder: Path) -> None:
        self._commit = commit
        self._ref = ref
        self._tree = tree
        self._folder = folder

    def read(self, path: str) -> str:
        return self.stored(self._real(path))

    def stored(self, path: Path) -> str:
        """Gives the text at exactly this path."""
        name = relative(path, self._tree)
        try:
            content = git(self._tree, "cat-file", "blob", f"{self._commit}:./{name}")
        except CommandError:
            raise FileNotFoundError(name) from None
        try:
            return with_lf(content.decode("utf-8-sig"))
        except UnicodeDecodeError:
            raise CommandError.because(
                f"in {self._ref}: {name} is not UTF-8; compare with a copy saved as UTF-8"
            ) from None

    def glob(self, pattern: str) -> list[str]:
        return matching_among(relative(self._real(pattern), self._folder), self._paths)

    def moved_from(self, registry_path: Path, name: str) -> Path | None:
        """Gives where the commit has the registry, which it lacks at the present path.

        That is a registry whose file is gone since. Among several, it is the one of the same `name`.
        """
        real, names = registry_path.resolve(), {}
        for path in self._mentioning("version", (*_YAML_SUFFIXES, registry_path.name)):
            if not path.exists() or path.resolve() == real:
                with suppress(CommandError):
                    if other := _registry_name(self.stored(path)):
                        names[path] = other
        candidates = [path for path in names if names[path] == name] or [*names]
        if len(candidates) > 1:
            paths = listed((relative(path, self._tree) for path in candidates), "or")
            problem = f"{self._ref} has no {relative(real, self._tree)}, which may have been {paths}"
            advice = "check that commit out in another folder, and give --against the file"
            raise CommandError.because(f"{problem}; {advice}")
        return candidates[0] if candidates else None

    def _mentioning(self, word: str, endings: tuple[str, ...]) -> list[Path]:
        patterns = (f"*{ending}" for ending in endings)
        try:
            found = git(self._tree, "grep", "-l", "-z", "-w", word, self._commit, "--", *patterns)
        except CommandError:  # which is how grep says that nothing matches
            return []
        return [self._tree / name.removeprefix(f"{self._commit}:") for name in names_in(found)]

    @cached_property
    def _paths(self) -> list[str]:
        names = names_in(git(self._tree, "ls-tree", "-r", "-z", "--name-only", self._commit))
        return [relative(self._tree / name, self._folder) for name in names]

    def _real(self, path: str) -> Path:
        """Gives a path with the work tree's links followed, since git would give a link's own text."""
        return Path(os.path.realpath(self._folder / path))


def relative(path: Path, folder: Path) -> str:
    return Path(os.path.relpath(path, folder)).as_posix()


def _registry_name(text: str) -> str | None:
    """Gives a registry's name, or None for YAML of another kind."""
    root = yaml12.load(text)
    if isinstance(root, dict) and root.get("version") == 1 and root.keys() & {"types", "agents", "include"}:
        return str(root.get("name", "")) or None
    return None
