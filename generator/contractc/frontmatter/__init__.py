"""The YAML between the `---` lines at the top of an agent file or a skill."""

from contractc.frontmatter.header import split
from contractc.frontmatter.tools import claude_tools
from contractc.frontmatter.writing import write

__all__ = ["claude_tools", "split", "write"]
