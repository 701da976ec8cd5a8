"""Holds what a valid reply says about files against the tree and against git, for a hook and `validate`."""

import os
import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from ..core.contract import Contract
from ..core.faults import PendingFault, shortlist
from ..core.pointers import Steps
from ..core.wording import quoted
from ..records import walk
from ..replies import Verdict

_RENAME = "`?([^`]{1,4096}?)`? (?:→|->) `?([^`]++)`?"


class Changes(NamedTuple):
    """How a folder differs from what it was. Paths start at that folder."""

    since: str  # in words for a message
    to_report: frozenset[str]  # created, modified, or a renamed file's new name
    deleted: frozenset[str]
    touched: frozenset[str]  # all that a reply may list, such as those and the old names of renamed files


class _Mention(NamedTuple):
    steps: Steps
    written: str
    path: str  # as git would write it


def changes_since(git: Callable[..., bytes], commit: str, since: str) -> Changes:
    """Gives the committed, staged, unstaged and untracked changes in the folder where `git` runs."""
    entries = names_in(git("diff", "--name-status", "-z", "-M", "--relative", commit, "--"))
    present = set(names_in(git("ls-files", "-z", "--others", "--exclude-standard")))
    deleted: set[str] = set()
    old_names: set[str] = set()
    for status in entries:
        if status.startswith("R"):
            old_names.add(next(entries))
        (deleted if status == "D" else present).add(next(entries))
    return Changes(since, frozenset(present), frozenset(deleted), frozenset(present | deleted | old_names))


def weigh(
    contract: Contract, verdict: Verdict, root: Path, changes: Changes | None = None, cwd: Path | None = None
) -> Verdict:
    """Gives the verdict with what the files show added. A changed file may also be named from `cwd`."""
    if not verdict.ok:
        return verdict
    root = root.resolve()
    mentions = list(_mentions(contract, verdict.value, root))
    if changes is None:
        return verdict.plus(warnings=shortlist(_misplaced(mentions, root, ())))
    changes = Changes(changes.since, *map(_composed, changes[1:]))
    for index, (steps, written, path) in enumerate(mentions):
        if cwd and path not in changes.touched:
            mentions[index] = _Mention(steps, written, _from_root(str(cwd.absolute() / written), root))
    errors, warnings = _compared(mentions, list(change_lists(contract, verdict.value)), changes)
    misplaced = _misplaced(mentions, root, changes.touched)
    return verdict.plus(shortlist(errors), shortlist(chain(misplaced, warnings)))


def mentioned_paths(contract: Contract, value: Any, root: Path) -> set[str]:
    return {mention.path for mention in _mentions(contract, value, root.resolve())}


def _mentions(contract: Contract, value: Any, root: Path) -> Iterator[_Mention]:
    """Gives every `format: path` value. One written as `old → new` mentions two files."""
    for steps, type_, text in walk(contract, value):
        if type_.get("format") == "path":
            rename = None if os.path.lexists(root / text) else re.fullmatch(_RENAME, text)
            for written in rename.groups() if rename else [text]:
                yield _Mention(steps, written, _from_root(written, root))


def _from_root(written: str, root: Path) -> str:
    """Gives the path as git would write it, which is with the links among its folders followed."""
    path = root / written
    real = _real_path(path.parent) / path.name
    return unicodedata.normalize("NFC", Path(os.path.relpath(real, root)).as_posix())


def _real_path(path: Path) -> Path:
    """Gives the path without links. The system is not asked about a path that no file can have."""
    text = str(path)
    return Path(os.path.normpath(text) if "\0" in text or len(text) > 4096 else os.path.realpath(text))


def _misplaced(
    mentions: Iterable[_Mention], root: Path, known_to_git: Collection[str]
) -> Iterator[PendingFault]:
    for steps, written, path in mentions:
        if not _real_path(root / written).is_relative_to(root):
            yield _file_fault("path_outside", f"{quoted(written)} leads outside the tree", steps)
        elif path not in known_to_git and not (written and os.path.lexists(root / written)):
            yield _file_fault(
                "path_missing", f"{quoted(written)} does not exist; give its path from the root", steps
            )


def change_lists(contract: Contract, value: Any) -> Iterator[Steps]:
    """Gives the place where each `changed_files` field is, or would be had it been sent."""
    for steps, type_, record in walk(contract, value):
        if type_["kind"] == "record":
            fields = contract.shape(type_, record).fields.values()
            yield from ((*steps, field.name) for field in fields if field.table.get("changed_files"))


def _compared(
    mentions: list[_Mention], lists: list[Steps], changes: Changes
) -> tuple[list[PendingFault], list[PendingFault]]:
    """Gives the errors and the warnings."""
    places = set(lists)
    # A claim is an item of such a list, or a field of an item.
    claims = [claim for claim in mentions if claim.steps[:-1] in places or claim.steps[:-2] in places]
    claimed = {claim.path for claim in claims}
    since = f"since {changes.since}"

    def unreported(code: str, paths: frozenset[str], verb: str) -> list[PendingFault]:
        at = lists[0] if lists else ()
        return [
            _file_fault(code, f"{quoted(path)} {verb} {since}; list it", at)
            for path in sorted(paths - claimed)
        ]

    def why_untouched(claim: _Mention) -> str:
        if any(path.startswith(f"{claim.path}/") for path in changes.touched):  # as `git status` shows it
            return f"{quoted(claim.written)} is a folder; list each changed file in it"
        return f"git shows no change to {quoted(claim.written)} {since}"

    untouched = [
        PendingFault("untouched_file", partial(why_untouched, claim), claim.steps)
        for claim in claims
        if claim.path not in changes.touched
    ]
    errors = [*untouched, *unreported("unreported_change", changes.to_report, "has changed")]
    return errors, unreported("unreported_deletion", changes.deleted, "has been deleted")


def _file_fault(code: str, message: str, steps: Steps) -> PendingFault:
    return PendingFault(code, lambda: message, steps)


def names_in(output: bytes) -> Iterator[str]:
    """Gives the names that git printed with `-z`, without the slash after a repository inside this one."""
    return (os.fsdecode(name).rstrip("/") for name in output.split(b"\0") if name)


def _composed(paths: Iterable[str]) -> frozenset[str]:
    """Gives the paths with é as one character, since a file system may store it as two."""
    return frozenset(unicodedata.normalize("NFC", path) for path in paths)
