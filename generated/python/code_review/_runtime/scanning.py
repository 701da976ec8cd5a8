# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
"""The stretches of a model's text that are JSON, or were meant to be.

Scanning resumes after a stretch, never inside it. So it takes linear time, and a complete object
inside a broken or cut-off one is never seen as a value of its own.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .decoding import ParseError
from .limits import MAX_DEPTH, TOO_DEEP
from .positions import STRING

# Brackets in prose, such as `{name}`, `if (x) {`, `[a link]` and `[0, 10)`, open nothing.
_OPENING = re.compile(
    r"""
      \{ (?! (?<="\{) "\W )                       # a brace, unless it stands in quotes,
      \s*+ (?: /[/*] [^\n{]*+ \s*+ )*+            # then any comments, and
      (?: ["}] | \Z                               # what JSON has next,
        | ['“] [^'”\n{]*+ ['”] \s*+ :             # or a key in the wrong quotes,
        | \w++ \s*+ : \s*+                        # or a bare key before a JSON value
          (?: [-0-9\[{"'] | true | false | null )
      )
    | \{ (?<! [^\n]\{ ) \s*+ \w++ \s*+ :          # at the start of a line, any bare key will do
    | \[ (?! (?<="\[) "\W )                       # a bracket, unless it stands in quotes,
      (?: [-+.,0-9\s]++ | (?<=[0-9])[eE] | true | false | null )*+
      (?: [\[\]{"] | ``` | [a-z]{0,4}+ \s*+ \Z )  # whose unquoted items lead to more JSON, or to the end
    """,
    re.VERBOSE,
)
_NEXT_BRACKET = re.compile(rf'(?:[^"\[\]{{}}]++|{STRING})*+(?:(?P<open>[\[{{])|(?P<close>[\]}}])|\Z)')
# A bracket too many ends a value early. What follows is then the rest of it, not prose.
_MORE_JSON = re.compile(rf"[\s\]}}]*+,\s*+(?:{STRING}\s*+[:,\]]|(?P<next>[\[{{])\s*+(?:[\"{{\[]|\Z))")
_FENCE_OPENING = re.compile(r"\s*+(?:(?:```++|~~~++)[ \t]*+(?:json\b)?\s*+)?", re.IGNORECASE)
_LINE_START = re.compile(r"\s*+(?:```++\w*+\s*+)?")
_LINE_END = re.compile(r"[ \t\r]*+(?:```|\n|\Z)")
_SCALAR = rf"{STRING}|-?[0-9][-+.0-9eE]*+|true|false|null"
_SCALAR_LINE = re.compile(rf"(?m)^[ \t]*+(?:```++(?:json)?[ \t]*+)?({_SCALAR})(?={_LINE_END.pattern})")


class Stretch(NamedTuple):
    start: int
    text: str
    is_closed: bool
    stands_alone: bool  # with no prose on its first or last line


def unfenced(text: str) -> Stretch:
    """The whole text, less a fence around it."""
    opening = _FENCE_OPENING.match(text)
    start = opening.end() if opening else 0
    return Stretch(start, text[start:].rstrip().rstrip("`~").rstrip(), is_closed=True, stands_alone=True)


def bracketed(text: str) -> Iterator[Stretch]:
    """The outermost objects and lists. One that is never closed runs to the end of the text."""
    end = 0
    while opening := _OPENING.search(text, end):
        start = opening.start()
        _, new_line, lead = text[end:start].rpartition("\n")
        starts_line = (new_line or not end) and _LINE_START.fullmatch(lead)
        closing = _closing(text, start)
        while closing and (more := _MORE_JSON.match(text, closing)):
            closing = _closing(text, more.start("next")) if more["next"] else more.end()
        end = closing or len(text)
        yield Stretch(start, text[start:end], bool(closing), bool(starts_line and _LINE_END.match(text, end)))


def scalar_lines(text: str) -> Iterator[Stretch]:
    """A scalar needs a line to itself: inside a sentence, `not "critical"` would pass for one."""
    return (
        Stretch(line.start(1), line[1], is_closed=True, stands_alone=True)
        for line in _SCALAR_LINE.finditer(text)
    )


def _closing(text: str, start: int) -> int | None:
    depth = 0
    for bracket in _NEXT_BRACKET.finditer(text, start):
        if bracket.lastgroup == "open":
            depth += 1
            if depth > MAX_DEPTH:
                raise ParseError("too_deep", TOO_DEEP, bracket.end() - 1)
        elif bracket.lastgroup == "close":
            depth -= 1
            if not depth:
                return bracket.end()
    return None
