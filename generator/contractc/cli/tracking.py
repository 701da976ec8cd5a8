"""`--require-tracked`, for the pre-commit hooks, which see a new file on the disk but not in the commit."""

import os
from collections.abc import Iterable

import click

from contractc.cli.console import Session
from contractc.diagnostics import Diagnostic, Location

_MOST_FILES_LISTED = 20

require_tracked_option = click.option(
    "--require-tracked",
    is_flag=True,
    help="Exit 1 if git neither tracks nor ignores a source or a generated file.",
)


def untracked(session: Session, paths: Iterable[str]) -> list[str]:
    from contractc.workspace.disk import Disk
    from contractc.workspace.git import git

    disk = Disk(session.folder)
    listing = git(disk.tree, "ls-files", "-z", "--others", "--exclude-standard")
    others = {disk.tree / os.fsdecode(name) for name in listing.split(b"\0")}
    return sorted(path for path in paths if disk.real(path) in others)


def report_untracked(session: Session, paths: list[str]) -> None:
    message = "git does not track this file, so a commit would lack it; `git add` it"
    session.report(Diagnostic("error", message, Location(path)) for path in paths[:_MOST_FILES_LISTED])
    if (more := len(paths) - _MOST_FILES_LISTED) > 0:
        session.report([Diagnostic("error", f"and {more:,} more; `git status` lists them all")])
