"""The markers that git leaves where it could not merge."""

import re
from collections.abc import Iterable
from typing import NamedTuple

_MARKER = re.compile(r"([<|>])\1{6}(?: |$)|={7}\s*$")


class Hunk(NamedTuple):
    """One conflict, as line indexes. `whole` also covers the markers and, in diff3 style, the base."""

    whole: range
    ours: range
    theirs: range


def hunks(lines: Iterable[str]) -> list[Hunk]:
    found = []
    seen: dict[str, int] = {}  # the markers of the hunk that is open, by their character
    for index, line in enumerate(lines):
        if not _MARKER.match(line):
            continue
        if line[0] == "<":
            seen = {"<": index}
        elif line[0] == ">" and "=" in seen:
            ours = range(seen["<"] + 1, seen.get("|", seen["="]))
            found.append(Hunk(range(seen["<"], index + 1), ours, range(seen["="] + 1, index)))
            seen = {}
        elif seen and "=" not in seen:
            seen.setdefault(line[0], index)
    return found


def count_hunks(text: str) -> int:
    return len(hunks(text.split("\n"))) if "<<<<<<<" in text else 0
