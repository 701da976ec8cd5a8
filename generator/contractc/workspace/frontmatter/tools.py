"""The `tools` key, which hosts take as a list or as one string with commas."""

from collections.abc import Sequence

from contractc.hosts import split_tools


def tool_list(value: object) -> list[str] | None:
    """Gives the tools that a written value names, or None if it is no list of names. Null names none."""
    if value is None:
        return []
    if isinstance(value, str):
        return split_tools(value)
    if isinstance(value, list | tuple) and all(isinstance(name, str) for name in value):
        return [name.strip() for name in value if name.strip()]
    return None


def claude_tools(tools: Sequence[str]) -> str | list[str]:
    """Gives the comma string that Claude Code's users expect, unless it could be split in another way."""
    joined = ", ".join(tools)
    return joined if tools and joined.count(",") == len(tools) - 1 else list(tools)
