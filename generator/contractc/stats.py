"""Sums up the log that hooks and `ask` write, for each agent and version of its prompt."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

_LONGEST_LINE = 2**20  # bytes; ours are far shorter, and a longer one is never held in memory


@dataclass
class Row:
    """The runs of one agent under one version of its prompt."""

    agent: str
    prompt: str
    first_seen: str
    begun: int = 0
    first_try: int = 0
    mended: int = 0
    given_up: int = 0
    faults: Counter[tuple[str, str]] = field(default_factory=Counter)  # replies, by path and code

    @property
    def runs(self) -> int:
        """Gives the number of runs. The start of one may be missing, if it is older than what was read."""
        return max(self.begun, self.first_try + self.mended + self.given_up)

    @property
    def unverified(self) -> int:
        """Gives the runs without a valid reply, including those that were sent back and never answered."""
        return self.runs - self.first_try - self.mended


class Summary(NamedTuple):
    rows: list[Row]  # by agent, and then from the oldest prompt to the newest
    skipped: int  # lines that are torn, or not ours


class _Line(NamedTuple):
    time: str
    agent: str
    prompt: str
    is_first: bool
    outcome: str
    faults: list[tuple[str, str]]


def summarize(folders: Iterable[Path], since: str = "") -> Summary:
    """Gives the rows of the logs in these folders. `since` is a time in UTC, in ISO form."""
    rows: dict[tuple[str, str], Row] = {}
    skipped = 0
    for line in map(_parsed, _lines_in(folders)):
        if line is None:
            skipped += 1
        elif line.time >= since:
            key = line.agent, line.prompt
            _count(line, rows.get(key) or rows.setdefault(key, Row(*key, first_seen=line.time)))
    return Summary(sorted(rows.values(), key=lambda row: (row.agent, row.first_seen)), skipped)


def _count(line: _Line, row: Row) -> None:
    row.first_seen = min(row.first_seen, line.time)
    row.begun += line.is_first
    if line.outcome == "valid":
        row.first_try += line.is_first
        row.mended += not line.is_first
    elif line.outcome == "unverified":
        row.given_up += 1
    for fault in line.faults:
        row.faults[fault] += 1


def _lines_in(folders: Iterable[Path]) -> Iterator[bytes]:
    """Gives each line that is not blank, once, even if a folder is named twice."""
    for path in sorted({path.resolve() for folder in folders for path in folder.glob("attempts*.jsonl")}):
        with path.open("rb") as file:
            while line := file.readline(_LONGEST_LINE):
                if not line.isspace():
                    yield line
                while len(line) == _LONGEST_LINE and not line.endswith(b"\n"):
                    line = file.readline(_LONGEST_LINE)


def _parsed(text: bytes) -> _Line | None:
    """Gives what a line of the log says, or None if it is no such line."""
    try:
        line = json.loads(text.decode().removeprefix("\ufeff"))
        faults = [(fault["path"], fault["code"]) for fault in line["faults"]]
        parsed = _Line(
            line["time"], line["agent"], line["prompt"], line["attempt"] == 1, line["outcome"], faults
        )
    except (ValueError, LookupError, TypeError, RecursionError):
        return None
    texts = [parsed.time, parsed.agent, parsed.prompt, *(text for fault in faults for text in fault)]
    is_ours = parsed.outcome in ("valid", "retry", "unverified") and set(map(type, texts)) == {str}
    return parsed if is_ours else None
