"""JSON as generated files hold it."""

import json
import re
from functools import lru_cache
from typing import Any

_WIDTH = 80
_NESTED = (dict, list, tuple)
# JSON allows these raw, but editors take them for line ends, and UTF-8 cannot hold a lone surrogate.
_UNPRINTABLE = re.compile(r"[\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_encode = json.JSONEncoder(ensure_ascii=False, allow_nan=False).encode
_encode_tight = json.JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":")).encode


def compact(value: Any, *, spaces: bool = True) -> str:
    """Gives the value as JSON on one line, by anyone's idea of a line break."""
    text = _encode(value) if spaces else _encode_tight(value)
    return text if text.isprintable() else _UNPRINTABLE.sub(lambda found: json.dumps(found[0])[1:-1], text)


def pretty(value: Any) -> str:
    """Gives the whole text of a file: a line for each member, and one for a short list of plain values."""
    return _member("", "", value) + "\n"


_quoted = lru_cache(maxsize=1024)(compact)  # the same keys and names come up in every schema


def _member(indent: str, label: str, value: Any) -> str:
    if isinstance(value, str):
        return f"{indent}{label}{_quoted(value)}"
    if not (value and isinstance(value, _NESTED)):
        return f"{indent}{label}{compact(value)}"
    inner = indent + "  "
    if isinstance(value, dict):
        members = ",\n".join([_member(inner, f"{_quoted(key)}: ", item) for key, item in value.items()])
        return f"{indent}{label}{{\n{members}\n{indent}}}"
    if not any(isinstance(item, _NESTED) for item in value):
        line = f"{indent}{label}{compact(value)}"
        if len(line) < _WIDTH:
            return line
    items = ",\n".join([_member(inner, "", item) for item in value])
    return f"{indent}{label}[\n{items}\n{indent}]"
