"""Lets the front end judge the converted types, so that its rules are not written a second time here."""

from collections.abc import Iterator
from typing import Any

from contractc import yaml12
from contractc.diagnostics import CommandError, Problems
from contractc.importer.draft import Draft, alone
from contractc.importer.schemas.losses import Losses

_Path = tuple[str, ...]
_GROUPS = ("fields", "variants")
_ESSENTIAL = ("type", "enum", "discriminator", *_GROUPS)


def prune(types: dict[str, Any], draft: Draft, losses: Losses) -> None:
    """Takes out each key, field or type that draws an error, until none does."""
    while types:
        try:
            draft.try_alone("types", types)
        except CommandError as refusal:
            faults = _faults(refusal, types)
        else:
            return
        for path, message in sorted(faults.items(), reverse=True):
            holder = types
            for step in path[:-1]:
                holder = holder[step]
            del holder[path[-1]]
            is_key = len(path) % 2 == 0
            place = ".".join(path[::2])
            losses.note(place, f"`{path[-1]}` is left out: {message}" if is_key else f"left out: {message}")


def _faults(refusal: CommandError, types: dict[str, Any]) -> dict[_Path, str]:
    root = yaml12.compose(alone("types", types), "", Problems())
    starts = dict(_starts(root.entries_of("types") if root else [], ()))
    faults = {}
    for severity, message, at, _ in refusal.diagnostics:
        if severity == "error":
            line = next((line for line in range(at.line if at else 0, 0, -1) if line in starts), None)
            if line is None:
                raise CommandError.because(message)
            faults[starts[line]] = message
    return faults


def _starts(entries: list[yaml12.Entry], outer: _Path) -> Iterator[tuple[int, _Path]]:
    """Each line that starts a type, a field or a key, with the least that can go if that line is at fault."""
    for name, key, spec in entries:
        path = (*outer, name)
        yield key.at.line, path
        for own in spec.entries.values():
            yield own.key.at.line, path if own.name in _ESSENTIAL else (*path, own.name)
        for group in _GROUPS:
            yield from _starts(spec.entries_of(group), (*path, group))
