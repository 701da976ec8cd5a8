"""Carries out a plan, in an order that can be cut off at any point and finished by the next run."""

import contextlib
import os
import posixpath
import shutil
from collections.abc import Iterable
from pathlib import Path

from contractc.diagnostics import CommandError, Location
from contractc.workspace.changes import FileChange
from contractc.workspace.disk import TEMPORARY, Disk
from contractc.workspace.planning import Plan


def carry_out(plan: Plan, disk: Disk) -> None:
    """Makes the plan's changes.

    The interim manifest goes first, so a later run knows every text and folder that this one may leave. All
    files are then staged before any is replaced, so a full disk or a locked folder changes none of them.
    """
    manifest = plan.manifest
    if plan.changes:
        interim = manifest._replace(new=plan.interim_manifest)
        apply_changes([interim], disk)
        try:
            staged = _stage_all(plan.changes, disk)
        except CommandError:
            with contextlib.suppress(CommandError):  # the interim manifest is as safe, only less tidy
                apply_changes([manifest._replace(old=interim.new, new=manifest.old)], disk)
            raise
        _commit(staged, disk)
        manifest = manifest._replace(old=interim.new)
    _remove_emptied_folders(plan.dropped, disk)
    apply_changes([manifest], disk)


def apply_changes(changes: Iterable[FileChange], disk: Disk) -> None:
    """Makes the changes. Each file is replaced atomically."""
    _commit(_stage_all([change for change in changes if change.old != change.new], disk), disk)


def _stage_all(changes: list[FileChange], disk: Disk) -> list[tuple[FileChange, Path | None]]:
    """Writes each new text beside its file, under a temporary name."""
    run = os.urandom(4).hex()
    staged: list[tuple[FileChange, Path | None]] = []
    for index, change in enumerate(changes):
        target = disk.real(change.path)
        temporary = None if change.new is None else target.with_name(TEMPORARY.format(f"{run}-{index}"))
        staged.append((change, temporary))
        try:
            if temporary:
                _stage(change, temporary, target)
        except OSError as error:
            _discard(staged)
            _remove_emptied_folders([change.path for change, _ in staged if change.old is None], disk)
            raise _failure(change, error) from None
    return staged


def _stage(change: FileChange, temporary: Path, target: Path) -> None:
    if change.old is None:
        target.parent.mkdir(parents=True, exist_ok=True)
    with temporary.open("xb") as file:
        if change.old is not None:
            shutil.copymode(target, temporary)
        file.write(change.new or b"")
        if change.is_hand_written:  # the rest can be generated again after a power cut
            file.flush()
            os.fsync(file.fileno())


def _commit(staged: list[tuple[FileChange, Path | None]], disk: Disk) -> None:
    for done, (change, temporary) in enumerate(staged):
        try:
            if change.is_hand_written and disk.read(change.path) != change.old:
                raise OSError("it was saved while contractc ran")
            if temporary:
                temporary.replace(disk.real(change.path))
            else:
                (disk.folder / change.path).unlink(missing_ok=True)
        except OSError as error:
            _discard(staged[done:])
            raise _failure(change, error) from None


def _discard(staged: list[tuple[FileChange, Path | None]]) -> None:
    for _, temporary in staged:
        if temporary:
            with contextlib.suppress(OSError):  # the next run clears what stays
                temporary.unlink()


def _failure(change: FileChange, error: OSError) -> CommandError:
    action = "remove" if change.new is None else "write"
    message = f"cannot {action} this file: {error.strerror or error}; mend that, and run this again"
    return CommandError.because(message, Location(change.path))


def _remove_emptied_folders(paths: Iterable[str], disk: Disk) -> None:
    needed = {disk.folder, Path.cwd()}
    for name in sorted({posixpath.dirname(path) for path in paths}, reverse=True):
        folder = Path(os.path.normpath(disk.folder / name))
        while folder not in needed and folder.is_relative_to(disk.tree) and _remove_if_empty(folder):
            folder = folder.parent


def _remove_if_empty(folder: Path) -> bool:
    """Removes an empty folder, and tells whether it is gone.

    Bytecode does not count: left behind, it would keep a removed package importable.
    """
    bytecode = folder / "__pycache__"
    try:
        if list(folder.iterdir()) == [bytecode] and not bytecode.is_symlink():
            for file in bytecode.glob("*.pyc"):
                file.unlink()
            bytecode.rmdir()
        folder.rmdir()
    except OSError as error:
        return isinstance(error, FileNotFoundError)
    return True
