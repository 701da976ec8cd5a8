"""Keys and comments as JavaScript source, in which users' text stays text."""

import re

from contractc.json_text import compact

IDENTIFIER = re.compile(r"[A-Za-z_$][A-Za-z0-9_$]*")

_UNSEEN = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ud800-\udfff]")
# Where a backslash keeps text from ending its comment, or from being read as a tag like `@ts-ignore`.
_COMMENT_SYNTAX = re.compile(r"(?<=\*)(?=/)|(?<!\w)(?=@)")


def key(name: str) -> str:
    return name if IDENTIFIER.fullmatch(name) else compact(name)


def jsdoc(text: str) -> str:
    """The comment and its line break, or nothing."""
    shown = _UNSEEN.sub(lambda found: f"\\u{ord(found[0]):04x}", text.strip())
    lines = _COMMENT_SYNTAX.sub(r"\\", shown).splitlines()
    if len(lines) > 1:
        return "/**\n" + "".join(f" * {line}".rstrip() + "\n" for line in lines) + " */\n"
    return f"/** {lines[0]} */\n" if lines else ""
