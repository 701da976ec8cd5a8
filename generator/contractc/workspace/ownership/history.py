"""What git holds of a file on each side of a merge, a rebase, a cherry-pick or a stash."""

import contextlib
import os
import subprocess
from collections.abc import Iterable, Iterator
from functools import cached_property

from contractc.diagnostics import CommandError
from contractc.workspace.disk import Disk, text_of
from contractc.workspace.git import git

# The stages of the index come first: they are ours, theirs and the base.
_SIDES = (":2", ":3", ":1", "HEAD", "MERGE_HEAD", "REBASE_HEAD", "CHERRY_PICK_HEAD")
_LIKELY = ("refs/stash", "HEAD^1", "HEAD^2", "REVERT_HEAD^")
_MOST_COMMITS = 50


class History(contextlib.ExitStack):
    """The earlier texts of the project's files.

    It starts git only when asked for one. Without git, or outside a repository, it holds none.
    """

    def __init__(self, disk: Disk, manifest_path: str) -> None:
        super().__init__()
        self._disk = disk
        self._manifest_path = manifest_path

    def sides(self, path: str) -> Iterator[str]:
        return self._texts(_SIDES, path)

    def is_merging(self, path: str) -> bool:
        """Tells whether the file may be a mix of two sides, even if its conflicts were taken out."""
        return next(self._texts((":3", "MERGE_HEAD", "CHERRY_PICK_HEAD"), path), None) is not None

    def recent(self, path: str) -> Iterator[str]:
        """Gives the file's recent texts, for a side that git no longer names, as after a squash.

        Only a sum can tell which text it is.
        """
        yield from self._texts(_LIKELY, path)
        yield from self._texts(self._commits, path)

    def _texts(self, revisions: Iterable[str], path: str) -> Iterator[str]:
        name = self._disk.real(path).relative_to(self._disk.tree).as_posix()
        for revision in revisions:
            with contextlib.suppress(OSError):
                if (blob := self._blob(f"{revision}:{name}")) is not None:
                    yield text_of(blob)

    def _blob(self, name: str) -> bytes | None:
        requests, answers = self._reader.stdin, self._reader.stdout
        assert requests and answers
        os.write(requests.fileno(), os.fsencode(name) + b"\n")
        size = answers.readline().rpartition(b" ")[2].strip()
        return answers.read(int(size) + 1)[:-1] if size.isdigit() else None

    @cached_property
    def _reader(self) -> subprocess.Popen[bytes]:
        pipe, command = subprocess.PIPE, ["git", "cat-file", "--batch"]
        return self.enter_context(
            subprocess.Popen(command, cwd=self._disk.tree, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
        )

    @cached_property
    def _commits(self) -> list[str]:
        search = ["rev-list", "--all", "--reflog", "--full-history", f"--max-count={_MOST_COMMITS}"]
        try:
            return git(self._disk.folder, *search, "--", self._manifest_path).decode().split()
        except CommandError:
            return []
