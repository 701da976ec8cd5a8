"""Users' text on one line of markdown, where it must stay text."""

import re

_LINE_BREAK = re.compile(r"[\n\r\v\f\x1c-\x1e\x85\u2028\u2029]")
# Where a backslash keeps the start of a list item from opening a fence, a comment or any other block.
_BLOCK_OPENER = re.compile(r"^(\d+(?=[.)](?: |$))|(?=```|~~~|[<#>]|\[.*\]:|[-*+] |[-*+_ ]+$))")


def sentence(words: str) -> str:
    return words if not words or words.endswith((*".!?:。！？",)) else f"{words}."


def one_line(text: str) -> str:
    return " ".join(text.split())


def list_item(text: str) -> str:
    """Gives the text in a form that stays text after a list's marker."""
    return _BLOCK_OPENER.sub(r"\1\\", one_line(text))


def code(text: str) -> str:
    """Gives a markdown code span that holds any text, on one line."""
    text = _LINE_BREAK.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
    ticks = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    padding = " " if text.strip("` ") != text else ""
    return f"{ticks}{padding}{text}{padding}{ticks}"
