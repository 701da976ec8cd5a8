"""Reads as much of a JSON value as has arrived. A fault ends the reading just as the end of the text does."""

import json
import re
from typing import Any, NamedTuple

from ..core.limits import MAX_DEPTH, MAX_SAFE_NUMBER

NOTHING: Any = object()  # in place of a value of which nothing can be shown yet

# A number is known to be whole only by what follows it.
_NEXT_TOKEN = re.compile(
    r"""[ \t\r\n]*+ (?:
        (?P<sign> [\[\]{}:,] )
      | " (?P<string> (?: [^"\\\x00-\x1f]++ | \\["\\/bfnrt] | \\u[0-9a-fA-F]{4} )*+ ) (?P<quote> " )?
      | (?P<number> -? (?:0|[1-9][0-9]*+) (?:\.[0-9]++)? (?:[eE][-+]?[0-9]++)? ) (?= [ \t\r\n,\]}] )
      | (?P<word> true | false | null ) )""",
    re.VERBOSE,
)
_HALF_A_PAIR = re.compile("[\ud800-\udbff]")


class Unfinished(NamedTuple):
    """A string, a list or an object whose end has not come."""

    value: Any


class PrefixReader:
    """Reads one value from `at`, and leaves `at` after the last token that it took."""

    def __init__(self, text: str, at: int = 0) -> None:
        self._text = text
        self.at = at

    def read(self) -> Any:
        """Gives the value, in which any part may be Unfinished, or else NOTHING."""
        return self._value(self._token(), 0)

    def _token(self) -> re.Match[str] | None:
        if token := _NEXT_TOKEN.match(self._text, self.at):
            self.at = token.end()
        return token

    def _value(self, token: re.Match[str] | None, depth: int) -> Any:
        if token is None:
            return NOTHING
        if (text := token["string"]) is not None:
            text = json.loads(f'"{text}"') if "\\" in text else text
            if token["quote"]:
                return text
            return Unfinished(text[:-1] if _HALF_A_PAIR.fullmatch(text[-1:]) else text)
        if token["sign"] in ("[", "{") and depth < MAX_DEPTH:
            return self._collection([] if token["sign"] == "[" else {}, depth + 1)
        if token["word"] or (token["number"] and abs(float(token["number"])) <= MAX_SAFE_NUMBER):
            return json.loads(token[0])
        return NOTHING

    def _collection(self, items: Any, depth: int) -> Any:
        closer = "]" if isinstance(items, list) else "}"
        token = self._token()
        if token and token["sign"] == closer:
            return items
        while self._add(items, token, depth):
            sign = (token := self._token()) and token["sign"]
            if sign == closer:
                return items
            if sign != ",":
                break
            token = self._token()
        return Unfinished(items)

    def _add(self, items: Any, token: re.Match[str] | None, depth: int) -> bool:
        """Adds the item or the member that starts at `token`, and tells whether it is whole."""
        if isinstance(items, list):
            if (item := self._value(token, depth)) is not NOTHING:
                items.append(item)
        else:
            key = self._value(token, depth)
            if (
                not isinstance(key, str)
                or key in items
                or not ((colon := self._token()) and colon["sign"] == ":")
            ):
                return False
            if (item := self._value(self._token(), depth)) is not NOTHING:
                items[key] = item
        return item is not NOTHING and not isinstance(item, Unfinished)
