"""Results that outlive a run, so that an edit costs only the work on what it touched."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import Any, TypeVar, cast

from contractc.ir.fingerprints import fingerprint

_Function = TypeVar("_Function", bound=Callable[..., Any])


class Memory:
    """The results that one run may use, as JSON, each under the fingerprint of its function and arguments."""

    def __init__(self, earlier: Mapping[str, str]) -> None:
        self._earlier = earlier
        self.used: dict[str, str] = {}  # what the next run gets, so that the cache does not grow

    def recall(self, key: str) -> str | None:
        result = self.used.get(key) or self._earlier.get(key)
        if result:
            self.used[key] = result
        return result


_memory: ContextVar[Memory | None] = ContextVar("memory", default=None)


@contextmanager
def remembering(memory: Memory | None) -> Iterator[None]:
    """Makes `remembered` functions use the memory. Without one, they work everything out."""
    token = _memory.set(memory)
    try:
        yield
    finally:
        _memory.reset(token)


def remembered(function: _Function) -> _Function:
    """Gives `function`, which is not called if an earlier run called it with arguments that said the same.

    It must be pure, and must not read a node's `at`. Its arguments are nodes of the IR and plain data. Its
    result always goes through JSON, so that a remembered result cannot differ from a fresh one.
    """

    @wraps(function)
    def remembered_function(*args: Any, **kwargs: Any) -> Any:
        if not (memory := _memory.get()):
            return json.loads(json.dumps(function(*args, **kwargs)))
        key = _key(function, len(args), *args, *kwargs.items())
        if not (result := memory.recall(key)):
            result = memory.used[key] = json.dumps(function(*args, **kwargs))
        return json.loads(result)

    return cast(_Function, remembered_function)


def remembered_each(function: Callable[[list[str]], list[str]], texts: list[str]) -> list[str]:
    """Gives an answer for each text, from a pure function that is quicker when it gets many texts at once."""
    memory = _memory.get() or Memory({})
    keys = {text: _key(function, text) for text in texts}
    if lacking := [text for text, key in keys.items() if not memory.recall(key)]:
        for text, answer in zip(lacking, function(lacking), strict=True):
            memory.used[keys[text]] = json.dumps(answer)
    return [json.loads(memory.used[keys[text]]) for text in texts]


def _key(function: Callable[..., Any], *arguments: Any) -> str:
    return fingerprint(function.__module__, function.__qualname__, *arguments)
