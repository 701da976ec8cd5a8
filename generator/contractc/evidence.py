"""What a valid reply says about files, held against the tree and against git."""

import os
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from contractc.runtime.core.contract import Contract
from contractc.runtime.core.faults import PendingFault, shortlist
from contractc.runtime.core.pointers import Steps
from contractc.runtime.core.wording import quoted
from contractc.runtime.records import walk
from contractc.runtime.replies import Verdict
from contractc.workspace.git import commit_of, git

_RENAME = re.compile("`?([^`]{1,4096}?)`? (?:→|->) `?([^`]++)`?")


class Changes(NamedTuple):
    """How a folder differs from a commit. Paths start at that folder."""

    ref: str
    to_report: frozenset[str]  # created, modified, or a renamed file's new name
    deleted: frozenset[str]
    touched: frozenset[str]  # both of those, the old names of renamed files, and the replies


class _Mention(NamedTuple):
    steps: Steps
    written: str
    path: str  # as git would write it


def changes_since(root: Path, ref: str, replies: Collection[os.stat_result] = ()) -> Changes:
    """Committed, staged, unstaged and untracked. A reply saved in the tree need not report itself."""
    diff = git(root, "diff", "--name-status", "-z", "-M", "--relative", commit_of(root, ref), "--")
    present = set(_names(git(root, "ls-files", "-z", "--others", "--exclude-standard")))
    deleted: set[str] = set()
    old_names: set[str] = set()
    entries = _names(diff)
    for status in entries:
        if status.startswith("R"):
            old_names.add(next(entries))
        (deleted if status == "D" else present).add(next(entries))
    work = (name for name in present if not _is_among(root / name, replies))
    return Changes(ref, _composed(work), _composed(deleted), _composed(present | deleted | old_names))


def weigh(contract: Contract, verdict: Verdict, root: Path, changes: Changes | None = None) -> Verdict:
    """The verdict, with what the files show added to it."""
    if not verdict.ok:
        return verdict
    root = root.resolve()
    mentions = list(_mentions(contract, verdict.value, root))
    misplaced = _misplaced(mentions, root, changes.touched if changes else ())
    if changes is None:
        return verdict.plus(warnings=shortlist(misplaced))
    errors, warnings = _compared(mentions, list(_change_lists(contract, verdict.value)), changes)
    return verdict.plus(shortlist(errors), shortlist(chain(misplaced, warnings)))


def _mentions(contract: Contract, value: Any, root: Path) -> Iterator[_Mention]:
    """Every `format: path` value. One written as `old → new` mentions two files."""
    for steps, type_, text in walk(contract, value):
        if type_.get("format") == "path":
            rename = None if os.path.lexists(root / text) else _RENAME.fullmatch(text)
            for written in rename.groups() if rename else [text]:
                yield _Mention(steps, written, _from_root(written, root))


def _from_root(written: str, root: Path) -> str:
    """Links among the folders are followed, as git knows a file only by its real place."""
    path = root / written
    real = _real(path.parent) / path.name
    return unicodedata.normalize("NFC", Path(os.path.relpath(real, root)).as_posix())


def _real(path: Path) -> Path:
    """No file has a NUL or thousands of characters in its path, so the system is not asked about those."""
    text = str(path)
    return Path(os.path.normpath(text) if "\0" in text or len(text) > 4096 else os.path.realpath(text))


def _misplaced(
    mentions: Iterable[_Mention], root: Path, known_to_git: Collection[str]
) -> Iterator[PendingFault]:
    for steps, written, path in mentions:
        if not _real(root / written).is_relative_to(root):
            yield _fault("path_outside", f"{quoted(written)} leads outside the tree", steps)
        elif path not in known_to_git and not (written and os.path.lexists(root / written)):
            yield _fault(
                "path_missing", f"{quoted(written)} does not exist; give its path from the root", steps
            )


def _change_lists(contract: Contract, value: Any) -> Iterator[Steps]:
    """Where each `changed_files` field is, or would be had it been sent."""
    for steps, type_, record in walk(contract, value):
        if type_["kind"] == "record":
            fields = contract.shape(type_, record).fields.values()
            yield from ((*steps, field.name) for field in fields if field.table.get("changed_files"))


def _compared(
    mentions: list[_Mention], lists: list[Steps], changes: Changes
) -> tuple[list[PendingFault], list[PendingFault]]:
    """The errors and the warnings."""
    places = set(lists)
    # A claim is an item of such a list, or a field of an item.
    claims = [claim for claim in mentions if claim.steps[:-1] in places or claim.steps[:-2] in places]
    claimed = {claim.path for claim in claims}
    since = f"since {changes.ref}"

    def unreported(code: str, paths: frozenset[str], verb: str) -> list[PendingFault]:
        at = lists[0] if lists else ()
        return [
            _fault(code, f"{quoted(path)} {verb} {since}; list it", at) for path in sorted(paths - claimed)
        ]

    untouched = [
        _fault("untouched_file", f"git shows no change to {quoted(claim.written)} {since}", claim.steps)
        for claim in claims
        if claim.path not in changes.touched
    ]
    errors = [*untouched, *unreported("unreported_change", changes.to_report, "has changed")]
    return errors, unreported("unreported_deletion", changes.deleted, "has been deleted")


def _fault(code: str, message: str, steps: Steps) -> PendingFault:
    return PendingFault(code, lambda: message, steps)


def _names(output: bytes) -> Iterator[str]:
    """An untracked repository inside this one is listed as a folder, with a final slash."""
    return (os.fsdecode(name).rstrip("/") for name in output.split(b"\0") if name)


def _composed(paths: Iterable[str]) -> frozenset[str]:
    """A file system may store é as two characters where a report has one."""
    return frozenset(unicodedata.normalize("NFC", path) for path in paths)


def _is_among(path: Path, files: Collection[os.stat_result]) -> bool:
    return path.is_file() and any(os.path.samestat(path.stat(), file) for file in files)
