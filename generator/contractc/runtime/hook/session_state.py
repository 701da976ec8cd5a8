"""What the hook remembers between calls, each of which is a process of its own."""

import os
import zlib
from pathlib import Path
from typing import Literal, TypeAlias
from urllib.parse import quote, unquote

Topic: TypeAlias = Literal[
    "agent",  # whose run it is, for a follow-up
    "running",  # the same, until the run returns, where a reply does not name its agent
    "unheard",  # the same, until a reply has been judged
    "first_prompt",  # what a run was asked, before the hook added the faults to mend
    "attempts",  # how many of its replies have been judged
    "delivered",  # its reply came through a tool, and has been judged there
    "flag",  # what its orchestrator has to be told
    "ended",  # no retry will change that flag
    "snapshot",  # how the files were when it started
    "working",  # it may be changing files now
    "shared",  # somebody else may have changed files since it started
]
# Importing `tempfile` would take a tenth of a whole call.
TEMPORARY_FOLDER = os.environ.get("TMPDIR") or os.environ.get("TEMP") or "/tmp"


class SessionState:
    """One session's notes on its agent runs. Each is a small file, so parallel runs need no lock."""

    def __init__(self, session: str) -> None:
        # Without a session they last for this call only, or every later call would inherit them.
        self.are_kept = bool(session)
        self._unkept: dict[Topic, str] = {}
        # Several hooks may hear the same events, and none may touch another's count.
        this_copy = zlib.crc32(bytes(Path(__file__)))
        self._folder = Path(TEMPORARY_FOLDER, f"contractc-{this_copy:08x}-{quote(session, safe='')}")

    def read(self, topic: Topic, run: str) -> str:
        if not self.are_kept:
            return self._unkept.get(topic, "")
        try:
            return self._file(topic, run).read_bytes().decode()
        except FileNotFoundError:
            return ""

    def write(self, topic: Topic, run: str, text: str = "yes") -> None:
        if not self.are_kept:
            self._unkept[topic] = text
            return
        self._folder.mkdir(mode=0o700, exist_ok=True)
        self._file(topic, run).write_bytes(text.encode(errors="replace"))

    def take(self, topic: Topic, run: str) -> str:
        """Gives a note and deletes it."""
        text = self.read(topic, run)
        self._unkept.pop(topic, None)
        self._file(topic, run).unlink(missing_ok=True)
        return text

    def tally(self, topic: Topic, run: str) -> int:
        """Adds one to a count, and gives the sum."""
        count = int(self.read(topic, run) or 0) + 1
        self.write(topic, run, str(count))
        return count

    def runs_with(self, topic: Topic) -> list[str]:
        return sorted(unquote(file.name.partition(".")[2]) for file in self._folder.glob(f"{topic}.*"))

    def _file(self, topic: Topic, run: str) -> Path:
        return self._folder / f"{topic}.{quote(run, safe='')}"


def require_temporary_folder() -> None:
    """Raises if no note can be written, since a missing flag then proves nothing."""
    if not os.access(TEMPORARY_FOLDER, os.W_OK):
        raise PermissionError(f"the temporary folder {TEMPORARY_FOLDER} cannot be written to")
