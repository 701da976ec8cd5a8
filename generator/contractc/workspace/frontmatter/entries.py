"""Frontmatter as its author laid it out: one stretch of text for each key."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import Any, NamedTuple

import yaml

from contractc import yaml12
from contractc.diagnostics import CommandError, Location

_COMMENT = re.compile(r"#.*")
# The scanner would end a line at the first three, and leave a BOM out of its offsets.
_STAND_INS = str.maketrans("\x85\u2028\u2029\ufeff", "____")
_SKIPPED_BOM = re.compile("^\ufeff", re.MULTILINE)  # elsewhere, a BOM is part of the text


class KeyLines(NamedTuple):
    """A key's lines, down to the next key. What stands above the first key has no key."""

    key: str | None
    source: str
    at: Location


def mapping_in(source: str) -> dict[str, Any] | None:
    """Gives what the text says, if it is a valid YAML mapping."""
    try:
        value = yaml12.load(source)
    except CommandError:
        return None
    return value if isinstance(value, dict) else None


def entries_in(source: str, top: Location) -> list[KeyLines]:
    """Cuts valid YAML, whose first line is at `top`, before each key that is not indented."""
    starts: list[tuple[int, str | None]] = [(0, None)]
    starts += [
        (token.start_mark.index, str(getattr(name, "value", "")))
        for token, name in pairwise(tokens_in(source))
        if isinstance(token, yaml.KeyToken) and token.start_mark.column == 0
    ]
    entries, line = [], top.line
    for (start, key), (end, _) in pairwise([*starts, (len(source), None)]):
        text = source[start:end]
        entries.append(KeyLines(key, text, Location(top.path, line, 1, text.partition("\n")[0])))
        line += text.count("\n")
    return entries


class Comments(NamedTuple):
    beside: str  # on the line of the key
    among: list[str]  # between the lines of its value
    below: list[str]  # whole lines after the value, blank ones too


def comments_in(source: str) -> Comments:
    """Gives the comments of one entry. A comment is whatever follows a `#` that belongs to no token."""
    found: list[re.Match[str]] = []
    position = 0
    for token in tokens_in(source):
        start, end = token.start_mark.index, token.end_mark.index
        if end > start:
            found += _COMMENT.finditer(source, position, start)
            if getattr(token, "style", None) in ("|", ">"):
                found += _COMMENT.finditer(source, start, source.find("\n", start))
            position = end
    below = source[position:].split("\n")[:-1]
    if position and source[position - 1] != "\n":
        found += _COMMENT.finditer(source, position, position + len(below.pop(0)))
    beside = found.pop(0)[0] if found and "\n" not in source[: found[0].start()] else ""
    return Comments(
        beside,
        among=[match[0] for match in found],
        below=[text for line in below if (text := line.strip())[:1] in ("", "#")],
    )


def comments(source: str) -> list[str]:
    beside, among, below = comments_in(source)
    return [remark.rstrip() for remark in (beside, *among, *below) if remark]


def tokens_in(source: str) -> Iterator[Any]:
    with suppress(yaml.YAMLError):  # a stretch of a flow mapping may not scan on its own
        yield from yaml.scan(_SKIPPED_BOM.sub(" ", source).translate(_STAND_INS), yaml.CSafeLoader)
