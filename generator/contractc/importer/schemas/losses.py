"""What a schema says and its types do not."""

import json
from typing import Any

RECURSIVE = "it is recursive, which providers cannot enforce"
_LONGEST_QUOTE = 70


class UnsupportedSchema(Exception):
    """No registry type is like this schema. The message says why."""


class Losses:
    def __init__(self) -> None:
        self._places: dict[str, dict[str, None]] = {}

    def note(self, place: str, loss: str) -> None:
        """`place` is a type or a field, such as `Order.total`."""
        self._places.setdefault(loss, {})[place] = None

    def keyword(self, place: str, keyword: str, value: Any) -> None:
        shown = json.dumps(value, ensure_ascii=False)
        shown = shown if len(shown) <= _LONGEST_QUOTE else f"{shown[: _LONGEST_QUOTE - 3]}..."
        self.note(place, f"the registry cannot say `{keyword}: {shown}`, so that is left out")

    def messages(self) -> list[str]:
        return [f"{', '.join(places)}: {loss}" for loss, places in self._places.items()]
