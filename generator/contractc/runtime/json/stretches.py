"""A part of a model's text, with its place there."""

import re
from typing import Any, NamedTuple

_FENCE_OPENING = re.compile(
    r"(?i)\s*+(?:(?:```++|~~~++)[ \t]*+(?:[a-z][-+\w]*+(?:[ ]\w++=\S++)*+[ \t\r]*+\n|json\b)?\s*+)?"
)


class Stretch(NamedTuple):
    start: int
    text: str
    is_closed: bool
    stands_alone: bool  # with no prose on its first or last line
    language: str | None = None  # of the code block that it stands in, in lower case; "" if that names none

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def is_other_language(self) -> bool:
        return bool(self.language and not self.language.startswith("json"))


class Extracted(NamedTuple):
    value: Any
    source: str  # the JSON alone
    start: int  # its offset in the reply
    dropped_commas: list[int]  # offsets in the reply too


def unfenced(text: str) -> Stretch:
    """The whole text, less a fence around it."""
    opening = _FENCE_OPENING.match(text)
    start = opening.end() if opening else 0
    return Stretch(start, text[start:].rstrip().rstrip("`~").rstrip(), is_closed=True, stands_alone=True)
