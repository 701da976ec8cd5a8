"""The repairs of JSON as text. Each rewrites one token, and the decoder still has the last word."""

import re
from bisect import bisect_right
from typing import NamedTuple

from ..core.limits import MAX_REPAIRED_VALUES, TOO_MANY_REPAIRS
from .decoding import ParseError
from .positions import JSON_COMMENT, LOOSE_STRING

TEXT_REPAIRS = {
    "trailing_comma": "dropped a trailing comma",
    "comment": "dropped a comment",
    "bare_key": "put a key in double quotes",
    "single_quotes": "read single quotes as double quotes",
    "line_break": "read a line break in a string as \\n",
}

_GAP = rf"(?:\s++|{JSON_COMMENT})*+"
_NEXT_SLIP = rf"""(?x)
    (?: "(?:[^"\\\r\n]++|\\.)*+" | [\w$-]++(?!\s*+:) | [^\w$"'/\#,\[{{-]++ | ,(?!{_GAP}[\]}}])
      | [\[{{] (?: {_GAP} [,\]}}] )?  # a comment with nothing beside it may stand for the items, so it stays
    )*+
    (?: (?P<string>(?:{LOOSE_STRING})\w*+) | (?P<comment>{JSON_COMMENT}) | (?P<bare_key>[\w$-]++)
      | (?P<trailing_comma>,) | [\s\S] | \Z )
"""
_STANDS_FOR_DATA = r"""\.\.\.|…|[{}]|["']\s*+:"""  # in a comment
_END_OF_LIST = r"\s*+,?\s*+\]"  # a comment there may stand for more items, so it stays
_STARTS_AN_ITEM = r""",[ \t\r]*+\n\s*+\\?["'“]"""  # in a string, whose closing quote may have been lost
# In this order. An escaped backslash goes first, so that no later step takes its second half for an escape.
_RESPELT = {"\\\\": "\\u005c", "\\'": "'", '\\"': '"', '"': '\\"', "\r\n": "\\n", "\n": "\\n", "\r": "\\r"}


class TextRepair(NamedTuple):
    code: str
    start: int  # of the token, in the reply
    end: int
    new_end: int  # in the repaired text


class JsonSource(NamedTuple):
    """The text that is decoded, and the repairs by which it differs from the reply."""

    text: str
    start: int  # in the reply
    repairs: tuple[TextRepair, ...] = ()

    def in_reply(self, offset: int) -> int:
        """Gives the offset in the reply for one in this text."""
        if count := bisect_right(self.repairs, offset, key=lambda repair: repair.new_end):
            return offset + self.repairs[count - 1].end - self.repairs[count - 1].new_end
        return offset + self.start


def repair_text(text: str, start: int) -> JsonSource:
    """Gives the text at `start` in the reply, with those slips mended that can mean only one thing."""
    pieces: list[str] = []
    repairs: list[TextRepair] = []
    end = length = 0
    for count, slip in enumerate(re.finditer(_NEXT_SLIP, text)):
        if count > MAX_REPAIRED_VALUES:
            raise ParseError("too_large", TOO_MANY_REPAIRS)
        kind = slip.lastgroup
        if not kind or (kind == "comment" and re.compile(_END_OF_LIST).match(text, slip.end())):
            continue
        mended, codes = _mended_token(kind, slip[kind])
        pieces += text[end : slip.start(kind)], mended
        length += slip.start(kind) - end + len(mended)
        end = slip.end()
        repairs += (TextRepair(code, start + slip.start(kind), start + end, length) for code in codes)
    return JsonSource("".join([*pieces, text[end:]]), start, tuple(repairs))


def _mended_token(kind: str, token: str) -> tuple[str, list[str]]:
    """Gives the token as JSON and the codes of its repairs, or the token itself if it is in doubt."""
    if kind == "bare_key":
        return f'"{token}"', [kind]
    if kind != "string":
        is_cut_off = token.startswith("/*") and not token.endswith("*/", 2)
        return (token, []) if is_cut_off or re.search(_STANDS_FOR_DATA, token) else (" ", [kind])
    closed = re.fullmatch(rf".((?:[^\\{token[0]}]++|\\[^\r\n])*+){token[0]}", token)  # with no word after it
    if not closed or re.search(_STARTS_AN_ITEM, inside := closed[1]):
        return token, []
    for old, new in _RESPELT.items():
        inside = inside.replace(old, new)
    slips = {"single_quotes": token[0] == "'", "line_break": "\n" in token or "\r" in token}
    return f'"{inside}"', [code for code, is_made in slips.items() if is_made]
