"""Where the parts of a JSON text stand: its brackets, and for a reply with faults, its keys and items."""

import json
import re
from collections.abc import Callable, Iterator

from ..core.limits import MAX_DEPTH
from ..core.pointers import Steps, steps_of

# Patterns in this room stay text until they are used: a hook starts anew for each reply, and needs few.
# A string or a comment that is never closed still matches. Failing instead would make scans quadratic.
STRING = r'"(?:[^"\\\n]++|\\.)*+"?'
LOOSE_STRING = r""""(?:[^"\\]++|\\[\s\S])*+"?|(?<!\w)'(?:[^'\\]++|\\[\s\S])*+'?"""  # what `repair` can read
JSON_COMMENT = r"(?:(?<![a-z]:)//|\#[ ])[^\n]*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?"

# What may stand between one bracket and the next, in JSON that is sound and in JSON with slips.
STRICT_FILLING = rf'[^"\[\]{{}}`\\]++|{STRING}'
LOOSE_FILLING = rf"""[^"'/#\[\]{{}}`~]++|{LOOSE_STRING}|{JSON_COMMENT}|['/#]|~(?!~~)"""

_JSON_TOKEN = rf'(?P<string>{STRING})(?P<colon>\s*+:)?|[\[\]{{}},]|[^\s"\[\]{{}},]++'
_LONGEST_SOURCE = 1_000_000  # in a longer one, a line number is not worth the wait


def match_brackets(text: str, start: int, stop: int, filling: str) -> tuple[int, str]:
    """Gives the end of the brackets that open at `start`, and the closing ones that are still owed there.

    It ends early at `stop`, at anything but `filling`, and once the brackets are nested too deep.
    """
    end, owed = start, ""
    for step in re.compile(rf"(?:{filling})*+([\[\]{{}}]?)").finditer(text, start, stop):
        end, bracket = step.end(), step[1]
        if bracket:
            owed = "]" + owed if bracket == "[" else "}" + owed if bracket == "{" else owed[1:]
        if not (bracket and 0 < len(owed) <= MAX_DEPTH):
            break
    return end, owed


def positions(text: str) -> Iterator[tuple[Steps, int]]:
    """Gives the offset of the root, of each item and of each key, in a text that is well-formed so far."""
    if len(text) > _LONGEST_SOURCE:
        return
    steps: list[str | int] = []
    for token in re.finditer(_JSON_TOKEN, text):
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


def line_finder(
    source: str, line_of_offset: Callable[[int], int], inside: Steps
) -> Callable[[str], int | None]:
    """Gives a function from a pointer into the JSON `source`, or into a part `inside` it, to its line.

    A field that is not there gets the line of the object that lacks it.
    """
    offsets: dict[Steps, int] = {}

    def line_of(path: str) -> int | None:
        if not offsets:
            offsets.update(positions(source))
        steps = (*inside, *steps_of(path))
        offset = offsets.get(steps, offsets.get(steps[:-1]))
        return None if offset is None else line_of_offset(offset)

    return line_of


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def column_at(text: str, offset: int) -> int:
    return offset - text.rfind("\n", 0, offset)
