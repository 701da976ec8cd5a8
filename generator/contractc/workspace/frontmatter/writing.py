"""JSON values as YAML that every reader takes the same way and that Prettier leaves alone.

Claude Code ends the frontmatter at any `---`, even inside a value or a comment, and may then grant
every tool. So nothing written here holds three hyphens in a row.
"""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

_WIDTH = 80  # Prettier's, past which it breaks a flow list

# Numbers, dates and indicators all start in some other way, in YAML 1.1 and in 1.2.
_PLAIN_START = re.compile(r"[A-Za-z]|\.{0,2}/|\.[A-Za-z]+/")
_NOT_PLAIN = re.compile(r":( |$)| #|\s$")
_NOT_PLAIN_IN_FLOW = re.compile(r"[\[\]{},:?]")
_KEYWORDS = frozenset({"null", "true", "false", "yes", "no", "on", "off", "y", "n"})

_NEEDS_ESCAPE = re.compile(r"[\x00-\x1f\x7f-\xa0\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]|-(?=--)")
_SHORT_ESCAPES = {"\n": r"\n", "\r": r"\r", "\t": r"\t"}


class Style(NamedTuple):
    indent: str = "  "
    text_blocks: bool = False  # text of several lines goes under a `|`, instead of into quotes


_ONE_LINE_EACH = Style()


def write(values: Mapping[str, Any], notice: str = "") -> str:
    """Gives a whole header. The notice goes inside it, since a comment above it would hide the agent."""
    return enclose([*(comment(f"# {line}") for line in notice.splitlines()), *block_lines(values)])


def enclose(lines: Iterable[str]) -> str:
    return "\n".join(["---", *lines, "---\n"])


def comment(text: str) -> str:
    """Gives the text as a comment.

    A comment has no escapes, so what would end or break the frontmatter is replaced.
    """
    defused = re.sub("-{3,}", lambda hyphens: "=" * len(hyphens[0]), text)
    return _NEEDS_ESCAPE.sub(" ", defused).rstrip()


def block_lines(value: Any, margin: str = "", style: Style = _ONE_LINE_EACH) -> list[str]:
    """Gives a mapping or a list in block style."""
    lines = []
    if isinstance(value, Mapping):
        for key, member in value.items():
            lines += _entry_lines(f"{margin}{_text(key)}:", member, margin + style.indent, style)
    else:
        for item in value:
            first, *rest = block_lines(item, margin + "  ", style) if _is_nested(item) else [_inline(item)]
            lines += [f"{margin}- {first.lstrip()}", *rest]
    return lines


def flow(value: Any) -> str:
    """Gives any value on one line, fit to stand inside brackets."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{flow(key)}: {flow(member)}" for key, member in value.items()) + "}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(flow, value))}]"
    return _quoted(value) if isinstance(value, str) and _NOT_PLAIN_IN_FLOW.search(value) else _inline(value)


def _entry_lines(label: str, value: Any, margin: str, style: Style) -> list[str]:
    if style.text_blocks and isinstance(value, str) and _fits_a_block(value):
        lines = value.removesuffix("\n").split("\n")
        return [f"{label} |" + "-" * (value[-1] != "\n"), *(line and margin + line for line in lines)]
    if not _is_nested(value):
        return [f"{label} {_inline(value)}"]
    if not isinstance(value, Mapping) and not any(map(_is_nested, value)):
        line = f"{label} {flow(value)}"
        if len(line) <= _WIDTH and line.isascii():  # other scripts may print wider than they count
            return [line]
    return [label, *block_lines(value, margin, style)]


def _fits_a_block(text: str) -> bool:
    lines = text.split("\n")
    is_trim = text.removesuffix("\n") == text.strip() and all(line == line.rstrip() for line in lines)
    return "\n" in text.strip() and is_trim and not any(map(_NEEDS_ESCAPE.search, lines))


def _is_nested(value: Any) -> bool:
    return isinstance(value, Mapping | list | tuple) and len(value) > 0


def _inline(value: Any) -> str:
    if isinstance(value, str):
        return _text(value)
    if isinstance(value, float):
        return re.sub(r"^(-?\d+)e", r"\1.0e", repr(value))  # YAML 1.1 takes `1e-07` for text
    return "{}" if isinstance(value, Mapping) else json.dumps(value)


def _text(text: str) -> str:
    is_plain = (
        len(text) <= _WIDTH
        and _PLAIN_START.match(text)
        and text.lower() not in _KEYWORDS
        and not _NOT_PLAIN.search(text)
        and not _NEEDS_ESCAPE.search(text)
    )
    return text if is_plain else _quoted(text)


def _quoted(text: str) -> str:
    """Gives the text in double quotes, or in single ones where Prettier would change to them."""
    if '"' in text and not _NEEDS_ESCAPE.search(text):
        return "'" + text.replace("'", "''") + "'"
    return '"' + _NEEDS_ESCAPE.sub(_escape, text.replace("\\", "\\\\").replace('"', '\\"')) + '"'


def _escape(match: re.Match[str]) -> str:
    code = ord(match[0])
    return _SHORT_ESCAPES.get(match[0]) or (f"\\x{code:02x}" if code < 256 else f"\\u{code:04x}")
