"""Finds the files that changed while a run worked, and whether anybody else was at work meanwhile."""

import json
import time
import zlib
from contextlib import suppress
from pathlib import Path

from ..core.contract import Contract
from ..replies import Verdict
from .evidence import Changes, change_lists, changes_since, mentioned_paths, names_in, weigh
from .session_state import SessionState
from .settings import folder_holding

ORCHESTRATOR = "orchestrator"  # stands for the main agent, which has no run
_GIT_SECONDS = 5  # for one snapshot or comparison; Copilot CLI gives a hook 30
_MOST_BYTES_READ = 2**22  # a larger file is known by its size and time


class NotCompared(Exception):
    """The files cannot be compared. The message says why."""


class Work:
    def __init__(self, notes: SessionState, *, is_on: bool) -> None:
        self._notes = notes
        self._is_on = is_on

    def join(self, run: str) -> None:
        """Notes that a run may change files from now on. Of two that join at once, one sees the other."""
        if self._is_on:
            self._notes.write("working", run)
            working = self._notes.runs_with("working")
            for one in working if len(working) > 1 else ():
                self._notes.write("shared", one)

    def leave(self, run: str) -> None:
        """Notes that a run has stopped. Should it be resumed, its orchestrator has worked meanwhile."""
        if self._is_on and self._notes.take("working", run):
            self._notes.write("shared", run)

    def set_working(self, run: str, is_working: bool) -> None:
        (self.join if is_working else self.leave)(run)

    def forget(self, run: str) -> None:
        """Lets a new run take this one's name."""
        self._notes.take("snapshot", run)
        self._notes.take("shared", run)

    def take_snapshot(self, run: str, cwd: str) -> None:
        """Notes the commit and how the files differ from it, unless the run is only resumed."""
        if self._notes.read("snapshot", run) or not (root := folder_holding(cwd, ".git")):
            return
        tree, started = _Tree(root), time.time()
        try:
            commit = tree.head()
            files = {path: tree.fingerprint(path) for path in changes_since(tree.git, commit, "").touched}
            snapshot = {"root": str(root), "commit": commit, "time": started, "files": files}
        except NotCompared as cause:
            snapshot = {"failure": str(cause)}
        self._notes.write("snapshot", run, json.dumps(snapshot))

    def compare(self, run: str, cwd: str, contract: Contract, verdict: Verdict) -> Verdict:
        """Gives the verdict with what git shows of the run's work added. Raises NotCompared."""
        if not (root := folder_holding(cwd, ".git")) or not any(change_lists(contract, verdict.value)):
            return verdict
        snapshot = json.loads(self._notes.read("snapshot", run) or "{}")
        if snapshot.get("root") != str(root):
            raise NotCompared(snapshot.get("failure", "the hook did not see the agent start in this tree"))
        tree, before = _Tree(root), snapshot["files"]
        changes = changes_since(tree.git, snapshot["commit"], "the agent started")
        touched = changes.touched - before.keys()
        touched |= {path for path in before if tree.fingerprint(path) != before[path]}
        others = mentioned_paths(contract, verdict.value, root) - touched - before.keys()
        touched |= tree.hidden_and_newer(others, snapshot["time"])
        to_report = frozenset() if self._notes.read("shared", run) else changes.to_report & touched
        own = Changes(changes.since, to_report, frozenset(), touched)
        return weigh(contract, verdict, root, own, cwd=Path(cwd))


class _Tree:
    """A working tree that is only read. Its methods raise NotCompared if git fails or the time is up."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._deadline = time.monotonic() + _GIT_SECONDS

    def git(self, *arguments: str) -> bytes:
        import subprocess

        command = ["git", "--no-optional-locks", "--literal-pathspecs", *arguments]
        try:
            done = subprocess.run(
                command, cwd=self._root, input=b"", capture_output=True, timeout=self._seconds_left()
            )
        except subprocess.TimeoutExpired:
            raise NotCompared(f"git took over {_GIT_SECONDS} seconds") from None
        except OSError as error:
            raise NotCompared(f"git did not start ({error.strerror})") from None
        if done.returncode:
            reason = done.stderr.decode(errors="replace").strip().partition("\n")[0]
            raise NotCompared(f"git {arguments[0]} failed ({reason})")
        return done.stdout

    def head(self) -> str:
        """Gives the current commit, or the empty tree before the first one."""
        commit = self.git("rev-list", "--ignore-missing", "--max-count=1", "HEAD", "--")
        return (commit or self.git("hash-object", "-t", "tree", "--stdin")).decode().strip()

    def fingerprint(self, path: str) -> str:
        """Gives a text that changes with the file's content or mode, and is empty if there is no file."""
        self._seconds_left()
        file = self._root / path
        try:
            status = file.lstat()
            is_small = file.is_file() and not file.is_symlink() and status.st_size <= _MOST_BYTES_READ
            content = zlib.crc32(file.read_bytes()) if is_small else status.st_mtime_ns
        except OSError:
            return ""
        return f"{status.st_mode} {status.st_size} {content}"

    def hidden_and_newer(self, paths: set[str], start: float) -> set[str]:
        """Gives those paths that were written after `start` where git is blind, as in an ignored folder."""
        newer = set()
        for path in paths:
            with suppress(OSError, ValueError):
                file = self._root / path
                if not path.startswith("../") and file.is_file() and file.stat().st_mtime >= start:
                    newer.add(path)
        return newer and newer - set(names_in(self.git("ls-files", "-z", "--", *newer)))

    def _seconds_left(self) -> float:
        if (left := self._deadline - time.monotonic()) <= 0:
            raise NotCompared(f"reading the files took over {_GIT_SECONDS} seconds")
        return left
