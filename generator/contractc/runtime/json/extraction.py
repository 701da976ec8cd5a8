"""The one JSON value in a model's text. When there is any doubt which it is, there is none."""

import contextlib
import re

from ..core.contract import Contract
from .decoding import ParseError, decode
from .stretches import Extracted, unfenced

_OBJECT_START = re.compile(r'\{\s*+(?:"|\Z)')
_HEADING = re.compile(r"^ {0,3}#", re.MULTILINE)


def extract(contract: Contract, text: str, *, repair: bool) -> Extracted:
    """Raises ParseError."""
    whole = unfenced(text)
    with contextlib.suppress(ParseError):  # if it was meant as JSON alone, the fault turns up again below
        return Extracted(decode(whole.text), whole.text, whole.start, [])
    from .searching import search  # its patterns are slow to compile, and a hook starts anew for each reply

    return search(contract, text, whole, repair=repair)


def is_json(text: str) -> bool:
    """Whether a reply that may be markdown is JSON instead, sound or not: bare, or alone in a fence."""
    body = unfenced(text).text
    if _OBJECT_START.match(body):
        return not _HEADING.search(body)
    try:
        decode(body)
    except ParseError as unreadable:
        return unreadable.code == "too_deep"
    return True
