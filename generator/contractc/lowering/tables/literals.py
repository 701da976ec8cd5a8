"""JSON values as source code that a person can read: an entry to a line, unless all fit on one."""

import json
import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from contractc.ir.remembering import remembered
from contractc.json_text import compact

_WIDTH = 110
_LONGEST_STRING = 200  # a longer one is joined from pieces
_LONGEST_WORD = 30  # a list of such strings has several to a line
_LONGEST_SHORT_TABLE = 24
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
    return _printed(value, language, "", 0, open_levels)


def _printed(value: Any, language: str, indent: str, taken: int, open_levels: int) -> str:
    if isinstance(value, str):
        if len(whole := _quoted(value)) <= _LONGEST_STRING:
            return whole
        return _SYNTAXES[language].join(list(map(compact, _PIECE.findall(value))), indent)
    if text := _flat(value, language, 0 if open_levels > 0 else _WIDTH - taken):
        return text
    return _lines(value, language, indent, open_levels)


def _flat(value: Any, language: str, room: int) -> str | None:
    """Gives the value on one line, or None for a collection that is not shorter than `room`."""
    if isinstance(value, str):
        return _quoted(value)
    if not isinstance(value, _NESTED):
        is_word = value is None or isinstance(value, bool)
        return _SYNTAXES[language].words[value] if is_word else json.dumps(value)
    parts, is_object = [], isinstance(value, dict)
    for entry in value:
        label = f"{_quoted(entry)}: " if is_object else ""
        room -= len(label) + 2
        if room <= 0 or (text := _flat(value[entry] if is_object else entry, language, room + 2)) is None:
            return None
        if (room := room - len(text)) <= 0:
            return None
        parts.append(label + text)
    return f"{{{', '.join(parts)}}}" if is_object else f"[{', '.join(parts)}]"


def _lines(value: Any, language: str, indent: str, open_levels: int) -> str:
    """Gives a collection with an entry to a line."""
    inner, lines = indent + "  ", []
    if isinstance(value, dict):
        # A long table has an entry for each agent, type or variant, and an edit leaves most of them alone.
        printed = _remembered_entry if len(value) > _LONGEST_SHORT_TABLE else _printed
        for key, item in value.items():
            lead = f"{inner}{_quoted(key)}: "
            lines.append(f"{lead}{printed(item, language, inner, len(lead), open_levels - 1)},\n")
        return f"{{\n{''.join(lines)}{indent}}}"
    if all(isinstance(item, str) and 0 < len(item) <= _LONGEST_WORD for item in value):
        return f"[\n{_filled(map(_quoted, value), inner)}{indent}]"
    lines = [f"{inner}{_printed(item, language, inner, len(inner), open_levels - 1)},\n" for item in value]
    return f"[\n{''.join(lines)}{indent}]"


_quoted = lru_cache(maxsize=1024, typed=True)(compact)  # the same keys come up in every entry
_remembered_entry = remembered(_printed)


def _filled(words: Iterable[str], indent: str) -> str:
    lines: list[str] = []
    for word in words:
        if lines and len(lines[-1]) + len(word) < _WIDTH - 1:
            lines[-1] += f" {word},"
        else:
            lines.append(f"{indent}{word},")
    return "".join(f"{line}\n" for line in lines)
