"""The parts of a model's text that are JSON, or were meant to be, and how each stands in the text.

Scanning resumes after a span, never inside it. So it takes linear time, and a complete object
inside a broken or cut-off one is never seen as a value of its own.
"""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Literal, NamedTuple

from ..core.fences import FENCE_MARKER, FencedBlock, fenced_blocks
from ..core.limits import MAX_DEPTH, TOO_DEEP
from .decoding import ParseError
from .positions import LOOSE_FILLING, STRICT_FILLING, STRING, match_brackets

MOST_SPANS = 100_000
JSON_SCALAR = rf"{STRING}|-?[0-9][-+.0-9eE]*+|true|false|null"

# Brackets in prose, such as `{name}`, `if (x) {`, `"["`, `[a link]` and `[0, 10)`, open nothing.
_JSON_OPENING = r"""(?x)
      \{ (?! \{ | (?<="\{) "\W ) [\s>]*+                  # a brace before
      (?: ["}] | /[/*] | \#[ ]                            # what JSON has next, or a comment,
        | ['“] [^'”\n{]*+ (?: ['”] \s*+ : | '? \Z )       # a key in the wrong quotes,
        | [\w$-]++ "? \s*+ : \s*+ (?: [-0-9\[{"'/] | true | false | null )  # a bare key and a JSON value,
        | [\w$-]*+ [\s:]*+ [a-z]{0,4}+ \Z )               # or the end
    | \{ (?<! [^\n]\{ ) \s*+ \w++ \s*+ :                  # at the start of a line, any bare key will do
    | \[ (?! (?<=["']\[) ["']\W )                         # a bracket whose unquoted items lead to more JSON
      (?: [-+.,0-9\s]++ | (?<=[0-9])[eE] | true | false | null )*+
      (?: [\[\]{"] | '[^'\n]*+(?:'|\Z) | ``` | [a-z]{0,4}+ \s*+ \Z )
    | \[ (?<! [^\n]\[ ) \s*+ (?: ' | /[/*] | \#[ ] )      # at the start of a line, so will a comment
"""
_OPENS_A_LINE = rf"\s*+(?:{FENCE_MARKER}\w*+\s*+)?"
_ENDS_A_LINE = r"[ \t\r]*+(?:```|\Z|\n(?!\s*+[),;]))"  # an argument or an item has more after it
_REST_OF_CODE_SPAN = r"[^`\n]{0,1000}+(?=`)"


class JsonSpan(NamedTuple):
    start: int
    text: str
    is_closed: bool = True
    # It has lines of its own, stands in a sentence, is all of some quoted code, or is a part of such code.
    setting: Literal["alone", "sentence", "quoted", "code"] = "alone"
    language: str | None = None  # of the fence around it, which is "" if that names none

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def whole_span(text: str) -> JsonSpan:
    """Gives the whole text, less a fence around it, which a model may put on one line or leave open."""
    fence = re.match(rf"(?i)\s*+(?:{FENCE_MARKER}[ \t]*+(?:[a-z][-+\w]*+[^\n`\[{{]*+\n|json\b)?\s*+)?", text)
    start = fence.end() if fence else 0
    return JsonSpan(start, text[start:].rstrip().rstrip("`~").rstrip())


def first_fenced_blocks(text: str) -> list[FencedBlock]:
    """Gives the fences of a text. If there are too many to go through, the rest is taken for code."""
    blocks = list(islice(fenced_blocks(text), MOST_SPANS + 1))
    rest = [FencedBlock(one.start, len(text), slice(len(text)), "code", False) for one in blocks[MOST_SPANS:]]
    return blocks[:MOST_SPANS] + rest


def bracketed_spans(text: str) -> Iterator[JsonSpan]:
    """Gives the outermost objects and lists. One that is never closed ends with its code or the text."""
    blocks = iter(first_fenced_blocks(text))
    block: FencedBlock | None = next(blocks, None)
    end, in_code_span, line_lead = 0, False, ""
    while opening := re.compile(_JSON_OPENING).search(text, end):
        start = opening.start()
        while block and block.end <= start:
            block = next(blocks, None)
        language = block.language if block and block.start <= start else None
        is_other_language = bool(language and not language.startswith("json"))
        _, new_line, lead = text[end:start].rpartition("\n")
        line_lead = lead if new_line or not end else line_lead  # what stands before the line's first span
        opens_line = (new_line or not end) and re.fullmatch(_OPENS_A_LINE, lead)
        in_code_span = (in_code_span and not new_line) != bool(len(re.findall("`+", lead)) % 2)
        stop = max(block.content.stop, start + 1) if block and is_other_language else len(text)
        end, is_closed = _span_end(text, start, stop, in_code_span)
        span = JsonSpan(start, text[start:end], is_closed, "sentence", language)
        if opens_line and (not is_closed or re.compile(_ENDS_A_LINE).match(text, end)):
            span = span._replace(setting="quoted" if is_other_language else "alone")
        elif in_code_span and re.compile(_REST_OF_CODE_SPAN).match(text, end):
            span = span._replace(setting="quoted" if text[start - 1] + text[end] == "``" else "code")
        elif is_other_language or language == "" or line_lead.startswith(("    ", "\t")):
            span = span._replace(setting="code")
        elif line_lead[-10:].rstrip().endswith(("=", "(", "return")):
            span = span._replace(setting="quoted")
        yield span


def scalar_spans(text: str) -> Iterator[JsonSpan]:
    """Gives the scalars that have a line to themselves, since `not "critical"` must not pass for one."""
    lines = re.finditer(rf"(?m)^[ \t]*+(?:```++(?:json)?[ \t]*+)?({JSON_SCALAR})(?={_ENDS_A_LINE})", text)
    return (JsonSpan(line.start(1), line[1]) for line in lines)


def _span_end(text: str, start: int, stop: int, in_code_span: bool) -> tuple[int, bool]:
    """Gives the end of the span, and whether its brackets are closed there."""
    # A whole value may have backticks in its strings. A fragment of one ends at the first.
    rest = re.compile(_REST_OF_CODE_SPAN).match(text, start) if in_code_span else None
    if rest and match_brackets(text, start, stop, STRICT_FILLING)[1]:
        stop = rest.end()
    end, owed = match_brackets(text, start, stop, LOOSE_FILLING)
    if len(owed) > MAX_DEPTH:
        raise ParseError("too_deep", TOO_DEEP, end - 1)
    return end, not owed
