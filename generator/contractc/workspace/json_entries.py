"""JSON files of the user's, such as a host's settings, in which only some entries of the lists are ours.

JSON has no comments to hold markers. So an entry is ours if it holds our mark, and the manifest has its sum.
"""

import json
from collections.abc import Iterator, Mapping, Set
from typing import Any

from contractc.diagnostics import CommandError, Diagnostic, Location
from contractc.json_text import pretty
from contractc.workspace.changes import FileChange, State
from contractc.workspace.checksums import checksum, with_lf
from contractc.workspace.conflicts import count_hunks
from contractc.workspace.disk import decoded
from contractc.workspace.json_editing import Route, offset_of, with_added, with_removed, with_replaced
from contractc.workspace.outputs import Entries

_EDITED = (
    "this entry of contractc's was edited by hand; "
    "make the change in the registry, or in an entry of your own that does not name {}"
)


def sums_of_entries(output: Entries) -> set[str]:
    """Gives the sum of each entry that the output asks for."""
    return {_sum_of(entry) for _, entries in _lists(output.value) for entry in entries}


def our_part(content: bytes, path: str, marks: Set[str]) -> str:
    """Gives the text of a file that holds only our entries. Raises CommandError if `content` is no JSON."""
    part: dict[str, Any] = {}
    for (*outer, key, _), entry in _ours(_parse(decoded(content, path)[1], path), marks):
        holder = part
        for step in outer:
            holder = holder.setdefault(str(step), {})
        holder.setdefault(str(key), []).append(entry)
    return pretty(part)


def refresh_entries(output: Entries, old: bytes | None, marks: Set[str], sums: Set[str] | None) -> FileChange:
    """Gives the change that leaves the file with the output's entries and with no other of ours.

    `sums` are those of the entries that we wrote there, or None if all of them are known to be unedited.
    """
    path = output.path
    bom, text = decoded(old or b"", path)
    present = list(_ours(_parse(text, path), marks))
    known = None if sums is None else sums | sums_of_entries(output)
    objections = tuple(
        Diagnostic("error", _EDITED.format(min(marks)), _place(text, path, offset_of(text, route)))
        for route, entry in present
        if known is not None and _sum_of(entry) not in known
    )

    fresh = text if text.strip() else "{}\n"
    lacking = {tuple(route): list(entries) for route, entries in _lists(output.value)}
    surplus = []
    for route, entry in present:
        # An entry keeps its position, because Codex remembers by position which hooks were approved.
        if not (wanted := lacking.get(tuple(route[:-1]))):
            surplus.append(route)
        elif _sum_of(replacement := wanted.pop(0)) != _sum_of(entry):
            fresh = with_replaced(fresh, route, replacement)
    for route, entries in lacking.items():
        for entry in entries:
            fresh = _with_entry(fresh, route, entry, path)
    for route in reversed(surplus):
        fresh = _without_entry(fresh, route)

    if _theirs(json.loads(fresh), marks) != _theirs(_parse(text, path), marks):
        message = "this JSON repeats a key, and changing contractc's entries would change your own; keep one"
        raise CommandError.because(message, Location(path))
    new = (bom + fresh).encode() if present or output.value else old
    if present and not json.loads(fresh):
        new = None
    state: State = "missing" if old is None else "edited" if objections else "stale"
    return FileChange(path, state, old, new, objections, is_hand_written=True)


def _parse(text: str, path: str) -> dict[str, Any]:
    try:
        value = json.loads(text) if text.strip() else {}
    except json.JSONDecodeError as error:
        if count_hunks(with_lf(text)):
            message = "this JSON has a merge conflict; settle it, keeping either side of contractc's entries"
        else:
            cause = "take the comment out" if text.startswith(("//", "/*"), error.pos) else error.msg
            message = f"this is not valid JSON, so contractc cannot keep its entries here: {cause}"
        raise CommandError.because(message, _place(text, path, error.pos)) from None
    except (ValueError, RecursionError):
        raise CommandError.because("a value in it is too large or too deep", Location(path)) from None
    if not isinstance(value, dict):
        raise CommandError.because("this JSON must be an object, in `{ }`", _place(text, path, 0))
    return value


def _lists(value: Mapping[str, Any], route: Route = ()) -> Iterator[tuple[Route, list[Any]]]:
    """Gives each list that objects alone lead to."""
    for key, inner in value.items():
        if isinstance(inner, list):
            yield (*route, key), inner
        elif isinstance(inner, dict):
            yield from _lists(inner, (*route, key))


def _ours(value: Mapping[str, Any], marks: Set[str]) -> Iterator[tuple[Route, Any]]:
    """Gives our entries. A plain text that holds a mark is the user's: it may allow our script."""
    spellings = [json.dumps(mark)[1:-1] for mark in marks]
    for route, entries in _lists(value):
        for index, entry in enumerate(entries):
            if isinstance(entry, dict) and any(mark in json.dumps(entry) for mark in spellings):
                yield (*route, index), entry


def _theirs(value: dict[str, Any], marks: Set[str]) -> set[str]:
    """Gives every value that is not in an entry of ours, with the keys that lead to it."""
    ours = [entry for _, entry in _ours(value, marks)]
    found: set[str] = set()
    ahead: list[tuple[str, Any]] = [("", value)]
    for keys, inner in ahead:  # it grows as it is read
        if isinstance(inner, dict):
            ahead += [(f"{keys}/{key}", member) for key, member in inner.items()]
        else:
            found |= {
                f"{keys}={item!r}"
                for item in (inner if isinstance(inner, list) else [inner])
                if item not in ours
            }
    return found


def _with_entry(text: str, route: Route, entry: Any, path: str) -> str:
    """Gives the text with the entry at the end of a list, which is made if the text lacks it."""
    holder = json.loads(text)
    for depth, key in enumerate(route, 1):
        if key not in holder:
            value: Any = [entry]
            for inner in reversed(route[depth:]):
                value = {inner: value}
            return with_added(text, route[:depth], value)
        holder = holder[key]
        kind, words = (dict, "an object, in `{ }`") if route[depth:] else (list, "a list, in `[ ]`")
        if not isinstance(holder, kind):
            at = _place(text, path, offset_of(text, route[:depth]))
            raise CommandError.because(f"`{key}` must be {words}", at)
    return with_added(text, (*route, len(holder)), entry)


def _without_entry(text: str, route: Route) -> str:
    """Gives the text without the entry, and without each list and object that held nothing else."""
    while route:
        text, route = with_removed(text, route), route[:-1]
        if text[offset_of(text, route) + 1] not in "]}":
            break
    return text


def _sum_of(entry: Any) -> str:
    """Gives a sum of the values alone, since a host may write its settings again in another order."""
    return checksum(json.dumps(entry, sort_keys=True))


def _place(text: str, path: str, offset: int) -> Location:
    above = with_lf(text[:offset]).split("\n")
    return Location(path, len(above), len(above[-1]) + 1, with_lf(text).split("\n")[len(above) - 1])
