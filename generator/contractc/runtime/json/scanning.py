"""The stretches of a model's text that are JSON, or were meant to be.

Scanning resumes after a stretch, never inside it. So it takes linear time, and a complete object
inside a broken or cut-off one is never seen as a value of its own.
"""

import re
from collections.abc import Iterator

from ..core.limits import MAX_DEPTH, TOO_DEEP
from .decoding import ParseError
from .positions import STRING
from .stretches import Stretch

# Brackets in prose, such as `{name}`, `if (x) {`, `[a link]` and `[0, 10)`, open nothing.
_OPENING = re.compile(
    r"""
      \{ (?! \s*+\{ | (?<="\{) "\W )               # a brace, unless another follows or it is in quotes,
      \s*+ (?: (?: /[/*] | \#[ ] ) [^\n{]*+ \s*+ )*+         # then any comments, and
      (?: ["}] | \Z                               # what JSON has next,
        | (?:\\n)? [^a-z{}"'`]{0,40}+ "\w++":     # or a key after stray signs, such as `>`,
        | ['“] [^'”\n{]*+ ['”] \s*+ :             # or a key in the wrong quotes,
        | \w++ " \s*+ :                           # or in half of them,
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
_ANY_BRACKET = r"(?P<open>[\[{])|(?P<close>[\]}])"
_FENCE = r"^[ \t]*+(?:```++|~~~++)[ \t]*+|(?<!`)```++(?=\w*+[ \t\r]*+$)"
_NEXT_BRACKET = re.compile(
    rf'(?m)(?:[^"\[\]{{}}`\n]++|{STRING}|(?!{_FENCE})`++|\n(?!{_FENCE}))*+(?:{_ANY_BRACKET})?'
)
_NEXT_BRACKET_IN_SPAN = re.compile(rf'(?:[^"\[\]{{}}`\n\\]++|{STRING})*+(?:{_ANY_BRACKET})?')
_FENCE_LINE = re.compile(rf"(?m)(?:{_FENCE})(?P<language>\w*+)")
_REST_OF_SPAN = re.compile(r"[^`\n]{0,1000}+(?=`)")
# A bracket too many ends a value early. What follows is then the rest of it, not prose.
_MORE_JSON = re.compile(rf"[\s\]}}]*+,\s*+(?:{STRING}\s*+[:,\]]|(?P<next>[\[{{])\s*+(?:[\"{{\[]|\Z))")
_LINE_START = re.compile(r"\s*+(?:```++\w*+\s*+)?")
_LINE_END = re.compile(r"[ \t\r]*+(?:```|\n|\Z)")
_SCALAR = rf"{STRING}|-?[0-9][-+.0-9eE]*+|true|false|null"
_SCALAR_LINE = re.compile(rf"(?m)^[ \t]*+(?:```++(?:json)?[ \t]*+)?({_SCALAR})(?={_LINE_END.pattern})")


def bracketed(text: str) -> Iterator[Stretch]:
    """The outermost objects and lists. One that is never closed ends with its code span, fence or text."""
    end = 0
    language = None
    in_span = False
    while opening := _OPENING.search(text, end):
        start = opening.start()
        language = _language_after(text, end, start, language)
        _, new_line, lead = text[end:start].rpartition("\n")
        starts_line = (new_line or not end) and _LINE_START.fullmatch(lead)
        in_span = (in_span and not new_line) != bool(len(re.findall("`+", lead)) % 2)
        end, is_closed = _end_in_span(text, start) if in_span else _end(text, start)
        stands_alone = bool(starts_line and (not is_closed or _LINE_END.match(text, end)))
        is_indented = language is None and lead.startswith(("    ", "\t"))
        yield Stretch(start, text[start:end], is_closed, stands_alone, "" if is_indented else language)


def scalar_lines(text: str) -> Iterator[Stretch]:
    """A scalar needs a line to itself: inside a sentence, `not "critical"` would pass for one."""
    return (
        Stretch(line.start(1), line[1], is_closed=True, stands_alone=True)
        for line in _SCALAR_LINE.finditer(text)
    )


def _language_after(text: str, start: int, end: int, language: str | None) -> str | None:
    """That of the fence which is open at `end`, given the one which was open at `start`."""
    if (
        text.find("```", start, end) != -1 or text.find("~~~", start, end) != -1
    ):  # far quicker than the search
        for fence in _FENCE_LINE.finditer(text, start, end):
            language = fence["language"].lower() or ("" if language is None else None)
    return language


def _end(text: str, start: int) -> tuple[int, bool]:
    """Where the stretch ends, and whether its brackets are closed there."""
    end, is_closed = _closing(text, start, _NEXT_BRACKET)
    while is_closed and (more := _MORE_JSON.match(text, end)):
        end, is_closed = (
            _closing(text, more.start("next"), _NEXT_BRACKET) if more["next"] else (more.end(), True)
        )
    return end, is_closed


def _end_in_span(text: str, start: int) -> tuple[int, bool]:
    """A whole value may have backticks in its strings. A fragment of one ends at the first."""
    span = _REST_OF_SPAN.match(text, start)
    if span and not _closing(text, start, _NEXT_BRACKET_IN_SPAN)[1]:
        return span.end(), False
    return _end(text, start)


def _closing(text: str, end: int, next_bracket: re.Pattern[str]) -> tuple[int, bool]:
    depth = 0
    for bracket in next_bracket.finditer(text, end):
        end = bracket.end()
        if not bracket.lastgroup:
            break
        depth += 1 if bracket.lastgroup == "open" else -1
        if depth > MAX_DEPTH:
            raise ParseError("too_deep", TOO_DEEP, end - 1)
        if not depth:
            break
    return end, not depth
