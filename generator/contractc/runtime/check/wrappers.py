"""A key around the whole answer: when a fault names it, and when `repair` may take it off or put it on."""

import re
from collections.abc import Collection
from typing import Any

from ..core.contract import Contract
from .coercions import coercion_for

# Any other key may say something that its value does not, as `errors` does.
_NEUTRAL_KEYS = (
    "result",
    "answer",
    "response",
    "reply",
    "output",
    "data",
    "content",
    "value",
    "item",
    "json",
)
_TOOL_CALL_KEYS = ("argument", "parameter", "input", "properties")


def holds_fields(value: object, names: Collection[str]) -> bool:
    """Tells whether one of the names is a key somewhere in the value, or in JSON inside one of its texts."""
    if isinstance(value, str):
        return any(f'"{name}":' in value for name in names)
    if isinstance(value, dict):
        return any(key in names or holds_fields(item, names) for key, item in value.items())
    return isinstance(value, list) and any(holds_fields(item, names) for item in value)


def wrapper_key(contract: Contract, value: object) -> str | None:
    """Gives the one key of an object that only names the answer under it, which is an object or a list."""
    if not (isinstance(value, dict) and len(value) == 1 and isinstance(key := next(iter(value)), str)):
        return None
    root, inner = contract.unwrapped.root, value[key]
    own_names = (contract.name, *(type_.get("name", "") for type_ in contract.outer_types))
    is_neutral = _folded_key(key) in map(
        _folded_key, filter(None, (*_NEUTRAL_KEYS, *_TOOL_CALL_KEYS, *own_names))
    )
    if root["kind"] != "record":
        return key if is_neutral and root["kind"] == "list" and isinstance(inner, list) else None
    fields = contract.shape(root, value).fields
    if key in fields:  # it is a wrapper only if the field cannot be an object
        is_neutral = fields[key].type["kind"] not in ("record", "map", "any", "nullable", "union")
    elif encoded := coercion_for(root, inner):
        inner = encoded.meant
    return key if is_neutral and isinstance(inner, dict) and fields.keys() & inner.keys() else None


def may_be_result(contract: Contract, value: Any) -> bool:
    """Tells whether `result` may be put around a value. `{"error": "no access"}` is no map of answers."""
    return not isinstance(value, dict) or not contract.field_names.keys().isdisjoint(value)


def _folded_key(name: str) -> str:
    return re.sub(r"[\W_]|s\Z", "", name.lower())
