"""Keeps the results of pure functions of the IR, so that each is worked out once."""

from collections.abc import Callable
from functools import wraps
from inspect import signature
from typing import Any, TypeVar, cast

_Function = TypeVar("_Function", bound=Callable[..., Any])
_UNKNOWN = object()


def cached_on_node(function: _Function) -> _Function:
    """Gives `function` with each result stored on its first argument, which is a node of the IR.

    Nodes never change, so a result stays true, and it is freed with its registry. The other arguments must be
    hashable.
    """
    name = f"{function.__module__}.{function.__qualname__}"
    store = object.__setattr__  # which writes past the guard of a frozen dataclass

    def of_node_alone(node: Any) -> Any:
        if (result := getattr(node, name, _UNKNOWN)) is _UNKNOWN:
            store(node, name, result := function(node))
        return result

    def with_arguments(node: Any, *args: Any, **kwargs: Any) -> Any:
        if (results := getattr(node, name, None)) is None:
            store(node, name, results := {})
        key = (*args, *kwargs.items()) if kwargs else args
        if (result := results.get(key, _UNKNOWN)) is _UNKNOWN:
            result = results[key] = function(node, *args, **kwargs)
        return result

    # Most calls are of the first kind, which takes half the time.
    takes_more = len(signature(function).parameters) > 1
    return cast(_Function, wraps(function)(with_arguments if takes_more else of_node_alone))
