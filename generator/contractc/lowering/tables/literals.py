"""JSON values as source code that a person can read: an entry to a line, unless all fit on one."""

import json
import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, Literal, NamedTuple

from contractc.json_text import compact

_WIDTH = 110
_LONGEST_STRING = 200  # a longer one is joined from pieces
_LONGEST_WORD = 30  # a list of such strings has several to a line
_NESTED = (dict, list, tuple)
_PIECE = re.compile(r".{1,100}(?:\Z|(?<=[ ,]))|.{1,100}", re.DOTALL)


class _Syntax(NamedTuple):
    words: dict[object, str]
    join: Callable[[list[str], str], str]  # the pieces of a string, at an indent


_SYNTAXES = {
    "python": _Syntax(
        {True: "True", False: "False", None: "None"},
        lambda pieces, indent: "(" + "".join(f"\n{indent}  {piece}" for piece in pieces) + f"\n{indent})",
    ),
    "javascript": _Syntax(
        {True: "true", False: "false", None: "null"},
        lambda pieces, indent: f" +\n{indent}  ".join(pieces),
    ),
}


def literal(value: Any, language: Literal["python", "javascript"], open_levels: int = 1) -> str:
    """Gives the source of a value. Its outer `open_levels` have an entry to a line, even if short."""
    syntax = _SYNTAXES[language]
    quoted = cache(compact)

    def flat(value: Any, room: int) -> str | None:
        """Gives the value on one line, or None for a collection that is not shorter than `room`."""
        if isinstance(value, str):
            return quoted(value)
        if not isinstance(value, _NESTED):
            return syntax.words[value] if value is None or isinstance(value, bool) else json.dumps(value)
        parts, is_object = [], isinstance(value, dict)
        for entry in value:
            label = f"{quoted(entry)}: " if is_object else ""
            room -= len(label) + 2
            if room <= 0 or (text := flat(value[entry] if is_object else entry, room + 2)) is None:
                return None
            if (room := room - len(text)) <= 0:
                return None
            parts.append(label + text)
        return f"{{{', '.join(parts)}}}" if is_object else f"[{', '.join(parts)}]"

    def printed(value: Any, indent: str, taken: int, level: int) -> str:
        if isinstance(value, str):
            is_long = len(whole := quoted(value)) > _LONGEST_STRING
            return syntax.join(list(map(compact, _PIECE.findall(value))), indent) if is_long else whole
        if text := flat(value, _WIDTH - taken if level >= open_levels else 0):
            return text
        inner, lines = indent + "  ", []
        if isinstance(value, dict):
            for key, item in value.items():
                lead = f"{inner}{quoted(key)}: "
                lines.append(f"{lead}{printed(item, inner, len(lead), level + 1)},\n")
            return f"{{\n{''.join(lines)}{indent}}}"
        if all(isinstance(item, str) and 0 < len(item) <= _LONGEST_WORD for item in value):
            return f"[\n{_filled(map(quoted, value), inner)}{indent}]"
        lines = [f"{inner}{printed(item, inner, len(inner), level + 1)},\n" for item in value]
        return f"[\n{''.join(lines)}{indent}]"

    return printed(value, "", 0, 0)


def _filled(words: Iterable[str], indent: str) -> str:
    lines: list[str] = []
    for word in words:
        if lines and len(lines[-1]) + len(word) < _WIDTH - 1:
            lines[-1] += f" {word},"
        else:
            lines.append(f"{indent}{word},")
    return "".join(f"{line}\n" for line in lines)
