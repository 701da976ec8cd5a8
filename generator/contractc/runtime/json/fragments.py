"""Signs that a sound JSON value is not the whole answer: the rest of a broken one lies beside it."""

import re
from collections.abc import Iterable, Sequence

from .decoding import ParseError, decode
from .scanning import bracketed
from .stretches import Stretch

_KEY = r'"[^"\\\n]{0,200}+"[ \t]*+:'
_VALUE_END = r"""(?:["'”\]}0-9]|true|false|null)"""
_REST_OF_LINE = r"[ \t\r]*+(?:```|$)"
_ITEM_START = rf"(?:^[ \t>]*+|{_VALUE_END},[ \t]*+)"  # where JSON, and no sentence, has a key

_KEY_BEFORE = re.compile(rf"{_ITEM_START}(?P<key>{_KEY})\s*+\Z", re.MULTILINE)
_ENDS_AT_A_QUOTE = re.compile(r'"[ \]}]++\Z')
_CLOSING_QUOTE = re.compile(rf'"(?:[ \t]*+,\s*+{_KEY}|\s*+[\]}}](?:\s*+[\]}}])*+(?!"))')
_ENDS_A_LATER_LINE = re.compile(rf'(?m)[^"]*+{_CLOSING_QUOTE.pattern}(?:(?<=:)|,|{_REST_OF_LINE})')
_NEAR = 300  # characters


def refuse_fragments(text: str, found: Sequence[Stretch], candidates: Sequence[Stretch], names: str) -> None:
    """Raises ParseError. `names` is a regular expression for the answer's fields."""
    prose = _prose(text, found)
    answered_at = candidates[-1].start if candidates else 0
    if re.search(names, prose) and (field := _field_outside(prose, names, answered_at)):
        raise _outside(field)
    for candidate in candidates:
        near = max(candidate.start - _NEAR, 0), candidate.start
        if prose.find(":", *near) != -1 and (key := _KEY_BEFORE.search(prose, *near)):
            raise _outside(key)


def refuse_early_end(text: str, value: Stretch, until: int) -> None:
    """Raises ParseError for `{"a": "the last "}" is lost"}`, which is sound as far as its first brace."""
    ending = _ENDS_AT_A_QUOTE.search(text, max(value.end - _NEAR, value.start), value.end)
    if not ending:
        return
    after = text[value.end : until]
    is_quoted = text[value.start - 1 : value.start] == '"'
    if (after.startswith('"') and not is_quoted) or _goes_on(after) or _ENDS_A_LATER_LINE.match(after):
        reason = 'this quote ends its string too early; inside a string, write a quote as \\"'
        raise ParseError("syntax", reason, ending.start())


def _goes_on(after: str) -> bool:
    """Whether a string closes on the first line, other than inside another value that is sound."""
    line = after.partition("\n")[0]
    if '"' not in line:
        return False
    closing = _CLOSING_QUOTE.search(_prose(after, filter(_is_sound, bracketed(line))))
    return bool(closing and closing.start() < len(line))


def _is_sound(stretch: Stretch) -> bool:
    try:
        decode(stretch.text)
    except ParseError:
        return False
    return True


def _prose(text: str, found: Iterable[Stretch]) -> str:
    """The text with each stretch turned into a number of the same length, which is a value too."""
    pieces = []
    end = 0
    for stretch in found:
        pieces += [text[end : stretch.start], "0" * len(stretch.text)]
        end = stretch.end
    return "".join([*pieces, text[end:]])


def _field_outside(prose: str, names: str, answered_at: int) -> re.Match[str] | None:
    """A field that no brace opens. Before the answer it may be quoted code, unless a brace closes it."""
    key = rf"""(?P<key>(?:\\?"|['“])(?:{names})(?:\\?"|['”])[ \t]*+:)"""
    paragraph = r"(?:[^{}`\n]++|\n(?![ \t\r]*+\n))*+"
    for run in re.finditer(rf"(?m){key}{paragraph}(?P<brace>\}}{_REST_OF_LINE})?", prose):
        if run["brace"]:
            return run
    in_a_sentence = r'[ \t]*+(?:"[^"\n]*+"|[-.\w]++)[ ]\w'  # `"complete": true means that`
    forms = (
        rf"(?:{_ITEM_START}|\{{\s*+){key}(?!{in_a_sentence})",
        rf"(?<!`)\{{\s*+(?P<key>(?:{names})[ \t]*+:)",
        rf'^(?P<key>(?:{names}):)[ \t]*+(?:"[^\n]*"|[-.0-9]++|true|false),?{_REST_OF_LINE}',
        rf"```(?i:json|yaml)\w*+\s++(?P<key>(?:{names})[ \t]*+:)",
    )
    matches = (re.compile(form, re.MULTILINE).search(prose, answered_at) for form in forms)
    return next(filter(None, matches), None)


def _outside(match: re.Match[str]) -> ParseError:
    reason = (
        "this key is not inside a JSON object; send one object, from { to }, with its keys in double quotes"
    )
    return ParseError("syntax", reason, match.start("key"))
