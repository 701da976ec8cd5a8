"""JSON as Prettier's default settings print it, so that formatting a generated file changes nothing."""

import json
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any
from unicodedata import ucd_3_2_0  # the one Unicode table that is the same in every Python

_WIDTH = 80
_INDENT = "  "
# JSON allows these raw, but editors take them for line ends, and UTF-8 cannot hold a lone surrogate.
_UNPRINTABLE = re.compile(r"[\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_EXPONENT = re.compile(r"e\+?(-?)0*(?=\d)")
_NOW_MARKS = "\u1885\u1886"  # letters in that table, and no longer
_encode = json.JSONEncoder(ensure_ascii=False, allow_nan=False).encode


def compact(value: Any) -> str:
    """On one line, by anyone's idea of a line break."""
    text = _encode(value)
    return text if text.isprintable() else _UNPRINTABLE.sub(lambda found: _escaped(found[0]), text)


def pretty(value: Any) -> str:
    """The whole text of a file, final newline included."""
    return Printer().pretty(value)


class Printer:
    """Prints an object once, however many of the values that it is given share it."""

    def __init__(self) -> None:
        # An entry keeps its object alive, so that no other can take its id.
        self._objects: dict[tuple[int, str], tuple[object, str]] = {}

    def pretty(self, value: Any) -> str:
        return self._entry("", "", value, "") + "\n"

    def _entry(self, indent: str, key: str, value: Any, comma: str) -> str:
        if isinstance(value, dict) and value:
            return f"{indent}{key}{self._object(value, indent)}{comma}"
        if not isinstance(value, (list, tuple)) or not value:
            return f"{indent}{key}{_atom(value)}{comma}"
        if (flat := _flat(value)) is None:
            return self._broken(indent, key, value, comma)
        line = f"{indent}{key}{flat}{comma}"
        # An escape has a width that nobody disputes.
        spelt = _without_doubt if _hangs_on_doubt(line) else str
        fits = _columns(spelt(line)) <= _WIDTH
        return spelt(line if fits else self._broken(indent, key, value, comma))

    def _broken(self, indent: str, key: str, items: Sequence[Any], comma: str) -> str:
        inner = indent + _INDENT
        if all(type(item) in (int, float) for item in items):
            body = _filled([_atom(number) for number in items], inner)
        else:
            body = self._entries([("", item) for item in items], inner)
        return f"{indent}{key}[\n{body}\n{indent}]{comma}"

    def _object(self, value: dict[str, Any], indent: str) -> str:
        """Prettier leaves an object open if it finds it open."""
        if (id(value), indent) not in self._objects:
            entries = [(f"{_quoted(key)}: ", item) for key, item in value.items()]
            body = self._entries(entries, indent + _INDENT)
            self._objects[id(value), indent] = value, f"{{\n{body}\n{indent}}}"
        return self._objects[id(value), indent][1]

    def _entries(self, entries: list[tuple[str, Any]], indent: str) -> str:
        lines = [self._entry(indent, key, value, ",") for key, value in entries[:-1]]
        return "\n".join([*lines, self._entry(indent, *entries[-1], "")])


@lru_cache(maxsize=1024)  # the same keys and names come up in every schema
def _quoted(text: str) -> str:
    return compact(text)


def _atom(value: Any) -> str:
    if isinstance(value, str):
        return _quoted(value)
    return _EXPONENT.sub(r"e\1", compact(value)) if isinstance(value, float) else compact(value)


def _flat(value: Any) -> str | None:
    """The value on one line, unless Prettier would break it at any width."""
    if not isinstance(value, (list, tuple)):
        return None if isinstance(value, dict) and value else _atom(value)
    if len(value) > 1 and all(isinstance(item, (list, tuple)) and len(item) > 1 for item in value):
        return None
    items = [text for item in value if (text := _flat(item))]
    return f"[{', '.join(items)}]" if len(items) == len(value) else None


def _filled(numbers: list[str], indent: str) -> str:
    lines: list[str] = []
    for word in [*(f"{number}," for number in numbers[:-1]), numbers[-1]]:
        if lines and len(lines[-1]) + 1 + len(word) <= _WIDTH:
            lines[-1] += f" {word}"
        else:
            lines.append(indent + word)
    return "\n".join(lines)


def _hangs_on_doubt(line: str) -> bool:
    """Whether it depends on the characters of doubtful width that the line fits."""
    if line.isascii():
        return False
    widths = [_width(character) for character in line]
    return _columns(line) <= _WIDTH < _columns(line) + 2 * widths.count(None)


def _columns(line: str) -> int:
    return len(line) if line.isascii() else sum(filter(None, map(_width, line)))


def _without_doubt(text: str) -> str:
    return "".join(character if _width(character) else _escaped(character) for character in text)


def _width(character: str) -> int | None:
    """None for marks, symbols and emoji, which each release of Prettier measures in its own way."""
    if character.isascii():
        return 1
    if ucd_3_2_0.category(character)[0] not in "LNP" or character in _NOW_MARKS:
        return None
    return 2 if ucd_3_2_0.east_asian_width(character) in ("W", "F") else 1


def _escaped(character: str) -> str:
    return json.dumps(character)[1:-1]
