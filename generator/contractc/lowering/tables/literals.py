"""JSON values as source code that a person can read: an entry to a line, unless all fit on one."""

import json
import re
from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple

from contractc.json_text import compact

_WIDTH = 110
_LONGEST_STRING = 200  # a longer one is joined from pieces
_LONGEST_WORD = 30  # a list of such strings has several to a line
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
    """The outer `open_levels` always have an entry to a line, so that a new entry changes no other."""
    syntax = _SYNTAXES[language]
    texts: dict[str, str] = {}
    flats: dict[int, str | None] = {}

    def flat(value: Any) -> str | None:
        """On one line, or None for a collection that is too long for one."""
        if isinstance(value, str):
            return texts.get(value) or texts.setdefault(value, compact(value))
        if not isinstance(value, (dict, list, tuple)):
            return syntax.words[value] if value is None or isinstance(value, bool) else json.dumps(value)
        if id(value) not in flats:
            flats[id(value)] = flat_collection(value)
        return flats[id(value)]

    def flat_collection(value: Any) -> str | None:
        parts, room, is_object = [], _WIDTH, isinstance(value, dict)
        for entry in value:
            if (text := flat(value[entry] if is_object else entry)) is None:
                return None
            parts.append(f"{flat(entry)}: {text}" if is_object else text)
            if (room := room - len(parts[-1]) - 2) < 0:
                return None
        return f"{{{', '.join(parts)}}}" if is_object else f"[{', '.join(parts)}]"

    def printed(value: Any, indent: str, taken: int, level: int) -> str:
        text = flat(value)
        if isinstance(value, str) and len(text or "") > _LONGEST_STRING:
            return syntax.join(list(map(compact, _PIECE.findall(value))), indent)
        fits = text and level >= open_levels and taken + len(text) < _WIDTH
        if fits or not (value and isinstance(value, (dict, list, tuple))):
            return text or ""
        inner, is_object = indent + "  ", isinstance(value, dict)
        if not is_object and all(isinstance(item, str) and 0 < len(item) <= _LONGEST_WORD for item in value):
            return f"[\n{_filled(map(flat, value), inner)}{indent}]"
        entries = (
            ((f"{inner}{flat(key)}: ", value[key]) for key in value)
            if is_object
            else ((inner, item) for item in value)
        )
        lines = "".join(f"{lead}{printed(item, inner, len(lead), level + 1)},\n" for lead, item in entries)
        return f"{{\n{lines}{indent}}}" if is_object else f"[\n{lines}{indent}]"

    return printed(value, "", 0, 0)


def _filled(words: Iterable[str | None], indent: str) -> str:
    lines: list[str] = []
    for word in words:
        if lines and len(lines[-1]) + len(word or "") < _WIDTH - 1:
            lines[-1] += f" {word},"
        else:
            lines.append(f"{indent}{word},")
    return "".join(f"{line}\n" for line in lines)
