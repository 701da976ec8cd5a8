"""Where the parts of a JSON value stand in its text. Only a reply with faults pays for this."""

import json
import re
from collections.abc import Callable, Iterator

from ..core.limits import MAX_DEPTH
from ..core.pointers import Steps, steps_of

# A string that is never closed ends with its line. Failing instead would make scans quadratic.
STRING = r'"(?:[^"\\\n]++|\\.)*+"?'

_TOKEN = re.compile(rf'(?P<string>{STRING})(?P<colon>\s*+:)?|[\[\]{{}},]|[^\s"\[\]{{}},]++')
_LONGEST_SOURCE = 1_000_000  # in a longer one, a line number is not worth the wait


def positions(text: str) -> Iterator[tuple[Steps, int]]:
    """The offset of the root, of each item and of each key, in a text that is well-formed so far."""
    if len(text) > _LONGEST_SOURCE:
        return
    steps: list[str | int] = []
    for token in _TOKEN.finditer(text):
        in_list = bool(steps) and isinstance(steps[-1], int)
        if token["colon"]:
            steps[-1] = json.loads(token["string"])
            yield tuple(steps), token.start()
        elif token[0] in ("]", "}"):
            steps.pop()
        elif token[0] == ",":
            steps[-1] = int(steps[-1]) + 1 if in_list else ""
        elif len(steps) > MAX_DEPTH:
            return
        else:
            if in_list or not steps:
                yield tuple(steps), token.start()
            if token[0] in ("[", "{"):
                steps.append(0 if token[0] == "[" else "")


def line_finder(text: str, start: int, source: str, inside: Steps = ()) -> Callable[[str], int | None]:
    """Gives the line in `text` for a pointer into `source`, the JSON at `start`, or into a part `inside` it.

    A field that is not there gets the line of the object that lacks it.
    """
    offsets: dict[Steps, int] = {}

    def line_of(path: str) -> int | None:
        if not offsets:
            offsets.update(positions(source))
        steps = (*inside, *steps_of(path))
        offset = offsets.get(steps, offsets.get(steps[:-1]))
        return None if offset is None else line_at(text, start + offset)

    return line_of


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def column_at(text: str, offset: int) -> int:
    return offset - text.rfind("\n", 0, offset)
