"""Work that is done once for an IR node, however many agents share the node."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, TypeVar, cast

_Function = TypeVar("_Function", bound=Callable[..., Any])


def per_node(function: _Function) -> _Function:
    """Keeps results on the first argument, as `cached_property` does. Callers share them, so change none."""
    slot = f"{function.__module__}.{function.__qualname__}"

    @wraps(function)
    def remembered(node: object, *arguments: Hashable) -> Any:
        known = node.__dict__.setdefault(slot, {})
        if arguments not in known:
            known[arguments] = function(node, *arguments)
        return known[arguments]

    return cast(_Function, remembered)
