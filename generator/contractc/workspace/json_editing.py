"""Changes one value in a JSON text, and leaves every other character as its author typed it.

Each function takes a text that parses, and the route to a value: the keys and indexes that lead to it.
"""

import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

from contractc.json_text import compact, pretty

Route: TypeAlias = Sequence[str | int]

_GAP = re.compile(r"[\s,:]*")
_LINE_START = re.compile(r"(\r\n|\r|\n)([ \t]*)(?=\S)")
_decode = json.JSONDecoder().raw_decode


class _Member(NamedTuple):
    key: str | int
    start: int  # of its key, if it has one
    value: int
    end: int


def offset_of(text: str, route: Route) -> int:
    """Gives the offset at which a value starts. Of two equal keys the last counts, as in any reader."""
    offset = _after_gap(text, 0)
    for step in route:
        offset = {member.key: member.value for member in _members(text, offset)}[step]
    return offset


def with_replaced(text: str, route: Route, value: Any) -> str:
    """Gives the text with another value at the route."""
    start = offset_of(text, route)
    end = _decode(text, start)[1]
    return text[:start] + _printed(value, text, start, _is_spread(text[start:end])) + text[end:]


def with_added(text: str, route: Route, value: Any) -> str:
    """Gives the text with a new last member of an object or a list. The route leads to that member."""
    *outer, key = route
    start = offset_of(text, outer)
    label = f"{compact(key)}: " if isinstance(key, str) else ""
    if not (members := _members(text, start)):
        whole = {key: value} if label else [value]
        is_spread = _is_spread(text.strip()) or not outer
        return text[:start] + _printed(whole, text, start, is_spread) + text[_decode(text, start)[1] :]
    last, gap = members[-1], text[start + 1 : members[0].start]
    added = f",{gap or ' '}{label}{_printed(value, text, last.start, _is_spread(gap))}"
    return text[: last.end] + added + text[last.end :]


def with_removed(text: str, route: Route) -> str:
    """Gives the text without the member at the route, and without the comma that it needed."""
    *outer, key = route
    start = offset_of(text, outer)
    members = _members(text, start)
    index = {member.key: index for index, member in enumerate(members)}[key]
    if index:
        return text[: members[index - 1].end] + text[members[index].end :]
    if members[1:]:
        return text[: members[0].start] + text[members[1].start :]
    return text[: start + 1] + text[_after_gap(text, members[0].end) :]


def _members(text: str, start: int) -> list[_Member]:
    members: list[_Member] = []
    end = start + 1
    while text[first := _after_gap(text, end)] not in "]}":
        key, after_key = _decode(text, first) if text[start] == "{" else (len(members), first)
        value = _after_gap(text, after_key)
        end = _decode(text, value)[1]
        members.append(_Member(key, first, value, end))
    return members


def _after_gap(text: str, offset: int) -> int:
    gap = _GAP.match(text, offset)
    assert gap
    return gap.end()


def _is_spread(text: str) -> bool:
    return "\n" in text or "\r" in text


def _printed(value: Any, text: str, offset: int, is_spread: bool) -> str:
    """Gives the value with the text's line ending and indentation, to start on the line of the offset."""
    if not is_spread:
        return compact(value)
    lines = _LINE_START.findall(text.lstrip())
    ending, step = lines[0] if lines else ("\r\n" if "\r\n" in text else "\n", "  ")
    margin = ["", *(found[2] for found in _LINE_START.finditer(text, 0, offset + 1))][-1]
    return re.sub(r"\n( *)", lambda line: ending + margin + step * (len(line[1]) // 2), pretty(value)[:-1])
