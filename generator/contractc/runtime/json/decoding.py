"""One JSON text into its value: the standard decoder, with duplicate keys refused and causes named."""

import json
import re
from typing import Any

from ..core.fences import FENCE_MARKERS
from ..core.limits import TOO_DEEP
from ..core.pointers import Steps
from ..core.wording import quoted
from .positions import STRICT_FILLING, match_brackets, positions

_CURLY_CLOSING_QUOTE = r'[”“][ \t]*+(?:,[ \t]*+"?)?\Z'
_UNFINISHED_TOKEN = r"[-+.\w\\]*+\s*+"
_STRAIGHT_QUOTE = 'close the string with a straight quote, "'

# By how the decoder's own message starts.
_ADVICE = {
    "Invalid \\escape": "write a backslash as \\\\, and put none before a pipe or an apostrophe",
    "Invalid \\u": "\\u takes four hex digits; write a backslash as \\\\",
    "Invalid control": 'close the string with ", or inside it write a line break as \\n and a tab as \\t',
    "Expecting value": 'expected a value, such as a number, true, false, null or "text" in straight quotes',
    "Expecting property": "expected a key in double quotes",
    "Expecting ':'": "expected a colon",
    "Expecting ','": 'expected a comma or a closing bracket; inside a string, write a quote as \\"',
    "Extra data": "the value has ended, yet more follows; check the brackets",
}


class ParseError(Exception):
    """No value can be read. `offset` is the place in the text, if there is one."""

    def __init__(self, code: str, reason: str, offset: int | None = None, steps: Steps = ()) -> None:
        super().__init__(reason)
        self.code = code
        self.reason = reason
        self.offset = offset
        self.steps = steps


def decode(text: str, decoder: json.JSONDecoder | None = None) -> Any:
    """Gives the value, or raises ParseError. NaN and the infinities are left for the checker to refuse."""
    try:
        return (decoder or _DECODER).decode(text)
    except json.JSONDecodeError as error:
        raise _diagnosed(text, error) from None
    except ValueError:  # a hook for every integer is slow, so only a text that needs it gets it
        return decode(text, json.JSONDecoder(object_pairs_hook=_object, parse_int=_integer))
    except RecursionError:
        raise ParseError("too_deep", TOO_DEEP) from None
    except _RepeatedKey as repeated:
        raise _located(text, *repeated.args) from None


def is_valid_json(text: str) -> bool:
    try:
        decode(text)
    except ParseError:
        return False
    return True


class _RepeatedKey(Exception):
    pass


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        # A dict keeps its keys in the order first seen, so the two part at the first repeat.
        parted = (key for (key, _), kept in zip(pairs, [*members, None], strict=False) if key != kept)
        raise _RepeatedKey(next(parted))
    return members


def _integer(digits: str) -> float:
    """Gives a long integer as a float, which is as unsafe, since `int` refuses thousands of digits."""
    return int(digits) if len(digits) < 20 else float(digits)


_DECODER = json.JSONDecoder(object_pairs_hook=_object)


def _located(text: str, key: str) -> ParseError:
    reason = f"the key {quoted(key)} comes twice in one object; send it once"
    seen: set[Steps] = set()
    for steps, offset in positions(text):
        if steps in seen and steps[-1:] == (key,):
            return ParseError("duplicate_key", reason, offset, steps)
        seen.add(steps)
    return ParseError("duplicate_key", reason)


def _diagnosed(text: str, error: json.JSONDecodeError) -> ParseError:
    before, rest = text[: error.pos].rstrip(), text[error.pos :]
    # Python 3.13 points at the comma, and earlier ones at the bracket after it.
    if "trailing comma" in error.msg or (before.endswith(",") and rest.startswith(("]", "}"))):
        return ParseError("trailing_comma", "remove the trailing comma", text.rfind(",", 0, error.pos + 1))
    is_open = bool(before) and not error.msg.startswith("Extra data")
    if error.msg.startswith("Unterminated") or (is_open and _stops(rest, error)):
        return _unfinished(text, error)
    advice = next((advice for start, advice in _ADVICE.items() if error.msg.startswith(start)), error.msg)
    if re.search(_CURLY_CLOSING_QUOTE, before[-20:]):
        advice = _STRAIGHT_QUOTE
    elif rest.startswith(("//", "/*", "#")):
        advice = "JSON has no comments, so leave it out, and write in full whatever it stands for"
    elif rest.startswith(">") and "\n" in text[len(before) : error.pos]:
        advice = "send the JSON without a > before each line"
    return ParseError("syntax", f"invalid JSON at {quoted(rest[:16])}: {advice}", error.pos)


def _unfinished(text: str, error: json.JSONDecodeError) -> ParseError:
    """Gives the error for open JSON. A reply is cut off only if it stops there; else it lacks brackets."""
    is_unterminated = error.msg.startswith("Unterminated")
    written = text if is_unterminated else text[: error.pos]
    _, owed = match_brackets(written, 0, len(written), STRICT_FILLING)
    in_string = is_unterminated or error.msg.startswith("Invalid control")
    if in_string and owed and written.rstrip("` ").endswith(owed):
        return ParseError("syntax", f"this string is never closed; {_STRAIGHT_QUOTE}", error.pos)
    if re.fullmatch(_UNFINISHED_TOKEN, text[len(written) :]):
        reason = "the reply is cut off before its JSON ends; send all of it, in fewer words if need be"
    else:
        reason = f"the JSON stops before its end; send all of it, with the closing {owed or 'quote'}"
    return ParseError("truncated", reason, error.pos)


def _stops(rest: str, error: json.JSONDecodeError) -> bool:
    """Tells whether the JSON stops at its fault, with at most a fence or a note after it."""
    at_a_fence = error.msg.startswith("Expecting") and rest.startswith(FENCE_MARKERS)
    return at_a_fence or not ("}" in rest or rest.count("]") > rest.count("["))
