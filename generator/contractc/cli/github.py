"""GitHub Actions annotations. GitHub shows only the first ten of each level for one step."""

import os
from collections import Counter

import click

from contractc.diagnostics import Location
from contractc.workspace.paths import path_from

MOST_SHOWN = 10
_MOST_SUMMARISED = 20


class Annotations:
    """Holds back all but nine of a level, so that the tenth can speak for the rest."""

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._held: dict[str, list[tuple[str, Location | None]]] = {}

    def add(self, level: str, message: str, at: Location | None) -> None:
        if at:
            at = at._replace(path=path_from(os.environ.get("GITHUB_WORKSPACE", "."), at.path))
        self._counts[level] += 1
        if self._counts[level] < MOST_SHOWN:
            _print(level, message, at)
        else:
            self._held.setdefault(level, []).append((message, at))

    def flush(self) -> None:
        for level, held in self._held.items():
            if len(held) > 1:
                lines = [f"{at.path}: {message}" if at else message for message, at in held]
                head = f"{len(held):,} more {level}s are in this step's log:"
                _print(level, "\n".join([head, *lines[:_MOST_SUMMARISED]]), None)
            for message, at in held:
                _print(level, message, at)
        self._counts.clear()
        self._held.clear()


def _print(level: str, message: str, at: Location | None) -> None:
    properties = ["file=" + _escaped(at.path).replace(":", "%3A").replace(",", "%2C")] if at else []
    if at and at.line:
        properties += [f"line={at.line}", f"col={at.column}"]
    click.echo(f"::{level} {','.join(properties)}".rstrip() + f"::{_escaped(message)}")


def _escaped(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")
