"""Regular expressions that are compiled on first use, since a hook starts afresh for every reply."""

import re
from typing import Any, cast


class _LazyRegex:
    def __init__(self, pattern: str) -> None:
        self.pattern = pattern

    def __getattr__(self, name: str) -> Any:
        setattr(self, name, getattr(re.compile(self.pattern), name))
        return getattr(self, name)


def lazy_regex(pattern: str) -> re.Pattern[str]:
    """Gives what `re.compile` would give. Flags go inside the pattern."""
    return cast("re.Pattern[str]", _LazyRegex(pattern))
