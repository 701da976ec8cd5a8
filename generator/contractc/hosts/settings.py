"""Checks of an agent's settings against what its host's loader takes.

They only ever warn, since hosts learn new values faster than a compiler is released.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any, NamedTuple, TypeAlias

from contractc.runtime.core.wording import listed, nearest, quoted, unknown

# What a key takes: the values of a type, or one of some words.
Form: TypeAlias = type | tuple[str, ...]

MISSPELT_RESTRICTION = re.compile(r"(dis)?allow(ed)?[-_]?tools", re.IGNORECASE)
_WORDS = {
    str: "text",
    int: "a whole number above 0",
    float: "a number",
    bool: "true or false",
    list: "a list",
    dict: "a mapping",
}
_NEARLY_THE_SAME = 0.85  # as difflib measures it: about one slip in a short name


class SettingWarning(NamedTuple):
    key: str
    message: str
    item: str = ""  # of a list, where one is to blame


def wrong_forms(
    settings: Mapping[str, Any], forms: Mapping[str, Form], effect: str
) -> Iterator[SettingWarning]:
    """Gives a warning for each value that has not its key's form. `effect` is what the host then does."""
    for key, form in forms.items():
        if key in settings and not _has_form(settings[key], form):
            expected = _WORDS[form] if isinstance(form, type) else listed(map(quoted, form), "or")
            yield SettingWarning(key, f"{effect} unless `{key}` is {expected}")


def unknown_keys(
    settings: Mapping[str, Any], known: Collection[str], effect: str
) -> Iterator[SettingWarning]:
    for key in map(str, settings):
        if key not in known and not MISSPELT_RESTRICTION.fullmatch(key):
            yield SettingWarning(key, f"{effect} the {unknown('key', key, known)}")


def unknown_tool(tool: str, known: Collection[str], reading: Collection[str]) -> str:
    """Gives the words for an unknown tool. A loose guess is only ever a tool that reads."""
    from difflib import SequenceMatcher

    meant = nearest(tool, known)
    if not meant or SequenceMatcher(None, tool.casefold(), meant.casefold()).ratio() < _NEARLY_THE_SAME:
        meant = nearest(tool, reading)
    hint = f"did you mean {quoted(meant)}?" if meant else f"expected {listed(map(quoted, known), 'or')}"
    return f"unknown tool {quoted(tool)}; {hint}"


def _has_form(value: Any, form: Form) -> bool:
    if not isinstance(form, type):
        return value in form
    if form is int:
        return type(value) in (int, float) and value > 0 and value % 1 == 0
    return type(value) in (int, float) if form is float else isinstance(value, form)
