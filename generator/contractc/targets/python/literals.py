"""Users' text and the tables as Python source."""

import json
from typing import Any


def docstring(text: str, indent: str = "") -> str:
    """A literal that keeps the text's lines. `inspect.cleandoc` takes the indent off again."""
    first, *others = (_escaped(line) for line in text.split("\n"))
    lines = [first, *(line and indent + line for line in others)]
    closing = f"\n{indent}" if others and others[-1] else indent if others else ""
    return '"""' + "\n".join(lines) + closing + '"""'


def _escaped(line: str) -> str:
    return "".join('\\"' if character == '"' else repr(character)[1:-1] for character in line)


def json_literal(value: Any, levels: int) -> str:
    """A raw string of JSON with a line for each entry `levels` deep, so that a change is a small diff.

    JSON escapes just what a raw string needs it to: three bare quotes never meet.
    """
    return f'r"""\n{_json_lines(value, levels)}\n"""'


def _json_lines(value: Any, levels: int) -> str:
    if not levels or not value:
        return json.dumps(value)
    entries = (f"{json.dumps(key)}: {_json_lines(entry, levels - 1)}" for key, entry in value.items())
    return "{\n" + ",\n".join(entries) + "\n}"
