"""Whole processes, timed."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from statistics import median
from typing import NamedTuple

# Without bytecode, Python starts several times slower than it does for users.
_ENVIRONMENT = {key: value for key, value in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}
_ENVIRONMENT |= {"DO_NOT_TRACK": "1", "BAML_LOG": "off"}
_ENVIRONMENT["PATH"] = (
    f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"  # for a hook's `python3`
)


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def once(*command: str | Path, cwd: Path, stdin: str = "") -> Cost:
    with tempfile.TemporaryFile("w+") as given, tempfile.TemporaryFile("w+") as errors:
        given.write(stdin)
        given.seek(0)
        start = time.perf_counter()
        process = subprocess.Popen(
            command, cwd=cwd, env=_ENVIRONMENT, stdin=given, stdout=subprocess.PIPE, stderr=errors, text=True
        )
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if status:
            errors.seek(0)
            raise SystemExit(f"{command} failed:\n{output}{errors.read()}")
    return Cost(seconds, usage.ru_maxrss / 1024, output)


class Command(NamedTuple):
    words: tuple[str | Path, ...]
    cwd: Path
    before: Callable[[], object] = tuple  # not timed
    stdin: str = ""
    times_itself: bool = False  # it prints its own seconds

    def run(self) -> Cost:
        self.before()
        cost = once(*self.words, cwd=self.cwd, stdin=self.stdin)
        return cost._replace(seconds=float(cost.output)) if self.times_itself else cost


class Watch(AbstractContextManager["Watch"]):
    """A `generate --watch` that is kept running. Each run is timed from a save to the report's last line."""

    def __init__(self, contractc: Path, cwd: Path, save: Callable[[], object]) -> None:
        self._save = save
        self._process = subprocess.Popen(
            (contractc, "generate", "--watch"),
            cwd=cwd,
            env=_ENVIRONMENT,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self._line_with("Watching")

    def __exit__(self, *_: object) -> None:
        self._process.terminate()
        self._process.wait()

    def run(self) -> Cost:
        time.sleep(0.5)  # a person takes longer between two saves
        start = time.perf_counter()
        self._save()
        report = self._line_with(" updated, ")
        seconds = time.perf_counter() - start
        self._line_with("Watching")
        time.sleep(0.2)  # so that it is idle again while a peer runs
        return Cost(seconds, 0, report)

    def _line_with(self, words: str) -> str:
        assert self._process.stdout
        for line in self._process.stdout:
            if words in line:
                return line
            if "Watching" in line:
                break
        raise SystemExit(f"The watch did not print {words!r}.")


def typical(*commands: Command | Watch, runs: int) -> list[Cost]:
    """Gives the median cost of each. They take turns, so that a machine that slows down slows all of them.

    An extra first round warms the disk and the bytecode.
    """
    _, *rounds = ([command.run() for command in commands] for _ in range(runs + 1))
    columns = (zip(*costs, strict=True) for costs in zip(*rounds, strict=True))
    return [Cost(median(seconds), median(megabytes), outputs[-1]) for seconds, megabytes, outputs in columns]
