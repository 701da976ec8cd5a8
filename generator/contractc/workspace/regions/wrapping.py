"""Keeps generated markdown in one piece: its fences closed, and Prettier out of it."""

import re

from contractc.workspace.checksums import with_lf
from contractc.workspace.regions.fences import fences
from contractc.workspace.regions.markers import split_lines, unfenced

_START = "<!-- prettier-ignore-start -->"
_END = "<!-- prettier-ignore-end -->"
_ANY_END = re.compile(r" {0,3}<!--\s*prettier-ignore-end\s*-->\s*")


def ended(text: str) -> str:
    """Gives the text with LF, and with a final line break."""
    text = with_lf(text)
    return text + "\n" if text and not text.endswith("\n") else text


def closed(markdown: str) -> str:
    """Gives the markdown with a final line break, and no fence left open to swallow the next marker."""
    markdown = ended(markdown)
    found = fences(markdown.split("\n")[:-1])
    return f"{markdown}{found[-1].missing_closer}\n" if found and found[-1].missing_closer else markdown


def shielded(markdown: str) -> str:
    """Gives the markdown between comments that turn Prettier off.

    Its ranges do not nest, so ours starts again wherever the text ends one of its own.
    """
    if "prettier-ignore-end" in markdown:
        lines = split_lines(markdown)
        ends = {line.number for line in unfenced(lines) if _ANY_END.fullmatch(line.text)}
        markdown = "".join(f"{line.text}\n" + f"{_START}\n" * (line.number in ends) for line in lines)
    # Without the blank line, a list or a table that comes last would take the comment for its own.
    return f"{_START}\n{markdown}\n{_END}\n"
