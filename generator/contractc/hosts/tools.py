"""What an agent may use. Every host's restrictions pass through Claude Code's tool names on their way."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase
from typing import NamedTuple

LIST_RESOURCES, READ_RESOURCE = "ListMcpResourcesTool", "ReadMcpResourceTool"
READING = ("Read", "Grep", "Glob")

_LISTED_TOOL = re.compile(r"(?:\s?\([^()]*\)|[^,\s])+")


class Grant(NamedTuple):
    tools: tuple[str, ...] | None  # None is every tool
    denied: tuple[str, ...] = ()
    other_limits: tuple[str, ...] = ()  # the keys of restrictions that only its own host understands

    @property
    def is_limited(self) -> bool:
        return self.tools is not None or bool(self.denied)

    @property
    def mcp_tools(self) -> list[tuple[str, str]]:
        """Gives the server and the tool of each MCP name in it, be that granted or denied."""
        return [parts for tool in (*(self.tools or ()), *self.denied) if (parts := mcp_parts(tool))]

    def denies(self, tool: str) -> bool:
        """Tells whether any part of the tool is denied, which for an MCP server is any of its tools."""
        return any(fnmatchcase(tool, other) or fnmatchcase(other, tool) for other in self.denied)

    def has(self, *tools: str) -> bool:
        """Tells whether it may use at least one of them."""
        return any((self.tools is None or tool in self.tools) and not self.denies(tool) for tool in tools)


def split_tools(text: str) -> list[str]:
    """Gives the tools that commas or spaces part. A comma inside `Agent(a, b)` parts nothing."""
    return [tool.strip() for tool in _LISTED_TOOL.findall(text)]


def tools_in(value: object) -> list[str]:
    """Gives the tools in a string or in a list of strings."""
    items: Iterable[object] = (
        value if isinstance(value, list | tuple) else [value] if isinstance(value, str) else []
    )
    return [tool for item in items for tool in split_tools(str(item))]


def bare_tool(tool: str) -> str:
    """Gives `Agent` for `Agent(a, b)`."""
    return tool.partition("(")[0].strip()


def mcp_tool(server: str, tool: str) -> str:
    return f"mcp__{server}__{tool or '*'}"


def mcp_parts(tool: str) -> tuple[str, str] | None:
    """Gives the server and the tool, either of which may be `*`, or None if this is no MCP tool."""
    server, _, name = tool.removeprefix("mcp__").partition("__")
    return (server, name or "*") if tool.startswith("mcp__") else None
