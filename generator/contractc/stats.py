"""Sums up the log that hooks and `ask` write, for each agent and version of its prompt."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

_LONGEST_LINE = 2**20  # bytes; ours are far shorter, and a longer one is never held in memory
_OUTCOMES = ("valid", "retry", "unverified")
_decode = json.JSONDecoder().raw_decode  # `json.loads` spends time on the space around a short line


@dataclass
class Row:
    """The runs of one agent under one version of its prompt."""

    agent: str
    prompt: str
    first_seen: str
    hosts: set[str] = field(default_factory=set)
    begun: int = 0
    first_try: int = 0
    mended: int = 0
    given_up: int = 0
    faults: Counter[tuple[str, str]] = field(default_factory=Counter)  # replies, by path and code

    def add(self, time: str, host: str, is_first: bool, outcome: str, faults: list[tuple[str, str]]) -> None:
        """Counts one line of the log."""
        if time < self.first_seen:
            self.first_seen = time
        self.hosts.add(host)
        self.begun += is_first
        if outcome == "unverified":
            self.given_up += 1
        elif outcome == "valid" and is_first:
            self.first_try += 1
        elif outcome == "valid":
            self.mended += 1
        for fault in faults:
            self.faults[fault] += 1

    @property
    def runs(self) -> int:
        """Gives the number of runs. The start of one may be missing, if it is older than what was read."""
        return max(self.begun, self.first_try + self.mended + self.given_up)

    @property
    def unverified(self) -> int:
        """Gives the runs without a valid reply, including those that were sent back and never answered."""
        return self.runs - self.first_try - self.mended


class Summary(NamedTuple):
    rows: list[Row]  # by agent and host, and then from the oldest prompt to the newest
    skipped: int  # lines that are torn, or not ours


def summarize(folders: Iterable[Path], since: str = "") -> Summary:
    """Gives the rows of the logs in these folders. `since` is a time in UTC, in ISO form."""
    rows: dict[tuple[str, str], Row] = {}
    skipped = 0
    for text in _lines_in(folders):
        try:
            time, host, key, is_first, outcome, faults = _parsed(text)
        except (ValueError, LookupError, TypeError, RecursionError):
            skipped += 1
            continue
        if time >= since:
            row = rows.get(key) or rows.setdefault(key, Row(*key, first_seen=time))
            row.add(time, host, is_first, outcome, faults)
    return Summary(
        sorted(rows.values(), key=lambda row: (row.agent, sorted(row.hosts), row.first_seen)), skipped
    )


def _lines_in(folders: Iterable[Path]) -> Iterator[bytes]:
    """Gives each line that is not blank, once, even if a folder is named twice."""
    for path in sorted({path.resolve() for folder in folders for path in folder.glob("attempts*.jsonl")}):
        with path.open("rb") as file:
            while line := file.readline(_LONGEST_LINE):
                if not line.isspace():
                    yield line
                while len(line) == _LONGEST_LINE and not line.endswith(b"\n"):
                    line = file.readline(_LONGEST_LINE)


def _parsed(text: bytes) -> tuple[str, str, tuple[str, str], bool, str, list[tuple[str, str]]]:
    """Gives a line's time, host, agent and prompt, whether it begins a run, its outcome and its faults.

    It raises if the line is not one that the log wrote.
    """
    source = text.decode().strip("\ufeff \r\n")
    line, end = _decode(source)
    time, host, agent, prompt = line["time"], line["host"], line["agent"], line["prompt"]
    is_ours = end == len(source) and type(time) is type(host) is type(agent) is type(prompt) is str
    faults = []
    for fault in line["faults"]:
        is_ours = is_ours and type(fault["path"]) is type(fault["code"]) is str
        faults.append((fault["path"], fault["code"]))
    if not is_ours or line["outcome"] not in _OUTCOMES:
        raise ValueError
    return time, host, (agent, prompt), line["attempt"] == 1, line["outcome"], faults
