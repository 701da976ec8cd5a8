"""Holds a hand-written data file to the values that its author gave it.

Text outside a region is never changed, but its meaning can be: a generated `[table]` takes in the keys below
it, and a generated key may repeat one of the author's.
"""

import posixpath
import tomllib
from collections import Counter
from collections.abc import Callable
from typing import Any, TypeAlias

import yaml

from contractc.diagnostics import CommandError, Location
from contractc.runtime.core.wording import listed
from contractc.workspace.checksums import with_lf

# How often each value stands under each route of keys. A key is itself a value, with None for its text.
_Values: TypeAlias = Counter[tuple[tuple[str, ...], str | None]]


def _load_yaml(text: str) -> Any:
    """Gives every document, with all scalars as text, so that a tag of the user's own stops nothing."""
    return list(yaml.load_all(text, yaml.BaseLoader))


_READERS: dict[str, Callable[[str], Any]] = {
    ".toml": tomllib.loads,
    ".yaml": _load_yaml,
    ".yml": _load_yaml,
}


def check_own_values(old: str, without_regions: str, fresh: str, at: Location) -> None:
    """Raises if `fresh` loses a value that `old` has outside its regions. It judges only what parsed."""
    suffix = posixpath.splitext(at.path)[1].lower()
    if old == fresh or suffix not in _READERS or isinstance(before := _values(old, suffix), Exception):
        return
    if isinstance(after := _values(fresh, suffix), Exception):
        cause = " ".join(str(getattr(after, "problem", after)).split())
        message = f"with the generated text, this file would no longer parse ({cause})"
        raise CommandError.because(f"{message}; mend the template, or move the region", at)
    own = _values(without_regions, suffix)
    if lost := not isinstance(own, Exception) and (before & own) - after:
        keys = listed(dict.fromkeys(f"`{'.'.join(route) or text}`" for route, text in lost))
        message = f"the generated text would change what this file says for {keys}"
        raise CommandError.because(f"{message}; move those keys or the region, or mend the template", at)


def _values(text: str, suffix: str) -> _Values | Exception:
    """Gives the values in a text, or the reason why it does not parse."""
    try:
        ahead: list[tuple[tuple[str, ...], Any]] = [((), _READERS[suffix](with_lf(text)))]
    except (ValueError, RecursionError, yaml.YAMLError) as error:
        return error
    found: _Values = Counter()
    seen = set()  # aliases could otherwise spell out a huge file
    for route, value in ahead:  # it grows as it is read
        if isinstance(value, str):  # by its lines, since a region may stand inside a long text
            found.update((route, line.strip()) for line in value.split("\n") if line.strip())
        elif not isinstance(value, dict | list):
            found[route, repr(value)] += 1
        elif id(value) not in seen:
            seen.add(id(value))
            if isinstance(value, dict):
                found.update(((*route, key), None) for key in value)
                ahead += [((*route, key), inner) for key, inner in value.items()]
            else:
                ahead += [(route, item) for item in value]
    return found
