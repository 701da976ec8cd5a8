"""The `tools` key, which hosts take as a list or as one string with commas."""

import re
from collections.abc import Sequence

# A comma inside brackets, as in `Agent(a, b)`, separates nothing.
_TOOL = re.compile(r"(?:\([^()]*\)|[^,])+")


def tool_list(value: object) -> list[str] | None:
    """The tools that a written value names, or None if it is no list of names. Null names none."""
    if value is None:
        return []
    if isinstance(value, str):
        return [name for part in _TOOL.findall(value) if (name := part.strip())]
    if isinstance(value, list | tuple) and all(isinstance(name, str) for name in value):
        return list(value)
    return None


def claude_tools(tools: Sequence[str]) -> str | list[str]:
    """The comma string that Claude Code's users expect, unless it could be split in another way."""
    joined = ", ".join(tools)
    return joined if tools and joined.count(",") == len(tools) - 1 else list(tools)
