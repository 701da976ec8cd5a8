"""Keys and comments as JavaScript source, in which users' text stays text."""

import re

from contractc.json_text import compact

IDENTIFIER = re.compile(r"[A-Za-z_$][A-Za-z0-9_$]*")

_UNSEEN = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ud800-\udfff]")
# Where a backslash keeps text from ending its comment, or from being read as a tag like `@ts-ignore`.
_COMMENT_SYNTAX = re.compile(r"(?<=\*)(?=/)|(?<!\w)(?=@)")
_STATEMENT = re.compile(r"^(?:/\*\*(?s:.*?)\*/\n)?(?:const|function|class|async)\b", re.MULTILINE)


def without_prettier(source: str) -> str:
    """Gives the source with Prettier turned off for each statement, since no comment does that for a file."""
    return _STATEMENT.sub(r"// prettier-ignore\n\g<0>", source)


def key(name: str) -> str:
    return name if IDENTIFIER.fullmatch(name) else compact(name)


def jsdoc(text: str) -> str:
    """Gives the comment and its line break, or nothing for an empty text."""
    shown = _UNSEEN.sub(lambda found: f"\\u{ord(found[0]):04x}", text.strip())
    lines = _COMMENT_SYNTAX.sub(r"\\", shown).splitlines()
    if len(lines) > 1:
        return "/**\n" + "".join(f" * {line}".rstrip() + "\n" for line in lines) + " */\n"
    return f"/** {lines[0]} */\n" if lines else ""
