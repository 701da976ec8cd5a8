"""Values, keys and comments as JavaScript source, in which users' text stays text."""

import re
from collections.abc import Iterable
from typing import Any

from contractc.json_text import compact

IDENTIFIER = re.compile(r"[A-Za-z_$][A-Za-z0-9_$]*")

_SHORT = 80
_UNSEEN = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ud800-\udfff]")
# Where a backslash keeps text from ending its comment, or from being read as a tag like `@ts-ignore`.
_COMMENT_SYNTAX = re.compile(r"(?<=\*)(?=/)|(?<!\w)(?=@)")


def literal(value: Any, depth: int) -> str:
    """An entry to a line, down to `depth` levels, so that an edit shows in a diff as a few lines."""
    if not (depth and value and isinstance(value, (dict, list))):
        return compact(value)
    if depth == 1 and len(value) < _SHORT and len(flat := compact(value)) <= _SHORT:
        return flat
    if isinstance(value, list):
        return _block("[", (literal(item, depth - 1) for item in value), "]")
    return _block("{", (f"{compact(name)}: {literal(item, depth - 1)}" for name, item in value.items()), "}")


def _block(opening: str, entries: Iterable[str], closing: str) -> str:
    return opening + "".join(f"\n{entry}," for entry in entries).replace("\n", "\n  ") + f"\n{closing}"


def key(name: str) -> str:
    return name if IDENTIFIER.fullmatch(name) else compact(name)


def jsdoc(text: str) -> str:
    """The comment and its line break, or nothing."""
    shown = _UNSEEN.sub(lambda found: f"\\u{ord(found[0]):04x}", text.strip())
    lines = _COMMENT_SYNTAX.sub(r"\\", shown).splitlines()
    if len(lines) > 1:
        return "/**\n" + "".join(f" * {line}".rstrip() + "\n" for line in lines) + " */\n"
    return f"/** {lines[0]} */\n" if lines else ""
