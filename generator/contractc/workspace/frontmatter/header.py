"""Where the frontmatter of a file ends."""

import re

_HEADER = re.compile(r"\s*^---[ \t]*\n(?:.*\n)*?---[ \t]*(?:\n|\Z)", re.MULTILINE)


def split(text: str) -> tuple[str, str]:
    """Gives the header with both of its `---` lines, or "" if there is none, and the rest. `text` has LF."""
    header = _HEADER.match(text)
    end = header.end() if header else 0
    return text[:end], text[end:]
