"""The YAML between the `---` lines at the top of an agent file or a skill."""

from contractc.workspace.frontmatter.entries import comments
from contractc.workspace.frontmatter.header import split
from contractc.workspace.frontmatter.managed import Update, is_sum_line, matching_sum, release, update
from contractc.workspace.frontmatter.reading import Frontmatter, read
from contractc.workspace.frontmatter.tools import claude_tools, tool_list
from contractc.workspace.frontmatter.writing import write

__all__ = [
    "Frontmatter",
    "Update",
    "claude_tools",
    "comments",
    "is_sum_line",
    "matching_sum",
    "read",
    "release",
    "split",
    "tool_list",
    "update",
    "write",
]
