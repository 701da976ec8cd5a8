"""Work that is done once for an IR node, however many agents share the node."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, TypeVar, cast
from weakref import WeakKeyDictionary

_Function = TypeVar("_Function", bound=Callable[..., Any])


def per_node(function: _Function) -> _Function:
    """Remembers results for as long as the first argument lives. Callers share them, so must not change them.

    Neither a result nor another argument may hold the node, which would then never be freed.
    """
    results: WeakKeyDictionary[object, dict[Hashable, Any]] = WeakKeyDictionary()

    @wraps(function)
    def remembered(node: object, *arguments: Hashable) -> Any:
        known = results.get(node)
        if known is None:
            known = results[node] = {}
        if arguments not in known:
            known[arguments] = function(node, *arguments)
        return known[arguments]

    return cast(_Function, remembered)
