"""Keeps the results of pure functions of the IR, so that each is worked out once."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

_Function = TypeVar("_Function", bound=Callable[..., Any])
_UNKNOWN = object()


def cached_on_node(function: _Function) -> _Function:
    """Gives `function` with each result stored on its first argument, which is a node of the IR.

    Nodes never change, so a result stays true, and it is freed with its registry. The other arguments must be
    hashable.
    """

    @wraps(function)
    def cached(node: Any, *args: Any, **kwargs: Any) -> Any:
        # As `cached_property` does, this writes past the guard of a frozen dataclass.
        results = node.__dict__.get("_results") or node.__dict__.setdefault("_results", {})
        key = (function, *args, *kwargs.items()) if args or kwargs else function
        result = results.get(key, _UNKNOWN)
        if result is _UNKNOWN:
            result = results[key] = function(node, *args, **kwargs)
        return result

    return cast(_Function, cached)
