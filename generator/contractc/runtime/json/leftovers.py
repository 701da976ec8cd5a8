"""Signs that a sound JSON value is not the whole answer: pieces of a broken one lie beside it."""

import re
from collections.abc import Iterable, Sequence

from .decoding import ParseError, is_valid_json
from .positions import STRING
from .spans import JSON_SCALAR, JsonSpan, first_fenced_blocks

_BLANK = "\0"  # stands for each character of a span
_CODE_SPAN = r"`(?<!``)[^`\n]++`(?!`)"
# A comma and another item, or at once a span that is longer than a footnote.
_MORE_ITEMS = rf"[\s\]}}]*+,\s*+(?:{STRING}\s*+[:,\]]|{_BLANK})|[ \t]*+{_BLANK}{{5}}"
_STRAY_CLOSER = rf"""(?x)
    {_CODE_SPAN} | [\[{{(] [^\[\]{{}}()"{_BLANK}]*+ [\]}})] | [ ]["'][\]}}]++["']  # these are prose
    | (?: ["'0-9{_BLANK}] | true | false | null ) \s*+ ,? \s*+ (?P<piece>[\]}}])
"""
_LOOSE_KEY_ADVICE = "this key is outside any JSON object; send one, from { to }, with keys in double quotes"
_STRAY_ADVICE = 'this is the rest of broken JSON; check the brackets, and in a string, write a quote as \\"'


def refuse_leftovers(text: str, spans: Sequence[JsonSpan], answers: Sequence[JsonSpan], names: str) -> None:
    """Raises ParseError for a piece of JSON outside the spans. `names` matches the answer's fields."""
    start, end = (answers[-1].start, answers[-1].end) if answers else (0, 0)
    # Broken JSON in a sentence after the answer may be the rest of it, so its brackets stay in sight.
    later = (span for span in spans if 0 < end <= span.start and span.setting == "sentence")
    broken = {span for span in later if not is_valid_json(span.text)}
    prose = _blanked(text, ((span.start, span.end) for span in spans if span not in broken))
    if (key := _loose_key(prose, names, start, end)) is not None:
        raise ParseError("syntax", _LOOSE_KEY_ADVICE, key)
    if unclosed := [span.start for span in broken if not span.is_closed]:
        raise ParseError("syntax", _STRAY_ADVICE, min(unclosed))
    if answers and (re.compile(_MORE_ITEMS).match(prose, end) or _has_stray_closer(prose, end - 1)):
        raise ParseError("syntax", _STRAY_ADVICE, end)


def _loose_key(prose: str, names: str, start: int, end: int) -> int | None:
    """Gives the offset of a key that no brace opens, given where the answer starts and ends."""
    field = rf"""(?mx) {_CODE_SPAN} | (?P<piece>
        (?: \\?["'“] (?:{names}) \\?["'”] | ^ (?:{names}) ) [ \t]*+ : [ \t]*+
        (?: [\[{{{_BLANK}] | (?:{JSON_SCALAR})? [ \t\r]*+ (?: [,)}}\\] | $ ) )
      | \{{ \s*+ (?:{names}) [ \t]*+ : )"""
    if own_key := re.compile(rf"(?m)^[ \t>]*+{STRING}:\s*+\Z").search(prose, max(start - 200, 0), start):
        return own_key.start()
    # Above the answer, a field may be quoted from a file. If a bracket closes it, it was an answer too.
    first = _first_piece(field, prose, 0)
    if first is None or first >= end or _has_stray_closer(prose, first):
        return first
    return _first_piece(field, prose, end)


def _has_stray_closer(prose: str, start: int) -> bool:
    """Tells whether a bracket follows a value and closes nothing. Later fences are quoted code."""
    later = ((block.start, block.end) for block in first_fenced_blocks(prose) if block.start > start)
    return _first_piece(_STRAY_CLOSER, _blanked(prose, later), start) is not None


def _first_piece(pattern: str, prose: str, start: int) -> int | None:
    found = re.compile(pattern).finditer(prose, start)
    return next((one.start("piece") for one in found if one["piece"]), None)


def _blanked(text: str, ranges: Iterable[tuple[int, int]]) -> str:
    pieces: list[str] = []
    kept_from = 0
    for start, end in ranges:
        pieces += text[kept_from:start], _BLANK * (end - start)
        kept_from = end
    return "".join([*pieces, text[kept_from:]])
