"""Registry entries as a person would type them, with each short field on one line."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from contractc.workspace.frontmatter.writing import Style, block_lines, flow

_WIDTH = 100
_TYPE_KEYS = ("type", "any_of", "map")


def type_lines(
    entries: Mapping[str, Any], margin: str, style: Style, are_fields: bool = False
) -> Iterator[str]:
    """Gives the lines of types, fields or variants, by name."""
    for name, spec in entries.items():
        line = f"{margin}{flow(name)}: {flow(spec)}"
        if not spec or (are_fields and _fits(line, spec)):
            yield line
        else:
            yield f"{margin}{flow(name)}:"
            yield from _lines(spec, margin + style.indent, style)


def _lines(spec: Any, margin: str, style: Style) -> Iterator[str]:
    """Gives a declaration, a field or a list of types in block style."""
    inner = margin + style.indent
    if isinstance(spec, list):
        for item in spec:
            is_short = _fits(f"{margin}- {flow(item)}", item)
            first, *rest = [flow(item)] if is_short else _lines(item, margin + "  ", style)
            yield from (f"{margin}- {first.lstrip()}", *rest)
        return
    for key, value in spec.items():
        if key in _TYPE_KEYS:
            line = f"{margin}{key}: {flow(value)}"
            yield from [line] if _fits(line, value) else [f"{margin}{key}:", *_lines(value, inner, style)]
        elif key in ("fields", "variants") and value:
            yield f"{margin}{key}:"
            yield from type_lines(value, inner, style, are_fields=key == "fields")
        else:
            yield from block_lines({key: value}, margin, style)


def _fits(line: str, value: Any) -> bool:
    """Tells whether a value reads well on that one line. A record never does."""
    return not isinstance(value, dict | list) or (
        len(line) <= _WIDTH and not re.search(r"\\n|fields: {", line)
    )
