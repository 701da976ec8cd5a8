"""The YAML between the `---` lines at the top of an agent file or a skill."""

from contractc.frontmatter.header import split
from contractc.frontmatter.managed import Update, release, update
from contractc.frontmatter.reading import Frontmatter, read
from contractc.frontmatter.tools import claude_tools, tool_list
from contractc.frontmatter.writing import write

__all__ = [
    "Frontmatter",
    "Update",
    "claude_tools",
    "read",
    "release",
    "split",
    "tool_list",
    "update",
    "write",
]
