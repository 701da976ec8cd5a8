"""Signs that a sound JSON value is not the whole answer: pieces of a broken one lie beside it."""

import re
from collections.abc import Iterable, Sequence

from ..core.fences import fenced_blocks
from .decoding import ParseError, is_valid_json
from .positions import STRING
from .spans import JSON_SCALAR, JsonSpan

_BLANK = "\0"  # stands for each character of a span
_CODE_SPAN = r"`(?<!``)[^`\n]++`"
# A comma and another item, or at once a span that is longer than a footnote.
_MORE_ITEMS = rf"[\s\]}}]*+,\s*+(?:{STRING}\s*+[:,\]]|{_BLANK})|[ \t]*+{_BLANK}{{5}}"
_STRAY_CLOSER = rf"""(?x)
    {_CODE_SPAN} | [\[{{(] [^\[\]{{}}()"{_BLANK}]*+ [\]}})] | [ ]["'][\]}}]++["']  # these are prose
    | (?: ["'0-9{_BLANK}] | true | false | null ) \s*+ ,? \s*+ (?P<piece>[\]}}])
"""
_LOOSE_KEY_ADVICE = (
    "this key is not inside a JSON object; send one object, from { to }, with its keys in double quotes"
)
_STRAY_ADVICE = (
    'this is the rest of broken JSON; check the brackets, and inside a string, write a quote as \\"'
)


def refuse_leftovers(text: str, spans: Sequence[JsonSpan], answers: Sequence[JsonSpan], names: str) -> None:
    """Raises ParseError for a piece of JSON outside the spans. `names` matches the answer's fields."""
    last = answers[-1] if answers else JsonSpan(0, "")
    # Broken JSON in the prose after the answer may be the rest of it, so it stays in sight.
    hidden = (
        one for one in spans if one.start < last.end or one.setting != "sentence" or is_valid_json(one.text)
    )
    prose = _blanked(text, ((one.start, one.end) for one in hidden))
    loose_key = rf"""(?mx) {_CODE_SPAN} | (?P<piece>
        (?: \\?["'“] (?:{names}) \\?["'”] | (?:^|\{{\s*+) (?:{names}) ) [ \t]*+ : [ \t]*+
        (?: [\[{{{_BLANK}] | (?: {JSON_SCALAR} | \w++ )? [ \t\r]*+ (?: [,)}}] | $ ) ) )"""
    if (key := _first_piece(loose_key, prose, last.end)) is not None:
        raise ParseError("syntax", _LOOSE_KEY_ADVICE, key)
    if not answers:
        return
    if key_before := re.search(
        rf"(?m)^[ \t>]*+{STRING}:\s*+\Z", prose[max(last.start - 200, 0) : last.start]
    ):
        raise ParseError("syntax", _LOOSE_KEY_ADVICE, last.start - len(key_before[0]))
    # Above the answer, a loose key may be quoted from a file. If a bracket closes it, it was an answer too.
    key = _first_piece(loose_key, prose, 0)
    if key is not None and _stray_closer(prose, key) is not None:
        raise ParseError("syntax", _LOOSE_KEY_ADVICE, key)
    goes_on = re.compile(_MORE_ITEMS).match(prose, last.end)
    if (stray := last.end if goes_on else _stray_closer(prose, last.end - 1)) is not None:
        raise ParseError("syntax", _STRAY_ADVICE, stray)


def _stray_closer(prose: str, start: int) -> int | None:
    """Gives the offset of a bracket that follows a value and closes nothing. Later fences are quoted code."""
    later = ((block.start, block.end) for block in fenced_blocks(prose) if block.start > start)
    return _first_piece(_STRAY_CLOSER, _blanked(prose, later), start)


def _first_piece(pattern: str, prose: str, start: int) -> int | None:
    found = re.compile(pattern).finditer(prose, start)
    return next((one.start("piece") for one in found if one["piece"]), None)


def _blanked(text: str, ranges: Iterable[tuple[int, int]]) -> str:
    pieces, kept_from = [], 0
    for start, end in ranges:
        pieces += text[kept_from:start], _BLANK * (end - start)
        kept_from = end
    return "".join([*pieces, text[kept_from:]])
