"""Lets the compiler judge the new types, so that its rules are not written a second time here."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from contractc import yaml12
from contractc.diagnostics import CommandError, Problems
from contractc.importer.draft import Draft, alone
from contractc.importer.schemas.naming import NewType, Remark, uses_in
from contractc.importer.schemas.placing import free_names, written

_Path = tuple[str, ...]  # a type, then `fields` or `variants` with a name, and so on, and last any other key
_GROUPS = ("fields", "variants")
_ESSENTIAL = ("type", "any_of", "enum", "nullable", "discriminator", *_GROUPS)
_CHECKS_NOTHING = ("default", "example", "examples")
_MOST_TRIALS = 10
_TRIAL_LINE = re.compile(r" \(line \d+\)")  # it is in no file that the user could open


def prune(types: list[NewType], draft: Draft) -> None:
    """Takes out each key that draws an error. Raises CommandError if that does not make them compile."""
    names = free_names(types, (), {})
    by_name = {name: type_ for type_, name in names.items()}
    for trials_left in reversed(range(_MOST_TRIALS)):
        entries = {name: written(type_.spec, names) for name, type_ in by_name.items()}
        try:
            draft.try_types(entries)
        except CommandError as refusal:
            faults = _faults(refusal, entries)
        else:
            return
        keys = [path for path in faults if path and len(path) % 2 == 0]
        if not keys or not trials_left:
            path, message = next(iter(faults.items()))
            raise CommandError.because(f"{'.'.join(path[::2])}: {message}" if path else message)
        for path in keys:
            _take_out(by_name[path[0]], path[1:], faults[path])


def why_not_returnable(types: list[NewType], draft: Draft) -> str | None:
    """Gives the reason why an agent could not return the root or an unused type, if there is one."""
    names = free_names(types, (), {})
    used = {inner for type_ in types for inner in uses_in(type_.spec)}
    tops = [name for type_, name in names.items() if type_ not in used or type_ is types[0]]
    try:
        draft.try_returning({name: written(type_.spec, names) for type_, name in names.items()}, tops)
    except CommandError as refusal:
        errors = (found.message for found in refusal.diagnostics if found.severity == "error")
        return _TRIAL_LINE.sub("", next(errors))
    return None


def _take_out(type_: NewType, path: _Path, reason: str) -> None:
    *steps, key = path
    holder = type_.spec
    for step in steps:
        holder = holder[step]
    del holder[key]
    text = f"`{key}` is left out: {reason}"
    type_.remarks.append(Remark("import_note" if key in _CHECKS_NOTHING else "import_loss", path[1::2], text))


def _faults(refusal: CommandError, entries: Mapping[str, Any]) -> dict[_Path, str]:
    root = yaml12.compose(alone("types", entries), "", Problems())
    starts = dict(_starts(root.entries_of("types") if root else [], ()))
    faults: dict[_Path, str] = {}
    for severity, message, at, _ in refusal.diagnostics:
        if severity == "error":
            lines = range(at.line if at else 0, 0, -1)
            path = next((starts[line] for line in lines if line in starts), ())
            faults.setdefault(path, _TRIAL_LINE.sub("", message))
    return faults


def _starts(entries: list[yaml12.Entry], outer: _Path) -> Iterator[tuple[int, _Path]]:
    """Gives each line that starts a type, a field or a key, with the least that it can put at fault."""
    for name, key, spec in entries:
        path = (*outer, name)
        yield key.at.line, path
        for own in spec.entries.values():
            yield own.key.at.line, path if own.name in _ESSENTIAL else (*path, own.name)
        for group in _GROUPS:
            yield from _starts(spec.entries_of(group), (*path, group))
