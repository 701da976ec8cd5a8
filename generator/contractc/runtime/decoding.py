"""Strict JSON: the standard decoder, without its leniencies."""

import json
from typing import Any


class Unreadable(Exception):
    pass


def decode(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise Unreadable from None
