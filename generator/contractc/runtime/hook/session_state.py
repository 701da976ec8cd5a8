"""What the hook remembers between calls, each of which is a process of its own."""

import os
import zlib
from pathlib import Path
from typing import Literal, TypeAlias
from urllib.parse import quote, unquote

Topic: TypeAlias = Literal[
    "agent",  # whose run it is
    "running",  # the same, until the run returns
    "first_prompt",  # what a run was asked, before the hook added the faults to mend
    "failures",  # how many of its replies broke the contract
    "delivered",  # which agent has replied through a tool
    "flag",  # what its orchestrator has to be told
]
# Importing `tempfile` would take a tenth of a whole call.
_TEMPORARY = os.environ.get("TMPDIR") or os.environ.get("TEMP") or "/tmp"


class SessionState:
    """One session's notes on its agent runs. Each is a small file, so parallel runs need no lock."""

    def __init__(self, session: str) -> None:
        # Without a session they last for this call only, or every later call would inherit them.
        self.are_kept = bool(session)
        self._unkept: dict[Topic, str] = {}
        # Several plugins, or two copies of one, may hear the same events.
        this_copy = zlib.crc32(bytes(Path(__file__)))
        self._folder = Path(_TEMPORARY, f"contractc-{this_copy:08x}-{quote(session, safe='')}")

    def read(self, topic: Topic, run: str) -> str:
        if not self.are_kept:
            return self._unkept.get(topic, "")
        try:
            return self._file(topic, run).read_bytes().decode()
        except FileNotFoundError:
            return ""

    def write(self, topic: Topic, run: str, text: str) -> None:
        if not self.are_kept:
            self._unkept[topic] = text
            return
        self._folder.mkdir(mode=0o700, exist_ok=True)
        self._file(topic, run).write_bytes(text.encode(errors="replace"))

    def take(self, topic: Topic, run: str) -> str:
        text = self.read(topic, run)
        self._unkept.pop(topic, None)
        self._file(topic, run).unlink(missing_ok=True)
        return text

    def count(self, topic: Topic, run: str) -> int:
        return int(self.read(topic, run) or 0)

    def tally(self, topic: Topic, run: str) -> None:
        self.write(topic, run, str(self.count(topic, run) + 1))

    def runs_with(self, topic: Topic) -> list[str]:
        return sorted(unquote(file.name.partition(".")[2]) for file in self._folder.glob(f"{topic}.*"))

    def _file(self, topic: Topic, run: str) -> Path:
        return self._folder / f"{topic}.{quote(run, safe='')}"
