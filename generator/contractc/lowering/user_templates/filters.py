"""The filters that put a value into code, or into a table, where it stays what it was."""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from contractc.json_text import compact, pretty
from contractc.lowering.reference.markdown import as_text, in_cell
from contractc.lowering.tables.literals import literal
from contractc.names import kebab_case, pascal_case, snake_case


def _plain(value: Any) -> Any:
    """Gives the value as plain JSON, with a list for each iterator. An undefined name raises."""

    def as_list(other: Any) -> list[Any]:
        if not isinstance(other, Iterable):
            raise TypeError(f"a {type(other).__name__} is no JSON value")
        return list(other)

    return json.loads(json.dumps(value, default=as_list, allow_nan=False))


def _json(value: Any, multiline: bool = False) -> str:
    return pretty(_plain(value)).removesuffix("\n") if multiline else compact(_plain(value))


def _cell(value: Any) -> str:
    return in_cell(as_text(value if isinstance(value, str) else "" if value is None else _json(value)))


FILTERS: Mapping[str, Callable[..., str]] = {
    "json": _json,
    "python": lambda value: literal(_plain(value), "python", open_levels=0),
    "cell": _cell,
    "snake": lambda name: snake_case(str(name)),
    "pascal": lambda name: pascal_case(str(name)),
    "kebab": lambda name: kebab_case(str(name)),
}
