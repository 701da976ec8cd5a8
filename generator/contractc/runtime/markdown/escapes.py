r"""How any text is written so that it reads back the same.

The escapes are markdown's own, in spellings so narrow that ordinary text does not hold one by chance:

- `\#`, and a backslash before a fence, at the start of a line;
- `&#x020;`, a character reference with one zero before two or more capital hex digits;
- `<!-- empty -->` and `<!-- absent -->`, as a whole value.

Tables add `\|`. Every other backslash and entity is text.
"""

import re
from collections.abc import Collection

from ..core.fences import FENCE_MARKERS
from .lazy import lazy_regex

EMPTY = "<!-- empty -->"
ABSENT = "<!-- absent -->"
CODE_SPAN = lazy_regex(r"`[^`]*+`")
# Stray backticks, as in "it`s", "a ` b" or "a ``` fence", do not pair up to make one of these.
TIGHT_CODE_SPAN = lazy_regex(
    r"(?<!`)``(?!`)(?:[^`]|`(?!`))*+``(?!`)|(?<![A-Za-z0-9`])`(?!\s)[^`]++(?<!\s)`(?!`)"
)

_REFERENCE = r"&#x0(?:10[0-9A-F]{4}|[1-9A-F][0-9A-F]{2,4}|[0-9A-F]{2});"
_BACKSLASH = rf"^\\(?=#|{'|'.join(FENCE_MARKERS)})"
_ESCAPE = lazy_regex(f"(?m){_BACKSLASH}|{_REFERENCE}")
_ESCAPE_OR_MARKER = lazy_regex(f"{_ESCAPE.pattern}|{EMPTY}|{ABSENT}")

# What no file keeps for sure: control characters, other line breaks, and space at an edge.
_FRAGILE = r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff]|\A\s|\s\Z|[^\S\n]$"
_REASONING_TAG = r"<(?=/?(?i:think|thought|reasoning))"
_NEEDS_REFERENCE = lazy_regex(f"(?m){_FRAGILE}|{_BACKSLASH}|{_REASONING_TAG}|(?={_REFERENCE})&")


def escape(text: str, also: Collection[str] = ()) -> str:
    """Gives the text with its escapes. `also` has more characters that cannot stand where it goes."""
    pattern = _NEEDS_REFERENCE
    if also:
        pattern = re.compile("|".join([pattern.pattern, *map(re.escape, sorted(also))]))
    return pattern.sub(lambda found: reference(found[0]), text) or EMPTY


def unescape(text: str) -> str:
    if text == EMPTY:
        return ""
    return _ESCAPE.sub(lambda found: "" if found[0] == "\\" else chr(int(found[0][3:-1], 16)), text)


def reference(character: str) -> str:
    return f"&#x0{ord(character):02X};"


def starts_with_escape(line: str) -> bool:
    return bool(_ESCAPE.match(line))


def escape_start(line: str, is_name: bool = False) -> str:
    """Gives the line with its first character escaped, after which it can only be plain text.

    A declared name is found behind a backslash, so `is_name` asks for a character reference.
    """
    if is_name and starts_with_escape(line):
        line = line.removeprefix("\\")
    if not line or starts_with_escape(line):
        return line
    has_short_form = not is_name and line.startswith(("#", *FENCE_MARKERS))
    return "\\" + line if has_short_form else reference(line[0]) + line[1:]


def masked(text: str, what: re.Pattern[str] = _ESCAPE_OR_MARKER) -> str:
    """Gives the text with its escapes, or `what`, blotted out, so that no separator is found inside one."""
    return what.sub(lambda found: "\0" * len(found[0]), text)
