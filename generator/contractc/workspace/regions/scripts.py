"""Where a region goes in a script that has no markers yet.

A `const` at the end could not be used by the code above it, so it goes as near the top as the host allows.
"""

import re

from contractc.diagnostics import CommandError, Location
from contractc.workspace.regions.markers import JAVASCRIPT

_COMMENT = r"//[^\r\n]*+|/\*.*?\*/"
_STRING = "|".join(rf"{quote}(?:[^{quote}\\]|\\.)*+{quote}" for quote in "\"'`")
_LINE_END = r"[ \t]*+;?[ \t]*+(?://[^\r\n]*+|/\*(?:(?!\*/)[^\r\n])*+\*/[ \t]*+)?(?:\r\n|\r|\n)"
_GAP = rf"(?:\s|{_COMMENT})*+"

_PROLOGUE = re.compile(rf"(?:#![^\r\n]*+{_LINE_END})?(?:{_GAP}[\"']use strict[\"']{_LINE_END})?", re.DOTALL)
_META = re.compile(r"export\s+const\s+meta\s*=")
_GAP_THEN_META = re.compile(rf"{_GAP}(?={_META.pattern})", re.DOTALL)
# The host requires `meta` to be a pure literal, so only strings and comments can hide a brace.
_TOKEN = re.compile(rf"{_COMMENT}|{_STRING}|(?P<unfinished>/\*|[\"'`])|[{{}}]", re.DOTALL)


def place_for_region(script: str, path: str) -> int:
    """Gives the offset of the line after a leading `export const meta = {...}`, or of the first statement."""
    prologue = _PROLOGUE.match(script)
    start = prologue.end() if prologue else 0
    meta = _GAP_THEN_META.match(script, start)
    if not meta:
        return start
    if rest_of_line := re.compile(_LINE_END).match(script, _end_of_literal(script, meta.end())):
        return rest_of_line.end()
    raise CommandError.because(
        "cannot tell on which line `export const meta` ends; "
        f"put the two lines `{JAVASCRIPT.begin('registry')}` and `{JAVASCRIPT.end('registry')}` after it",
        Location(path, script.count("\n", 0, meta.end()) + 1),
    )


def _end_of_literal(script: str, start: int) -> int:
    depth = 0
    for token in _TOKEN.finditer(script, start):
        depth += {"{": 1, "}": -1}.get(token[0], 0)
        if token["unfinished"]:
            break
        if token[0] == "}" and depth == 0:
            return token.end()
    return len(script)
