"""The markers that git leaves where it could not merge."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

# Seven characters, unless `conflict-marker-size` or a renamed file makes them longer.
_MARKER = re.compile(r"(<{7,}+|\|{7,}+|>{7,}+)(?: |$)|(={7,}+)\s*$")


class Hunk(NamedTuple):
    """One conflict, as line indexes. `whole` also covers the markers."""

    whole: range
    ours: range
    base: range  # empty, unless the style is diff3
    theirs: range

    @property
    def markers(self) -> set[int]:
        return {self.whole.start, self.ours.stop, self.theirs.start - 1, self.theirs.stop}


def is_conflict_marker(line: str) -> bool:
    return _MARKER.match(line) is not None


def hunks(lines: Iterable[str]) -> list[Hunk]:
    found: list[Hunk] = []
    open_hunks: dict[int, dict[str, int]] = {}  # by the size of their markers, and then by the character
    for index, line in enumerate(lines):
        if not (marker := _MARKER.match(line)):
            continue
        size = len(marker[1] or marker[2])
        seen = open_hunks.get(size, {})
        if line[0] == "<":
            open_hunks[size] = {"<": index}
        elif line[0] == ">" and "=" in seen:
            first, middle = seen["<"], seen["="]
            split = seen.get("|", middle)
            while found and found[-1].whole.stop > first:  # a base may hold conflicts of its own
                found.pop()
            sides = range(first + 1, split), range(split + 1, middle), range(middle + 1, index)
            found.append(Hunk(range(first, index + 1), *sides))
            del open_hunks[size]
        elif seen and "=" not in seen:
            seen.setdefault(line[0], index)
    return found


def count_hunks(text: str) -> int:
    return len(hunks(text.split("\n"))) if "<<<<<<<" in text else 0


def resolutions(lines: Sequence[str]) -> list[str]:
    """Gives the text with our side of every conflict, with the base, and with theirs."""
    conflicts = hunks(lines)
    inside = {index for hunk in conflicts for index in hunk.whole}
    texts = []
    for sides in zip(*((hunk.ours, hunk.base, hunk.theirs) for hunk in conflicts), strict=True):
        dropped = inside.difference(*sides)
        texts.append("\n".join(line for index, line in enumerate(lines) if index not in dropped))
    return texts
