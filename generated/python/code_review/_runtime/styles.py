# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# ruff: noqa
"""What each `style` forbids.

A pattern matches a violation anywhere in the text, and means the same to Python, to JavaScript in
Unicode mode and so to any JSON Schema validator. None uses `$`, on which they disagree.
"""

from typing import NamedTuple


class Ban(NamedTuple):
    pattern: str
    advice: str


_LINE_BREAK = Ban(r"[\n\r\v\f\u0085\u2028\u2029]", "write it on one line, with no line break")
_FENCE = Ban(r"```|~~~", "write prose, with no run of three backticks or tildes")
_LIST_MARKER = Ban(r"^[ \t]*([-*+\u2022]|[0-9]{1,9}[.)])[ \t]", "write prose, with no list marker in front")

STYLES: dict[str, tuple[Ban, ...]] = {
    "line": (_LINE_BREAK,),
    "paragraph": (_FENCE, _LIST_MARKER, _LINE_BREAK),
}


def violation_pattern(style: str) -> str:
    """One pattern for all that the style forbids."""
    return "|".join(ban.pattern for ban in STYLES[style])
