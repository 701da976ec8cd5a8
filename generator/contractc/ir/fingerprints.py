"""Digests of parts of the IR, which are equal in two runs when an edit has left that part alone.

A place in a file is no part of a fingerprint, since a line that is added above would change it.
"""

import hashlib
import marshal
from collections.abc import Callable, Iterable
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any

from contractc.caching import cached_on_node
from contractc.diagnostics import Location
from contractc.ir.types import Ref, follow

_PLAIN = frozenset({str, int, float, bool, type(None)})
_FORMAT = 2  # of `marshal`. Later ones spell a value in several ways, by who else refers to it


def fingerprint(*values: Any) -> str:
    """Gives the digest of nodes and plain data, and of all that they lead to.

    Raises TypeError for any other object, whose state it could not vouch for.
    """
    nodes: list[Any] = []
    spellings = _spellings(values, nodes)
    return _digest([spellings, *map(_with_all_it_holds, nodes)]).hex()


@cached_on_node
def _with_all_it_holds(root: Any) -> bytes:
    """Gives the digest of all nodes that the root leads to. They get numbers, as a type may hold itself."""
    nodes, numbers, parts = [root], {id(root): 0}, []
    for node in nodes:  # it grows as it is read
        spelling, held = _alone(node)
        parts.append(spelling)
        for inner in held:
            if id(inner) not in numbers:
                numbers[id(inner)] = len(nodes)
                nodes.append(inner)
            parts.append(numbers[id(inner)])
    return _digest(parts)


@cached_on_node
def _alone(node: Any) -> tuple[Any, list[Any]]:
    """Gives the spelling of a node's own values, and the nodes that it holds."""
    if isinstance(node, Ref):
        return node.name, [follow(node)]
    held: list[Any] = []
    values = _spellings(_field_values(node.__class__)(node), held)
    return marshal.dumps(values, _FORMAT), held


@cache
def _field_values(kind: Any) -> Callable[[Any], Iterable[Any]]:
    return attrgetter("__class__.__name__", *(field.name for field in fields(kind)))


def _spellings(values: Iterable[Any], nodes: list[Any]) -> list[Any]:
    """Gives the values as plain data. Each node is left out, and added to `nodes`."""
    return [value if type(value) in _PLAIN else _spelling(value, nodes) for value in values]


def _spelling(value: Any, nodes: list[Any]) -> Any:
    kind = type(value)
    if kind is Location:
        return None
    if hasattr(kind, "__dataclass_fields__"):
        nodes.append(value)
        return ...
    try:
        return marshal.dumps(value, _FORMAT)
    except ValueError:  # it is not plain data, or holds something that is not
        if not isinstance(value, dict | list | tuple):
            raise TypeError(f"a {kind.__name__} has no fingerprint") from None
    parts = [*value.items(), getattr(value, "__dict__", None)] if isinstance(value, dict) else value
    return kind.__name__, _spellings(parts, nodes)


def _digest(value: Any) -> bytes:
    return hashlib.sha256(marshal.dumps(value, _FORMAT)).digest()[:16]
