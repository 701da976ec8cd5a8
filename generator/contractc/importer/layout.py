"""Registry entries as a person would type them, with each short field on one line."""

from collections.abc import Iterator, Mapping
from typing import Any

from contractc.workspace.frontmatter.writing import Style, block_lines, flow

_WIDTH = 100
_TYPE_KEYS = ("type", "any_of")


def type_lines(
    entries: Mapping[str, Any], margin: str, style: Style, are_fields: bool = False
) -> Iterator[str]:
    """Types, fields or variants, by name."""
    inner = margin + style.indent
    for name, spec in entries.items():
        line = f"{margin}{flow(name)}: {flow(spec)}"
        if not spec or (are_fields and len(line) <= _WIDTH and "\n" not in spec.get("description", "")):
            yield line
            continue
        yield f"{margin}{flow(name)}:"
        for key, value in spec.items():
            if key in _TYPE_KEYS:
                yield f"{inner}{key}: {flow(value)}"
            elif key in ("fields", "variants") and value:
                yield f"{inner}{key}:"
                yield from type_lines(value, inner + style.indent, style, are_fields=key == "fields")
            else:
                yield from block_lines({key: value}, inner, style)
