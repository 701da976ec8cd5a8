"""Gives `validate` the changes since a commit. It weighs them with the code that the hooks use."""

import os
from collections.abc import Collection
from functools import partial
from pathlib import Path

from contractc.runtime.hook import evidence
from contractc.runtime.hook.evidence import Changes, weigh
from contractc.workspace.git import commit_of, git

__all__ = ["changes_since", "weigh"]


def changes_since(root: Path, ref: str, replies: Collection[os.stat_result] = ()) -> Changes:
    """Gives how the folder differs from a commit. A reply that is saved there need not report itself."""
    changes = evidence.changes_since(partial(git, root), commit_of(root, ref), ref)
    work = (name for name in changes.to_report if not _is_among(root / name, replies))
    return changes._replace(to_report=frozenset(work))


def _is_among(path: Path, files: Collection[os.stat_result]) -> bool:
    return path.is_file() and any(os.path.samestat(path.stat(), file) for file in files)
